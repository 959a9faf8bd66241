"""A fast route for lists of whole hands, such as AsKsQdJd@50,AsKsQdJc. Saved ranges are long lists of this kind."""

import re
from functools import cache
from itertools import islice

import numpy as np

from pokereval._cards.notation import RANKS, SUITS
from pokereval._ranges.hand_index_arrays import indexes_of_rows
from pokereval._ranges.syntax_tree import HandListNode
from pokereval._ranges.weights import MAX_WEIGHT, from_percent

_MIN_LIST_LENGTH, _MAX_LIST_LENGTH = 8, 4096
_RANK, _SUIT = "[2-9TJQKAtjqka]", "[cdhsCDHS]"
_WEIGHT = r"(?:@[0-9]{1,40}+(?:\.[0-9]{0,40}+)?+(?:[eE][-+]?[0-9]{1,3})?+%?+)?+"
_FIELDS = re.compile(r"([^@,;\s][^@,;\r\n]*)(?:@([0-9.]*)[eE]?([-+0-9]*)%?)?")
# A card's number is that of its rank's letter plus that of its suit's.
_NUMBERS = bytes(
    4 * max(RANKS.find(chr(code).upper()), 0) + max(SUITS.find(chr(code).lower()), 0) for code in range(256)
)


def _hand_regex(size: int, with_weights: bool) -> str:
    return rf"(?:(?:{_RANK}|10){_SUIT} *+){{{size}}}{_WEIGHT * with_weights}"


@cache
def _other_part_regex(size: int) -> re.Pattern[str]:
    """Returns a regex that skips whole hands and captures the next part. Commas in square brackets do not end it."""
    return re.compile(rf"(?:[,;()\s]|{_hand_regex(size, True)})*+((?:\[[^\[\]]*+\]|[^,;\r\n])*+)")


def count_other_parts(text: str, size: int, limit: int) -> int:
    """Counts the parts that cannot be whole hands, up to `limit + 1`. This is far quicker than parsing them."""
    return sum(1 for match in islice(_other_part_regex(size).finditer(text), limit + 1) if match[1])


@cache
def _list_regex(size: int, with_weights: bool) -> re.Pattern[str]:
    """Returns a regex for a list. A separator and a rank must follow each hand, which shows that it is a whole part."""
    hand = _hand_regex(size, with_weights)
    return re.compile(rf"(?:{hand} *+[,;\r\n]\s*+(?={_RANK}|10)){{{_MIN_LIST_LENGTH},{_MAX_LIST_LENGTH}}}+")


def read_hand_list(text: str, start: int, size: int, with_weights: bool) -> tuple[HandListNode, int] | None:
    """Returns the list of hands that begins at `start`, and the position of its end.

    Returns None for a short list, and stops before a bad hand, so that the parser reads those and reports every error.
    """
    match = _list_regex(size, with_weights).match(text, start)
    if not match:
        return None
    fields = _FIELDS.findall(match[0])
    letters = "".join([field[0] for field in fields]).replace(" ", "").replace("10", "T").encode()
    halves = np.frombuffer(letters.translate(_NUMBERS), np.uint8).reshape(-1, size, 2)
    indexes, is_bad = indexes_of_rows(halves[..., 0] + halves[..., 1])
    weights = None
    if "@" in match[0]:
        weights = np.array([from_percent(digits, exponent) if digits else 1.0 for _, digits, exponent in fields])
        is_bad |= weights > MAX_WEIGHT
    if not is_bad.any():
        return HandListNode(indexes, weights), match.end()
    good_count = int(is_bad.argmax())
    if not good_count:
        return None
    end = start + list(_FIELDS.finditer(match[0]))[good_count].start()
    return HandListNode(indexes[:good_count], None if weights is None else weights[:good_count]), end
