"""The points at which a deal stops, and the check on a seat's answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import cards_text
from pokereval._dealing.row import Seen
from pokereval._showdown.reading import read_part
from pokereval._support.checks import refuse_set
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.literals import ChoiceKind
from pokereval._support.wording import alternatives, quoted, span, with_context

ACTION: ChoiceKind = "action"  # the kind of a turn in a betting round for chips


class Pause(Enum):
    """A stop at which chips move."""

    SHOWDOWN = "showdown"
    ANTE = "ante"


class NoCheck(Enum):
    """Who may not check in a betting round, while nobody has bet."""

    NOBODY = auto()
    OPENER = auto()  # It has said that it opens, so it must bet.
    EVERYONE = auto()  # Each seat must bet or fold.


class Prompt(NamedTuple):
    """A stop at which a seat must choose. The fields are those of Choice."""

    kind: ChoiceKind
    seat: int
    options: Sequence[Any]
    to_call: int = 0
    amounts: range = range(0)
    price: int = 0
    how_many: range | None = None  # Choice.count
    cards: Seen = ()
    is_ordered: bool = False  # The order of the cards is part of the answer.
    check: Callable[[list[Card]], None] | None = None  # raises for cards that break some further rule

    def checked(self, answer: Any, who: str = "") -> Any:
        """The answer as the step expects it. Raises a RuleError that says what is legal."""
        if type(answer) is str and self.how_many is None and type(self.options) is tuple and answer in self.options:
            return answer  # the usual case, kept quick
        who = who or f"the strategy's {self.kind!r} for seat {self.seat}"
        return self._one_option(who, answer) if self.how_many is None else self._cards(who, answer, self.how_many)

    def _one_option(self, who: str, answer: Any) -> int | str:
        is_number = hasattr(answer, "__index__") and not isinstance(answer, bool) and not getattr(answer, "ndim", 0)
        option = int(answer) if is_number else answer
        options, bids = self.options, range(0) if self.kind == ACTION else self.amounts
        if is_number and option in bids:
            return option
        # A range would look for text among all of its numbers, however many.
        if (is_number or (isinstance(option, str) and not isinstance(options, range))) and option in options:
            # The step gets the option itself, since `str` gives the name of an Enum's member and not its text.
            return option if is_number else str(options[options.index(option)])
        if bids:
            allowed = f"{options[0]}, to pass, or a bid of {span(bids)}"
        else:
            allowed = span(options) if isinstance(options, range) else " or ".join(map(repr, options))
        raise RuleError(f"{who} is {quoted(answer)}, but must be {allowed}")

    def _cards(self, who: str, answer: Any, how_many: range) -> list[Card]:
        try:
            if self.is_ordered:
                refuse_set("it", answer)
            cards = list(as_cards(read_part("cards", answer)))
        except (PokerError, TypeError) as error:
            raise with_context(RuleError(error), who) from None
        if Counter(cards) - Counter(self.options):
            raise RuleError(f"{who} is {cards_text(cards)}, but must come from {cards_text(self.options)}")
        if len(cards) not in how_many:
            raise RuleError(f"{who} has {len(cards)} of its cards, but must have {alternatives(how_many)}")
        if self.check:
            self.check(cards)
        return cards
