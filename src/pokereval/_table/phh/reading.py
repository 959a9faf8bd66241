"""Reads files of hands in PHH."""

import os
import re
from collections.abc import Callable, Iterator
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

_MOST_BYTES = 256 * 1024 * 1024
_HEADING = re.compile(r"""^[ \t]*+\[[ \t]*+(["']?)([^\[\]."'\n]{1,200}+)\1[ \t]*+\][ \t]*+(?:#.*)?$""", re.MULTILINE)
# What errors call one hand of a file, and a function that gives its fields. A lone hand needs no name.
_Entry = tuple[str, Callable[[], object]]


def read_hands(
    path: str | os.PathLike[str],
    scale: int,
    on_error: Callable[[RuleError], object] | None,
    is_partial: bool,
    progress: Progress | None = None,
) -> Iterator[RecordedHand]:
    """`progress` is told how many of the file's hands are done, refused ones included."""
    scale, name = check_int("scale", scale, 1, 10**18), os.fsdecode(path)
    check_bool("partial", is_partial)
    if on_error is not None and not callable(on_error):
        raise TypeError(f"on_error must be a function that takes an error, such as print, not {quoted(on_error)}")
    try:
        entries = list(_entries(read_toml_text(path, _MOST_BYTES), goes_on=on_error is not None))
    except PokerError as error:
        raise RuleError(f"{name}: {error}") from None
    for done, (label, fields) in enumerate(entries, 1):
        try:
            hand = RecordedHand(read_history(fields(), scale), is_partial)
        except (PokerError, TypeError) as error:
            refusal = RuleError(": ".join(filter(None, [name, label, str(error)])))
            if on_error is None:
                raise refusal from None
            on_error(refusal)
        else:
            yield hand
        if progress:
            progress(done, len(entries))


def _entries(text: str, goes_on: bool) -> Iterator[_Entry]:
    """If reading `goes_on` after a bad hand, then TOML that is broken in one hand must not cost the others."""
    try:
        document = parse_toml(text, Decimal)
    except RuleError:
        if not goes_on:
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
    if re.search(r"^[ \t]*+[^#\s]", before, re.MULTILINE):  # It is more than comments, and so may be a hand.
        yield "", partial(parse_toml, before, Decimal)
    for heading, following in pairwise(chain(_HEADING.finditer(text), [None])):
        assert heading
        piece = text[heading.start() : following and following.start()]
        yield f"hand {quoted(heading[2].rstrip())}", partial(_fields_under_heading, piece)


def _fields_under_heading(piece: str) -> Any:
    with field("counting lines from its heading"):
        return next(iter(parse_toml(piece, Decimal).values()))
