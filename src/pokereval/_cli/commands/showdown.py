"""The `pokereval showdown` command."""

import argparse
import re

from pokereval._cli import output
from pokereval._cli.hand_display import print_showdown
from pokereval._cli.mistakes import advice_for_seats, giving_advice
from pokereval._cli.options import (
    Commands,
    add_chip_options,
    add_command,
    add_full_option,
    add_table_options,
    folded_as_none,
    parse_chips,
    parse_chips_by_seat,
    split_list,
)
from pokereval._cli.ranking_options import add_ranking_options, add_royalties_option, game_from

_DESCRIPTION = """\
Name each player's hand and find the winners. With --bets, also build the side
pots and pay them.

Write each hand as one word (AhKh) or in quotes ("Ah Kh"). Seats are numbered
from 0. Chips are whole numbers, so give money in cents.
"""
_EXAMPLES = """\
pokereval showdown AhKh QsQd --board 2h7h9c3s4h
pokereval showdown AhKh QsQd - --board 2h7h9c3s4h --bets 50,50,10
pokereval showdown AhKh QsQd --runs 2h7h9c3s4h,2h7h9cJdTc --bets 50,50
pokereval showdown As2dKhKd Ac2hQsJd -b 3c7d8hKs9c -g omaha-hi-lo
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "showdown", run, "find who wins a finished hand, and pay the pots", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument(
        "hands",
        nargs="+",
        metavar="HAND",
        help="each seat's cards, starting left of the button; write - for a seat that folded",
    )
    add_table_options(parser)
    parser.add_argument(
        "--runs",
        "--run",
        action="extend",
        type=_boards,
        metavar="BOARDS",
        help="run it twice or more: whole boards, separated by commas, in place of --board",
    )
    parser.add_argument(
        "--declared",
        "--declare",
        type=split_list,
        metavar="LIST",
        help="in a declare game, what each seat declared: high, low, both or fold",
    )
    parser.add_argument(
        "--wilds",
        metavar="LIST",
        help='each seat\'s own wild cards, such as "3 9,3,none"; an empty entry keeps those of the game',
    )
    add_full_option(parser)
    group = add_chip_options(parser)
    group.add_argument(
        "--antes",
        "--ante",
        type=split_list,
        metavar="LIST",
        help="antes, which go to the main pot: one amount for all, or one for each seat",
    )
    group.add_argument("--rake", default="0", metavar="CHIPS", help="chips that the house takes from the pots")
    add_royalties_option(group)
    add_ranking_options(parser)


def _boards(text: str) -> list[str]:
    """Commas between single cards do not divide boards."""
    boards = re.split("[,;|]", text)
    return [text] if all(len(board.strip()) <= 3 for board in boards) else boards


def run(arguments: argparse.Namespace) -> None:
    wilds = arguments.wilds and [wild.strip().lower() for wild in arguments.wilds.split(",")]
    antes, names = parse_chips_by_seat("ante", arguments.antes), arguments.names
    game = game_from(arguments)
    with giving_advice(advice_for_seats(arguments, game, arguments.hands)):
        result = game.showdown(
            folded_as_none(arguments.hands),
            arguments.board,
            markers=arguments.markers,
            exposed=arguments.exposed,
            wilds=[{"": None, "-": None, "none": ""}.get(wild, wild) for wild in wilds] if wilds else None,
            declared=arguments.declared and folded_as_none(arguments.declared),
            bets=parse_chips_by_seat("bet", arguments.bets),
            dead_money=parse_chips("--dead-money", arguments.dead_money),
            runs=arguments.runs,
            antes=antes[0] if antes and len(antes) == 1 else antes,
            rake=parse_chips("--rake", arguments.rake),
            names=names if arguments.json or not names else list(map(output.one_line, names)),
        )
    if arguments.json:
        output.print_json(result.to_dict())
    else:
        print_showdown(result, arguments.full)
