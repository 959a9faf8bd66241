"""Builds the weights of a range of three to six cards from its parts, each of which gives some hands a weight."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval._ranges.hand_weights import Block, HandWeights, Members, add_indexes, blocks_of, empty_hand_set, unpacked

_WORDS_AT_ONCE = 4096


class WeightsBuilder:
    """Takes a range's parts from last to first. A hand keeps the first weight that it gets, so it is set only once.

    With only one weight above 0, a hand needs one bit. With more, it needs a code, which is the index of its weight in
    `weights`.
    """

    def __init__(self, size: int, weights: Sequence[float | Block]) -> None:
        """Takes in advance all the weights that the parts will have."""
        scalars = [weight for weight in weights if isinstance(weight, float)]
        arrays = [weight for weight in weights if not isinstance(weight, float)]
        self.size, self.weights = size, np.unique(np.concatenate([[0.0, *scalars], *arrays]))
        self.assigned, self.members = empty_hand_set(size), empty_hand_set(size)
        self.codes: NDArray[Any] | None = None
        if len(self.weights) > 2:
            self.codes = np.zeros(64 * len(self.members), np.min_scalar_type(len(self.weights) - 1))

    def add_hands(self, indexes: NDArray[np.integer], weights: float | Block) -> None:
        """Gives weights to a list of hands. A hand that comes twice in this list keeps its last weight."""
        codes = np.broadcast_to(self.weights.searchsorted(weights), len(indexes))
        indexes, last = np.unique(indexes[::-1], return_index=True)
        is_new = self.assigned.view(np.uint8)[indexes // 8] >> (indexes % 8) & 1 == 0
        indexes, codes = indexes[is_new], codes[::-1][last[is_new]]
        add_indexes(self.assigned, indexes)
        if self.codes is None:
            add_indexes(self.members, indexes[codes > 0])
        else:
            self.codes[indexes] = codes

    def add_set(self, members: Members, weight: float) -> None:
        """Gives one weight to a set of hands."""
        new = members & ~self.assigned
        self.assigned |= new
        if weight and self.codes is None:
            self.members |= new
        elif weight and self.codes is not None:
            _set_codes(self.codes, new, int(self.weights.searchsorted(weight)))

    def build(self) -> HandWeights:
        if self.codes is None:
            return HandWeights.uniform(self.size, self.members, float(self.weights[-1]))
        return HandWeights.from_blocks(self.size, self.blocks())

    def blocks(self) -> Iterator[Block]:
        """Yields the weight of every hand, one block at a time. It can be called only once.

        The codes are freed after the last block, before the result needs as much memory again.
        """
        codes, self.codes = unpacked(self.members).view(np.uint8) if self.codes is None else self.codes, None
        for block in blocks_of(self.size):
            yield self.weights.take(codes[block])


def _set_codes(codes: NDArray[Any], members: Members, code: int) -> None:
    """Gives the code to the members. It adds rather than assigns, so their codes must still be 0."""
    rows, words = codes.reshape(-1, 64), np.flatnonzero(members)
    for first in range(0, len(words), _WORDS_AT_ONCE):
        chunk = words[first : first + _WORDS_AT_ONCE]
        rows[chunk] += unpacked(members[chunk]).reshape(-1, 64) * codes.dtype.type(code)
