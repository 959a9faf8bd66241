"""The equity questions of the second cross."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

import pokereval as pe
from benchmarks.holdem_equity import NARROW, RIVER, WIDE

SEATS = range(2, 7)
# What the first seat holds, and what each of the others does.
KINDS = {
    "hands": ("hand", "hand"),
    "hand v narrow": ("hand", "narrow"),
    "hand v wide": ("hand", "wide"),
    "hand v random": ("hand", "random"),
    "narrow ranges": ("narrow", "narrow"),
    "wide ranges": ("wide", "wide"),
}
# For each kind, the kinds that put a wider holding in the place of one of its own.
WIDER = {
    "hands": ["hand v narrow"],
    "hand v narrow": ["hand v wide", "narrow ranges"],
    "hand v wide": ["hand v random", "wide ranges"],
    "narrow ranges": ["wide ranges"],
}


class Variant(NamedTuple):
    game: str
    hand_size: int
    streets: dict[str, tuple[int, int]]  # The known cards of a hand and of the board, from the first street on.
    ranges: dict[str, str]  # In stud they are of the two down cards, and in a draw of each card kept.


def _board_streets(hand_size: int) -> dict[str, tuple[int, int]]:
    return {name: (hand_size, cards) for name, cards in (("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5))}


_STUD_STREETS = {name: (cards, 0) for cards, name in enumerate(("third", "fourth", "fifth", "sixth", "seventh"), 3)}
_DRAWS = {"drawing two": (3, 0), "drawing one": (4, 0), "pat": (5, 0)}
VARIANTS = {
    "holdem": Variant("holdem", 2, _board_streets(2), {"narrow": NARROW, "wide": WIDE}),
    "omaha": Variant("omaha", 4, _board_streets(4), {"narrow": "AAKK,QQJJ,TT99,JT98,8765", "wide": "AA,KK,QQ,JJ,AK"}),
    "stud": Variant("stud", 7, _STUD_STREETS, {"narrow": NARROW, "wide": WIDE}),
    "draw": Variant("deuce-to-seven", 5, _DRAWS, {"narrow": "[8-2]", "wide": "[J-2]"}),
}


_SHUFFLED = [str(card) for card in pe.Deck(seed=1).deal(52) if card not in pe.cards(RIVER)]


@cache
def _range_size(text: str, game: str) -> int:
    return len(pe.Range(text, game))


@dataclass(frozen=True)
class Question:
    variant_name: str
    street: str
    seat_count: int
    kind: str

    @property
    def name(self) -> str:
        return f"{self.variant_name}, {self.street}, {self.seat_count} seats, {self.kind}"

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.variant_name]

    @property
    def holdings(self) -> list[str]:
        first, others = KINDS[self.kind]
        return [first] + [others] * (self.seat_count - 1)

    @property
    def is_in_a_table(self) -> bool:
        """Whether its exact answer is looked up, which says nothing of how quickly another can be computed."""
        return (self.variant_name, self.street, self.seat_count) == ("holdem", "preflop", 2)

    @property
    def board(self) -> str:
        return RIVER[: 2 * self.variant.streets[self.street][1]]

    @property
    def seats(self) -> list[str]:
        """A seat has the same hand in every question of its variant, or as much of it as the street shows."""
        return [self._seat(number, holding) for number, holding in enumerate(self.holdings)]

    def _seat(self, number: int, holding: str) -> str:
        variant, known = self.variant, self.variant.streets[self.street][0]
        cards = _SHUFFLED[number * variant.hand_size :][:known]
        if holding not in variant.ranges:
            return "".join(cards) if holding == "hand" else "random"
        text = variant.ranges[holding]
        written = {"stud": f"({text}) {' '.join(cards[2:])}", "draw": "{" + text * known + "}"}
        return written.get(self.variant_name, text)

    def deals(self) -> float:
        """Returns about how many deals a plain enumeration goes through, since the peers give no estimates."""
        variant, count = self.variant, 1.0
        known, shown = variant.streets[self.street]
        left = 52 - shown - known * self.holdings.count("hand")
        for holding, text in zip(self.holdings, self.seats):
            unknown = variant.hand_size - known * (holding == "hand")
            is_listed = holding in variant.ranges and self.variant_name in ("holdem", "omaha")
            count *= _range_size(text, variant.game) if is_listed else comb(left, unknown)
            left -= unknown
        return count * comb(left, pe.game(variant.game).board - shown)

    def larger(self) -> Iterator["Question"]:
        """Yields the questions that have one street more to come, or a wider holding."""
        streets = list(self.variant.streets)
        if place := streets.index(self.street):
            yield replace(self, street=streets[place - 1])
        yield from (replace(self, kind=kind) for kind in WIDER.get(self.kind, []))


def questions() -> Iterator[Question]:
    for name, variant in VARIANTS.items():
        yield from (Question(name, *cell) for cell in product(variant.streets, SEATS, KINDS))
