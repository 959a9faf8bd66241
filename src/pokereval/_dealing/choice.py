"""The Choice type, which tells a seat what it must decide and what it knows."""

import copyreg
import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pokereval import _core
from pokereval._cards.card import Card, card_names
from pokereval._dealing.card_row import SeenCards
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.strategy import Situation, default_answer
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
        game: The game that is being played.
        kind: What the seat must decide. A betting turn at a table is "action".
        seat: The seat that must answer. Where each player holds several hands, each hand has its own seat.
        options: The legal answers, or the cards to choose among.
        count: How many cards the answer may have, or None if the answer is not a list of cards.
        cards: The cards that are on offer, if any.
        hand: The seat's own cards.
        showing: Each seat's up cards, or None for a seat that is out.
        board: The community cards.
        markers: Table cards that nobody plays.
        wild: The cards that the seat knows to be wild for it so far.
        events: The events so far, as the seat saw them.
        to_call: In a betting turn, what a call costs.
        amounts: In a betting turn, the totals for this round that it may bet or raise to. In an auction, the bids that
            it may make.
        price: The fee for the answer that costs one, such as "pay". It is 0 in other choices.
        pot: The chips in the pot, including this round's wagers.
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
    cards: SeenCards
    hand: SeenCards
    showing: tuple[tuple[Card, ...] | None, ...]
    board: SeenCards
    markers: SeenCards
    wild: tuple[Card, ...]
    events: tuple[Event, ...]
    to_call: int = 0
    amounts: range = range(0)
    # These four fields are not compared, since a Choice that release 0.2 pickled lacks them and must still be equal.
    price: int = dataclasses.field(default=0, compare=False)
    pot: int = dataclasses.field(default=0, compare=False)
    stacks: tuple[int, ...] = dataclasses.field(default=(), compare=False)
    wagers: tuple[int, ...] = dataclasses.field(default=(), compare=False)
    # The built-in strategy counts only the wilds that everyone can see. Counting others would change seeded deals.
    _open_wilds: int | None = dataclasses.field(default=None, kw_only=True, repr=False, compare=False)

    @property
    def default(self) -> Any:
        """The answer that the built-in strategy would give.

        Examples:
            >>> pe.game("holdem").start([100, 100], blinds=(1, 2)).choice.default
            'call'
        """
        wild = bits_of(self.wild) if self._open_wilds is None else self._open_wilds
        prompt = Prompt(self.kind, self.seat, self.options, how_many=self.count, cards=self.cards)
        return default_answer(Situation(rules_of(self.game), prompt, self.hand, self.board, self.markers, wild))

    def raise_to(self, fraction: float | Fraction) -> int:
        """Returns the amount to give `Table.act` for a bet or raise of some fraction of the pot.

        Args:
            fraction: The size of the raise, such as 0.5, as a fraction of the pot after the seat has called.

        Returns:
            The seat's total for this round, rounded down. If that is illegal, the nearest of `amounts` is returned.

        Raises:
            RuleError: The seat may not bet or raise, or the fraction is not above 0.

        Examples:
            >>> choice = pe.game("holdem").start([100, 100, 100], blinds=(1, 2)).choice
            >>> choice.raise_to(1), choice.raise_to(50)
            (7, 100)
        """
        part, amounts = pot_fraction("fraction", fraction), self.amounts
        if self.kind != ACTION or not (amounts and self.wagers):
            raise RuleError(
                f"seat {self.seat} may not bet or raise in this choice: "
                "call `raise_to` only when `options` has 'bet' or 'raise'"
            )
        total = self.wagers[self.seat] + self.to_call + (self.pot + self.to_call) * part.numerator // part.denominator
        total = min(max(total, amounts[0]), amounts[-1])
        return total - (total - amounts[0]) % amounts.step

    def to_dict(self) -> dict[str, Any]:
        """Returns the choice as JSON types, with each card as text, and each range of numbers as its two ends.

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
            "options": _range_to_dict(self.options) if isinstance(self.options, range) else options,
            "count": _range_to_dict(self.count),
            "to_call": self.to_call,
            "amounts": _range_to_dict(self.amounts),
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


# A bot asks for a choice at every turn, and reads few of its fields, so each field is computed when it is read.
for _field in dataclasses.fields(Choice):
    _default = () if _field.default is dataclasses.MISSING else (_field.default,)
    setattr(Choice, _field.name, _core.ChoiceField(_field.name, *_default))


def pot_fraction(what: str, number: float | Fraction) -> Fraction:
    """Checks a fraction of the pot, and returns it as an exact Fraction.

    A float such as 0.3 or 1/3 is a little less than what was meant, so it would lose a chip when a bet is rounded down.
    """
    value = check_positive(what, number)
    return number if isinstance(number, Fraction) else _nearest_fraction(value)


@lru_cache(maxsize=64)
def _nearest_fraction(number: float) -> Fraction:
    return Fraction(number).limit_denominator(_MAX_DENOMINATOR)


def _range_to_dict(numbers: range | None) -> dict[str, int] | None:
    """Returns a range as JSON types. The step is left out if it is 1, as it is unless an open pair allows two bets."""
    if not numbers:
        return None
    return {"least": numbers[0], "most": numbers[-1]} | ({"step": numbers.step} if numbers.step > 1 else {})


Strategy = Callable[[Choice], Any]
"""A function that answers every seat's choices. It may return None to take the default answer."""
