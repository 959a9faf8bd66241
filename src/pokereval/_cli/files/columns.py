"""Gives each column of a file its role, from its heading and its first cells, or from --columns."""

import re
from typing import NamedTuple

from pokereval._cli.files import cells
from pokereval._cli.files.cells import CARD_ROLES, Role
from pokereval._cli.files.contents import Hands, Spots
from pokereval._cli.files.rows import Row
from pokereval._support.checks import normalized
from pokereval._support.errors import CardError
from pokereval._support.wording import quoted

_MAX_CARD_LENGTH = 4  # characters, as in 10♠ with its variation selector


class Column(NamedTuple):
    number: int  # from 0
    heading: str
    role: Role
    is_named: bool = False  # A heading or --columns says that it has cards, so they may be in any form.
    is_numbered: bool = False  # in --columns, so every row must reach it
    has_amounts: bool = False  # such as 12s, among which 5s is no card

    @property
    def name(self) -> str:
        return self.heading or f"column {self.number + 1}"

    def __str__(self) -> str:
        return quoted(self.heading) if self.heading else str(self.number + 1)


def several_hands(columns: list[Column]) -> CardError:
    return CardError(
        f"columns {' and '.join(map(str, columns))} all hold cards, which could be one hand or several; "
        "say which to read with --columns"
    )


def chosen_columns(chosen: list[str], headings: list[str], content: Hands) -> list[Column]:
    """In the order chosen, which is that of a spot's seats, and then the rest."""
    names, columns = [normalized(heading) for heading in headings], {}
    for name in chosen:
        is_heading = names.count(normalized(name)) == 1
        if not is_heading and not re.fullmatch(r"[1-9][0-9]{0,4}", name):
            raise CardError(f"--columns: {quoted(name)} is not the heading of one column among {quoted(headings)}")
        number = names.index(normalized(name)) if is_heading else int(name) - 1
        heading = "".join(headings[number:][:1])
        role = content.sure_role(heading) or cells.likely_role(heading) or Role.HAND
        columns[number] = Column(number, heading, role, is_named=True, is_numbered=not is_heading)
    rest = [Column(number, heading, Role.IGNORED) for number, heading in enumerate(headings) if number not in columns]
    return [*columns.values(), *rest]


def found_columns(rows: list[Row], headings: list[str], content: Hands) -> list[Column]:
    width = max([len(headings), *(len(row.cells) for row in rows)])
    filled = [[row.cell(number) for row in rows if not cells.is_nothing(row.cell(number))] for number in range(width)]
    columns = [
        _column(Column(number, heading, Role.OTHER), held, content)
        for number, (heading, held) in enumerate(zip(headings + [""] * width, filled))
    ]
    if not any(column.role in CARD_ROLES for column in columns):  # The file has only rarer forms.
        columns = [_in_any_form(column, held) for column, held in zip(columns, filled)]
    columns = _without_hand_numbers(_with_mistyped_cards(columns, filled), filled, content)
    _refuse_guesses(columns, filled, content)
    return _with_plain_board(columns, filled, content) if isinstance(content, Spots) and not headings else columns


def _is_mostly(count: int, held: list[str]) -> bool:
    return 2 * count >= len(held) > 0


def _are_single(held: list[str]) -> bool:
    return all(len(cell) <= _MAX_CARD_LENGTH and len(cells.read_any_cards(cell)) < 2 for cell in held)


def _column(column: Column, held: list[str], content: Hands) -> Column:
    if role := content.sure_role(column.heading):
        return column._replace(role=role, is_named=True)
    is_mostly_cards = _is_mostly(sum(map(content.resembles, held)), held)
    if cells.is_label(column.heading) and (not is_mostly_cards or _are_single(held)):  # initials such as JC
        return column._replace(role=Role.IGNORED)
    if not held:
        return column._replace(role=Role.UNSEEN)
    role = cells.likely_role(column.heading)
    if role and any(cells.looks_like_cards(cell) or cells.read_any_cards(cell) for cell in held):
        return column._replace(role=role, is_named=True)
    if (
        all(map(cells.is_amount, held))
        and len({cell[-1] for cell in held}) == 1
        and not all(map(cells.read_cards, held))
    ):
        return column._replace(has_amounts=True)
    return column._replace(role=Role.HAND) if is_mostly_cards else column


def _in_any_form(column: Column, held: list[str]) -> Column:
    has_cards = column.role is Role.OTHER and _is_mostly(sum(map(bool, map(cells.read_any_cards, held))), held)
    return column._replace(role=Role.HAND, is_named=True, has_amounts=False) if has_cards else column


def _with_mistyped_cards(columns: list[Column], filled: list[list[str]]) -> list[Column]:
    """A column with no heading is a card too if it lies between two, or beside one that it resembles."""
    single = {column.number for column in columns if column.role is Role.HAND and _are_single(filled[column.number])}

    def is_card(column: Column) -> bool:
        beside = [column.number - 1 in single, column.number + 1 in single]
        mistyped = all(cells.is_mistyped_card(cell) or cells.read_cards(cell) for cell in filled[column.number])
        return column.role is Role.OTHER and not column.heading and (all(beside) or (any(beside) and mistyped))

    return [column._replace(role=Role.HAND) if is_card(column) else column for column in columns]


def _without_hand_numbers(columns: list[Column], filled: list[list[str]], content: Hands) -> list[Column]:
    """Beside a column of hole cards, one headed "hand" may number or name the hands."""
    hands = [column for column in columns if column.role is Role.HAND]
    for column in hands if len(hands) > 1 else ():
        held = filled[column.number]
        has_cards = any(cells.looks_like_cards(cell) or len(cells.read_any_cards(cell)) > 1 for cell in held)
        is_seat = content.has_seats and any(map(content.resembles, held))
        if column.heading.lower() == "hand" and not has_cards and not is_seat:
            columns[column.number] = column._replace(role=Role.OTHER, is_named=False)
    return columns


def _refuse_guesses(columns: list[Column], filled: list[list[str]], content: Hands) -> None:
    """Where headings name the cards, another column joins them only if it can be nothing else."""
    hands = [column for column in columns if column.role is Role.HAND]
    unnamed = [column for column in hands if not column.is_named and column.heading]
    doubtful = any(content.has_seats or all(map(cells.is_amount, filled[column.number])) for column in unnamed)
    if doubtful and any(column.is_named for column in hands):
        raise several_hands(hands)


def _with_plain_board(columns: list[Column], filled: list[list[str]], content: Spots) -> list[Column]:
    """For spots without headings. Beside hands of two cards, a board shows by having more."""
    hands = [column for column in columns if column.role is Role.HAND]
    if not content.has_board or len(hands) < 2:
        return columns
    if not content.has_two_cards:
        raise CardError("a board cannot be told from a seat here: add a first line such as hero,villain,board")
    last = hands[-1]
    if any(len(cells.read_any_cards(cell)) > 2 and "," not in cell for cell in filled[last.number]):
        columns[last.number] = last._replace(role=Role.BOARD)
    return columns
