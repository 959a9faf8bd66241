"""The `icm` function, which values tournament stacks by the independent chip model."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._equity.tasks import checked_workers
from pokereval._support.arrays import as_array
from pokereval._support.errors import RuleError
from pokereval._support.parallel import Progress
from pokereval._support.rows import Rows
from pokereval._support.wording import quoted

_MIN_AMOUNT, _MAX_AMOUNT = 1e-100, 1e100
_WORK_PER_TASK = 20_000  # A row costs players * (prizes + 10), and this much takes a few milliseconds.
Amounts = NDArray[np.float64]


class _TournamentRows(Rows):
    """The rows of stacks and prizes, broadcast together."""

    __slots__ = ()

    def mismatch(self, leading: dict[str, tuple[int, ...]]) -> Any:
        """Returns the error for shapes that do not broadcast. It is a RuleError, since no cards are involved."""
        return RuleError(*super().mismatch(leading).args)


def _is_number(item: object) -> bool:
    return isinstance(item, Real | Decimal) and not isinstance(item, bool)


def _read_amounts(what: str, given: ArrayLike) -> NDArray[Any]:
    """Returns the stacks or the prizes as an array of numbers. Their values are not yet checked."""
    array = as_array(what, given)
    # Whole numbers past 64 bits, fractions and decimals make an array of objects.
    is_numeric = all(map(_is_number, array.flat)) if array.dtype.kind == "O" else array.dtype.kind in "iuf"
    if not is_numeric or not array.ndim:
        raise TypeError(f"{what} must be a list or an array of numbers, not {quoted(given)}")
    try:
        return array.astype(np.float64) if array.dtype.kind == "O" else array
    except (OverflowError, ValueError):
        raise RuleError(f"{what} has a number that is not between 0 and the limit of {_MAX_AMOUNT}") from None


def _are_valid(amounts: Amounts) -> NDArray[np.bool_]:
    valid: NDArray[np.bool_] = (amounts == 0) | ((amounts >= _MIN_AMOUNT) & (amounts <= _MAX_AMOUNT))
    return valid


def _check_tournament(stacks: Amounts, prizes: Amounts) -> None:
    """Raises a RuleError that names the first fault in one tournament's stacks and prizes, if there is one."""
    for what, amounts in (("stack", stacks), ("prize", prizes)):
        for place in np.flatnonzero(~_are_valid(amounts))[:1]:
            raise RuleError(
                f"{what}s[{place}] is {amounts[place]:g}, but a {what} must be 0 or a number from {_MIN_AMOUNT} to "
                f"{_MAX_AMOUNT}"
            )
    if not stacks.any():
        raise RuleError("every stack is 0, so nobody is left to win a prize: give at least one player chips")


def icm(stacks: ArrayLike, prizes: ArrayLike, *, threads: int = 1, progress: Progress | None = None) -> Amounts:
    """Finds what each stack of a tournament is worth in prizes, by the independent chip model of Malmuth and Harville.

    Each place, from the first down, goes to one of the players who are left, with chances in proportion to their chips.

    Args:
        stacks: The chips of up to 100 players, or an array `(..., S)`. A player with none is out, and is worth 0.
        prizes: The prizes from first place down, or an array `(..., P)` whose leading dimensions broadcast with those
            of `stacks`. Prizes past the number of players who have chips are not paid.
        threads: How many threads to use.
        progress: Called with `(done, total)` from time to time.

    Returns:
        Each player's expected prize, in an array `(..., S)`.

    Raises:
        RuleError: There are too many players, an amount is negative or not finite, or nobody has chips. The message
            names the first bad row.

    Examples:
        >>> pe.icm([5000, 3000, 2000], [50, 30, 20]).round(2).tolist()
        [38.39, 32.75, 28.86]
        >>> pe.icm([[30, 10, 0], [20, 10, 10]], [100]).round(2).tolist()
        [[75.0, 25.0, 0.0], [50.0, 25.0, 25.0]]
    """
    workers = checked_workers(threads, None, progress)
    chips, money = _read_amounts("stacks", stacks), _read_amounts("prizes", prizes)
    players, prize_count = chips.shape[-1], money.shape[-1]
    if not 0 < players <= _core.MAX_ICM_PLAYERS:
        raise RuleError(f"icm needs the stacks of 1 to {_core.MAX_ICM_PLAYERS} players, not {players}")
    rows = _TournamentRows(stacks=chips.shape[:-1], prizes=money.shape[:-1])
    equities = np.empty((*rows.shape, players))

    def copies(run: slice) -> tuple[Amounts, Amounts]:
        """Returns copies of these rows, so that no other thread can change them once they are checked."""
        own_stacks, own_prizes = (np.array(rows.take(array, run), np.float64, order="C") for array in (chips, money))
        return own_stacks, own_prizes

    def work(run: slice) -> int | None:
        """Fills in the equities of these rows, or returns the position of the first bad row."""
        own_stacks, own_prizes = copies(run)
        are_good = _are_valid(own_stacks).all(axis=1) & own_stacks.any(axis=1) & _are_valid(own_prizes).all(axis=1)
        if not are_good.all():
            return int(are_good.argmin())
        _core.icm_rows(rows, own_stacks, players, own_prizes, prize_count, equities, run)
        return None

    def explain(row: int) -> None:
        own_stacks, own_prizes = copies(slice(row, row + 1))
        _check_tournament(own_stacks[0], own_prizes[0])

    if rows.shape:
        rows.run(work, max(1, _WORK_PER_TASK // (players * (prize_count + 10))), explain, workers.threads, progress)
    elif work(slice(0, 1)) is not None:
        explain(0)
    return equities
