"""Reads the arguments of a batch into the forms that the core takes.

The core reads the usual forms itself, in bindings/array_readers.pxi. This module reads the rarer ones, and raises every
error. A parameter called `what` is the argument's name, for those errors.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._core import JOKER, MAX_CARDS, UNKNOWN, CardArray, NumberArray
from pokereval._support.checks import check_int, refuse_one_hot, refuse_set
from pokereval._support.errors import CardError, PokerError, RuleError
from pokereval._support.wording import with_context

_MAX_DIMENSIONS = 31  # of an array of cards
_MAX_NUMBER_DIMENSIONS = 32  # of any other array, which is as many as NumPy broadcasts
NO_CARDS = CardArray(np.empty(0, np.uint8), None)
"""The array that stands for boards or markers that the caller left out."""


class _ReadOptions(NamedTuple):
    """How to read one argument that holds cards."""

    name: str  # the argument's name, for errors
    pad: int | None  # the number that marks a missing card
    unknown: bool  # ?? and None may hold the place of a card still to come.
    ordered: bool  # The order of a row's cards matters.
    optional: bool  # A row may be None, for no cards.


def is_array(source: object) -> bool:
    """Returns whether this is a NumPy array, or an object that NumPy can view as one."""
    return hasattr(source, "__array__") or hasattr(source, "__dlpack__") or isinstance(source, memoryview)


def _from_dlpack(what: str, source: Any) -> Any:
    """Converts an object that offers only DLPack, which `np.asarray` does not try. Others are returned as they are."""
    if hasattr(source, "__array__") or not hasattr(source, "__dlpack__"):
        return source
    try:
        return np.from_dlpack(source)
    except (BufferError, RuntimeError) as error:
        raise TypeError(f"{what} cannot be read through DLPack ({error}): move it to the CPU first") from None


def as_array(what: str, numbers: Any) -> NDArray[Any]:
    """Converts an argument that holds something other than cards to a NumPy array."""
    _refuse_masked(what, [numbers])
    try:
        array = np.asarray(_from_dlpack(what, numbers))
    except ValueError:
        raise RuleError(f"{what} has rows of different lengths: make them all the same length") from None
    if array.ndim > _MAX_NUMBER_DIMENSIONS:
        raise RuleError(_too_many_dimensions(what, array, _MAX_NUMBER_DIMENSIONS))
    return array


def _too_many_dimensions(what: str, array: NDArray[Any], limit: int) -> str:
    return f"{what} has {array.ndim} dimensions, and the limit is {limit}: reshape it to have fewer"


def read_integers(what: str, numbers: Any) -> NumberArray:
    """Reads an array of whole numbers, or a single whole number."""
    if read_by_core := _core.quick_numbers(numbers):
        return read_by_core
    array = as_array(what, numbers)
    if not array.size:
        return NumberArray(array.astype(np.int64))
    if array.dtype.kind == "O" and all(type(number) is int for number in array.flat):
        # The kernels refuse a negative number, and the error then names the one that was too large for NumPy.
        return NumberArray(np.where((array < 0) | (array >= 2**63), -1, array).astype(np.int64), given=array)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{what} must be whole numbers, not {array.dtype}")
    return NumberArray(array)


def read_hands(what: str, hands: Any, pad: int | None, unknown: bool = False, ordered: bool = False) -> CardArray:
    """Reads a required argument that holds a hand in each row. An empty list has no rows."""
    if isinstance(hands, (list, tuple)) and not hands:
        return CardArray(np.empty((0, 0), np.uint8), None)
    return _core.quick_cards(hands, pad, not ordered) or _read(_ReadOptions(what, pad, unknown, ordered, False), hands)


def read_optional_cards(
    what: str, cards: Any, pad: int | None, unknown: bool = False, ordered: bool = False
) -> CardArray:
    """Reads an optional argument that holds cards, such as boards or markers. None gives NO_CARDS."""
    if _core.is_missing(cards):
        return NO_CARDS
    return _core.quick_cards(cards, pad, not ordered) or _read(_ReadOptions(what, pad, unknown, ordered, True), cards)


def _read(options: _ReadOptions, cards: Any) -> CardArray:
    """Reads cards in a form that the core declined, or raises the reason that they cannot be read."""
    if isinstance(cards, str):
        return _pack_rows([_core.read_cards(cards, options.unknown)], is_one_hand=True)
    cards = _from_dlpack(options.name, cards)
    _refuse_masked(options.name, [cards])
    try:
        array = np.asarray(cards)
    except ValueError:  # rows of different lengths
        return _read_rows(options, cards)
    # Cards can arrive as floats: NumPy converts a list that has NaN in it, and pandas converts an empty column.
    has_gaps = array.dtype.kind == "f" and array.size and np.isnan(array).any()
    needs_row_reading = has_gaps and (isinstance(cards, list | tuple) or np.isnan(array).all())
    if (array.dtype.kind in "OUT" or needs_row_reading) and array.ndim in (1, 2):
        rows = cards if isinstance(cards, list | tuple) else array.tolist()
        is_text = array.dtype.kind in "UT" and array.size and array.ndim == 1
        return (_core.quick_cards(rows, options.pad, False) if is_text else None) or _read_rows(options, rows)
    if array.dtype.kind in "iub" and isinstance(cards, list | tuple):
        _refuse_what_numpy_hides(options.name, cards, array)
    if array.size == 0 and not isinstance(cards, np.ndarray):
        array = array.astype(np.uint8)
    _check_array(options.name, array)
    if options.ordered and array.dtype.kind == "b":
        raise RuleError(
            f"{options.name} cannot be a boolean mask: in this game the order of these cards matters, "
            "so pass card numbers"
        )
    return CardArray(array, options.pad)


def _check_array(what: str, array: NDArray[Any]) -> None:
    """Raises unless the array has the type and the shape of card numbers or of boolean masks."""
    if array.dtype.kind not in "iub":
        raise TypeError(f"{what} must be an array of integers or a boolean mask, not of {array.dtype}")
    if array.ndim > _MAX_DIMENSIONS:
        raise CardError(_too_many_dimensions(what, array, _MAX_DIMENSIONS))
    if not array.ndim:
        raise CardError(f"{what} must have the shape (..., cards), not {array.shape}")
    if array.dtype.kind == "b" and array.shape[-1] not in (JOKER, JOKER + 1):
        raise CardError(f"a boolean mask of {what} must have the shape (..., 52), not {array.shape}")
    if array.dtype.kind != "b" and array.size:
        refuse_one_hot(what, array[(0,) * (array.ndim - 1)][: MAX_CARDS + 1].tolist(), "use .astype(bool)")
    if array.shape[-1] > MAX_CARDS:
        raise CardError(f"{what} has the shape {array.shape}, but a row holds at most {MAX_CARDS} cards")


def _refuse_masked(what: str, arrays: Iterable[Any]) -> None:
    if any(hasattr(array, "mask") and np.ma.is_masked(array) for array in arrays):
        raise TypeError(f"{what} is or holds a masked array: pass array.filled(-1) and pad=-1")


def _refuse_what_numpy_hides(what: str, items: Sequence[Any], array: NDArray[Any]) -> None:
    """Refuses lists that NumPy would silently misread: it drops the masks of rows, and turns True into card 1."""
    for _ in range(array.ndim - 1):
        if not set(map(type, items)) <= {list, tuple}:
            _refuse_masked(what, items)
            items = [row for row in items if isinstance(row, list | tuple)]
        items = list(chain.from_iterable(items))
    if array.dtype.kind != "b" and {bool, np.bool_} & set(map(type, items)):
        raise TypeError(f"{what} has True or False among its cards: give card numbers, or a whole boolean mask")


def _read_rows(options: _ReadOptions, rows: Any) -> CardArray:
    """Reads, one row at a time, a list that NumPy cannot turn into integers: text, uneven rows or bad values."""
    found = []
    for index, row in enumerate(rows):
        try:
            found.append(None if _core.is_missing(row) else _read_row(options, row))
        except (PokerError, TypeError) as error:
            raise with_context(error, f"row {index} of {options.name}") from None
    # ["As", "Kd"] is one hand, and where places may be unknown, so is ["As", None, "Kd"].
    cards = [(row, read) for row, read in zip(rows, found) if read is not None]
    is_one_hand = cards and all(len(read) == 1 for _, read in cards) and isinstance(cards[0][0], str | int)
    if is_one_hand and (options.unknown or len(cards) == len(found)):
        return _pack_rows([b"".join(read or bytes([UNKNOWN]) for read in found)], is_one_hand=True)
    if None in found and not options.optional:
        raise TypeError(f"row {found.index(None)} of {options.name} must be cards, not None")
    return _pack_rows([read or b"" for read in found], is_one_hand=False)


def _is_pad(card: object, pad: int) -> bool:
    return not _core.is_missing(card) and card == pad


def _read_row(options: _ReadOptions, row: Any) -> bytes:
    """Returns the card numbers of one row. A pad is dropped, or becomes UNKNOWN if unknown cards are allowed."""
    if options.ordered:
        refuse_set("a row", row)
    if isinstance(row, list | tuple) and (pad := options.pad) is not None:
        row = [None if _is_pad(card, pad) else card for card in row if options.unknown or not _is_pad(card, pad)]
    return _core.read_cards([row] if isinstance(row, int) else row, options.unknown)


def _pack_rows(rows: list[bytes], is_one_hand: bool) -> CardArray:
    """Packs rows of card numbers into one array, with UNKNOWN at the end of the shorter ones."""
    width = max(map(len, rows), default=0)
    packed = b"".join(row.ljust(width, bytes([UNKNOWN])) for row in rows)
    array = np.frombuffer(packed, np.uint8).reshape(len(rows), width)
    return CardArray(array[0] if is_one_hand else array, UNKNOWN if UNKNOWN in packed else None)


def check_pad(pad: object) -> int | None:
    """Returns `pad` as an int or None, and raises if it is the number of a card."""
    if pad is None:
        return None
    number = check_int("pad", pad, None)
    if 0 <= number < JOKER:
        raise RuleError(f"pad={number} is a card; use a number that no card has, such as -1")
    return number
