"""Cuts arrays of any layout into short runs of packed rows, so that a batch needs little memory beyond its result."""

from collections.abc import Callable, Iterator
from contextlib import closing
from math import prod
from typing import Any, NoReturn

import numpy as np
from numpy.typing import NDArray

from pokereval._core import JOKER, UNKNOWN
from pokereval._support.arrays import CardArray, as_array
from pokereval._support.errors import CardError, PokerError
from pokereval._support.parallel import Progress, on_threads
from pokereval._support.wording import with_context

_NO_CARD = UNKNOWN - 1


class Rows:
    """The leading dimensions of some arrays, broadcast together. Rows are numbered in C order."""

    def __init__(self, **leading: tuple[int, ...]) -> None:
        try:
            self.shape: tuple[int, ...] = np.broadcast_shapes(*leading.values())
        except ValueError:
            shapes = ", ".join(f"{name} {shape}" for name, shape in leading.items() if shape)
            raise CardError(f"the arrays do not have matching rows: {shapes}") from None
        self.count = prod(self.shape)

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

    def cards(self, given: CardArray, run: slice, row_dimensions: int = 1) -> NDArray[np.uint8]:
        """A packed copy, which no other thread can spoil. A pad becomes UNKNOWN, and any other non-card stays one."""
        rows = self.take(given.array, run, row_dimensions)
        # Read as unsigned, a negative number is a large one.
        unsigned = rows.view(rows.dtype.str.replace("i", "u"))
        cards = rows.astype(np.uint8, order="C")
        if rows.size and unsigned.max() > _NO_CARD:
            cards[unsigned > _NO_CARD] = _NO_CARD
        if (pad := given.stored_pad()) is not None:
            cards[rows == pad] = UNKNOWN
        return cards

    def numbers(self, array: NDArray[Any], run: slice, row_dimensions: int = 0) -> NDArray[np.int64]:
        """A packed copy. What is too large for it comes out negative."""
        rows = self.take(array, run, row_dimensions)
        if rows.dtype.kind == "O":
            rows = np.where((rows < 0) | (rows >= 2**63), -1, rows)
        return rows.astype(np.int64, order="C")

    def row(self, array: NDArray[Any], number: int, row_dimensions: int = 1) -> Any:
        """As Python lists and numbers."""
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
        threads = threads if self.count > size else 1
        with closing(on_threads(lambda run: (run, work(run)), self.runs(size), threads)) as results:
            for run, bad in results:
                if bad is not None:
                    self.reject(run.start + bad, explain)
                if progress:
                    progress(run.stop, self.count)


def as_numbers(given: CardArray | None) -> CardArray:
    """With a mask's cards listed, and padded to the most that any row has. None is no cards."""
    if given is None:
        return CardArray(np.empty(0, np.uint8), None)
    if not given.is_mask:
        return given
    rows = Rows(masks=given.array.shape[:-1])
    runs = list(rows.runs(4096))
    width = max((int(rows.take(given.array, run).sum(-1).max()) for run in runs), default=0)
    listed = np.empty((rows.count, width), np.uint8)
    every_card = np.arange(JOKER + 1, dtype=np.uint8)[: given.array.shape[-1]]
    for run in runs:
        listed[run] = np.sort(np.where(rows.take(given.array, run), every_card, np.uint8(UNKNOWN)))[:, :width]
    return CardArray(listed.reshape(*rows.shape, width), UNKNOWN)


def read_integers(what: str, numbers: Any) -> NDArray[Any]:
    """An array of whole numbers, or one of them. Those too large for NumPy stay Python's, to be named in an error."""
    array = as_array(what, numbers)
    are_huge = array.dtype.kind == "O" and all(type(number) is int for number in array.flat)
    if array.size and array.dtype.kind not in "iu" and not are_huge:
        raise TypeError(f"{what} must be whole numbers, not {array.dtype}")
    return array if array.size else array.astype(np.int64)
