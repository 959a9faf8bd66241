"""Recognises what one cell of a file holds, and what a heading says that its column holds."""

import re
from enum import Enum, auto
from functools import lru_cache

from pokereval import _core
from pokereval._cards.notation import SUIT_SYMBOLS, words
from pokereval._support.checks import normalized
from pokereval._support.errors import PokerError

_CARD = re.compile(r"(?:10|[2-9tjqka])[cdhs]")
_USUAL_CARDS = re.compile(rf"(?:{_CARD.pattern}|joker|jk)+")
_MISTYPED_CARD = re.compile(r"(?:1?[0-9]|[tjqka])[a-z?]{1,2}|[a-z][cdhs]|\?\?")
_BLANK = re.compile(r"[-–—]?|n/?a|#n/a|none|null|nan|\[\]", re.IGNORECASE)
_AMOUNT = re.compile(r"[0-9]+(?:[.,][0-9]+)?[cdhs]")  # such as 5c or 12s, for cents, days, hours or seconds
_NUMBER = re.compile(r"[-+]?[0-9][0-9.,]*")


class Role(Enum):
    """What a column holds."""

    HAND = auto()  # In a file of spots, each such column is a seat.
    BOARD = auto()
    DEAD = auto()
    MARKERS = auto()
    IGNORED = auto()  # The column's heading says that it has no cards, or --columns leaves it out.
    OTHER = auto()  # The column had no cards in the first lines.
    UNSEEN = auto()  # The column was empty in the first lines.


CARD_ROLES = (Role.HAND, Role.BOARD, Role.DEAD, Role.MARKERS)
_HAND_HEADING = re.compile(r"(c|card|hole|holecard)[0-9]+|(hole)?cards?|hole")
_BOARD_HEADING = re.compile(r"(board|flop|community)(cards?)?[0-9]*|(turn|river)(card)?")
_LABEL_HEADING = re.compile(
    r"(player|user|hand|game|table|first|last)?(name|id|number|initials|notes?|comments?)|player|user|who|seat"
)


def certain_role(heading: str) -> Role | None:
    """Returns the role of a column whose heading says that it must hold cards, and None for any other heading."""
    name = normalized(heading)
    if heading.lower() == "hand" or _HAND_HEADING.fullmatch(name):  # "Hand #" heads a column of numbers.
        return Role.HAND
    return Role.BOARD if _BOARD_HEADING.fullmatch(name) else None


def likely_role(heading: str) -> Role | None:
    """Returns the role that a heading suggests, which applies only if the column turns out to have cards."""
    name = normalized(heading)
    if re.search("board|flop|turn|river|community|common|table", name):
        return Role.BOARD
    return Role.HAND if re.search("hand|hole|card|pocket|hero", name) else None


def is_label(heading: str) -> bool:
    """Returns whether the heading is one for names, ids or notes, which may look like cards by chance."""
    return bool(_LABEL_HEADING.fullmatch(normalized(heading))) or heading.endswith("#")


def is_blank(cell: str) -> bool:
    """Returns whether the cell is empty, or has a placeholder such as "-" or "N/A"."""
    return bool(_BLANK.fullmatch(cell))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_amount(cell: str) -> bool:
    return bool(_AMOUNT.fullmatch(cell))


def is_mistyped_card(cell: str) -> bool:
    return bool(_MISTYPED_CARD.fullmatch(cell.lower()))


def _without_separators(cell: str) -> str:
    return "".join(words(cell)).translate(SUIT_SYMBOLS).lower()


def read_any_cards(cell: str) -> bytes:
    """Returns the cards in a cell, in any notation, or b"" if it holds something else."""
    try:
        return _core.read_cards(cell)
    except PokerError:
        return b""


def is_usual_form(cell: str) -> bool:
    """Returns whether a cell is written like As or 10h. Rarer forms are ambiguous: S2 is a seat too, and 12s a time."""
    return bool(_USUAL_CARDS.fullmatch(_without_separators(cell)))


def read_cards(cell: str) -> bytes:
    """Returns the cards in a cell if they are in the usual form, and otherwise b""."""
    return read_any_cards(cell) if is_usual_form(cell) else b""


@lru_cache(4096)
def looks_like_cards(cell: str) -> bool:
    """Returns whether a cell is cards in the usual form, or nearly so. A typo must be reported, and not skipped."""
    text = _without_separators(cell)
    found = _CARD.findall(text)
    if not found or is_amount(cell) or read_any_cards(cell):
        return bool(read_cards(cell))
    return 2 * len("".join(found)) >= max(len(text), 5) or all(len(word) == 2 for word in words(cell))


def has_cards(cell: str) -> bool:
    """Returns whether a cell has cards among other words: two at its start, or three anywhere."""
    counts = [len(read_cards(word)) for word in words(cell)]
    return sum(counts) > 2 or (sum(counts[:2]) > 1 and counts[0] > 0)
