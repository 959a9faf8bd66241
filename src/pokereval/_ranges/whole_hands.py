"""Reads a run of whole hands, such as AsKsQdJd@50,AsKsQdJc, all at once. Stored ranges are long runs of them."""

import re
from functools import cache
from itertools import islice

import numpy as np

from pokereval._cards.notation import RANKS, SUITS
from pokereval._ranges.parts import Listed
from pokereval._ranges.place_arrays import places_of_rows
from pokereval._ranges.weights import HEAVIEST, from_per_cent

_SHORTEST_RUN, _MAX_RUN_LENGTH = 8, 4096
_RANK, _SUIT = "[2-9TJQKAtjqka]", "[cdhsCDHS]"
_WEIGHT = r"(?:@[0-9]{1,40}+(?:\.[0-9]{0,40}+)?+(?:[eE][-+]?[0-9]{1,3})?+%?+)?+"
_FIELDS = re.compile(r"([^@,;\s][^@,;\r\n]*)(?:@([0-9.]*)[eE]?([-+0-9]*)%?)?")
# A card's number is that of its rank's letter plus that of its suit's.
_NUMBERS = bytes(
    4 * max(RANKS.find(chr(code).upper()), 0) + max(SUITS.find(chr(code).lower()), 0) for code in range(256)
)


def _hand(size: int, with_weights: bool) -> str:
    return rf"(?:(?:{_RANK}|10){_SUIT} *+){{{size}}}{_WEIGHT * with_weights}"


@cache
def _other_part(size: int) -> re.Pattern[str]:
    """It passes over whole hands, and takes the next part that is anything else. A list in brackets divides nothing."""
    return re.compile(rf"(?:[,;()\s]|{_hand(size, True)})*+((?:\[[^\[\]]*+\]|[^,;\r\n])*+)")


def count_other_parts(text: str, size: int, limit: int) -> int:
    """How many parts are surely no whole hand, or a number above the limit. This is far quicker than reading them."""
    return sum(1 for match in islice(_other_part(size).finditer(text), limit + 1) if match[1])


@cache
def _run_of(size: int, with_weights: bool) -> re.Pattern[str]:
    """A hand is in the run only if a separator and a rank follow it, since then it is surely a whole part."""
    hand = _hand(size, with_weights)
    return re.compile(rf"(?:{hand} *+[,;\r\n]\s*+(?={_RANK}|10)){{{_SHORTEST_RUN},{_MAX_RUN_LENGTH}}}+")


def read_run(text: str, start: int, size: int, with_weights: bool) -> tuple[Listed, int] | None:
    """The hands from `start` on, and where they end. None leaves a short run, and every error, to the parser."""
    run = _run_of(size, with_weights).match(text, start)
    if not run:
        return None
    fields = _FIELDS.findall(run[0])
    letters = "".join([field[0] for field in fields]).replace(" ", "").replace("10", "T").encode()
    halves = np.frombuffer(letters.translate(_NUMBERS), np.uint8).reshape(-1, size, 2)
    places, is_bad = places_of_rows(halves[..., 0] + halves[..., 1])
    weights = None
    if "@" in run[0]:
        weights = np.array([from_per_cent(digits, exponent) if digits else 1.0 for _, digits, exponent in fields])
        is_bad |= weights > HEAVIEST
    if not is_bad.any():
        return Listed(places, weights), run.end()
    good = int(is_bad.argmax())
    end = start + list(_FIELDS.finditer(run[0]))[good].start()
    return (Listed(places[:good], None if weights is None else weights[:good]), end) if good else None
