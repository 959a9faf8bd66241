"""A range as HTML."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice
from math import comb

from pokereval._cards.notebook import cards_html
from pokereval._ranges.combos import classes, grid_names
from pokereval._support.notebook import PALE_BLUE, block

_MAX_HANDS_SHOWN = 12
_SIDE = "width:34px;height:26px"


def _heading(text: str, count: int, size: int) -> str:
    return f"<b>{escape(text)}</b> has {count:,} of the {size}-card hands ({count / comb(52, size):.1%})"


def _cell(name: str, part: float) -> str:
    fill = f'<div style="position:absolute;left:0;top:0;height:100%;width:{part:.1%};background:{PALE_BLUE}"></div>'
    label = f'<div style="position:relative;line-height:26px;color:{"#111" if part else "#888"}">{name}</div>'
    style = f"display:inline-block;position:relative;{_SIDE};margin:0 1px 1px 0;background:#f1f1f1;text-align:center"
    return f'<div title="{name}: {part:.0%}" style="{style};vertical-align:top">{fill}{label}</div>'


def grid_html(text: str, weights: Sequence[float]) -> str:
    """Each class is filled by its mean weight, as a part of 1 or of the heaviest weight if that is more."""
    full = max(1.0, *weights)
    parts = {name: sum(weights[combo] for combo in combos) / len(combos) / full for name, combos in classes().items()}
    rows = "".join(f"<div>{''.join(_cell(name, parts[name]) for name in row)}</div>" for row in grid_names())
    heading = _heading(text, sum(weight > 0 for weight in weights), 2)
    return block(heading, f'<div style="font-size:12px;white-space:nowrap">{rows}</div>')


def hands_html(text: str, hands: Iterable[Sequence[int]], count: int, size: int) -> str:
    """Larger hands fit no grid, so this shows the first few."""
    first = [cards_html(hand) for hand in islice(hands, _MAX_HANDS_SHOWN)]
    shown = "".join(f'<span style="display:inline-block;margin-right:14px">{hand}</span>' for hand in first)
    return block(_heading(text, count, size), shown + "…" * (count > len(first)))
