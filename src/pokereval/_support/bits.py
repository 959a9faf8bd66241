"""Sets of small numbers, held as the bits of an int."""

from collections.abc import Iterable


def bits_of(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in set(numbers))


def set_bits(bits: int) -> list[int]:
    """The numbers in the set, rising."""
    return [number for number in range(bits.bit_length()) if bits >> number & 1]
