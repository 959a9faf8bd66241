"""The Card type."""

from collections.abc import Iterable
from typing import SupportsIndex

from pokereval._cards.notation import JOKER, NAMES, Cards, card_number, parse
from pokereval._support.errors import CardError
from pokereval._support.wording import quoted

_MOST_CARDS = 10_000


class Card(int):
    """A card number, `4 * rank + suit`: ranks 2 to A are 0 to 12, suits c d h s are 0 to 3, and the joker is 52."""

    __module__ = "pokereval"
    __slots__ = ()

    def __new__(cls, card: str | SupportsIndex) -> "Card":
        if not isinstance(card, str):
            return CARDS[card_number(card)]
        found = cards(card)
        if len(found) != 1:
            raise CardError(f"{quoted(card)} is not one card")
        return found[0]

    @property
    def rank(self) -> int | None:
        """0 for a two up to 12 for an ace; None for the joker."""
        return None if self == JOKER else self >> 2

    @property
    def suit(self) -> int | None:
        """0 to 3 for clubs, diamonds, hearts and spades; None for the joker."""
        return None if self == JOKER else self & 3

    def __bool__(self) -> bool:
        return True  # The deuce of clubs is a card too, though its number is 0.

    def __str__(self) -> str:
        return NAMES[self]

    def __repr__(self) -> str:
        return f"Card({NAMES[self]!r})"

    def __format__(self, spec: str) -> str:
        return int.__format__(self, spec) if spec.endswith(tuple("bdoxXn")) else format(str(self), spec)

    def __reduce__(self) -> tuple[type["Card"], tuple[int]]:
        return Card, (int(self),)


CARDS = tuple(int.__new__(Card, number) for number in range(JOKER + 1))


def as_cards(numbers: Iterable[int]) -> tuple[Card, ...]:
    return tuple([CARDS[number] for number in numbers])


def card_names(cards: Iterable[int | None]) -> list[str | None]:
    """For JSON. A card that cannot be seen stays None."""
    return [None if card is None else NAMES[card] for card in cards]


def cards(cards: Cards) -> tuple[Card, ...]:
    """Reads text, or an iterable of text, numbers and Cards. Repeats pass: only a deck can rule them out."""
    return as_cards(parse(cards, False, _MOST_CARDS))
