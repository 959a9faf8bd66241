"""The syntax tree of a range of three to six cards. Each node stands for a set of hands.

The whole range is parsed before any hand is matched, so that errors and limits are reported at once.
"""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval._ranges.patterns import Pattern
from pokereval._ranges.weights import MAX_WEIGHT

_MAX_LIST_LENGTH = 1 << 16


@dataclass(slots=True, eq=False)
class PatternNode:
    """The hands that match any of some patterns, which are all of one length."""

    patterns: tuple[Pattern, ...]
    text: str


@dataclass(frozen=True)
class TopHandsNode:
    """The best hands, such as the top 15%."""

    fraction: float


@dataclass(slots=True, eq=False)
class HandListNode:
    """A list of whole hands. It may have a weight for each hand only if the list is a whole part of the range."""

    indexes: NDArray[np.integer]
    weights: NDArray[np.float64] | None = None


@dataclass(slots=True, eq=False)
class ChainNode:
    """The hands that some steps build up from the empty set.

    The operator "," adds hands, ":" and "&" keep only some, and "!" and "-" remove some. ":" and "!" come from the text
    and set conditions, while "&" and "-" compare whole holdings. The difference matters only for the cards kept for a
    draw, where holdings have several lengths.
    """

    steps: "list[tuple[str, Node]]"


Node = int | PatternNode | TopHandsNode | HandListNode | ChainNode  # An int is the index of one hand.


class RangePart(NamedTuple):
    """Some hands with one weight, such as those between two commas of a range."""

    node: Node
    weight: float | None  # None if the text gives no weight


class PartCollector:
    """Collects the parts of a range in order. Consecutive whole hands are packed into lists, to save memory."""

    def __init__(self) -> None:
        self._parts: list[tuple[Node, float]] = []
        self._indexes, self._weights = array("i"), array("d")

    def add_hand(self, index: int, weight: float) -> None:
        self._indexes.append(index)
        self._weights.append(weight)
        if len(self._indexes) == _MAX_LIST_LENGTH:
            self._pack()

    def add(self, parts: Iterable[RangePart], factor: float) -> None:
        """Adds parts, with their weights multiplied by `factor`."""
        for node, written_weight in parts:
            weight = factor if written_weight is None else min(factor * written_weight, MAX_WEIGHT)
            if isinstance(node, int):
                self.add_hand(node, weight)
                continue
            self._pack()
            self._parts.append((node, weight))

    def _pack(self) -> None:
        if not self._indexes:
            return
        indexes, weights = np.array(self._indexes), np.array(self._weights)
        has_one_weight = self._weights.count(self._weights[0]) == len(indexes)
        self._parts.append(
            (HandListNode(indexes), self._weights[0]) if has_one_weight else (HandListNode(indexes, weights), 1.0)
        )
        del self._indexes[:], self._weights[:]

    def weighted(self) -> list[tuple[Node, float]]:
        """Returns all the parts so far, each with its weight."""
        self._pack()
        return self._parts
