"""Stores the weights of a two-card range, as 1,326 doubles. NumPy loads only if an array is asked for."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeAlias

from pokereval import _core

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from pokereval._ranges.hand_weights import HandWeights

RangeWeights: TypeAlias = "ComboWeights | HandWeights"


class ComboWeights:
    """The weight of each combo, as the bytes that the core reads. HandWeights is its counterpart for larger hands."""

    __slots__ = ("core",)
    size = 2

    def __init__(self, core: bytes) -> None:
        self.core = core

    def as_list(self) -> list[float]:
        return list(memoryview(self.core).cast("d"))

    def __len__(self) -> int:
        return _core.count_combos(self.core)

    @property
    def key(self) -> bytes:
        """A value that is equal for equal ranges, and can be hashed."""
        return self.core

    def weight_at(self, index: int) -> float:
        return memoryview(self.core).cast("d")[index]

    def vector(self) -> "NDArray[np.float64]":
        import numpy as np

        return np.frombuffer(self.core, np.float64)

    def blocks(self) -> "Iterator[NDArray[np.float64]]":
        yield self.vector()

    def iter_hands(self) -> Iterator[tuple[int, int]]:
        """Yields each hand that has weight, with its higher card first."""
        from pokereval._ranges.combos import COMBOS

        return (combo for combo, weight in zip(COMBOS, self.as_list()) if weight)

    def hands(self) -> "NDArray[np.uint8]":
        from pokereval._ranges.hand_index_arrays import hands_from_indexes

        return hands_from_indexes(self.vector().nonzero()[0], 2)

    def combined(self, other: "ComboWeights", operator: str) -> "ComboWeights":
        """Returns the result of the operator "|", "&" or "-"."""
        return ComboWeights(_core.combine_combos(self.core, other.core, operator))

    def without(self, cards: bytes) -> "ComboWeights":
        return ComboWeights(_core.block_combos(self.core, cards))

    def scaled(self, factors: object) -> "ComboWeights | None":
        """Returns the weights times a plain number, or times a weight for every combo.

        Returns None for any other `factors`, bad ones included. from_arrays.py deals with those.
        """
        if type(factors) is float or (type(factors) is int and 0 <= factors <= _core.MAX_WEIGHT):
            core = _core.scale_combos(self.core, factors)
        else:
            packed = factors.core if isinstance(factors, ComboWeights) else _core.pack_weights(factors)
            core = packed and _core.multiply_combos(self.core, packed)
        return ComboWeights(core) if core else None
