"""Ranking.category_many."""

from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._rankings.scale import Scale
from pokereval._support.rows import Rows, read_integers

_NO_HAND, _NO_VALUE = -1, -2
_tables: WeakKeyDictionary[Scale, NDArray[np.int8]] = WeakKeyDictionary()


def _table(scale: Scale, categories: tuple[str, ...]) -> NDArray[np.int8]:
    """The code of each value. The last entry serves for every number that is too large to be one."""
    if scale not in _tables:
        codes = np.full((1 << 16) + 1, _NO_VALUE, np.int8)
        codes[scale.values] = [categories.index(category) for _, category, _ in scale.outline()]
        codes[0] = _NO_HAND
        _tables[scale] = codes
    return _tables[scale]


def category_codes(scale: Scale, categories: tuple[str, ...], values: ArrayLike) -> NDArray[np.int8]:
    given, table = read_integers("values", values), _table(scale, categories)
    rows = Rows(values=given.shape)
    codes = np.empty(rows.count, np.int8)

    def work(run: slice) -> int | None:
        codes[run] = table[rows.numbers(given, run).clip(-1, 1 << 16)]
        return int(codes[run].argmin()) if codes[run].min() == _NO_VALUE else None

    rows.run(work, 1 << 16, lambda row: scale.meaning(rows.row(given, row, 0)))
    return codes.reshape(rows.shape)
