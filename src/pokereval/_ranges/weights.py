"""What a weight may be, and how one is written."""

import re
from numbers import Real
from typing import Any

from pokereval import _core
from pokereval._ranges.places import hand_count
from pokereval._support.errors import RangeError
from pokereval._support.wording import quoted

HEAVIEST = _core.MAX_WEIGHT
NUMBER = re.compile(r"(?P<digits>[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:e(?P<exponent>[-+]?[0-9]{1,3}))?(?P<percent>%?)", re.I)


def written_weight(text: str) -> float | None:
    """Of text such as "0.5" or "50%"; None if it is no number."""
    match = NUMBER.fullmatch(text.strip())
    return float(match[0].removesuffix("%")) / (100 if match["percent"] else 1) if match else None


def from_per_cent(digits: str, exponent: str | None) -> float:
    """Moving the point, unlike dividing by 100, gives back exactly the weight that was written out."""
    return float(f"{digits}e{int(exponent) - 2}" if exponent else digits + "e-2")


def checked_weight(what: str, weight: Any) -> float:
    if type(weight) is not float and not isinstance(weight, Real) and type(weight).__name__ not in ("bool", "bool_"):
        raise TypeError(f"the weight of {what} must be a number, not {quoted(weight)}")
    # NumPy would compare a float32 with the limit as a float32, which is infinity.
    if not 0 <= (float(weight) if hasattr(weight, "dtype") else weight) <= HEAVIEST:
        raise RangeError(f"the weight of {what} must be a number, 0 or more, not {quoted(weight)}")
    return abs(float(weight))  # -0.0 becomes 0.0, so that equal ranges have equal bytes.


def wrong_length(size: int, length: str) -> RangeError:
    return RangeError(f"a range of {size}-card hands needs {hand_count(size):,} weights, not {length}")
