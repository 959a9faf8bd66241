"""Parses and checks the weights of a range, and words the errors that several of its readers share."""

import re
from numbers import Real
from typing import Any

from pokereval import _core
from pokereval._ranges.hand_index import hand_count
from pokereval._support.errors import RangeError
from pokereval._support.wording import quoted

MAX_WEIGHT = _core.MAX_WEIGHT
SPLIT_ADVICE = "read it in pieces, and join them with |"
EMPTY_RANGE = "the range is empty: name some hands, or write 'none' for a range with no hands"
NUMBER = re.compile(r"(?P<digits>[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:e(?P<exponent>[-+]?[0-9]{1,3}))?(?P<percent>%?)", re.I)


def parse_weight(text: str) -> float | None:
    """Returns the weight in text such as "0.5" or "50%", or None if the text is not a number."""
    match = NUMBER.fullmatch(text.strip())
    return float(match[0].removesuffix("%")) / (100 if match["percent"] else 1) if match else None


def from_percent(digits: str, exponent: str | None) -> float:
    """Returns a percentage as a weight. Moving the point, unlike dividing by 100, reads back exactly what str wrote."""
    return float(f"{digits}e{int(exponent) - 2}" if exponent else digits + "e-2")


def checked_weight(what: str, weight: Any) -> float:
    """Returns a valid weight as a float. An error calls it the weight of `what`."""
    if type(weight) is not float and not isinstance(weight, Real) and type(weight).__name__ not in ("bool", "bool_"):
        raise TypeError(f"the weight of {what} must be a number, not {quoted(weight)}")
    # NumPy would compare a float32 with the limit as a float32, which is infinity.
    if not 0 <= (float(weight) if hasattr(weight, "dtype") else weight) <= MAX_WEIGHT:
        raise weight_error(what, weight)
    return abs(float(weight))  # -0.0 becomes 0.0, so that equal ranges have equal bytes.


def weight_error(what: str, weight: float) -> RangeError:
    limit = f": the limit is {MAX_WEIGHT:g}" if weight > 0 else ""
    return RangeError(f"the weight of {what} must be a number, 0 or more, not {quoted(weight)}{limit}")


def length_error(size: int, length: str) -> RangeError:
    return RangeError(f"a range of {size}-card hands needs {hand_count(size):,} weights, not {length}")
