"""Turns the bytes of a file into rows of cells."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from pokereval._cli.files.cells import read_cards
from pokereval._support.errors import CardError
from pokereval._support.files import encoding_of, naming_file

LONGEST_LINE = 65_536
WORDS = " "  # as a delimiter: any white space


class Row(NamedTuple):
    line: int  # on which it starts
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def read_lines(source: IO[bytes], name: str) -> Iterator[str]:
    with naming_file(name):
        yield from _lines(source)


def _lines(source: IO[bytes]) -> Iterator[str]:
    buffered = source if isinstance(source, io.BufferedReader) else io.BufferedReader(source)  # type: ignore[type-var]
    start = buffered.peek(4)[:4]
    if start.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")):
        raise CardError("this is a workbook or an archive; save it as CSV")
    text = io.TextIOWrapper(buffered, encoding_of(start), "replace")
    try:
        for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), 1):
            if len(line.removesuffix("\n")) > LONGEST_LINE:
                raise CardError(f"line {number} is longer than the limit of {LONGEST_LINE:,} characters")
            yield line.replace("\x1a", "")  # the end-of-file mark of old DOS tools
    finally:
        if not text.closed:
            text.detach()


def split_rows(lines: Iterable[str], delimiter: str, strict: bool) -> Iterator[Row]:
    """The rows that are not blank. Unless it is `strict`, it stops at a fault without a word."""
    if delimiter == WORDS:
        yield from (Row(line, text.split()) for line, text in enumerate(lines, 1) if text.strip())
        return
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            # An unclosed quote in another column would swallow the hands below it without a trace.
            if strict and reader.line_num > line and any(_swallows_hands(cell, delimiter) for cell in cells):
                raise CardError(f"line {line}: a quote is not closed before the hands on the next lines")
            if any(cells):
                yield Row(line, cells)
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise CardError(f"line {line}: {error}") from None


def _swallows_hands(cell: str, delimiter: str) -> bool:
    return any(read_cards(part) for later in cell.split("\n")[1:] for part in later.split(delimiter))
