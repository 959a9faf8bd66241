"""A showdown as HTML."""

from html import escape

from pokereval._cards.notebook import cards_html, labelled_cards
from pokereval._showdown.settlement import Settlement
from pokereval._support.notebook import block, table


def showdown_html(settled: Settlement, names: list[str], calls: list[str]) -> str:
    """The cards and each seat's result, then the dealer's `calls`, one a line."""
    first = settled.tables[0]
    boards = [
        labelled_cards(f"Run {number}" if len(settled.tables) > 1 else "Board", run.board)
        for number, run in enumerate(settled.tables, 1)
    ]
    seats = [
        [escape(name), "folded" if hand is None else cards_html(hand), f"{net:+,}" if net else "0"]
        for name, hand, net in zip(names, first.hands, settled.net)
    ]
    lines = "<br>".join("&emsp;" * call.startswith(" ") + escape(call.strip()) for call in calls)
    return block(*boards, labelled_cards("Markers", first.markers), table(["", "Cards", "Net"], seats), lines)
