"""The Hand that a seat plays for one side of the pot."""

from typing import TYPE_CHECKING

from pokereval._cards.card import as_cards
from pokereval._cards.notation import JOKER, RANK_WORDS, SUIT_WORDS, UNKNOWN
from pokereval._rankings.hand import Hand
from pokereval._rules.fields import set_bits
from pokereval._rules.sides import Side
from pokereval._showdown.table_cards import TableCards

if TYPE_CHECKING:
    from pokereval._games.game import Game

MATCHED, OUTSIDE, BETWEEN = 1, 2, 3
_PLACINGS = {MATCHED: "matches-an-end", OUTSIDE: "outside", BETWEEN: "between"}


def category_of(side: Side, value: int) -> str | None:
    if side.ranking or not value:
        return side.ranking.category(value) if side.ranking else None
    return _PLACINGS[value] if side.kind == "between" else "points" if side.kind == "points" else side.name


def hand_at(game: "Game", table: TableCards, side_number: int, seat: int) -> Hand | None:
    dealt = table.hands[seat]
    if dealt is None:
        return None
    value, wild, killed, _, half_points = game._details(table, side_number, seat)
    side = game._rules.sides[side_number]
    category = category_of(side, value)
    if category is None:
        return None

    def alive(cards: bytes) -> bytes:
        return bytes(card for card in cards if card != UNKNOWN and not killed >> card & 1)

    hole = alive(dealt)
    if side.ranking:
        for group in side.groups:
            shared = alive(bytes(table.board[place] for place in set_bits(group) if place < len(table.board)))
            reaches = hole + shared and side.ranking._value_under(hole + shared, wild) >= value
            if reaches and (hand := side.ranking._hand(value, hole, shared, wild, game._rules.use)):
                return hand
        raise AssertionError("no cards make the seat's value")
    if side.kind == "suit":
        hole = bytes([_split_card(side, table, value)])
        call = f"{RANK_WORDS[hole[0] >> 2]} of {SUIT_WORDS[hole[0] & 3]}s"
    elif side.kind == "points":
        call = f"{half_points / 2:g} point{'s' * (half_points != 2)}"
    else:
        call = category.replace("-", " ")
    return Hand(value, category, as_cards(hole), as_cards(hole), call.capitalize())


def _split_card(side: Side, table: TableCards, value: int) -> int:
    naming = side.suit or 0
    if side.suit is None:
        on_board = side.suit_from.board
        naming = (table.board if on_board else table.markers)[(on_board or side.suit_from.markers).bit_length() - 1]
    rank = JOKER // 4 - value if naming >> 2 < side.lowest_under else value - 1
    return 4 * rank + (naming & 3)
