"""Builds the core's `HoldTable`, which has a payment for every finished hand. kernels/equity/draws/holds.h uses it."""

from collections.abc import Callable, Iterator, Sequence
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokereval import _core

MAX_CACHED_TABLES = 4
"""How many tables each cache holds. A table takes 5 MB for the standard deck, and 10 MB with eight jokers."""
HandRows = NDArray[np.uint8]


def _hands_by_last_card(deck: bytes, size: int) -> Iterator[HandRows]:
    """Yields every hand, in colexicographic order of its cards' positions in the deck.

    There is one block of rows for each last card, and each block overwrites the one before.
    """
    hands = np.empty((comb(len(deck) - 1, size - 1), size), np.uint8)
    if size > 1:
        hands[:, :-1] = np.concatenate([block.copy() for block in _hands_by_last_card(deck[:-1], size - 1)])
    for position in range(size - 1, len(deck)):
        block = hands[: comb(position, size - 1)]
        block[:, -1] = deck[position]
        yield block


def build_table(
    deck: bytes, size: int, codes_of: Callable[[HandRows], NDArray[np.uint8]], payments: Sequence[float]
) -> _core.HoldTable:
    """Returns the table of payments for every hand of `size` cards from the deck.

    `codes_of` takes rows of cards in rising order, and returns the index in `payments` of each row's payment.
    """
    deck = bytes(sorted(deck))
    codes = b"".join([codes_of(hands).tobytes() for hands in _hands_by_last_card(deck, size)])
    return _core.HoldTable(deck, size, codes, payments)
