"""Ranges from arrays: a weight for every hand, some hands with their weights, or another range's weights scaled."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.notation import cards_text
from pokereval._ranges.combo_weights import ComboWeights
from pokereval._ranges.hand_weights import Block, HandWeights, blocks_of
from pokereval._ranges.layers import weigh_places
from pokereval._ranges.place_arrays import places_of
from pokereval._ranges.places import hand_at, hand_count
from pokereval._ranges.weights import HEAVIEST, checked_weight, wrong_length
from pokereval._support.arrays import as_array
from pokereval._support.errors import RangeError


def _numbers(weights: Any) -> NDArray[Any]:
    array = as_array("weights", weights)
    if array.dtype.kind not in "fiub":
        raise TypeError(f"weights must be numbers, not {array.dtype}")
    return array


def _first_bad(weights: Block) -> int | None:
    is_good = (weights >= 0) & (weights <= HEAVIEST)
    return None if is_good.all() else int(is_good.argmin())


def _checked(size: int, blocks: Iterable[NDArray[Any]]) -> Iterator[Block]:
    for block, given in zip(blocks_of(size), blocks):
        weights = given.astype(np.float64, copy=False)
        if (bad := _first_bad(weights)) is not None:
            checked_weight(cards_text(hand_at(block.start + bad, size)), float(weights[bad]))
        yield weights


def _held(size: int, blocks: Iterable[NDArray[Any]]) -> ComboWeights | HandWeights:
    checked = _checked(size, blocks)
    return ComboWeights(np.abs(next(checked)).tobytes()) if size == 2 else HandWeights.from_blocks(size, checked)


def _blocks(vector: NDArray[Any], size: int) -> Iterator[NDArray[Any]]:
    if vector.shape != (hand_count(size),):
        raise wrong_length(size, str(len(vector) if vector.ndim == 1 else vector.shape))
    return (vector[block] for block in blocks_of(size))


def from_vector(weights: Any, size: int) -> ComboWeights | HandWeights:
    return _held(size, _blocks(_numbers(weights), size))


def scaled(held: ComboWeights | HandWeights, weights: Any) -> ComboWeights | HandWeights:
    """Times one number, or times a weight for every hand."""
    factors = _numbers(weights)
    if not factors.ndim:
        factors = np.broadcast_to(checked_weight("every hand", factors.item()), hand_count(held.size))
    return _held(held.size, map(np.multiply, held.blocks(), _checked(held.size, _blocks(factors, held.size))))


def from_hands(hands: ArrayLike, weights: ArrayLike | None, size: int) -> ComboWeights | HandWeights:
    places, given = places_of("hands", hands, size), _numbers(1.0 if weights is None else weights)
    if given.ndim and given.shape != places.shape:
        raise RangeError(
            f"weights must have one number for each hand, and so the shape {places.shape}, not {given.shape}"
        )
    each = np.broadcast_to(given, places.shape).astype(np.float64).ravel()
    if (bad := _first_bad(each)) is not None:
        checked_weight(f"row {bad}", float(each[bad]))
    if size > 2:
        return weigh_places(size, places.ravel(), each)
    vector = np.zeros(hand_count(size))
    kept, last = np.unique(places.ravel()[::-1], return_index=True)
    vector[kept] = np.abs(each[::-1][last])
    return ComboWeights(vector.tobytes())
