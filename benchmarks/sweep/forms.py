"""The containers and spellings in which users hold cards."""

from array import array
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

import pokereval as pe

_NAMES = [str(pe.Card(number)) for number in range(52)]
_SYMBOLS = str.maketrans({"T": "10", "c": "♣", "d": "♦", "h": "♥", "s": "♠"})
# Each spelling lists the 52 cards.
NUMBERS = {
    "int": list(range(52)),
    "Card": list(map(pe.Card, range(52))),
    "int64": list(np.arange(52, dtype=np.int64)),
    "uint8": list(np.arange(52, dtype=np.uint8)),
}
TEXTS = {
    "Th": _NAMES,
    "th": [name.lower() for name in _NAMES],
    "10h": [name.replace("T", "10") for name in _NAMES],
    "10♥": [name.translate(_SYMBOLS) for name in _NAMES],
}
SPELLINGS = NUMBERS | TEXTS
INTEGER_TYPES = {name: name for name in ("uint8", "int8", "int16", "int32", "int64")} | {"big-endian int32": ">i4"}


class Form(NamedTuple):
    """Two forms are neighbours if they are of one family, and share their container or their spelling."""

    family: str
    container: str
    spelling: str
    make: Callable[[np.ndarray], Any]
    must_be_iterated: bool = False

    @property
    def name(self) -> str:
        return f"{self.container} of {self.spelling}"

    def is_beside(self, other: "Form") -> bool:
        return self.family == other.family and (self.container == other.container) != (self.spelling == other.spelling)


def _spelled(container: Callable[[list], Any], spelling: str) -> Callable[[np.ndarray], Any]:
    cards = SPELLINGS[spelling]
    return lambda hand: container([cards[number] for number in hand.tolist()])


def _strided(numbers: np.ndarray) -> np.ndarray:
    return np.repeat(numbers, 2, axis=-1)[..., ::2]


def _arrays(family: str, layouts: dict[str, Callable]) -> list[Form]:
    return [
        Form(family, layout, name, lambda numbers, lay=lay, code=code: lay(numbers.astype(code)))
        for layout, lay in layouts.items()
        for name, code in INTEGER_TYPES.items()
    ]


def hand_forms() -> list[Form]:
    joiners = {"text": "".join, "spaced text": " ".join, "bracketed text": lambda names: f"[{', '.join(names)}]"}
    crosses = [
        ({"list": list, "tuple": tuple}, SPELLINGS, False),
        ({"set": set, "deque": deque, "iterator": iter}, SPELLINGS, True),
        (joiners, TEXTS, False),
        ({"bytes": bytes, "array.array": lambda numbers: array("B", numbers)}, ["int"], False),
    ]
    return _arrays("hand", {"array": np.asarray, "strided array": _strided}) + [
        Form("hand", name, spelling, _spelled(container, spelling), must_be_iterated)
        for containers, spellings, must_be_iterated in crosses
        for name, container in containers.items()
        for spelling in spellings
    ]


def _listed(make_hand: Callable[[np.ndarray], Any]) -> Callable[[np.ndarray], Any]:
    def make(rows: np.ndarray) -> Any:
        return make_hand(rows) if rows.ndim == 1 else [make(row) for row in rows]

    return make


def _batch_arrays() -> list[Form]:
    return _arrays("arrays", {"array": np.asarray, "strided array": _strided, "Fortran array": np.asfortranarray})


def batch_forms() -> list[Form]:
    """A list has an object for each row, where an array has none, so each kind is a family of its own."""
    rows = {"list": "lists", "tuple": "tuples", "spaced text": "texts", "array": "arrays"}
    return _batch_arrays() + [
        Form("lists", f"list of {rows[form.container]}", form.spelling, _listed(form.make))
        for form in hand_forms()
        if form.container in rows
    ]


def number_forms() -> list[Form]:
    """Returns the forms for batches of numbers that are not cards."""
    spellings = {"int": np.ndarray.tolist, "int64": lambda numbers: list(numbers.astype(np.int64))}
    wide = [form for form in _batch_arrays() if form.spelling.endswith(("32", "64"))]
    return wide + [
        Form("lists", container.__name__, spelling, lambda numbers, c=container, s=spell: c(s(numbers)))
        for container in (list, tuple)
        for spelling, spell in spellings.items()
    ]
