"""Estimates the work of matching a range's patterns, so that too much is refused before any is done.

Work is counted in steps of a few nanoseconds. The costs are fixed figures, so every machine refuses the same ranges.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from random import Random

from pokereval._ranges.hand_weights import add_matches, empty_hand_set
from pokereval._ranges.pattern_variables import count_assignments, count_repeats, random_card_sets
from pokereval._ranges.patterns import Pattern, padded
from pokereval._ranges.syntax_tree import ChainNode, HandListNode, Node, PatternNode, TopHandsNode
from pokereval._ranges.weights import SPLIT_ADVICE
from pokereval._support.errors import RangeError

MAX_STEPS = 3_000_000_000
CACHED_SETS = 4
_STEPS_PER_SET, _STEPS_PER_ASSIGNMENT, _STEPS_PER_TOP_HAND, _STEPS_PER_LISTED_HAND = 5000, 1000, 3, 20
_SAMPLES = 64
# With fewer assignments than this, matching cannot come near the limit. Smaller hands are much quicker to match.
_MIN_ASSIGNMENTS_TO_SAMPLE = {1: 5000, 2: 5000, 3: 5000, 4: 5000, 5: 2000, 6: 500}


def too_slow_error() -> RangeError:
    return RangeError(f"the range would take too long to work out: {SPLIT_ADVICE}")


class CostEstimate:
    """Adds up the steps for one range, and raises RangeError as soon as they pass the limit."""

    def __init__(self) -> None:
        self.steps = 0.0

    def add(self, parts: Iterable[Node], size: int) -> None:
        """Adds the cost of some parts whose hands have `size` cards."""
        costs = _NodeCosts(self, size)
        for node in parts:
            if not isinstance(node, HandListNode):
                costs.members(node)
                self.spend(_STEPS_PER_SET + costs.words // 2)
        self.spend(_matching_steps(costs.assignments, size))

    def spend(self, steps: float) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise too_slow_error()


class _NodeCosts:
    """Visits the nodes that pattern_matching.py would, with a cache of the same size, but only counts their cost."""

    def __init__(self, estimate: CostEstimate, size: int) -> None:
        self.spend, self.words = estimate.spend, len(empty_hand_set(size))
        self.members = lru_cache(CACHED_SETS)(self._members)
        self.assignments: dict[Pattern, int] = {}

    def _members(self, node: Node) -> None:
        self.spend(_STEPS_PER_SET + self.words)
        if isinstance(node, TopHandsNode):
            self.spend(64 * self.words * node.fraction * _STEPS_PER_TOP_HAND)
            return
        for operator, operand in node.steps if isinstance(node, ChainNode) else [(",", node)]:
            if operator != "," or isinstance(operand, ChainNode | TopHandsNode):
                self.members(operand)
                self.spend(_STEPS_PER_SET + self.words // 4)
            elif isinstance(operand, PatternNode):
                self._add_patterns(operand)
            else:
                self.spend(
                    _STEPS_PER_SET + (0 if isinstance(operand, int) else _STEPS_PER_LISTED_HAND * len(operand.indexes))
                )

    def _add_patterns(self, node: PatternNode) -> None:
        for pattern in node.patterns:
            count = count_assignments(pattern)
            self.assignments[pattern] = self.assignments.get(pattern, 0) + count
            self.spend(2 * _STEPS_PER_SET + _STEPS_PER_ASSIGNMENT * count)


def _matching_steps(assignments: dict[Pattern, int], size: int) -> float:
    """Estimates the core's steps for these assignments. Their cost varies widely, so it tries a seeded sample."""
    total = sum(assignments.values())
    if total < _MIN_ASSIGNMENTS_TO_SAMPLE[size]:
        return 0
    rng, scratch, steps = Random(total), empty_hand_set(size), 0.0
    for pattern, count in Counter(rng.choices(list(assignments), list(assignments.values()), k=_SAMPLES)).items():
        samples = random_card_sets(padded(pattern, size), count, rng)
        steps += sum(add_matches(scratch, slots) for slots in samples) / count_repeats(pattern)
    return steps * total / _SAMPLES
