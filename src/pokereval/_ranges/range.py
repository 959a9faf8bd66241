"""The Range type."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from numbers import Real
from typing import TYPE_CHECKING, Any

from pokereval import _core
from pokereval._cards.card import CARDS, Card
from pokereval._cards.notation import Cards, cards_text
from pokereval._ranges import text as range_text
from pokereval._ranges.combos import COMBOS, combo_number, read_combo
from pokereval._support.checks import refuse_labels
from pokereval._support.errors import CardError, RangeError
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Range:
    """Two-card hands with weights, from text such as "QQ+,AKs:0.5" or from a vector of 1,326 weights."""

    __module__ = "pokereval"
    __slots__ = ("_packed",)
    _packed: bytes

    def __init__(self, hands: "str | Range | Iterable[float]" = "none") -> None:
        if isinstance(hands, Range):
            self._packed = packed_weights(hands)
        elif isinstance(hands, str):
            self._packed = array("d", range_text.read(hands)).tobytes()
        else:
            self._packed = _core.pack_weights(hands, range_text.HEAVIEST) or array("d", _vector(hands)).tobytes()

    @property
    def weights(self) -> "NDArray[np.float64]":
        """Read-only. The combo of cards hi > lo is at hi * (hi - 1) // 2 + lo."""
        import numpy as np

        return np.frombuffer(self._packed, np.float64)

    def _list(self) -> list[float]:
        return array("d", self._packed).tolist()

    def __len__(self) -> int:
        return len(COMBOS) - self._list().count(0)

    def __iter__(self) -> Iterator[tuple[Card, Card]]:
        return ((CARDS[high], CARDS[low]) for (high, low), weight in zip(COMBOS, self._list()) if weight)

    def __contains__(self, hand: Cards) -> bool:
        """For two cards, or for range text all of whose combos are in this one."""
        try:
            cards = _core.read(hand)
        except CardError:
            if not isinstance(hand, str):
                raise
            return not Range(hand) - self
        return self._list()[combo_number(*read_combo(cards))] > 0

    def _combined(self, other: object, rule: Callable[[float, float], float]) -> "Range":
        if not isinstance(other, Range | str):
            return NotImplemented  # type: ignore[no-any-return]
        return Range(map(rule, self._list(), array("d", packed_weights(Range(other)))))

    def __or__(self, other: "Range | str") -> "Range":
        """The larger weight of each combo."""
        return self._combined(other, max)

    def __and__(self, other: "Range | str") -> "Range":
        """The smaller weight of each combo."""
        return self._combined(other, min)

    def __sub__(self, other: "Range | str") -> "Range":
        """Without any combo that the other holds."""
        return self._combined(other, lambda own, theirs: 0.0 if theirs else own)

    def __eq__(self, other: object) -> bool:
        return self._packed == other._packed if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._packed)

    def __str__(self) -> str:
        return range_text.write(self._list())

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Range, (str(self),)


def _vector(weights: Any) -> list[float]:
    if hasattr(weights, "__dlpack__") and not hasattr(weights, "tolist"):
        from pokereval._support.arrays import as_array

        weights = as_array("a range", weights)
    if isinstance(weights, bytes | Mapping | set | frozenset) or not isinstance(weights, Iterable):
        raise TypeError(f"a range is text or a vector of 1,326 weights, not {quoted(weights)}")
    refuse_labels("a range", weights)
    found: list[Any] = list(islice(weights.tolist() if hasattr(weights, "tolist") else weights, len(COMBOS) + 1))
    if len(found) != len(COMBOS):
        raise RangeError(f"a range needs 1,326 weights, not {'more' if len(found) > len(COMBOS) else len(found)}")
    for combo, weight in zip(COMBOS, found):
        if type(weight) is not float and not issubclass(type(weight), Real):
            raise TypeError(f"the weight of {cards_text(combo)} must be a number, not {quoted(weight)}")
        if not 0 <= weight <= range_text.HEAVIEST:
            raise RangeError(f"the weight of {cards_text(combo)} must be a number, 0 or more, not {quoted(weight)}")
    return [abs(float(weight)) for weight in found]


def packed_weights(hands: Range) -> bytes:
    """1,326 doubles, for the core. This is a function so that Range needs no public name for it."""
    return hands._packed  # noqa: SLF001


EVERY_COMBO = Range([1.0] * len(COMBOS))
