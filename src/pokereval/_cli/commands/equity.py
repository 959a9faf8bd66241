"""The `pokereval equity` command."""

import argparse
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from pokereval._cli import output
from pokereval._cli.files.results import RowResult, add_file_options, answer_rows, refuse_file_options, unused_names
from pokereval._cli.grid import find_grid, print_grid
from pokereval._cli.mistakes import advice_for_seats, giving_advice
from pokereval._cli.options import (
    Commands,
    add_chip_options,
    add_command,
    add_seed_option,
    add_threads_option,
    folded_as_none,
    parse_chips,
    parse_chips_by_seat,
)
from pokereval._cli.ranking_options import add_ranking_options, add_royalties_option, game_from
from pokereval._cli.seat_options import TARGET_HELP, add_draws_option, add_spot_options, parse_goal, read_seats
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._cli.files.records import Record, RecordReader
    from pokereval._equity.equity_result import Equity
    from pokereval._equity.seats import Seat
    from pokereval._games.game import Game

_DESCRIPTION = """\
Find each seat's equity: its average share of the pot once the rest of the
cards are dealt. By default the answer is exact if that takes under half a
second, and is sampled otherwise.

Write each seat as one word (AhKh) or in quotes ("Ah Kh"). With --file, each
row is a separate spot, with a column for each seat and one for the board.
Seats and cards on the command line are then added to every row.
"""
_EXAMPLES = """\
pokereval equity AhKh QsQd
pokereval equity AhKh QQ+,AKs --board 2h7h9c
pokereval equity AsAd KsKd QsQd --bets 10,30,30
pokereval equity 15% QQ+ --board 2h7h9c --grid
pokereval equity AsKsQdJd AA --game omaha --board 2h7h9c3s
pokereval equity JsJd @opening.txt
pokereval equity --file spots.csv --output equities.csv
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "equity", run, "find each hand's or range's share of the pot", _DESCRIPTION, _EXAMPLES
    )
    add_spot_options(parser, exposed=True)
    add_draws_option(parser)
    parser.add_argument(
        "--target",
        action="append",
        metavar="HAND",
        help=f"{TARGET_HELP}. Give it once for all the seats, or repeat it for each, with - for a pat seat",
    )
    parser.add_argument(
        "--grid",
        action="store_true",
        help="also show the equity of each starting hand in the first range against the other seat",
    )
    parser.add_argument("--plot", metavar="FILE", help="save that grid as a .png, .svg or .pdf file")
    group = parser.add_argument_group(
        "accuracy and speed", "Sampling stops at the first limit reached, or else after a million deals."
    )
    group.add_argument(
        "--method",
        choices=("auto", "exact", "sample", "fastest"),
        default="auto",
        help="auto (the default) is exact if that takes under half a second; fastest is exact only if that is "
        "quicker than sampling",
    )
    group.add_argument("--samples", type=int, metavar="N", help="sample at most this many deals")
    group.add_argument(
        "--stderr", type=float, metavar="ERROR", help="sample until the standard error is this small, such as 0.001"
    )
    group.add_argument("--time-limit", type=float, metavar="SECONDS", help="take at most this long")
    add_seed_option(group)
    add_threads_option(group)
    add_royalties_option(add_chip_options(parser))
    add_file_options(parser, "spot")
    add_ranking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from pokereval._equity.equity import equity
    from pokereval._showdown.reading import read_names

    game = game_from(arguments)
    seats = read_seats(arguments.seats, game)
    keys = ("exposed", "method", "samples", "stderr", "time_limit", "seed", "threads", "draws")
    options = {key: getattr(arguments, key) for key in keys}
    compute: Callable[..., Equity] = partial(equity, game=game, targets=_targets(arguments.target), **options)
    stakes = {
        "bets": parse_chips_by_seat("bet", arguments.bets),
        "dead_money": parse_chips("--dead-money", arguments.dead_money),
    }
    if arguments.file:
        if any(stakes.values()) or arguments.names:
            raise RuleError("--bets, --dead-money and --names are for one spot, not for a file of them")
        _answer_file(game, seats, compute, arguments)
        return
    refuse_file_options(arguments)
    if not seats:
        raise RuleError("give some seats, as in: pokereval equity AhKh QQ+; or --file")
    if (arguments.grid or arguments.plot) and arguments.draws != 1:
        raise RuleError("a grid is for one draw: leave out --draws")
    cells = find_grid(game, seats, arguments) if arguments.grid or arguments.plot else None
    names = arguments.names and read_names(arguments.names, len(seats))
    live_seats = [
        None if word is None and any(stakes.values()) else seat
        for word, seat in zip(folded_as_none(arguments.seats), seats)
    ]
    table = {key: getattr(arguments, key) for key in ("board", "dead", "markers")}
    with giving_advice(advice_for_seats(arguments, game, arguments.seats)), output.progress_bar("Dealing") as progress:
        result = compute(live_seats, **table, **stakes, progress=progress)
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
    """Parses the uses of --target. One is for all the seats. Among several, a dash is a seat that needs no target."""
    targets = [word if word is None else parse_goal(word) for word in folded_as_none(words or ["-"])]
    return targets if len(targets) > 1 else targets[0]


def _answer_file(
    game: "Game", extra_seats: "list[Seat]", compute: "Callable[..., Equity]", arguments: argparse.Namespace
) -> None:
    """Writes the equities for each row of --file. Seats and cards on the command line are added to every row."""
    from pokereval._cli.files.cells import Role
    from pokereval._cli.files.row_kinds import SpotRows
    from pokereval._equity.model import model_of

    if arguments.grid or arguments.plot:
        raise RuleError("a grid is for one spot, not for a file of them")
    given = {Role.BOARD: arguments.board, Role.DEAD: arguments.dead, Role.MARKERS: arguments.markers}

    def answer(records: "RecordReader", record: "Record") -> RowResult:
        table = {
            role.name.lower(): f"{record.shared.get(role, '')} {cards or ''}".strip()
            for role, cards in given.items()
            if cards or role in records.roles
        }
        result = compute([*record.hands, *extra_seats], **table)
        headings = [column.heading for column in records.hands]
        return _row_result(headings, record.hands, arguments.seats, table, result)

    model = model_of(game)
    answer_rows(arguments, SpotRows(lru_cache(1024)(model.seats.is_seat), bool(game.board), model.takes_combos), answer)


def _row_result(
    headings: list[str], row_seats: list[str], extra_seats: list[str], table: dict[str, str], result: "Equity"
) -> RowResult:
    """Returns one row's result in each format. A row may have fewer seats than the file has columns for."""
    seats, blanks = row_seats + extra_seats, [""] * (len(headings) - len(row_seats))
    headings = headings + [""] * len(extra_seats)
    names = unused_names([name or f"seat_{number}" for number, name in enumerate(headings)], table)
    shares = [*result.equity[: len(row_seats)], *blanks, *result.equity[len(row_seats) :]]
    cells: dict[str, object] = dict(zip(names, row_seats + blanks + extra_seats))
    cells |= table | {f"{name}_equity": share for name, share in zip(names, shares)}
    words = [f"{seat} {share:.2%}" for seat, share in zip(seats, result.equity)]
    words += [f"on {table['board']}"] if table.get("board") else []
    words += [] if result.exact else [f"(std error {max(result.stderr):.2%})"]
    accuracy = {"stderr": max(result.stderr), "exact": result.exact}
    return RowResult("  ".join(words), cells | accuracy, {"seats": seats} | table | result.to_dict())


def _print_result(seats: list[str], result: "Equity") -> None:
    columns = {"Equity": result.equity, "Win": result.win, "Tie": result.tie}
    columns |= {name.capitalize(): part for name, part in result.sides.items() if len(result.sides) > 1}
    columns |= {} if result.exact else {"Std error": result.stderr}
    cells = {heading: [f"{share:.2%}" for share in column] for heading, column in columns.items()}
    cells |= {"Chips": [f"{expected:,.2f}" for expected in result.chips]} if result.chips else {}
    rows = [[name, *texts, output.bar(share)] for name, share, *texts in zip(seats, result.equity, *cells.values())]
    output.print_table(["Seat", *cells, ""], rows, range(1, len(cells) + 1))
    output.say(f"{f'Exact ({result.method})' if result.exact else f'{result.samples:,} samples'}; {result.model}.")
