"""How likely each card is to be in the hand of a seat that is a range.

A hand is as likely as its own weight, times the weight of the other ranges' deals that leave its cards free. Those
deals are listed, as sets of cards. Where there are too many, a fixed sample of them stands for the rest.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._ranges.combo_weights import ComboWeights
from pokereval._ranges.hand_weights import HandWeights
from pokereval._ranges.place_arrays import hands_at

_MAX_DEALS = 1 << 18  # listed at once
_MAX_COMPARISONS = 1 << 25  # of one range's hands with the others' deals
_SAMPLES = 1 << 17


class _Deals(NamedTuple):
    """Ways to give one or more seats their hands."""

    cards: NDArray[np.uint64]  # a bit for each card
    weights: NDArray[np.float64]  # They add up to 1.
    exact: bool  # False if a sample went into them


def _deals(cards: NDArray[np.uint64], weights: NDArray[np.float64], exact: bool) -> _Deals:
    return _Deals(cards, weights / weights.sum(), exact)


def _hands(core: bytes | _core.HandSet, stub: int) -> _Deals:
    held = ComboWeights(core) if isinstance(core, bytes) else HandWeights(core)
    weights = held.vector()
    places = np.flatnonzero(weights)
    cards = np.zeros(len(places), np.uint64)
    for column in hands_at(places, held.size).T:
        cards |= np.uint64(1) << column.astype(np.uint64)
    is_alive = cards & ~np.uint64(stub) == 0
    return _deals(cards[is_alive], weights[places[is_alive]], exact=True)


def _sample(deals: _Deals, count: int, rng: np.random.Generator) -> NDArray[np.uint64]:
    """One from each of `count` equal slices of the whole weight."""
    points = (np.arange(count) + rng.random(count)) / count
    return deals.cards[np.searchsorted(deals.weights.cumsum()[:-1], points)]


def _thinned(deals: _Deals, count: int, rng: np.random.Generator) -> _Deals:
    return deals if len(deals.cards) <= count else _deals(_sample(deals, count, rng), np.ones(count), exact=False)


def _joined(ranges: Iterable[_Deals], rng: np.random.Generator) -> _Deals:
    """The deals that give each range a hand."""
    deals = _deals(np.zeros(1, np.uint64), np.ones(1), exact=True)
    weights: NDArray[np.float64]
    for hands in ranges:
        lists_all = len(deals.cards) * len(hands.cards) <= _MAX_DEALS
        if lists_all:
            old, new = deals.cards[:, None], hands.cards
            weights = np.outer(deals.weights, hands.weights)
        else:
            old, new = _sample(deals, _SAMPLES, rng), rng.permutation(_sample(hands, _SAMPLES, rng))
            weights = np.ones(_SAMPLES)
        fits = (old & new == 0) & (weights > 0)
        if fits.any():  # If ranges almost always clash, a sample may hold no deal that fits, and so it tells nothing.
            deals = _deals((old | new)[fits], weights[fits], lists_all and deals.exact and hands.exact)
        else:
            deals = deals._replace(exact=False)
    return deals


def _beside(hands: _Deals, others: _Deals, rng: np.random.Generator) -> _Deals:
    """The hands, weighed again by how often the others leave their cards free."""
    others, free = _thinned(others, _MAX_COMPARISONS // len(hands.cards), rng), np.zeros(len(hands.cards))
    step = _MAX_DEALS // len(hands.cards)
    for start in range(0, len(others.cards), step):
        rows = slice(start, start + step)
        free += others.weights[rows] @ (others.cards[rows, None] & hands.cards == 0)
    weights = hands.weights * free
    return _deals(hands.cards, weights, hands.exact and others.exact) if weights.any() else hands._replace(exact=False)


def chances_held(ranges: Sequence[bytes | _core.HandSet], stub: Iterable[int]) -> tuple[dict[int, float], bool]:
    """For each card of the `stub`, the chance that one of the ranges holds it; and whether those are exact."""
    held = dict.fromkeys(stub, 0.0)
    seats = sorted((_hands(core, sum(1 << card for card in held)) for core in ranges), key=lambda one: len(one.cards))
    if len(seats) > 1:
        rng = np.random.default_rng(0)
        seats = [_thinned(hands, _SAMPLES, rng) for hands in seats]
        others = (_joined(seats[:seat] + seats[seat + 1 :], rng) for seat in range(len(seats)))
        seats = [_beside(hands, deals, rng) for hands, deals in zip(seats, others)]
    for hands in seats:
        for card in held:
            held[card] += float(hands.weights @ (hands.cards & np.uint64(1 << card) != 0))
    return held, all(hands.exact for hands in seats)
