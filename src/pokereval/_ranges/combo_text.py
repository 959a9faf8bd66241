"""Reads a two-card range from text: its parts and their weights. combo_names.py reads the hands of each part."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pokereval._ranges.combo_names import combos_named, rising_connectors
from pokereval._ranges.weights import HEAVIEST, written_weight
from pokereval._support.errors import RangeError
from pokereval._support.wording import quoted

MOST_CHARACTERS = 100_000
_TOKEN = re.compile(
    r"\[(?P<close>/)?(?P<percent>[^\[\]]*)\]|(?P<weight>[^\s,;()\[\]]*)\(|(?P<end>\))|(?P<hands>[^\s,;()\[\]]+)|[^\s,;]"
)
_DECIMAL_COMMA = re.compile(r":0,([0-9]+)(?![^\s,;)\[\]}'\"])")
_NUMBER_APART_FROM_BRACKET = re.compile(r"(?<![^\s,;\[\]({])([0-9]{2,4}) \(")


class Part(NamedTuple):
    combos: Sequence[int]
    weight: float
    text: str
    weight_texts: list[str]  # its own and its group's, as they were written


def read_parts(text: str) -> list[Part]:
    """In the order written."""
    if not text.strip(" \t\r\n,;"):
        raise RangeError("the range is empty")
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
            raise RangeError(f"{quoted(token)} is out of place in the range")
        if group:
            _weight(group[1], group[0])  # A bad one is reported here, even if its group is empty.
    if group:
        raise RangeError(f"{quoted(group[0])} is never closed")
    return parts


def doubts(parts: list[Part]) -> Iterator[str]:
    """Where the text very likely means something other than what it says here."""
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
    """Pasted text has spaces beside its punctuation, brackets around the whole, and decimal commas."""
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
    weight = written_weight(text)
    if weight is None or weight > HEAVIEST:
        raise RangeError(f"the weight in {quoted(token)} must be a number, 0 or more")
    return weight


def _part(token: str, group: tuple[str, str] | None) -> Part:
    hands, mark, own = token.partition("@" if "@" in token else ":")
    texts = [*[_as_percent(own) if mark == "@" else own] * bool(mark), *(group[1:] if group else ())]
    weight = min(math.prod([_weight(text, token) for text in texts], start=1.0), HEAVIEST)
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
