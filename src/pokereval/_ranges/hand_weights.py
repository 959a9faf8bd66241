"""Stores the weights of a range of three to six cards.

There are 20 million six-card hands, so a range has one bit for each hand, and a weight only for its members: the hands
whose bit is set. Work on all the weights goes one block of hands at a time, which bounds the memory it needs.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER
from pokereval._ranges.hand_index import BINOMIALS, hand_count
from pokereval._ranges.hand_index_arrays import hands_from_indexes
from pokereval._support.bits import bits_of

Members = NDArray[np.uint64]  # a bit for each hand, as kernels/ranges/hand_sets.h lays them out
Block = NDArray[np.float64]  # the weights of some hands
_BLOCK_SIZE = 1 << 16
_MAX_CODES = 256  # A code is one byte, which says which of the range's distinct weights a member has.
_STEPS_FOR_A_SHORT_PATTERN = 8000


def empty_hand_set(size: int) -> Members:
    """Returns an empty set of hands of `size` cards.

    The core has no sets of one or two cards, which the cards kept for a draw need, so those get the same layout here.
    """
    return np.zeros(_core.hand_set_words(size) if size > 2 else hand_count(size) // 64 + 2, np.uint64)


def add_indexes(members: Members, indexes: NDArray[np.integer]) -> None:
    np.bitwise_or.at(members.view(np.uint8), indexes // 8, (1 << indexes % 8).astype(np.uint8))


def add_matches(members: Members, slots: tuple[int, ...]) -> int:
    """Adds the hands that can fill these slots, each a set of cards. Returns roughly how many steps that took."""
    if len(slots) > 2:
        return _core.add_matches(members, slots)
    found = slots[0]
    if len(slots) == 2:
        found = 0
        for top in range(JOKER):
            others = (slots[0] >> top & 1) * slots[1] | (slots[1] >> top & 1) * slots[0]
            found |= others % (1 << top) << BINOMIALS[2][top]
    members |= np.frombuffer(found.to_bytes(members.nbytes, "little"), np.uint64)
    return _STEPS_FOR_A_SHORT_PATTERN


def unpacked(members: Members) -> NDArray[np.bool_]:
    """Returns one bool for each bit of the set."""
    return np.unpackbits(members.view(np.uint8), bitorder="little").view(bool)


def blocks_of(size: int) -> list[slice]:
    """Returns the slices that cut the vector of all hands of `size` cards into blocks."""
    return [
        slice(first, min(first + _BLOCK_SIZE, hand_count(size))) for first in range(0, hand_count(size), _BLOCK_SIZE)
    ]


class HandWeights:
    """The weights of a range of three to six cards, in a form that gives equal ranges equal bytes.

    Up to 256 distinct weights are stored in ascending order, with a code for each member. Beyond that, each member has
    its own weight.
    """

    def __init__(self, core: _core.HandSet) -> None:
        self.core, self.size = core, core.size
        self.members: Members = np.frombuffer(core.members, np.uint64)
        self._weights, self._codes = np.frombuffer(core.weights), np.frombuffer(core.codes, np.uint8)

    @staticmethod
    def uniform(size: int, members: Members, weight: float) -> "HandWeights":
        """Returns the range in which all the members have the same weight."""
        weights = np.float64(weight).tobytes() if members.any() else b""
        return HandWeights(_core.HandSet(size, members.tobytes(), weights, b""))

    @staticmethod
    def from_blocks(size: int, blocks: Iterable[Block]) -> "HandWeights":
        """Returns the range with these weights, which are already checked. There is a block for each of `blocks_of`."""
        members, encoded_blocks = empty_hand_set(size), []
        for block, weights in zip(blocks_of(size), blocks, strict=True):
            is_member = weights > 0
            packed = np.packbits(is_member, bitorder="little")
            members.view(np.uint8)[block.start // 8 :][: len(packed)] = packed
            encoded_blocks.append(_encode(weights.compress(is_member)))
        return HandWeights(_core.HandSet(size, members.tobytes(), *_join(encoded_blocks)))

    @staticmethod
    def from_indexes(size: int, indexes: NDArray[np.int64], weights: Block) -> "HandWeights":
        """Returns the range that gives each of these hands its weight. A hand that comes twice keeps its last."""
        order = np.argsort(indexes, kind="stable")
        indexes, weights = indexes[order], weights[order]
        is_last = np.append(indexes[1:] != indexes[:-1], True)[: len(indexes)]
        indexes, weights = indexes[is_last], weights[is_last]

        def weights_in(block: slice) -> Block:
            dense = np.zeros(block.stop - block.start)
            inside = slice(*np.searchsorted(indexes, [block.start, block.stop]))
            dense[indexes[inside] - block.start] = weights[inside]
            return dense

        return HandWeights.from_blocks(size, map(weights_in, blocks_of(size)))

    def __len__(self) -> int:
        return len(self.core)

    @property
    def key(self) -> tuple[int, bytes, bytes, bytes]:
        """A value that is equal for equal ranges, and can be hashed."""
        return self.size, self.core.members, self.core.weights, self.core.codes

    def weight_at(self, index: int) -> float:
        return self.core.weight_at(index)

    def _member_blocks(self) -> Iterator[tuple[slice, NDArray[np.intp], Block]]:
        """Yields each block, the offsets of its members within it, and their weights."""
        done = 0
        for block in blocks_of(self.size):
            indexes = np.flatnonzero(unpacked(self.members[block.start // 64 : -(-block.stop // 64)]))
            numbers, done = slice(done, done + len(indexes)), done + len(indexes)
            if len(self._weights) == 1:
                yield block, indexes, np.broadcast_to(self._weights, len(indexes))
            else:
                yield block, indexes, self._weights[self._codes[numbers] if len(self._codes) else numbers]

    def blocks(self) -> Iterator[Block]:
        """Yields the weight of every hand, one block at a time."""
        for block, indexes, weights in self._member_blocks():
            dense = np.zeros(block.stop - block.start)
            dense[indexes] = weights
            yield dense

    def vector(self) -> NDArray[np.float64]:
        vector = np.zeros(hand_count(self.size))
        for block, indexes, weights in self._member_blocks():
            vector[block][indexes] = weights
        vector.flags.writeable = False
        return vector

    def hand_blocks(self) -> Iterator[tuple[NDArray[np.uint8], Block]]:
        """Yields each block's members as rows of ascending cards, with their weights."""
        return (
            (hands_from_indexes(block.start + indexes, self.size), weights)
            for block, indexes, weights in self._member_blocks()
        )

    def iter_hands(self) -> Iterator[list[int]]:
        """Yields each member, with its highest card first."""
        for hands, _ in self.hand_blocks():
            yield from hands[:, ::-1].tolist()

    def hands(self) -> NDArray[np.uint8]:
        return np.concatenate([hands for hands, _ in self.hand_blocks()])

    def combined(self, other: "HandWeights", operator: str) -> "HandWeights":
        """Returns the result of the operator "|", "&" or "-"."""
        if operator == "-":
            return self._restricted_to(~other.members)
        if len(self._weights) == 1 and self.core.weights == other.core.weights:
            members = self.members | other.members if operator == "|" else self.members & other.members
            return HandWeights.uniform(self.size, members, float(self._weights[0]))
        combine = np.maximum if operator == "|" else np.minimum
        return HandWeights.from_blocks(self.size, map(combine, self.blocks(), other.blocks()))

    def without(self, cards: bytes) -> "HandWeights":
        blocked = empty_hand_set(self.size)
        _core.add_matches(blocked, (bits_of(cards), *[bits_of(range(JOKER))] * (self.size - 1)))
        return self._restricted_to(~blocked)

    def _restricted_to(self, members: Members) -> "HandWeights":
        if len(self._weights) <= 1:
            return HandWeights.uniform(self.size, self.members & members, float(self._weights.sum()))
        kept = HandWeights.uniform(self.size, self.members & members, 1.0)
        return HandWeights.from_blocks(self.size, map(np.multiply, self.blocks(), kept.blocks()))


# A block's distinct weights and a code for each member, or else each member's weight and None.
_EncodedBlock = tuple[Block, NDArray[np.uint8] | None]


def _encode(weights: Block) -> _EncodedBlock:
    # The first few weights often show that there are too many, which saves sorting them all.
    if len(np.unique(weights[: 4 * _MAX_CODES])) > _MAX_CODES:
        return weights, None
    distinct = weights[:1].copy() if (weights == weights[:1]).all() else np.unique(weights)
    if len(distinct) > _MAX_CODES:
        return weights, None
    if len(distinct) <= 1:
        return distinct, np.broadcast_to(np.uint8(0), len(weights))
    return distinct, np.searchsorted(distinct, weights).astype(np.uint8)


def _join(encoded_blocks: list[_EncodedBlock]) -> tuple[bytes, bytes]:
    """Returns the weights and the codes of a HandSet, from those of its blocks. It may empty the list."""
    coded: list[Any] = [block for block in encoded_blocks if block[1] is not None]
    distinct = np.unique(np.concatenate([np.empty(0), *(weights for weights, _ in coded)]))
    if len(coded) < len(encoded_blocks) or len(distinct) > _MAX_CODES:
        return b"".join((weights if codes is None else weights[codes]).data for weights, codes in encoded_blocks), b""
    if len(distinct) <= 1:
        return distinct.tobytes(), b""
    encoded_blocks.clear()
    # Each entry is replaced in place, so that its old codes are freed at once.
    for at, (weights, codes) in enumerate(coded):
        coded[at] = np.searchsorted(distinct, weights).astype(np.uint8).take(codes)
    return distinct.tobytes(), b"".join(coded)
