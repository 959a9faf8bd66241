"""Works out from a file's first lines where its rows start, and what each column is."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pokereval._cli.files import cells
from pokereval._cli.files.cells import CARD_ROLES
from pokereval._cli.files.columns import Column, chosen_columns, detect_columns
from pokereval._cli.files.row_kinds import HandRows
from pokereval._cli.files.rows import WHITESPACE, FileRow, check_column_limit, split_rows
from pokereval._support.checks import normalized
from pokereval._support.errors import CardError

_SAMPLE_LINES = 200
_SAMPLE_CHARACTERS = 100_000
_SAMPLE_DESCRIPTION = f"the first {_SAMPLE_LINES} lines or {_SAMPLE_CHARACTERS:,} characters"
_DELIMITERS = ",;\t|"
_HORIZONTAL_RULE = re.compile(r"[-=:+| ]*[-=]{3}[-=:+| ]*|:?-+:?(\|:?-+:?)+")  # under the headings, as in Markdown
_STARTING_HAND = re.compile(r"[2-9TJQKA]{2}[so]?\+?")
_CLOSING = re.compile(r"\W{0,2}(grand )?totals?\b|```|~~~", re.IGNORECASE)


class Layout(NamedTuple):
    """How a file is arranged."""

    delimiter: str
    last_title_line: int  # the last line of the titles and headings above the rows, or 0 if there are none
    headings: list[str]
    columns: list[Column]
    width: int  # how many cells a row usually has
    is_chosen: bool  # The columns were chosen with --columns.


def is_comment(row: FileRow, width: int | None = None) -> bool:
    """Returns whether a row is a # comment.

    A real row may start with # too: as the heading of a column of numbers, as a number such as #12, or as a name.
    """
    first, rest = row.cells[0], row.cells[1:]
    if not first.startswith("#") or (first == "#" and any(rest)) or (first[1:2].isdigit() and len(row.cells) == width):
        return False
    return first[1:2].isspace() or bool(cells.read_cards(first[1:])) or not any(map(cells.read_cards, rest))


def is_closing(row: FileRow) -> bool:
    """Returns whether a row ends the table, as a row of totals or a Markdown fence does."""
    return bool(_CLOSING.match(next(filter(None, row.cells)))) and not any(map(cells.looks_like_cards, row.cells))


def take_sample(lines: Iterator[str]) -> list[str]:
    """Returns the first lines. Each is then split and read in several ways, so it takes fewer when they are long."""
    sample, length = [], 0
    for line in lines:
        sample.append(line)
        length += len(line)
        if len(sample) == _SAMPLE_LINES or length >= _SAMPLE_CHARACTERS:
            break
    return sample


def find_layout(sample: list[str], chosen: list[str] | None, kind: HandRows) -> Layout:
    """Returns the layout that the first lines show. `chosen` is the value of --columns."""

    def rows_by(delimiter: str) -> list[FileRow]:
        return [row for row in split_rows(sample, delimiter, False) if not is_comment(row)]

    delimiter = max(_DELIMITERS, key=lambda delimiter: kind.delimiter_score(delimiter, rows_by(delimiter)))
    above, headings, rows = _split_off_headings(list(map(check_column_limit, rows_by(delimiter))), chosen, kind)
    if chosen and _is_split_by_spaces(headings, rows, chosen):
        delimiter = WHITESPACE
        above, headings, rows = _split_off_headings(list(map(check_column_limit, rows_by(delimiter))), chosen, kind)
    rows = [row for row in rows if row.cells != headings and not is_closing(row)]
    columns = chosen_columns(chosen, headings, kind) if chosen else detect_columns(rows, headings, kind)
    widths = Counter(len(row.cells) for row in rows)
    width = len(headings) or max(widths, key=widths.__getitem__, default=0)
    return Layout(delimiter, above[-1].line if above else 0, headings, columns, width, bool(chosen))


def _is_split_by_spaces(headings: list[str], rows: list[FileRow], chosen: list[str]) -> bool:
    """Returns whether --columns means the words of each line, because no other delimiter divides the lines."""
    if any(len(row.cells) > 1 for row in rows) or len(headings) > 1:
        return False
    if not headings:
        return True
    is_named = [normalized(name) for name in chosen] == [normalized(headings[0])]
    return not is_named and not (chosen == ["1"] and cells.certain_role(headings[0]))


def _split_off_headings(
    rows: list[FileRow], chosen: list[str] | None, kind: HandRows
) -> tuple[list[FileRow], list[str], list[FileRow]]:
    """Returns the rows above the first hand, the headings among them, and the remaining rows."""
    wanted = {normalized(name) for name in chosen or () if not name.isdigit()}

    def names_cards(cell: str) -> bool:
        return kind.certain_role(cell) in CARD_ROLES or normalized(cell) in wanted

    start = _first_with_cards(rows, names_cards, kind)
    titles = [row for row in rows[:start] if not _HORIZONTAL_RULE.fullmatch("|".join(row.cells).strip("|"))]
    named = [row for row in titles if any(map(names_cards, row.cells)) and len(row.cells) >= len(titles[-1].cells)]
    if named:
        # Below a heading that plainly names cards, even a row without any is a hand, and so gets its error.
        card_columns = [
            column for row in rows[start:][:1] for column, cell in enumerate(row.cells) if kind.resembles(cell)
        ]
        heading = max(reversed(named), key=lambda row: sum(names_cards(row.cell(column)) for column in card_columns))
        titles = titles[: titles.index(heading) + 1]
    elif start == len(rows):
        raise CardError(f"found no {kind.example} in {_SAMPLE_DESCRIPTION}")
    while not named and titles and _is_mistyped_hand(titles[-1], rows[start], kind):
        titles.pop()
    end = rows.index(titles[-1]) + 1 if titles else 0
    end += titles != [] and end < start and bool(_HORIZONTAL_RULE.fullmatch("|".join(rows[end].cells).strip("|")))
    if end == len(rows):
        raise CardError(f"found no {kind.example} in {_SAMPLE_DESCRIPTION}")
    headings = titles[-1].cells if titles else []
    is_title = not named and sum(map(bool, headings)) == 1 < sum(map(bool, rows[end].cells))
    return rows[:end], [] if is_title else headings, rows[end:]


def _first_with_cards(rows: list[FileRow], names_cards: Callable[[str], bool], kind: HandRows) -> int:
    """Returns the index of the first row with cards.

    Rarer forms count only if no row has the usual form, since in them the headings c2 and c3 are cards too.
    """

    def has_rarer_cards(row: FileRow) -> bool:
        is_heading = any(names_cards(cell) and not cells.read_any_cards(cell) for cell in row.cells)
        return any(cells.read_any_cards(cell) and not (is_heading and names_cards(cell)) for cell in row.cells)

    usual = (
        at for at, row in enumerate(rows) if any(kind.resembles(cell) and not names_cards(cell) for cell in row.cells)
    )
    return next(usual, next((at for at, row in enumerate(rows) if has_rarer_cards(row)), len(rows)))


def _is_mistyped_hand(above: FileRow, first: FileRow, kind: HandRows) -> bool:
    """Returns whether the row above the first hand is itself a hand with a mistake, rather than headings."""
    numbered = [cell for cell in above.cells if cell]
    if len(above.cells) != len(first.cells) or numbered == [str(number) for number in range(len(numbered))]:
        return False  # pandas heads its columns 0, 1, 2...
    pairs = list(zip(above.cells, first.cells))
    over_cards = [cell for cell, below in pairs if kind.resembles(below) or cells.read_any_cards(below)]
    is_hand = all(
        cells.read_any_cards(cell)
        or (cell and cells.is_blank(cell))
        or _STARTING_HAND.fullmatch(cell)
        or cells.has_cards(cell)
        for cell in over_cards
    )
    return is_hand or any(cells.is_number(cell) and cells.is_number(below) for cell, below in pairs)
