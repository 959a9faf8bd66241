"""Finds how likely each card is to be in the hand of a seat that is given as a range.

A hand's chance is in proportion to its own weight, times the weight of the other ranges' deals that leave its cards
free. Those deals are listed as sets of cards. Where there are too many to list, a fixed sample stands for them.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._ranges.combo_weights import ComboWeights
from pokereval._ranges.hand_index_arrays import hands_from_indexes
from pokereval._ranges.hand_weights import HandWeights

_MAX_DEALS = 1 << 18  # the most deals that are listed at once
_MAX_COMPARISONS = 1 << 25  # of one range's hands with the other ranges' deals
_SAMPLES = 1 << 17


class _WeightedDeals(NamedTuple):
    """Ways to deal hands to one or more seats, each with its chance."""

    cards: NDArray[np.uint64]  # each deal's cards, as one bit for each card
    weights: NDArray[np.float64]  # The weights add up to 1.
    exact: bool  # False if the deals come from a sample


def _normalized(cards: NDArray[np.uint64], weights: NDArray[np.float64], exact: bool) -> _WeightedDeals:
    return _WeightedDeals(cards, weights / weights.sum(), exact)


def _live_hands(core: bytes | _core.HandSet, deck: int) -> _WeightedDeals:
    """Returns the hands of a range whose cards are all in `deck`, a set of bits."""
    held = ComboWeights(core) if isinstance(core, bytes) else HandWeights(core)
    weights = held.vector()
    places = np.flatnonzero(weights)
    cards = np.zeros(len(places), np.uint64)
    for column in hands_from_indexes(places, held.size).T:
        cards |= np.uint64(1) << column.astype(np.uint64)
    is_alive = cards & ~np.uint64(deck) == 0
    return _normalized(cards[is_alive], weights[places[is_alive]], exact=True)


def _sample(deals: _WeightedDeals, count: int, rng: np.random.Generator) -> NDArray[np.uint64]:
    """Returns a stratified sample: one deal from each of `count` equal slices of the total weight."""
    points = (np.arange(count) + rng.random(count)) / count
    return deals.cards[np.searchsorted(deals.weights.cumsum()[:-1], points)]


def _subsample(deals: _WeightedDeals, count: int, rng: np.random.Generator) -> _WeightedDeals:
    """Returns the deals unchanged if there are at most `count`, and otherwise a sample of that size."""
    return deals if len(deals.cards) <= count else _normalized(_sample(deals, count, rng), np.ones(count), exact=False)


def _joint_deals(ranges: Iterable[_WeightedDeals], rng: np.random.Generator) -> _WeightedDeals:
    """Returns the deals that give a hand to every range, with no card used twice."""
    deals = _normalized(np.zeros(1, np.uint64), np.ones(1), exact=True)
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
        # If ranges almost always clash, a sample may have no deal that fits. This range is then left out.
        if fits.any():
            deals = _normalized((old | new)[fits], weights[fits], lists_all and deals.exact and hands.exact)
        else:
            deals = deals._replace(exact=False)
    return deals


def _weigh_by_card_removal(hands: _WeightedDeals, others: _WeightedDeals, rng: np.random.Generator) -> _WeightedDeals:
    """Returns the hands, with each weight scaled by how often the other seats leave that hand's cards free."""
    others, free = _subsample(others, _MAX_COMPARISONS // len(hands.cards), rng), np.zeros(len(hands.cards))
    step = _MAX_DEALS // len(hands.cards)
    for start in range(0, len(others.cards), step):
        rows = slice(start, start + step)
        free += others.weights[rows] @ (others.cards[rows, None] & hands.cards == 0)
    weights = hands.weights * free
    if not weights.any():
        return hands._replace(exact=False)
    return _normalized(hands.cards, weights, hands.exact and others.exact)


def chances_held(ranges: Sequence[bytes | _core.HandSet], deck: Iterable[int]) -> tuple[dict[int, float], bool]:
    """Returns the chance that one of the ranges holds each card left in the `deck`, and whether those are exact."""
    held = dict.fromkeys(deck, 0.0)
    seats = sorted(
        (_live_hands(core, sum(1 << card for card in held)) for core in ranges), key=lambda one: len(one.cards)
    )
    if len(seats) > 1:
        rng = np.random.default_rng(0)
        seats = [_subsample(hands, _SAMPLES, rng) for hands in seats]
        others = (_joint_deals(seats[:seat] + seats[seat + 1 :], rng) for seat in range(len(seats)))
        seats = [_weigh_by_card_removal(hands, deals, rng) for hands, deals in zip(seats, others)]
    for hands in seats:
        for card in held:
            held[card] += float(hands.weights @ (hands.cards & np.uint64(1 << card) != 0))
    return held, all(hands.exact for hands in seats)
