"""The `pokereval holds` command."""

import argparse
from typing import TYPE_CHECKING

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.options import GAME_HELP, Commands, add_command, add_dead_option, add_threads_option
from pokereval._cli.pay_tables import read_pays
from pokereval._cli.ranking_options import add_ranking_options, game_from
from pokereval._cli.seat_options import read_seats
from pokereval._support.checks import check_int

if TYPE_CHECKING:
    from pokereval._equity.holds.holds import Hold

_DEFAULT_TOP = 10

_DESCRIPTION = """\
Find the value of every way to discard from a hand, best first. The value is
the equity against one opponent (--against), or the average payment from a
video poker pay table (--pays).
"""
_EXAMPLES = """\
pokereval holds Js7d5c4h2s --game deuce-to-seven --against 9c8d6h4s3c
pokereval holds JsJdQsKs4c --pays "flush=6,trips=3,two-pair=2,J J=1"
pokereval holds 2s2dQsKs4c --wild 2 --pays @pays.csv
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "holds", run, "find the best cards to keep in draw or video poker", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument("hand", nargs="+", metavar="CARDS", help="your hand before the draw")
    parser.add_argument("-g", "--game", default="cardroom-draw", help=f"{GAME_HELP} (default: %(default)s)")
    value = parser.add_mutually_exclusive_group(required=True)
    value.add_argument(
        "--against",
        metavar="SEAT",
        help="the opponent: a pat hand, the cards that they keep, a range, @FILE for a range in a file, or random",
    )
    value.add_argument(
        "--pays",
        metavar="TABLE",
        help='the pay table, such as "flush=6,straight=4,J J=1", where J J means jacks or better; or @FILE for a '
        "table in a file",
    )
    add_dead_option(parser)
    parser.add_argument(
        "--top", type=int, metavar="N", help=f"how many holds to show (default: {_DEFAULT_TOP}, or all with --json)"
    )
    add_threads_option(parser)
    add_ranking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from pokereval._equity.holds.holds import holds

    game, top = game_from(arguments), None if arguments.top is None else check_int("--top", arguments.top, 1)
    against = None if arguments.against is None else read_seats([arguments.against], game)[0]
    pays = None if arguments.pays is None else read_pays(arguments.pays)
    with output.progress_bar("Drawing") as progress:
        options = {"dead": arguments.dead, "threads": arguments.threads, "progress": progress}
        found = holds(" ".join(arguments.hand), game, against=against, pays=pays, **options)
    if arguments.json:
        listed = [
            {"keep": list(map(str, keep)), "discard": list(map(str, discard)), "value": value}
            for keep, discard, value in found[:top]
        ]
        output.print_json({"game": game.name, "holds": listed})
    else:
        _print_holds(found, top or _DEFAULT_TOP, is_equity=pays is None)


def _print_holds(found: "tuple[Hold, ...]", top: int, is_equity: bool) -> None:
    full_bar, style = (1, ".2%") if is_equity else (found[0].value or 1, ",.4f")
    output.print_table(
        ("Keep", "Discard", "Equity" if is_equity else "Mean pay", ""),
        [
            (
                cards_text(keep) or "nothing",
                cards_text(discard) or "nothing",
                f"{value:{style}}",
                output.bar(value / full_bar),
            )
            for keep, discard, value in found[:top]
        ],
        numeric=[2],
    )
    if len(found) > top:
        output.say(f"These are the best {top} of {len(found)} holds; --top shows more.")
