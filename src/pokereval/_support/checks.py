"""Checks on arguments. Each takes the argument's name for its error, and returns the checked value."""

import operator
from collections.abc import Collection, Iterable, Mapping
from itertools import islice
from numbers import Number, Real
from typing import Any, TypeVar

from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import quoted, unknown_name

T = TypeVar("T")
MAX_CHIPS = 10**100
USE_CENTS = "for money, count in cents, so that 1.50 is 150"


def normalized(name: str) -> str:
    """A name without its case, spacing and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def resolve(what: str, name: object, known: Iterable[str], aliases: Mapping[str, str] | None = None) -> str:
    """The known name that `name` spells, or is an alias of."""
    spellings = {**{option: option for option in known}, **(aliases or {})}
    if check_text(what, name) in spellings:
        return spellings[str(name)]
    wanted = normalized(str(name))
    for spelling, option in spellings.items():
        if normalized(spelling) == wanted:
            return option
    raise unknown_name(what, name, spellings)


def check_text(what: str, value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{what} must be text, not {quoted(value)}")
    return value


def check_bool(what: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise TypeError(f"{what} must be true or false, not {quoted(value)}")
    return value


def check_int(what: str, value: Any, least: int | None = 0, most: int | None = None) -> int:
    try:
        if isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be a whole number, not {quoted(value)}") from None
    if (least is not None and number < least) or (most is not None and number > most):
        bounds = f"at least {least}" if most is None else f"from {least} to {most}"
        raise RuleError(f"{what} must be {bounds}, not {quoted(number)}")
    return number


def check_positive(what: str, number: Any) -> float:
    if type(number) is not float and (isinstance(number, bool) or not isinstance(number, Real)):
        raise TypeError(f"{what} must be a number, not {quoted(number)}")
    # A float32 would overflow if it were compared with the limit itself.
    if not (0 < number < float("inf") and int(number) < 10**100):  # type: ignore[operator, arg-type]
        raise RuleError(f"{what} must be a finite number above 0, not {quoted(number)}")
    return float(number)


def check_chips(what: str, amount: Any) -> int:
    if type(amount) is int and 0 <= amount <= MAX_CHIPS:
        return amount
    if isinstance(amount, Number) and not hasattr(amount, "__index__"):
        raise RuleError(f"{what} must be a whole number of chips, given as an int, not {quoted(amount)}: {USE_CENTS}")
    chips = check_int(what, amount)
    if chips > MAX_CHIPS:
        raise RuleError(f"{what} is more than the limit of 10**100 chips")
    return chips


def refuse_frame(what: str, values: object) -> None:
    if hasattr(values, "columns"):
        raise TypeError(f"{what} cannot be a data frame: pass one of its rows or columns")


def _refuse_odd_memoryview(what: str, values: object) -> None:
    """Python iterates over a memoryview only if it has one dimension and a native format."""
    if not isinstance(values, memoryview):
        return
    if values.ndim != 1:
        raise TypeError(f"{what} cannot be a memoryview of {values.ndim} dimensions: pass one row")
    try:
        values[:1].tolist()
    except NotImplementedError:
        raise TypeError(f"{what} cannot be a memoryview of the format {values.format!r}: pass a list") from None


def refuse_labels(what: str, values: object) -> None:
    """Iterating over a data frame gives its column labels, and over a dict its keys. Neither may pass for content."""
    refuse_frame(what, values)
    _refuse_odd_memoryview(what, values)
    # Text and Cards, which have a suit, can only be meant as cards. A plain number may well be an index.
    if isinstance(values, Mapping) and not all(isinstance(key, str) or hasattr(key, "suit") for key in values):
        raise TypeError(f"{what} cannot be a dict with numbers as keys: pass a list of its keys or of its values")


def refuse_set(what: str, values: object) -> None:
    """For values whose order matters."""
    if isinstance(values, set | frozenset) and len(values) > 1:
        raise TypeError(f"{what} cannot be a set, since the order of these cards matters: pass a list")


def refuse_one_hot(what: str, row: Collection[int], advice: str) -> None:
    """Only booleans are read as a mask, since 0 and 1 are cards too."""
    if len(row) in (52, 53) and set(row) <= {0, 1}:
        raise CardError(f"{what} has {len(row)} zeros and ones, like a mask, which must be of type bool: {advice}")


def check_list(what: str, values: Iterable[T], most: int, unordered: bool = False) -> tuple[T, ...]:
    """The items of a list-like value, of which even an endless iterator gives only a few."""
    if (type(values) is list or type(values) is tuple) and len(values) <= most:
        return tuple(values)
    refused = (str, bytes, Mapping) if unordered else (str, bytes, Mapping, set, frozenset)
    if isinstance(values, refused) or not isinstance(values, Iterable):
        raise TypeError(f"{what} must be a list, not {quoted(values)}")
    refuse_labels(what, values)
    items = tuple(islice(values, most + 1))
    if len(items) > most:
        raise RuleError(f"{what} has more than the limit of {most} entries")
    return items


def check_format(what: str, version: object, known: int) -> None:
    """For the version of something stored, such as "game files"."""
    if type(version) is not int:
        raise RuleError(f"format must be a whole number without quotes, such as {known}, not {quoted(version)}")
    if version != known:
        raise RuleError(f"format: this release reads {what} of format {known}, not {quoted(version)}")
