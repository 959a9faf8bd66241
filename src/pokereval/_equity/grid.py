"""The 13 by 13 grid of starting hands: pairs on the diagonal, suited hands above it."""

from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._ranges.combos import COMBOS, classes, grid_names
from pokereval._ranges.games import HOLDEM
from pokereval._ranges.place_arrays import hands_at
from pokereval._ranges.range import Range, check_size
from pokereval._support.errors import RangeError
from pokereval._support.hints import figure

_LOSING, _EVEN, _WINNING = (214, 96, 77), (247, 247, 247), (67, 147, 195)  # told apart with any colour vision


class Cell(NamedTuple):
    name: str
    equity: float | None

    @property
    def colour(self) -> tuple[int, ...]:
        if self.equity is None:
            return (208, 208, 208)
        end, distance = _WINNING if self.equity > 0.5 else _LOSING, min(1.0, abs(2 * self.equity - 1))
        return tuple(round(middle + (far - middle) * distance) for middle, far in zip(_EVEN, end))


def grid(equities: ArrayLike, hands: Range | str) -> list[list[Cell]]:
    """Each class's mean equity over its combos in `hands` that are not blocked."""
    values = np.asarray(equities, float)
    if values.shape != (len(COMBOS),):
        raise RangeError(f"equities must have the shape (1326,), not {values.shape}")
    weights = check_size(Range(hands), HOLDEM).weights * ~np.isnan(values)

    def cell(name: str) -> Cell:
        total = weights[classes()[name]].sum()
        return Cell(name, float(np.nansum((values * weights)[classes()[name]]) / total) if total else None)

    return [[cell(name) for name in row] for row in grid_names()]


def by_pairs(equities: NDArray[np.float64], hands: Range) -> tuple[NDArray[np.float64], Range]:
    """Turns the equities of larger `hands` into the mean of those that hold each combo, and the combos' weights."""
    places = np.flatnonzero(hands.weights * ~np.isnan(equities))
    weights, won, total = hands.weights[places], np.zeros(len(COMBOS)), np.zeros(len(COMBOS))
    weights /= weights.max(initial=0)
    for low, high in combinations(hands_at(places, hands.hand_size).T.astype(np.intp), 2):
        combos = high * (high - 1) // 2 + low
        won += np.bincount(combos, weights * equities[places], len(COMBOS))
        total += np.bincount(combos, weights, len(COMBOS))
    return won / np.where(total > 0, total, np.nan), Range(total)


def plot_grid(equities: ArrayLike, hands: Range | str = "random", *, title: str = "") -> "figure.Figure":
    """Draws equities as the 13 by 13 grid of starting hands. Each cell is the mean over its combos.

    Args:
        equities: One for each combo, as `combo_equity` gives.
        hands: The range to show. Other cells are grey.
        title: Plain text above the grid.

    Returns:
        A Matplotlib figure. A notebook shows it, and `savefig` writes it.

    Raises:
        RangeError: There are not 1,326 equities, or the range is bad.
        ImportError: Matplotlib is missing. The extra `plot` installs it.

    Examples:
        >>> picture = pe.plot_grid(pe.combo_equity("QQ+", "2h 7h 9c"), "15%", title="Against QQ+")
        >>> picture.savefig("grid.png")
    """
    try:
        from pokereval._equity.figure import NotebookFigure
    except ImportError:
        raise ImportError("plotting needs Matplotlib: install pokereval with its extra `plot`") from None

    cells = grid(equities, hands)
    drawing = NotebookFigure(figsize=(8, 8), layout="constrained")
    axes = drawing.subplots()
    axes.imshow([[cell.colour for cell in row] for row in cells])
    for y, row in enumerate(cells):
        for x, (name, equity) in enumerate(row):
            label = name if equity is None else f"{name}\n{equity:.0%}"
            axes.text(x, y, label, ha="center", va="center", size=9, color="grey" if equity is None else "black")
    axes.set_title(title, parse_math=False)
    axes.set_axis_off()
    return drawing
