"""Builds a range of three to six cards from layers, each of which gives some hands a weight."""

from array import array
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval._ranges.hand_weights import HandWeights, Members, blocks_of, no_members, unpacked

_WORDS_AT_ONCE = 4096
_STEPS_A_WORD = 40


class Layers:
    """While one weight has been seen, a hand takes one bit. After that it takes a code: its place in `weights`."""

    def __init__(self, size: int) -> None:
        self.size, self.members = size, no_members(size)
        self.weights, self.code_of = array("d", [0.0]), {0.0: 0}
        self.codes: NDArray[Any] | None = None

    def add_hand(self, place: int, weight: float) -> None:
        code, bit = self._code(weight), np.uint64(1 << place % 64)
        if self.codes is not None:
            self.codes[place] = code
        else:
            self.members[place // 64] = self.members[place // 64] | bit if code else self.members[place // 64] & ~bit

    def add_set(self, members: Members, weight: float) -> int:
        """Returns about how many steps that took."""
        code = self._code(weight)
        if self.codes is not None:
            return _STEPS_A_WORD * _paint(self.codes, members, code)
        self.members = self.members | members if code else self.members & ~members
        return len(members) // 2

    def _code(self, weight: float) -> int:
        if weight not in self.code_of:
            self.code_of[weight] = code = len(self.weights)
            self.weights.append(weight)
            if code == 2:
                self.codes = np.zeros(64 * len(self.members), np.uint8)
                _paint(self.codes, self.members, 1)
            elif self.codes is not None and code > np.iinfo(self.codes.dtype).max:
                self.codes = _widened(self.codes, np.min_scalar_type(code))
        return self.code_of[weight]

    def flattened(self) -> HandWeights:
        if self.codes is None:
            return HandWeights.even(self.size, self.members, self.weights[-1])
        return HandWeights.from_blocks(self.size, self._given_up())

    def _given_up(self) -> Iterator[NDArray[np.float64]]:
        """The weights in blocks. The codes are freed after the last, before the result takes as much again."""
        weights, codes, self.codes = np.array(self.weights), self.codes, None
        assert codes is not None
        for block in blocks_of(self.size):
            yield weights.take(codes[block])


def _paint(codes: NDArray[Any], members: Members, code: int) -> int:
    """Returns how many words had members."""
    rows, words = codes.reshape(-1, 64), np.flatnonzero(members)
    for first in range(0, len(words), _WORDS_AT_ONCE):
        some = words[first : first + _WORDS_AT_ONCE]
        is_member = unpacked(members[some]).reshape(-1, 64).astype(codes.dtype)
        rows[some] = rows[some] * (1 - is_member) + is_member * codes.dtype.type(code)
    return len(words)


def _widened(codes: NDArray[Any], dtype: "np.dtype[Any]") -> NDArray[Any]:
    """Pages that stay zero are never touched, and so take no memory."""
    wider, used = np.zeros(len(codes), dtype).reshape(-1, 64), np.flatnonzero(codes.reshape(-1, 64).any(axis=1))
    wider[used] = codes.reshape(-1, 64)[used]
    return wider.ravel()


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
