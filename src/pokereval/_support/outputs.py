"""Checks an array that a caller gives as `out`."""

from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted


def _overlaps_itself(array: NDArray[Any]) -> bool:
    """Returns whether any two elements of the array share memory.

    Usually each stride is at least the whole extent of the axes with smaller strides, which rules that out. Otherwise
    the addresses of all the elements are compared.
    """
    axes = sorted((abs(stride), size) for stride, size in zip(array.strides, array.shape) if size > 1)
    extents = accumulate((stride * (size - 1) for stride, size in axes), initial=array.itemsize)
    if not array.size or all(stride >= extent for (stride, _), extent in zip(axes, extents)):
        return False
    if sum(stride * (size - 1) for stride, size in axes) < array.itemsize * (array.size - 1):
        return True  # The array spans too few bytes to hold its elements apart.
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
    flags = out.flags
    if not flags.writeable or (not flags.c_contiguous and _overlaps_itself(out)):
        raise RuleError("out must be writable, with a place of its own for each value: pass a new array")
