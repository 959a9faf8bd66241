"""A hand, the board or the markers during a deal."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pokereval._cards.card import Card
from pokereval._cards.notation import UNKNOWN
from pokereval._support.hints import MaybeNone

DOWN, UP, BLIND = range(3)  # Not even its holder sees a blind card.
Seen = tuple[Card | MaybeNone, ...]  # None for a card that cannot be seen


class Row:
    """Cards in order, each facing one way."""

    __slots__ = ("cards", "faces")

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.faces: list[int] = []

    def add(self, cards: Sequence[Card], face: int) -> None:
        self.cards += cards
        self.faces += [face] * len(cards)

    def facing(self, face: int) -> tuple[Card, ...]:
        if face not in self.faces:
            return ()
        return tuple([card for card, way in zip(self.cards, self.faces) if way == face])

    def seen_by_holder(self) -> Seen:
        if BLIND not in self.faces:
            return tuple(self.cards)
        return tuple([None if way == BLIND else card for card, way in zip(self.cards, self.faces)])

    def seen_by_all(self) -> Seen:
        if self.faces.count(UP) == len(self.faces):
            return tuple(self.cards)
        return tuple([card if way == UP else None for card, way in zip(self.cards, self.faces)])

    def known(self) -> tuple[Card, ...]:
        """The cards that their holder can see."""
        return tuple([card for card, face in zip(self.cards, self.faces) if face != BLIND])

    def places_not_up(self) -> list[int]:
        return [place for place, face in enumerate(self.faces) if face != UP]

    def showing(self) -> bytes:
        """For the core, with UNKNOWN for each card that is not up."""
        return bytes([card if way == UP else UNKNOWN for card, way in zip(self.cards, self.faces)])

    def remove(self, card: Card, face: int = DOWN) -> None:
        place = list(zip(self.cards, self.faces)).index((card, face))
        del self.cards[place], self.faces[place]


class TableRows(NamedTuple):
    """All the cards on the table."""

    game: Any  # the Game that they are played under, which may be the fallback of the one that was dealt
    hands: list[Row | None]  # None for a seat that has folded
    board: Row
    markers: Row
