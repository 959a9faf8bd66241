"""pokereval holds."""

import argparse
from typing import TYPE_CHECKING

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.options import GAME_HELP, Commands, add_command
from pokereval._cli.pay_tables import read_pays
from pokereval._cli.ranking_options import add_ranking_options, game_from
from pokereval._cli.seats import add_threads_option, read_seats
from pokereval._support.checks import check_int

if TYPE_CHECKING:
    from pokereval._equity.holds.result import Hold

_USUALLY_SHOWN = 10


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "holds", holds, "the value of each discard, against a seat or by a pay table")
    parser.add_argument("hand", nargs="+", metavar="CARDS", help="the hand before the draw")
    parser.add_argument("-g", "--game", default="cardroom-draw", help=f"{GAME_HELP} (default: cardroom-draw)")
    value = parser.add_mutually_exclusive_group(required=True)
    value.add_argument(
        "--against", metavar="SEAT", help="a pat hand, the cards kept, a range, @FILE with one, or random"
    )
    value.add_argument("--pays", metavar="TABLE", help='such as "flush=6,straight=4,J J=1", or @FILE with one')
    parser.add_argument("--dead", help="cards known to be out of play")
    parser.add_argument("--top", type=int, help=f"how many holds to show (default: {_USUALLY_SHOWN}, or all in JSON)")
    add_threads_option(parser)
    add_ranking_options(parser)


def holds(arguments: argparse.Namespace) -> None:
    from pokereval._equity.holds.holds import holds as find_holds

    game, top = game_from(arguments), None if arguments.top is None else check_int("--top", arguments.top, 1)
    against = None if arguments.against is None else read_seats([arguments.against], game)[0]
    pays = None if arguments.pays is None else read_pays(arguments.pays)
    with output.progress_bar("Drawing") as progress:
        options = {"dead": arguments.dead, "threads": arguments.threads, "progress": progress}
        found = find_holds(" ".join(arguments.hand), game, against=against, pays=pays, **options)
    if arguments.json:
        listed = [
            {"keep": list(map(str, keep)), "discard": list(map(str, discard)), "value": value}
            for keep, discard, value in found[:top]
        ]
        output.print_json({"game": game.name, "holds": listed})
    else:
        _print_holds(found, top or _USUALLY_SHOWN, is_equity=pays is None)


def _print_holds(found: "tuple[Hold, ...]", top: int, is_equity: bool) -> None:
    whole, style = (1, ".2%") if is_equity else (found[0].value or 1, ",.4f")
    output.print_table(
        ("Keep", "Discard", "Equity" if is_equity else "Mean pay", ""),
        [
            (
                cards_text(keep) or "nothing",
                cards_text(discard) or "nothing",
                f"{value:{style}}",
                output.bar(value / whole),
            )
            for keep, discard, value in found[:top]
        ],
        numeric=[2],
    )
    if len(found) > top:
        output.say(f"These are the best {top} of {len(found)} holds; --top shows more.")
