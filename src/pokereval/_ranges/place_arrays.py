"""The places of many hands at once."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._ranges.places import BINOMIALS, place_of
from pokereval._support.arrays import read_hands
from pokereval._support.errors import CardError
from pokereval._support.rows import Rows

_BINOMIALS = np.array(BINOMIALS, np.int32)
_ROWS_PER_TASK = 1 << 16


def places_of(what: str, hands: ArrayLike, size: int) -> NDArray[np.int64]:
    """For hands (..., size), with an error that names the first bad row."""
    given = read_hands(what, hands, None).listed()
    rows = Rows(hands=given.shape[:-1])
    if not rows.shape:
        return np.array(place_of(given.present(given.array.tolist()), size))
    if given.width != size and rows.count:
        raise CardError(f"{what} must have the shape (..., {size}), not {given.shape}")
    places = np.empty(rows.shape, np.int64)
    rows.run(
        lambda run: _core.find_places(rows, given, places, run),
        _ROWS_PER_TASK,
        lambda row: place_of(given.present(rows.row(given.array, row)), size),
    )
    return places


def places_of_rows(hands: NDArray[np.uint8]) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
    """Also says which rows are no hand, because of a joker or a repeated card. Their places mean nothing."""
    places = np.empty(len(hands), np.int64)
    _core.find_places(Rows(hands=places.shape), _core.CardArray(hands, None), places, slice(0, len(hands)))
    return places, places < 0


def hands_at(places: NDArray[Any], size: int) -> NDArray[np.uint8]:
    """A row of rising cards for each place."""
    hands = np.empty((len(places), size), np.uint8)
    for count in range(size, 0, -1):
        hands[:, count - 1] = cards = np.searchsorted(_BINOMIALS[count], places, "right") - 1
        places = places - _BINOMIALS[count][cards]
    return hands
