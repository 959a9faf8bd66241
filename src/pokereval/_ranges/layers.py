"""Builds a range of three to six cards from layers, each of which gives some hands a weight."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval._ranges.hand_weights import Block, HandWeights, Members, add_places, blocks_of, no_members, unpacked

_WORDS_AT_ONCE = 4096


class Layers:
    """Layers are added from the top down. A hand keeps the first weight that it gets, so each is painted only once.

    With only one weight above 0, a hand takes one bit. With more, it takes a code: its weight's place in `weights`.
    """

    def __init__(self, size: int, weights: Sequence[float | Block]) -> None:
        """It is given all the weights that the layers will have."""
        single = [weight for weight in weights if isinstance(weight, float)]
        arrays = [weight for weight in weights if not isinstance(weight, float)]
        self.size, self.weights = size, np.unique(np.concatenate([[0.0, *single], *arrays]))
        self.painted, self.members = no_members(size), no_members(size)
        self.codes: NDArray[Any] | None = None
        if len(self.weights) > 2:
            self.codes = np.zeros(64 * len(self.members), np.min_scalar_type(len(self.weights) - 1))

    def add_hands(self, places: NDArray[np.integer], weights: float | Block) -> None:
        """Within one call, a hand that comes twice keeps its last weight."""
        codes = np.broadcast_to(self.weights.searchsorted(weights), len(places))
        places, last = np.unique(places[::-1], return_index=True)
        is_new = self.painted.view(np.uint8)[places // 8] >> (places % 8) & 1 == 0
        places, codes = places[is_new], codes[::-1][last[is_new]]
        add_places(self.painted, places)
        if self.codes is None:
            add_places(self.members, places[codes > 0])
        else:
            self.codes[places] = codes

    def add_set(self, members: Members, weight: float) -> None:
        new = members & ~self.painted
        self.painted |= new
        if weight and self.codes is None:
            self.members |= new
        elif weight and self.codes is not None:
            _paint(self.codes, new, int(self.weights.searchsorted(weight)))

    def flattened(self) -> HandWeights:
        if self.codes is None:
            return HandWeights.even(self.size, self.members, float(self.weights[-1]))
        return HandWeights.from_blocks(self.size, self.blocks())

    def blocks(self) -> Iterator[Block]:
        """The weights, only once. The codes are freed after the last block, before a result takes as much again."""
        codes, self.codes = unpacked(self.members).view(np.uint8) if self.codes is None else self.codes, None
        for block in blocks_of(self.size):
            yield self.weights.take(codes[block])


def _paint(codes: NDArray[Any], members: Members, code: int) -> None:
    """The members have no code yet."""
    rows, words = codes.reshape(-1, 64), np.flatnonzero(members)
    for first in range(0, len(words), _WORDS_AT_ONCE):
        some = words[first : first + _WORDS_AT_ONCE]
        rows[some] += unpacked(members[some]).reshape(-1, 64) * codes.dtype.type(code)


def weigh_places(size: int, places: NDArray[np.int64], weights: NDArray[np.float64]) -> HandWeights:
    """The same for one hand a layer, all at once."""
    order = np.argsort(places, kind="stable")
    places, weights = places[order], weights[order]
    is_last = np.append(places[1:] != places[:-1], True)[: len(places)]
    places, weights = places[is_last], weights[is_last]

    def filled(block: slice) -> NDArray[np.float64]:
        found, inside = np.zeros(block.stop - block.start), slice(*np.searchsorted(places, [block.start, block.stop]))
        found[places[inside] - block.start] = weights[inside]
        return found

    return HandWeights.from_blocks(size, map(filled, blocks_of(size)))
