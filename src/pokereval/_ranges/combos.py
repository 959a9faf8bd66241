"""The 1,326 two-card combos, and the 169 classes that they fall into."""

from functools import cache

from pokereval._cards.notation import RANKS

COMBOS = tuple((high, low) for high in range(52) for low in range(high))


def combo_number(first: int, second: int) -> int:
    high, low = (first, second) if first > second else (second, first)
    return high * (high - 1) // 2 + low


def class_name(high: int, low: int, suited: str) -> str:
    """From two ranks and "s" or "o", which a pair ignores."""
    return RANKS[high] + RANKS[low] + suited * (high != low)


@cache
def classes() -> dict[str, list[int]]:
    """The combo numbers of "AA", "AKs", "AKo" and the rest."""
    found: dict[str, list[int]] = {}
    for number, (high, low) in enumerate(COMBOS):
        found.setdefault(class_name(high >> 2, low >> 2, "s" if high & 3 == low & 3 else "o"), []).append(number)
    return found
