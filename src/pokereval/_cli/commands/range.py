"""The `pokereval range` command."""

import argparse
from math import comb
from typing import TYPE_CHECKING, cast

from pokereval._cli import output
from pokereval._cli.grid import print_grid
from pokereval._cli.options import Commands, add_command, add_dead_option, game_from_name, plot_format
from pokereval._cli.seat_options import read_range_file
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._ranges.range import Range

_DESCRIPTION = """\
Show a hold'em range as a grid of starting hands, count its combos, and break
it down by the hands and draws that it makes on a board.
"""
_EXAMPLES = """\
pokereval range QQ+,AKs,A5s-A2s
pokereval range 15% --board Kh9h4c --dead AhQh
pokereval range 15% --board Kh9h4c --where top-pair+,flush-draw
pokereval range @opening.txt --plot range.png
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "range", run, "show a hold'em range as a grid, and how it hits a board", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument(
        "range", metavar="RANGE", help="a range such as QQ+,AKs:0.5 or 15%%, or @FILE for a range in a file"
    )
    parser.add_argument(
        "-b",
        "--board",
        metavar="CARDS",
        help="three to five cards, as one word or in quotes (default: the average over all flops)",
    )
    add_dead_option(parser)
    parser.add_argument(
        "--where",
        metavar="LABELS",
        help="keep only the hands that have these labels on the board; '+' is 'or better', ',' is 'or', ':' is "
        "'and', and '!' is 'but not'",
    )
    parser.add_argument("--plot", metavar="FILE", help="save the grid as a .png, .svg or .pdf file")


def run(arguments: argparse.Namespace) -> None:
    from pokereval._equity.grid import range_grid
    from pokereval._ranges.range import Range

    text, board, dead = arguments.range, arguments.board, arguments.dead
    if arguments.where is not None and not board:
        raise RuleError("--where needs a board to judge the hands on, as in --board Kh9h4c")
    given = cast("Range", read_range_file(text[1:], game_from_name("holdem"))) if text.startswith("@") else Range(text)
    chosen = given if arguments.where is None else given.where(board, arguments.where, dead=dead)
    breakdown = chosen.breakdown(board, dead=dead)
    live, hands = (whole.without(board or "").without(dead or "") for whole in (given, chosen))
    cells, weight = range_grid(hands), float(hands.weights.sum())
    if arguments.plot:
        _plot(hands, arguments)
    if arguments.json:
        question = {"range": text, "board": board, "dead": dead, "where": arguments.where}
        counts = {"hands": str(hands), "combos": len(hands), "weight": weight}
        grid = {name: value or 0.0 for row in cells for name, value in row}
        output.print_json(question | counts | {"breakdown": breakdown, "grid": grid})
        return
    output.say(f"{text}: {_size_text(given)}, {given.weights.sum() / comb(52, 2):.1%} of all hands")
    if board or dead:
        output.say(f"Not blocked: {_size_text(live)}")
    if arguments.where is not None:
        output.say(f"With {arguments.where}: {_size_text(hands)}, {weight / (live.weights.sum() or 1):.1%} of those")
    print_grid(cells, are_weights=True)
    if weight:
        _print_breakdown(breakdown, weight, f"On {board}" if board else "On the mean flop")


def _size_text(hands: "Range") -> str:
    combos, weight = len(hands), hands.weights.sum()
    return f"{combos:,} combo{'s' * (combos != 1)}" + (f" that weigh {weight:,.6g}" if weight != combos else "")


def _plot(hands: "Range", arguments: argparse.Namespace) -> None:
    from pokereval._equity.grid import plot_grid

    image_format = plot_format(arguments.plot)
    notes = {"with": arguments.where, "on": arguments.board, "without": arguments.dead}
    title = " ".join([arguments.range, *(f"{word} {text}" for word, text in notes.items() if text)])
    with output.atomic_write(arguments.plot, "wb") as file:
        plot_grid(hands, title=output.printable(title)).savefig(file, format=image_format)


def _print_breakdown(breakdown: dict[str, float], total: float, heading: str) -> None:
    """Prints the weight under each label. Made hands have a running total, which is what a label with + selects."""
    from pokereval._ranges.label_text import DRAW_LABELS

    rows, running = [], 0.0
    for label, weight in breakdown.items():
        running += weight
        or_better = "" if label in DRAW_LABELS else f"{running / total:.1%}"
        if weight:
            combos = f"{weight:.2g}" if weight < 1 else f"{weight:,.2f}".removesuffix(".00")
            rows.append([label, combos, f"{weight / total:.1%}", or_better, output.bar(weight / total)])
    output.say()
    output.print_table([heading, "Combos", "Share", "Or better", ""], rows, numeric=(1, 2, 3))
