"""The points at which a deal stops, and the check on a seat's answer."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import cards_text
from pokereval._dealing.card_row import SeenCards
from pokereval._showdown.reading import read_named_cards
from pokereval._support.checks import refuse_set
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.literals import ChoiceKind
from pokereval._support.wording import alternatives, quoted, span

ACTION: ChoiceKind = "action"  # the kind of a turn in a betting round for chips

# An error says what the seat "is choosing", since a wrong answer was often meant for another kind of choice.
_SUBJECTS: dict[ChoiceKind, str] = {
    "action": "how to bet",
    "bet": "whether to stay or fold, in a deal that has no betting for chips",
    "bid": "how much to bid",
    "buy": "which card to buy",
    "declare": "what to declare",
    "discard": "which cards to discard",
    "draw": "which cards to exchange in the draw",
    "extra": "whether to pay for an extra card",
    "face": "whether to take its next card up or down",
    "flip": "which place to turn over",
    "hit": "whether to take another card",
    "keep": "whether to keep the card that it is offered",
    "open": "whether to open the pot",
    "pass": "which cards to pass",
    "peek": "whether to pay to look at its cards",
    "replace": "which card to replace",
    "stack": "the order in which to show its cards",
    "stay": "whether to stay in for the showdown",
    "trade": "whether to trade its card",
    "wager": "how much to bet against the pot",
    "wild": "whether to pay for a wild card",
}


class Pause(Enum):
    """A stop at which chips move."""

    SHOWDOWN = "showdown"
    ANTE = "ante"


class NoCheck(Enum):
    """Who may not check in a betting round, while nobody has bet."""

    NOBODY = auto()
    OPENER = auto()  # The seat that chose to open must bet.
    EVERYONE = auto()  # Each seat must bet or fold.


class Prompt(NamedTuple):
    """A stop at which a seat must choose. Choice explains the fields that the two classes share."""

    kind: ChoiceKind
    seat: int
    options: Sequence[Any]
    to_call: int = 0
    amounts: range = range(0)
    price: int = 0
    how_many: range | None = None  # This is `Choice.count`, but a tuple has a method of that name.
    cards: SeenCards = ()
    is_ordered: bool = False  # If this is set, the order of the cards is part of the answer.
    check: Callable[[list[Card]], None] | None = None  # This raises an error if the cards break another rule.

    def checked(self, answer: Any, who: str = "") -> Any:
        """Returns the answer in the form that the step expects, or raises a RuleError that says what is legal.

        `who` is what errors call a seat at a table. It is empty when the answer comes from a strategy.
        """
        if type(answer) is str and self.how_many is None and type(self.options) is tuple and answer in self.options:
            return answer  # This shortcut serves the usual case.
        if self.how_many is None:
            return self._checked_option(who, answer)
        return self._checked_cards(who, answer, self.how_many)

    def describe_wrong_option(self, answer: object) -> str:
        """Returns the words that follow "the answer" in an error, such as "is 'up', but must be 'in' or 'out'"."""
        options = self.options
        if self.amounts and self.kind != ACTION:
            allowed = f"{options[0]}, to pass, or a bid of {span(self.amounts)}"
        else:
            allowed = span(options) if isinstance(options, range) else " or ".join(map(repr, options))
        return f"is {quoted(answer)}, but must be {allowed}"

    def error(self, who: str, problem: str) -> RuleError:
        """Returns the error for an illegal answer. `problem` has the words that follow "the answer"."""
        answer = "the answer" if who else f"the strategy's {self.kind!r} for seat {self.seat}"
        return RuleError(f"{who or f'seat {self.seat}'} is choosing {_SUBJECTS[self.kind]}: {answer} {problem}")

    def _checked_option(self, who: str, answer: Any) -> int | str:
        is_number = hasattr(answer, "__index__") and not isinstance(answer, bool) and not getattr(answer, "ndim", 0)
        option = int(answer) if is_number else answer
        options, bids = self.options, range(0) if self.kind == ACTION else self.amounts
        if is_number and option in bids:
            return option
        # Text is never looked for in a range, which would compare it with every one of its numbers.
        if (is_number or (isinstance(option, str) and not isinstance(options, range))) and option in options:
            # The step gets the option itself, since `str` gives the name of an Enum's member and not its text.
            return option if is_number else str(options[options.index(option)])
        hint = "; give it as an int" if isinstance(answer, str | float) and isinstance(options[0], int) else ""
        raise self.error(who, self.describe_wrong_option(answer) + hint)

    def _checked_cards(self, who: str, answer: Any, how_many: range) -> list[Card]:
        try:
            if self.is_ordered:
                refuse_set("the cards", answer)
            cards = list(as_cards(read_named_cards("cards", answer)))
        except (PokerError, TypeError) as error:
            wanted = f"{alternatives(how_many)} of the cards {cards_text(self.options)}".rstrip()
            reason = str(error).removeprefix("cards: ")
            raise self.error(who, f"is {quoted(answer)}, but must be {wanted} ({reason})") from None
        if extra := Counter(cards) - Counter(self.options):
            card = next(iter(extra))
            reason = "is given too often" if card in self.options else "is not among them"
            problem = f"is {cards_text(cards)}, but must come from {cards_text(self.options)}, and {card} {reason}"
            raise self.error(who, problem)
        if len(cards) not in how_many:
            raise self.error(who, f"has {len(cards)} of its cards, but must have {alternatives(how_many)}")
        if self.check:
            self.check(cards)
        return cards


# A step in progress yields wherever the deal must stop, and is sent the answer to each Prompt.
StepGenerator = Generator[Prompt | Pause, Any, None]
