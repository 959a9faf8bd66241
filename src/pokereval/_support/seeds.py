"""Turns a caller's seed into the form that the core's random generators take."""

import os
import struct
from typing import SupportsIndex

from pokereval._support.checks import check_int

Seed = SupportsIndex | None
"""Any whole number, or None for a fresh seed from the operating system."""


def seed_number(seed: Seed) -> int:
    """Returns the seed modulo 2**256. For None, it returns a fresh seed from the operating system."""
    return int.from_bytes(os.urandom(32), "little") if seed is None else check_int("seed", seed, None) % 2**256


def seed_words(seed: Seed) -> tuple[int, ...]:
    """Returns the result of `seed_number` as four 64-bit words."""
    return struct.unpack("<4Q", seed_number(seed).to_bytes(32, "little"))
