"""Builds the Hand that a seat plays for one side of the pot."""

from collections.abc import Iterable

from pokereval._cards.card import as_cards
from pokereval._cards.notation import JOKER, RANK_WORDS, SUIT_WORDS, UNKNOWN
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.hand import Hand
from pokereval._rules.counts import Bounds
from pokereval._rules.scoring import Scoring
from pokereval._rules.sides import Side
from pokereval._showdown.table_cards import SeatScore, TableCards, seat_score
from pokereval._support.bits import bit_positions

MATCHED, OUTSIDE, BETWEEN = 1, 2, 3  # the values of a side of the kind "between"
_BETWEEN_CATEGORIES = {MATCHED: "matches-an-end", OUTSIDE: "outside", BETWEEN: "between"}


def category_of(side: Side, value: int) -> str | None:
    """Returns the name of a value's category on this side, or None for 0, which cannot win."""
    if not value:
        return None
    if side.evaluator:
        return side.evaluator.category(value)
    if side.kind == "between":
        return _BETWEEN_CATEGORIES[value]
    return "points" if side.kind == "points" else side.name


def hand_of_seat(scoring: Scoring, table: TableCards, side_number: int, seat: int) -> Hand | None:
    """Returns the seat's hand for one side, or None if the seat has folded, shows nothing or cannot win it."""
    dealt, side = table.hands[seat], scoring.sides[side_number]
    if dealt is None or (not dealt and scoring.counts.hole.min):
        return None
    score = seat_score(scoring, table, side_number, seat)
    category = category_of(side, score.value)
    if category is None:
        return None
    hole = _playable(dealt, score.killed)
    if side.evaluator:
        boards = (
            bytes(table.board[place] for place in bit_positions(group) if place < len(table.board))
            for group in side.groups
        )
        return _poker_hand(side.evaluator, side.use, score, hole, boards)
    if side.kind == "suit":
        hole = bytes([_split_card(side, table, score.value)])
        description = f"{RANK_WORDS[hole[0] >> 2]} of {SUIT_WORDS[hole[0] & 3]}s"
    elif side.kind == "points":
        description = f"{score.half_points / 2:g} point{'s' * (score.half_points != 2)}"
    else:
        description = category.replace("-", " ")
    return Hand(score.value, category, as_cards(hole), as_cards(hole), description.capitalize())


def hand_to_beat(scoring: Scoring, table: TableCards) -> Hand | None:
    """Returns the best hand among the markers if the game's first side must beat it, and otherwise None."""
    side = scoring.sides[0]
    return (
        side.evaluator.best_hand(table.markers) if side.must_beat_markers and side.evaluator and table.markers else None
    )


def _playable(cards: bytes, killed: int) -> bytes:
    """Returns the cards that are known and have not been killed."""
    return bytes(card for card in cards if card != UNKNOWN and not killed >> card & 1)


def _poker_hand(evaluator: Evaluator, use: Bounds, score: SeatScore, hole: bytes, boards: Iterable[bytes]) -> Hand:
    """Returns the hand that has the seat's value, from the first group of board cards that can make it."""
    for board in boards:
        shared = _playable(board, score.killed)
        reaches = hole + shared and evaluator.value_under(hole + shared, score.wild) >= score.value
        if reaches and (hand := evaluator.hand_of(score.value, hole, shared, score.wild, use)):
            return hand
    raise AssertionError("no cards make the seat's value")


def _split_card(side: Side, table: TableCards, value: int) -> int:
    """Returns the card that has this value on a side that is won by one card of a suit."""
    naming_card = side.suit or 0  # A fixed suit acts like the two of that suit.
    if side.suit is None:
        on_board, on_markers = side.suit_from
        cards = table.board if on_board else table.markers
        naming_card = cards[(on_board or on_markers).bit_length() - 1]
    rank = JOKER // 4 - value if naming_card >> 2 < side.lowest_under else value - 1
    return 4 * rank + (naming_card & 3)
