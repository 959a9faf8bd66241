"""Reads where a game's board cards lie, and which of them may play together. Places count from 0."""

import re

from pokereval._core import MAX_GROUPS
from pokereval._rules.fields import entries
from pokereval._support.bits import bit_positions, bits_of
from pokereval._support.checks import check_int, check_list, check_text
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, unknown_name

Layout = tuple[tuple[int | None, ...], ...]  # rows of places, with None for a gap
_MAX_SIDE_LENGTH = 32
_PICTURES = {"h": ("0 . 4", "1 3 5", "2 . 6"), "cross": (". 0 .", "1 2 3", ". 4 .")}
_LINES = {"rows": [(0, 1)], "columns": [(1, 0)], "diagonals": [(1, 1), (1, -1)]}  # steps down and across


def read_layout(layout: object, size: int, boards: int) -> Layout:
    """Returns the rows of the board's picture. By default, each board is one row."""
    if layout is None:
        return _grid(boards, size // boards) if size else ()
    if not isinstance(layout, str):
        rows = _read_picture(layout)
    elif grid := re.fullmatch(r"([1-9]\d?) ?[x×] ?([1-9]\d?)", layout.lower()):
        rows = _grid(int(grid[1]), int(grid[2]))
    elif layout.lower() in _PICTURES:
        rows = _read_picture(_PICTURES[layout.lower()])
    else:
        raise unknown_name("layout", layout, [*_PICTURES, "4x4"])
    if sorted(place for row in rows for place in row if place is not None) != list(range(size)):
        raise RuleError(f"the layout must show each of the board's {size} places once, counting from 0")
    return rows


def _grid(rows: int, columns: int) -> Layout:
    return tuple(tuple(range(row * columns, (row + 1) * columns)) for row in range(rows))


def _read_picture(picture: object) -> Layout:
    """Reads rows such as "0 . 4", in which a number is a place and a dot is a gap."""
    rows = [check_text("a row", row).split() for row in check_list("the picture", entries(picture), _MAX_SIDE_LENGTH)]
    for row in rows:
        if len(row) > _MAX_SIDE_LENGTH or not all(re.fullmatch(r"\.|[0-9]{1,2}", cell) for cell in row):
            raise RuleError(f"a row holds up to {_MAX_SIDE_LENGTH} place numbers and dots, not {quoted(' '.join(row))}")
    return tuple(tuple(None if cell == "." else int(cell) for cell in row) for row in rows)


def read_groups(groups: object, layout: Layout, size: int) -> tuple[int, ...]:
    """Returns each group of places that may play together, as bits. By default, the whole board is one group."""
    cells = {(y, x): place for y, row in enumerate(layout) for x, place in enumerate(row) if place is not None}
    found: list[int] = []
    for entry in dict.fromkeys(entries(groups)):
        if isinstance(entry, str):
            named = _named_groups(entry, cells)
            if not named:
                raise RuleError(f"this layout has no {entry}: change `layout`, or list the places of each group")
            found += named
        else:
            places = [check_int("a place", place, 0, size - 1) for place in check_list("a group", entry, size)]
            if not places or len(set(places)) < len(places):
                raise RuleError(f"a group lists one or more different places, not {quoted(list(entry))}")
            found.append(bits_of(places))
        _check_group_count(len(set(found)))
    return tuple(dict.fromkeys(found)) or ((1 << size) - 1,)


def _check_group_count(count: int) -> None:
    if count > MAX_GROUPS:
        raise RuleError(f"that is more than the limit of {MAX_GROUPS} groups: list fewer, or use a smaller board")


def _named_groups(name: str, cells: dict[tuple[int, int], int]) -> list[int]:
    """Returns the groups that a name such as "rows" stands for. `cells` maps a row and column to its place."""
    if connected := re.fullmatch(r"connected[ -]([1-9]\d?)", name):
        return _connected_groups(cells, int(connected[1]))
    if name not in _LINES:
        raise unknown_name("kind of group", name, [*_LINES, "connected 4"])
    lines = []
    for down, across in _LINES[name]:
        for y, x in cells:
            line = []
            while (y, x) in cells:
                line.append(cells[y, x])
                y, x = y + down, x + across
            lines.append(line)
    # Only the longest unbroken lines count, so a grid has just its two main diagonals.
    max_length = max(map(len, lines), default=0)
    return [bits_of(line) for line in lines if len(line) == max_length > 1]


def _connected_groups(cells: dict[tuple[int, int], int], size: int) -> list[int]:
    """Returns every set of `size` places that are joined by their edges."""
    touching = {
        place: bits_of(cells[near] for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)) if near in cells)
        for (y, x), place in cells.items()
    }
    groups = {1 << place for place in touching}
    for _ in range(size - 1):
        groups = {
            group | 1 << added
            for group in groups
            for place in bit_positions(group)
            for added in bit_positions(touching[place] & ~group)
        }
        # The smaller shapes may outnumber the final ones, so they get a looser limit, which still bounds the work.
        _check_group_count(len(groups) // 8)
    return sorted(groups)
