"""Reads and writes the notation of cards.

The core reads every common form itself. It calls `iterate_cards`, `parse_text` and `parse_items` for rare forms and for
errors, from bindings/cards.pxi.
"""

import operator
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any, SupportsIndex, cast

from pokereval import _core
from pokereval._support.checks import refuse_labels
from pokereval._support.errors import CardError
from pokereval._support.wording import quoted

Cards = str | Iterable[str | SupportsIndex]
"""Cards as one text, or as texts, numbers and `Card`s."""
CardsOrBlanks = str | Iterable[str | SupportsIndex | None]
"""Cards in the forms of `Cards`, with `??` or None for a card that is not known."""

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ACE = 12  # the ace's rank, counting the deuce as 0
JOKER = _core.JOKER
UNKNOWN = _core.UNKNOWN  # stands for a card that is face down or still to come
BLANK = bytes([UNKNOWN])
NAMES = (*(rank + suit for rank in RANKS for suit in SUITS), "Jk")
RANK_WORDS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace")
SUIT_WORDS = ("club", "diamond", "heart", "spade")

SUIT_SYMBOLS = str.maketrans("♣♧♦♢♥♡❤♠♤", "ccddhhhss", "\ufe0e\ufe0f")
# Zero-width characters and quotes come along with pasted text.
SEPARATORS = r"\s,;/\[\](){}'\"‘’“”\u200b-\u200f\u2060\ufeff"
# The patterns are compiled on first use, since the core reads most cards without them.
_WORD = f"[^{SEPARATORS}]+"
_RANK = "1[0-4]|[02-9tjqka]"
# All the cards in one word must put the rank first, or all the suit. Otherwise "AsK" could hold "As" or "sK".
_RANK_FIRST = rf"(?ai)joker|jk|\?\?|(?P<rank>{_RANK})(?P<suit>[cdhs])"
_SUIT_FIRST = rf"(?ai)joker|jk|\?\?|(?P<suit>[cdhs])(?P<rank>{_RANK})"
# A rank may be its letter or its number from 2 to 14. The ten may also be "0".
_RANK_NUMBERS = {text: rank for rank, letter in enumerate(RANKS.lower()) for text in (letter, str(rank + 2))} | {"0": 8}
_LONG_NAME = rf"(?ai)\b([a-z]{{1,5}}|10|[2-9])[ _-]{{1,3}}of[ _-]{{1,3}}({'|'.join(SUIT_WORDS)})s?\b"
# Unicode's playing cards have a row of sixteen for each suit, with a knight between the jack and the queen.
_GLYPHS = {
    **{
        0x1F0A0 + 16 * row + column: f" {rank}{suit} "
        for row, suit in enumerate("shdc")
        for column, rank in enumerate(" A23456789TJ QK")
        if rank != " "
    },
    **dict.fromkeys((0x1F0BF, 0x1F0CF, 0x1F0DF), " Jk "),
    0x1F0A0: " ?? ",
    0xFE0E: "",
    0xFE0F: "",
}


def iterate_cards(source: Any) -> Iterator[Any]:
    """Returns an iterator over a container that the core does not know, or raises if it cannot hold cards."""
    if isinstance(source, int) and hasattr(source, "suit"):  # one Card
        source = [source]
    refuse_labels("cards", source)
    try:
        return iter(cast("Iterable[Any]", source))
    except TypeError:
        raise TypeError(f"cards must be text or an iterable of cards, not {quoted(source)}") from None


def parse_text(text: str, unknown: bool, limit: int, already_read: int) -> bytes:
    """Returns the card numbers in some text. With `unknown`, `??` gives UNKNOWN.

    The `limit` on the number of cards includes those that the core has `already_read`.
    """
    return _collect(_text_cards(text), unknown, limit, already_read)


def parse_items(first: object, rest: Iterator[Any], unknown: bool, limit: int, already_read: int) -> bytes:
    """Returns the card numbers in the `first` item that the core could not read, and in the `rest` after it.

    The other arguments are those of `parse_text`. None and NaN count as `??`.
    """
    return _collect(_item_cards(chain([first], rest), unknown), unknown, limit, already_read)


def _collect(found: Iterator[int], unknown: bool, limit: int, already_read: int) -> bytes:
    numbers = bytes(islice(found, limit - already_read + 1))
    if len(numbers) + already_read > limit:
        raise CardError(f"too many cards: the limit is {limit}")
    if not unknown and UNKNOWN in numbers:
        raise CardError("'??' is not a card: every card must be known here")
    return numbers


def cards_text(numbers: Iterable[int | None]) -> str:
    """Returns cards as text such as "As Kd", with `??` for each unknown card."""
    return " ".join("??" if number is None or number == UNKNOWN else NAMES[number] for number in numbers)


def rank_named(word: str) -> int | None:
    """Returns the rank that a word such as "Q", "10", "queen" or "queens" names, or None."""
    word = word.lower()
    for rank, name in enumerate(RANK_WORDS):
        if word in (RANKS[rank].lower(), name, plural(rank)):
            return rank
    return {"deuce": 0, "deuces": 0, "10": RANKS.index("T")}.get(word)


def ranks_named(text: str) -> list[int]:
    """Returns the ranks in text such as "9 9", "JJ" or "ace king", or an empty list if it holds anything else."""
    names = re.findall("10|.", text) if re.fullmatch("(10|[2-9TJQKA]){1,5}", text.upper()) else words(text[:200])
    ranks = list(map(rank_named, names))
    return [] if None in ranks else cast("list[int]", ranks)


def plural(rank: int) -> str:
    """Returns the plural of a rank's name, such as "sixes"."""
    return RANK_WORDS[rank] + ("es" if RANK_WORDS[rank] == "six" else "s")


def words(text: str) -> Iterator[str]:
    """Yields the pieces of the text that lie between separators."""
    return (match[0] for match in re.finditer(_WORD, text))


def _item_cards(items: Iterator[Any], unknown: bool) -> Iterator[int]:
    for item in items:
        if not isinstance(item, str):
            yield UNKNOWN if unknown and _core.is_missing(item) else card_number(item)
        elif re.search(_WORD, item):
            yield from _text_cards(item)
        else:
            raise CardError(f"{quoted(item)} is not a card")


def card_number(item: Any) -> int:
    """Returns a whole number as a checked card number. Python's and NumPy's booleans are refused."""
    try:
        if isinstance(item, bool) or getattr(getattr(item, "dtype", None), "kind", "") == "b":
            raise TypeError
        number = operator.index(item)
    except TypeError:
        raise TypeError(f"a card must be text or a whole number, not {quoted(item)}") from None
    if not 0 <= number <= JOKER:
        raise CardError(f"{quoted(number)} is not a card: cards are numbered 0 to 51, and the joker 52")
    return number


def with_short_names(text: str) -> str:
    """Returns the text with each long name or Unicode playing card shortened, so "ace of spades" becomes "As"."""

    def shortened(match: re.Match[str]) -> str:
        rank = rank_named(match[1])
        return match[0] if rank is None else RANKS[rank] + match[2][0].lower()

    return re.sub(_LONG_NAME, shortened, text if text.isascii() else text.translate(_GLYPHS))


def _text_cards(text: str) -> Iterator[int]:
    for word in words(with_short_names(text)):
        plain, at = word.translate(SUIT_SYMBOLS), 0
        form = _SUIT_FIRST if plain[:1].lower() in SUITS else _RANK_FIRST
        while at < len(plain):
            match = re.compile(form).match(plain, at)
            if not match:
                bad_text = f"{quoted(plain[at:])} in {quoted(word)}" if at and form is _RANK_FIRST else quoted(word)
                raise CardError(f"{bad_text} is not a card: write a rank and a suit, as in As, Td or 10h")
            if match["rank"]:
                yield 4 * _RANK_NUMBERS[match["rank"].lower()] + SUITS.index(match["suit"].lower())
            else:
                yield UNKNOWN if match[0] == "??" else JOKER
            at = match.end()
