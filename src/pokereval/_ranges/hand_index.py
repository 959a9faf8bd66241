"""Converts between a hand and its index among all the hands of its size.

The hand with the cards c1 < c2 < ... has the index C(c1, 1) + C(c2, 2) + ..., which is colexicographic order.
"""

import re
from bisect import bisect_right
from math import comb

from pokereval import _core
from pokereval._cards.notation import JOKER, Cards, cards_text
from pokereval._support.errors import CardError
from pokereval._support.wording import quoted

BINOMIALS = [[comb(card, count) for card in range(JOKER + 1)] for count in range(_core.MAX_RANGE_HAND + 1)]
# This matches text that cannot be cards in any notation, such as AKQJ. It is much quicker than trying the card reader.
BARE_PATTERN = re.compile(r"(?!(?:(?:1[0-4]|[02-9tjqka])[cdhs])+$|[cdhs][0-9tjqka]|.*of)[0-9a-z*+$@:!.-]+", re.I | re.A)


def hand_count(size: int) -> int:
    """Returns how many hands of `size` cards there are."""
    return BINOMIALS[size][JOKER]


def index_of_hand(hand: Cards, size: int) -> int:
    """Returns the index of a hand. Raises CardError unless it is `size` different cards."""
    cards = _core.read_cards(hand)
    if (index := _core.hand_index(cards, size)) is None:
        raise not_a_hand(cards, size)
    return index


def not_a_hand(cards: bytes, size: int) -> CardError:
    return CardError(f"a hand here is {size} different cards, and no joker, not {quoted(cards_text(cards))}")


def hand_from_index(index: int, size: int) -> list[int]:
    """Returns the cards of the hand with this index, highest first."""
    cards = []
    for counts in BINOMIALS[size:0:-1]:
        cards.append(bisect_right(counts, index) - 1)
        index -= counts[cards[-1]]
    return cards
