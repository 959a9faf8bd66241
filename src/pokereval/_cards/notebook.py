"""Draws cards as HTML for notebooks, in a four-colour deck."""

from collections.abc import Iterable

from pokereval._cards.notation import JOKER, NAMES, RANKS, UNKNOWN

# The variation selector after each symbol asks for plain text, since an emoji would have a colour of its own.
_SUITS = (("♣\ufe0e", "#1a7f37"), ("♦\ufe0e", "#0b5cd5"), ("♥\ufe0e", "#cf222e"), ("♠\ufe0e", "#111"))
_CARD = (
    "display:inline-block;min-width:2em;margin:1px;padding:5px 1px;border:1px solid #999;border-radius:4px;"
    "font-weight:bold;line-height:1.2;text-align:center;white-space:nowrap"
)


def card_html(card: int | None) -> str:
    """Returns the HTML of one card. None and UNKNOWN are drawn face down."""
    if card is None or card == UNKNOWN:
        return f'<span title="face down" style="{_CARD};background:#46618c;color:#fff">?</span>'
    symbol, colour = ("", "#8250df") if card == JOKER else _SUITS[card & 3]
    face = NAMES[card] if card == JOKER else RANKS[card >> 2] + symbol
    return f'<span title="{NAMES[card]}" style="{_CARD};background:#fff;color:{colour}">{face}</span>'


def cards_html(cards: Iterable[int | None]) -> str:
    return "".join(map(card_html, cards))


def labelled_cards(label: str, cards: Iterable[int | None]) -> str:
    """Returns the label followed by the cards, or an empty string if there are no cards."""
    shown = cards_html(cards)
    return shown and f"{label} {shown}"
