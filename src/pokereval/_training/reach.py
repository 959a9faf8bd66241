"""Reads an opponent's weights for a Board."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.notation import cards_text
from pokereval._ranges.combos import COMBOS
from pokereval._ranges.games import HOLDEM
from pokereval._ranges.range import Range, check_size
from pokereval._ranges.weights import HEAVIEST
from pokereval._support.arrays import as_array
from pokereval._support.errors import RangeError
from pokereval._support.rows import Rows

Weights = ArrayLike | Range | None


class Reach:
    """Vectors of 1,326 weights. Only those of the `live` combos count."""

    def __init__(self, given: Weights, live: NDArray[np.intp]) -> None:
        if given is None:
            array: NDArray[Any] = np.ones(len(COMBOS))
        else:
            array = (
                check_size(Range(given), HOLDEM).weights if isinstance(given, str | Range) else as_array("reach", given)
            )
        if array.dtype.kind not in "fiub":
            raise TypeError(f"reach must be a Range, its text, or an array of numbers, not of {array.dtype}")
        if array.shape[-1:] != (len(COMBOS),):
            raise RangeError(f"reach must have the shape (..., 1326), not {array.shape}")
        self.array, self.live, self.rows = array, live, Rows(reach=array.shape[:-1])

    def take(self, run: slice) -> NDArray[np.float64]:
        """Packed rows, not yet checked."""
        return np.require(self.rows.take(self.array, run), np.float64, ["C", "A"])

    def checked(self, run: slice) -> NDArray[np.float64]:
        """Packed rows, with 0 for the combos that are blocked."""
        weights = np.zeros((run.stop - run.start, len(COMBOS)))
        weights[:, self.live] = self.take(run)[:, self.live]
        is_good = _are_good(weights).all(axis=1)
        if not is_good.all():
            self.rows.reject(run.start + int(is_good.argmin()), self.explain)
        return weights

    def explain(self, row: int) -> None:
        """Raises if a row has a bad weight."""
        weights = self.take(slice(row, row + 1))[0]
        for combo in self.live[~_are_good(weights[self.live])]:
            raise RangeError(f"the weight of {cards_text(COMBOS[combo])} must be from 0 to 1e100, not {weights[combo]}")


def _are_good(weights: NDArray[np.float64]) -> NDArray[np.bool_]:
    return (weights >= 0) & (weights <= HEAVIEST)
