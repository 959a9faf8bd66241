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
    """The cards that play, from `best_hand`. Hands of one ranking compare by value alone, so a tie is equal.

    Attributes:
        value: What `evaluate` gives.
        category: Such as "full-house".
        cards: Those that play, most significant first.
        plays_as: The same, with each wild card as what it stands for.
        description: What a dealer would say. This is also its `str`.

    Examples:
        >>> hand = pe.best_hand("9c 9d Ah 9s 4c 4d 2s")
        >>> hand.category, hand.description
        ('full-house', 'Full house, nines full of fours')
        >>> hand > pe.best_hand("Ah Kh Qh Jh 9h")
        True
    """

    __module__ = "pokereval"

    value: int
    category: str = field(compare=False)
    cards: tuple[Card, ...] = field(compare=False)
    plays_as: tuple[Card, ...] = field(compare=False)
    description: str = field(compare=False)
    _full_description: str = field(default="", compare=False, repr=False)

    __dict__ = property(LazyFields.__getstate__)  # so that `vars` has every field

    @property
    def full_description(self) -> str:
        """With every rank that counts, so that hands of different values never share one."""
        return self._full_description or self.description

    def to_dict(self) -> dict[str, Any]:
        """Gives the hand as JSON types, with each card as text.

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
"""From a value and a recipe, a Hand that holds only those until another field is read."""
