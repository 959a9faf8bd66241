"""Hands of any size as places in a vector. Rising cards c1 < c2 < ... are at C(c1, 1) + C(c2, 2) + ..."""

import re
from bisect import bisect_right
from math import comb

from pokereval import _core
from pokereval._cards.notation import JOKER, Cards, cards_text
from pokereval._support.errors import CardError
from pokereval._support.wording import quoted

BINOMIALS = [[comb(card, count) for card in range(JOKER + 1)] for count in range(_core.MAX_RANGE_HAND + 1)]
# Text that is surely no cards in any notation, such as AKQJ. The reader of cards takes much longer to find that out.
BARE_PATTERN = re.compile(r"(?!(?:(?:1[0-4]|[02-9tjqka])[cdhs])+$|[cdhs][0-9tjqka]|.*of)[0-9a-z*+$@:!.-]+", re.I | re.A)


def hand_count(size: int) -> int:
    """How many hands of so many cards there are."""
    return BINOMIALS[size][JOKER]


def place_of(hand: Cards, size: int) -> int:
    cards = _core.read(hand)
    if (place := _core.hand_place(cards, size)) is None:
        raise not_a_hand(cards, size)
    return place


def not_a_hand(cards: bytes, size: int) -> CardError:
    return CardError(f"a hand here is {size} different cards, and no joker, not {quoted(cards_text(cards))}")


def hand_at(place: int, size: int) -> list[int]:
    """Its cards, falling."""
    cards = []
    for counts in BINOMIALS[size:0:-1]:
        cards.append(bisect_right(counts, place) - 1)
        place -= counts[cards[-1]]
    return cards
