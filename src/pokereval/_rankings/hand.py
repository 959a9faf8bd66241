"""The Hand type."""

from dataclasses import dataclass, field
from typing import Any

from pokereval._cards.card import Card, card_names


@dataclass(frozen=True, order=True)
class Hand:
    """The cards that play. Hands of one ranking compare by value alone, so a tie is equal."""

    __module__ = "pokereval"

    value: int
    category: str = field(compare=False)
    cards: tuple[Card, ...] = field(compare=False)  # most significant first
    plays_as: tuple[Card, ...] = field(compare=False)  # the same, with each wild as what it stands for
    description: str = field(compare=False)
    _full_description: str = field(default="", compare=False, repr=False)

    @property
    def full_description(self) -> str:
        """With every rank that counts, so that hands of different values never share one."""
        return self._full_description or self.description

    def to_dict(self) -> dict[str, Any]:
        """As JSON types, with each card as text."""
        words = {"description": self.description, "full_description": self.full_description}
        cards = {"cards": card_names(self.cards), "plays_as": card_names(self.plays_as)}
        return {"value": self.value, "category": self.category} | words | cards

    def __str__(self) -> str:
        return self.description
