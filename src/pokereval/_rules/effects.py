"""Reads the rules by which cards on the table make others wild, kill them, bar a seat or void the deal."""

import re
from typing import NamedTuple

from pokereval import _core
from pokereval._cards.card_sets import card_bits, is_card_set
from pokereval._cards.deck_type import DeckType
from pokereval._cards.notation import rank_named
from pokereval._rules.counts import Bounds, Counts, Places, read_bounds
from pokereval._rules.fields import GameFields, field, phrases
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, unknown_name

_WILD_FORMS = ("board 0", "marker 0", "last marker", "low hole", "after Q", "chosen rank", "chosen card", "count 6-8")


class Effects(NamedTuple):
    """A game's `wild`, `kill`, `bar` and `void` rules.

    An int is a set of cards, as bits. A `Places` stands for the ranks of the cards that lie at those places.
    """

    wild_cards: int = 0
    wild_ranks: Places = Places()
    last_marker_wild: bool = False
    low_hole_wild: bool = False
    card_counts: Bounds | None = None  # A seat with n hole and board cards in this range has rank n wild.
    choice: str | None = None  # "rank" or "card", if each seat chooses one to be wild
    follow_rank: int | None = None  # The rank of the up card after one of this rank is wild.
    killed_ranks: Places = Places()
    barred_cards: int = 0
    barred_held: Places = Places()
    barred_shown: Places = Places()
    void_cards: int = 0

    @property
    def up_cards_matter(self) -> bool:
        """Whether a seat's value depends on which hole cards are face up."""
        return self.low_hole_wild or self.follow_rank is not None or any(self.barred_shown) or bool(self.void_cards)

    @property
    def totals(self) -> Bounds:
        """How many cards a seat's hole and the board may come to."""
        return self.card_counts or Bounds(1, _core.MAX_HOLE + _core.MAX_BOARD)


def read_effects(fields: GameFields, counts: Counts, deck_type: DeckType) -> Effects:
    """Reads and checks the fields `wild`, `kill`, `bar` and `void`."""
    effects = Effects()
    with field("wild"):
        for phrase in phrases(fields.wild):
            effects = _with_wild(effects, phrase, counts, deck_type)
    with field("kill"):
        for phrase in phrases(fields.kill):
            effects = effects._replace(killed_ranks=effects.killed_ranks.plus(counts.required_place(phrase)))
    with field("bar"):
        for phrase in phrases(fields.bar):
            effects = _with_bar(effects, phrase, counts, deck_type)
    with field("void"):
        return effects._replace(void_cards=card_bits(phrases(fields.void), deck_type))


def _with_bar(effects: Effects, phrase: str, counts: Counts, deck_type: DeckType) -> Effects:
    """Returns the effects with one entry of the field `bar` added."""
    if phrase.startswith("showing "):
        shown = counts.required_place(phrase.removeprefix("showing "))
        return effects._replace(barred_shown=effects.barred_shown.plus(shown))
    if held := counts.place(phrase):
        return effects._replace(barred_held=effects.barred_held.plus(held))
    return effects._replace(barred_cards=effects.barred_cards | card_bits(phrase, deck_type))


def _with_wild(effects: Effects, phrase: str, counts: Counts, deck_type: DeckType) -> Effects:
    """Returns the effects with one entry of the field `wild` added."""
    first, _, rest = phrase.partition(" ")
    if place := counts.place(phrase):
        return effects._replace(wild_ranks=effects.wild_ranks.plus(place))
    if phrase == "last marker":
        counts.required_place("marker 0")
        return effects._replace(last_marker_wild=True)
    if phrase == "low hole":
        return effects._replace(low_hole_wild=True)
    if phrase in ("chosen rank", "chosen card"):
        if effects.choice not in (None, rest) or (rest == "card" and deck_type.copies > 1):
            raise RuleError(
                f"{quoted(phrase)} does not fit this game: a seat chooses either a rank or a card, "
                "and a card only in a deck with one of each"
            )
        return effects._replace(choice=rest)
    if first == "after" and rank_named(rest) is not None:
        if effects.follow_rank is not None:
            raise RuleError(f"only one rank can be followed, but {quoted(phrase)} is a second 'after' rule")
        return effects._replace(follow_rank=rank_named(rest))
    if totals := re.fullmatch(r"count ([0-9]{1,2})-([0-9]{1,2})", phrase):
        return effects._replace(card_counts=read_bounds((int(totals[1]), int(totals[2])), 2, 14))
    if not is_card_set(phrase):
        raise unknown_name("wild rule", phrase, (*_WILD_FORMS, "one-eyed"))
    return effects._replace(wild_cards=effects.wild_cards | card_bits(phrase, deck_type))
