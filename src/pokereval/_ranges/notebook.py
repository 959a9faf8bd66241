"""Draws a range as HTML, for notebooks."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice
from math import comb

from pokereval._cards.notebook import cards_html
from pokereval._ranges.combos import classes, grid_names
from pokereval._support.notebook import PALE_BLUE, block

_MAX_HANDS_SHOWN = 12
_CELL_SIZE = "width:34px;height:26px"


def _heading(text: str, count: int, size: int) -> str:
    return f"<b>{escape(text)}</b> has {count:,} of the {size}-card hands ({count / comb(52, size):.1%})"


def _cell(name: str, fraction: float) -> str:
    fill = f'<div style="position:absolute;left:0;top:0;height:100%;width:{fraction:.1%};background:{PALE_BLUE}"></div>'
    label = f'<div style="position:relative;line-height:26px;color:{"#111" if fraction else "#888"}">{name}</div>'
    style = (
        f"display:inline-block;position:relative;{_CELL_SIZE};margin:0 1px 1px 0;background:#f1f1f1;text-align:center"
    )
    return f'<div title="{name}: {fraction:.0%}" style="{style};vertical-align:top">{fill}{label}</div>'


def grid_html(text: str, weights: Sequence[float]) -> str:
    """Draws the 13 by 13 grid. Each cell is filled by its mean weight, out of 1 or the largest weight if more."""
    full = max(1.0, *weights)
    fractions = {
        name: sum(weights[combo] for combo in combos) / len(combos) / full for name, combos in classes().items()
    }
    rows = "".join(f"<div>{''.join(_cell(name, fractions[name]) for name in row)}</div>" for row in grid_names())
    heading = _heading(text, sum(weight > 0 for weight in weights), 2)
    return block(heading, f'<div style="font-size:12px;white-space:nowrap">{rows}</div>')


def hands_html(text: str, hands: Iterable[Sequence[int]], count: int, size: int) -> str:
    """Draws the first few hands of a range whose hands are too large for the grid."""
    first = [cards_html(hand) for hand in islice(hands, _MAX_HANDS_SHOWN)]
    shown = "".join(f'<span style="display:inline-block;margin-right:14px">{hand}</span>' for hand in first)
    return block(_heading(text, count, size), shown + "…" * (count > len(first)))
