"""Reads one seat of an equity question: cards, "random", or a range."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pokereval import _core
from pokereval._cards.notation import JOKER, CardsOrBlanks, words
from pokereval._ranges.range import Range, packed_weights
from pokereval._showdown.reading import read_part
from pokereval._support.errors import CardError, PokerError, RangeError
from pokereval._support.wording import with_context

Seat = CardsOrBlanks | Range
Holding = bytes | Range | None  # None for a random hand


class SeatReader(NamedTuple):
    """What a game decides about how a seat reads."""

    game_name: str
    takes_ranges: bool
    has_jokers: bool

    def read(self, seat: int, given: Seat) -> Holding:
        if isinstance(given, Range):
            if not self.takes_ranges:
                raise RangeError(
                    f"seat {seat}: a range holds two cards from a single deck, so not a hand of {self.game_name}"
                )
            return given
        if given is None:
            raise TypeError(f"seat {seat} is None: leave a folded seat out, and pass its known cards as dead")
        if not isinstance(given, str):
            return read_part(f"seat {seat}", given, True)
        try:
            return _read_text(given, self.takes_ranges, self.has_jokers)
        except PokerError as error:
            hint = "" if self.takes_ranges else " (ranges are for two-card games)"
            raise with_context(error, f"seat {seat}{hint}") from None

    def weights(self, given: object) -> bytes | None:
        """For the core's quick path: a range's weights, no bytes for a random hand, and None for anything else."""
        if not isinstance(given, str | Range):
            return None
        try:
            holding = self.read(0, given)
        except PokerError:
            return None
        if isinstance(holding, Range):
            return packed_weights(holding)
        return b"" if holding is None else None


@lru_cache(256)
def _read_text(text: str, takes_ranges: bool, has_jokers: bool) -> Holding:
    if text.strip().lower() == "random":
        return None
    if not takes_ranges:
        return _core.read(text, True)
    with suppress(CardError):
        cards = _core.read(text, True)
        # "AsKs,QsQd" and "JK" read as cards too, but are meant as ranges.
        several = len(cards) > 2 and len(cards) == 2 * len(list(words(text)))
        if not several and (has_jokers or cards != bytes([JOKER])):
            return cards
    return Range(text)
