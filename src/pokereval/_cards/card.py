"""The Card type, and the function `cards`, which reads several."""

from collections.abc import Iterable
from types import MethodType
from typing import SupportsIndex

from pokereval import _core
from pokereval._cards.notation import JOKER, NAMES, Cards, card_number
from pokereval._support.errors import CardError
from pokereval._support.hints import MaybeNone
from pokereval._support.wording import quoted


class Card(int):
    """One card. It is an `int`, `4 * rank + suit`, so it can index an array. Unlike 0, every card is true.

    Ranks 2 to A are 0 to 12, and the suits c, d, h and s are 0 to 3. The joker, `Jk`, is 52.

    Args:
        card: The card's text or its number.

    Raises:
        CardError: The argument is not exactly one card.

    Examples:
        >>> card = pe.Card("K♥")
        >>> str(card), int(card), card.rank, card.suit
        ('Kh', 46, 11, 2)
    """

    __module__ = "pokereval"
    __slots__ = ()

    def __new__(cls, card: str | SupportsIndex) -> "Card":
        # The core reads the common forms itself, so only rare ones and errors come here.
        if not isinstance(card, str):
            return CARDS[card_number(card)]
        found = cards(card)
        if len(found) != 1:
            raise CardError(f"{quoted(card)} is not one card: give exactly one, or read several with cards()")
        return found[0]

    @property
    def rank(self) -> int | MaybeNone:
        """The rank, from 0 for a two up to 12 for an ace. It is None for the joker."""
        return None if self == JOKER else self >> 2

    @property
    def suit(self) -> int | MaybeNone:
        """The suit, from 0 to 3 for clubs, diamonds, hearts and spades. It is None for the joker."""
        return None if self == JOKER else self & 3

    def __bool__(self) -> bool:
        return True  # The deuce of clubs is a card too, though its number is 0.

    def __str__(self) -> str:
        return NAMES[self]

    def __repr__(self) -> str:
        return f"Card({NAMES[self]!r})"

    def _repr_html_(self) -> str:
        from pokereval._cards.notebook import card_html

        return card_html(self)

    def __format__(self, spec: str) -> str:
        return int.__format__(self, spec) if spec.endswith(tuple("bdoxXn")) else format(str(self), spec)

    def __reduce__(self) -> tuple[type["Card"], tuple[int]]:
        return Card, (int(self),)


CARDS = tuple(int.__new__(Card, number) for number in range(JOKER + 1))
_core.set_card_objects(CARDS, MethodType(Card.__new__, Card))
as_cards = _core.as_cards


def card_names(cards: Iterable[int | None]) -> list[str | None]:
    """Returns the text of each card, for JSON. A hidden card is None, and stays None."""
    return [None if card is None else NAMES[card] for card in cards]


def cards(cards: Cards) -> tuple[Card, ...]:
    """Reads cards in any notation. Repeated cards are allowed, since only a deck can rule them out.

    Args:
        cards: One text, or an iterable of texts, numbers and Cards.

    Returns:
        The cards, in the order given.

    Raises:
        CardError: Part of the input is not a card.

    Examples:
        >>> pe.cards("[A♠, 10d]")
        (Card('As'), Card('Td'))
        >>> pe.cards(["as", 33])
        (Card('As'), Card('Td'))
    """
    return as_cards(_core.read_card_list(cards))
