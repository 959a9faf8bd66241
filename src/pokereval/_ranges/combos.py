"""The 1,326 two-card combos, and the 169 classes of starting hand, such as AKs, that they fall into."""

from functools import cache

from pokereval._cards.notation import RANKS

COMBOS = tuple((high, low) for high in range(52) for low in range(high))


def class_name(high: int, low: int, suited: str) -> str:
    """Returns a name such as "AKs" from two ranks and "s" or "o". A pair gets no suffix."""
    return RANKS[high] + RANKS[low] + suited * (high != low)


def class_of(first: int, second: int) -> str:
    """Returns the name of the class that two cards belong to."""
    return class_name(max(first, second) >> 2, min(first, second) >> 2, "s" if first & 3 == second & 3 else "o")


@cache
def classes() -> dict[str, list[int]]:
    """Returns the indexes of the combos in each class, by the name of the class."""
    by_name: dict[str, list[int]] = {}
    for index, (high, low) in enumerate(COMBOS):
        by_name.setdefault(class_of(high, low), []).append(index)
    return by_name


def grid_names() -> list[list[str]]:
    """Returns the classes as 13 rows of 13, with pairs on the diagonal and suited hands above it."""
    descending = range(12, -1, -1)
    return [
        [class_name(max(row, column), min(row, column), "s" if row > column else "o") for column in descending]
        for row in descending
    ]
