"""The Hand that a seat plays for one side of the pot."""

from collections.abc import Iterable

from pokereval._cards.card import as_cards
from pokereval._cards.notation import JOKER, RANK_WORDS, SUIT_WORDS, UNKNOWN
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.hand import Hand
from pokereval._rules.counts import Bounds
from pokereval._rules.scoring import Scoring
from pokereval._rules.sides import Side
from pokereval._showdown.table_cards import SeatScore, TableCards, seat_score
from pokereval._support.bits import set_bits

MATCHED, OUTSIDE, BETWEEN = 1, 2, 3  # the values of a side of the kind "between"
_PLACINGS = {MATCHED: "matches-an-end", OUTSIDE: "outside", BETWEEN: "between"}


def category_of(side: Side, value: int) -> str | None:
    if not value:
        return None
    if side.evaluator:
        return side.evaluator.category(value)
    if side.kind == "between":
        return _PLACINGS[value]
    return "points" if side.kind == "points" else side.name


def hand_at(scoring: Scoring, table: TableCards, side_number: int, seat: int) -> Hand | None:
    """None if the seat has folded, shows nothing, or cannot win that side."""
    dealt, side = table.hands[seat], scoring.sides[side_number]
    if dealt is None or (not dealt and scoring.counts.hole.fewest):
        return None
    score = seat_score(scoring, table, side_number, seat)
    category = category_of(side, score.value)
    if category is None:
        return None
    hole = _alive(dealt, score.killed)
    if side.evaluator:
        boards = (
            bytes(table.board[place] for place in set_bits(group) if place < len(table.board)) for group in side.groups
        )
        return _poker_hand(side.evaluator, side.use, score, hole, boards)
    if side.kind == "suit":
        hole = bytes([_split_card(side, table, score.value)])
        call = f"{RANK_WORDS[hole[0] >> 2]} of {SUIT_WORDS[hole[0] & 3]}s"
    elif side.kind == "points":
        call = f"{score.half_points / 2:g} point{'s' * (score.half_points != 2)}"
    else:
        call = category.replace("-", " ")
    return Hand(score.value, category, as_cards(hole), as_cards(hole), call.capitalize())


def hand_to_beat(scoring: Scoring, table: TableCards) -> Hand | None:
    """The best hand among the markers, in a game whose first side must beat it."""
    side = scoring.sides[0]
    return (
        side.evaluator.best_hand(table.markers) if side.must_beat_markers and side.evaluator and table.markers else None
    )


def _alive(cards: bytes, killed: int) -> bytes:
    return bytes(card for card in cards if card != UNKNOWN and not killed >> card & 1)


def _poker_hand(evaluator: Evaluator, use: Bounds, score: SeatScore, hole: bytes, boards: Iterable[bytes]) -> Hand:
    """From the first group of board cards that can make the seat's value."""
    for board in boards:
        shared = _alive(board, score.killed)
        reaches = hole + shared and evaluator.value_under(hole + shared, score.wild) >= score.value
        if reaches and (hand := evaluator.hand_of(score.value, hole, shared, score.wild, use)):
            return hand
    raise AssertionError("no cards make the seat's value")


def _split_card(side: Side, table: TableCards, value: int) -> int:
    naming = side.suit or 0
    if side.suit is None:
        on_board = side.suit_from.board
        naming = (table.board if on_board else table.markers)[(on_board or side.suit_from.markers).bit_length() - 1]
    rank = JOKER // 4 - value if naming >> 2 < side.lowest_under else value - 1
    return 4 * rank + (naming & 3)
