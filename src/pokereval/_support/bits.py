"""Sets of small numbers, held as the bits of an int."""

from collections.abc import Iterable


def bits_of(numbers: Iterable[int]) -> int:
    """Returns an int in which the bit of each number is set."""
    return sum(1 << number for number in set(numbers))


def bit_positions(bits: int) -> list[int]:
    """Returns the positions of the bits that are set, in increasing order."""
    return [number for number in range(bits.bit_length()) if bits >> number & 1]
