"""A plain reader of two-card range text, with every message and warning. The parser in C is held to it."""

import json
import math
import re
import warnings
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pokereval as pe
from pokereval import RangeError

RANKS, SUITS, ACE, JOKER, MAX_WEIGHT = "23456789TJQKA", "cdhs", 12, 52, 1e100
NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?(?P<percent>%?)", re.I)
PASTED = str.maketrans("♣♧♦♢♥♡❤♠♤–−", "ccddhhhss--", "\ufe0e\ufe0f\ufeff\u200b")
# Random text is made from these pieces.
PIECES = [*"AKQJT9872asohdxX*@+-,,;:%%()[]{}/.  015e'\"\n\x1c\0\xa0♠–é\ud800\u200b", "10", "0.5", "50", "55",
          ":0,", "AsKd", "QQ", "AKs", "98", "random", "any", "none", "1e9", "[50]",
          "[/50]", "0.5(", " (", "%-"]  # fmt: skip
_ORDER = Path(__file__).parents[1] / "lookup/generated/starting_hands.h"
STARTING_HANDS = re.findall(r"\b[2-9TJQKA]{2}[so]?\b", _ORDER.read_text())
_QUEEN = RANKS.index("Q")
_BY_RANKS = re.compile(r"([2-9tjqka])([2-9tjqka])([so]?)")
_BY_CARDS = re.compile(r"([2-9tjqka])([cdhs])([2-9tjqka])([cdhs]?)")
_WITH_ANY = re.compile(r"([2-9tjqka])([cdhs]?)\*")
_TOKEN = re.compile(
    r"\[(?P<close>/)?(?P<percent>[^\[\]]*)\]|(?P<weight>[^\s,;()\[\]]*)\(|(?P<end>\))|(?P<hands>[^\s,;()\[\]]+)|[^\s,;]"
)
_DECIMAL_COMMA = re.compile(r":0,([0-9]+)(?![^\s,;)\[\]}'\"])")
_NUMBER_APART_FROM_BRACKET = re.compile(r"(?<![^\s,;\[\]({])([0-9]{2,4}) \(")


def check(text):
    """Asserts that Range gives the weights and the warnings, or the error, that this reader does."""
    if is_json(text):
        return "JSON"
    try:
        parts = read_parts(text.translate(PASTED))
        weights = {combo: part.weight for part in parts for combo in part.combos}
        expected = [weights.get(combo, 0) for combo in range(1326)], list(dict.fromkeys(expected_warnings(parts)))
    except RangeError as error:
        expected = str(error)
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            found = pe.Range(text).weights.tolist(), [str(warning.message) for warning in caught]
        except RangeError as error:
            found = str(error)
    assert found == expected, repr(text)
    return found


def is_json(text):
    """Returns whether Range takes the text for JSON, which it reads by other rules."""
    try:
        return isinstance(json.loads(text.lstrip("\ufeff")), list | dict)
    except (ValueError, RecursionError):
        return bool(re.match(r'\ufeff*\s*\{\s*["}]', text))


def quoted(text):
    return repr(text[:120]) if len(repr(text[:120])) <= 60 else repr(text[:120])[:60] + "..."


def parse_weight(text):
    match = NUMBER.fullmatch(text.strip())
    return float(match[0].removesuffix("%")) / (100 if match["percent"] else 1) if match else None


def combo_number(first, second):
    return math.comb(max(first, second), 2) + min(first, second)


class Part(NamedTuple):
    combos: Sequence[int]
    weight: float
    text: str
    weight_texts: list[str]  # its own and its group's, as they were written


def read_parts(text: str) -> list[Part]:
    """Returns the parts of a range in the order written."""
    if not text.strip(" \t\r\n,;") or text.isspace():
        raise RangeError("the range is empty: name some hands, or write 'none' for a range with no hands")
    parts = []
    group: tuple[str, str] | None = None  # how it opened, and its weight
    for match in _TOKEN.finditer(_tidied(text)):
        token = match[0]
        if match["hands"]:
            parts.append(_part(token, group))
        elif not group and match["weight"] is not None:
            group = token, match["weight"]
        elif not group and match["percent"] is not None and not match["close"]:
            group = token, _as_percent(match["percent"])
        elif group and _closes(match, *group):
            group = None
        else:
            raise RangeError(
                f"{quoted(token)} is out of place in the range: brackets must match, and groups cannot nest"
            )
        if group:
            _weight(group[1], group[0])  # A bad weight is reported here, even if its group is empty.
    if group:
        raise RangeError(f"{quoted(group[0])} is never closed: end its group, as in 0.5(AKs,QQ) or [50]AKs,QQ[/50]")
    return parts


def expected_warnings(parts: list[Part]) -> Iterator[str]:
    """Yields a warning wherever the text very likely means something other than what it says."""
    for part in parts:
        hands = re.split("[:@]", part.text)[0]
        if span := rising_connectors(hands):
            yield f"{quoted(hands)} is only {hands[:-1]}, as + raises the lower card; for all connectors write {span}"
    whole = [(part, text) for part in parts for text in part.weight_texts if text.isdigit() and float(text) > 1]
    if whole and not all(part.weight_texts for part in parts):
        part, weight = whole[0]
        yield (
            f"{quoted(part.text)} weighs {weight} times as much as a part with no weight; "
            f"for per cent write :{weight}%, or to mean it :{weight}.0"
        )


def _tidied(text: str) -> str:
    """Removes the spaces beside punctuation, brackets around the whole, and decimal commas that pasted text has."""
    text = " ".join(text.split())
    for match in _NUMBER_APART_FROM_BRACKET.finditer(text):
        if combos_named(number := match[1]):
            raise RangeError(
                f"{quoted(match[0])} could be the hand {number} or a weight: "
                f"write '{number},' and no brackets for the hand, or '{number}(' for the weight"
            )
    text = _DECIMAL_COMMA.sub(_with_point, re.sub(r" ?([-:(@]) ?", r"\1", text))
    if listed := re.fullmatch(r"\[([^\[\]]*)\]", text):
        return re.sub("['\"]", "", listed[1])
    return text[1:-1] if text[0] + text[-1] in ("{}", "()") else text


def _with_point(match: re.Match[str]) -> str:
    if combos_named(digits := match[1]):
        raise RangeError(
            f"{quoted(match[0])} could be the weight 0.{digits}, or the weight 0 and then the hand {digits}: "
            f"write ':0.{digits}' or ':0, {digits}'"
        )
    return f":0.{digits}"


def _as_percent(text: str) -> str:
    return text.rstrip("%") + "%"


def _weight(text: str, token: str) -> float:
    weight = parse_weight(text)
    if weight is None or weight > MAX_WEIGHT:
        raise RangeError(f"the weight in {quoted(token)} must be a number, 0 or more, as in AKs:0.5 or AKs@50")
    return weight


def _part(token: str, group: tuple[str, str] | None) -> Part:
    hands, mark, own = token.partition("@" if "@" in token else ":")
    texts = [*[_as_percent(own) if mark == "@" else own] * bool(mark), *(group[1:] if group else ())]
    weight = min(math.prod([_weight(text, token) for text in texts], start=1.0), MAX_WEIGHT)
    combos = combos_named(hands)
    if combos is None:
        if re.fullmatch(r"(?i)(\w+[cdhs])\1", hands):
            raise RangeError(f"{quoted(hands)} holds the same card twice")
        raise RangeError(f"{quoted(hands)} is not a range; write forms such as QQ+, A5s-A2s, KTo+, AsKs or 15%")
    return Part(combos, weight, token, texts)


def _closes(match: re.Match[str], opener: str, weight: str) -> bool:
    if not opener.startswith("["):
        return bool(match["end"])
    return bool(match["close"]) and _weight(_as_percent(match["percent"]), match[0]) == _weight(weight, opener)


class _Shape(NamedTuple):
    high: int
    low: int
    suits: tuple[str, str] = ("", "")  # of the high and the low card, where they are named
    suffix: str = ""  # s for suited, or o for offsuit


@lru_cache(1024)
def combos_named(word: str) -> Sequence[int] | None:
    """Returns the indexes of the combos that a word names, or None if the word is not a range."""
    word = word.lower()
    if word in ("random", "any", "xx", "*", "**", "none"):
        return range(0 if word == "none" else 1326)
    if word.endswith("%"):
        return _percentages(word)
    word = word.replace("10", "t")
    if match := _WITH_ANY.fullmatch(word):
        held = _cards(_rank(match[1]), match[2])
        return [combo_number(card, other) for card in held for other in range(JOKER) if other != card]
    return [number for shape in _shapes(word) for number in _combos(shape)] or None


def rising_connectors(word: str) -> str | None:
    """Returns the span that other tools mean by a word such as 98s+, which is every connector from there up."""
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
    """Returns the best combos, in whole classes, as near as they come to this fraction of all combos."""
    numbers: list[int] = []
    for name in STARTING_HANDS:
        if len(numbers) + len(set(combos_named(name))) / 2 > part * 1326:
            break
        numbers += set(combos_named(name))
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
