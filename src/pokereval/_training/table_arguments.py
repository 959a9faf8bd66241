"""Reads the arguments of `Tables` into new contiguous arrays, which no other thread can change once checked."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER, UNKNOWN
from pokereval._dealing.choice import pot_fraction
from pokereval._dealing.chosen_cards import read_chosen
from pokereval._rules.rules import Rules
from pokereval._support.arrays import as_array, is_array
from pokereval._support.checks import check_list
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import counted, quoted

MAX_ROWS = 2**24
INVALID_CARD = JOKER + 1  # No deck has this card, so the kernel refuses any row that holds it.
# A raise may be this many times the pot. The limit also bounds the denominator of a size, so that no product overflows.
_MAX_RAISE_SIZE = 10**6


class RowIndexError(RuleError, IndexError):
    """The error for a row that does not exist. It is an IndexError too, as it would be for any other sequence."""


def too_many_chips(what: str) -> RuleError:
    """Returns the error for an amount that is too large for the 64-bit chips of `Tables`."""
    return RuleError(f"{what} is above the limit of 10**16 chips for many tables: use `start`, or a larger unit")


def whole_numbers(what: str, given: Any) -> NDArray[np.int64]:
    """Returns a copy of the argument as an `int64` array. Errors call the argument `what`."""
    array = as_array(what, given)
    is_huge = array.dtype.kind == "O" and all(type(number) is int for number in array.flat)
    if array.size and (is_huge or (array.dtype == np.uint64 and array.max() >= 2**63)):
        raise RuleError(f"a number in {what} is too large for 64 bits")
    if array.size and array.dtype.kind not in "iu":
        raise TypeError(f"{what} must be whole numbers, not {array.dtype}")
    return array.astype(np.int64, order="C")


def one_per_row(what: str, array: NDArray[Any], rows: int) -> NDArray[Any]:
    """Returns an array with an entry for each row, from either that or a single entry for all the rows."""
    if array.shape == (rows,):
        return array
    if array.size != 1 or array.ndim > 1:
        raise RuleError(f"{what} must have the shape ({rows},), with one entry for each row, not {array.shape}")
    return np.full(rows, array.item(), array.dtype)


def read_seats(seat: Any, rows: int, seats: int) -> NDArray[np.int64] | None:
    """Returns a checked seat number for each row, or None for the seat to act."""
    if seat is None:
        return None
    numbers = whole_numbers("seat", seat)
    if (is_bad := (numbers < 0) | (numbers >= seats)).any():
        raise RuleError(f"seat must be from 0 to {seats - 1}, or None for the player to act, not {numbers[is_bad][0]}")
    return one_per_row("seat", numbers, rows)


def read_where(where: Any, rows: int) -> NDArray[np.bool_] | None:
    """Returns a mask of the rows to deal, or None for all of them."""
    if where is None:
        return None
    mask = as_array("where", where)
    if mask.size and mask.dtype.kind != "b":
        raise TypeError(f"where must be True or False for each row, such as `tables.terminated`, not {mask.dtype}")
    return one_per_row("where", mask.astype(bool, order="C"), rows)


def read_row_numbers(given: Any, rows: int) -> NDArray[np.int64]:
    """Returns the numbers of the rows that an index picks. The index is an array of row numbers, a mask or a slice."""
    if isinstance(given, slice):
        return np.arange(*given.indices(rows), dtype=np.int64)
    array = as_array("the rows", given)
    if array.ndim != 1 or isinstance(given, tuple):
        raise TypeError(
            f"tables take a slice, or one dimension of row numbers or booleans, not {quoted(given)}: "
            "for one row as a Table, use tables.table(row)"
        )
    if array.dtype.kind == "b":
        if len(array) != rows:
            raise RowIndexError(f"the mask has {len(array):,} entries, but there are {rows:,} rows")
        return np.flatnonzero(array).astype(np.int64, copy=False)
    if len(array) > MAX_ROWS:
        raise RuleError(f"{len(array):,} rows are more than the limit of {MAX_ROWS:,}")
    numbers = whole_numbers("the rows", array)
    if len(numbers) and (numbers.min() < 0 or numbers.max() >= rows):
        if (is_bad := (numbers < -rows) | (numbers >= rows)).any():
            raise RowIndexError(f"there is no row {numbers[is_bad][0]}, as there are {rows:,} rows")
        numbers %= rows
    return numbers


def raise_name(size: Fraction) -> str:
    """Returns the name of the action that raises by this fraction of the pot, such as "raise 0.5"."""
    return f"raise {float(size):g}"


def read_sizes(sizes: Iterable[float]) -> tuple[Fraction, ...]:
    """Returns the raise sizes as checked fractions of the pot."""
    given = check_list("sizes", sizes, _core.MAX_RAISE_SIZES)
    fractions = tuple(pot_fraction("each size", size).limit_denominator(_MAX_RAISE_SIZE) for size in given)
    for size, fraction in zip(given, fractions):
        if not 0 < fraction <= _MAX_RAISE_SIZE:
            raise RuleError(
                f"a size must be from a millionth of the pot to {_MAX_RAISE_SIZE:,} times it, not {quoted(size)}"
            )
    if len(set(map(raise_name, fractions))) < len(fractions):
        raise RuleError(f"sizes must differ in their first six digits, which name the actions, unlike {quoted(given)}")
    return fractions


def read_stacks(
    stacks: Any, rows: int, seats: int | None = None, where: NDArray[np.bool_] | None = None
) -> NDArray[np.int64]:
    """Returns checked stacks, as one row for all the tables or one for each. Rows outside `where` are not checked."""
    given = whole_numbers("stacks", stacks)
    if given.ndim not in (1, 2) or given.shape[:-1] not in ((), (1,), (rows,)) or seats not in (None, given.shape[-1]):
        width = seats or "players"
        raise RuleError(f"stacks must have the shape ({width},) or ({rows}, {width}), not {given.shape}")
    chips = np.atleast_2d(given)
    is_bad = (chips < 1) | (chips > _core.MAX_TABLES_CHIPS)
    if where is not None and len(chips) > 1:
        is_bad &= where[:, None]
    if is_bad.any():
        row, seat = np.argwhere(is_bad)[0]
        what = f"the stack of seat {seat}" + f" in row {row}" * (given.ndim == 2)
        raise too_many_chips(what) if chips[row, seat] > 0 else RuleError(f"{what} must be at least 1 chip")
    return chips


def read_chosen_cards(
    rules: Rules, plan: _core.TablesPlan, rows: int, hands: Any, boards: Any
) -> NDArray[np.uint8] | None:
    """Returns the cards chosen for a deal in the engine's layout, or None if there are none.

    The array has one row for all the tables, or one for each. The kernel checks the cards against the deck.
    """
    if hands is None and boards is None:
        return None
    seats = plan.seats
    # Cards that are not in arrays are read as `start` reads them, and serve every row.
    listed = read_chosen(rules, seats, None if _are_numbers(hands) else hands, None if _are_numbers(boards) else boards)
    parts: list[tuple[slice, NDArray[Any]]] = []
    if listed:
        parts += [
            (slice(row, row + 1), np.frombuffer(cards, np.uint8)[None, None]) for row, cards in enumerate(listed.rows)
        ]
    if _are_numbers(hands):
        parts.append((slice(seats), _card_numbers("hands", hands, rows, (seats,))))
    if _are_numbers(boards):
        parts.append((slice(seats, None), _card_numbers("boards", boards, rows, ())[:, None]))
    count = rows if any(len(cards) != 1 for _, cards in parts) else 1
    chosen = np.full((count, seats + 1, plan.chosen_width), UNKNOWN, np.uint8)
    for places, cards in parts:
        max_width = plan.board_width if places.start == seats else plan.max_dealt
        if (width := cards.shape[-1]) > max_width:
            who = "the board" if places.start == seats else "a seat"
            raise CardError(f"{who} is given {counted(width, 'card')}, but {rules.name} deals it at most {max_width}")
        chosen[:, places, :width] = cards
    return chosen


def _are_numbers(cards: Any) -> bool:
    """Returns whether the cards are an array of numbers, or lists that make one."""
    try:
        return cards is not None and np.asarray(cards).dtype.kind in ("iuf" if is_array(cards) else "iu")
    except ValueError:
        return False


def _card_numbers(what: str, given: Any, rows: int, inner: tuple[int, ...]) -> NDArray[np.uint8]:
    """Returns an array of cards as bytes, with INVALID_CARD for a number that is neither a card nor a blank.

    `inner` is the shape between the dimension of the rows and that of the cards.
    """
    numbers = whole_numbers(what, given)
    cards = numbers[None] if numbers.ndim == len(inner) + 1 else numbers
    if cards.shape[:-1] not in ((1, *inner), (rows, *inner)):
        wanted = ", ".join(map(str, (rows, *inner, "cards")))
        raise CardError(f"{what} must have the shape ({wanted}), with or without the rows, not {numbers.shape}")
    is_card = (cards >= 0) & (cards <= JOKER)
    is_blank = (cards == -1) | (cards == UNKNOWN)
    return np.where(is_card, cards, np.where(is_blank, UNKNOWN, INVALID_CARD)).astype(np.uint8)
