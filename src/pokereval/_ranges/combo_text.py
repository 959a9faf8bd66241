"""Reads a two-card range from text. The parser is in C, and this words its errors and warnings."""

import re
from array import array
from enum import IntEnum

from pokereval import _core
from pokereval._cards.notation import RANKS
from pokereval._support.errors import RangeError
from pokereval._support.wording import quoted

_SPACE_BEYOND_ASCII = re.compile(r"[^\S\0-\x7f]")


class Note(IntEnum):
    """The codes of the parser's notes, as kernels/ranges/combo_text.h explains them. The last two are no faults."""

    EMPTY_RANGE, HAND_OR_GROUP_WEIGHT, HAND_OR_DECIMALS, OUT_OF_PLACE, NEVER_CLOSED, NOT_A_WEIGHT, NOT_A_RANGE = range(
        7
    )
    LONE_CONNECTOR, WHOLE_WEIGHT = 7, 8


def read_into(weights: "array[float]", text: str, factor: float) -> list[str]:
    """Gives each combo that the text names its weight times the factor. Returns what to warn of."""
    # The parser knows only ASCII's white space, and takes a form feed as it would any rare kind.
    encoded = _SPACE_BEYOND_ASCII.sub("\f", text).encode("utf-8", "surrogatepass")
    doubts = []
    for code, word, weight in _core.read_combo_text(weights, encoded, factor):
        if code < Note.LONE_CONNECTOR:
            raise RangeError(_fault(code, word))
        doubts.append(_lone_connector(word) if code == Note.LONE_CONNECTOR else _whole_weight(word, weight))
    return doubts


def _fault(code: int, word: str) -> str:
    match code:
        case Note.EMPTY_RANGE:
            return "the range is empty"
        case Note.HAND_OR_GROUP_WEIGHT:
            return (
                f"{quoted(word + ' (')} could be the hand {word} or a weight: "
                f"write '{word},' and no brackets for the hand, or '{word}(' for the weight"
            )
        case Note.HAND_OR_DECIMALS:
            return (
                f"{quoted(':0,' + word)} could be the weight 0.{word}, or the weight 0 and then the hand {word}: "
                f"write ':0.{word}' or ':0, {word}'"
            )
        case Note.OUT_OF_PLACE:
            return f"{quoted(word)} is out of place in the range"
        case Note.NEVER_CLOSED:
            return f"{quoted(word)} is never closed"
        case Note.NOT_A_WEIGHT:
            return f"the weight in {quoted(word)} must be a number, 0 or more"
    if re.fullmatch(r"(?i)(\w+[cdhs])\1", word):
        return f"{quoted(word)} holds the same card twice"
    return f"{quoted(word)} is not a range; write forms such as QQ+, A5s-A2s, KTo+, AsKs or 15%"


def _lone_connector(word: str) -> str:
    """For a word such as 98s+."""
    letters = word[:-1].replace("10", "T")
    ranks, suffix = "".join(sorted(letters[:2].upper(), key=RANKS.index, reverse=True)), letters[2:].lower()
    span = f"AK{suffix}-{ranks}{suffix}"
    return f"{quoted(word)} is only {word[:-1]}, as + raises the lower card; for all connectors write {span}"


def _whole_weight(part: str, weight: str) -> str:
    return (
        f"{quoted(part)} weighs {weight} times as much as a part with no weight; "
        f"for per cent write :{weight}%, or to mean it :{weight}.0"
    )
