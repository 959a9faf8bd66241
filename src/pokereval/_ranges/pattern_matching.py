"""Works out which hands the parts of a parsed range hold, and gives them their weights."""

from functools import lru_cache

import numpy as np

from pokereval import _core
from pokereval._ranges.hand_weights import HandWeights, Members, add_indexes, add_matches, empty_hand_set
from pokereval._ranges.pattern_costs import CACHED_SETS, MAX_STEPS, CostEstimate, too_slow_error
from pokereval._ranges.pattern_variables import card_sets
from pokereval._ranges.patterns import padded
from pokereval._ranges.range_game import RangeGame
from pokereval._ranges.syntax_tree import ChainNode, HandListNode, Node, PatternNode, TopHandsNode
from pokereval._ranges.weights import MAX_WEIGHT
from pokereval._ranges.weights_builder import WeightsBuilder


class _Matcher:
    """Turns nodes into sets of hands."""

    def __init__(self, game: RangeGame) -> None:
        self.game, self.matching_steps = game, 0
        # Long ranges repeat their macros and percentages, so sets are cached. Callers must not change them.
        self.members = lru_cache(CACHED_SETS)(self._members)

    def _members(self, node: Node) -> Members:
        members = empty_hand_set(self.game.size)
        if isinstance(node, TopHandsNode):
            _core.add_strongest(members, self.game.name, node.fraction)
            return members
        for operator, operand in node.steps if isinstance(node, ChainNode) else [(",", node)]:
            if operator == ",":
                self._add(members, operand)
            else:
                members &= self.members(operand) if operator in ":&" else ~self.members(operand)
        return members

    def _add(self, members: Members, node: Node) -> None:
        if isinstance(node, int):
            members[node // 64] |= np.uint64(1 << node % 64)
        elif isinstance(node, HandListNode):
            add_indexes(members, node.indexes)
        elif isinstance(node, PatternNode):
            for slots in {slots for pattern in node.patterns for slots in card_sets(padded(pattern, self.game.size))}:
                self.matching_steps += add_matches(members, slots)
                if self.matching_steps > 2 * MAX_STEPS:  # The estimate came from a sample, so it could be far too low.
                    raise too_slow_error()
        else:
            members |= self.members(node)


def match_parts(parts: list[tuple[Node, float]], game: RangeGame) -> WeightsBuilder:
    """Gives each hand the weight of the last part that holds it. The caller must have checked the cost."""
    weights = [
        np.minimum(node.weights * weight, MAX_WEIGHT)
        if isinstance(node, HandListNode) and node.weights is not None
        else weight
        for node, weight in parts
    ]
    matcher, builder = _Matcher(game), WeightsBuilder(game.size, weights)
    try:
        for (node, _), weight in zip(reversed(parts), reversed(weights)):
            if isinstance(node, HandListNode):
                builder.add_hands(node.indexes, weight)
            else:
                builder.add_set(matcher.members(node), float(weight))
    finally:
        matcher.members.cache_clear()
    return builder


def weigh_parts(parts: list[tuple[Node, float]], game: RangeGame) -> HandWeights:
    """Returns the weights of a range of whole hands. Raises RangeError if that would take too long."""
    CostEstimate().add((node for node, _ in parts), game.size)
    return match_parts(parts, game).build()
