"""Checks on arguments.

A parameter called `what` is the argument's name, for the error. A `check_` function returns the checked value, and a
`refuse_` function only raises.
"""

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
    """Returns the name in lower case, without its spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def resolve_name(what: str, name: object, known: Iterable[str], aliases: Mapping[str, str] | None = None) -> str:
    """Returns the known name that `name` spells or is an alias of, ignoring case, spaces and punctuation."""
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


def check_int(what: str, value: Any, minimum: int | None = 0, maximum: int | None = None) -> int:
    """Returns the value as an int within the inclusive bounds, where None is no bound. A bool is refused."""
    try:
        if isinstance(value, bool):
            raise TypeError
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{what} must be a whole number, not {quoted(value)}") from None
    if (minimum is not None and number < minimum) or (maximum is not None and number > maximum):
        bounds = f"at least {minimum}" if maximum is None else f"from {minimum} to {maximum}"
        raise RuleError(f"{what} must be {bounds}, not {quoted(number)}")
    return number


def check_positive(what: str, number: Any) -> float:
    """Returns the number as a float, which is above 0 and below 10**100."""
    if type(number) is not float and (isinstance(number, bool) or not isinstance(number, Real)):
        raise TypeError(f"{what} must be a number, not {quoted(number)}")
    # A float32 would overflow if it were compared with the limit itself.
    if not (0 < number < float("inf") and int(number) < 10**100):  # type: ignore[operator, arg-type]
        raise RuleError(f"{what} must be a finite number above 0, not {quoted(number)}")
    return float(number)


def check_chips(what: str, amount: Any) -> int:
    """Returns the amount as an int from 0 to MAX_CHIPS."""
    if type(amount) is int and 0 <= amount <= MAX_CHIPS:
        return amount
    if isinstance(amount, Number) and not hasattr(amount, "__index__"):
        raise RuleError(f"{what} must be a whole number of chips, given as an int, not {quoted(amount)}: {USE_CENTS}")
    chips = check_int(what, amount)
    if chips > MAX_CHIPS:
        raise RuleError(f"{what} is more than the limit of 10**100 chips: count in a larger unit")
    return chips


def refuse_frame(what: str, values: object) -> None:
    """Refuses a data frame, since iterating over one gives its column labels and not its content."""
    if hasattr(values, "columns"):
        raise TypeError(f"{what} cannot be a data frame: pass one of its rows or columns")


def _refuse_unreadable_memoryview(what: str, values: object) -> None:
    """Refuses a memoryview that Python cannot iterate over, which needs one dimension and a native format."""
    if not isinstance(values, memoryview):
        return
    if values.ndim != 1:
        raise TypeError(f"{what} cannot be a memoryview of {values.ndim} dimensions: pass one row")
    try:
        values[:1].tolist()
    except NotImplementedError:
        raise TypeError(f"{what} cannot be a memoryview of the format {values.format!r}: pass a list") from None


def refuse_labels(what: str, values: object) -> None:
    """Refuses a container whose iteration does not give its content, such as a data frame or a dict of numbers."""
    refuse_frame(what, values)
    _refuse_unreadable_memoryview(what, values)
    # A key that is text or a Card (which has a suit) can only be meant as a card. A plain number may be an index.
    if isinstance(values, Mapping) and not all(isinstance(key, str) or hasattr(key, "suit") for key in values):
        raise TypeError(f"{what} cannot be a dict with numbers as keys: pass a list of its keys or of its values")


def refuse_set(what: str, values: object) -> None:
    """Refuses a set of several cards, for an argument in which their order matters."""
    if isinstance(values, set | frozenset) and len(values) > 1:
        raise TypeError(f"{what} cannot be a set, since the order of these cards matters: pass a list")


def refuse_one_hot(what: str, row: Collection[int], advice: str) -> None:
    """Refuses a row of integers that looks like a mask. Only booleans are a mask, since 0 and 1 are also cards."""
    if len(row) in (52, 53) and set(row) <= {0, 1}:
        raise CardError(f"{what} has {len(row)} zeros and ones, like a mask, which must be of type bool: {advice}")


def check_list(what: str, values: Iterable[T], max_length: int, unordered: bool = False) -> tuple[T, ...]:
    """Returns the items of a list-like value as a tuple. A set is accepted only with `unordered`.

    Reading stops just past `max_length` items, so an endless iterator raises an error and does not hang.
    """
    if (type(values) is list or type(values) is tuple) and len(values) <= max_length:
        return tuple(values)
    refused = (str, bytes, Mapping) if unordered else (str, bytes, Mapping, set, frozenset)
    if isinstance(values, refused) or not isinstance(values, Iterable):
        raise TypeError(f"{what} must be a list, not {quoted(values)}")
    refuse_labels(what, values)
    items = tuple(islice(values, max_length + 1))
    if len(items) > max_length:
        raise RuleError(f"{what} has more than the limit of {max_length} entries")
    return items


def check_format(what: str, version: object, known: int) -> None:
    """Raises unless stored data has the `known` format version. `what` names the kind, such as "game files"."""
    if type(version) is not int:
        raise RuleError(f"format must be a whole number without quotes, such as {known}, not {quoted(version)}")
    if version != known:
        raise RuleError(f"format: this release reads {what} of format {known}, not {quoted(version)}")
