"""The Hand type."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pokereval import _core
from pokereval._cards.card import Card, card_names
from pokereval._support.lazy import LazyFields, lazy_fields


@lazy_fields
@dataclass(frozen=True, order=True)
class Hand(LazyFields):
    """The cards that play, as `best_hand` finds them. Hands of one ranking compare by value, so a tie is equal.

    Attributes:
        value: The number that `evaluate` gives for these cards.
        category: The kind of hand, such as "full-house".
        cards: The cards that play, most significant first.
        plays_as: The same cards, with each wild card replaced by the card that it stands for.
        description: What a dealer would say. This is also the hand's `str`.

    Examples:
        >>> hand = pe.best_hand("9c 9d Ah 9s 4c 4d 2s")
        >>> hand.category, hand.description
        ('full-house', 'Full house, nines full of fours')
        >>> hand > pe.best_hand("Ah Kh Qh Jh 9h")
        True
        >>> pe.best_hand("9c 9d Ah 7s 4c").full_description
        'Pair of nines with ace-seven-four'
    """

    __module__ = "pokereval"

    value: int
    category: str = field(compare=False)
    cards: tuple[Card, ...] = field(compare=False)
    plays_as: tuple[Card, ...] = field(compare=False)
    description: str = field(compare=False)
    _full_description: str = field(default="", compare=False, repr=False)

    __dict__ = property(LazyFields.__getstate__)  # This makes `vars(hand)` include the fields not yet computed.

    @property
    def full_description(self) -> str:
        """A description that names every rank that counts, so that hands of different values never share one."""
        return self._full_description or self.description

    def to_dict(self) -> dict[str, Any]:
        """Returns the hand as a dict of JSON types, with each card as text.

        Examples:
            >>> pe.best_hand("Kd As").to_dict()["cards"]
            ['As', 'Kd']
        """
        words = {"description": self.description, "full_description": self.full_description}
        cards = {"cards": card_names(self.cards), "plays_as": card_names(self.plays_as)}
        return {"value": self.value, "category": self.category} | words | cards

    def _repr_html_(self) -> str:
        from html import escape

        from pokereval._cards.notebook import cards_html
        from pokereval._support.notebook import block

        wilds = f" as {cards_html(self.plays_as)}" if self.plays_as != self.cards else ""
        return block(f"{cards_html(self.cards)}{wilds} {escape(self.description)}")

    def __str__(self) -> str:
        return self.description


lazy_hand = partial(_core.lazy_instance, Hand)
"""Makes a Hand from a value and a recipe (see LazyFields). The other fields are computed when one is first read."""
