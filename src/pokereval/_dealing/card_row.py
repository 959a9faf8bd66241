"""The CardRow type, which holds a hand, the board or the markers during a deal."""

from collections.abc import Sequence
from typing import NamedTuple

from pokereval._cards.card import Card
from pokereval._cards.notation import UNKNOWN
from pokereval._support.hints import MaybeNone, pe

DOWN, UP, BLIND = range(3)  # Not even its holder sees a blind card.
SeenCards = tuple[Card | MaybeNone, ...]  # None for a card that cannot be seen


class CardRow:
    """Cards in order, each with a face: DOWN, UP or BLIND."""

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
        return tuple([card for card, card_face in zip(self.cards, self.faces) if card_face == face])

    def seen_by_holder(self) -> SeenCards:
        if BLIND not in self.faces:
            return tuple(self.cards)
        return tuple([None if face == BLIND else card for card, face in zip(self.cards, self.faces)])

    def seen_by_all(self) -> SeenCards:
        if self.faces.count(UP) == len(self.faces):
            return tuple(self.cards)
        return tuple([card if face == UP else None for card, face in zip(self.cards, self.faces)])

    def known(self) -> tuple[Card, ...]:
        """Returns the cards that their holder can see."""
        return tuple([card for card, face in zip(self.cards, self.faces) if face != BLIND])

    def places_not_up(self) -> list[int]:
        return [place for place, face in enumerate(self.faces) if face != UP]

    def showing(self) -> bytes:
        """Returns the cards as the core takes them, with UNKNOWN for each that is not up."""
        return bytes([card if face == UP else UNKNOWN for card, face in zip(self.cards, self.faces)])

    def remove(self, card: Card, face: int = DOWN) -> None:
        place = list(zip(self.cards, self.faces)).index((card, face))
        del self.cards[place], self.faces[place]


class TableRows(NamedTuple):
    """All the cards on the table."""

    game: "pe.Game"  # This may be the fallback of the game that was dealt.
    hands: list[CardRow | None]  # None for a seat that has folded
    board: CardRow
    markers: CardRow
