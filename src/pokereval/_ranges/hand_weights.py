"""How a range of three to six cards is held. There are 20 million six-card hands, so it takes one bit for each, and a
weight only for each member. Work on all the weights goes a block of hands at a time."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER
from pokereval._ranges.place_arrays import hands_at
from pokereval._ranges.places import BINOMIALS, hand_count
from pokereval._support.bits import bits_of

Members = NDArray[np.uint64]  # as kernels/ranges/hand_sets.h lays them out
Block = NDArray[np.float64]
_BLOCK = 1 << 16
_MAX_CODES = 256
_STEPS_FOR_A_SHORT_PATTERN = 8000


def no_members(size: int) -> Members:
    """The core has no sets of one or two cards, such as are kept for a draw, so those are laid out alike here."""
    return np.zeros(_core.set_words(size) if size > 2 else hand_count(size) // 64 + 2, np.uint64)


def add_places(members: Members, places: NDArray[np.integer]) -> None:
    np.bitwise_or.at(members.view(np.uint8), places // 8, (1 << places % 8).astype(np.uint8))


def add_matches(members: Members, slots: tuple[int, ...]) -> int:
    """Adds the hands that fill these slots, which are sets of cards. Returns about how many steps that took."""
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
    return np.unpackbits(members.view(np.uint8), bitorder="little").view(bool)


def blocks_of(size: int) -> list[slice]:
    return [slice(first, min(first + _BLOCK, hand_count(size))) for first in range(0, hand_count(size), _BLOCK)]


class HandWeights:
    """Equal ranges have equal bytes: up to 256 different weights are kept rising, and more are kept for each member."""

    def __init__(self, core: _core.HandSet) -> None:
        self.core, self.size = core, core.size
        self.members: Members = np.frombuffer(core.members, np.uint64)
        self._weights, self._codes = np.frombuffer(core.weights), np.frombuffer(core.codes, np.uint8)

    @staticmethod
    def even(size: int, members: Members, weight: float) -> "HandWeights":
        weights = np.float64(weight).tobytes() if members.any() else b""
        return HandWeights(_core.HandSet(size, members.tobytes(), weights, b""))

    @staticmethod
    def from_blocks(size: int, blocks: Iterable[Block]) -> "HandWeights":
        """From checked weights, for each of `blocks_of(size)`."""
        members, pieces = no_members(size), []
        for block, weights in zip(blocks_of(size), blocks, strict=True):
            held = weights > 0
            packed = np.packbits(held, bitorder="little")
            members.view(np.uint8)[block.start // 8 :][: len(packed)] = packed
            pieces.append(_coded(weights.compress(held)))
        return HandWeights(_core.HandSet(size, members.tobytes(), *_joined(pieces)))

    def __len__(self) -> int:
        return len(self.core)

    @property
    def key(self) -> tuple[int, bytes, bytes, bytes]:
        return self.size, self.core.members, self.core.weights, self.core.codes

    def weight_at(self, place: int) -> float:
        return self.core.weight_at(place)

    def _held(self) -> Iterator[tuple[slice, NDArray[np.intp], Block]]:
        """For each block, where its members are within it, and their weights."""
        done = 0
        for block in blocks_of(self.size):
            places = np.flatnonzero(unpacked(self.members[block.start // 64 : -(-block.stop // 64)]))
            numbers, done = slice(done, done + len(places)), done + len(places)
            if len(self._weights) == 1:
                yield block, places, np.broadcast_to(self._weights, len(places))
            else:
                yield block, places, self._weights[self._codes[numbers] if len(self._codes) else numbers]

    def blocks(self) -> Iterator[Block]:
        for block, places, weights in self._held():
            spread = np.zeros(block.stop - block.start)
            spread[places] = weights
            yield spread

    def vector(self) -> NDArray[np.float64]:
        vector = np.zeros(hand_count(self.size))
        for block, places, weights in self._held():
            vector[block][places] = weights
        vector.flags.writeable = False
        return vector

    def hand_blocks(self) -> Iterator[tuple[NDArray[np.uint8], Block]]:
        """The members as rows of rising cards, with their weights."""
        return ((hands_at(block.start + places, self.size), weights) for block, places, weights in self._held())

    def falling_hands(self) -> Iterator[list[int]]:
        for hands, _ in self.hand_blocks():
            yield from hands[:, ::-1].tolist()

    def hands(self) -> NDArray[np.uint8]:
        return np.concatenate([hands for hands, _ in self.hand_blocks()])

    def combined(self, other: "HandWeights", operator: str) -> "HandWeights":
        """By |, & or -."""
        if operator == "-":
            return self._within(~other.members)
        if len(self._weights) == 1 and self.core.weights == other.core.weights:
            members = self.members | other.members if operator == "|" else self.members & other.members
            return HandWeights.even(self.size, members, float(self._weights[0]))
        rule = np.maximum if operator == "|" else np.minimum
        return HandWeights.from_blocks(self.size, map(rule, self.blocks(), other.blocks()))

    def without(self, cards: bytes) -> "HandWeights":
        holders = no_members(self.size)
        _core.add_matches(holders, (bits_of(cards), *[bits_of(range(JOKER))] * (self.size - 1)))
        return self._within(~holders)

    def _within(self, members: Members) -> "HandWeights":
        if len(self._weights) <= 1:
            return HandWeights.even(self.size, self.members & members, float(self._weights.sum()))
        kept = HandWeights.even(self.size, self.members & members, 1.0)
        return HandWeights.from_blocks(self.size, map(np.multiply, self.blocks(), kept.blocks()))


_Piece = tuple[Block, NDArray[np.uint8] | None]  # the different weights and a code for each member, or all the weights


def _coded(weights: Block) -> _Piece:
    if len(np.unique(weights[: 4 * _MAX_CODES])) > _MAX_CODES:  # This saves sorting them all.
        return weights, None
    different = weights[:1].copy() if (weights == weights[:1]).all() else np.unique(weights)
    if len(different) > _MAX_CODES:
        return weights, None
    if len(different) <= 1:
        return different, np.broadcast_to(np.uint8(0), len(weights))
    return different, np.searchsorted(different, weights).astype(np.uint8)


def _joined(pieces: list[_Piece]) -> tuple[bytes, bytes]:
    """The weights and the codes of a HandSet."""
    coded: list[Any] = [piece for piece in pieces if piece[1] is not None]
    different = np.unique(np.concatenate([np.empty(0), *(weights for weights, _ in coded)]))
    if len(coded) < len(pieces) or len(different) > _MAX_CODES:
        return b"".join((weights if codes is None else weights[codes]).data for weights, codes in pieces), b""
    if len(different) <= 1:
        return different.tobytes(), b""
    pieces.clear()
    for at, (weights, codes) in enumerate(coded):  # in place, so that each piece's old codes are freed at once
        coded[at] = np.searchsorted(different, weights).astype(np.uint8).take(codes)
    return different.tobytes(), b"".join(coded)
