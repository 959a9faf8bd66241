"""What the rules need to know of a dealing step. The verbs themselves are in _dealing/steps."""

from typing import ClassVar

from pokereval._rules.phrase import Phrase
from pokereval._rules.rehearsal import Rehearsal


class Step(Phrase):
    takes_cards: ClassVar[bool] = False  # from the deck
    ends_street: ClassVar[bool] = True
    has_betting: ClassVar[bool] = False
    is_closing: ClassVar[bool] = False  # It may follow the last card of a stud game.

    @property
    def lays_out(self) -> str | None:
        """The field whose cards it lays out or turns: "board", "markers" or neither."""
        return None

    @property
    def deals_one_card(self) -> bool:
        """Whether it gives each seat just one card."""
        return False

    @property
    def assumption(self) -> str | None:
        """What equity assumes of a choice that this step holds."""
        return None

    @property
    def unmodelled_choice(self) -> str | None:
        """The name of a choice for which equity has no fair assumption, so that hands must be given in full."""
        return None

    def rehearse(self, table: Rehearsal) -> None:
        """Does without cards what the step does with them. Raises a RuleError if it cannot come here."""
