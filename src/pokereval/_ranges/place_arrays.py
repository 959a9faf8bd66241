"""The places of many hands at once."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.notation import JOKER
from pokereval._ranges.places import BINOMIALS, place_of
from pokereval._support.arrays import read_hands
from pokereval._support.errors import CardError
from pokereval._support.rows import Rows, as_numbers

_BINOMIALS = np.array(BINOMIALS, np.int32)


def places_of(what: str, hands: ArrayLike, size: int) -> NDArray[np.int64]:
    """For hands (..., size), with an error that names the first bad row."""
    given = as_numbers(read_hands(what, hands, None))
    rows = Rows(hands=given.array.shape[:-1])
    if not rows.shape:
        return np.array(place_of(given.present(given.array.tolist()), size))
    if given.width() != size and rows.count:
        raise CardError(f"{what} must have the shape (..., {size}), not {given.array.shape}")
    places = np.zeros(rows.count, np.int64)

    def work(run: slice) -> int | None:
        places[run], is_bad = places_of_rows(rows.cards(given, run))
        return int(is_bad.argmax()) if is_bad.any() else None

    rows.run(work, 1 << 16, lambda row: place_of(given.present(rows.row(given.array, row)), size))
    return places.reshape(rows.shape)


def places_of_rows(rows: NDArray[np.uint8]) -> tuple[NDArray[np.int32], NDArray[np.bool_]]:
    """Also says which rows are no hand, because of a joker or a repeated card. Their places mean nothing."""
    columns = _sorted_columns(rows)
    is_bad = (columns[-1] >= JOKER) | np.any([low == high for low, high in pairwise(columns)], axis=0)
    places = np.zeros(len(rows), np.int32)
    for count, column in enumerate(columns, 1):
        places += _BINOMIALS[count].take(column, mode="clip")
    return places, is_bad


def _sorted_columns(rows: NDArray[np.uint8]) -> list[NDArray[np.uint8]]:
    """An insertion sort on whole columns, which is many times quicker than sorting each short row."""
    columns: list[NDArray[np.uint8]] = []
    for new in rows.T:
        for at, held in enumerate(columns):
            columns[at], new = np.minimum(held, new), np.maximum(held, new)
        columns.append(new)
    return columns


def hands_at(places: NDArray[Any], size: int) -> NDArray[np.uint8]:
    """A row of rising cards for each place."""
    hands = np.empty((len(places), size), np.uint8)
    for count in range(size, 0, -1):
        hands[:, count - 1] = cards = np.searchsorted(_BINOMIALS[count], places, "right") - 1
        places = places - _BINOMIALS[count][cards]
    return hands
