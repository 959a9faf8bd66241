"""Builds the core's table of a payment for every finished hand. kernels/equity/holds.h says how it is used."""

from collections.abc import Callable, Iterator, Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokereval import _core

TABLES_KEPT = 4
"""How many tables each cache holds. One takes 5 MB for the standard deck, and 10 MB with eight jokers."""
Hands = NDArray[np.uint8]


def _hands_by_last_card(deck: bytes, size: int) -> Iterator[Hands]:
    """Every hand, in colexicographic order of its positions in the deck. Each block overwrites the one before."""
    hands = np.empty((comb(len(deck) - 1, size - 1), size), np.uint8)
    if size > 1:
        hands[:, :-1] = np.concatenate([block.copy() for block in _hands_by_last_card(deck[:-1], size - 1)])
    for position in range(size - 1, len(deck)):
        block = hands[: comb(position, size - 1)]
        block[:, -1] = deck[position]
        yield block


def build_table(
    deck: bytes, size: int, codes_of: Callable[[Hands], NDArray[np.uint8]], payments: Sequence[float]
) -> _core.HoldTable:
    """`codes_of` takes rows of rising cards, and gives the place of each one's payment in `payments`."""
    deck = bytes(sorted(deck))
    codes = b"".join([codes_of(hands).tobytes() for hands in _hands_by_last_card(deck, size)])
    return _core.HoldTable(deck, size, codes, payments)
