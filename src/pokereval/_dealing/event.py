"""The Event type, which records one thing that happened in a deal."""

from typing import Any, NamedTuple

from pokereval import _core
from pokereval._cards.card import card_names
from pokereval._cards.card_sets import card_set_text
from pokereval._cards.notation import cards_text
from pokereval._dealing.card_row import SeenCards
from pokereval._support.literals import EventKind


class Event(NamedTuple):
    """One thing that happened in a deal. The manual's page on dealing lists the kinds.

    Attributes:
        kind: What happened, such as "deal", "board" or "fold".
        seat: The seat that it happened to, or None.
        cards: The cards that were moved or shown. In a `Choice`, those that the seat cannot see are None.
        seen_by: The seats that know the cards, or None if everyone does.
        detail: A place, a price or a reason, depending on the kind.

    Examples:
        >>> event = pe.game("holdem").deal(2, seed=1).events[0]
        >>> event.kind, event.seat, event.seen_by
        ('deal', 0, (0,))
        >>> print(event)
        seat 0: deal Td 5c (face down)
    """

    kind: EventKind
    seat: int | None = None
    cards: SeenCards = ()
    seen_by: tuple[int, ...] | None = None
    detail: str | int | None = None

    def to_dict(self) -> dict[str, Any]:
        """Returns the event as JSON types, with each card as text.

        Examples:
            >>> pe.game("holdem").deal(2, seed=1).events[0].to_dict()
            {'kind': 'deal', 'seat': 0, 'cards': ['Td', '5c'], 'seen_by': [0], 'detail': None}
        """
        kind, seat, cards, seen_by, detail = self
        return {
            "kind": kind,
            "seat": seat,
            "cards": card_names(cards) if cards else [],
            "seen_by": None if seen_by is None else list(seen_by),
            "detail": detail,
        }

    def __str__(self) -> str:
        parts = [
            self.kind if self.seat is None else f"seat {self.seat}: {self.kind}",
            cards_text(self.cards),
            "(face down)" if self.cards and self.seen_by is not None else "",
            detail_text(self),
        ]
        return " ".join(filter(None, parts))


Event.__module__ = "pokereval"
_core.set_event_type(Event, card_set_text)


def detail_text(event: Event) -> str:
    """Returns an event's detail for people to read. A table card's place is left out, since they can see it."""
    is_place = event.kind in ("board", "flip", "marker", "flip-marker") and isinstance(event.detail, int)
    if event.detail is None or is_place:
        return ""
    return f"to seat {event.detail}" if event.kind == "pass" else str(event.detail)
