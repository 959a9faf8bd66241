"""The Event type."""

from typing import Any, NamedTuple

from pokereval._cards.card import card_names
from pokereval._cards.notation import cards_text
from pokereval._dealing.row import Seen


class Event(NamedTuple):
    """One thing that happened. docs/dealing.md lists the kinds."""

    kind: str
    seat: int | None = None
    cards: Seen = ()
    seen_by: tuple[int, ...] | None = None  # the seats that know the cards; None for all
    detail: str | int | None = None

    def to_dict(self) -> dict[str, Any]:
        """As JSON types, with each card as text."""
        return self._asdict() | {
            "cards": card_names(self.cards),
            "seen_by": None if self.seen_by is None else list(self.seen_by),
        }

    def __str__(self) -> str:
        parts = [
            self.kind if self.seat is None else f"seat {self.seat}: {self.kind}",
            cards_text(self.cards),
            "(face down)" if self.cards and self.seen_by is not None else "",
            "" if self.detail is None else f"to seat {self.detail}" if self.kind == "pass" else str(self.detail),
        ]
        return " ".join(filter(None, parts))


Event.__module__ = "pokereval"
