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
    ranges: dict[str, str]  # A draw's range is one card's, which is repeated for each card kept.


def _board_streets(hand_size: int) -> dict[str, tuple[int, int]]:
    return {name: (hand_size, cards) for name, cards in (("preflop", 0), ("flop", 3), ("turn", 4), ("river", 5))}


_STUD_STREETS = {name: (cards, 0) for cards, name in enumerate(("third", "fourth", "fifth", "sixth", "seventh"), 3)}
_DRAWS = {"drawing two": (3, 0), "drawing one": (4, 0), "pat": (5, 0)}
VARIANTS = {
    "holdem": Variant("holdem", 2, _board_streets(2), {"narrow": NARROW, "wide": WIDE}),
    "omaha": Variant("omaha", 4, _board_streets(4), {"narrow": "AAKK,QQJJ,TT99,JT98,8765", "wide": "AA,KK,QQ,JJ,AK"}),
    "stud": Variant("stud", 7, _STUD_STREETS, {}),  # A range has at most six cards.
    "draw": Variant("deuce-to-seven", 5, _DRAWS, {"narrow": "[8-2]", "wide": "[J-2]"}),
}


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
    def board(self) -> str:
        return RIVER[: 2 * self.variant.streets[self.street][1]]

    @property
    def seats(self) -> list[str]:
        """A seat has the same hand in every question of its variant, or as much of it as the street shows."""
        variant, deck = self.variant, pe.Deck(seed=1)
        known = variant.streets[self.street][0]
        cards = [str(card) for card in deck.deal(52) if card not in pe.cards(RIVER)]
        texts = {"random": "random"}
        for name, text in variant.ranges.items():
            texts[name] = "{" + text * known + "}" if self.variant_name == "draw" else text
        return [
            "".join(cards[seat * variant.hand_size :][:known]) if holding == "hand" else texts[holding]
            for seat, holding in enumerate(self.holdings)
        ]

    def deals(self) -> float:
        """About how many deals a plain enumeration goes through. It bounds the peers, which have no estimates."""
        variant, count = self.variant, 1.0
        known, shown = variant.streets[self.street]
        left = 52 - shown - known * self.holdings.count("hand")
        for holding, text in zip(self.holdings, self.seats):
            unknown = variant.hand_size - known * (holding == "hand")
            is_listed = holding in variant.ranges and known == variant.hand_size
            count *= _range_size(text, variant.game) if is_listed else comb(left, unknown)
            left -= unknown
        return count * comb(left, pe.game(variant.game).board - shown)

    def larger(self) -> Iterator["Question"]:
        """The questions that have one street more to come, or a wider holding."""
        streets = list(self.variant.streets)
        if place := streets.index(self.street):
            yield replace(self, street=streets[place - 1])
        yield from (replace(self, kind=kind) for kind in WIDER.get(self.kind, []))


def questions() -> Iterator[Question]:
    for name, variant in VARIANTS.items():
        kinds = [kind for kind, (_, others) in KINDS.items() if others in ("hand", "random", *variant.ranges)]
        yield from (Question(name, *cell) for cell in product(variant.streets, SEATS, kinds))
