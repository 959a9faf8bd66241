"""Numbers the 1,326 two-card hands, and names them as starting hands."""

from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike

from pokereval import _core
from pokereval._cards.notation import Cards
from pokereval._ranges import combos
from pokereval._ranges.hand_index import index_of_hand
from pokereval._ranges.hand_index_arrays import indexes_of_hands
from pokereval._support.arrays import is_array

# The array is a view of bytes, so that nobody can make it writable.
COMBOS = np.frombuffer(b"".join(bytes([low, high]) for high, low in combos.COMBOS), np.uint8).reshape(-1, 2)
"""The 1,326 two-card hands as a read-only array, low card first, in the order of `Range.weights`."""


@overload
def combo_index(cards: str) -> int: ...
@overload
def combo_index(cards: ArrayLike) -> Any: ...
def combo_index(cards: Any) -> Any:
    """Finds the index of a two-card hand in `COMBOS`.

    Args:
        cards: Two cards in either order, or an array `(..., 2)`.

    Returns:
        A number from 0 to 1325, or an array of them.

    Raises:
        CardError: The hand is not two different cards.

    Examples:
        >>> pe.combo_index("As Ah"), pe.combo_index([[0, 1], [0, 2]]).tolist()
        (1325, [0, 1])
    """
    if (hand := _core.read_in_place(cards)) and len(hand) == 2:
        return index_of_hand(hand, 2)
    if (place := _core.quick_hand_index(cards, 2)) is not None:
        return place
    if not is_array(cards) and not isinstance(cards, list | tuple):
        return index_of_hand(cards, 2)
    places = indexes_of_hands("cards", cards, 2)
    return places if places.ndim else int(places)


def starting_hand(cards: Cards) -> str:
    """Names a two-card hand as players do.

    Args:
        cards: Two cards in either order.

    Returns:
        One of the 169 starting hands, such as "AKs", "AKo" or "QQ".

    Raises:
        CardError: The hand is not two different cards.

    Examples:
        >>> pe.starting_hand("Kd As")
        'AKo'
    """
    return combos.class_of(*combos.COMBOS[index_of_hand(cards, 2)])
