"""The Deal type."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pokereval._cards.card import Card, card_names
from pokereval._cards.notation import cards_text
from pokereval._dealing.event import Event
from pokereval._showdown.showdown import Showdown

if TYPE_CHECKING:
    from pokereval._games.game import Game


@dataclass(frozen=True, repr=False)
class Deal:
    """The table at a showdown. Hands, board, markers, stock and muck hold each card of the deck once."""

    __module__ = "pokereval"

    game: "Game"  # the fallback game, if the deal turned into one
    hands: tuple[tuple[Card, ...] | None, ...]
    board: tuple[Card, ...]
    markers: tuple[Card, ...]
    stock: tuple[Card, ...]
    muck: tuple[Card, ...]
    exposed: tuple[Card, ...]
    wilds: tuple[str | None, ...] | None
    declared: tuple[str | None, ...] | None
    events: tuple[Event, ...]

    def showdown(
        self,
        *,
        bets: Iterable[int] | None = None,
        dead_money: int = 0,
        declared: Iterable[str | None] | None = None,
        antes: int | Iterable[int] | None = None,
        rake: int = 0,
        names: Iterable[str] | None = None,
    ) -> Showdown:
        """Pays the pots, as `Game.showdown` does. `declared` replaces what the seats declared during the deal."""
        return self.game.showdown(
            self.hands,
            self.board,
            markers=self.markers,
            exposed=self.exposed,
            wilds=self.wilds,
            declared=self.declared if declared is None else declared,
            bets=bets,
            dead_money=dead_money,
            antes=antes,
            rake=rake,
            names=names,
        )

    def to_dict(self) -> dict[str, Any]:
        """As JSON types, with each card as text. It holds every card, hidden or not."""
        return {
            "game": self.game.name,
            "hands": [None if hand is None else card_names(hand) for hand in self.hands],
            **{key: card_names(getattr(self, key)) for key in ("board", "markers", "stock", "muck", "exposed")},
            "wilds": self.wilds and list(self.wilds),
            "declared": self.declared and list(self.declared),
            "events": [event.to_dict() for event in self.events],
        }

    def __str__(self) -> str:
        return "\n".join(map(str, self.events))

    def __repr__(self) -> str:
        hands = [hand and cards_text(hand) for hand in self.hands]
        return f"<Deal of {self.game.name}: hands={hands}, board={cards_text(self.board)!r}>"
