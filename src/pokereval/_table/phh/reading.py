"""Reads files of hands in PHH."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from itertools import chain, pairwise
from typing import Any

from pokereval._rules.fields import field
from pokereval._support.checks import check_bool, check_int
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.parallel import Progress
from pokereval._support.toml import parse_toml, read_toml_text
from pokereval._support.wording import quoted
from pokereval._table.phh.history import read_history
from pokereval._table.phh.replay import RecordedHand

MAX_SCALE = 10**18
_MAX_BYTES = 256 * 1024 * 1024
_HEADING = re.compile(r"""^[ \t]*+\[[ \t]*+(["']?)([^\[\]."'\n]{1,200}+)\1[ \t]*+\][ \t]*+(?:#.*)?$""", re.MULTILINE)
_FIELDS_WITH_AMOUNTS = "antes|blinds_or_straddles|bring_in|small_bet|big_bet|min_bet|starting_stacks"
_AMOUNTS = re.compile(rf"""(?:{_FIELDS_WITH_AMOUNTS})["']?[ \t]*+=[ \t]*+(?:\[[^\]=]*+|[-+0-9.]++)|cbr\s++[0-9,.]++""")
_MAX_DECIMALS = 8
_LONG_TEXT = 100_000  # TOML of this length takes about a tenth of a second to parse.
# An entry is what errors call one hand of a file, and a function that returns its fields. A lone hand has no name.
_Entry = tuple[str, Callable[[], object]]


def read_hands(
    path: str | os.PathLike[str], scale: int, on_error: Callable[[RuleError], object] | None, is_partial: bool
) -> Iterator[RecordedHand]:
    scale, name = check_int("scale", scale, 1, MAX_SCALE), os.fsdecode(path)
    check_bool("partial", is_partial)
    if on_error is not None and not callable(on_error):
        raise TypeError(f"on_error must be a function that takes an error, such as print, not {quoted(on_error)}")
    yield from hands_in(read_file(path), name, scale, on_error, is_partial)


def read_file(path: str | os.PathLike[str]) -> str:
    with _errors_in_file(os.fsdecode(path)):
        return read_toml_text(path, _MAX_BYTES)


def scale_for(text: str) -> int:
    """Returns the scale that makes a file's amounts whole. It is at least 100 if any amount has a decimal point."""
    fractions = set(re.findall(r"\.([0-9]+)", " ".join(_AMOUNTS.findall(text))))
    decimals = max((max(2, len(digits.rstrip("0"))) for digits in fractions), default=0)
    return int(10 ** min(decimals, _MAX_DECIMALS))


def hands_in(
    text: str,
    name: str,
    scale: int,
    on_error: Callable[[RuleError], object] | None,
    is_partial: bool,
    progress: Progress | None = None,
) -> Iterator[RecordedHand]:
    """Yields the hands in the text of a file, which errors call `name`.

    `progress` is told how many hands are done, including those that were refused.
    """
    with _errors_in_file(name):
        by_heading = progress is not None and _is_long_list(text)
        entries = list(
            _entries_by_heading(text) if by_heading else _entries(text, skips_bad_hands=on_error is not None)
        )
    for done, (label, fields) in enumerate(entries, 1):
        try:
            hand = RecordedHand(read_history(fields(), scale), is_partial)
        except (PokerError, TypeError) as error:
            hand_error = RuleError(": ".join(filter(None, [name, label, str(error)])))
            if on_error is None:
                raise hand_error from None
            on_error(hand_error)
        else:
            yield hand
        if progress:
            progress(done, len(entries))


@contextmanager
def _errors_in_file(name: str) -> Iterator[None]:
    """Puts the file's name in front of any error."""
    try:
        yield
    except PokerError as error:
        raise RuleError(f"{name}: {error}") from None


def _is_long_list(text: str) -> bool:
    """Returns whether the text should be parsed a hand at a time, so that progress shows from the start.

    A text with a multi-line string cannot be, since a line of that string may look like a heading.
    """
    return len(text) > _LONG_TEXT and '"""' not in text and "'''" not in text and bool(_HEADING.search(text))


def _entries(text: str, skips_bad_hands: bool) -> Iterator[_Entry]:
    """Returns an entry for each hand. With `skips_bad_hands`, broken TOML costs only the hand that it is in."""
    try:
        document = parse_toml(text, Decimal)
    except RuleError:
        if not skips_bad_hands:
            raise
        return _entries_by_heading(text)
    if not document:
        raise RuleError("the file has no hands")
    if "variant" in document or not any(isinstance(entry, dict) for entry in document.values()):
        return iter([("", lambda: document)])
    return ((f"hand {quoted(heading)}", partial(document.get, heading)) for heading in document)


def _entries_by_heading(text: str) -> Iterator[_Entry]:
    first = _HEADING.search(text)
    before = text[: first and first.start()]
    if re.search(r"^[ \t]*+[^#\s]", before, re.MULTILINE):  # Text before the first heading may be a hand.
        yield "", partial(parse_toml, before, Decimal)
    for heading, following in pairwise(chain(_HEADING.finditer(text), [None])):
        assert heading
        piece = text[heading.start() : following and following.start()]
        yield f"hand {quoted(heading[2].rstrip())}", partial(_fields_under_heading, piece)


def _fields_under_heading(piece: str) -> Any:
    with field("counting lines from its heading"):
        return next(iter(parse_toml(piece, Decimal).values()))
