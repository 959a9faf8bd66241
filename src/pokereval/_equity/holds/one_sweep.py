"""Finds the equity of every discard in one sweep, against an opponent of whom no card is known.

The opponent has the same possible hands whatever we keep, so sorting them again for each hold would be wasteful.
Instead, every hand that we could end with is compared with them once. Each such hand counts toward the hold that keeps
exactly those of our cards that the hand contains.
"""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import BLANK, JOKER, UNKNOWN
from pokereval._equity.each_hand import each_hand_totals
from pokereval._equity.tasks import Workers
from pokereval._games.game import Game
from pokereval._ranges.hand_index import BINOMIALS
from pokereval._ranges.hand_weights import HandWeights, add_matches, empty_hand_set
from pokereval._support.bits import bits_of

_HAND_SIZES = range(3, 6)  # the sizes that `_core.EachHand` takes


def plan_sweep(spot: _core.Spot, dead: bytes) -> _core.EachHand | None:
    """Returns the sweep for a spot in which we stand pat, or None if a sweep cannot answer that question."""
    hand, theirs = spot.hands
    size = len(hand)
    if size not in _HAND_SIZES or theirs.count(UNKNOWN) < size or JOKER in hand or not spot.has_two_seat_method:
        return None
    if spot.ranges:
        opposing = HandWeights(cast("_core.HandSet", spot.ranges[0][1]))
    else:
        members = empty_hand_set(size)
        add_matches(members, (bits_of(range(JOKER)),) * size)
        opposing = HandWeights.uniform(size, members, 1.0)
    # Our cards go back into the deck so that our finished hands can hold them, but the opponent's hands cannot.
    ranges = ((1, opposing.without(hand).core),)
    any_hand = _core.Spot(spot.rules, (theirs, theirs), ranges, b"", b"", None, dead + BLANK * 2 * size, b"")
    return _core.EachHand(any_hand) if any_hand.fits and any_hand.has_two_seat_method else None


def sweep_holds(game: Game, sweep: _core.EachHand, hand: bytes, workers: Workers) -> list[float]:
    """Returns the equity of each discard, indexed by a bit for each position discarded. An impossible draw has NaN."""
    kept, holds = _places_kept(hand), 1 << len(hand)
    won, faced = (np.bincount(kept, totals, holds) for totals in each_hand_totals(game, sweep, workers))
    equities: list[float] = (won / np.where(faced > 0, faced, np.nan)).clip(max=1)[::-1].tolist()
    return equities


def _places_kept(hand: bytes) -> NDArray[np.uint8]:
    """Returns, for every hand in the order of `Range.weights`, a bit for each card of `hand` that it contains."""
    bits, kept = {card: 1 << place for place, card in enumerate(hand)}, np.zeros(1, np.uint8)
    for lower_cards in range(len(hand)):
        kept = np.concatenate([kept[: BINOMIALS[lower_cards][top]] | bits.get(top, 0) for top in range(JOKER)])
    return kept
