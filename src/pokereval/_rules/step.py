"""Defines what the rules need to know about a dealing step. The verbs themselves are in _dealing/steps."""

from typing import ClassVar

from pokereval._rules.dry_run import DryRun
from pokereval._rules.phrase import Phrase


class Step(Phrase):
    """One entry of a game's `steps`. A verb overrides whichever of these defaults do not hold for it."""

    takes_cards: ClassVar[bool] = False  # The step takes cards from the deck.
    ends_street: ClassVar[bool] = True
    has_betting: ClassVar[bool] = False
    is_closing: ClassVar[bool] = False  # The step may follow the last card of a stud game.

    @property
    def lays_out(self) -> str | None:
        """The field whose cards this step lays out or turns: "board", "markers" or None."""
        return None

    @property
    def deals_one_card(self) -> bool:
        """Whether this step gives each seat exactly one card."""
        return False

    @property
    def assumption(self) -> str | None:
        """What equity assumes about a choice in this step, in words, or None if it assumes nothing."""
        return None

    @property
    def unmodelled_choice(self) -> str | None:
        """The name of a choice for which equity has no fair assumption, so that hands must be given in full."""
        return None

    def dry_run(self, table: DryRun) -> None:
        """Records what this step does to the counts of cards. Raises a RuleError if the step cannot come here."""
