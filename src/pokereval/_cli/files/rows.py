"""Turns the bytes of a file into rows of cells."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from pokereval._cli.files.cells import read_cards
from pokereval._support.errors import CardError
from pokereval._support.files import END_OF_FILE, naming_file, stream_text

MAX_LINE_LENGTH = 65_536
MAX_ROW_LENGTH = 1_000_000
MAX_COLUMNS = 4096
WHITESPACE = " "  # As a delimiter, this stands for any white space.


class FileRow(NamedTuple):
    """The cells of one row of a file."""

    line: int  # the line on which the row starts, counted from 1
    cells: list[str]

    def cell(self, column: int) -> str:
        """Returns the cell in a column, or "" if the row is too short to have one."""
        return self.cells[column] if column < len(self.cells) else ""


def read_lines(source: IO[bytes], name: str, strict_encoding: bool) -> Iterator[str]:
    """Yields the lines as text. With `strict_encoding`, bytes that cannot be decoded are an error, and not replaced."""
    number = 0
    try:
        with naming_file(name):
            for number, line in enumerate(_lines(source, "strict" if strict_encoding else "replace"), 1):
                if len(line.removesuffix("\n")) > MAX_LINE_LENGTH:
                    raise CardError(f"line {number} is longer than the limit of {MAX_LINE_LENGTH:,} characters")
                yield line.replace(END_OF_FILE, "")
    except UnicodeDecodeError as error:
        line_number = number + len(error.object[: error.start + 1].splitlines())
        raise CardError(
            f"near line {line_number}, the bytes {error.object[error.start : error.end]!r} do not fit the encoding of "
            "the text before them; save the whole file as UTF-8"
        ) from None


def _lines(source: IO[bytes], errors: str) -> Iterator[str]:
    """Yields the decoded lines. It stops partway through a line that is too long, since that line may never end."""
    buffered = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]
    if buffered.peek(4).startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise CardError("this is a workbook or an archive; save it as CSV")
    newlines, unfinished = io.IncrementalNewlineDecoder(None, translate=True), ""
    for text in stream_text(buffered, errors):
        *lines, unfinished = (unfinished + newlines.decode(text)).split("\n")
        yield from (line + "\n" for line in lines)
        if len(unfinished) > MAX_LINE_LENGTH:
            break
    if unfinished:
        yield unfinished


def check_column_limit(row: FileRow) -> FileRow:
    """Returns the row, or raises CardError if it has too many columns."""
    if len(row.cells) > MAX_COLUMNS:
        raise CardError(
            f"line {row.line} has {len(row.cells):,} columns, and the limit is {MAX_COLUMNS:,}; "
            "put each hand on a line of its own, and leave out the columns that you do not need"
        )
    return row


def split_rows(lines: Iterable[str], delimiter: str, strict: bool) -> Iterator[FileRow]:
    """Yields the rows that are not blank. Malformed CSV is an error if `strict`, and otherwise just ends the rows."""
    if delimiter == WHITESPACE:
        yield from (FileRow(line, text.split()) for line, text in enumerate(lines, 1) if text.strip())
        return
    line, length = 1, 0

    def count_length(text: str) -> str:
        """Checks a row's length. Quoted cells may hold line breaks, so the limit on a line does not bound a row."""
        nonlocal length
        length += len(text)
        if length > MAX_ROW_LENGTH:
            raise CardError(f"line {line} starts a row longer than the limit of {MAX_ROW_LENGTH:,} characters")
        return text

    reader = csv.reader(map(count_length, lines), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            # An unclosed quote in another column would swallow the hands below it without a trace.
            if strict and reader.line_num > line and any(_swallows_hands(cell, delimiter) for cell in cells):
                raise CardError(f"line {line}: a quote is not closed before the hands on the next lines")
            if any(cells):
                yield FileRow(line, cells)
            line, length = reader.line_num + 1, 0
    except csv.Error as error:
        if strict:
            raise CardError(f"line {line}: {error}") from None


def _swallows_hands(cell: str, delimiter: str) -> bool:
    return any(read_cards(part) for later in cell.split("\n")[1:] for part in later.split(delimiter))
