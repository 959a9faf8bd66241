"""Reads and writes ranges as text."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from pokereval import _core
from pokereval._cards.notation import ACE, NAMES, RANKS, SUIT_SYMBOLS, SUITS
from pokereval._ranges.combos import COMBOS, class_name, classes, combo_number
from pokereval._support.errors import RangeError
from pokereval._support.wording import quoted

MOST_CHARACTERS = 100_000
HEAVIEST = 1e100
_TOKEN = re.compile(
    r"\[(?P<close>/)?(?P<percent>[^\[\]]*)\]|(?P<weight>[^\s,;()\[\]]*)\(|(?P<end>\))|(?P<hands>[^\s,;()\[\]]+)|[^\s,;]"
)
_NUMBER = re.compile(r"([0-9]+\.?[0-9]*|\.[0-9]+)(e[-+]?[0-9]{1,3})?(%?)")
_SHAPE = re.compile(r"([2-9tjqka])([2-9tjqkax])([so]?)")
_COMBO = re.compile(r"([2-9tjqka])([cdhs])([2-9tjqka])([cdhs])")


def _weight(text: str, token: str) -> float:
    match = _NUMBER.fullmatch(text.strip().lower())
    weight = float(match[1] + (match[2] or "")) / (100 if match[3] else 1) if match else math.nan
    if not weight <= HEAVIEST:
        raise RangeError(f"the weight in {quoted(token)} must be a number, 0 or more")
    return weight


def read(text: str) -> list[float]:
    if len(text) > MOST_CHARACTERS:
        raise RangeError(f"the range is longer than the limit of {MOST_CHARACTERS:,} characters")
    if not text.strip(" \t\r\n,;"):
        raise RangeError("the range is empty")
    # Pasted text has suit symbols, long dashes and spaces beside its punctuation.
    text = " ".join(text.translate(SUIT_SYMBOLS).replace("–", "-").split())
    text = re.sub(r" ?([-:(]) ?", r"\1", text)
    if listed := re.fullmatch(r"\[([^\[\]]*)\]", text):
        text = re.sub("['\"]", "", listed[1])
    weights = [0.0] * len(COMBOS)
    group: tuple[str, float] | None = None
    for match in _TOKEN.finditer(text):
        token = match[0]
        if match["hands"]:
            hands, weighted, own = token.partition(":")
            weight = (_weight(own, token) if weighted else 1.0) * (group[1] if group else 1.0)
            for number in _combos(hands):
                weights[number] = min(weight, HEAVIEST)
        elif not group and match["weight"] is not None:
            group = token, _weight(match["weight"], token)
        elif not group and match["percent"] is not None and not match["close"]:
            group = token, _weight(match["percent"].rstrip("%") + "%", token)
        elif group and _closes(match, *group):
            group = None
        else:
            raise RangeError(f"{quoted(token)} is out of place in the range")
    if group:
        raise RangeError(f"{quoted(group[0])} is never closed")
    return weights


def _closes(match: re.Match[str], opener: str, weight: float) -> bool:
    if not opener.startswith("["):
        return bool(match["end"])
    return bool(match["close"]) and _weight(match["percent"].rstrip("%") + "%", match[0]) == weight


@lru_cache(1024)
def _combos(token: str) -> Sequence[int]:
    word = token.lower()
    if word in ("random", "any", "xx", "none"):
        return range(0 if word == "none" else len(COMBOS))
    if word.endswith("%") and _NUMBER.fullmatch(word) and (part := _weight(word, token)) <= 1:
        return _strongest(part)
    word = word.replace("10", "t")
    if combo := _COMBO.fullmatch(word):
        first, second = (4 * _rank(combo[at]) + SUITS.index(combo[at + 1]) for at in (1, 3))
        if first == second:
            raise RangeError(f"{quoted(token)} holds the same card twice")
        return [combo_number(first, second)]
    names = list(_class_names(word))
    if not names:
        raise RangeError(f"{quoted(token)} is not a range; write forms such as QQ+, A5s-A2s, KTo+, AsKs or 15%")
    return [number for name in names for number in classes()[name]]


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


def _shape(word: str) -> tuple[int, int, str] | None:
    match = _SHAPE.fullmatch(word)
    if not match or match[2] == "x" or (match[1] == match[2] and match[3]):
        return None
    high, low = sorted((_rank(match[1]), _rank(match[2])), reverse=True)
    return high, low, match[3]


def _class_names(word: str) -> Iterator[str]:
    if (match := _SHAPE.fullmatch(word)) and match[2] == "x" and match[1] != "2":
        word = f"{match[1]}2{match[3]}+"
    start, dash, end = word.partition("-")
    first = _shape(start if dash else start.removesuffix("+"))
    last = _shape(end) if dash else first
    if not first or not last or first[2] != last[2]:
        return
    (high, low, suited), (top_high, top_low, _) = sorted((first, last))
    if word.endswith("+"):
        top_high, top_low = (ACE, ACE) if high == low else (high, high - 1)
    # Either both cards rise together, or the lower rises toward the higher.
    together = high - low == top_high - top_low
    if together or (high == top_high and top_low < high):
        for step in range(top_low - low + 1):
            yield from {class_name(high + step * together, low + step, kind) for kind in suited or "so"}


def write(weights: Sequence[float]) -> str:
    by_weight: dict[float, set[int]] = {}
    for number, weight in enumerate(weights):
        if weight:
            by_weight.setdefault(weight, set()).add(number)
    tokens = [
        token + ("" if weight == 1 else f":{weight!r}")
        for weight in sorted(by_weight, reverse=True)
        for token in _tokens(by_weight[weight])
    ]
    return ",".join(tokens) or "none"


def _tokens(numbers: set[int]) -> Iterator[str]:
    if len(numbers) == len(COMBOS):
        yield "random"
        return
    ladders = [[class_name(rank, rank, "") for rank in range(ACE, -1, -1)]]
    for kind in "so":
        ladders += [[class_name(high, low, kind) for low in range(high - 1, -1, -1)] for high in range(ACE, 0, -1)]
    left = set(numbers)
    for ladder in ladders:
        for whole, run in groupby(ladder, lambda name: numbers.issuperset(classes()[name])):
            if whole:
                names = list(run)
                left.difference_update(*(classes()[name] for name in names))
                top, bottom = names[0], names[-1]
                yield top if top == bottom else bottom + "+" if top == ladder[0] else f"{top}-{bottom}"
    for number in sorted(left, reverse=True):
        yield "".join(NAMES[card] for card in COMBOS[number])
