"""How a two-card range is held: as 1,326 doubles. NumPy loads only if an array is asked for."""

from array import array
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING

from pokereval._ranges.combos import COMBOS

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_RULES: dict[str, Callable[[float, float], float]] = {"|": max, "&": min, "-": lambda own, other: 0.0 if other else own}


class ComboWeights:
    """HandWeights has the same methods for larger hands."""

    __slots__ = ("core",)
    size = 2

    def __init__(self, core: bytes) -> None:
        self.core = core

    @staticmethod
    def of(weights: Iterable[float]) -> "ComboWeights":
        return ComboWeights(array("d", weights).tobytes())

    def as_list(self) -> list[float]:
        return array("d", self.core).tolist()

    def __len__(self) -> int:
        return len(COMBOS) - self.as_list().count(0)

    @property
    def key(self) -> bytes:
        return self.core

    def weight_at(self, place: int) -> float:
        return memoryview(self.core).cast("d")[place]

    def vector(self) -> "NDArray[np.float64]":
        import numpy as np

        return np.frombuffer(self.core, np.float64)

    def blocks(self) -> "Iterator[NDArray[np.float64]]":
        yield self.vector()

    def falling_hands(self) -> Iterator[tuple[int, int]]:
        return (combo for combo, weight in zip(COMBOS, self.as_list()) if weight)

    def hands(self) -> "NDArray[np.uint8]":
        from pokereval._ranges.place_arrays import hands_at

        return hands_at(self.vector().nonzero()[0], 2)

    def combined(self, other: "ComboWeights", operator: str) -> "ComboWeights":
        """By |, & or -."""
        return ComboWeights.of(map(_RULES[operator], self.as_list(), other.as_list()))

    def without(self, cards: bytes) -> "ComboWeights":
        pairs = zip(COMBOS, self.as_list())
        return ComboWeights.of(0.0 if high in cards or low in cards else weight for (high, low), weight in pairs)
