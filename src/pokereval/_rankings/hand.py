"""The Hand type."""

from dataclasses import dataclass, field

from pokereval._cards.card import Card


@dataclass(frozen=True, order=True)
class Hand:
    """The cards that play. Hands of one ranking compare by value alone, so a tie is equal."""

    __module__ = "pokereval"

    value: int
    category: str = field(compare=False)
    cards: tuple[Card, ...] = field(compare=False)  # most significant first
    plays_as: tuple[Card, ...] = field(compare=False)  # the same, with each wild as what it stands for
    description: str = field(compare=False)

    def __str__(self) -> str:
        return self.description
