"""What `holds` returns."""

from typing import NamedTuple

from pokereval._cards.card import Card
from pokereval._cards.notebook import cards_html
from pokereval._support import notebook


class Hold(NamedTuple):
    """One way to play a hand in the draw.

    Attributes:
        keep: The cards that stay, in the order of the hand.
        discard: The cards that are exchanged, in the same order.
        value: The equity against the other seat, or the mean payment under the pay table.

    Examples:
        >>> best = pe.holds("Js 7d 5c 4h 2s", "deuce-to-seven", against="9c 8d 6h 4s 3c")[0]
        >>> print(*best.discard, round(best.value, 4))
        Js 0.2857
    """

    keep: tuple[Card, ...]
    discard: tuple[Card, ...]
    value: float


Hold.__module__ = "pokereval"


class Holds(tuple[Hold, ...]):
    """A tuple that draws itself in a notebook. It pickles as a plain one, so that stored results never need it."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        best = max((hold.value for hold in self), default=0) or 1
        rows = [
            (cards_html(keep), cards_html(discard), f"{value:.4f}", notebook.bar(value / best, 0))
            for keep, discard, value in self
        ]
        return notebook.block(notebook.table(("Keep", "Discard", "Value", ""), rows))

    def __reduce__(self) -> tuple[type[tuple[Hold, ...]], tuple[tuple[Hold, ...]]]:
        return tuple, (tuple(self),)
