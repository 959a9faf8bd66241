"""The 1,326 two-card combos, and the 169 classes that they fall into."""

from functools import cache

from pokereval._cards.notation import RANKS

COMBOS = tuple((high, low) for high in range(52) for low in range(high))


def class_name(high: int, low: int, suited: str) -> str:
    """From two ranks and "s" or "o", which a pair ignores."""
    return RANKS[high] + RANKS[low] + suited * (high != low)


def class_of(first: int, second: int) -> str:
    return class_name(max(first, second) >> 2, min(first, second) >> 2, "s" if first & 3 == second & 3 else "o")


@cache
def classes() -> dict[str, list[int]]:
    """The combo numbers of "AA", "AKs", "AKo" and the rest."""
    found: dict[str, list[int]] = {}
    for number, (high, low) in enumerate(COMBOS):
        found.setdefault(class_of(high, low), []).append(number)
    return found


def grid_names() -> list[list[str]]:
    """The classes as 13 rows of 13: pairs on the diagonal, and suited hands above it."""
    falling = range(12, -1, -1)
    return [
        [class_name(max(row, column), min(row, column), "s" if row > column else "o") for column in falling]
        for row in falling
    ]
