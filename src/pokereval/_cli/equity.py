"""pokereval equity."""

import argparse
import os
from typing import TYPE_CHECKING, Any

from pokereval._cli import output
from pokereval._cli.options import BOARD_HELP, GAME_HELP, Commands, add_command, game_named
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._equity.grid import Cell
    from pokereval._equity.result import Equity
    from pokereval._games.game import Game

_PICTURES = ("png", "svg", "pdf")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "equity", equity, "how often each seat wins from here")
    parser.add_argument("seats", nargs="+", metavar="SEAT", help="cards (AhKh, Ah??), a range (QQ+,AKs) or random")
    parser.add_argument("-g", "--game", default="holdem", help=GAME_HELP)
    parser.add_argument("-b", "--board", help=BOARD_HELP)
    parser.add_argument("--dead", help="cards known to be out of play")
    parser.add_argument("--markers")
    parser.add_argument("--exposed")
    parser.add_argument("--method", choices=("auto", "exact", "sample"), default="auto")
    parser.add_argument("--samples", type=int)
    parser.add_argument("--stderr", type=float, help="sample until the standard error is this small")
    parser.add_argument("--time-limit", type=float, metavar="SECONDS")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--threads", type=int, default=_cores(), help="default: all cores")
    parser.add_argument("--grid", action="store_true", help="show each hand of the first range against the other seat")
    parser.add_argument("--plot", metavar="FILE", help="save that grid as PNG, SVG or PDF")


def equity(arguments: argparse.Namespace) -> None:
    from pokereval._equity.equity import equity as find_equity

    game = game_named(arguments.game)
    keys = ("markers", "exposed", "method", "samples", "stderr", "time_limit", "seed", "threads")
    cells = _grid(game, arguments) if arguments.grid or arguments.plot else None
    with output.progress_bar("Dealing") as progress:
        options = {key: getattr(arguments, key) for key in keys}
        result = find_equity(arguments.seats, arguments.board, arguments.dead, game, progress=progress, **options)
    if arguments.json:
        grid = {"grid": {cell.name: cell.equity for row in cells for cell in row}} if cells else {}
        output.print_json({"game": game.name, "seats": arguments.seats} | _as_json(result) | grid)
        return
    _print_result(arguments.seats, result)
    if cells and arguments.grid:
        _print_grid(cells)


def _as_json(result: "Equity") -> dict[str, Any]:
    keys = ("equity", "win", "tie", "stderr", "sides", "exact", "samples", "method", "model")
    odds = [{str(share): chance for share, chance in seat.items()} for seat in result.share_odds]
    return {key: getattr(result, key) for key in keys} | {"share_odds": odds}


def _print_result(seats: list[str], result: "Equity") -> None:
    columns = {"Equity": result.equity, "Win": result.win, "Tie": result.tie}
    columns |= {name.capitalize(): part for name, part in result.sides.items() if len(result.sides) > 1}
    columns |= {} if result.exact else {"Std error": result.stderr}
    rows = [
        [name, *(f"{column[seat]:.2%}" for column in columns.values()), output.bar(result.equity[seat])]
        for seat, name in enumerate(seats)
    ]
    output.print_table(["Seat", *columns, ""], rows, range(1, len(columns) + 1))
    output.say(f"{f'Exact ({result.method})' if result.exact else f'{result.samples:,} samples'}; {result.model}.")


def _grid(game: "Game", arguments: argparse.Namespace) -> "list[list[Cell]]":
    from pokereval._equity.combo_equity import combo_equity
    from pokereval._equity.grid import grid, plot_grid
    from pokereval._equity.model import model_of
    from pokereval._ranges.range import Range

    if len(arguments.seats) != 2:
        raise RuleError("a grid needs exactly two seats")
    ending = (arguments.plot or "").lower().rpartition(".")[2]
    if arguments.plot and ending not in _PICTURES:
        raise RuleError(f"--plot needs a file name that ends in one of {', '.join(_PICTURES)}")
    hero, villain = arguments.seats
    if not model_of(game).takes_ranges:
        raise RuleError(f"a grid needs a game of two hole cards from a single deck, which {game.name} is not")
    first, second = (model_of(game).seats.read(seat, given) for seat, given in enumerate(arguments.seats))
    if isinstance(first, bytes):
        hero, villain, first = villain, hero, second
    if isinstance(first, bytes):
        raise RuleError("a grid needs one seat to be a range, or random")
    hands = Range("random") if first is None else first
    with output.progress_bar("Filling the grid") as progress:
        options = {"dead": arguments.dead, "threads": arguments.threads, "progress": progress}
        equities = combo_equity(villain, arguments.board, game, **options)
    if arguments.plot:
        title = f"{hero} against {villain}" + (f" on {arguments.board}" if arguments.board else "")
        with output.whole_file(arguments.plot, "wb") as file:
            plot_grid(equities, hands, title=output.printable(title)).savefig(file, format=ending)
    return grid(equities, hands)


def _print_grid(cells: "list[list[Cell]]") -> None:
    from rich.text import Text

    output.say()
    for row in cells:
        styles = ["dim" if cell.equity is None else "black on rgb({},{},{})".format(*cell.colour) for cell in row]
        for labels in ([cell.name for cell in row], ["." if c.equity is None else f"{c.equity:.0%}" for c in row]):
            output.print_styled(
                Text.assemble(*((f"{label:^5}", style) for label, style in zip(labels, styles))), wrap=False
            )
