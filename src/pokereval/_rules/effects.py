"""Rules by which cards on the table make others wild, kill them, or bar the seat that holds them."""

import re
from typing import NamedTuple

from pokereval._cards.card_sets import card_bits
from pokereval._cards.deck_type import DeckType
from pokereval._cards.notation import rank_named
from pokereval._rules.fields import Span, entries, field, span
from pokereval._support.checks import check_text, counted, quoted, unknown_name
from pokereval._support.errors import RuleError

_PLACE = re.compile(r"(board|marker) ([0-9]{1,2})")
_WILD_FORMS = ("board 0", "marker 0", "last marker", "low hole", "after Q", "chosen rank", "chosen card", "count 6-8")


class Places(NamedTuple):
    """Bits for places on the board and among the markers."""

    board: int = 0
    markers: int = 0

    def plus(self, other: "Places") -> "Places":
        return Places(self.board | other.board, self.markers | other.markers)


class Effects(NamedTuple):
    wild_cards: int = 0
    wild_ranks: Places = Places()
    last_marker_wild: bool = False
    low_hole_wild: bool = False
    card_counts: Span | None = None  # the totals of hole and board whose rank is wild
    choice: str | None = None
    follow_rank: int | None = None
    killed_ranks: Places = Places()
    barred_cards: int = 0
    barred_held: Places = Places()
    barred_shown: Places = Places()
    void_cards: int = 0

    @property
    def cares_what_shows(self) -> bool:
        return self.low_hole_wild or self.follow_rank is not None or any(self.barred_shown) or bool(self.void_cards)


class Stage(NamedTuple):
    """What the rules may refer to."""

    deck_type: DeckType
    board: int
    markers: int

    def place(self, phrase: str) -> Places | None:
        match = _PLACE.fullmatch(phrase)
        if not match:
            return None
        on_board, place = match[1] == "board", int(match[2])
        size = self.board if on_board else min(self.markers, 32)
        if place >= size:
            raise RuleError(f"there is no {phrase}: the game has {counted(size, match[1] + ' place')}, counted from 0")
        return Places(board=1 << place) if on_board else Places(markers=1 << place)

    def required_place(self, phrase: str) -> Places:
        found = self.place(phrase)
        if found is None:
            raise RuleError(f"expected a place such as 'board 0' or 'marker 2', not {quoted(phrase)}")
        return found


def phrases(value: object) -> list[str]:
    return [" ".join(check_text("each entry", entry).lower().split()) for entry in entries(value)]


def read_effects(stage: Stage, wild: object, kill: object, bar: object, void: object) -> Effects:
    effects = Effects()
    with field("wild"):
        for phrase in phrases(wild):
            effects = _with_wild(effects, phrase, stage)
    with field("kill"):
        for phrase in phrases(kill):
            effects = effects._replace(killed_ranks=effects.killed_ranks.plus(stage.required_place(phrase)))
    with field("bar"):
        for phrase in phrases(bar):
            if phrase.startswith("showing "):
                shown = stage.required_place(phrase.removeprefix("showing "))
                effects = effects._replace(barred_shown=effects.barred_shown.plus(shown))
            elif held := stage.place(phrase):
                effects = effects._replace(barred_held=effects.barred_held.plus(held))
            else:
                effects = effects._replace(barred_cards=effects.barred_cards | card_bits(phrase, stage.deck_type))
    with field("void"):
        return effects._replace(void_cards=card_bits(phrases(void), stage.deck_type))


def _with_wild(effects: Effects, phrase: str, stage: Stage) -> Effects:
    first, _, rest = phrase.partition(" ")
    if place := stage.place(phrase):
        return effects._replace(wild_ranks=effects.wild_ranks.plus(place))
    if phrase == "last marker":
        stage.place("marker 0")
        return effects._replace(last_marker_wild=True)
    if phrase == "low hole":
        return effects._replace(low_hole_wild=True)
    if phrase in ("chosen rank", "chosen card"):
        if effects.choice not in (None, rest) or (rest == "card" and stage.deck_type.copies > 1):
            raise RuleError("a seat chooses either a rank or a card, and a card only in a deck with one of each")
        return effects._replace(choice=rest)
    if first == "after" and rank_named(rest) is not None:
        if effects.follow_rank is not None:
            raise RuleError("only one rank can be followed")
        return effects._replace(follow_rank=rank_named(rest))
    if counts := re.fullmatch(r"count ([0-9]{1,2})-([0-9]{1,2})", phrase):
        return effects._replace(card_counts=span((int(counts[1]), int(counts[2])), 2, 14))
    try:
        return effects._replace(wild_cards=effects.wild_cards | card_bits(phrase, stage.deck_type))
    except RuleError as error:
        raise error if "deck" in str(error) else unknown_name("wild rule", phrase, (*_WILD_FORMS, "one-eyed")) from None
