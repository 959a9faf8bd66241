"""Reads a two-card range from text. The parser is in C, and this module words its errors and warnings."""

import re
from array import array
from enum import IntEnum

from pokereval import _core
from pokereval._cards.notation import RANKS
from pokereval._ranges.weights import EMPTY_RANGE
from pokereval._support.errors import RangeError
from pokereval._support.wording import quoted

_SPACE_BEYOND_ASCII = re.compile(r"[^\S\0-\x7f]")


class _NoteCode(IntEnum):
    """The parser's codes, as kernels/ranges/combo_text.h explains them. The last two are warnings, the rest errors."""

    EMPTY_RANGE = 0
    HAND_OR_GROUP_WEIGHT = 1
    HAND_OR_DECIMALS = 2
    OUT_OF_PLACE = 3
    NEVER_CLOSED = 4
    NOT_A_WEIGHT = 5
    NOT_A_RANGE = 6
    LONE_CONNECTOR = 7
    WHOLE_WEIGHT = 8


def read_into(weights: "array[float]", text: str, factor: float) -> list[str]:
    """Sets the weight of each combo that the text names, multiplied by `factor`. Returns any warnings."""
    # The parser knows only ASCII white space, so any other kind becomes a form feed.
    encoded = _SPACE_BEYOND_ASCII.sub("\f", text).encode("utf-8", "surrogatepass")
    warnings = []
    for code, word, weight in _core.read_combo_text(weights, encoded, factor):
        if code < _NoteCode.LONE_CONNECTOR:
            raise RangeError(_error_message(code, word))
        warnings.append(_connector_warning(word) if code == _NoteCode.LONE_CONNECTOR else _weight_warning(word, weight))
    return warnings


def _error_message(code: int, word: str) -> str:
    match code:
        case _NoteCode.EMPTY_RANGE:
            return EMPTY_RANGE
        case _NoteCode.HAND_OR_GROUP_WEIGHT:
            return (
                f"{quoted(word + ' (')} could be the hand {word} or a weight: "
                f"write '{word},' and no brackets for the hand, or '{word}(' for the weight"
            )
        case _NoteCode.HAND_OR_DECIMALS:
            return (
                f"{quoted(':0,' + word)} could be the weight 0.{word}, or the weight 0 and then the hand {word}: "
                f"write ':0.{word}' or ':0, {word}'"
            )
        case _NoteCode.OUT_OF_PLACE:
            return f"{quoted(word)} is out of place in the range: brackets must match, and groups cannot nest"
        case _NoteCode.NEVER_CLOSED:
            return f"{quoted(word)} is never closed: end its group, as in 0.5(AKs,QQ) or [50]AKs,QQ[/50]"
        case _NoteCode.NOT_A_WEIGHT:
            return f"the weight in {quoted(word)} must be a number, 0 or more, as in AKs:0.5 or AKs@50"
    if re.fullmatch(r"(?i)(\w+[cdhs])\1", word):
        return f"{quoted(word)} holds the same card twice"
    return f"{quoted(word)} is not a range; write forms such as QQ+, A5s-A2s, KTo+, AsKs or 15%"


def _connector_warning(word: str) -> str:
    """Returns the warning for a word such as 98s+, which other tools read as every connector from there up."""
    letters = word[:-1].replace("10", "T")
    ranks, suffix = "".join(sorted(letters[:2].upper(), key=RANKS.index, reverse=True)), letters[2:].lower()
    span = f"AK{suffix}-{ranks}{suffix}"
    return f"{quoted(word)} is only {word[:-1]}, as + raises the lower card; for all connectors write {span}"


def _weight_warning(part: str, weight: str) -> str:
    """Returns the warning for a part such as AQo:50, whose weight was probably meant as a percentage."""
    return (
        f"{quoted(part)} weighs {weight} times as much as a part with no weight; "
        f"for per cent write :{weight}%, or to mean it :{weight}.0"
    )
