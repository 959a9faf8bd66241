"""The two kinds of row that a file can have: a hand to rank, or a spot with a seat in each of several columns."""

import re
from collections.abc import Callable

from pokereval._cli.files import cells
from pokereval._cli.files.cells import Role
from pokereval._cli.files.rows import FileRow
from pokereval._support.checks import normalized


class HandRows:
    """Recognises the headings and cells of a file in which all the cards of a row make one hand."""

    plural, example = "cards", "cards, such as As or 10h,"  # what errors call the cells
    has_seats = False

    def certain_role(self, heading: str) -> Role | None:
        return cells.certain_role(heading)

    def resembles(self, cell: str) -> bool:
        """Returns whether a cell looks like what this kind of row holds, even with a typo."""
        return cells.looks_like_cards(cell)

    def delimiter_score(self, delimiter: str, rows: list[FileRow]) -> tuple[int, ...]:
        """Returns a score for a delimiter, given the rows that it makes. The highest score wins."""
        found = [cell for row in rows for cell in row.cells]
        read = list(filter(None, map(cells.read_cards, found))) or list(filter(None, map(cells.read_any_cards, found)))
        usual = sum(len(cells.read_cards(cell)) for cell in found)
        return usual, self._max_headings(rows), sum(map(len, read)), sum(map(self.resembles, found)) or len(read)

    def _max_headings(self, rows: list[FileRow]) -> int:
        return max((sum(self.certain_role(cell) is not None for cell in row.cells) for row in rows), default=0)


class SpotRows(HandRows):
    """Recognises the headings and cells of a file in which each row is a spot. A seat may be a range, with commas."""

    plural = example = "hands or ranges"
    has_seats = True

    def __init__(self, is_range: Callable[[str], bool], has_board: bool, has_two_cards: bool) -> None:
        self.is_range, self.has_board, self.has_two_cards = is_range, has_board, has_two_cards

    def certain_role(self, heading: str) -> Role | None:
        name, what = normalized(heading), "(hand|range|hole|(hole)?cards)"
        seat = rf"(hero|villain|opponent|opp)[0-9]*{what}?[0-9]*|(seat|player|p)[0-9]+{what}?|{what}[0-9]*"
        if re.fullmatch(seat, name) and not heading.endswith("#"):
            return Role.HAND
        if re.fullmatch("(dead|markers?)(cards)?", name):
            return Role.DEAD if name.startswith("dead") else Role.MARKERS
        return Role.BOARD if cells.certain_role(heading) is Role.BOARD else None

    def resembles(self, cell: str) -> bool:
        if cells.is_number(cell) or cells.is_blank(cell):
            return False
        return cells.looks_like_cards(cell) or (not self.certain_role(cell) and self.is_range(cell))

    def delimiter_score(self, delimiter: str, rows: list[FileRow]) -> tuple[int, ...]:
        divides_all = all(len(row.cells) > 1 for row in rows if any(map(self.resembles, row.cells)))
        return self._max_headings(rows), divides_all and delimiter != "," and any(len(row.cells) > 1 for row in rows)
