"""evaluate_many: fits arrays together for the core, and explains a bad row."""

from collections.abc import Callable, Iterable
from contextlib import closing
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER, UNKNOWN
from pokereval._support.checks import check_int, quoted, with_context
from pokereval._support.errors import CardError, PokerError, RuleError
from pokereval._support.parallel import on_threads, thread_count

_MOST_COLUMNS = 64
_MOST_DIMENSIONS = 31
_LOOKUPS_PER_TASK = 1 << 20  # a few milliseconds
_BLOCK = 256
_SAMPLED_ROWS = 256


class Operand(NamedTuple):
    array: NDArray[Any]
    pad: int | None

    @property
    def is_mask(self) -> bool:
        return self.array.dtype.kind == "b"

    def width(self) -> int:
        """The number of cards in a row; for masks, the most in a sample of rows."""
        if self.is_mask and self.array.size:
            rows = max(2, int(_SAMPLED_ROWS ** (1 / max(1, self.array.ndim - 1))))
            return int(self.array[tuple(slice(0, n, -(-n // rows)) for n in self.array.shape[:-1])].sum(-1).max())
        return int(self.array.shape[-1])

    def row(self, shape: tuple[int, ...], index: tuple[int, ...]) -> list[int | None]:
        row = np.broadcast_to(self.array, (*shape, self.array.shape[-1]))[index]
        if self.is_mask:
            return [int(card) for card in np.flatnonzero(row)]
        return [None if card == self.pad else card for card in row.tolist()]


def operand(what: str, cards: Any, pad: int | None, unknown: bool = False) -> Operand:
    """With `unknown`, text may have ?? for a card still to come."""
    if isinstance(cards, str):
        return _from_numbers([_core.read(cards, unknown)], single=True)
    if hasattr(cards, "mask") and np.ma.is_masked(cards):
        raise TypeError(f"{what} is a masked array: pass array.filled(-1) and pad=-1")
    try:
        array = np.asarray(cards)
    except ValueError:  # rows of different lengths
        return _from_rows(what, cards, pad, unknown)
    if array.dtype.kind in "OUT" and array.ndim in (1, 2):
        return _from_rows(what, cards if isinstance(cards, list | tuple) else array.tolist(), pad, unknown)
    if array.dtype.kind in "iu" and isinstance(cards, list | tuple):
        _refuse_bools(what, cards, array.ndim)
    if array.size == 0 and not isinstance(cards, np.ndarray):
        array = array.astype(np.uint8)
    if array.dtype.kind not in "iub":
        raise TypeError(f"{what} must be an array of integers or a boolean mask, not of {array.dtype}")
    if not 1 <= array.ndim <= _MOST_DIMENSIONS:
        raise CardError(f"{what} must have the shape (..., cards), not {array.shape}")
    if array.dtype.kind == "b" and array.shape[-1] not in (JOKER, JOKER + 1):
        raise CardError(f"a boolean mask of {what} must have the shape (..., 52), not {array.shape}")
    if array.shape[-1] > _MOST_COLUMNS:
        raise CardError(f"{what} has the shape {array.shape}, but a row holds at most {_MOST_COLUMNS} cards")
    return Operand(array, pad)


def _refuse_bools(what: str, items: Iterable[Any], dimensions: int) -> None:
    """NumPy would read True among integers as the two of diamonds."""
    for _ in range(dimensions - 1):
        items = chain.from_iterable(row for row in items if isinstance(row, list | tuple))
    if {bool, np.bool_} & set(map(type, items)):
        raise TypeError(f"{what} has True or False among its cards")


def _from_rows(what: str, rows: Any, pad: int | None, unknown: bool) -> Operand:
    """Lists that NumPy cannot make integers of: text, uneven rows, or bad values to be named."""
    found = []
    for index, row in enumerate(rows):
        try:
            if isinstance(row, list | tuple) and pad is not None:
                row = [None if card == pad else card for card in row if unknown or card != pad]
            found.append(_core.read([row] if isinstance(row, int) else row, unknown))
        except (PokerError, TypeError) as error:
            raise with_context(error, f"row {index} of {what}") from None
    if found and all(len(cards) == 1 for cards in found) and isinstance(rows[0], str | int):
        return _from_numbers([b"".join(found)], single=True)  # ["As", "Kd"] is one hand
    return _from_numbers(found, single=False)


def _from_numbers(rows: list[bytes], single: bool) -> Operand:
    width = max(map(len, rows), default=0)
    packed = b"".join(row.ljust(width, bytes([UNKNOWN])) for row in rows)
    array = np.frombuffer(packed, np.uint8).reshape(len(rows), width)
    return Operand(array[0] if single else array, UNKNOWN if UNKNOWN in packed else None)


def checked_pad(pad: object) -> int | None:
    if pad is None:
        return None
    number = check_int("pad", pad, None)
    if 0 <= number < JOKER:
        raise RuleError(f"pad={number} is a card; use a number that is none, such as -1")
    return number


def _output(out: Any, shape: tuple[int, ...], operands: list[Operand]) -> NDArray[np.uint16]:
    if out is None:
        return np.empty(shape, np.uint16)
    if not isinstance(out, np.ndarray) or out.dtype != np.uint16:
        raise TypeError(f"out must be a NumPy array of uint16, not {getattr(out, 'dtype', None) or quoted(out)}")
    if out.shape != shape:
        raise RuleError(f"out must have the shape {shape}, not {out.shape}")
    if not out.flags.writeable or (out.size > 1 and any(n > 1 and not s for n, s in zip(out.shape, out.strides))):
        raise RuleError("out must be writable, with a place of its own for each value")
    if any(np.may_share_memory(out, given.array) for given in operands):
        raise RuleError("out must not share memory with the cards")
    return out


def _for_core(given: Operand, array: NDArray[Any]) -> tuple[NDArray[Any], bool, bool, int | None]:
    stored = None
    if given.pad is not None and not given.is_mask:
        limits = np.iinfo(array.dtype)
        # -1 stands for all ones in an unsigned array, which is what casting makes of it.
        pad = limits.max if given.pad == -1 and not limits.min else given.pad
        if limits.min <= pad <= limits.max:
            stored = int(np.array(pad, array.dtype).view(f"u{array.itemsize}"))
    return array, given.is_mask, not array.dtype.isnative, stored


def evaluate_rows(
    rules: "_core.Evaluator | _core.Scorer",
    operands: list[Operand | None],
    explain: Callable[..., object],
    *,
    out: Any,
    threads: int,
    lookups: int,
    side: int = 0,
    exposed: bytes | None = None,
    wild: int | None = None,
) -> NDArray[np.uint16]:
    """`operands` are hole cards, board and markers; `explain` takes one row of each and raises if it is bad."""
    threads = thread_count(threads)
    present = [given for given in operands if given is not None]
    try:
        shape = np.broadcast_shapes(*(given.array.shape[:-1] for given in present))
    except ValueError:
        shapes = " and ".join(str(given.array.shape) for given in present)
        raise CardError(f"arrays of the shapes {shapes} do not have matching rows") from None
    values = _output(out, shape, present)
    if not values.size:
        return values

    # The core is quickest on one dimension of rows, where that needs no copy.
    flat = values.flags.c_contiguous and all(
        given.array.ndim == 1 or (given.array.shape[:-1] == shape and given.array.flags.c_contiguous)
        for given in present
    )
    rows = values.reshape(-1) if flat or not shape else values
    described: list[Any] = [None, None, None]
    for place, given in enumerate(operands):
        if given is not None:
            array, width = given.array, given.array.shape[-1]
            array = array.reshape(rows.size, width) if flat and array.ndim > 1 else array
            described[place] = _for_core(given, np.broadcast_to(array, (*rows.shape, width)))
    batch = _core.Batch(rules, side, rows, described[0], described[1], described[2], exposed, wild)

    step = max(1, _LOOKUPS_PER_TASK // lookups)
    step = min(step, max(1 << 14, rows.size // threads + _BLOCK))
    step -= step % _BLOCK if step > _BLOCK else 0
    starts = range(0, rows.size, step)
    with closing(on_threads(lambda first: batch.run(first, first + step), starts, min(threads, len(starts)))) as runs:
        bad = next((row for row in runs if row is not None), None)
    if bad is None:
        return values
    index = tuple(map(int, np.unravel_index(bad, shape))) if shape else ()
    where = f"row {index if len(index) > 1 else bad}"
    try:
        explain(*(given.row(shape, index) if given else [] for given in operands))
    except PokerError as error:
        raise with_context(error, where) from None
    raise CardError(f"{where}: the array changed while it was being read")
