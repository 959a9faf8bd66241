"""The Out type, and how its cards are grouped for a reader."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pokereval._cards.card import Card

Leaders = tuple[int, ...]


@dataclass(frozen=True)
class Out:
    """How things stand once one more card is dealt. Its first three fields decide equality, and are its `repr`.

    Attributes:
        leaders: The seats with the best hand on the first side, or with the best equity if any hand is not known
            in full, as in stud before the last card.
        equity: Each seat's equity then.
        exact: Whether both that and `chance` are exact.
        chance: The probability that this card comes, which is less if a range often holds it. It is NaN if a
            pickle lacks it.
        sides: For each side, the seats with the best hand there, or with the most equity from it if any hand is not
            known in full. There are none if nobody qualifies. It is empty if a pickle lacks it.

    Examples:
        >>> out = pe.outs(["AhKh", "QsQd"], "2h 7h 9c 3s")[pe.Card("Jh")]
        >>> out
        Out(leaders=(0,), equity=(1.0, 0.0), exact=True)
        >>> round(out.chance, 4), out.sides
        (0.0227, {'high': (0,)})
    """

    __module__ = "pokereval"

    leaders: tuple[int, ...]
    equity: tuple[float, ...]
    exact: bool
    chance: float = field(default=math.nan, compare=False, repr=False)
    sides: dict[str, tuple[int, ...]] = field(default_factory=dict, compare=False, repr=False)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Stored pickles may have only the first three fields."""
        vars(self).update({"chance": math.nan, "sides": {}} | state)


class Group(NamedTuple):
    """The cards after which the same seats lead."""

    leaders: tuple[Leaders, ...]  # one entry for each heading
    cards: list[Card]  # the highest first
    chance: float


def sampling_note(outs: Mapping[Card, Out]) -> str:
    """It is empty if all is exact."""
    return "" if all(out.exact for out in outs.values()) else "Some of these equities are sampled, or the chances are."


def group_outs(outs: Mapping[Card, Out]) -> tuple[list[str], list[Group]]:
    """Also gives a heading for each side. Lone leaders come before ties, in the order of their seats."""
    sides = list(next(iter(outs.values())).sides) if outs else []
    cards: dict[tuple[Leaders, ...], list[Card]] = {}
    for card in sorted(outs, reverse=True):
        leaders = tuple(outs[card].sides.values()) if len(sides) > 1 else (outs[card].leaders,)
        cards.setdefault(leaders, []).append(card)
    order = sorted(cards, key=lambda leaders: [(len(seats) != 1, seats) for seats in leaders])
    groups = [Group(leaders, cards[leaders], sum(outs[card].chance for card in cards[leaders])) for leaders in order]
    return [f"Leads {side}" for side in sides] if len(sides) > 1 else ["Leads"], groups
