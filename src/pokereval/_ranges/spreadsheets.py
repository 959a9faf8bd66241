"""Reads a range from a file's text, which a spreadsheet may have saved: with quotes, in columns, or under headings."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from pokereval._ranges.sources import JSON_START
from pokereval._ranges.weights import written_weight
from pokereval._support.errors import RangeError
from pokereval._support.warn import warn_caller
from pokereval._support.wording import quoted

_Read = TypeVar("_Read")
_Row = list[str]
_MAX_LINES, _MAX_CELLS = 400_000, 1_500_000
_MAX_TITLE_LINES = 10
_LINE = re.compile(r"\S.*")
_COMMENT = re.compile(r'^[^\S\n]*+"?#.*', re.MULTILINE)
_SEPARATOR_LINE = re.compile(r"\A\"?sep=([,;\t])\"?$", re.MULTILINE)  # It tells Excel what divides the cells.
_HANDS_HEADING = re.compile(r"(?:starting[ _]|hole[ _]?)?(?:hand|range|combo|card|holding)s?", re.IGNORECASE)
_WEIGHT_HEADING = re.compile(r"(?:weights?|freq|frequency|probability|percent|percentage|%)[ (%)]*", re.IGNORECASE)
_RANKS_IN_DIGITS = re.compile("(?:10|[2-9])+")


class _Table:
    """The rows of some text. Each loop over them reads the text again, since a list of them all would be large."""

    def __init__(self, text: str, delimiter: str) -> None:
        self._encoded, self._delimiter = text.encode(), delimiter  # StringIO would take four bytes a character.

    def __iter__(self) -> Iterator[_Row]:
        lines = io.TextIOWrapper(io.BytesIO(self._encoded), "utf-8")
        for row in csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True):
            yield list(map(str.strip, row))


def read_file_text(text: str, size: int, read: Callable[[str | dict[str, float]], _Read]) -> _Read:
    """Calls `read` with range text, or with a mapping from that to weights. The hands have `size` cards."""
    if text.count("\n") > _MAX_LINES:
        raise RangeError(f"the file has more than the limit of {_MAX_LINES:,} lines")
    text = _COMMENT.sub("", text) if "#" in text else text
    named = _SEPARATOR_LINE.match(text)
    text = text[named.end() :] if named else text
    delimiter = named[1] if named else _delimiter_of(text)
    if JSON_START.match(text) or text.count(delimiter) > _MAX_CELLS:
        return read(text)
    rows = _Table(text, delimiter)
    with suppress(csv.Error):  # It means that one cell would be very long, and so that the text is no table.
        if (weights := _weights_by_hand(rows, size)) is not None:
            return read(weights)
        if '"' in text:
            return read(_plain_text(rows))
        if delimiter == "\t" or any("" in row for row in rows):
            with suppress(RangeError):
                return read(text)  # A tab may be plain white space, as between the cards of a hand.
            return read(_plain_text(rows))
    return read(text)


def _delimiter_of(text: str) -> str:
    """A tab or a semicolon wins over commas, which ranges and decimals hold too, unless it is a stray one."""
    lines = [match[0] for match in islice(_LINE.finditer(text), 2 * _MAX_TITLE_LINES)]
    with_mark = {mark: sum(mark in line for line in lines) for mark in "\t;,"}
    return next((mark for mark in "\t;" if mark in text and 2 * with_mark[mark] >= with_mark[","]), ",")


def _plain_text(rows: _Table) -> str:
    return "\n".join([", ".join(filter(None, row)) for row in rows])


def _number(cell: str) -> float | None:
    """A spreadsheet may write a decimal comma, and a space before the per cent sign."""
    weight = written_weight(cell)
    return written_weight(re.sub(r"\s%", "%", cell.replace(",", "."))) if weight is None else weight


def _weights_by_hand(rows: _Table, size: int) -> dict[str, float] | None:
    """None unless the rows have headings, or are hands with a weight beside them."""
    top = list(islice(rows, _MAX_TITLE_LINES))
    for line, row in enumerate(top, 1):
        if any(map(_HANDS_HEADING.fullmatch, row)):
            return _from_columns(rows, line, *_named_columns(row, line))
    first = min((row.index(next(filter(None, row))) for row in top if any(row)), default=0)
    return _from_columns(rows, 0, first, first + 1, first + 2) if _has_weights(rows, first, size) else None


def _named_columns(headings: _Row, line: int) -> tuple[int, int | None, int]:
    """The column of the hands, that of any weights, and how many columns there are."""
    hands = [column for column, heading in enumerate(headings) if _HANDS_HEADING.fullmatch(heading)]
    weights = [column for column, heading in enumerate(headings) if _WEIGHT_HEADING.fullmatch(heading)]
    if len(hands) > 1 or len(weights) > 1 or (not weights and sum(map(bool, headings)) > 1):
        raise RangeError(
            f"line {line}: the headings {quoted(', '.join(headings))} do not say which columns to read; "
            "name one column 'hand' and one 'weight', or keep only the hands"
        )
    return hands[0], weights[0] if weights else None, len(headings) if weights else hands[0] + 1


def _has_weights(rows: _Table, first: int, size: int) -> bool:
    """Whether the column after the `first` holds weights. Numbers such as 55 and 15% are also ranges."""
    seconds, filled_rows = [], 0
    for row in rows:
        second = row[first + 1] if len(row) > first + 1 else ""
        # A comma in AKs:0,5 is a decimal one.
        if any(row[:first]) or any(row[first + 2 :]) or (second and row[first].endswith(":0")):
            return False
        if second:
            seconds.append(second)
        filled_rows += any(row)
    numbers = dict.fromkeys(seconds)
    if any(_number(cell) is None for cell in numbers):
        return False
    if not all(cell.endswith("%") or _is_hand(cell, size) for cell in numbers):
        return True
    if len(seconds) < 2 or len(seconds) < filled_rows:
        return False
    if all(cell.endswith("%") for cell in numbers):
        return True
    advice = "if they are weights, start the file with the headings 'hand' and 'weight'"
    warn_caller([f"{quoted(seconds[0])} and the numbers under it are read as hands; {advice}"])
    return False


def _is_hand(number: str, size: int) -> bool:
    """A pattern for larger hands may be short."""
    ranks = len(number.replace("10", "T"))
    return bool(_RANKS_IN_DIGITS.fullmatch(number)) and (ranks == 2 if size == 2 else ranks <= size)


def _from_columns(rows: _Table, skipped: int, hands_at: int, weights_at: int | None, width: int) -> dict[str, float]:
    """A hand with no weight beside it weighs 1, as in plain text."""
    weights: dict[str, float] = {}
    unweighted = 0  # the line of such a hand
    for line, row in enumerate(islice(rows, skipped, None), skipped + 1):
        if any(row[width:]):
            raise RangeError(f"line {line}: {quoted(', '.join(row))} has more cells than there are headings")
        hands = row[hands_at] if hands_at < len(row) else ""
        cell = row[weights_at] if weights_at is not None and weights_at < len(row) else ""
        weight = _number(cell) if cell else 1.0
        if weight is None:
            raise RangeError(f"line {line}: the weight {quoted(cell)} must be a number, 0 or more, such as 0.5 or 50%")
        if hands:
            weights.pop(hands, None)  # The last weight stands, also over those of the rows between.
            weights[hands], unweighted = weight, unweighted if cell else line
        elif cell:
            raise RangeError(f"line {line}: the weight {quoted(cell)} has no hand beside it")
    if not weights:
        raise RangeError("the range is empty: there are no hands under the headings")
    if unweighted and max(weights.values()) > 1:
        raise RangeError(f"line {unweighted} has no weight, and 1 is unlikely beside weights above 1: give it one")
    return weights
