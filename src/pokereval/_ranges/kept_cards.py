"""Ranges of the cards that a seat keeps for a draw, such as "8632" in deuce-to-seven.

A holding is one particular set of kept cards. The core takes only ranges of one size. Unless all the seats keep the
same number of cards, that size is a finished hand's, and each holding's weight is shared among the hands that it can
draw to.
"""

from functools import cache
from math import factorial, perm

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER
from pokereval._ranges.combo_weights import ComboWeights, RangeWeights
from pokereval._ranges.hand_index import BINOMIALS, hand_count
from pokereval._ranges.hand_weights import Block, HandWeights, blocks_of
from pokereval._ranges.pattern_costs import CostEstimate
from pokereval._ranges.pattern_matching import match_parts, weigh_parts
from pokereval._ranges.range_game import RangeGame
from pokereval._ranges.syntax_tree import ChainNode, Node, PatternNode
from pokereval._support.errors import RangeError
from pokereval._support.lazy import lazy_property
from pokereval._support.wording import counted, quoted

_NO_HANDS = ChainNode([])


class KeptCards:
    """A range of kept cards. For each number of cards kept, it has the indexes of those holdings and their weights."""

    def __init__(self, size: int, holdings: dict[int, tuple[NDArray[np.intp], Block]]) -> None:
        self.size, self.lengths, self._holdings = size, sorted(holdings), holdings
        self._cached: tuple[int, HandWeights] | None = None

    @lazy_property
    def before_draw(self) -> RangeWeights:
        """The holdings as an ordinary range. They must all have one length, of two cards or more."""
        ((length, (indexes, holding_weights)),) = self._holdings.items()
        weights = np.zeros(hand_count(length))
        weights[indexes] = holding_weights
        if length == 2:
            return ComboWeights(weights.tobytes())
        return HandWeights.from_blocks(length, (weights[block] for block in blocks_of(length)))

    def finished(self, cards_left: int) -> HandWeights:
        """Returns the range of hands after the draw, when the holding and its draw come from `cards_left` cards."""
        if len(self.lengths) == 1:  # All holdings have equally many ways to draw, so `cards_left` does not matter.
            cards_left = JOKER
        cached = self._cached
        if cached is None or cached[0] != cards_left:
            cached = self._cached = cards_left, self._after_draw(cards_left)
        return cached[1]

    def for_later_draws(self, cards_left: int) -> tuple[bytes, bytes]:
        """Returns the keys and weights that kernels/equity/draws/later_draws.h takes.

        Each weight is what that holding adds to the weight of a hand in `finished`.
        """
        keys, weights = [], []
        for length in self.lengths:
            indexes, holding_weights = self._holdings[length]
            keys.append(indexes.astype(np.uint64) + np.uint64(length << _core.HOLDING_SHIFT))
            ways = perm(cards_left - self.lengths[0], length - self.lengths[0]) * factorial(self.size - length)
            weights.append(holding_weights.astype(np.float64) * ways)
        return np.concatenate(keys).tobytes(), np.concatenate(weights).tobytes()

    def _after_draw(self, cards_left: int) -> HandWeights:
        weights, ways = np.zeros(hand_count(self.lengths[0])), 1
        for length in range(self.lengths[0], self.size + 1):
            # Dividing the shorter holdings by their ways to draw could underflow, so this multiplies the longer ones.
            if length in self._holdings:
                indexes, holding_weights = self._holdings[length]
                weights[indexes] += holding_weights * ways
            if length < self.size:
                weights, ways = _with_one_more_card(weights, length), ways * (cards_left - length)
        return HandWeights.from_blocks(self.size, (weights[block] for block in blocks_of(self.size)))


def _with_one_more_card(weights: Block, length: int) -> Block:
    """Returns, for each hand of `length + 1` cards, the total weight of the holdings of `length` cards in it."""
    longer, shorter = np.empty(hand_count(length + 1)), _without_each_card(length)
    starts, longer_starts = BINOMIALS[length], BINOMIALS[length + 1]
    for top in range(length, JOKER):
        # The hands with this top card are in the order of their other cards, and so are the holdings.
        hands, with_top = longer[longer_starts[top] : longer_starts[top + 1]], weights[starts[top] : starts[top + 1]]
        hands[:] = weights[: len(hands)]
        if with_top.any():
            for indexes in shorter:
                hands += with_top.take(indexes[: len(hands)])
    return longer


def _without_each_card(length: int) -> NDArray[np.int32]:
    """Returns a table whose row i has, for every holding of this length, its index once its card i is removed."""
    indexes = np.zeros((length, hand_count(length)), np.int32)
    if length > 1:
        shorter = _without_each_card(length - 1)
        for top in range(length - 1, JOKER):
            first, count = BINOMIALS[length][top], BINOMIALS[length - 1][top]
            indexes[:-1, first : first + count] = shorter[:, :count] + count
            indexes[-1, first : first + count] = np.arange(count)
    return indexes


class _LengthSplitter:
    """Splits a range by how many cards its holdings keep. What follows ":" or "!" is a condition on those cards."""

    def __init__(self, size: int) -> None:
        self.size = size
        # A chain may be part of many others, so the results for each are cached.
        self._chain_lengths, self._chain_holdings = cache(self._find_chain_lengths), cache(self._find_chain_holdings)
        self._chain_longest = cache(self._find_chain_longest)

    def lengths_of(self, node: Node) -> frozenset[int]:
        """Returns the lengths of the holdings that a node names."""
        if isinstance(node, ChainNode):
            return self._chain_lengths(node)
        return frozenset([len(node.patterns[0]) if isinstance(node, PatternNode) else self.size])

    def _find_chain_lengths(self, chain: ChainNode) -> frozenset[int]:
        lengths = frozenset[int]().union(*[self.lengths_of(node) for operator, node in chain.steps if operator == ","])
        for operator, node in chain.steps:
            if operator in ":!" and lengths and (longest := self._longest(node))[0] > max(lengths):
                raise RangeError(
                    f"{longest[1]} is a condition on {longest[0]} cards, but the pattern before it keeps only "
                    f"{counted(max(lengths), 'card')} for the draw: shorten the condition, or for finished hands "
                    f"fill that pattern with * to {self.size} cards"
                )
        return lengths

    def _longest(self, node: Node) -> tuple[int, str]:
        """Returns the length of the longest pattern in a condition, and what an error should call that pattern."""
        if isinstance(node, ChainNode):
            return self._chain_longest(node)
        if not isinstance(node, PatternNode):
            return self.size, "a whole hand"
        return 0 if _is_any_hand(node) else len(node.patterns[0]), quoted(node.text)

    def _find_chain_longest(self, chain: ChainNode) -> tuple[int, str]:
        return max([self._longest(node) for _, node in chain.steps], default=(0, ""))

    def holdings(self, node: Node, length: int, is_condition: bool = False) -> Node:
        """Returns the node for the holdings of one length.

        A condition keeps its shorter patterns too, since a pattern asks for at least its cards.
        """
        if isinstance(node, ChainNode):
            return self._chain_holdings(node, length, is_condition)
        if is_condition and isinstance(node, PatternNode) and _is_any_hand(node):
            return PatternNode((node.patterns[0][:length],), node.text)
        (node_length,) = self.lengths_of(node)
        return node if node_length == length or (is_condition and node_length < length) else _NO_HANDS

    def _find_chain_holdings(self, chain: ChainNode, length: int, is_condition: bool) -> ChainNode:
        steps = [
            (operator, self.holdings(node, length, is_condition or operator in ":!")) for operator, node in chain.steps
        ]
        return ChainNode([(operator, node) for operator, node in steps if node is not _NO_HANDS or operator in ":&"])


def _is_any_hand(node: PatternNode) -> bool:
    return node.text.lower() in ("*", "random", "any")


def weigh_kept_cards(parts: list[tuple[Node, float]], game: RangeGame) -> KeptCards | HandWeights:
    """Returns the kept cards that the parts name, or finished hands if no pattern is shorter than a hand."""
    splitter = _LengthSplitter(game.size)
    by_length: dict[int, list[tuple[Node, float]]] = {}
    for node, weight in parts:
        for length in splitter.lengths_of(node):
            by_length.setdefault(length, []).append((node, weight))
    if by_length.keys() <= {game.size}:
        return weigh_parts(parts, game)
    estimate = CostEstimate()
    for length, length_parts in by_length.items():
        length_parts[:] = [(splitter.holdings(node, length), weight) for node, weight in length_parts]
        estimate.add((node for node, _ in length_parts), length)
    holdings = {}
    for length, length_parts in by_length.items():
        weights = np.concatenate(list(match_parts(length_parts, game._replace(size=length)).blocks()))
        if len(indexes := np.flatnonzero(weights)):
            holdings[length] = indexes, weights[indexes]
    if not holdings:
        raise RangeError(
            "the range is empty as the cards kept for a draw, on which ':' and '!' set conditions; "
            f"for finished hands, fill its first pattern with * to {game.size} cards"
        )
    return KeptCards(game.size, holdings)
