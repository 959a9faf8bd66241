"""Reads one seat of an equity question: cards, "random", or a range."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

from pokereval import _core
from pokereval._cards.notation import BLANK, JOKER, CardsOrBlanks
from pokereval._equity.stud import DownCards, StudSeat, split_brackets
from pokereval._ranges.combo_weights import ComboWeights, RangeWeights
from pokereval._ranges.range import Range, check_size, core_weights, range_from_weights
from pokereval._ranges.range_game import RangeGame
from pokereval._showdown.reading import read_named_cards
from pokereval._support.errors import CardError, PokerError, RangeError
from pokereval._support.warn import warn_caller
from pokereval._support.wording import with_context

if TYPE_CHECKING:
    from pokereval._ranges.kept_cards import KeptCards

Seat = CardsOrBlanks | Range | Iterable[float]
"""Cards, `"random"`, or a range as text, a `Range` or a vector of weights."""
_MAX_CACHED_LENGTH = 100_000


class Drawing(NamedTuple):
    """A seat that keeps some cards from a range, and draws the rest."""

    kept: "KeptCards"


Holding: TypeAlias = bytes | Range | Drawing | StudSeat | None  # a seat once it is read, with None for a random hand


class SeatReader(NamedTuple):
    """Reads the seats of one game. Its fields are the facts about the game that affect how a seat reads."""

    ranges: RangeGame | None
    why_no_ranges: str
    has_jokers: bool
    takes_short_hands: bool
    has_draws: bool
    down_cards: DownCards | None  # None unless the game is stud

    def read(self, seat: int, given: Seat | None) -> Holding:
        """Reads one seat in any form that `equity` takes. Errors name it by the number `seat`."""
        if _core.is_missing(given):
            raise TypeError(
                f"seat {seat} is None: leave a folded seat out, or give `bets`; pass its known cards as dead"
            )
        if not isinstance(given, str | Range | Drawing) and not is_weights(given):
            return read_named_cards(f"seat {seat}", cast("CardsOrBlanks", given), True)
        try:
            return self._read_seat_text(given) if isinstance(given, str) else self.range(given)
        except PokerError as error:
            raise with_context(error, f"seat {seat}") from None

    def range_game(self) -> RangeGame:
        """Returns how the game reads ranges, or raises a RangeError if it takes none."""
        if self.ranges is None:
            raise RangeError(self.why_no_ranges)
        return self.ranges

    def range(self, given: object) -> Range | Drawing:
        """Reads a range from anything that `Range` takes."""
        game = self.range_game()
        if isinstance(given, Range):
            return check_size(given, game)
        if isinstance(given, Drawing):
            return given
        holding, warnings = _read_range(given, game, self.has_draws)
        warn_caller(warnings)
        return holding

    def _read_seat_text(self, text: str) -> Holding:
        sized = self.ranges or self.down_cards
        is_large = len(text) > _MAX_CACHED_LENGTH or (sized and sized.size > 4)
        holding, warnings = (_read_large_text_cached if is_large else _read_text_cached)(text, self)
        if warnings:
            warn_caller(warnings)
        return holding

    def is_seat(self, text: str) -> bool:
        """Returns whether the text reads as cards or as a range."""
        try:
            _read_large_text_cached(text, self)
        except PokerError:
            return False
        return True

    def weights(self, given: object) -> bytes | _core.HandSet | None:
        """Reads a seat for the core's fast path.

        Returns the weights of a range, empty bytes for a random hand, and None for anything else, errors included.
        """
        if not isinstance(given, (str, Range)):
            return None
        try:
            holding = self._read_seat_text(given) if isinstance(given, str) else self.range(given)
        except PokerError:
            return None
        if isinstance(holding, Range):
            return core_weights(holding)
        return b"" if holding is None else None


def is_weights(given: object) -> bool:
    """Returns whether this is a vector of floats that is too long to be a hand."""
    shape: tuple[int, ...] = getattr(given, "shape", ())
    return len(shape) == 1 and shape[0] > _core.MAX_CARDS and "float" in str(getattr(given, "dtype", "")).lower()


def _read_text(text: str, reader: SeatReader) -> tuple[Holding, tuple[str, ...]]:
    """Reads a seat from text, and returns it with any warnings to give.

    In stud, text is tried as a whole hand or a range of whole hands first, and only then as down cards in brackets.
    """
    try:
        holding, warnings = _read_whole_hand(text, reader)
    except PokerError:
        parts = split_brackets(text)
        if reader.down_cards is None or parts is None or (reader.ranges and not _is_cards(parts[1])):
            raise
    else:
        parts = split_brackets(text) if reader.down_cards and not reader.has_jokers else None
        # In a stud game without jokers, "(JK)" is a jack and a king as down cards, though it reads as a joker.
        if reader.down_cards is None or parts is None or parts[0].strip().lower() != "jk":
            return holding, warnings
    return _read_stud_seat(*parts, reader.down_cards)


def _is_cards(text: str) -> bool:
    try:
        return bool(_core.read_cards(text, True))
    except CardError:
        return False


def _read_stud_seat(down: str, rest: str, down_cards: DownCards) -> tuple[Holding, tuple[str, ...]]:
    """Reads a stud seat from the range in its brackets and the cards after them. Also returns any warnings."""
    cards = BLANK * down_cards.size + _core.read_cards(rest, True)
    if down.strip().lower() == "random":
        return cards, ()
    hands, warnings = _read_range(down, down_cards.range_game(), False)
    return StudSeat(cast("Range", hands), cards), warnings


def _read_whole_hand(text: str, reader: SeatReader) -> tuple[Holding, tuple[str, ...]]:
    """Reads text as "random", as cards, or as a range of whole hands. Also returns any warnings."""
    game = reader.ranges
    if (lowered := text.strip().lower()) == "random":
        return None, ()
    # Text that reads as a two-card range could also be cards only if it names a joker or has under two combos.
    packed = _core.read_combos(text) if game and game.size == 2 and "jk" not in lowered else None
    if game and packed and _core.count_combos(packed) > 1:
        return range_from_weights(game, ComboWeights(packed)), ()
    from pokereval._ranges.sources import is_meant_as_range

    if game and len(text) > _MAX_CACHED_LENGTH:  # Such text is too long for cards, and slow to try as cards.
        return _read_range(text, game, reader.has_draws)
    try:
        cards = _core.read_cards(text, True)
    except CardError as error:
        if game is None:
            has_down_ranges = reader.down_cards and reader.down_cards.can_be_range
            unless = ' except for its first down cards, in brackets, as in "(AA,KK) 9h"' if has_down_ranges else ""
            raise CardError(f"{error} (this game takes no ranges{unless})") from None
        # Three or more short words are most likely cards with a typo, so the error about cards is the helpful one.
        if game.size > 2 and re.fullmatch(r"\s*(?:\w{1,3} +){2,}\w{1,3}\s*", text):
            raise
    else:
        is_joker = cards == bytes([JOKER])
        is_short_hand = game and game.size > 2 and len(cards) < game.size and reader.takes_short_hands
        stays_cards = reader.has_jokers if is_joker else is_short_hand
        if game is None or stays_cards or not is_meant_as_range(text, cards, game.size):
            return cards, ()
    return _read_range(text, game, reader.has_draws)


def _read_range(source: object, game: RangeGame, has_draws: bool) -> tuple[Range | Drawing, tuple[str, ...]]:
    """Reads a range, which in a game with draws may be of the cards kept. Also returns any warnings."""
    if game.size == 2 and (packed := _core.read_combos(source)):
        return range_from_weights(game, ComboWeights(packed)), ()
    from pokereval._ranges.sources import read_source

    held, warnings = read_source(source, game, has_draws)
    if has_draws:
        from pokereval._ranges.kept_cards import KeptCards  # The import is here because it loads NumPy.

        if isinstance(held, KeptCards):
            return Drawing(held), warnings
    return range_from_weights(game, cast("RangeWeights", held)), warnings


# A range of five or six cards can take megabytes, so those go in a smaller cache.
_read_text_cached, _read_large_text_cached = lru_cache(256)(_read_text), lru_cache(8)(_read_text)
