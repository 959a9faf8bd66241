"""Reads a file's rows one at a time, and stops with an error at any cell that contradicts the layout."""

from collections.abc import Iterator
from itertools import chain
from typing import IO, NamedTuple

from pokereval import _core
from pokereval._cli import output
from pokereval._cli.files import cells
from pokereval._cli.files.cells import CARD_ROLES, Role
from pokereval._cli.files.columns import Column, several_hands_error
from pokereval._cli.files.layout import find_layout, is_closing, is_comment, take_sample
from pokereval._cli.files.row_kinds import HandRows
from pokereval._cli.files.rows import WHITESPACE, FileRow, check_column_limit, read_lines, split_rows
from pokereval._support.errors import CardError, PokerError
from pokereval._support.wording import counted, quoted, with_context


class Record(NamedTuple):
    """One row of a file, with its cells sorted by their roles."""

    line: int
    hands: list[str]  # the cells of one hand, or the seats of a spot
    shared: dict[Role, str]  # the board, and a spot's dead cards and markers
    cards: list[str]  # the cells of both, in the order of the file
    others: list[str]  # a cell for each of RecordReader.others, and then any that the row has beyond those


class RecordReader:
    """Finds a file's layout from its first lines, and then yields a Record for each row."""

    def __init__(self, source: IO[bytes], name: str, chosen: list[str] | None, kind: HandRows, keep: bool) -> None:
        lines = read_lines(source, name, keep)
        sample = take_sample(lines)
        self.name, self.kind, self.layout = name, kind, find_layout(sample, chosen, kind)
        self.rows = split_rows(chain(sample, lines), self.layout.delimiter, True)
        columns = self.layout.columns
        self.hands = [column for column in columns if column.role is Role.HAND]
        self.shared = [column for column in columns if column.role in CARD_ROLES[1:]]
        cards = {column.number for column in self.hands + self.shared}
        known = {column.number: column for column in columns}
        self.roles = {column.role for column in columns}
        self.width = max(self.layout.width, max(known) + 1)
        self.others = [
            known.get(number) or self._extra_column(number) for number in range(self.width) if number not in cards
        ]

    def _extra_column(self, number: int) -> Column:
        """Returns a column that the first lines did not have."""
        return Column(number, "", Role.IGNORED if self.layout.is_chosen else Role.UNSEEN)

    def __iter__(self) -> Iterator[Record]:
        layout = self.layout
        closing: list[FileRow] = []
        for row in self.rows:
            if row.line <= layout.last_title_line or is_comment(row, layout.width):
                continue
            check_column_limit(row)
            if len(closing) < 2 and is_closing(row):
                closing.append(row)
                continue
            if row.cells == layout.headings:
                continue
            if closing:
                raise CardError(f"line {closing[0].line} is not a hand, and is not the last: {self._text(closing[0])}")
            try:
                record = self._record(row)
            except PokerError as error:
                raise with_context(error, f"line {row.line}") from None
            if not record.hands and (self.hands or not record.shared):
                raise CardError(f"line {row.line} has no {self.kind.plural}: {self._text(row)}")
            yield record
        for row in closing:
            output.note(f"{self.name}: skipped line {row.line}, which closes the table: {self._text(row)}")

    def _text(self, row: FileRow) -> str:
        return quoted(self.layout.delimiter.join(row.cells))

    def _record(self, row: FileRow) -> Record:
        self._check_width(row)
        others = self.others + [self._extra_column(number) for number in range(self.width, len(row.cells))]
        hands, is_shifted = list(self.hands), self._is_shifted(row)
        for column in others:
            if column.role is not Role.IGNORED or is_shifted:
                hands += self._stray_cards(row, column, hands)
        hand = self._hand_cells(row, hands)
        shared: dict[Role, str] = {}
        for column in self.shared:
            if not cells.is_blank(cell := row.cell(column.number)):
                shared[column.role] = f"{shared.get(column.role, '')} {cell}".lstrip()
        cards = [row.cell(number) for number in sorted(column.number for column in hands + self.shared)]
        cards = [cell for cell in cards if not cells.is_blank(cell)]
        taken = {column.number for column in hands}
        rest = ["" if column.number in taken else row.cell(column.number) for column in others]
        return Record(row.line, hand, shared, cards, rest)

    def _is_shifted(self, row: FileRow) -> bool:
        """Returns whether the row has more cells than headings, so that a stray delimiter may have moved its cards."""
        return bool(self.layout.headings) and not self.layout.is_chosen and any(row.cells[len(self.layout.headings) :])

    def _check_width(self, row: FileRow) -> None:
        count, headings = len(row.cells), len(self.layout.headings)
        for column in self.hands + self.shared:
            if column.is_numbered and column.number >= count:
                raise CardError(f"--columns names column {column.number + 1}, but the row has only {count}")
        by_words = self.layout.delimiter == WHITESPACE and not all(column.is_numbered for column in self.hands)
        if headings and ((by_words and count != headings) or (self.kind.has_seats and any(row.cells[headings:]))):
            advice = "" if by_words else "; put quotes around a range that has commas"
            raise CardError(f"the row has {counted(count, 'cell')} under {counted(headings, 'heading')}{advice}")

    def _stray_cards(self, row: FileRow, column: Column, hands: list[Column]) -> list[Column]:
        """Checks a cell outside the columns of cards, and raises CardError if it has cards.

        The exception is a hand that is longer than those in the first lines, and runs on into this cell. Then the
        column is returned, to be added to the hand's.
        """
        cell = row.cell(column.number)
        if cells.is_blank(cell) or (column.has_amounts and cells.is_amount(cell)):
            return []
        runs_on = column.role is Role.UNSEEN and not column.heading and hands and hands[-1].number == column.number - 1
        if runs_on and (self.kind.resembles(cell) or cells.is_mistyped_card(cell) or cells.read_any_cards(cell)):
            is_card = len(cells.read_any_cards(row.cell(hands[-1].number))) == 1
            if not self.kind.has_seats and (is_card or self.kind.resembles(cell)):
                return [column._replace(role=Role.HAND, is_named=hands[-1].is_named)]
        may_be_cards = cells.likely_role(column.heading) and len(cells.read_any_cards(cell)) > 1
        if self.kind.resembles(cell) or may_be_cards:
            raise CardError(
                f"{quoted(cell)} is in column {column}, which otherwise has no {self.kind.plural}; "
                "say which columns to read with --columns"
            )
        return []

    def _hand_cells(self, row: FileRow, columns: list[Column]) -> list[str]:
        """Returns the cells of the hand or of the seats, and raises CardError if one that is needed is blank."""
        hand_cells = [row.cell(column.number) for column in columns]
        while hand_cells and (not hand_cells[-1] or (self.kind.has_seats and cells.is_blank(hand_cells[-1]))):
            hand_cells.pop()  # A hand may be shorter than others, and a spot may have fewer seats.
        needed = (
            [column for column in columns[: 1 if self.kind.has_seats else 2] if column.heading and column.is_named]
            if hand_cells
            else []
        )
        for column in [*columns[: len(hand_cells)], *needed]:
            if cells.is_blank(cell := row.cell(column.number)):
                raise CardError(f"column {column} needs {self.kind.plural}, not {quoted(cell)}")
        if not self.kind.has_seats:
            self._check_one_hand(columns[: len(hand_cells)], hand_cells)
        return hand_cells

    def _check_one_hand(self, columns: list[Column], hand_cells: list[str]) -> None:
        sizes = [len(_core.read_cards(cell)) for cell in hand_cells]
        for column, cell in zip(columns, hand_cells):
            if not column.is_named and not cells.is_usual_form(cell):
                raise CardError(
                    f"{quoted(cell)} counts as cards only if a heading or --columns says so of column {column}"
                )
        if len(hand_cells) > 1 and max(sizes) > 1 and not self.layout.is_chosen:
            raise several_hands_error(columns)
