"""Writes a range of three to six cards as text."""

from decimal import Decimal
from functools import lru_cache

from pokereval._cards.notation import NAMES
from pokereval._ranges.hand_weights import HandWeights
from pokereval._ranges.pattern_text import MAX_CHARACTERS, MAX_OPERANDS


def write(held: HandWeights) -> str | None:
    """Each hand with its weight; None if that would be too long to read back."""
    if len(held) > MAX_OPERANDS:
        return None
    parts = [
        "".join([NAMES[card] for card in reversed(hand)]) + _in_per_cent(weight)
        for hands, weights in held.hand_blocks()
        for hand, weight in zip(hands.tolist(), weights.tolist())
    ]
    text = ",".join(reversed(parts)) or "none"
    return text if len(text) <= MAX_CHARACTERS else None


@lru_cache(256)
def _in_per_cent(weight: float) -> str:
    sign, digits, exponent = Decimal(repr(weight)).as_tuple()
    per_cent = Decimal((sign, digits, int(exponent) + 2))
    return "" if weight == 1 else "@" + format(per_cent, "f" if 1e-6 < weight < 1e6 else "e")
