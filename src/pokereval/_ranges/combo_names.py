"""The combos that one word of a two-card range names, such as AKs, QQ+, AhKh-AhTh or 15%."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pokereval import _core
from pokereval._cards.notation import ACE, JOKER, RANKS, SUITS
from pokereval._ranges.combos import COMBOS, classes, combo_number
from pokereval._ranges.weights import NUMBER

_QUEEN = RANKS.index("Q")
_BY_RANKS = re.compile(r"([2-9tjqka])([2-9tjqka])([so]?)")
_BY_CARDS = re.compile(r"([2-9tjqka])([cdhs])([2-9tjqka])([cdhs]?)")
_WITH_ANY = re.compile(r"([2-9tjqka])([cdhs]?)\*")


class _Shape(NamedTuple):
    high: int
    low: int
    suits: tuple[str, str] = ("", "")  # of those two, where they are named
    suffix: str = ""  # s for suited, or o for offsuit


@lru_cache(1024)
def combos_named(word: str) -> Sequence[int] | None:
    """None if the word is not a range."""
    word = word.lower()
    if word in ("random", "any", "xx", "*", "**", "none"):
        return range(0 if word == "none" else len(COMBOS))
    if word.endswith("%"):
        return _percentages(word)
    word = word.replace("10", "t")
    if match := _WITH_ANY.fullmatch(word):
        held = _cards(_rank(match[1]), match[2])
        return [combo_number(card, other) for card in held for other in range(JOKER) if other != card]
    return [number for shape in _shapes(word) for number in _combos(shape)] or None


def rising_connectors(word: str) -> str | None:
    """For a word such as 98s+, which other tools read as every connector from there up: that span."""
    shape = _shape(word.lower().replace("10", "t")[:-1]) if word.endswith("+") else None
    if not shape or any(shape.suits) or shape.high != shape.low + 1 or shape.high > _QUEEN:
        return None
    return f"AK{shape.suffix}-{RANKS[shape.high]}{RANKS[shape.low]}{shape.suffix}"


def _percentages(word: str) -> Sequence[int] | None:
    ends = [word] if NUMBER.fullmatch(word) else word.split("%-")
    parts = [float(end.removesuffix("%")) / 100 if NUMBER.fullmatch(end) else 2.0 for end in ends]
    if len(parts) > 2 or max(parts) > 1:
        return None
    return _strongest(max(parts))[len(_strongest(min(parts))) if len(parts) == 2 else 0 :]


def _strongest(part: float) -> list[int]:
    """Whole classes, as near as they come to this part of all combos."""
    numbers: list[int] = []
    for name in _core.STARTING_HANDS.split():
        if len(numbers) + len(classes()[name]) / 2 > part * len(COMBOS):
            break
        numbers += classes()[name]
    return numbers


def _rank(letter: str) -> int:
    return RANKS.index(letter.upper())


def _cards(rank: int, suit: str) -> list[int]:
    return [4 * rank + SUITS.index(letter) for letter in suit or SUITS]


def _shape(word: str) -> _Shape | None:
    if match := _BY_CARDS.fullmatch(word):
        (high, high_suit), (low, low_suit) = sorted([(_rank(match[1]), match[2]), (_rank(match[3]), match[4])])[::-1]
        return _Shape(high, low, (high_suit, low_suit))
    if not (match := _BY_RANKS.fullmatch(word)):
        return None
    high, low = sorted((_rank(match[1]), _rank(match[2])), reverse=True)
    return _Shape(high, low, suffix=match[3])


def _shapes(word: str) -> Iterator[_Shape]:
    if re.fullmatch("[3-9tjqka]x[so]?", word):
        word = f"{word[0]}2{word[2:]}+"
    start, dash, end = word.partition("-")
    first = _shape(start if dash else start.removesuffix("+"))
    last = _shape(end) if dash else first
    if not first or not last or first.suits != last.suits or len({first.suffix, last.suffix} - {""}) > 1:
        return
    (high, low, suits, _), (top_high, top_low, _, _) = sorted((first, last))
    suffix = first.suffix or last.suffix
    if word.endswith("+"):
        top_high, top_low = (ACE, ACE) if high == low else (high, high - 1)
    # Either both cards rise together, or the lower rises toward the higher.
    together = high - low == top_high - top_low
    if (together or (high == top_high and top_low < high)) and not (suffix and high == low):
        for step in range(top_low - low + 1):
            yield _Shape(high + step * together, low + step, suits, suffix)


def _combos(shape: _Shape) -> Iterator[int]:
    for first, second in product(_cards(shape.high, shape.suits[0]), _cards(shape.low, shape.suits[1])):
        if first != second and shape.suffix in ("", "s" if first & 3 == second & 3 else "o"):
            yield combo_number(first, second)
