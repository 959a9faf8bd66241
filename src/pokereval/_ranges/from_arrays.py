"""Makes a range's weights from arrays: from a weight for every hand, from rows of hands, or by scaling a range."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.notation import cards_text
from pokereval._ranges.combo_weights import ComboWeights, RangeWeights
from pokereval._ranges.hand_index import hand_count, hand_from_index
from pokereval._ranges.hand_index_arrays import indexes_of_hands
from pokereval._ranges.hand_weights import Block, HandWeights, blocks_of
from pokereval._ranges.weights import MAX_WEIGHT, checked_weight, length_error, weight_error
from pokereval._support.arrays import as_array
from pokereval._support.errors import RangeError


def _numbers(weights: Any) -> NDArray[Any]:
    array = as_array("weights", weights)
    if array.dtype.kind not in "fiub":
        raise TypeError(f"weights must be numbers, not {array.dtype}")
    return array


def _first_invalid(weights: Block) -> int | None:
    is_good = (weights >= 0) & (weights <= MAX_WEIGHT)
    return None if is_good.all() else int(is_good.argmin())


def _checked_blocks(size: int, blocks: Iterable[NDArray[Any]]) -> Iterator[Block]:
    for block, given in zip(blocks_of(size), blocks):
        weights = given.astype(np.float64, copy=False)
        if (bad := _first_invalid(weights)) is not None:
            raise weight_error(cards_text(hand_from_index(block.start + bad, size)), float(weights[bad]))
        yield weights


def _from_blocks(size: int, blocks: Iterable[NDArray[Any]]) -> RangeWeights:
    checked = _checked_blocks(size, blocks)
    return ComboWeights(np.abs(next(checked)).tobytes()) if size == 2 else HandWeights.from_blocks(size, checked)


def _blocks(vector: NDArray[Any], size: int) -> Iterator[NDArray[Any]]:
    if vector.shape != (hand_count(size),):
        raise length_error(size, str(len(vector) if vector.ndim == 1 else vector.shape))
    return (vector[block] for block in blocks_of(size))


def from_vector(weights: Any, size: int) -> RangeWeights:
    """Returns the weights of a range, from a vector with a weight for every hand."""
    return _from_blocks(size, _blocks(_numbers(weights), size))


def scaled(range_weights: RangeWeights, weights: Any) -> RangeWeights:
    """Returns a range's weights times one number, or times a weight for every hand."""
    factors, size = _numbers(weights), range_weights.size
    if not factors.ndim:
        factors = np.broadcast_to(checked_weight("every hand", factors.item()), hand_count(size))
    return _from_blocks(size, map(np.multiply, range_weights.blocks(), _checked_blocks(size, _blocks(factors, size))))


def from_hands(hands: ArrayLike, weights: ArrayLike | None, size: int) -> RangeWeights:
    """Returns the weights of a range, from rows of cards. A hand that comes twice keeps its last weight."""
    indexes, given = indexes_of_hands("hands", hands, size), _numbers(1.0 if weights is None else weights)
    if given.ndim and given.shape != indexes.shape:
        raise RangeError(
            f"weights must have one number for each hand, and so the shape {indexes.shape}, not {given.shape}"
        )
    row_weights = np.broadcast_to(given, indexes.shape).astype(np.float64).ravel()
    if (bad := _first_invalid(row_weights)) is not None:
        raise weight_error(f"row {bad}", float(row_weights[bad]))
    if size > 2:
        return HandWeights.from_indexes(size, indexes.ravel(), row_weights)
    vector = np.zeros(hand_count(size))
    kept, last = np.unique(indexes.ravel()[::-1], return_index=True)
    vector[kept] = np.abs(row_weights[::-1][last])
    return ComboWeights(vector.tobytes())
