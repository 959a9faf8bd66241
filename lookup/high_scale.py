"""Computes the value of a standard high hand. The values never change, and docs/lookup.md explains them."""

from collections import Counter
from math import comb

KING, ACE = 12, 13  # These are digits. A digit is a rank plus one, which leaves 0 for a missing card.

# A value's high byte is its page, and its low byte is its line. These are the first page of each category.
PAGES = {
    "HIGH_CARD": 0,
    "PAIR": 90,
    "TWO_PAIR": 117,
    "TRIPS": 130,
    "STRAIGHT": 144,
    "FLUSH": 144,
    "FULL_HOUSE": 236,
    "QUADS": 237,
    "STRAIGHT_FLUSH": 238,
    "FIVE_OF_A_KIND": 239,
}


def _sets_below(digit: int, max_size: int) -> int:
    """Returns how many sets of up to `max_size` ranks lose to any set whose highest rank is this digit."""
    return sum(comb(digit - 1, size) for size in range(max_size + 1)) if digit else 0


LEAD_OF_TWO = [_sets_below(digit, 2) for digit in range(ACE + 1)]
# Three kickers overflow a byte, so those led by a king or ace start again on the next page.
LEAD_OF_THREE = [_sets_below(d, 3) - (_sets_below(KING, 3) if d >= KING else 0) for d in range(ACE + 1)]


def value(ranks: tuple[int, ...], suited: bool) -> int:
    """Returns the value of one to five ranks."""
    groups = sorted(((count, rank + 1) for rank, count in Counter(ranks).items()), reverse=True)
    largest, second = [*(count for count, _ in groups), 0][:2]
    a, b, c, d, e = [*(digit for _, digit in groups), 0, 0, 0, 0][:5]
    if largest == 5:
        page, line = PAGES["FIVE_OF_A_KIND"], a
    elif largest == 4:
        page, line = PAGES["QUADS"], 16 * a + b
    elif largest == 3:
        page, line = (PAGES["FULL_HOUSE"], 16 * a + b) if second == 2 else (PAGES["TRIPS"] + a, 16 * b + c)
    elif second == 2:
        page, line = PAGES["TWO_PAIR"] + a, 16 * b + c
    elif largest == 2:
        page, line = PAGES["PAIR"] + 2 * a + (b >= KING), LEAD_OF_THREE[b] + LEAD_OF_TWO[c] + d
    elif e and (a - e == 4 or (a, b) == (ACE, 4)):
        page, line = PAGES["STRAIGHT_FLUSH" if suited else "STRAIGHT"], a if a - e == 4 else b
    else:
        page = PAGES["FLUSH" if suited else "HIGH_CARD"] + LEAD_OF_TWO[a] + b
        line = LEAD_OF_THREE[c] + LEAD_OF_TWO[d] + e
    return page << 8 | line
