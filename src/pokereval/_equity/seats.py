"""Reads one seat of an equity question: cards, "random", or a range."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias, cast

from pokereval import _core
from pokereval._cards.notation import BLANK, JOKER, CardsOrBlanks
from pokereval._equity.stud import DownCards, StudSeat, split_brackets
from pokereval._ranges.combo_weights import ComboWeights, Held
from pokereval._ranges.games import RangeGame
from pokereval._ranges.range import Range, check_size, for_core, made_range
from pokereval._showdown.reading import read_part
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


Holding: TypeAlias = bytes | Range | Drawing | StudSeat | None  # None for a random hand


class SeatReader(NamedTuple):
    """What a game decides about how a seat reads."""

    ranges: RangeGame | None
    why_no_ranges: str
    has_jokers: bool
    takes_short_hands: bool
    has_draws: bool
    down_cards: DownCards | None  # if the game is stud

    def read(self, seat: int, given: Seat | None) -> Holding:
        if _core.is_missing(given):
            raise TypeError(
                f"seat {seat} is None: leave a folded seat out, or give `bets`; pass its known cards as dead"
            )
        if not isinstance(given, str | Range | Drawing) and not is_weights(given):
            return read_part(f"seat {seat}", cast("CardsOrBlanks", given), True)
        try:
            return self._text(given) if isinstance(given, str) else self.range(given)
        except PokerError as error:
            raise with_context(error, f"seat {seat}") from None

    def range_game(self) -> RangeGame:
        """Raises if the game takes no ranges."""
        if self.ranges is None:
            raise RangeError(self.why_no_ranges)
        return self.ranges

    def range(self, given: object) -> Range | Drawing:
        """From anything that Range takes."""
        game = self.range_game()
        if isinstance(given, Range):
            return check_size(given, game)
        if isinstance(given, Drawing):
            return given
        holding, doubts = _read_range(given, game, self.has_draws)
        warn_caller(doubts)
        return holding

    def _text(self, text: str) -> Holding:
        sized = self.ranges or self.down_cards
        is_large = len(text) > _MAX_CACHED_LENGTH or (sized and sized.size > 4)
        holding, doubts = (_remember_few if is_large else _remember_many)(text, self)
        if doubts:
            warn_caller(doubts)
        return holding

    def is_seat(self, text: str) -> bool:
        """Whether the text reads as cards or as a range."""
        try:
            _remember_few(text, self)
        except PokerError:
            return False
        return True

    def weights(self, given: object) -> bytes | _core.HandSet | None:
        """For the core's quick path: a range's weights, no bytes for a random hand, and None for anything else."""
        if not isinstance(given, (str, Range)):
            return None
        try:
            holding = self._text(given) if isinstance(given, str) else self.range(given)
        except PokerError:
            return None
        if isinstance(holding, Range):
            return for_core(holding)
        return b"" if holding is None else None


def is_weights(given: object) -> bool:
    """Whether this is an array of floats, and too long to be a hand."""
    shape: tuple[int, ...] = getattr(given, "shape", ())
    return len(shape) == 1 and shape[0] > _core.MAX_CARDS and "float" in str(getattr(given, "dtype", "")).lower()


def _read_text(text: str, reader: SeatReader) -> tuple[Holding, tuple[str, ...]]:
    """Also returns what to warn of. Text that reads as a whole hand, or a range of those, means that in stud too."""
    try:
        holding, doubts = _read_whole_hand(text, reader)
    except PokerError:
        parts = split_brackets(text)
        if reader.down_cards is None or parts is None or (reader.ranges and not _is_cards(parts[1])):
            raise
    else:
        parts = split_brackets(text) if reader.down_cards and not reader.has_jokers else None
        if reader.down_cards is None or parts is None or parts[0].strip().lower() != "jk":  # a jack and a king
            return holding, doubts
    return _read_stud_seat(*parts, reader.down_cards)


def _is_cards(text: str) -> bool:
    try:
        return bool(_core.read(text, True))
    except CardError:
        return False


def _read_stud_seat(down: str, rest: str, down_cards: DownCards) -> tuple[Holding, tuple[str, ...]]:
    cards = BLANK * down_cards.size + _core.read(rest, True)
    if down.strip().lower() == "random":
        return cards, ()
    hands, doubts = _read_range(down, down_cards.range_game(), False)
    return StudSeat(cast("Range", hands), cards), doubts


def _read_whole_hand(text: str, reader: SeatReader) -> tuple[Holding, tuple[str, ...]]:
    game = reader.ranges
    if (lowered := text.strip().lower()) == "random":
        return None, ()
    # A two-card range can be meant as cards only if it has a joker's name, or has under two combos.
    packed = _core.read_combos(text) if game and game.size == 2 and "jk" not in lowered else None
    if game and packed and _core.count_combos(packed) > 1:
        return made_range(game, ComboWeights(packed)), ()
    from pokereval._ranges.sources import is_meant_as_range

    if game and len(text) > _MAX_CACHED_LENGTH:  # It is far too long for cards, and would be slow to try as those.
        return _read_range(text, game, reader.has_draws)
    try:
        cards = _core.read(text, True)
    except CardError as error:
        if game is None:
            has_down_ranges = reader.down_cards and reader.down_cards.can_be_range
            unless = ' except for its first down cards, in brackets, as in "(AA,KK) 9h"' if has_down_ranges else ""
            raise CardError(f"{error} (this game takes no ranges{unless})") from None
        if game.size > 2 and re.fullmatch(r"\s*(?:\w{1,3} +){2,}\w{1,3}\s*", text):  # cards with a slip in them
            raise
    else:
        is_joker = cards == bytes([JOKER])
        is_short_hand = game and game.size > 2 and len(cards) < game.size and reader.takes_short_hands
        stays_cards = reader.has_jokers if is_joker else is_short_hand
        if game is None or stays_cards or not is_meant_as_range(text, cards, game.size):
            return cards, ()
    return _read_range(text, game, reader.has_draws)


def _read_range(source: object, game: RangeGame, has_draws: bool) -> tuple[Range | Drawing, tuple[str, ...]]:
    if game.size == 2 and (packed := _core.read_combos(source)):
        return made_range(game, ComboWeights(packed)), ()
    from pokereval._ranges.sources import read_source

    held, doubts = read_source(source, game, has_draws)
    if has_draws:
        from pokereval._ranges.kept_cards import KeptCards  # It loads NumPy, which most questions do without.

        if isinstance(held, KeptCards):
            return Drawing(held), doubts
    return made_range(game, cast("Held", held)), doubts


# A six-card range takes megabytes.
_remember_many, _remember_few = lru_cache(256)(_read_text), lru_cache(8)(_read_text)
