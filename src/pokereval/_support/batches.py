"""evaluate_many: fits arrays together for the core, and explains a bad row."""

from collections.abc import Callable
from contextlib import closing
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._support.arrays import CardArray
from pokereval._support.errors import CardError, RuleError
from pokereval._support.parallel import on_threads, thread_count
from pokereval._support.rows import Rows
from pokereval._support.wording import quoted

_LOOKUPS_PER_TASK = 1 << 20  # a few milliseconds
_BLOCK = 256


def _overlaps_itself(array: NDArray[Any]) -> bool:
    """Usually each axis steps over all the quicker ones, which settles it. Otherwise every address is compared."""
    axes = sorted((abs(stride), size) for stride, size in zip(array.strides, array.shape) if size > 1)
    extents = accumulate((stride * (size - 1) for stride, size in axes), initial=array.itemsize)
    if not array.size or all(stride >= extent for (stride, _), extent in zip(axes, extents)):
        return False
    if sum(stride * (size - 1) for stride, size in axes) < array.itemsize * (array.size - 1):
        return True  # There is not even room.
    offsets = sum(np.ix_(*(np.arange(size) * stride for stride, size in axes)))
    return bool(np.diff(np.sort(offsets, axis=None)).min() < array.itemsize)


def check_out(out: Any, dtype: type[np.generic], shape: tuple[int, ...]) -> None:
    """Raises unless `out` can take results of this type and shape."""
    if not isinstance(out, np.ndarray) or out.dtype != dtype:
        raise TypeError(
            f"out must be a NumPy array of {dtype.__name__}, not {getattr(out, 'dtype', None) or quoted(out)}"
        )
    if out.shape != shape:
        raise RuleError(f"out must have the shape {shape}, not {out.shape}")
    if not out.flags.writeable or _overlaps_itself(out):
        raise RuleError("out must be writable, with a place of its own for each value")


def _output(out: NDArray[np.uint16] | None, shape: tuple[int, ...], arrays: list[CardArray]) -> NDArray[np.uint16]:
    if out is None:
        return np.empty(shape, np.uint16)
    check_out(out, np.uint16, shape)
    if any(np.may_share_memory(out, given.array) for given in arrays):
        raise RuleError("out must not share memory with the cards")
    return out


def _for_core(given: CardArray, array: NDArray[Any]) -> tuple[NDArray[Any], bool, bool, int | None]:
    pad = given.stored_pad()
    stored = None if pad is None else int(np.array(pad, array.dtype).view(f"u{array.itemsize}"))
    return array, given.is_mask, not array.dtype.isnative, stored


def evaluate_rows(
    rules: "_core.Evaluator | _core.Scorer",
    arrays: list[CardArray | None],
    explain: Callable[..., object],
    *,
    out: Any,
    threads: int,
    lookups: int,
    side: int = 0,
    exposed: bytes | None = None,
    wild: int | None = None,
) -> NDArray[np.uint16]:
    """`arrays` are hole cards, board and markers; `explain` takes one row of each and raises if it is bad."""
    threads = thread_count(threads)
    present = [given for given in arrays if given is not None]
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
    for place, given in enumerate(arrays):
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

    def explain_row(number: int) -> None:
        index = tuple(map(int, np.unravel_index(number, shape))) if shape else ()
        explain(*(given.row(shape, index) if given else [] for given in arrays))

    return Rows(values=shape).reject(bad, explain_row)
