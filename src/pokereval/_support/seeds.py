"""Seeds for the core's random streams."""

import os
import struct
from typing import SupportsIndex

from pokereval._support.checks import check_int

Seed = SupportsIndex | None


def seed_words(seed: Seed) -> tuple[int, ...]:
    """Four 64-bit words: a whole number modulo 2**256, or fresh from the operating system for None."""
    data = os.urandom(32) if seed is None else (check_int("seed", seed, None) % 2**256).to_bytes(32, "little")
    return struct.unpack("<4Q", data)
