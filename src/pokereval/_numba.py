"""Lets Numba's compiled code call the core."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any, cast

import numba

from pokereval import _core
from pokereval._rankings.ranking import Ranking

_PROTOTYPE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_size_t, ctypes.c_size_t, ctypes.c_ssize_t, ctypes.c_ssize_t)


@cache  # The compiled code holds the ranking's address forever, so this cache keeps the ranking alive.
def evaluator_for(ranking: Ranking) -> Callable[[Any], int]:
    """Returns a function, compiled by Numba, that gives the value of an array of cards under this ranking."""
    address, handle = _core.strided_evaluator(ranking)
    c_evaluate = _PROTOTYPE(address)

    def evaluate(cards: Any) -> Any:
        return c_evaluate(handle, cards.ctypes.data, cards.strides[0], len(cards))

    # With a signature, Numba refuses an array of any other type instead of misreading its bytes.
    signature = numba.int64(numba.types.Array(numba.uint8, 1, "A", readonly=True))
    return cast("Callable[[Any], int]", numba.njit(signature, nogil=True)(evaluate))
