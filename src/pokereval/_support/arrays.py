"""Reads arrays and lists of hands into the forms that the core takes."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._core import JOKER, MOST_CARDS, UNKNOWN
from pokereval._support.checks import check_int
from pokereval._support.errors import CardError, PokerError, RuleError
from pokereval._support.wording import with_context

_MOST_DIMENSIONS = 31
_SAMPLED_ROWS = 256


class CardArray(NamedTuple):
    """One array of a batch: integers (..., cards) in which `pad` is no card, or a boolean mask (..., 52)."""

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


def read_array(what: str, cards: Any, pad: int | None, unknown: bool = False) -> CardArray:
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
    if array.shape[-1] > MOST_CARDS:
        raise CardError(f"{what} has the shape {array.shape}, but a row holds at most {MOST_CARDS} cards")
    return CardArray(array, pad)


def _refuse_bools(what: str, items: Iterable[Any], dimensions: int) -> None:
    """NumPy would read True among integers as the two of diamonds."""
    for _ in range(dimensions - 1):
        items = chain.from_iterable(row for row in items if isinstance(row, list | tuple))
    if {bool, np.bool_} & set(map(type, items)):
        raise TypeError(f"{what} has True or False among its cards")


def _from_rows(what: str, rows: Any, pad: int | None, unknown: bool) -> CardArray:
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


def _from_numbers(rows: list[bytes], single: bool) -> CardArray:
    width = max(map(len, rows), default=0)
    packed = b"".join(row.ljust(width, bytes([UNKNOWN])) for row in rows)
    array = np.frombuffer(packed, np.uint8).reshape(len(rows), width)
    return CardArray(array[0] if single else array, UNKNOWN if UNKNOWN in packed else None)


def checked_pad(pad: object) -> int | None:
    if pad is None:
        return None
    number = check_int("pad", pad, None)
    if 0 <= number < JOKER:
        raise RuleError(f"pad={number} is a card; use a number that is none, such as -1")
    return number
