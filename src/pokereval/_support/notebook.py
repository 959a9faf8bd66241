"""Builds the pieces of HTML that results show in a notebook.

Styles are inline, since a notebook may drop a style sheet, and the colours suit dark themes too. The arguments of these
functions are HTML, so pass any text through `html.escape` first.
"""

from collections.abc import Iterable

BLUE, PALE_BLUE = "#4393c3", "#a6cee3"
_CELL = "text-align:left;vertical-align:middle;padding:3px 10px;white-space:nowrap"
_BAR_PIXELS = 200


def block(*parts: str) -> str:
    """Returns one whole output, with a line for each part that is not empty.

    Its CSS classes stop a notebook from typesetting the text between dollar signs as mathematics.
    """
    lines = "".join(f'<div style="margin:4px 0">{part}</div>' for part in parts if part)
    return f'<div class="tex2jax_ignore mathjax_ignore" style="font-family:sans-serif">{lines}</div>'


def table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """Returns a table with one heading for each column."""

    def row(tag: str, cells: Iterable[str]) -> str:
        return "<tr>" + "".join(f'<{tag} style="{_CELL}">{cell}</{tag}>' for cell in cells) + "</tr>"

    body = "".join(row("td", cells) for cells in rows)
    return f'<table style="border-collapse:collapse;margin:0;color:inherit">{row("th", headings)}{body}</table>'


def bar(first: float, second: float) -> str:
    """Returns a bar that shows two fractions of a whole, end to end."""
    parts = "".join(
        f'<div style="float:left;height:14px;width:{max(0, part):.2%};background:{colour}"></div>'
        for part, colour in ((first, BLUE), (second, PALE_BLUE))
    )
    track = f"width:{_BAR_PIXELS}px;height:14px;overflow:hidden;background:rgba(128,128,128,0.25)"
    return f'<div style="{track}">{parts}</div>'
