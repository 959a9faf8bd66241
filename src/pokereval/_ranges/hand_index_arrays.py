"""Converts between arrays of hands and arrays of their indexes."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._ranges.hand_index import BINOMIALS, index_of_hand
from pokereval._support.arrays import read_hands
from pokereval._support.errors import CardError
from pokereval._support.rows import Rows

_BINOMIALS = np.array(BINOMIALS, np.int32)
_ROWS_PER_TASK = 1 << 16


def indexes_of_hands(what: str, hands: ArrayLike, size: int) -> NDArray[np.int64]:
    """Returns the indexes of an array of hands `(..., size)`. An error names the first bad row."""
    given = read_hands(what, hands, None).listed()
    rows = Rows(hands=given.shape[:-1])
    if not rows.shape:
        return np.array(index_of_hand(given.present(given.array.tolist()), size))
    if given.width != size and rows.count:
        raise CardError(f"{what} must have the shape (..., {size}), not {given.shape}")
    indexes = np.empty(rows.shape, np.int64)
    rows.run(
        lambda run: _core.find_hand_indices(rows, given, indexes, run),
        _ROWS_PER_TASK,
        lambda row: index_of_hand(given.present(rows.row(given.array, row)), size),
    )
    return indexes


def indexes_of_rows(hands: NDArray[np.uint8]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Returns each row's index, and whether the row has a joker or a repeated card, and so has no real index."""
    indexes = np.empty(len(hands), np.int64)
    _core.find_hand_indices(Rows(hands=indexes.shape), _core.CardArray(hands, None), indexes, slice(0, len(hands)))
    return indexes, indexes < 0


def hands_from_indexes(indexes: NDArray[Any], size: int) -> NDArray[np.uint8]:
    """Returns a row of ascending cards for each index."""
    hands = np.empty((len(indexes), size), np.uint8)
    for count in range(size, 0, -1):
        hands[:, count - 1] = cards = np.searchsorted(_BINOMIALS[count], indexes, "right") - 1
        indexes = indexes - _BINOMIALS[count][cards]
    return hands
