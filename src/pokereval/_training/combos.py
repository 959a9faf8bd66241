"""Two-card hands as places in a vector of 1,326."""

from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike

from pokereval._cards.notation import Cards
from pokereval._ranges import combos
from pokereval._ranges.place_arrays import places_of
from pokereval._ranges.places import place_of
from pokereval._support.arrays import is_array

# Over bytes, so that nobody can make it writable.
COMBOS = np.frombuffer(b"".join(bytes([low, high]) for high, low in combos.COMBOS), np.uint8).reshape(-1, 2)


@overload
def combo_index(cards: str) -> int: ...
@overload
def combo_index(cards: ArrayLike) -> Any: ...
def combo_index(cards: Any) -> Any:
    """The place of two cards in `COMBOS`, or an array of places for an array (..., 2)."""
    if not is_array(cards) and not isinstance(cards, list | tuple):
        return place_of(cards, 2)
    places = places_of("cards", cards, 2)
    return places if places.ndim else int(places)


def starting_hand(cards: Cards) -> str:
    """The class of two cards, such as "AKs", "AKo" or "QQ"."""
    return combos.class_of(*combos.COMBOS[place_of(cards, 2)])
