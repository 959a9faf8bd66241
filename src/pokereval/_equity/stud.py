"""Describes a stud seat whose first down cards are a range, as in "(QQ+,AKs) Kd 9h"."""

import re
from typing import TYPE_CHECKING, NamedTuple

from pokereval import _core
from pokereval._ranges.range_game import HOLDEM, RangeGame
from pokereval._rules.rules import Rules
from pokereval._support.errors import RangeError
from pokereval._support.wording import counted

if TYPE_CHECKING:
    from pokereval._ranges.range import Range

_BRACKETS = {"(": re.compile(r"[()]"), "[": re.compile(r"[\[\]]")}


class StudSeat(NamedTuple):
    """A stud seat with a range for its first down cards."""

    down: "Range"
    cards: bytes  # the whole hand so far, with a blank for each card of the range


class DownCards(NamedTuple):
    """The cards that a stud game deals to each seat before its first up card."""

    size: int
    game_name: str
    is_single_deck: bool
    is_unordered: bool

    @property
    def can_be_range(self) -> bool:
        return 2 <= self.size <= _core.MAX_RANGE_HAND and self.is_single_deck and self.is_unordered

    def range_game(self) -> RangeGame:
        """Returns how to read a range of these cards, or raises a RangeError if they cannot be a range."""
        if not self.can_be_range:
            raise RangeError(
                f"a range holds 2 to {_core.MAX_RANGE_HAND} cards of a single deck in any order, so it cannot "
                f"stand for the {counted(self.size, 'down card')} that {self.game_name} starts with: "
                "give cards, with ?? for unknown ones"
            )
        return HOLDEM if self.size == HOLDEM.size else RangeGame(self.game_name, self.size, False)


def down_cards(rules: Rules) -> DownCards | None:
    """Returns the game's first down cards, or None if it is not stud.

    A stud game deals hands of one size over several streets, with some cards face up.
    """
    up, scoring = rules.plan.up, rules.scoring
    if not (up and rules.plan.hands_grow and scoring.counts.hole.min == scoring.counts.hole.max):
        return None
    size = (up & -up).bit_length() - 1  # The lowest set bit is the first up card.
    return DownCards(size, rules.name, scoring.deck_type.copies == 1, len(set(scoring.place_kinds.hole[:size])) <= 1)


def split_brackets(text: str) -> tuple[str, str] | None:
    """Returns the text inside the opening brackets and the text after them, or None if it opens with no brackets."""
    text, depth = text.lstrip(), 0
    if text[:1] not in _BRACKETS:
        return None
    for bracket in _BRACKETS[text[0]].finditer(text):
        depth += 1 if bracket[0] == text[0] else -1
        if not depth:
            return text[1 : bracket.start()], text[bracket.end() :]
    return None
