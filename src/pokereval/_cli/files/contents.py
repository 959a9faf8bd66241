"""The two things that a row can be: a hand to rank, or a spot with a seat in each of several columns."""

import re
from collections.abc import Callable

from pokereval._cli.files import cells
from pokereval._cli.files.cells import Role
from pokereval._cli.files.rows import Row
from pokereval._support.checks import normalized


class Hands:
    """All of a row's cards make one hand."""

    plural, example = "cards", "cards, such as As or 10h,"
    has_seats = False

    def sure_role(self, heading: str) -> Role | None:
        return cells.sure_role(heading)

    def resembles(self, cell: str) -> bool:
        return cells.looks_like_cards(cell)

    def merit(self, delimiter: str, rows: list[Row]) -> tuple[int, ...]:
        """Of a delimiter, given the rows that it makes."""
        found = [cell for row in rows for cell in row.cells]
        read = list(filter(None, map(cells.read_cards, found))) or list(filter(None, map(cells.read_any_cards, found)))
        usual = sum(len(cells.read_cards(cell)) for cell in found)
        return usual, self._most_headings(rows), sum(map(len, read)), sum(map(self.resembles, found)) or len(read)

    def _most_headings(self, rows: list[Row]) -> int:
        return max((sum(self.sure_role(cell) is not None for cell in row.cells) for row in rows), default=0)


class Spots(Hands):
    """A seat may be a range, and so may hold commas."""

    plural = example = "hands or ranges"
    has_seats = True

    def __init__(self, is_range: Callable[[str], bool], has_board: bool, has_two_cards: bool) -> None:
        self.is_range, self.has_board, self.has_two_cards = is_range, has_board, has_two_cards

    def sure_role(self, heading: str) -> Role | None:
        name, what = normalized(heading), "(hand|range|hole|(hole)?cards)"
        seat = rf"(hero|villain|opponent|opp)[0-9]*{what}?[0-9]*|(seat|player|p)[0-9]+{what}?|{what}[0-9]*"
        if re.fullmatch(seat, name) and not heading.endswith("#"):
            return Role.HAND
        if re.fullmatch("(dead|markers?)(cards)?", name):
            return Role.DEAD if name.startswith("dead") else Role.MARKERS
        return Role.BOARD if cells.sure_role(heading) is Role.BOARD else None

    def resembles(self, cell: str) -> bool:
        if cells.is_number(cell) or cells.is_nothing(cell):
            return False
        return cells.looks_like_cards(cell) or (not self.sure_role(cell) and self.is_range(cell))

    def merit(self, delimiter: str, rows: list[Row]) -> tuple[int, ...]:
        divides_all = all(len(row.cells) > 1 for row in rows if any(map(self.resembles, row.cells)))
        return self._most_headings(rows), divides_all and delimiter != "," and any(len(row.cells) > 1 for row in rows)
