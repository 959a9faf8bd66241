"""Reads and checks the opponent's weights for a `Board`."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.notation import cards_text
from pokereval._games.game import Game
from pokereval._ranges.hand_index import hand_count, hand_from_index
from pokereval._ranges.range import Range, check_size
from pokereval._ranges.range_game import range_game
from pokereval._ranges.weights import MAX_WEIGHT
from pokereval._support.arrays import as_array
from pokereval._support.errors import RangeError
from pokereval._support.rows import Rows

Weights = ArrayLike | Range | None


class Reach:
    """An opponent's weights: one or more rows, each with a weight for every hand of the game.

    Only the weights of the `live` hands count, and only those are checked.
    """

    def __init__(self, given: Weights, game: Game, live: NDArray[np.intp]) -> None:
        ranges = range_game(game)
        self.size, self.width = ranges.size, hand_count(ranges.size)
        if given is None:
            array: NDArray[Any] = np.ones(self.width)
        elif isinstance(given, str | Range):
            array = check_size(Range(given, game) if isinstance(given, str) else given, ranges).weights
        else:
            array = as_array("reach", given)
        if array.dtype.kind not in "fiub":
            raise TypeError(f"reach must be a Range, its text, or an array of numbers, not of {array.dtype}")
        if array.shape[-1:] != (self.width,):
            raise RangeError(
                f"reach must have the shape (..., {self.width}), not {array.shape}: give one weight for each hand"
            )
        self.array, self.live, self.rows = array, live, Rows(reach=array.shape[:-1])

    def take(self, run: slice) -> NDArray[np.floating]:
        """Returns some rows, unchecked, as a contiguous array of `float32` or `float64` that the core can read."""
        dtype = np.float32 if self.array.dtype == np.float32 else np.float64
        return np.require(self.rows.take(self.array, run), dtype, ["C", "A"])

    def checked(self, run: slice) -> NDArray[np.float64]:
        """Returns a checked copy of some rows, with 0 for the hands that are blocked."""
        weights = np.zeros((run.stop - run.start, self.width))
        weights[:, self.live] = self.take(run)[:, self.live]
        is_valid = _are_valid(weights).all(axis=1)
        if not is_valid.all():
            self.rows.reject(run.start + int(is_valid.argmin()), self.explain)
        return weights

    def explain(self, row: int) -> None:
        """Raises a RangeError that names the first bad weight in this row, if there is one."""
        weights = self.take(slice(row, row + 1))[0].astype(np.float64)
        for place in self.live[~_are_valid(weights[self.live])]:
            hand = cards_text(hand_from_index(int(place), self.size))
            raise RangeError(f"the weight of {hand} must be from 0 to 1e100, not {weights[place]}")


def _are_valid(weights: NDArray[np.float64]) -> NDArray[np.bool_]:
    return (weights >= 0) & (weights <= MAX_WEIGHT)
