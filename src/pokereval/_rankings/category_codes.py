"""Implements `Ranking.category_many`."""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._rankings.scale import Scale
from pokereval._support.arrays import read_integers
from pokereval._support.rows import Rows

_NO_HAND, _NO_VALUE = 255, 254  # Read as an int8, _NO_HAND is -1.
_ROWS_PER_TASK = 1 << 14
_tables: WeakKeyDictionary[Scale, bytes] = WeakKeyDictionary()


def _new_table(scale: Scale, categories: tuple[str, ...]) -> bytes:
    """Returns the category's code for each 16-bit value, with _NO_VALUE for those that no hand has."""
    codes = np.full(1 << 16, _NO_VALUE, np.uint8)
    codes[scale.values] = [categories.index(category) for _, category, _ in scale.outline()]
    codes[0] = _NO_HAND
    return codes.tobytes()


def category_codes(scale: Scale, categories: tuple[str, ...], values: ArrayLike) -> NDArray[np.int8]:
    """Returns the index in `categories` of each value's category, or -1 for the value 0."""
    given = read_integers("values", values)
    table = _tables.get(scale) or _tables.setdefault(scale, _new_table(scale, categories))
    rows = Rows(values=given.shape)
    codes = np.empty(rows.shape, np.int8)
    rows.run(
        lambda run: _core.find_codes(rows, given, table, _NO_VALUE, codes, run),
        _ROWS_PER_TASK,
        lambda row: scale.meaning(rows.row(given.array, row, 0)),
    )
    return codes
