"""Works out which hands the parts of a range hold."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from pokereval import _core
from pokereval._ranges.games import RangeGame
from pokereval._ranges.hand_weights import HandWeights, Members, no_members
from pokereval._ranges.layers import Layers
from pokereval._ranges.pattern_text import Chain, Hands, Part, Patterns, Strongest
from pokereval._ranges.patterns import card_sets, count_assignments
from pokereval._support.errors import RangeError

# A step is a few nanoseconds, so this is some seconds. It is a fixed figure, so every machine refuses alike.
_MOST_STEPS = 1_500_000_000
_STEPS_IN_PYTHON = 1000  # for a small thing
_STEPS_A_HAND_OF_THE_ORDER = 3
_SETS_KEPT = 4


class _Sets:
    def __init__(self, game: RangeGame) -> None:
        self.game, self.steps, self.words = game, 0, _core.set_words(game.size)
        # Long ranges repeat their macros and percentages. Nobody may change what this returns.
        self.members = lru_cache(_SETS_KEPT)(self._members)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > _MOST_STEPS:
            raise RangeError("the range would take too long to work out: read it in pieces, and join them with |")

    def _members(self, hands: Hands) -> Members:
        members = no_members(self.game.size)
        self.spend(_STEPS_IN_PYTHON + self.words)
        if isinstance(hands, Strongest):
            self.spend(int(64 * self.words * hands.part) * _STEPS_A_HAND_OF_THE_ORDER)
            _core.add_strongest(members, self.game.name, hands.part)
            return members
        for mark, operand in hands.steps if isinstance(hands, Chain) else [(",", hands)]:
            if mark == ",":
                self._add(members, operand)
            else:
                members &= self.members(operand) if mark == ":" else ~self.members(operand)
                self.spend(_STEPS_IN_PYTHON + self.words // 4)
        return members

    def _add(self, members: Members, hands: Hands) -> None:
        if isinstance(hands, int):
            members[hands // 64] |= np.uint64(1 << hands % 64)
        elif isinstance(hands, Patterns):
            self.spend(_STEPS_IN_PYTHON * sum(2 + count_assignments(pattern) for pattern in hands.patterns))
            for slots in {slots for pattern in hands.patterns for slots in card_sets(pattern)}:
                self.spend(_core.add_matches(members, slots))
        else:
            members |= self.members(hands)
            self.spend(_STEPS_IN_PYTHON + self.words // 4)


def weigh_parts(parts: Iterable[Part], game: RangeGame) -> HandWeights:
    """Each hand gets the weight of the last part that holds it."""
    sets, layers = _Sets(game), Layers(game.size)
    try:
        for hands, named in parts:
            weight = 1.0 if named is None else named
            if isinstance(hands, int):
                layers.add_hand(hands, weight)
            else:
                sets.spend(_STEPS_IN_PYTHON * 4 + layers.add_set(sets.members(hands), weight))
    finally:
        sets.members.cache_clear()
    return layers.flattened()
