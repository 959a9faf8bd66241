"""Finds the perfect hash of multisets of ranks. docs/lookup.md derives it."""

from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from itertools import combinations_with_replacement, count
from typing import NamedTuple

WILD = 13
SYMBOLS = 14
MAX_CARDS = 7
SLOT_BITS = 17
ROW_BITS = 14
SLOTS = 1 << SLOT_BITS
MAX_SHIFT = 0xFFFF


class PerfectHash(NamedTuple):
    keys: list[int]
    shifts: list[int]

    def slot(self, multiset: tuple[int, ...]) -> int:
        key = _key_of(self.keys, multiset)
        return (key + self.shifts[_row(key)]) % SLOTS


def multisets() -> Iterator[tuple[int, ...]]:
    """Yields every sorted multiset of symbols, with the smaller ones first, and then those with fewer wild cards."""
    for size in range(MAX_CARDS + 1):
        for wilds in range(size + 1):
            for ranks in combinations_with_replacement(range(WILD), size - wilds):
                yield ranks + (WILD,) * wilds


def find() -> PerfectHash:
    """Tries sets of keys until one gives a perfect hash."""
    for attempt in count():
        # SHA-256 gives the same keys on every Python version.
        keys = [int.from_bytes(sha256(f"{attempt}:{s}".encode()).digest()[:4]) for s in range(SYMBOLS)]
        shifts = _find_shifts(keys)
        if shifts is not None:
            return PerfectHash(keys, shifts)
    raise AssertionError("count() does not end")


def _key_of(keys: list[int], multiset: tuple[int, ...]) -> int:
    return sum(keys[symbol] for symbol in multiset) & 0xFFFFFFFF


def _row(key: int) -> int:
    return key >> (32 - ROW_BITS)


def _find_shifts(keys: list[int]) -> list[int] | None:
    """Returns a shift for each row that gives every multiset its own slot, or None if it finds none for these keys."""
    rows: dict[int, set[int]] = defaultdict(set)
    for multiset in multisets():
        key = _key_of(keys, multiset)
        if key % SLOTS in rows[_row(key)]:
            return None
        rows[_row(key)].add(key % SLOTS)

    shifts = [0] * (1 << ROW_BITS)
    free = (1 << 2 * SLOTS) - 1  # Each slot has a bit, and they are laid out twice so that shifts wrap around.
    for row in sorted(rows, key=lambda row: (-len(rows[row]), row)):
        fits = (1 << MAX_SHIFT + 1) - 1
        for column in rows[row]:
            fits &= free >> column
        if not fits:
            return None
        shifts[row] = (fits & -fits).bit_length() - 1
        for column in rows[row]:
            slot = (column + shifts[row]) % SLOTS
            free ^= 1 << slot | 1 << slot + SLOTS
    return shifts
