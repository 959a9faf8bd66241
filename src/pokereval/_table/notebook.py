"""Draws a table as HTML. The drawing is made from a view, so it shows only what the player to act can see."""

from html import escape
from typing import Any

from pokereval._betting.start import HandInProgress
from pokereval._betting.views import is_shown, view_of
from pokereval._cards.card import Card
from pokereval._cards.notebook import cards_html, labelled_cards
from pokereval._support.notebook import block, table


def _cards(names: list[str | None]) -> list[Card | None]:
    return [None if name is None else Card(name) for name in names]


def _span(ends: dict[str, int]) -> str:
    if ends["least"] == ends["most"]:
        return f"{ends['least']:,}"
    return f"{ends['least']:,}{' or ' if 'step' in ends else '–'}{ends['most']:,}"


def _question(choice: dict[str, Any]) -> str:
    options, amounts = choice["options"], choice["amounts"]
    if isinstance(options, dict):
        return f"{choice['kind']} {_span(options)}"
    if choice["count"]:
        return f"{choice['kind']} cards"
    prices = {"call": f"call {choice['to_call']:,}"}
    if amounts:
        prices |= {"bet": f"bet {_span(amounts)}", "raise": f"raise to {_span(amounts)}"}
    return " / ".join(prices.get(option, str(option)) for option in options)


def table_html(hand: HandInProgress) -> str:
    hands_each, names = hand.stakes.hands, hand.structure.names
    view = view_of(hand, hand.prompt.seat // hands_each if hand.prompt else None)
    shown = view["showdowns"][-1]["cards"] if view["over"] and view["showdowns"] else []
    rows = []
    for seat, held in enumerate(view["hands"]):
        cards = shown[seat] if seat < len(shown) and shown[seat] else held
        name = escape(names[seat // hands_each]) if names else f"Seat {seat}"
        rows.append(
            [
                f"<b>{name}</b>" if seat == view["turn"] else name,
                "folded" if cards is None else cards_html(_cards(cards)),
                f"{view['stacks'][seat // hands_each]:,}",
                f"{view['wagers'][seat]:,}" if view["wagers"][seat] else "",
                escape(_question(view["choice"])) if seat == view["turn"] else "",
            ]
        )
    results = [escape(line) for result in hand.showdowns if is_shown(result) for line in str(result).splitlines()]
    return block(
        f"<b>{escape(hand.game.title)}</b>: " + ("the hand is over" if view["over"] else f"pot {view['pot']:,}"),
        labelled_cards("Board", _cards(view["board"])),
        labelled_cards("Markers", _cards(view["markers"])),
        table(["", "Cards", "Stack", "Bet", ""], rows),
        "<br>".join(results),
    )
