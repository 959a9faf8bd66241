"""Reads how many hole cards, board cards and markers a game has, and phrases such as "board 2" that name one."""

import re
from typing import NamedTuple

from pokereval._core import MAX_BOARD, MAX_HOLE, MAX_SIDES
from pokereval._rules.fields import GameFields, field
from pokereval._support.checks import check_int
from pokereval._support.errors import RuleError
from pokereval._support.wording import counted, quoted

MAX_MARKERS = 60
MAX_SEATS = 52


class Bounds(NamedTuple):
    """An inclusive range of numbers of cards."""

    min: int
    max: int

    @property
    def numbers(self) -> range:
        return range(self.min, self.max + 1)


ANY_CARDS = Bounds(0, MAX_HOLE)  # As a `use` rule, this lets any number of hole cards play.


class Counts(NamedTuple):
    """The numbers of cards that a game has at a showdown."""

    hole: Bounds
    board: Bounds  # all the boards together
    markers: Bounds
    use: Bounds  # hole cards that play, unless a side has a rule of its own
    boards: int

    def place(self, phrase: str) -> "Places | None":
        """Returns the place that a phrase such as "board 2" names, or None if the phrase has another form."""
        match = re.fullmatch(r"(board|marker) ([0-9]{1,2})", phrase)
        if not match:
            return None
        row, place = match[1], int(match[2])
        size = self.board.max if row == "board" else min(self.markers.max, 32)
        if place >= size:
            raise RuleError(f"there is no {phrase}: the game has {counted(size, row + ' place')}, counted from 0")
        return Places(board=1 << place) if row == "board" else Places(markers=1 << place)

    def required_place(self, phrase: str) -> "Places":
        """Returns the place that the phrase names, and raises a RuleError if it names none."""
        found = self.place(phrase)
        if found is None:
            raise RuleError(f"expected a place such as 'board 0' or 'marker 2', not {quoted(phrase)}")
        return found


class Places(NamedTuple):
    """A set of positions on the board and among the markers, with one bit for each."""

    board: int = 0
    markers: int = 0

    def plus(self, other: "Places") -> "Places":
        return Places(self.board | other.board, self.markers | other.markers)


def read_bounds(count: object, low: int, high: int) -> Bounds:
    """Reads one number, or a pair of a minimum and a maximum, which must lie from `low` to `high`."""
    pair = count if isinstance(count, tuple) else (count, count)
    if len(pair) != 2:
        raise RuleError(f"give one number, or the fewest and the most, not {quoted(count)}")
    minimum = check_int("the number", pair[0], low, high)
    return Bounds(minimum, check_int("the larger number", pair[1], minimum, high))


def read_counts(fields: GameFields) -> Counts:
    """Reads and checks the fields `hole`, `board`, `markers`, `use` and `boards`."""
    with field("hole"):
        hole = read_bounds(fields.hole, 1, MAX_HOLE)
    with field("board"):
        board = read_bounds(fields.board, 0, MAX_BOARD)
    with field("markers"):
        markers = read_bounds(fields.markers, 0, MAX_MARKERS)
    with field("use"):
        use = ANY_CARDS if fields.use is None else read_bounds(fields.use, 0, hole.max)
    with field("boards"):
        boards = check_int("the number", fields.boards, 1, MAX_SIDES)
        if boards > 1 and (not board.min == board.max > 0 or board.max % boards):
            raise RuleError(
                f"`board` counts the cards of all {boards} boards, so it must be a single number that is a positive "
                f"multiple of {boards}, not {quoted(fields.board)}"
            )
    return Counts(hole, board, markers, use, boards)
