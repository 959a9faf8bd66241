"""Where board cards lie, and which of them may play together. Places count from 0."""

import re

from pokereval._core import MAX_GROUPS
from pokereval._rules.fields import entries
from pokereval._support.bits import bits_of, set_bits
from pokereval._support.checks import check_int, check_list, check_text
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, unknown_name

Layout = tuple[tuple[int | None, ...], ...]
_MAX_SIDE_LENGTH = 32
_PICTURES = {"h": ("0 . 4", "1 3 5", "2 . 6"), "cross": (". 0 .", "1 2 3", ". 4 .")}
_LINES = {"rows": [(0, 1)], "columns": [(1, 0)], "diagonals": [(1, 1), (1, -1)]}


def read_layout(layout: object, size: int, boards: int) -> Layout:
    if layout is None:
        return _grid(boards, size // boards) if size else ()
    if not isinstance(layout, str):
        rows = _drawn(layout)
    elif grid := re.fullmatch(r"([1-9]\d?) ?[x×] ?([1-9]\d?)", layout.lower()):
        rows = _grid(int(grid[1]), int(grid[2]))
    elif layout.lower() in _PICTURES:
        rows = _drawn(_PICTURES[layout.lower()])
    else:
        raise unknown_name("layout", layout, [*_PICTURES, "4x4"])
    if sorted(place for row in rows for place in row if place is not None) != list(range(size)):
        raise RuleError(f"must show each of the board's {size} places once, counting from 0")
    return rows


def _grid(rows: int, columns: int) -> Layout:
    return tuple(tuple(range(row * columns, (row + 1) * columns)) for row in range(rows))


def _drawn(picture: object) -> Layout:
    rows = [check_text("a row", row).split() for row in check_list("the picture", entries(picture), _MAX_SIDE_LENGTH)]
    for row in rows:
        if len(row) > _MAX_SIDE_LENGTH or not all(re.fullmatch(r"\.|[0-9]{1,2}", cell) for cell in row):
            raise RuleError(f"a row holds up to {_MAX_SIDE_LENGTH} place numbers and dots, not {quoted(' '.join(row))}")
    return tuple(tuple(None if cell == "." else int(cell) for cell in row) for row in rows)


def read_groups(groups: object, layout: Layout, size: int) -> tuple[int, ...]:
    """Each group as bits; without any, the whole board is one."""
    cells = {(y, x): place for y, row in enumerate(layout) for x, place in enumerate(row) if place is not None}
    found: list[int] = []
    for entry in dict.fromkeys(entries(groups)):
        if isinstance(entry, str):
            named = _named_groups(entry, cells)
            if not named:
                raise RuleError(f"this layout has no {entry}")
            found += named
        else:
            places = [check_int("a place", place, 0, size - 1) for place in check_list("a group", entry, size)]
            if not places or len(set(places)) < len(places):
                raise RuleError(f"a group lists one or more different places, not {quoted(list(entry))}")
            found.append(bits_of(places))
        _within_limit(len(set(found)))
    return tuple(dict.fromkeys(found)) or ((1 << size) - 1,)


def _within_limit(count: int) -> None:
    if count > MAX_GROUPS:
        raise RuleError(f"that is more than the limit of {MAX_GROUPS} groups")


def _named_groups(name: str, cells: dict[tuple[int, int], int]) -> list[int]:
    if connected := re.fullmatch(r"connected[ -]([1-9]\d?)", name):
        return _connected(cells, int(connected[1]))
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
    longest = max(map(len, lines), default=0)
    return [bits_of(line) for line in lines if len(line) == longest > 1]


def _connected(cells: dict[tuple[int, int], int], size: int) -> list[int]:
    touching = {
        place: bits_of(cells[near] for near in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)) if near in cells)
        for (y, x), place in cells.items()
    }
    groups = {1 << place for place in touching}
    for _ in range(size - 1):
        groups = {
            group | 1 << added
            for group in groups
            for place in set_bits(group)
            for added in set_bits(touching[place] & ~group)
        }
        _within_limit(len(groups) // 8)  # Smaller shapes may outnumber the final ones, but not without bound.
    return sorted(groups)
