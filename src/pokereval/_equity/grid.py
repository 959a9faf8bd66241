"""Lays values out on the 13 by 13 grid of starting hands, with pairs on the diagonal and suited hands above it."""

import math
from collections.abc import Callable, Iterable
from itertools import combinations
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._ranges.combos import COMBOS, classes, grid_names
from pokereval._ranges.hand_index_arrays import hands_from_indexes
from pokereval._ranges.range import Range, check_size
from pokereval._ranges.range_game import HOLDEM
from pokereval._support.checks import check_list, check_text
from pokereval._support.errors import RangeError
from pokereval._support.hints import figure
from pokereval._support.wording import quoted

# People with any kind of colour blindness can tell these colours apart.
_RED, _WHITE, _BLUE = (214, 96, 77), (247, 247, 247), (67, 147, 195)
_GREY = (208, 208, 208)
_ROUNDING = 1e-6  # Rounding may take an equity this far below 0 or above 1.
_MAX_LIMIT = 1e300


class Cell(NamedTuple):
    """One starting hand of the grid, such as "AKs". Its value is None if the grid shows none of its combos."""

    name: str
    value: float | None


class Shading(NamedTuple):
    """How values are shown: from red at `low`, through white, to blue at `high`."""

    low: float = 0.0
    high: float = 1.0
    write: Callable[[float], str] = "{:.0%}".format

    def colour(self, value: float | None) -> tuple[int, ...]:
        """Returns the red, green and blue of a cell with this value."""
        if value is None:
            return _GREY
        part = (value - self.low) / (self.high - self.low)
        end, distance = _BLUE if part > 0.5 else _RED, min(1.0, abs(2 * part - 1))
        return tuple(round(middle + (far - middle) * distance) for middle, far in zip(_WHITE, end))


def grid(equities: ArrayLike, hands: Range | str) -> list[list[Cell]]:
    """Returns the rows of the grid. Each cell has the weighted mean of its combos in `hands`, leaving out any NaN."""
    values = np.asarray(equities, float)
    if values.shape != (len(COMBOS),):
        raise RangeError(
            f"equities must have the shape (1326,), not {values.shape}: give one value for each two-card combo"
        )
    weights = check_size(Range(hands), HOLDEM).weights * ~np.isnan(values)

    def cell(name: str) -> Cell:
        total = weights[classes()[name]].sum()
        return Cell(name, float(np.nansum((values * weights)[classes()[name]]) / total) if total else None)

    return [[cell(name) for name in row] for row in grid_names()]


def mean_by_combo(equities: NDArray[np.float64], hands: Range) -> tuple[NDArray[np.float64], Range]:
    """Returns each two-card combo's mean equity over the larger `hands` that hold it, and the combos' total weights."""
    places = np.flatnonzero(hands.weights * ~np.isnan(equities))
    weights, won, total = hands.weights[places], np.zeros(len(COMBOS)), np.zeros(len(COMBOS))
    weights /= weights.max(initial=0)
    for low, high in combinations(hands_from_indexes(places, hands.hand_size).T.astype(np.intp), 2):
        combos = high * (high - 1) // 2 + low
        won += np.bincount(combos, weights * equities[places], len(COMBOS))
        total += np.bincount(combos, weights, len(COMBOS))
    return won / np.where(total > 0, total, np.nan), Range(total)


def range_grid(shown: Range, hands: Range | str = "random") -> list[list[Cell]]:
    """Returns the rows of the grid, with each starting hand's mean weight in the range, or None in place of 0."""
    cells = grid(check_size(shown, HOLDEM).weights, hands)
    return [[Cell(name, weight or None) for name, weight in row] for row in cells]


def shading_for(cells: list[list[Cell]], are_weights: bool = False) -> Shading:
    """Returns the shading that suits these cells.

    Values from 0 to 1 are shown as percentages. Other values are spread over the colours, with white at 0 if they have
    both signs.
    """
    values = [value for row in cells for _, value in row if value is not None and math.isfinite(value)]
    low, high = min(values, default=0.0), max(values, default=0.0)
    if low >= -_ROUNDING and high <= 1 + _ROUNDING:
        return Shading(-1.0 if are_weights else 0.0)
    if are_weights or low < 0 < high or low == high:
        low, high = -max(-low, high), max(-low, high)
    return Shading(low, high, _format_number)


def _format_number(value: float) -> str:
    return f"{value:,.0f}" if 100 <= abs(value) < 100_000 else f"{value:.3g}"


def _checked_limits(limits: Iterable[float]) -> tuple[float, float]:
    pair = check_list("limits", limits, 1000)
    if not all(isinstance(limit, Real) for limit in pair):
        raise TypeError(f"limits must be two numbers, such as (-5, 5), not {quoted(limits)}")
    if len(pair) != 2 or not -_MAX_LIMIT <= pair[0] < pair[1] <= _MAX_LIMIT:
        raise RangeError(f"limits must be two finite numbers, the lower first, such as (-5, 5), not {quoted(limits)}")
    return float(pair[0]), float(pair[1])


def _formatter(spec: str | Callable[[float], str]) -> Callable[[float], str]:
    """Returns the function that writes a cell's value, from the `format` argument of `plot_grid`."""
    if callable(spec):
        return spec
    template = spec if "{" in check_text("format", spec) else f"{{:{spec}}}"
    try:
        template.format(0.5)
    except (ValueError, LookupError, AttributeError, TypeError) as error:
        raise RangeError(
            f"the format {quoted(spec)} cannot write a number ({error}): give one such as '.1f' or '{{:+.1f}} bb'"
        ) from None
    return template.format


def plot_grid(
    equities: ArrayLike | Range,
    hands: Range | str = "random",
    *,
    title: str = "",
    limits: tuple[float, float] | None = None,
    format: str | Callable[[float], str] | None = None,
) -> "figure.Figure":
    """Draws equities, other values or a range as the 13 by 13 grid of starting hands.

    Each cell is the mean over its combos. If every cell is from 0 to 1, they are shown as percentages.

    Args:
        equities: A value for each combo, as `combo_equity` gives. A NaN is left out of the mean. It may instead be
            a `Range`, whose weights are drawn.
        hands: The range to show. Other cells are grey.
        title: Plain text above the grid.
        limits: The values that are fully red and fully blue, with white midway. By default they are 0 and 1 for
            percentages, and otherwise they fit the cells.
        format: How to write a value: a specification such as ".1f", a template such as "{:+.1f} bb", or a function.

    Returns:
        A Matplotlib figure. A notebook shows it, and `savefig` writes it.

    Raises:
        RangeError: There are not 1,326 values, or the range, the limits or the format is bad.
        ImportError: Matplotlib is missing. The extra `plot` installs it.

    Examples:
        >>> equities = pe.combo_equity("QQ+", "2h 7h 9c")
        >>> pe.plot_grid(equities, "15%", title="Against QQ+").savefig("grid.png")
        >>> picture = pe.plot_grid(30 * equities - 10, limits=(-10, 10), format="+.1f")
        >>> picture = pe.plot_grid(pe.Range("TT+,AQs+,AKo:0.5"))
    """
    from pokereval._equity.notebook_figure import NotebookFigure

    cells = range_grid(equities, hands) if isinstance(equities, Range) else grid(equities, hands)
    shading = shading_for(cells, are_weights=isinstance(equities, Range))
    if limits is not None:
        low, high = _checked_limits(limits)
        shading = Shading(low, high, shading.write if low >= 0 and high <= 1 else _format_number)
    write = shading.write if format is None else _formatter(format)
    drawing = NotebookFigure(figsize=(8, 8), layout="constrained")
    axes = drawing.subplots()
    axes.imshow([[shading.colour(cell.value) for cell in row] for row in cells])
    for y, row in enumerate(cells):
        for x, (name, value) in enumerate(row):
            label, ink = (name, "grey") if value is None else (f"{name}\n{write(value)}", "black")
            axes.text(x, y, label, ha="center", va="center", size=9, color=ink, parse_math=False)
    axes.set_title(title, parse_math=False)
    axes.set_axis_off()
    return drawing
