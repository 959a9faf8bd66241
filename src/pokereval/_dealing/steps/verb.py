"""The base class of the steps."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from pokereval._dealing.prompt import Pause, Prompt
from pokereval._rules.rules import Rules
from pokereval._rules.step import Step
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer

# A step in progress. It yields wherever the deal must stop, and is sent the answer to each Prompt.
Play = Generator[Prompt | Pause, Any, None]


class Instruction(NamedTuple):
    """A plain step, as the engine runs it. kernels/table/program.h explains the fields."""

    verb: str
    cards: int = 0  # how many; for a flip, the place that it turns
    cards_with_ace: int = 0
    opener: str | None = None
    nobody_checks: bool = False
    goes_on: bool = False


class Verb(Step):
    """Each subclass is the one home of a verb: how it reads, rehearses and plays, and what equity assumes."""

    plays_when_over: ClassVar[bool] = False

    def fee_kinds(self, rules: Rules) -> tuple[ChoiceKind, ...]:
        """The kinds of choice in which this step may charge a fee."""
        return ()

    def instructions(self) -> list[Instruction]:
        """What the engine runs in place of `play`. There are none unless the step is plain."""
        return []

    def play(self, dealer: "Dealer") -> Play | None:
        """Carries the step out. A step that may stop is a generator."""
        return None
