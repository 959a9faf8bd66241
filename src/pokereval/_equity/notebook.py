"""Draws the result of `outs` as HTML, for a notebook."""

from collections.abc import Mapping, Sequence
from html import escape

from pokereval._cards.card import Card
from pokereval._cards.notebook import cards_html
from pokereval._equity.out_groups import group_outs, sampling_note
from pokereval._support.hints import pe
from pokereval._support.notebook import bar, block, table

_CARDS_IN_A_ROW = 13


def _leaders_text(leaders: Sequence[int]) -> str:
    return " = ".join(f"Seat {seat}" for seat in leaders) or "Nobody"


def _card_rows(cards: Sequence[int]) -> str:
    starts = range(0, len(cards), _CARDS_IN_A_ROW)
    return "".join(f"<div>{cards_html(cards[start : start + _CARDS_IN_A_ROW])}</div>" for start in starts)


def outs_html(outs: "Mapping[Card, pe.Out]") -> str:
    """Returns a table with a row for each group of cards that has the same leaders, and seat 0's mean equity there."""
    headings, groups = group_outs(outs)
    rows = []
    for leaders, cards, chance in groups:
        equity = sum(outs[card].chance * outs[card].equity[0] for card in cards) / (chance or 1)
        figures = [str(len(cards)), f"{chance:.1%}", bar(chance, 0), f"{equity:.1%}"]
        rows.append([*map(_leaders_text, leaders), *figures, _card_rows(cards)])
    note = sampling_note(outs)
    return block(table([*map(escape, headings), "Outs", "Chance", "", "Equity of seat 0", "After"], rows), note)
