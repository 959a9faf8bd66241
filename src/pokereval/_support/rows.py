"""Works through the rows of a batch, for every `*_many` call, once arrays.py has read the arguments.

The rows are cut into runs, each a slice of consecutive rows. A compiled kernel takes the `Rows`, its arrays, its result
and one run. It copies that run with `cards`, `flags` or `numbers` in bindings/rows.pxi, so it needs to know only one
memory layout, and a batch needs little memory beyond its result.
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
    """The rows of a batch, numbered in C order.

    The constructor takes the leading dimensions of each array, under the array's name, and broadcasts them together.
    """

    __slots__ = ()

    def mismatch(self, leading: dict[str, tuple[int, ...]]) -> CardError:
        """Returns the error that the core raises when the dimensions do not broadcast."""
        shapes = ", ".join(f"{name} {shape}" for name, shape in leading.items() if shape)
        return CardError(f"the arrays do not have matching rows: {shapes}")

    def runs(self, size: int) -> Iterator[slice]:
        """Yields slices of up to `size` rows, which together cover the batch."""
        return (slice(first, min(first + size, self.count)) for first in range(0, self.count, size))

    def take(self, array: NDArray[Any], run: slice, row_dimensions: int = 1) -> NDArray[Any]:
        """Returns a run of the array's rows along a single leading axis. The result may be a view of the array."""
        row_shape = array.shape[array.ndim - row_dimensions :]
        if array.shape == (*self.shape, *row_shape) and (len(self.shape) <= 1 or array.flags.c_contiguous):
            return array.reshape(self.count, *row_shape)[run]
        if array.size == prod(row_shape):
            return np.broadcast_to(array.reshape(row_shape), (run.stop - run.start, *row_shape))
        index = np.unravel_index(np.arange(run.start, run.stop), self.shape)
        return np.broadcast_to(array, (*self.shape, *row_shape))[index]

    def row(self, array: NDArray[Any], number: int, row_dimensions: int = 1) -> Any:
        """Returns one row of the array as Python lists and numbers."""
        if array.ndim == row_dimensions:
            return array.tolist()
        return self.take(array, slice(number, number + 1), row_dimensions).tolist()[0]

    def name(self, number: int) -> str:
        """Returns what an error calls a row, such as "row 7" or "row (1, 3)"."""
        return f"row {tuple(map(int, np.unravel_index(number, self.shape))) if len(self.shape) > 1 else number}"

    def reject(self, number: int, explain: Callable[[int], object]) -> NoReturn:
        """Raises the error for a bad row. `explain` takes the row's number, and raises what is wrong with it."""
        try:
            explain(number)
        except PokerError as error:
            raise with_context(error, self.name(number)) from None
        raise CardError(f"{self.name(number)}: the array changed while it was being read; pass a copy of it")

    def run(
        self,
        work: Callable[[slice], int | None],
        size: int,
        explain: Callable[[int], object],
        threads: int = 1,
        progress: Progress | None = None,
    ) -> None:
        """Calls `work` on each run of `size` rows, and raises the error for the first bad row.

        `work` returns the index within its run of the first bad row, or None if all the rows are good.
        """
        if 0 < self.count <= size and progress is None:
            if (bad_row := work(slice(0, self.count))) is not None:
                self.reject(bad_row, explain)
            return
        threads = threads if self.count > size else 1
        with closing(on_threads(lambda run: (run, work(run)), self.runs(size), threads)) as results:
            for run, bad_row in results:
                if bad_row is not None:
                    self.reject(run.start + bad_row, explain)
                if progress:
                    progress(run.stop, self.count)
