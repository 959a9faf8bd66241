"""Converts the seats' ranges to the form that the core takes: ranges of finished hands, or of hands' first cards."""

from collections.abc import Sequence

from pokereval import _core
from pokereval._cards.deck_type import DeckType
from pokereval._cards.notation import JOKER, UNKNOWN
from pokereval._equity.seats import Drawing, Holding
from pokereval._equity.stud import StudSeat
from pokereval._ranges.range import Range, core_weights
from pokereval._support.errors import RangeError

CoreRanges = tuple[tuple[int, bytes | _core.HandSet], ...]


def cards_to_draw_from(seats: Sequence[object], deck_type: DeckType, gone: bytes) -> int:
    """Returns how many cards are left for the whole hand of a seat whose patterns keep different numbers of cards."""
    in_ranges = sum(seat.hand_size for seat in seats if isinstance(seat, Range))
    lengths = [seat.kept.lengths for seat in seats if isinstance(seat, Drawing)]
    kept = sum(own[0] for own in lengths if len(own) == 1)
    return deck_type.size - (len(gone) - gone.count(UNKNOWN)) - in_ranges - kept


def _uses_kept_cards(seats: Sequence[Holding]) -> bool:
    """Returns whether the core should get ranges of the cards kept, and deal the rest of each hand as unknown cards.

    Such ranges are far smaller than ranges of finished hands, and clash far less often. With only two seats, though,
    the exact sweep over finished hands is quicker.
    """
    ranges = [seat for seat in seats if isinstance(seat, Range | Drawing)]
    if len(seats) < 3 or len(ranges) < 2 or any(isinstance(seat, Range) for seat in ranges):
        return False
    lengths = {length for seat in ranges if isinstance(seat, Drawing) for length in seat.kept.lengths}
    return len(lengths) == 1 and min(lengths) >= 2


def core_ranges(seats: Sequence[Holding], deck_type: DeckType, gone: bytes, to_turn: int = 0) -> CoreRanges:
    """Returns the number and the range of each seat that has a range.

    `gone` has the cards that are out of the deck, and the caller will take out `to_turn` more.
    """
    if any(isinstance(seat, StudSeat) for seat in seats) and any(isinstance(seat, Range | Drawing) for seat in seats):
        raise RangeError(
            "one seat has a range of down cards and another a range of whole hands, but the ranges of a question "
            "must be of one size: give them all in the same way"
        )
    seats = [seat.down if isinstance(seat, StudSeat) else seat for seat in seats]
    drawing = [seat.kept for seat in seats if isinstance(seat, Drawing)]
    if drawing and deck_type.jokers > gone.count(JOKER):
        raise RangeError(
            "a pattern shorter than a hand is the cards kept, but a range cannot hold the joker that the seat may "
            "draw: give the cards kept with their suits"
        )
    if _uses_kept_cards(seats):
        return tuple(
            (number, seat.kept.before_draw.core) for number, seat in enumerate(seats) if isinstance(seat, Drawing)
        )
    # A holding's chance of each draw depends on how many cards the other ranges hold. If that number varied too, the
    # weight of a deal would be no product of a weight for each seat, and the core takes nothing else.
    if sum(len(kept.lengths) > 1 for kept in drawing) > 1:
        raise RangeError(
            "more than one seat has patterns that keep different numbers of cards, and only one may: "
            "give each of the others patterns of one length, and ask about each length in turn"
        )
    cards_left = cards_to_draw_from(seats, deck_type, gone) - to_turn
    return tuple(
        (number, core_weights(seat) if isinstance(seat, Range) else seat.kept.finished(cards_left).core)
        for number, seat in enumerate(seats)
        if isinstance(seat, Range | Drawing)
    )
