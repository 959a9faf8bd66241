"""The base class of the steps."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, ClassVar

from pokereval._dealing.prompt import Pause, Prompt
from pokereval._rules.rules import Rules
from pokereval._rules.step import Step
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer

# A step in progress. It yields wherever the deal must stop, and is sent the answer to each Prompt.
Play = Generator[Prompt | Pause, Any, None]


class Verb(Step):
    """Each subclass is the one home of a verb: how it reads, rehearses and plays, and what equity assumes."""

    plays_when_over: ClassVar[bool] = False

    def fee_kinds(self, rules: Rules) -> tuple[ChoiceKind, ...]:
        """The kinds of choice in which this step may charge a fee."""
        return ()

    def play(self, dealer: "Dealer") -> Play | None:
        """Carries the step out. A step that may stop is a generator."""
        return None
