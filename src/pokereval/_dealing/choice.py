"""The Choice type."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pokereval._cards.card import Card
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import Prompt
from pokereval._dealing.row import Seen
from pokereval._dealing.strategy import View, default_answer
from pokereval._rules.rules import rules_of
from pokereval._support.bits import bits_of

if TYPE_CHECKING:
    from pokereval._games.game import Game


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
    wild: tuple[Card, ...]  # all that the seat knows to be wild for it so far
    events: tuple[Event, ...]
    # The built-in strategy counts only the wilds that all can see, since seeded deals rest on its answers.
    _open_wilds: int | None = dataclasses.field(default=None, kw_only=True, repr=False, compare=False)

    @property
    def default(self) -> Any:
        """What the built-in strategy would answer."""
        wild = bits_of(self.wild) if self._open_wilds is None else self._open_wilds
        prompt = Prompt(self.kind, self.seat, self.options, self.count, self.cards)
        return default_answer(View(rules_of(self.game), prompt, self.hand, self.board, self.markers, wild))


Strategy = Callable[[Choice], Any]
