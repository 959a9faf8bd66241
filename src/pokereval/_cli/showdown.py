"""pokereval showdown."""

import argparse
import re
from typing import TYPE_CHECKING

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.options import (
    Commands,
    add_chip_options,
    add_command,
    add_table_options,
    chips,
    chips_by_seat,
    or_none,
    split,
)
from pokereval._cli.ranking_options import add_ranking_options, add_royalties_option, game_from
from pokereval._cli.slips import advising, guess_for_seats

if TYPE_CHECKING:
    from pokereval._showdown.showdown import Showdown


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "showdown", showdown, "name each hand and pay the pots")
    parser.add_argument("hands", nargs="+", metavar="HAND", help="one a seat, from left of the button; - has folded")
    add_table_options(parser)
    parser.add_argument("--runs", "--run", action="extend", type=_boards, help="whole boards, with commas between")
    add_chip_options(parser)
    parser.add_argument("--antes", "--ante", type=split, help="chips for the main pot: one amount, or one a seat")
    parser.add_argument("--rake", default="0", help="chips that the house takes")
    add_royalties_option(parser)
    parser.add_argument("--declared", "--declare", type=split, help="for each seat high, low, both or fold")
    parser.add_argument("--wilds", help='each seat\'s own wild cards, such as "3 9,3,none"; empty for the usual')
    parser.add_argument("--full", action="store_true", help="name every rank that counts")
    add_ranking_options(parser)


def _boards(text: str) -> list[str]:
    """Commas between single cards do not divide boards."""
    boards = re.split("[,;|]", text)
    return [text] if all(len(board.strip()) <= 3 for board in boards) else boards


def showdown(arguments: argparse.Namespace) -> None:
    wilds = arguments.wilds and [wild.strip().lower() for wild in arguments.wilds.split(",")]
    antes, names = chips_by_seat("ante", arguments.antes), arguments.names
    game = game_from(arguments)
    with advising(guess_for_seats(arguments, game, arguments.hands)):
        result = game.showdown(
            or_none(arguments.hands),
            arguments.board,
            markers=arguments.markers,
            exposed=arguments.exposed,
            wilds=[{"": None, "-": None, "none": ""}.get(wild, wild) for wild in wilds] if wilds else None,
            declared=arguments.declared and or_none(arguments.declared),
            bets=chips_by_seat("bet", arguments.bets),
            dead_money=chips("--dead-money", arguments.dead_money),
            runs=arguments.runs,
            antes=antes[0] if antes and len(antes) == 1 else antes,
            rake=chips("--rake", arguments.rake),
            names=names if arguments.json or not names else list(map(output.one_line, names)),
        )
    if arguments.json:
        output.print_json(result.to_dict())
    else:
        print_showdown(result, arguments.full)


def print_showdown(result: "Showdown", full: bool = False) -> None:
    from pokereval._showdown.showdown import settlement_of, telling_words

    hands, has_chips = result.hands, any(result.payouts) or any(result.net)
    names = result.to_dict()["names"]

    def described(side: str, seat: int) -> str:
        hand = hands[side][seat]
        return output.hand_text(
            hand, (hand.full_description if full else telling_words(hand, hands[side])) if hand else ""
        )

    rows = [
        [
            names[seat] if names else str(seat),
            "folded" if cards is None else cards_text(cards),
            *("" if cards is None else described(side, seat) for side in hands),
            *[f"{result.net[seat]:+}"] * has_chips,
        ]
        for seat, cards in enumerate(settlement_of(result).contest.hands)
    ]
    numeric = [len(hands) + 2, *[0] * (not names)]
    output.print_table(["Seat", "Cards", *map(str.capitalize, hands), *["Net"] * has_chips], rows, numeric)
    output.say(f"\n{result}")
