"""The categories of hand, with their order and their other names.

A rank in this module is a face, the number that the card counts as: 2 to 14, or 1 for an ace that is only low.
"""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product

ACE_FACE, LOW_ACE_FACE = 14, 1

# Every category, from worse to better as a high hand.
ORDER = (
    "high-card", "pair", "four-straight", "four-flush", "two-pair", "blaze", "three-of-a-kind", "round-the-corner",
    "skip-straight", "straight", "skeet", "little-dog", "big-dog", "little-tiger", "big-tiger", "flush", "full-house",
    "four-of-a-kind", "straight-flush", "skeet-flush", "five-of-a-kind",
)  # fmt: skip
BADUGI_ORDER = ("one-card", "two-card", "three-card", "four-card")
SPECIALS = (
    "four-flush", "blaze", "round-the-corner", "skip-straight", "skeet", "little-dog", "big-dog", "little-tiger",
    "big-tiger", "four-straight",
)  # fmt: skip
SUITED = ("flush", "straight-flush", "skeet-flush")

# The sizes of the groups of equal ranks in each category. Any other cards are kickers.
GROUPS = {
    "high-card": (),
    "pair": (2,),
    "two-pair": (2, 2),
    "three-of-a-kind": (3,),
    "full-house": (3, 2),
    "four-of-a-kind": (4,),
    "five-of-a-kind": (5,),
}

ALIASES = {
    "no-pair": "high-card",
    "one-pair": "pair",
    "two-pairs": "two-pair",
    "trips": "three-of-a-kind",
    "quads": "four-of-a-kind",
    "big-cat": "big-tiger",
    "little-cat": "little-tiger",
    "pelter": "skeet",
    "pelter-flush": "skeet-flush",
    "dutch-straight": "skip-straight",
    "kilter": "skip-straight",
    "round-the-corner-straight": "round-the-corner",
    "blaza": "blaze",
}
# Each of these names stands for two special hands.
FAMILIES = {
    **dict.fromkeys(("tigers", "tiger", "cats", "cat"), ("little-tiger", "big-tiger")),
    **dict.fromkeys(("dogs", "dog"), ("little-dog", "big-dog")),
}

# A dog or a tiger is five different ranks with these highest and lowest faces.
_TOP_AND_BOTTOM = {"little-dog": (7, 2), "big-dog": (14, 9), "little-tiger": (8, 3), "big-tiger": (13, 8)}


def special_hands(category: str, low_ace: bool) -> Iterator[tuple[int, ...]]:
    """Yields the faces of every hand in a special category, each in the order that breaks ties.

    It yields nothing for any other category, nor for the four-flush and the four-straight, which classes.py lists.
    """
    if category in _TOP_AND_BOTTOM:
        top, bottom = _TOP_AND_BOTTOM[category]
        yield from ((top, *middle, bottom) for middle in combinations(range(top - 1, bottom, -1), 3))
    elif category == "skeet":
        yield from product([9], [6, 7, 8], [5], [3, 4], [2])
    elif category == "blaze":
        yield from combinations_with_replacement((13, 12, 11), 5)
    elif category == "round-the-corner":
        yield from ((2, 14, 13, 12, 11), (3, 2, 14, 13, 12), (4, 3, 2, 14, 13))
    elif category == "skip-straight":
        yield from [(9, 7, 5, 3, ACE_FACE)] * low_ace
        yield from (tuple(range(top, top - 9, -2)) for top in range(10, ACE_FACE + 1))


def rank_of(face: int) -> int:
    """Returns the rank of a face, from 0 for a two to 12 for an ace, whether high or low."""
    return (face - 2) % 13
