"""The rows of a batch. Every `*_many` call reads its arguments with arrays.py, and then works through them here.

A compiled kernel takes the `Rows`, its arrays, its result and a run. It copies that run with `Rows.cards`, `flags` or
`numbers` of bindings/rows.pxi, so it knows only one layout, and a batch needs little memory beyond its result.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from math import prod
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._support.errors import CardError, PokerError
from pokereval._support.parallel import Progress, on_threads
from pokereval._support.wording import with_context


class Rows(_core.RowsBase):
    """The leading dimensions of some arrays, given by their names and broadcast together. Rows count in C order."""

    __slots__ = ()

    def mismatch(self, leading: dict[str, tuple[int, ...]]) -> CardError:
        """The error that the core raises when the dimensions do not broadcast."""
        shapes = ", ".join(f"{name} {shape}" for name, shape in leading.items() if shape)
        return CardError(f"the arrays do not have matching rows: {shapes}")

    def runs(self, size: int) -> Iterator[slice]:
        return (slice(first, min(first + size, self.count)) for first in range(0, self.count, size))

    def take(self, array: NDArray[Any], run: slice, row_dimensions: int = 1) -> NDArray[Any]:
        """Some rows, along one dimension. They may be a view of the array."""
        row_shape = array.shape[array.ndim - row_dimensions :]
        if array.shape == (*self.shape, *row_shape) and (len(self.shape) <= 1 or array.flags.c_contiguous):
            return array.reshape(self.count, *row_shape)[run]
        if array.size == prod(row_shape):
            return np.broadcast_to(array.reshape(row_shape), (run.stop - run.start, *row_shape))
        index = np.unravel_index(np.arange(run.start, run.stop), self.shape)
        return np.broadcast_to(array, (*self.shape, *row_shape))[index]

    def row(self, array: NDArray[Any], number: int, row_dimensions: int = 1) -> Any:
        """As Python lists and numbers."""
        if array.ndim == row_dimensions:
            return array.tolist()
        return self.take(array, slice(number, number + 1), row_dimensions).tolist()[0]

    def name(self, number: int) -> str:
        return f"row {tuple(map(int, np.unravel_index(number, self.shape))) if len(self.shape) > 1 else number}"

    def reject(self, number: int, explain: Callable[[int], object]) -> NoReturn:
        """`explain` takes the number of a bad row, and raises what is wrong with it."""
        try:
            explain(number)
        except PokerError as error:
            raise with_context(error, self.name(number)) from None
        raise CardError(f"{self.name(number)}: the array changed while it was being read")

    def run(
        self,
        work: Callable[[slice], int | None],
        size: int,
        explain: Callable[[int], object],
        threads: int = 1,
        progress: Progress | None = None,
    ) -> None:
        """Calls `work` on runs of `size` rows. It returns the place in its run of the first bad row, or None."""
        if 0 < self.count <= size and progress is None:
            if (bad := work(slice(0, self.count))) is not None:
                self.reject(bad, explain)
            return
        threads = threads if self.count > size else 1
        with closing(on_threads(lambda run: (run, work(run)), self.runs(size), threads)) as results:
            for run, bad in results:
                if bad is not None:
                    self.reject(run.start + bad, explain)
                if progress:
                    progress(run.stop, self.count)
