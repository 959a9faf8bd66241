"""pokereval showdown."""

import argparse
import re
from typing import TYPE_CHECKING, Any

from pokereval._cards.notation import cards_text
from pokereval._cli import output
from pokereval._cli.options import Commands, add_command, add_table_options, game_named, split
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from pokereval._showdown.showdown import Showdown

_NOTHING = ("-", "", "fold", "folded", "none")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "showdown", showdown, "name each hand and pay the pots")
    parser.add_argument("hands", nargs="+", metavar="HAND", help="one a seat, from left of the button; - has folded")
    add_table_options(parser)
    parser.add_argument("--bets", type=split, help="each seat's total chips, such as 10,30,30")
    parser.add_argument("--dead-money", type=int, default=0, help="chips already in the pot")
    parser.add_argument("--declared", "--declare", type=split, help="for each seat high, low, both or fold")
    parser.add_argument("--wilds", help='each seat\'s own wild cards, such as "3 9,3,none"; empty for the usual')


def _bet(seat: int, text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,101}", text):
        raise RuleError(f"the bet of seat {seat} must be a whole number of chips, not {quoted(text)}")
    return int(text)


def _optional(words: list[str]) -> list[str | None]:
    return [None if word.lower() in _NOTHING else word for word in words]


def showdown(arguments: argparse.Namespace) -> None:
    wilds = arguments.wilds and [wild.strip().lower() for wild in arguments.wilds.split(",")]
    result = game_named(arguments.game).showdown(
        _optional(arguments.hands),
        arguments.board,
        markers=arguments.markers,
        exposed=arguments.exposed,
        wilds=[{"": None, "-": None, "none": ""}.get(wild, wild) for wild in wilds] if wilds else None,
        declared=arguments.declared and _optional(arguments.declared),
        bets=arguments.bets and [_bet(seat, text) for seat, text in enumerate(arguments.bets)],
        dead_money=arguments.dead_money,
    )
    if arguments.json:
        output.print_json(showdown_json(result))
    else:
        print_showdown(result)


def showdown_json(result: "Showdown") -> dict[str, Any]:
    from pokereval._showdown.showdown import settlement_of

    def awards(pot: Any) -> list[dict[str, Any]]:
        return [{"seat": award.seat, "chips": award.chips, "side": award.side} for award in pot.awards]

    return {
        "game": settlement_of(result).rules.name,
        "hands": {side: [hand and output.hand_json(hand) for hand in hands] for side, hands in result.hands.items()},
        "winners": [seat for seat, share in enumerate(result.shares) if share],
        "shares": list(map(str, result.shares)),
        "payouts": result.payouts,
        "net": result.net,
        "carried": result.carried,
        "pots": [{"amount": pot.amount, "seats": pot.seats, "awards": awards(pot)} for pot in result.pots],
    }


def print_showdown(result: "Showdown") -> None:
    from pokereval._showdown.showdown import settlement_of

    hands, chips = result.hands, any(result.payouts) or any(result.net)
    rows = [
        [
            str(seat),
            "folded" if cards is None else cards_text(cards),
            *("" if cards is None else output.hand_text(side[seat]) for side in hands.values()),
            *[f"{result.net[seat]:+}"] * chips,
        ]
        for seat, cards in enumerate(settlement_of(result).table.hands)
    ]
    output.print_table(["Seat", "Cards", *map(str.capitalize, hands), *["Net"] * chips], rows, (0, len(hands) + 2))
    output.say(f"\n{result}")
