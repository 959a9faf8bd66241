"""Reads a range from a file's text, which a spreadsheet may have saved: with quotes, in columns, or under headings."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from pokereval._ranges.sources import JSON_START
from pokereval._ranges.weights import parse_weight
from pokereval._support.errors import RangeError
from pokereval._support.warn import warn_caller
from pokereval._support.wording import quoted

_T = TypeVar("_T")
_Cells = list[str]
_MAX_LINES, _MAX_CELLS = 400_000, 1_500_000
_MAX_TITLE_LINES = 10
_LINE = re.compile(r"\S.*")
_COMMENT = re.compile(r'^[^\S\n]*+"?#.*', re.MULTILINE)
_SEPARATOR_LINE = re.compile(r"\A\"?sep=([,;\t])\"?$", re.MULTILINE)  # Such a first line tells Excel the delimiter.
_HANDS_HEADING = re.compile(r"(?:starting[ _]|hole[ _]?)?(?:hand|range|combo|card|holding)s?", re.IGNORECASE)
_WEIGHT_HEADING = re.compile(r"(?:weights?|freq|frequency|probability|percent|percentage|%)[ (%)]*", re.IGNORECASE)
_RANKS_IN_DIGITS = re.compile("(?:10|[2-9])+")


class _CsvRows:
    """The rows of some CSV text. Each loop over them reads the text again, since a list of them all would be large."""

    def __init__(self, text: str, delimiter: str) -> None:
        self._encoded, self._delimiter = text.encode(), delimiter  # StringIO would take four bytes a character.

    def __iter__(self) -> Iterator[_Cells]:
        lines = io.TextIOWrapper(io.BytesIO(self._encoded), "utf-8")
        for row in csv.reader(lines, delimiter=self._delimiter, skipinitialspace=True):
            yield list(map(str.strip, row))


def read_file_text(text: str, size: int, read: Callable[[str | dict[str, float]], _T]) -> _T:
    """Calls `read` with the file's range text, or with a mapping from such text to weights, and returns its result.

    The range's hands have `size` cards.
    """
    if text.count("\n") > _MAX_LINES:
        raise RangeError(f"the file has more than the limit of {_MAX_LINES:,} lines")
    text = _COMMENT.sub("", text) if "#" in text else text
    named = _SEPARATOR_LINE.match(text)
    text = text[named.end() :] if named else text
    delimiter = named[1] if named else _guess_delimiter(text)
    if JSON_START.match(text) or text.count(delimiter) > _MAX_CELLS:
        return read(text)
    rows = _CsvRows(text, delimiter)
    with suppress(csv.Error):  # This error means that one cell is very long, so the text is not a table.
        if (weights := _weights_by_hand(rows, size)) is not None:
            return read(weights)
        if '"' in text:
            return read(_plain_text(rows))
        if delimiter == "\t" or any("" in row for row in rows):
            with suppress(RangeError):
                return read(text)  # A tab may be plain white space, as between the cards of a hand.
            return read(_plain_text(rows))
    return read(text)


def _guess_delimiter(text: str) -> str:
    """Returns the delimiter. Ranges and decimals hold commas too, so a tab or a semicolon wins unless it is rare."""
    lines = [match[0] for match in islice(_LINE.finditer(text), 2 * _MAX_TITLE_LINES)]
    lines_with = {delimiter: sum(delimiter in line for line in lines) for delimiter in "\t;,"}
    return next(
        (delimiter for delimiter in "\t;" if delimiter in text and 2 * lines_with[delimiter] >= lines_with[","]), ","
    )


def _plain_text(rows: _CsvRows) -> str:
    return "\n".join([", ".join(filter(None, row)) for row in rows])


def _cell_weight(cell: str) -> float | None:
    """Returns the weight in a cell, or None. Spreadsheets may write a decimal comma, or a space before the %."""
    weight = parse_weight(cell)
    return parse_weight(re.sub(r"\s%", "%", cell.replace(",", "."))) if weight is None else weight


def _weights_by_hand(rows: _CsvRows, size: int) -> dict[str, float] | None:
    """Returns each row's weight, or None if the rows have neither headings nor a column of weights."""
    top = list(islice(rows, _MAX_TITLE_LINES))
    for line, row in enumerate(top, 1):
        if any(map(_HANDS_HEADING.fullmatch, row)):
            return _from_columns(rows, line, *_named_columns(row, line))
    first = min((row.index(next(filter(None, row))) for row in top if any(row)), default=0)
    return _from_columns(rows, 0, first, first + 1, first + 2) if _has_weights(rows, first, size) else None


def _named_columns(headings: _Cells, line: int) -> tuple[int, int | None, int]:
    """Returns the column of the hands, the column of the weights if there is one, and the number of columns."""
    hands = [column for column, heading in enumerate(headings) if _HANDS_HEADING.fullmatch(heading)]
    weights = [column for column, heading in enumerate(headings) if _WEIGHT_HEADING.fullmatch(heading)]
    if len(hands) > 1 or len(weights) > 1 or (not weights and sum(map(bool, headings)) > 1):
        raise RangeError(
            f"line {line}: the headings {quoted(', '.join(headings))} do not say which columns to read; "
            "name one column 'hand' and one 'weight', or keep only the hands"
        )
    return hands[0], weights[0] if weights else None, len(headings) if weights else hands[0] + 1


def _has_weights(rows: _CsvRows, first: int, size: int) -> bool:
    """Returns whether the column after `first` holds weights. Numbers such as 55 and 15% could also be ranges."""
    second_cells, filled_rows = [], 0
    for row in rows:
        second = row[first + 1] if len(row) > first + 1 else ""
        # The comma in AKs:0,5 is a decimal comma, and does not start a second cell.
        if any(row[:first]) or any(row[first + 2 :]) or (second and row[first].endswith(":0")):
            return False
        if second:
            second_cells.append(second)
        filled_rows += any(row)
    numbers = dict.fromkeys(second_cells)
    if any(_cell_weight(cell) is None for cell in numbers):
        return False
    if not all(cell.endswith("%") or _is_hand(cell, size) for cell in numbers):
        return True
    if len(second_cells) < 2 or len(second_cells) < filled_rows:
        return False
    if all(cell.endswith("%") for cell in numbers):
        return True
    advice = "if they are weights, start the file with the headings 'hand' and 'weight'"
    warn_caller([f"{quoted(second_cells[0])} and the numbers under it are read as hands; {advice}"])
    return False


def _is_hand(number: str, size: int) -> bool:
    """Returns whether a number could be a hand, such as 55. A pattern for larger hands may be short."""
    ranks = len(number.replace("10", "T"))
    return bool(_RANKS_IN_DIGITS.fullmatch(number)) and (ranks == 2 if size == 2 else ranks <= size)


def _from_columns(
    rows: _CsvRows, skipped: int, hands_column: int, weights_column: int | None, width: int
) -> dict[str, float]:
    """Returns each row's weight. A hand with no weight beside it weighs 1, as it does in plain text."""
    weights: dict[str, float] = {}
    unweighted_line = 0  # the last line that has a hand and no weight
    for line, row in enumerate(islice(rows, skipped, None), skipped + 1):
        if any(row[width:]):
            raise RangeError(f"line {line}: {quoted(', '.join(row))} has more cells than there are headings")
        hands = row[hands_column] if hands_column < len(row) else ""
        cell = row[weights_column] if weights_column is not None and weights_column < len(row) else ""
        weight = _cell_weight(cell) if cell else 1.0
        if weight is None:
            raise RangeError(f"line {line}: the weight {quoted(cell)} must be a number, 0 or more, such as 0.5 or 50%")
        if hands:
            # Moving the key to the end lets this row override the rows since its first mention.
            weights.pop(hands, None)
            weights[hands], unweighted_line = weight, unweighted_line if cell else line
        elif cell:
            raise RangeError(f"line {line}: the weight {quoted(cell)} has no hand beside it")
    if not weights:
        raise RangeError("the range is empty: there are no hands under the headings")
    if unweighted_line and max(weights.values()) > 1:
        raise RangeError(f"line {unweighted_line} has no weight, and 1 is unlikely beside weights above 1: give it one")
    return weights
