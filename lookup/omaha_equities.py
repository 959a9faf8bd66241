"""Computes the exact equity of every Omaha hand against one random hand. docs/lookup.md explains the method."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

import pokereval as pe

RANKS, BOARD, SPADES = 13, 5, 3
Array = NDArray[Any]


def multisets(copies: Sequence[int], size: int) -> list[tuple[int, ...]]:
    """Returns every way to choose `size` items, when there are `copies[kind]` items of each kind."""
    every = combinations_with_replacement(range(len(copies)), size)
    return [kinds for kinds in every if all(kinds.count(kind) <= copies[kind] for kind in kinds)]


class Shapes:
    """All the shapes of a hand. A shape gives only the kind of each card, such as its rank.

    `cards` lists the real cards of each kind, and `size` is the number of cards in a hand.
    """

    def __init__(self, cards: list[list[int]], size: int) -> None:
        self.cards, self.size = cards, size
        self.copies = np.array([len(alike) for alike in cards])
        hands = multisets(self.copies.tolist(), size)
        parts = [part for count in range(size) for part in multisets(self.copies.tolist(), count)]
        self.numbers = {hand: number for number, hand in enumerate(hands)}
        part_numbers = {part: number for number, part in enumerate(parts)}
        self.hands, self.parts = self._slots(hands), self._slots(parts)
        # For each hand, every subset of its cards but the whole.
        self.subsets = np.array(
            [[part_numbers[part] for count in range(size) for part in combinations(hand, count)] for hand in hands],
            np.uint16,
        )
        self.signs = np.array([(-1.0) ** len(part) for part in parts])
        self.all_ways = _ways(self.hands, self.copies)

    def _slots(self, shapes: list[tuple[int, ...]]) -> Array:
        """Numbers each card as 4 * kind + how many of its kind come before it. A short shape is padded with -1."""
        rows = [[4 * kind + shape[:at].count(kind) for at, kind in enumerate(shape)] for shape in shapes]
        return np.array([row + [-1] * (self.size - len(row)) for row in rows], np.int8)

    def pots(self, game: pe.Game, board: list[int]) -> tuple[Array, Array]:
        """Returns, for each shape, the pots that it wins against all opponents on this board, and the board's weight.

        The weight is the number of boards with the same kinds of card that a hand of that shape does not block.
        """
        left = [[card for card in alike if card not in board] for alike in self.cards]
        counts = np.array([len(alike) for alike in left])
        ways, divisors = _ways(self.hands, counts), self.signs * np.maximum(_ways(self.parts, counts), 1)
        live = np.flatnonzero(ways)
        holes = np.array([(alike + [0] * 4)[:4] for alike in left], np.uint8).ravel()[self.hands[live]]

        def beaten(values: Array, among: Array) -> Array:
            by_shape = np.zeros(len(ways), np.uint16)
            by_shape[live] = values
            weakest_first = live[among][np.argsort(values[among], kind="stable")]
            return _sweep(weakest_first, by_shape, ways, self.subsets, divisors, (-1.0) ** self.size)

        highs, everyone = game.evaluate_many(holes, board), np.ones(len(live), bool)
        pots = beaten(highs, everyone)
        if "low" in game.sides:  # Between two hands without a low, the high takes that half too.
            lows = game.evaluate_many(holes, board, side="low")
            low_pots = beaten(lows, everyone)
            low_pots[live[lows == 0]] = 0
            pots = (pots + low_pots + beaten(highs, lows == 0)) / 2
        alike_boards = np.prod([comb(copies, count) for copies, count in zip(self.copies, counts)])
        return pots, ways * alike_boards / self.all_ways


def _count_ways(slots: Array, counts: Array) -> Array:
    """Returns how many sets of real cards have each shape, given the `counts` of the cards of each kind."""
    ways = np.ones(len(slots))
    for row in range(len(slots)):
        orders = 1
        for slot in slots[row]:
            if slot >= 0:
                ways[row] *= max(counts[slot // 4] - slot % 4, 0)
                orders *= slot % 4 + 1
        ways[row] /= orders
    return ways


def _count_beaten(
    weakest_first: Array, values: Array, ways: Array, subsets: Array, divisors: Array, sign: float
) -> Array:
    """Returns, for each shape, the number of weaker hands that share no card with it, plus half of the equal ones.

    By inclusion and exclusion, that is all such hands, less those that hold each of its cards, plus those that hold
    each two of its cards, and so on.
    """
    beaten, holders, first = np.zeros(len(values)), np.zeros(len(divisors)), 0
    while first < len(weakest_first):
        stop = first
        while stop < len(weakest_first) and values[weakest_first[stop]] == values[weakest_first[first]]:
            stop += 1
        weaker = holders.copy()
        for shape in weakest_first[first:stop]:
            for part in subsets[shape]:
                holders[part] += ways[shape]
        terms = (weaker + holders) / divisors / 2
        for shape in weakest_first[first:stop]:
            total = sign / 2  # The last term is the hand itself, as a tie.
            for part in subsets[shape]:
                total += terms[part]
            beaten[shape] = total
        first = stop
    return beaten


_ways: Callable[..., Array] = njit(_count_ways)
_sweep: Callable[..., Array] = njit(_count_beaten)


def flush_boards(ranks: tuple[int, ...]) -> Iterator[list[int]]:
    """Yields one board for each way to make three or more of these ranks spades."""
    for count in range(3, BOARD + 1):
        for suited in combinations(sorted(set(ranks)), count):
            others = sorted((Counter(ranks) - Counter(suited)).elements())
            yield [4 * rank + SPADES for rank in suited] + [4 * rank + suit for suit, rank in enumerate(others)]


def equities(game: pe.Game, hands: Array) -> Array:
    """Returns the equity of each row of `hands` against one random hand."""
    size = hands.shape[1]
    by_ranks = Shapes([[4 * rank + suit for suit in range(4)] for rank in range(RANKS)], size)
    kinds = [[4 * rank + suit for suit in suits] for rank in range(RANKS) for suits in (range(SPADES), [SPADES])]
    by_spades = Shapes(kinds, size)
    without_suits = np.array([by_ranks.numbers[tuple(kind // 2 for kind in hand)] for hand in by_spades.numbers])

    # `plain` counts the pots as if there were no flushes. `changes` corrects it for boards with three or more spades.
    plain, changes = np.zeros(len(by_ranks.hands)), np.zeros(len(by_spades.hands))
    for ranks in multisets([4] * RANKS, BOARD):
        plain_pots, boards = by_ranks.pots(game, [4 * rank + place % 4 for place, rank in enumerate(ranks)])
        plain += boards * plain_pots
        unchanged = plain_pots[without_suits]
        for board in flush_boards(ranks):
            pots, boards = by_spades.pots(game, board)
            changes += boards * (pots - unchanged)

    totals = plain[[by_ranks.numbers[tuple(row)] for row in np.sort(hands // 4).tolist()]]
    for suit in range(4):
        shapes = np.sort(hands // 4 * 2 + (hands % 4 == suit))
        totals += changes[[by_spades.numbers[tuple(row)] for row in shapes.tolist()]]
    return np.asarray(totals / (comb(52 - size, BOARD) * comb(52 - size - BOARD, size)))
