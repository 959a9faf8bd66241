"""The Choice type."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pokereval._cards.card import Card, card_names
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import Prompt
from pokereval._dealing.row import Seen
from pokereval._dealing.strategy import View, default_answer
from pokereval._rules.rules import rules_of
from pokereval._support.bits import bits_of
from pokereval._support.hints import public_name
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval._games.game import Game
else:
    Game = public_name("Game")


@dataclass(frozen=True)
class Choice:
    """A decision for one seat, with only what that seat may know. A card that it cannot see is None.

    Answer with one of `options`; or, if `count` is not None, with that many of them; or with None for `default`.

    Attributes:
        game: What is being played.
        kind: What is asked. A betting turn at a table is "action".
        seat: Who is asked. Where each player holds several hands, it counts hands and not players.
        options: The legal answers, or the cards to choose among.
        count: How many cards an answer may have, if it is cards.
        cards: Those on offer, if any.
        hand: The seat's own cards.
        showing: Each seat's up cards, or None if it is out.
        board: The common cards.
        markers: Table cards that nobody plays.
        wild: The cards that the seat knows to be wild for it so far.
        events: What it has seen happen.
        to_call: In a betting turn, what a call costs.
        amounts: In a betting turn, the totals for this round that it may bet or raise to. In an auction, the bids that
            it may make.
        price: The fee for the answer that costs one, such as "pay". It is 0 in other choices.

    Examples:
        >>> choice = pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1).choice
        >>> choice.seat, choice.hand
        (1, (Card('4d'), Card('7s')))
        >>> choice.options, choice.to_call, choice.amounts
        (('fold', 'call', 'raise'), 1, range(4, 101))
    """

    __module__ = "pokereval"

    game: Game
    kind: ChoiceKind
    seat: int
    options: Sequence[Any]
    count: range | None
    cards: Seen
    hand: Seen
    showing: tuple[tuple[Card, ...] | None, ...]
    board: Seen
    markers: Seen
    wild: tuple[Card, ...]
    events: tuple[Event, ...]
    to_call: int = 0
    amounts: range = range(0)
    price: int = 0
    # The built-in strategy counts only the wilds that all can see, since seeded deals rest on its answers.
    _open_wilds: int | None = dataclasses.field(default=None, kw_only=True, repr=False, compare=False)

    @property
    def default(self) -> Any:
        """What the built-in strategy would answer."""
        wild = bits_of(self.wild) if self._open_wilds is None else self._open_wilds
        prompt = Prompt(self.kind, self.seat, self.options, how_many=self.count, cards=self.cards)
        return default_answer(View(rules_of(self.game), prompt, self.hand, self.board, self.markers, wild))

    def to_dict(self) -> dict[str, Any]:
        """Gives the choice as JSON types, with each card as text, and each range of numbers as its two ends.

        Examples:
            >>> pe.game("holdem").start([100, 100], blinds=(1, 2)).choice.to_dict()["amounts"]
            {'least': 4, 'most': 100}
        """
        listed = () if isinstance(self.options, range) else self.options
        options = [str(option) if isinstance(option, Card) else option for option in listed]
        return {
            "game": self.game.name,
            "kind": self.kind,
            "seat": self.seat,
            "options": _ends(self.options) if isinstance(self.options, range) else options,
            "count": _ends(self.count),
            "to_call": self.to_call,
            "amounts": _ends(self.amounts),
            "price": self.price,
            **{key: card_names(getattr(self, key)) for key in ("cards", "hand", "board", "markers", "wild")},
            "showing": [None if cards is None else card_names(cards) for cards in self.showing],
            "events": [event.to_dict() for event in self.events],
        }


def _ends(numbers: range | None) -> dict[str, int] | None:
    """The step is given only where it is not 1, which is when an open pair allows just two bets."""
    if not numbers:
        return None
    return {"least": numbers[0], "most": numbers[-1]} | ({"step": numbers.step} if numbers.step > 1 else {})


Strategy = Callable[[Choice], Any]
"""Answers every seat's choices. None takes the default."""
