"""Finds the hands in a file as people save it. The layout comes from the first rows; the rest is streamed."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO, NamedTuple

from pokereval import _core
from pokereval._cards.notation import SUIT_SYMBOLS, words
from pokereval._support.checks import normalized
from pokereval._support.errors import CardError, PokerError
from pokereval._support.files import encoding_of, naming_file
from pokereval._support.wording import quoted, with_context

LONGEST_LINE = 65_536
SAMPLE_LINES = 200
_DELIMITERS = ",;\t|"
_CARD = re.compile(r"(?:10|[2-9tjqka])[cdhs]")
_MISTYPED_CARD = re.compile(r"(?:1?[0-9]|[tjqka])[a-z?]{1,2}|[a-z][cdhs]|\?\?")
_CARD_HEADING = re.compile(r"(c|card|hole|holecard|board|flop)[0-9]+|(hole|board)?cards?|hole|board|flop|turn|river")
_LABEL_HEADING = re.compile(r"(player|user|hand|game)?(name|id|initials|notes?|comments?)|player|user|who|seat")
_BOARD_HEADING = re.compile(r"board|flop|turn|river|community|common|table")
Row = list[str]


class Layout(NamedTuple):
    delimiter: str
    first_line: int  # of the hands
    headings: Row
    card_columns: set[int]
    other_columns: set[int]  # Any column in neither set was empty in the sample.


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


def _rows(lines: Iterable[str], delimiter: str, strict: bool) -> Iterator[tuple[int, Row]]:
    """The rows that are neither blank nor comments, each with the line on which it starts."""
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            # An unclosed quote in another column would swallow the hands below it without a trace.
            if strict and reader.line_num > line and any(_swallows_hands(cell, delimiter) for cell in cells):
                raise CardError(f"line {line}: a quote is not closed before the hands on the next lines")
            if any(cells) and (not cells[0].startswith("#") or any(map(_cards, cells[1:]))):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise CardError(f"line {line}: {error}") from None


def _swallows_hands(cell: str, delimiter: str) -> bool:
    return any(_cards(part) for later in cell.split("\n")[1:] for part in later.split(delimiter))


def _cards(cell: str) -> bytes:
    try:
        return _core.read(cell)
    except PokerError:
        return b""


def _looks_like_cards(cell: str) -> bool:
    """Cards, or nearly: a typo must be reported, not taken for a heading or a note."""
    text = "".join(words(cell)).translate(SUIT_SYMBOLS).lower()
    found = _CARD.findall(text)
    mostly = 2 * len("".join(found)) >= max(len(text), 5)
    return bool(_cards(cell)) or (bool(found) and (mostly or all(len(word) == 2 for word in words(cell))))


def _names_cards(heading: str) -> bool:
    return heading.lower() == "hand" or bool(_CARD_HEADING.fullmatch(normalized(heading)))


def _card_columns(rows: list[Row], headings: Row) -> tuple[set[int], set[int]]:
    columns: dict[int, Row] = {}
    for row in rows:
        for column, cell in enumerate(row):
            if cell:
                columns.setdefault(column, []).append(cell)
    cards = {column for column, cells in columns.items() if 2 * sum(map(_looks_like_cards, cells)) >= len(cells)}
    single = {column for column in cards if all(len(cell) <= 4 for cell in columns[column])}
    names = {column: normalized(heading) for column, heading in enumerate(headings)}
    cards -= {column for column in single if _LABEL_HEADING.fullmatch(names.get(column, ""))}  # initials such as JC
    single &= cards
    for column in sorted(columns.keys() - cards):
        heading = names.get(column, "")
        beside = [column - 1 in single, column + 1 in single]
        mistyped = all(_cards(cell) or _MISTYPED_CARD.fullmatch(cell.lower()) for cell in columns[column])
        if _CARD_HEADING.fullmatch(heading) or (not heading and (all(beside) or (any(beside) and mistyped))):
            cards.add(column)
    return cards, columns.keys() - cards


def _chosen_columns(chosen: list[str], headings: Row) -> set[int]:
    names = [normalized(heading) for heading in headings]
    for name in chosen:
        if names.count(normalized(name)) != 1 and not re.fullmatch(r"[1-9][0-9]{0,4}", name):
            raise CardError(f"--columns: {quoted(name)} is not the heading of one column among {quoted(headings)}")
    return {names.index(normalized(name)) if normalized(name) in names else int(name) - 1 for name in chosen}


def _refuse_several_hands(rows: list[Row], headings: Row, columns: set[int]) -> None:
    """Cells of several cards make one hand only if headings say that all but one of them are the board."""
    names = dict(enumerate(headings))
    private = [column for column in sorted(columns) if not _BOARD_HEADING.search(normalized(names.get(column, "")))]
    several = [column for column in private if any(len(_cards(cell)) > 1 for row in rows for cell in row[column:][:1])]
    if several and len(private) > 1:
        described = " and ".join(quoted(names[column]) if names.get(column) else str(column + 1) for column in private)
        raise CardError(
            f"columns {described} all hold cards, which could be one hand or several; "
            "say which make up the hand with --columns"
        )


def _find_layout(sample: list[str], chosen: list[str] | None) -> Layout:
    def merit(delimiter: str) -> tuple[int, int]:
        cells = [cell for _, row in _rows(sample, delimiter, False) for cell in row if _looks_like_cards(cell)]
        return sum(len(_CARD.findall(cell.translate(SUIT_SYMBOLS).lower())) for cell in cells if _cards(cell)), len(
            cells
        )

    delimiter = max(_DELIMITERS, key=merit)
    numbered = list(_rows(sample, delimiter, False))
    start = next((at for at, (_, row) in enumerate(numbered) if any(map(_looks_like_cards, row))), None)
    if start is None:
        raise CardError(f"found no cards, such as As or 10h, in the first {SAMPLE_LINES} lines")
    # Below a heading that plainly names cards, even a row without any is a hand, and so gets its error.
    named = [at for at, (_, row) in enumerate(numbered[:start]) if any(map(_names_cards, row))]
    start = named[-1] + 1 if named and len(numbered[named[-1]][1]) >= len(numbered[start - 1][1]) else start
    headings, rows = numbered[start - 1][1] if start else [], [row for _, row in numbered[start:]]
    if 0 < len(list(filter(None, headings))) == 1 < len(list(filter(None, rows[0]))):
        headings = []  # a title
    if chosen:
        return Layout(
            delimiter, numbered[start][0], headings, _chosen_columns(chosen, headings), set(range(LONGEST_LINE + 1))
        )
    cards, others = _card_columns([row for row in rows if row != headings], headings)
    _refuse_several_hands(rows, headings, cards)
    return Layout(delimiter, numbered[start][0], headings, cards, others)


def _named_lines(source: IO[bytes], name: str) -> Iterator[str]:
    with naming_file(name):
        yield from _lines(source)


def read_hands(source: IO[bytes], name: str, columns: list[str] | None) -> Iterator[tuple[int, bytes]]:
    """Each hand with its line number."""
    lines = _named_lines(source, name)
    sample = list(islice(lines, SAMPLE_LINES))
    layout = _find_layout(sample, columns)
    for line, row in _rows(chain(sample, lines), layout.delimiter, True):
        if line < layout.first_line or row == layout.headings:
            continue
        cells = [
            cell
            for column, cell in enumerate(row)
            if column in layout.card_columns or (column not in layout.other_columns and _looks_like_cards(cell))
        ]
        try:
            hand = _core.read(" ".join(cells))
        except PokerError as error:
            raise with_context(error, f"line {line}") from None
        if not hand:
            raise CardError(f"line {line} has no cards: {quoted(layout.delimiter.join(row))}")
        yield line, hand
