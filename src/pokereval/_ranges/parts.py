"""What a range of three to six cards is read into, before any work is done on its hands."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval._ranges.patterns import Pattern
from pokereval._ranges.weights import HEAVIEST

_HANDS_IN_A_LIST = 1 << 16


@dataclass(slots=True, eq=False)
class Patterns:
    """The hands that match any of them. They are all of one length."""

    patterns: tuple[Pattern, ...]
    text: str


@dataclass(frozen=True)
class Strongest:
    part: float


@dataclass(slots=True, eq=False)
class Listed:
    """Whole hands, by their places. Only a list that is a whole part may have a weight for each hand."""

    places: NDArray[np.integer]
    weights: NDArray[np.float64] | None = None


@dataclass(slots=True, eq=False)
class Chain:
    """From no hands, each step adds some (,), keeps only those (: or &), or takes them away (! or -).

    The text's own marks : and ! set conditions, while & and - compare whole holdings. That makes a difference only to
    the cards kept for a draw, where holdings are of several lengths.
    """

    steps: "list[tuple[str, Hands]]"


Hands = int | Patterns | Strongest | Listed | Chain  # An int is one hand's place.


class Part(NamedTuple):
    hands: Hands
    weight: float | None  # if the text names one


class Parts:
    """Collects the parts of a range in order. Whole hands that follow one another are packed into lists."""

    def __init__(self) -> None:
        self._parts: list[tuple[Hands, float]] = []
        self._places, self._weights = array("i"), array("d")

    def add_hand(self, place: int, weight: float) -> None:
        self._places.append(place)
        self._weights.append(weight)
        if len(self._places) == _HANDS_IN_A_LIST:
            self._pack()

    def add(self, parts: Iterable[Part], factor: float) -> None:
        """The factor multiplies their weights."""
        for hands, named in parts:
            weight = factor if named is None else min(factor * named, HEAVIEST)
            if isinstance(hands, int):
                self.add_hand(hands, weight)
                continue
            self._pack()
            self._parts.append((hands, weight))

    def _pack(self) -> None:
        if not self._places:
            return
        places, weights = np.array(self._places), np.array(self._weights)
        is_even = self._weights.count(self._weights[0]) == len(places)
        self._parts.append((Listed(places), self._weights[0]) if is_even else (Listed(places, weights), 1.0))
        del self._places[:], self._weights[:]

    def weighted(self) -> list[tuple[Hands, float]]:
        """All the parts so far, each with its weight."""
        self._pack()
        return self._parts
