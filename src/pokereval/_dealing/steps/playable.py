"""The base class of the steps that a dealer can play."""

from typing import TYPE_CHECKING, ClassVar, NamedTuple, cast

from pokereval._dealing.prompt import StepGenerator
from pokereval._rules.rules import Rules
from pokereval._rules.step import Step
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer


class Instruction(NamedTuple):
    """A plain step, as the engine runs it. kernels/table/program.h explains the fields."""

    verb: str
    cards: int = 0  # the number of cards; for a flip, the place that it turns
    cards_with_ace: int = 0
    opener: str | None = None
    nobody_checks: bool = False
    goes_on: bool = False


class PlayableStep(Step):
    """Each subclass defines one verb: its grammar, its checks, how it is played, and what equity assumes of it."""

    plays_when_over: ClassVar[bool] = False  # Other steps are skipped once the deal is void or has too few seats.

    def fee_kinds(self, rules: Rules) -> tuple[ChoiceKind, ...]:
        """Returns the kinds of choice in which this step may charge a fee."""
        return ()

    def instructions(self) -> list[Instruction]:
        """Returns what the engine runs instead of `play`. The list is empty if the engine cannot run this step."""
        return []

    def play(self, dealer: "Dealer") -> StepGenerator | None:
        """Plays the step. In a step that may stop for a choice or for chips, this method is a generator."""
        return None


def playable_steps(rules: Rules) -> tuple[PlayableStep, ...]:
    """Returns the game's steps. The rules are in an earlier layer, so they know the steps only as a `Step`."""
    return cast("tuple[PlayableStep, ...]", rules.plan.steps)
