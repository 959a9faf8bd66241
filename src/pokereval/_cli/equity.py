"""pokereval equity."""

import argparse
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pokereval._cli import output
from pokereval._cli.files.results import Result, add_file_options, answer_rows, refuse_file_options, unused_names
from pokereval._cli.grid import find_grid, print_grid
from pokereval._cli.options import Commands, add_chip_options, add_command, chips, chips_by_seat, or_none
from pokereval._cli.ranking_options import add_ranking_options, add_royalties_option, game_from
from pokereval._cli.seats import GOAL_HELP, add_draws_option, add_spot_options, goal_from, read_seats
from pokereval._cli.slips import advising, guess_for_seats
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._cli.files.records import Record, Records
    from pokereval._equity.result import Equity
    from pokereval._equity.seats import Seat
    from pokereval._games.game import Game


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "equity", equity, "how often each seat wins from here, or in each row of a file")
    add_spot_options(parser, exposed=True)
    parser.add_argument(
        "--method",
        choices=("auto", "exact", "sample", "fastest"),
        default="auto",
        help="auto is exact if that takes under half a second, and fastest only if that is sooner than sampling",
    )
    add_draws_option(parser)
    parser.add_argument(
        "--target",
        action="append",
        help=f"the worst hand at which a seat stops drawing: {GOAL_HELP}. Give it once, or once for each seat",
    )
    parser.add_argument("--samples", type=int)
    parser.add_argument("--stderr", type=float, help="sample until the standard error is this small")
    parser.add_argument("--time-limit", type=float, metavar="SECONDS")
    parser.add_argument("--grid", action="store_true", help="show each hand of the first range against the other seat")
    parser.add_argument("--plot", metavar="FILE", help="save that grid as PNG, SVG or PDF")
    add_chip_options(parser)
    add_royalties_option(parser)
    add_file_options(parser, "spot")
    add_ranking_options(parser)


def equity(arguments: argparse.Namespace) -> None:
    from pokereval._equity.equity import equity as find_equity
    from pokereval._showdown.reading import read_names

    game = game_from(arguments)
    seats = read_seats(arguments.seats, game)
    keys = ("exposed", "method", "samples", "stderr", "time_limit", "seed", "threads", "draws")
    options = {key: getattr(arguments, key) for key in keys}
    ask: Callable[..., Equity] = partial(find_equity, game=game, targets=_targets(arguments.target), **options)
    stakes = {"bets": chips_by_seat("bet", arguments.bets), "dead_money": chips("--dead-money", arguments.dead_money)}
    if arguments.file:
        if any(stakes.values()) or arguments.names:
            raise RuleError("--bets, --dead-money and --names are for one spot, not for a file of them")
        _answer_file(game, seats, ask, arguments)
        return
    refuse_file_options(arguments)
    if not seats:
        raise RuleError("give some seats, as in: pokereval equity AhKh QQ+; or --file")
    if (arguments.grid or arguments.plot) and arguments.draws != 1:
        raise RuleError("a grid is for one draw: leave out --draws")
    cells = find_grid(game, seats, arguments) if arguments.grid or arguments.plot else None
    names = arguments.names and read_names(arguments.names, len(seats))
    held = [
        None if word is None and any(stakes.values()) else seat for word, seat in zip(or_none(arguments.seats), seats)
    ]
    table = {key: getattr(arguments, key) for key in ("board", "dead", "markers")}
    with advising(guess_for_seats(arguments, game, arguments.seats)), output.progress_bar("Dealing") as progress:
        result = ask(held, **table, **stakes, progress=progress)
    if arguments.json:
        grid = {"grid": {cell.name: cell.value for row in cells for cell in row}} if cells else {}
        output.print_json({"game": game.name, "seats": arguments.seats, "names": names} | result.to_dict() | grid)
        return
    _print_result(
        [f"{output.one_line(name)}: {seat}" for name, seat in zip(names or (), arguments.seats)] or arguments.seats,
        result,
    )
    if cells and arguments.grid:
        print_grid(cells)


def _targets(words: list[str] | None) -> "int | str | list[int | str | None] | None":
    """One word is for all the seats. Among several, a dash is for a seat that needs no target."""
    targets = [word if word is None else goal_from(word) for word in or_none(words or ["-"])]
    return targets if len(targets) > 1 else targets[0]


def _answer_file(
    game: "Game", more_seats: "list[Seat]", ask: "Callable[..., Equity]", arguments: argparse.Namespace
) -> None:
    """Seats and cards on the command line join those of every row."""
    from pokereval._cli.files.cells import Role
    from pokereval._cli.files.contents import Spots
    from pokereval._equity.model import model_of

    if arguments.grid or arguments.plot:
        raise RuleError("a grid is for one spot, not for a file of them")
    given = {Role.BOARD: arguments.board, Role.DEAD: arguments.dead, Role.MARKERS: arguments.markers}

    def answer(records: "Records", record: "Record") -> Result:
        table = {
            role.name.lower(): f"{record.shared.get(role, '')} {cards or ''}".strip()
            for role, cards in given.items()
            if cards or role in records.roles
        }
        result = ask([*record.hands, *more_seats], **table)
        headings = [column.heading for column in records.hands]
        return _row_result(headings, record.hands, arguments.seats, table, result)

    model = model_of(game)
    answer_rows(arguments, Spots(lru_cache(1024)(model.seats.is_seat), bool(game.board), model.takes_combos), answer)


def _row_result(
    headings: list[str], own: list[str], more: list[str], table: dict[str, str], result: "Equity"
) -> Result:
    """A row may have fewer seats of its `own` than the file has columns for."""
    seats, gap = own + more, [""] * (len(headings) - len(own))
    names = unused_names([name or f"seat_{number}" for number, name in enumerate(headings + [""] * len(more))], table)
    shares = [*result.equity[: len(own)], *gap, *result.equity[len(own) :]]
    cells = dict(zip(names, own + gap + more)) | table | {f"{name}_equity": share for name, share in zip(names, shares)}
    words = [f"{seat} {share:.2%}" for seat, share in zip(seats, result.equity)]
    words += [f"on {table['board']}"] if table.get("board") else []
    words += [] if result.exact else [f"(std error {max(result.stderr):.2%})"]
    accuracy = {"stderr": max(result.stderr), "exact": result.exact}
    return Result("  ".join(words), cells | accuracy, {"seats": seats} | table | result.to_dict())


def _print_result(seats: list[str], result: "Equity") -> None:
    columns = {"Equity": result.equity, "Win": result.win, "Tie": result.tie}
    columns |= {name.capitalize(): part for name, part in result.sides.items() if len(result.sides) > 1}
    columns |= {} if result.exact else {"Std error": result.stderr}
    cells = {heading: [f"{share:.2%}" for share in column] for heading, column in columns.items()}
    cells |= {"Chips": [f"{expected:,.2f}" for expected in result.chips]} if result.chips else {}
    rows = [[name, *own, output.bar(share)] for name, share, *own in zip(seats, result.equity, *cells.values())]
    output.print_table(["Seat", *cells, ""], rows, range(1, len(cells) + 1))
    output.say(f"{f'Exact ({result.method})' if result.exact else f'{result.samples:,} samples'}; {result.model}.")
