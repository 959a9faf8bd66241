"""Works out which hands the parts of a range hold."""

from functools import lru_cache

import numpy as np

from pokereval import _core
from pokereval._ranges.assignments import card_sets
from pokereval._ranges.games import RangeGame
from pokereval._ranges.hand_weights import HandWeights, Members, add_matches, add_places, no_members
from pokereval._ranges.layers import Layers
from pokereval._ranges.parts import Chain, Hands, Listed, Patterns, Strongest
from pokereval._ranges.pattern_costs import MAX_STEPS, SETS_KEPT, Estimate, too_long
from pokereval._ranges.patterns import filled
from pokereval._ranges.weights import HEAVIEST


class _Sets:
    def __init__(self, game: RangeGame) -> None:
        self.game, self.matching_steps = game, 0
        # Long ranges repeat their macros and percentages. Nobody may change what this returns.
        self.members = lru_cache(SETS_KEPT)(self._members)

    def _members(self, hands: Hands) -> Members:
        members = no_members(self.game.size)
        if isinstance(hands, Strongest):
            _core.add_strongest(members, self.game.name, hands.part)
            return members
        for mark, operand in hands.steps if isinstance(hands, Chain) else [(",", hands)]:
            if mark == ",":
                self._add(members, operand)
            else:
                members &= self.members(operand) if mark in ":&" else ~self.members(operand)
        return members

    def _add(self, members: Members, hands: Hands) -> None:
        if isinstance(hands, int):
            members[hands // 64] |= np.uint64(1 << hands % 64)
        elif isinstance(hands, Listed):
            add_places(members, hands.places)
        elif isinstance(hands, Patterns):
            for slots in {slots for pattern in hands.patterns for slots in card_sets(filled(pattern, self.game.size))}:
                self.matching_steps += add_matches(members, slots)
                if self.matching_steps > 2 * MAX_STEPS:  # The estimate rests on a sample, which could be far out.
                    raise too_long()
        else:
            members |= self.members(hands)


def lay_parts(parts: list[tuple[Hands, float]], game: RangeGame) -> Layers:
    """Each hand gets the weight of the last part that holds it. The caller has made sure that the work is in bounds."""
    weights = [
        np.minimum(hands.weights * weight, HEAVIEST)
        if isinstance(hands, Listed) and hands.weights is not None
        else weight
        for hands, weight in parts
    ]
    sets, layers = _Sets(game), Layers(game.size, weights)
    try:
        for (hands, _), weight in zip(reversed(parts), reversed(weights)):
            if isinstance(hands, Listed):
                layers.add_hands(hands.places, weight)
            else:
                layers.add_set(sets.members(hands), float(weight))
    finally:
        sets.members.cache_clear()
    return layers


def weigh_parts(parts: list[tuple[Hands, float]], game: RangeGame) -> HandWeights:
    """The same for whole hands, if that would not take too long."""
    Estimate().add((hands for hands, _ in parts), game.size)
    return lay_parts(parts, game).flattened()
