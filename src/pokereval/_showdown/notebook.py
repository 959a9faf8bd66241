"""Draws a showdown as HTML, for notebooks."""

from html import escape

from pokereval._cards.notebook import cards_html, labelled_cards
from pokereval._showdown.settlement import Settlement
from pokereval._support.notebook import block, table


def showdown_html(settlement: Settlement, names: list[str], calls: list[str]) -> str:
    """Returns the cards and each seat's result, followed by the dealer's `calls`, one on each line."""
    first = settlement.tables[0]
    boards = [
        labelled_cards(f"Run {number}" if len(settlement.tables) > 1 else "Board", run.board)
        for number, run in enumerate(settlement.tables, 1)
    ]
    seats = [
        [escape(name), "folded" if hand is None else cards_html(hand), f"{net:+,}" if net else "0"]
        for name, hand, net in zip(names, first.hands, settlement.net)
    ]
    lines = "<br>".join("&emsp;" * call.startswith(" ") + escape(call.strip()) for call in calls)
    return block(*boards, labelled_cards("Markers", first.markers), table(["", "Cards", "Net"], seats), lines)
