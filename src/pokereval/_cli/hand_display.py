"""Shows hands, boards, deals and showdowns, for the commands that share them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pokereval._cards.notation import cards_text
from pokereval._cli import output

if TYPE_CHECKING:
    from pokereval._dealing.deal import Deal
    from pokereval._dealing.event import Event
    from pokereval._games.game import Game
    from pokereval._rankings.hand import Hand
    from pokereval._showdown.showdown import Showdown

_NO_HAND = "No qualifying hand"


def hand_json(hand: "Hand | None") -> dict[str, Any]:
    """Returns a hand as JSON data. A missing hand has the same keys as a real one."""
    descriptions = dict.fromkeys(("description", "full_description"), _NO_HAND)
    return hand.to_dict() if hand else {"value": 0, "category": None, **descriptions, "cards": [], "plays_as": []}


def hand_text(hand: "Hand | None", description: str = "") -> str:
    """Returns text such as "Royal flush (As Ks Qs Js Ts)". A `description` replaces the hand's own."""
    if hand is None:
        return _NO_HAND
    cards = (
        str(card) if card == plays_as else f"{card}={plays_as}" for card, plays_as in zip(hand.cards, hand.plays_as)
    )
    return f"{description or hand} ({' '.join(cards)})"


def draw_board(game: "Game", labels: Sequence[str]) -> str:
    """Returns the board drawn in the game's layout, with the labels in the order of its cards."""
    from pokereval._rules.rules import rules_of

    rows = (
        " ".join("    " if place is None or place >= len(labels) else f"[{labels[place]:>2}]" for place in row)
        for row in rules_of(game).scoring.layout or [range(len(labels))]
    )
    return "\n".join(f"  {row}".rstrip() for row in rows if row.strip())


def _update_board(labels: list[str], event: "Event") -> None:
    """Updates the labels of the board's cards for one event."""
    if event.kind == "board":
        labels += [str(card) if event.seen_by is None else "??" for card in event.cards]
    elif event.kind == "flip" and isinstance(event.detail, int):
        labels[event.detail] = str(event.cards[0])
    elif event.kind == "drop":
        del labels[0]


def print_streets(dealt: "Deal", first: int = 0) -> None:
    """Prints a deal street by street, from its event number `first`."""
    labels: list[str] = []
    drawn: list[str] = []
    lines: list[str] = []
    street = 0
    for number, event in enumerate(dealt.events):
        _update_board(labels, event)
        if number < first:
            continue
        if event.kind not in ("bet", "showdown"):
            lines.append(f"  {event}")
            continue
        if lines:
            street += 1
            output.say("\n".join(["", f"Street {street}", *lines]))
        if labels != drawn:
            output.say(draw_board(dealt.game, labels))
        if event.kind == "bet":
            output.say(f"  betting, from seat {event.seat}")
        lines, drawn = [], list(labels)
    output.say("\nShowdown" + (f", with the markers {cards_text(dealt.markers)}" if dealt.markers else ""))


def print_showdown(result: "Showdown", full: bool = False) -> None:
    """Prints a table of each seat's cards, hands and net, and then who wins."""
    from pokereval._showdown.showdown import distinct_description, settlement_of

    hands, has_chips = result.hands, any(result.payouts) or any(result.net)
    names = result.to_dict()["names"]

    def describe(side: str, seat: int) -> str:
        hand = hands[side][seat]
        return hand_text(
            hand, (hand.full_description if full else distinct_description(hand, hands[side])) if hand else ""
        )

    rows = [
        [
            names[seat] if names else str(seat),
            "folded" if cards is None else cards_text(cards),
            *("" if cards is None else describe(side, seat) for side in hands),
            *[f"{result.net[seat]:+}"] * has_chips,
        ]
        for seat, cards in enumerate(settlement_of(result).contest.hands)
    ]
    numeric = [len(hands) + 2, *[0] * (not names)]
    output.print_table(["Seat", "Cards", *map(str.capitalize, hands), *["Net"] * has_chips], rows, numeric)
    output.say(f"\n{result}")
