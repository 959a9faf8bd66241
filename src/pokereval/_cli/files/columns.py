"""Gives each column of a file its role, from its heading and its first cells, or from --columns."""

import re
from typing import NamedTuple

from pokereval._cli.files import cells
from pokereval._cli.files.cells import CARD_ROLES, Role
from pokereval._cli.files.row_kinds import HandRows, SpotRows
from pokereval._cli.files.rows import FileRow
from pokereval._support.checks import normalized
from pokereval._support.errors import CardError
from pokereval._support.wording import quoted

_MAX_CARD_LENGTH = 4  # characters, as in 10♠ with its variation selector


class Column(NamedTuple):
    number: int  # counted from 0
    heading: str
    role: Role
    is_named: bool = False  # A heading or --columns says that it has cards, so they may be in any form.
    is_numbered: bool = False  # --columns gave its number, so every row must reach it.
    has_amounts: bool = False  # The column has amounts such as 12s, so 5s in it is not a card.

    @property
    def name(self) -> str:
        return self.heading or f"column {self.number + 1}"

    def __str__(self) -> str:
        return quoted(self.heading) if self.heading else str(self.number + 1)


def several_hands_error(columns: list[Column]) -> CardError:
    return CardError(
        f"columns {' and '.join(map(str, columns))} all hold cards, which could be one hand or several; "
        "say which to read with --columns"
    )


def chosen_columns(chosen: list[str], headings: list[str], kind: HandRows) -> list[Column]:
    """Returns the columns of --columns in the order given, which is the order of a spot's seats, and then the rest."""
    names, columns = [normalized(heading) for heading in headings], {}
    for name in chosen:
        is_heading = names.count(normalized(name)) == 1
        if not is_heading and not re.fullmatch(r"[1-9][0-9]{0,4}", name):
            raise CardError(f"--columns: {quoted(name)} is not the heading of one column among {quoted(headings)}")
        number = names.index(normalized(name)) if is_heading else int(name) - 1
        heading = "".join(headings[number:][:1])
        role = kind.certain_role(heading) or cells.likely_role(heading) or Role.HAND
        columns[number] = Column(number, heading, role, is_named=True, is_numbered=not is_heading)
    rest = [Column(number, heading, Role.IGNORED) for number, heading in enumerate(headings) if number not in columns]
    return [*columns.values(), *rest]


def detect_columns(rows: list[FileRow], headings: list[str], kind: HandRows) -> list[Column]:
    """Returns every column, with the role that its heading and its cells in these first rows suggest."""
    width = max([len(headings), *(len(row.cells) for row in rows)])
    samples = [[row.cell(number) for row in rows if not cells.is_blank(row.cell(number))] for number in range(width)]
    columns = [
        _with_role(Column(number, heading, Role.OTHER), sample, kind)
        for number, (heading, sample) in enumerate(zip(headings + [""] * width, samples))
    ]
    # The file may have cards only in rarer forms, such as S2.
    if not any(column.role in CARD_ROLES for column in columns):
        columns = [_in_any_form(column, sample) for column, sample in zip(columns, samples)]
    columns = _without_hand_numbers(_with_mistyped_cards(columns, samples), samples, kind)
    _check_unambiguous(columns, samples, kind)
    return _with_unheaded_board(columns, samples, kind) if isinstance(kind, SpotRows) and not headings else columns


def _is_mostly(count: int, sample: list[str]) -> bool:
    return 2 * count >= len(sample) > 0


def _are_single_cards(sample: list[str]) -> bool:
    return all(len(cell) <= _MAX_CARD_LENGTH and len(cells.read_any_cards(cell)) < 2 for cell in sample)


def _with_role(column: Column, sample: list[str], kind: HandRows) -> Column:
    if role := kind.certain_role(column.heading):
        return column._replace(role=role, is_named=True)
    is_mostly_cards = _is_mostly(sum(map(kind.resembles, sample)), sample)
    # Initials such as JC look like single cards.
    if cells.is_label(column.heading) and (not is_mostly_cards or _are_single_cards(sample)):
        return column._replace(role=Role.IGNORED)
    if not sample:
        return column._replace(role=Role.UNSEEN)
    role = cells.likely_role(column.heading)
    if role and any(cells.looks_like_cards(cell) or cells.read_any_cards(cell) for cell in sample):
        return column._replace(role=role, is_named=True)
    if (
        all(map(cells.is_amount, sample))
        and len({cell[-1] for cell in sample}) == 1
        and not all(map(cells.read_cards, sample))
    ):
        return column._replace(has_amounts=True)
    return column._replace(role=Role.HAND) if is_mostly_cards else column


def _in_any_form(column: Column, sample: list[str]) -> Column:
    """Returns the column as one of hands, if most of its cells are cards in any notation."""
    has_cards = column.role is Role.OTHER and _is_mostly(sum(map(bool, map(cells.read_any_cards, sample))), sample)
    return column._replace(role=Role.HAND, is_named=True, has_amounts=False) if has_cards else column


def _with_mistyped_cards(columns: list[Column], samples: list[list[str]]) -> list[Column]:
    """Counts a column with no heading as a card if it lies between two cards, or beside one and looks like a typo."""
    single = {
        column.number for column in columns if column.role is Role.HAND and _are_single_cards(samples[column.number])
    }

    def is_card(column: Column) -> bool:
        beside = [column.number - 1 in single, column.number + 1 in single]
        mistyped = all(cells.is_mistyped_card(cell) or cells.read_cards(cell) for cell in samples[column.number])
        return column.role is Role.OTHER and not column.heading and (all(beside) or (any(beside) and mistyped))

    return [column._replace(role=Role.HAND) if is_card(column) else column for column in columns]


def _without_hand_numbers(columns: list[Column], samples: list[list[str]], kind: HandRows) -> list[Column]:
    """Sets aside a column headed "hand" that only numbers or names the hands, beside a column of hole cards."""
    hands = [column for column in columns if column.role is Role.HAND]
    for column in hands if len(hands) > 1 else ():
        sample = samples[column.number]
        has_cards = any(cells.looks_like_cards(cell) or len(cells.read_any_cards(cell)) > 1 for cell in sample)
        is_seat = kind.has_seats and any(map(kind.resembles, sample))
        if column.heading.lower() == "hand" and not has_cards and not is_seat:
            columns[column.number] = column._replace(role=Role.OTHER, is_named=False)
    return columns


def _check_unambiguous(columns: list[Column], samples: list[list[str]], kind: HandRows) -> None:
    """Raises CardError if headings name the cards, and another column might or might not belong with them."""
    hands = [column for column in columns if column.role is Role.HAND]
    unnamed = [column for column in hands if not column.is_named and column.heading]
    is_ambiguous = any(kind.has_seats or all(map(cells.is_amount, samples[column.number])) for column in unnamed)
    if is_ambiguous and any(column.is_named for column in hands):
        raise several_hands_error(hands)


def _with_unheaded_board(columns: list[Column], samples: list[list[str]], kind: SpotRows) -> list[Column]:
    """Finds the board in spots without headings. Beside two-card hands, it is a last column that has more cards."""
    hands = [column for column in columns if column.role is Role.HAND]
    if not kind.has_board or len(hands) < 2:
        return columns
    if not kind.has_two_cards:
        raise CardError("a board cannot be told from a seat here: add a first line such as hero,villain,board")
    last = hands[-1]
    if any(len(cells.read_any_cards(cell)) > 2 and "," not in cell for cell in samples[last.number]):
        columns[last.number] = last._replace(role=Role.BOARD)
    return columns
