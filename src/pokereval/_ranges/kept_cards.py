"""A seat in a game with draws whose text has patterns shorter than a hand. Those are the cards that it keeps.

The core takes only ranges of one size. Unless all the seats keep alike, that is the size of a finished hand, and each
holding's weight is shared out over the hands that it can draw to.
"""

from functools import cache
from math import factorial, perm

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER
from pokereval._ranges.combo_weights import ComboWeights, Held
from pokereval._ranges.games import RangeGame
from pokereval._ranges.hand_weights import Block, HandWeights, blocks_of
from pokereval._ranges.parts import Chain, Hands, Patterns
from pokereval._ranges.pattern_costs import Estimate
from pokereval._ranges.pattern_sets import lay_parts, weigh_parts
from pokereval._ranges.places import BINOMIALS, hand_count
from pokereval._support.errors import RangeError
from pokereval._support.lazy import lazy_property
from pokereval._support.wording import counted, quoted

_NOTHING = Chain([])


class KeptCards:
    """For each number of cards that the seat may keep, the places of those holdings and their weights."""

    def __init__(self, size: int, holdings: dict[int, tuple[NDArray[np.intp], Block]]) -> None:
        self.size, self.lengths, self._holdings = size, sorted(holdings), holdings
        self._last: tuple[int, HandWeights] | None = None

    @lazy_property
    def before_draw(self) -> Held:
        """The holdings themselves. They must all have one length, of two cards or more."""
        ((length, (places, own)),) = self._holdings.items()
        weights = np.zeros(hand_count(length))
        weights[places] = own
        if length == 2:
            return ComboWeights(weights.tobytes())
        return HandWeights.from_blocks(length, (weights[block] for block in blocks_of(length)))

    def finished(self, cards_left: int) -> HandWeights:
        """The hands after the draw, when the seat's holding and its draw come from so many cards."""
        if len(self.lengths) == 1:  # Every holding has as many ways to draw, so their number does not matter.
            cards_left = JOKER
        last = self._last
        if last is None or last[0] != cards_left:
            last = self._last = cards_left, self._after_draw(cards_left)
        return last[1]

    def for_later_draws(self, cards_left: int) -> tuple[bytes, bytes]:
        """The keys and weights of kernels/equity/later_draws.h: what each holding adds to a hand in `finished`."""
        keys, weights = [], []
        for length in self.lengths:
            places, own = self._holdings[length]
            keys.append(places.astype(np.uint64) + np.uint64(length << _core.HOLDING_SHIFT))
            ways = perm(cards_left - self.lengths[0], length - self.lengths[0]) * factorial(self.size - length)
            weights.append(own.astype(np.float64) * ways)
        return np.concatenate(keys).tobytes(), np.concatenate(weights).tobytes()

    def _after_draw(self, cards_left: int) -> HandWeights:
        weights, ways = np.zeros(hand_count(self.lengths[0])), 1
        for length in range(self.lengths[0], self.size + 1):
            # Rather than divide the shorter holdings by their ways to draw, which could underflow, multiply the longer.
            if length in self._holdings:
                places, own = self._holdings[length]
                weights[places] += own * ways
            if length < self.size:
                weights, ways = _with_one_more_card(weights, length), ways * (cards_left - length)
        return HandWeights.from_blocks(self.size, (weights[block] for block in blocks_of(self.size)))


def _with_one_more_card(weights: Block, length: int) -> Block:
    """For each hand that is one card longer, the sum of the weights of the holdings in it."""
    longer, shorter = np.empty(hand_count(length + 1)), _without_each_card(length)
    starts, longer_starts = BINOMIALS[length], BINOMIALS[length + 1]
    for top in range(length, JOKER):
        # The hands with this top card are in the order of their other cards, and so are the holdings.
        hands, with_top = longer[longer_starts[top] : longer_starts[top + 1]], weights[starts[top] : starts[top + 1]]
        hands[:] = weights[: len(hands)]
        if with_top.any():
            for places in shorter:
                hands += with_top.take(places[: len(hands)])
    return longer


def _without_each_card(length: int) -> NDArray[np.int32]:
    """Row i has, for every holding of this length, the place of what is left without its card number i."""
    places = np.zeros((length, hand_count(length)), np.int32)
    if length > 1:
        shorter = _without_each_card(length - 1)
        for top in range(length - 1, JOKER):
            first, count = BINOMIALS[length][top], BINOMIALS[length - 1][top]
            places[:-1, first : first + count] = shorter[:, :count] + count
            places[-1, first : first + count] = np.arange(count)
    return places


class _Lengths:
    """Sorts a range's hands by how many cards they keep. What follows : or ! is a condition on the cards kept."""

    def __init__(self, size: int) -> None:
        self.size = size
        # A chain may be part of many others, so each is visited once.
        self._of_chain, self._chain_with = cache(self._lengths_in), cache(self._steps_with)
        self._longest_in_chain = cache(self._longest_pattern)

    def of(self, hands: Hands) -> frozenset[int]:
        if isinstance(hands, Chain):
            return self._of_chain(hands)
        return frozenset([len(hands.patterns[0]) if isinstance(hands, Patterns) else self.size])

    def _lengths_in(self, chain: Chain) -> frozenset[int]:
        lengths = frozenset[int]().union(*[self.of(hands) for mark, hands in chain.steps if mark == ","])
        for mark, hands in chain.steps:
            if mark in ":!" and lengths and (longest := self._longest(hands))[0] > max(lengths):
                raise RangeError(
                    f"{longest[1]} is a condition on {longest[0]} cards, but the pattern before it keeps only "
                    f"{counted(max(lengths), 'card')} for the draw: shorten the condition, or for finished hands "
                    f"fill that pattern with * to {self.size} cards"
                )
        return lengths

    def _longest(self, hands: Hands) -> tuple[int, str]:
        """The length and the name of the longest pattern in a condition."""
        if isinstance(hands, Chain):
            return self._longest_in_chain(hands)
        if not isinstance(hands, Patterns):
            return self.size, "a whole hand"
        return 0 if _is_any_hand(hands) else len(hands.patterns[0]), quoted(hands.text)

    def _longest_pattern(self, chain: Chain) -> tuple[int, str]:
        return max([self._longest(hands) for _, hands in chain.steps], default=(0, ""))

    def holdings(self, hands: Hands, length: int, is_condition: bool = False) -> Hands:
        """Those of one length. A condition's shorter patterns count too, as they ask for at least their cards."""
        if isinstance(hands, Chain):
            return self._chain_with(hands, length, is_condition)
        if is_condition and isinstance(hands, Patterns) and _is_any_hand(hands):
            return Patterns((hands.patterns[0][:length],), hands.text)
        (own,) = self.of(hands)
        return hands if own == length or (is_condition and own < length) else _NOTHING

    def _steps_with(self, chain: Chain, length: int, is_condition: bool) -> Chain:
        steps = [(mark, self.holdings(hands, length, is_condition or mark in ":!")) for mark, hands in chain.steps]
        return Chain([(mark, hands) for mark, hands in steps if hands is not _NOTHING or mark in ":&"])


def _is_any_hand(hands: Patterns) -> bool:
    return hands.text.lower() in ("*", "random", "any")


def weigh_kept_cards(parts: list[tuple[Hands, float]], game: RangeGame) -> KeptCards | HandWeights:
    """A range with no short pattern is one of finished hands, as in any other game."""
    lengths = _Lengths(game.size)
    by_length: dict[int, list[tuple[Hands, float]]] = {}
    for hands, weight in parts:
        for length in lengths.of(hands):
            by_length.setdefault(length, []).append((hands, weight))
    if by_length.keys() <= {game.size}:
        return weigh_parts(parts, game)
    estimate = Estimate()
    for length, own in by_length.items():
        own[:] = [(lengths.holdings(hands, length), weight) for hands, weight in own]
        estimate.add((hands for hands, _ in own), length)
    holdings = {}
    for length, own in by_length.items():
        weights = np.concatenate(list(lay_parts(own, game._replace(size=length)).blocks()))
        if len(places := np.flatnonzero(weights)):
            holdings[length] = places, weights[places]
    if not holdings:
        raise RangeError(
            "the range is empty as the cards kept for a draw, on which ':' and '!' set conditions; "
            f"for finished hands, fill its first pattern with * to {game.size} cards"
        )
    return KeptCards(game.size, holdings)
