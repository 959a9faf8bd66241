"""What a deal leaves behind, and what a player sees of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from pokereval._cards.card import Card
from pokereval._cards.notation import cards_text

if TYPE_CHECKING:
    from pokereval._games.game import Game
    from pokereval._showdown.showdown import Showdown

Seen = tuple[Card | None, ...]  # None for a card face down


class Event(NamedTuple):
    """One thing that happened. docs/dealing.md lists the kinds."""

    kind: str
    seat: int | None = None
    cards: Seen = ()
    seen_by: tuple[int, ...] | None = None  # the seats that know the cards; None for all
    detail: str | int | None = None

    def __str__(self) -> str:
        parts = [
            self.kind if self.seat is None else f"seat {self.seat}: {self.kind}",
            cards_text(self.cards),
            "(face down)" if self.cards and self.seen_by is not None else "",
            "" if self.detail is None else f"to seat {self.detail}" if self.kind == "pass" else str(self.detail),
        ]
        return " ".join(filter(None, parts))


Event.__module__ = "pokereval"


@dataclass(frozen=True)
class Choice:
    """A decision for one seat, with only what that seat may see.

    Answer with one of `options`; or, if `count` is not None, with that many of them; or with None for `default`.
    """

    __module__ = "pokereval"

    game: "Game"
    kind: str
    seat: int
    options: Sequence[Any]
    count: range | None
    cards: Seen  # those on offer, if any
    hand: Seen
    showing: tuple[tuple[Card, ...] | None, ...]  # each seat's up cards; None if it is out
    board: Seen
    markers: Seen
    wild: tuple[Card, ...]  # known to be wild so far
    events: tuple[Event, ...]

    @property
    def default(self) -> Any:
        """What the built-in strategy would answer."""
        from pokereval._dealing.strategy import sensible

        return sensible(self)


Strategy = Callable[[Choice], Any]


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
        self, *, bets: Iterable[int] | None = None, dead_money: int = 0, declared: Iterable[str | None] | None = None
    ) -> "Showdown":
        """Pays the pots. `declared` replaces what the seats declared during the deal."""
        return self.game.showdown(
            self.hands,
            self.board,
            markers=self.markers,
            exposed=self.exposed,
            wilds=self.wilds,
            declared=self.declared if declared is None else declared,
            bets=bets,
            dead_money=dead_money,
        )

    def __str__(self) -> str:
        return "\n".join(map(str, self.events))

    def __repr__(self) -> str:
        hands = [hand and cards_text(hand) for hand in self.hands]
        return f"<Deal of {self.game.name}: hands={hands}, board={cards_text(self.board)!r}>"
