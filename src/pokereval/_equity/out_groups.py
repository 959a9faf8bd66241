"""Groups the result of `outs` by the seats that lead, for the command and for notebooks."""

from collections.abc import Mapping
from typing import NamedTuple

from pokereval._cards.card import Card
from pokereval._support.hints import pe

Leaders = tuple[int, ...]


class OutGroup(NamedTuple):
    """The cards after which the same seats lead."""

    leaders: tuple[Leaders, ...]  # the leaders on each side
    cards: list[Card]  # the highest first
    chance: float


def sampling_note(outs: "Mapping[Card, pe.Out]") -> str:
    """Returns a note to print under the outs if any of them was sampled, and otherwise an empty string."""
    return "" if all(out.exact for out in outs.values()) else "Some of these equities are sampled, or the chances are."


def group_outs(outs: "Mapping[Card, pe.Out]") -> tuple[list[str], list[OutGroup]]:
    """Returns a heading for each side, and the outs grouped by who leads after them.

    Groups with a single leader come before ties, in the order of the leaders' seats.
    """
    sides = list(next(iter(outs.values())).sides) if outs else []
    cards: dict[tuple[Leaders, ...], list[Card]] = {}
    for card in sorted(outs, reverse=True):
        leaders = tuple(outs[card].sides.values()) if len(sides) > 1 else (outs[card].leaders,)
        cards.setdefault(leaders, []).append(card)
    order = sorted(cards, key=lambda leaders: [(len(seats) != 1, seats) for seats in leaders])
    groups = [OutGroup(leaders, cards[leaders], sum(outs[card].chance for card in cards[leaders])) for leaders in order]
    return [f"Leads {side}" for side in sides] if len(sides) > 1 else ["Leads"], groups
