"""Estimates the work that pattern_sets.py would do on a range, so that too much is refused before any is done.

A step is a few nanoseconds. All the costs are fixed figures, so every machine refuses alike.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from pokereval._ranges.assignments import count_assignments, count_repeats, random_card_sets
from pokereval._ranges.hand_weights import add_matches, no_members
from pokereval._ranges.parts import Chain, Hands, Listed, Patterns, Strongest
from pokereval._ranges.patterns import Pattern, filled
from pokereval._support.errors import RangeError

MAX_STEPS = 3_000_000_000
SETS_KEPT = 4
_STEPS_A_SET, _STEPS_AN_ASSIGNMENT, _STEPS_A_HAND_OF_THE_ORDER, _STEPS_A_LISTED_HAND = 5000, 1000, 3, 20
_TRIALS, _MIN_ASSIGNMENTS_TRIED = 64, 500


def too_long() -> RangeError:
    return RangeError("the range would take too long to work out: read it in pieces, and join them with |")


class Estimate:
    """The steps for one range, which may hold hands of several sizes. It raises as soon as they are too many."""

    def __init__(self) -> None:
        self.steps = 0.0

    def add(self, parts: Iterable[Hands], size: int) -> None:
        walk = _Walk(self, size)
        for hands in parts:
            if not isinstance(hands, Listed):
                walk.members(hands)
                self.spend(_STEPS_A_SET + walk.words // 2)
        self.spend(_matching_steps(walk.assignments, size))

    def spend(self, steps: float) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise too_long()


class _Walk:
    """Visits what pattern_sets.py would, and remembers as many sets as it does."""

    def __init__(self, estimate: Estimate, size: int) -> None:
        self.spend, self.words = estimate.spend, len(no_members(size))
        self.members = lru_cache(SETS_KEPT)(self._members)
        self.assignments: dict[Pattern, int] = {}

    def _members(self, hands: Hands) -> None:
        self.spend(_STEPS_A_SET + self.words)
        if isinstance(hands, Strongest):
            self.spend(64 * self.words * hands.part * _STEPS_A_HAND_OF_THE_ORDER)
            return
        for mark, operand in hands.steps if isinstance(hands, Chain) else [(",", hands)]:
            if mark != "," or isinstance(operand, Chain | Strongest):
                self.members(operand)
                self.spend(_STEPS_A_SET + self.words // 4)
            elif isinstance(operand, Patterns):
                self._add_patterns(operand)
            else:
                self.spend(
                    _STEPS_A_SET + (0 if isinstance(operand, int) else _STEPS_A_LISTED_HAND * len(operand.places))
                )

    def _add_patterns(self, hands: Patterns) -> None:
        for pattern in hands.patterns:
            count = count_assignments(pattern)
            self.assignments[pattern] = self.assignments.get(pattern, 0) + count
            self.spend(2 * _STEPS_A_SET + _STEPS_AN_ASSIGNMENT * count)


def _matching_steps(assignments: dict[Pattern, int], size: int) -> float:
    """What the core takes for one assignment varies a great deal, so this tries a few, drawn with a fixed seed."""
    total = sum(assignments.values())
    if total < _MIN_ASSIGNMENTS_TRIED:  # So few cannot come near the limit.
        return 0
    rng, scratch, steps = Random(total), no_members(size), 0.0
    for pattern in rng.choices(list(assignments), list(assignments.values()), k=_TRIALS):
        if slots := random_card_sets(filled(pattern, size), rng):
            steps += add_matches(scratch, slots) / count_repeats(pattern)
    return steps * total / _TRIALS
