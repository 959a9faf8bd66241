"""Reads files of hands in PHH."""

import os
from collections.abc import Iterator
from decimal import Decimal

from pokereval._rules.fields import field
from pokereval._support.checks import check_int
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.toml import read_toml
from pokereval._support.wording import quoted
from pokereval._table.phh.history import read_history
from pokereval._table.phh.replay import RecordedHand

_MOST_BYTES = 256 * 1024 * 1024


def read_hands(path: str | os.PathLike[str], scale: int) -> Iterator[RecordedHand]:
    scale, name = check_int("scale", scale, 1, 10**18), os.fsdecode(path)
    try:
        document = read_toml(path, _MOST_BYTES, Decimal)
        if not document:
            raise RuleError("the file has no hands")
        if "variant" in document or not any(isinstance(entry, dict) for entry in document.values()):
            yield RecordedHand(read_history(document, scale))
            return
        for heading, fields in document.items():
            with field(f"hand {quoted(heading)}"):
                hand = RecordedHand(read_history(fields, scale))
            yield hand
    except (PokerError, TypeError) as error:
        raise RuleError(f"{name}: {error}") from None
