"""Streams a file's rows, and stops at any cell that contradicts the layout."""

from collections.abc import Iterator
from itertools import chain
from typing import IO, NamedTuple

from pokereval import _core
from pokereval._cli import output
from pokereval._cli.files import cells
from pokereval._cli.files.cells import CARD_ROLES, Role
from pokereval._cli.files.columns import Column, several_hands
from pokereval._cli.files.contents import Hands
from pokereval._cli.files.layout import find_layout, is_closing, is_comment, take_sample
from pokereval._cli.files.rows import WORDS, Row, read_lines, split_rows, within_limit
from pokereval._support.errors import CardError, PokerError
from pokereval._support.wording import counted, quoted, with_context


class Record(NamedTuple):
    line: int
    hands: list[str]  # the cells of one hand, or the seats of a spot
    shared: dict[Role, str]  # the board, and a spot's dead cards and markers
    cards: list[str]  # the cells of both, in the order of the file
    others: list[str]  # a cell for each of Records.others, and then any that the row has beyond them


class Records:
    def __init__(self, source: IO[bytes], name: str, chosen: list[str] | None, content: Hands, keep: bool) -> None:
        lines = read_lines(source, name, keep)
        sample = take_sample(lines)
        self.name, self.content, self.layout = name, content, find_layout(sample, chosen, content)
        self.rows = split_rows(chain(sample, lines), self.layout.delimiter, True)
        columns = self.layout.columns
        self.hands = [column for column in columns if column.role is Role.HAND]
        self.shared = [column for column in columns if column.role in CARD_ROLES[1:]]
        cards, known = (
            {column.number for column in self.hands + self.shared},
            {column.number: column for column in columns},
        )
        self.roles = {column.role for column in columns}
        self.width = max(self.layout.width, max(known) + 1)
        self.others = [known.get(number) or self._unseen(number) for number in range(self.width) if number not in cards]

    def _unseen(self, number: int) -> Column:
        return Column(number, "", Role.IGNORED if self.layout.is_chosen else Role.UNSEEN)

    def __iter__(self) -> Iterator[Record]:
        layout = self.layout
        closing: list[Row] = []
        for row in self.rows:
            if row.line <= layout.last_title_line or is_comment(row, layout.width):
                continue
            within_limit(row)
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
                raise CardError(f"line {row.line} has no {self.content.plural}: {self._text(row)}")
            yield record
        for row in closing:
            output.note(f"{self.name}: skipped line {row.line}, which closes the table: {self._text(row)}")

    def _text(self, row: Row) -> str:
        return quoted(self.layout.delimiter.join(row.cells))

    def _record(self, row: Row) -> Record:
        self._check_width(row)
        others = self.others + [self._unseen(number) for number in range(self.width, len(row.cells))]
        hands, is_shifted = list(self.hands), self._is_shifted(row)
        for column in others:
            if column.role is not Role.IGNORED or is_shifted:
                hands += self._stray_cards(row, column, hands)
        hand = self._hand_cells(row, hands)
        shared: dict[Role, str] = {}
        for column in self.shared:
            if not cells.is_nothing(cell := row.cell(column.number)):
                shared[column.role] = f"{shared.get(column.role, '')} {cell}".lstrip()
        cards = [row.cell(number) for number in sorted(column.number for column in hands + self.shared)]
        cards = [cell for cell in cards if not cells.is_nothing(cell)]
        taken = {column.number for column in hands}
        rest = ["" if column.number in taken else row.cell(column.number) for column in others]
        return Record(row.line, hand, shared, cards, rest)

    def _is_shifted(self, row: Row) -> bool:
        """With more cells than headings, a delimiter in some cell may have moved the rest along."""
        return bool(self.layout.headings) and not self.layout.is_chosen and any(row.cells[len(self.layout.headings) :])

    def _check_width(self, row: Row) -> None:
        count, headings = len(row.cells), len(self.layout.headings)
        for column in self.hands + self.shared:
            if column.is_numbered and column.number >= count:
                raise CardError(f"--columns names column {column.number + 1}, but the row has only {count}")
        by_words = self.layout.delimiter == WORDS and not all(column.is_numbered for column in self.hands)
        if headings and ((by_words and count != headings) or (self.content.has_seats and any(row.cells[headings:]))):
            advice = "" if by_words else "; put quotes around a range that has commas"
            raise CardError(f"the row has {counted(count, 'cell')} under {counted(headings, 'heading')}{advice}")

    def _stray_cards(self, row: Row, column: Column, hands: list[Column]) -> list[Column]:
        """Checks a cell outside the columns of cards. A longer hand than any before may run on into it."""
        cell = row.cell(column.number)
        if cells.is_nothing(cell) or (column.has_amounts and cells.is_amount(cell)):
            return []
        runs_on = column.role is Role.UNSEEN and not column.heading and hands and hands[-1].number == column.number - 1
        if runs_on and (self.content.resembles(cell) or cells.is_mistyped_card(cell) or cells.read_any_cards(cell)):
            is_card = len(cells.read_any_cards(row.cell(hands[-1].number))) == 1
            if not self.content.has_seats and (is_card or self.content.resembles(cell)):
                return [column._replace(role=Role.HAND, is_named=hands[-1].is_named)]
        may_be_cards = cells.likely_role(column.heading) and len(cells.read_any_cards(cell)) > 1
        if self.content.resembles(cell) or may_be_cards:
            raise CardError(
                f"{quoted(cell)} is in column {column}, which otherwise has no {self.content.plural}; "
                "say which columns to read with --columns"
            )
        return []

    def _hand_cells(self, row: Row, columns: list[Column]) -> list[str]:
        held = [row.cell(column.number) for column in columns]
        while held and (not held[-1] or (self.content.has_seats and cells.is_nothing(held[-1]))):
            held.pop()  # A hand may be shorter than others, and a spot may have fewer seats.
        needed = (
            [column for column in columns[: 1 if self.content.has_seats else 2] if column.heading and column.is_named]
            if held
            else []
        )
        for column in [*columns[: len(held)], *needed]:
            if cells.is_nothing(cell := row.cell(column.number)):
                raise CardError(f"column {column} needs {self.content.plural}, not {quoted(cell)}")
        if not self.content.has_seats:
            self._check_one_hand(columns[: len(held)], held)
        return held

    def _check_one_hand(self, columns: list[Column], held: list[str]) -> None:
        sizes = [len(_core.read(cell)) for cell in held]
        for column, cell in zip(columns, held):
            if not column.is_named and not cells.is_usual_form(cell):
                raise CardError(
                    f"{quoted(cell)} counts as cards only if a heading or --columns says so of column {column}"
                )
        if len(held) > 1 and max(sizes) > 1 and not self.layout.is_chosen:
            raise several_hands(columns)
