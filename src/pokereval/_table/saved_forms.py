"""What the saved forms of a table and a session share: their first checks, their keys and their seeds."""

import random
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from pokereval._cards.shuffler import Shuffler, SupportsShuffle
from pokereval._rules.fields import check_table
from pokereval._support.checks import check_format, check_text
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted


def check_saved_form(what: str, data: object, known_format: int, rng: SupportsShuffle | None) -> None:
    """Checks the arguments of `from_dict` for mistakes that must not be reported as damage to the data."""
    if not isinstance(data, Mapping):
        raise TypeError(f"a saved {what} is the dict that to_dict() gave, not {quoted(data)}")
    if rng is not None:
        Shuffler(None, rng)  # This raises an error if the rng cannot shuffle.
    if "format" not in data and "seat" in data:
        raise RuleError(f"this dict is a view, not a saved {what}: give a view to Table.from_view")
    check_format(f"saved {what}s", data.get("format"), known_format)


def check_keys(data: object, keys: Collection[str], optional: Iterable[str]) -> Mapping[str, Any]:
    """Returns the data, after checking that it is a mapping with all the `keys` and no others but the `optional`."""
    table = check_table(data, [*keys, *optional])
    for key in keys:
        if key not in table:
            raise RuleError(f"the key {key!r} is missing")
    return table


def saved_seed(seed: int | None) -> str | None:
    """Returns the seed as hexadecimal text, since some JSON readers round large numbers."""
    return None if seed is None else f"{seed:064x}"


def read_seed_or_rng(saved: object, rng: SupportsShuffle | None) -> tuple[int | None, SupportsShuffle | None]:
    """Returns the seed and the rng for later shuffles, one of which is None. The caller's `rng` overrides a seed."""
    if saved is None:  # The first shuffles came from an rng, which may have been chosen because it is secure.
        return None, random.SystemRandom() if rng is None else rng
    seed = int.from_bytes(read_hex("seed", saved), "big")
    return (seed, None) if rng is None else (None, rng)


def read_hex(what: str, text: object) -> bytes:
    """Returns the 32 bytes of a saved seed or generator."""
    digits = check_text(what, text)
    if len(digits) != 64 or digits.strip("0123456789abcdef"):
        raise RuleError(f"{what} must be 64 hexadecimal digits, not {quoted(text)}")
    return bytes.fromhex(digits)
