"""The Choice type."""

import copyreg
import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pokereval import _core
from pokereval._cards.card import Card, card_names
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.row import Seen
from pokereval._dealing.strategy import View, default_answer
from pokereval._rules.rules import rules_of
from pokereval._support.bits import bits_of
from pokereval._support.checks import check_positive
from pokereval._support.errors import RuleError
from pokereval._support.hints import public_name
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval import Game
else:
    Game = public_name("Game")

_MAX_DENOMINATOR = 10**6


@dataclass(frozen=True)
class Choice(_core.ChoiceBase):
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
        pot: All chips that are in no stack, with this round's wagers.
        stacks: Each player's chips. Away from a table there are none.
        wagers: Each seat's total in the betting round under way. Away from a table there are none.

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
    # A Choice that release 0.2 stored lacks these four, and must still equal the same choice today.
    price: int = dataclasses.field(default=0, compare=False)
    pot: int = dataclasses.field(default=0, compare=False)
    stacks: tuple[int, ...] = dataclasses.field(default=(), compare=False)
    wagers: tuple[int, ...] = dataclasses.field(default=(), compare=False)
    # The built-in strategy counts only the wilds that all can see, since seeded deals rest on its answers.
    _open_wilds: int | None = dataclasses.field(default=None, kw_only=True, repr=False, compare=False)

    @property
    def default(self) -> Any:
        """What the built-in strategy would answer."""
        wild = bits_of(self.wild) if self._open_wilds is None else self._open_wilds
        prompt = Prompt(self.kind, self.seat, self.options, how_many=self.count, cards=self.cards)
        return default_answer(View(rules_of(self.game), prompt, self.hand, self.board, self.markers, wild))

    def raise_to(self, fraction: float | Fraction) -> int:
        """Finds the total for a call and then a raise of some part of the pot, for `Table.act`.

        Args:
            fraction: The part, such as 0.5, of the pot as it would be after the call.

        Returns:
            That total, rounded down, or else the nearest of `amounts`.

        Raises:
            RuleError: The seat may not bet or raise, or the fraction is not above 0.

        Examples:
            >>> choice = pe.game("holdem").start([100, 100, 100], blinds=(1, 2)).choice
            >>> choice.raise_to(1), choice.raise_to(50)
            (7, 100)
        """
        part, amounts = pot_fraction("fraction", fraction), self.amounts
        if self.kind != ACTION or not (amounts and self.wagers):
            raise RuleError(f"seat {self.seat} may not bet or raise in this choice: look at `options` first")
        total = self.wagers[self.seat] + self.to_call + (self.pot + self.to_call) * part.numerator // part.denominator
        total = min(max(total, amounts[0]), amounts[-1])
        return total - (total - amounts[0]) % amounts.step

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
            "pot": self.pot,
            "stacks": list(self.stacks),
            "wagers": list(self.wagers),
            **{key: card_names(getattr(self, key)) for key in ("cards", "hand", "board", "markers", "wild")},
            "showing": [None if cards is None else card_names(cards) for cards in self.showing],
            "events": [event.to_dict() for event in self.events],
        }

    def __reduce__(self) -> tuple[Any, ...]:
        fields = {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}
        return copyreg.__newobj__, (type(self),), fields  # type: ignore[attr-defined]


# A bot asks for a choice at every turn, and reads few of its fields, so each is worked out when it is read.
for _field in dataclasses.fields(Choice):
    _default = () if _field.default is dataclasses.MISSING else (_field.default,)
    setattr(Choice, _field.name, _core.ChoiceField(_field.name, *_default))


def pot_fraction(what: str, number: float | Fraction) -> Fraction:
    """A float such as 0.3 or 1/3 is a little under what was meant, and would lose a chip when rounded down."""
    value = check_positive(what, number)
    return number if isinstance(number, Fraction) else _nearest_fraction(value)


@lru_cache(maxsize=64)
def _nearest_fraction(number: float) -> Fraction:
    return Fraction(number).limit_denominator(_MAX_DENOMINATOR)


def _ends(numbers: range | None) -> dict[str, int] | None:
    """The step is given only where it is not 1, which is when an open pair allows just two bets."""
    if not numbers:
        return None
    return {"least": numbers[0], "most": numbers[-1]} | ({"step": numbers.step} if numbers.step > 1 else {})


Strategy = Callable[[Choice], Any]
"""Answers every seat's choices. None takes the default."""
