"""Two-card hands as places in a vector of 1,326."""

from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike

from pokereval import _core
from pokereval._cards.notation import JOKER, Cards
from pokereval._ranges import combos
from pokereval._support.arrays import is_array, read_hands
from pokereval._support.errors import CardError
from pokereval._support.rows import Rows, as_numbers

# Over bytes, so that nobody can make it writable.
COMBOS = np.frombuffer(b"".join(bytes([low, high]) for high, low in combos.COMBOS), np.uint8).reshape(-1, 2)


@overload
def combo_index(cards: str) -> int: ...
@overload
def combo_index(cards: ArrayLike) -> Any: ...
def combo_index(cards: Any) -> Any:
    """The place of two cards in `COMBOS`, or an array of places for an array (..., 2)."""
    if not is_array(cards) and not isinstance(cards, list | tuple):
        return combos.combo_number(*combos.read_combo(cards))
    given = as_numbers(read_hands("cards", cards, None))
    rows = Rows(cards=given.array.shape[:-1])
    if not rows.shape:
        return combos.combo_number(*combos.read_combo(given.present(given.array.tolist())))
    if given.width() != 2 and rows.count:
        raise CardError(f"cards must have the shape (..., 2), not {given.array.shape}")
    places = np.empty(rows.count, np.int64)

    def work(run: slice) -> int | None:
        first, second = rows.cards(given, run).T.astype(np.int16)
        low, high = np.minimum(first, second), np.maximum(first, second)
        places[run] = high * (high - 1) // 2 + low
        bad = (low == high) | (high >= JOKER)
        return int(bad.argmax()) if bad.any() else None

    rows.run(work, 1 << 16, lambda row: combos.read_combo(given.present(rows.row(given.array, row))))
    return places.reshape(rows.shape)


def starting_hand(cards: Cards) -> str:
    """The class of two cards, such as "AKs", "AKo" or "QQ"."""
    return combos.class_of(*combos.read_combo(_core.read(cards)))
