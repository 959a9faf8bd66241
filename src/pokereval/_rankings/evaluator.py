"""The Evaluator, which does the work of a Ranking. The other layers use it directly, and leave Ranking to users."""

from math import comb
from typing import Any

from pokereval import _core
from pokereval._cards.card import as_cards
from pokereval._cards.card_sets import Wild, card_bits, card_set_text
from pokereval._cards.deck_type import read_deck_type
from pokereval._cards.notation import JOKER, Cards
from pokereval._rankings import rules
from pokereval._rankings.descriptions import is_royal
from pokereval._rankings.hand import Hand, lazy_hand
from pokereval._rankings.rules import Names, RankingRules
from pokereval._rankings.scale import Scale, scale_for
from pokereval._rankings.stand_ins import stand_ins
from pokereval._support.checks import check_bool, check_int, resolve_name
from pokereval._support.errors import RuleError
from pokereval._support.lazy import Fields, lazy_property


class Evaluator(_core.EvaluatorBase):
    """Values and describes hands under one ranking. The constructor's arguments are those of `Ranking`."""

    def __init__(
        self,
        name: str = "high",
        *,
        wild: Wild | None = None,
        jokers: int = 0,
        bug: bool = False,
        duplicates: str = "five-of-a-kind",
        specials: Names = (),
        order: Names = (),
        deck: Cards | None = None,
        low_ace: bool | None = None,
        qualifier: int | str | None = None,
    ) -> None:
        self.name = resolve_name("ranking", name, rules.NAMED, rules.ALIASES)
        base = rules.NAMED[self.name]
        specials = rules.special_names(specials)
        self.deck_type = read_deck_type(base.deck_type.name if deck is None else deck, jokers)
        adjusted = rules.with_specials(rules.with_deck(base, self.deck_type, low_ace), specials)
        order = rules.order_names(order, adjusted.order)
        adjusted = rules.with_qualifier(rules.with_order(adjusted, order), qualifier)
        duplicates = resolve_name("duplicates rule", duplicates, rules.DUPLICATES)
        if check_bool("bug", bug) and not self.deck_type.jokers:
            raise RuleError("bug=True needs a joker: add jokers=1")
        self.rules = adjusted._replace(duplicates=duplicates, bug=bug and not adjusted.low)
        self.wild = card_bits(wild, self.deck_type)
        # Standard high ships its tables, so its scale can wait until a hand is described.
        tables = _core.standard_tables() if self.rules == RankingRules() else self.scale.tables
        super().__init__(
            tables, self.deck_type.absent, self.deck_type.jokers, self.rules.bug, self.wild, self.deck_type.reject
        )

        given = {
            "wild": card_set_text(self.wild),
            "jokers": self.deck_type.jokers,
            "bug": bug,
            "duplicates": duplicates != base.duplicates and duplicates,
            "specials": specials,
            "order": order,
            "deck": adjusted.deck_type != base.deck_type and self.deck_type.name,
            "qualifier": adjusted.qualifier,
        }
        # These are the options that differ from the defaults, in their standard spelling.
        self.options: dict[str, Any] = {key: value for key, value in given.items() if value}
        if low_ace is not None:
            self.options["low_ace"] = low_ace

    @lazy_property
    def scale(self) -> Scale:
        return scale_for(self.rules)

    def replace(self, **options: Any) -> "Evaluator":
        """Returns a copy with some options changed."""
        return Evaluator(self.name, **self.options | options)

    def category(self, value: int) -> str | None:
        """Returns the category of a value, or None for 0, which means no qualifying hand."""
        return self.scale.meaning(value).category if check_int("a value", value, None) else None

    def describe(self, value: int, full: bool = False) -> str:
        if not check_int("a value", value, None):
            return "No qualifying hand"
        meaning = self.scale.meaning(value)
        return meaning.full_description if full else meaning.description

    def is_royal(self, value: int) -> bool:
        meaning = self.scale.meaning(value)
        return is_royal(self.rules, meaning.category, meaning.ranks[0])

    def lookups(self, cards: int) -> int:
        """Returns roughly how many table lookups it takes to value this many cards."""
        order = self.rules.order
        searches = self.rules.badugi or "four-flush" in order or (self.rules.low and "flush" in order)
        if cards <= 7:
            return 8 if searches and cards > self.rules.size else 1
        return comb(cards, 5) if searches else min(comb(cards, 7) * 3, 10_000)

    def best_hand(self, cards: Cards, board: Cards | None = None) -> Hand | None:
        """Returns the best hand when any of the cards may play, or None if no hand qualifies."""
        value, numbers = self.read_hand(cards, board)
        return lazy_hand(value, (Evaluator.hand_fields, self, value, numbers, b"", self.wild, None)) if value else None

    def hand_of(self, value: int, hole: bytes, board: bytes, wild: int, use: tuple[int, int]) -> Hand | None:
        """Returns the hand of this value among the cards, or None. `use` bounds the number of hole cards in it."""
        fields = self.hand_fields(value, hole, board, wild, use)
        return None if fields is None else Hand(**fields)

    def hand_fields(
        self, value: int, hole: bytes, board: bytes, wild: int, use: tuple[int, int] | None
    ) -> Fields | None:
        """Returns the fields of the Hand that `hand_of` gives.

        Outside a game, `use` is None and all the cards are in `hole`.
        """
        category, ranks, description, full_description, suited = self.scale.meaning(value)
        if suited == len(ranks) and use is None and not wild and JOKER not in hole:
            hole = bytes(sorted(hole, key=lambda card: card & 3))  # Of two equal flushes, the lower suit's plays.
        found = self.find_cards(value, ranks, suited, hole, board, wild, use or (0, len(ranks)))
        if found is None:
            return None
        cards = plays_as = as_cards(found)
        if wild or JOKER in found:
            plays_as = as_cards(stand_ins(self.rules, category, ranks, found, wild))
        return {
            "value": value,
            "category": category,
            "cards": cards,
            "plays_as": plays_as,
            "description": description,
            "_full_description": full_description,
        }
