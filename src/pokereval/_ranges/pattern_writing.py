"""Writes a range of three to six cards as text."""

from decimal import Decimal
from functools import lru_cache

from pokereval._cards.notation import NAMES
from pokereval._ranges.hand_weights import HandWeights
from pokereval._ranges.pattern_parser import MAX_CHARACTERS, MAX_OPERANDS


def write(range_weights: HandWeights) -> str | None:
    """Returns text that lists each hand with its weight, or None if the parser's limits would refuse that text."""
    if len(range_weights) > MAX_OPERANDS:
        return None
    parts = [
        "".join([NAMES[card] for card in reversed(hand)]) + _weight_suffix(weight)
        for hands, weights in range_weights.hand_blocks()
        for hand, weight in zip(hands.tolist(), weights.tolist())
    ]
    text = ",".join(reversed(parts)) or "none"
    return text if len(text) <= MAX_CHARACTERS else None


@lru_cache(256)
def _weight_suffix(weight: float) -> str:
    """Returns text such as "@50". It moves the decimal point, since multiplying by 100 could round the weight."""
    sign, digits, exponent = Decimal(repr(weight)).as_tuple()
    percent = Decimal((sign, digits, int(exponent) + 2))
    return "" if weight == 1 else "@" + format(percent, "f" if 1e-6 < weight < 1e6 else "e")
