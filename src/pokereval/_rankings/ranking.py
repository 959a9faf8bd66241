"""The Ranking type, and the functions that use standard high."""

from functools import partial
from math import comb
from typing import TYPE_CHECKING, Any, NoReturn

from pokereval import _core
from pokereval._cards.card import as_cards
from pokereval._cards.card_sets import Wild, card_bits, named
from pokereval._cards.deck_type import DeckType, deck_named
from pokereval._cards.notation import Cards
from pokereval._rankings import best_cards, rules
from pokereval._rankings.categories import rank_of
from pokereval._rankings.descriptions import describe
from pokereval._rankings.hand import Hand
from pokereval._rankings.rules import Names, RankingRules
from pokereval._rankings.scale import scale_for, tables_for
from pokereval._support.checks import check_bool, check_int, resolve
from pokereval._support.errors import RuleError
from pokereval._support.parallel import Progress

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_MOST_COUNTED_CARDS = 10


class Ranking(_core.Evaluator):
    """One way to order hands. `pokereval.ranking` makes one; docs/rankings.md has the names and options."""

    __module__ = "pokereval"
    __slots__ = ("_deck_type", "_name", "_options", "_rules", "_wild")
    _name: str
    _options: dict[str, Any]
    _deck_type: DeckType
    _rules: RankingRules
    _wild: int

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
        deck: str | None = None,
        low_ace: bool | None = None,
        qualifier: int | str | None = None,
    ) -> None:
        name = resolve("ranking", name, rules.NAMED, rules.ALIASES)
        specials = rules.special_names(specials)
        made = rules.with_specials(rules.with_deck(rules.NAMED[name], deck, low_ace), specials)
        order = rules.order_names(order, made.order)
        made = rules.with_qualifier(rules.with_order(made, order), qualifier)
        duplicates = resolve("duplicates rule", duplicates, rules.DUPLICATES)
        deck_type = deck_named(made.deck_type.name, jokers)
        if check_bool("bug", bug) and not deck_type.jokers:
            raise RuleError("bug=True needs a joker: add jokers=1")
        made = made._replace(duplicates=duplicates, bug=bug and not made.low)
        bits = card_bits(wild, deck_type)
        self._start(tables_for(made), deck_type.jokers, made.bug, bits)
        given = {
            "wild": named(bits),
            "jokers": deck_type.jokers,
            "bug": bug,
            "duplicates": duplicates != RankingRules().duplicates and duplicates,
            "specials": specials,
            "order": order,
            "deck": made.deck_type != rules.NAMED[name].deck_type and deck_type.name,
            "qualifier": made.qualifier,
        }
        options: dict[str, Any] = {key: value for key, value in given.items() if value}
        options |= {} if low_ace is None else {"low_ace": low_ace}
        for slot, value in zip(Ranking.__slots__, (deck_type, name, options, made, bits)):
            object.__setattr__(self, slot, value)

    @property
    def name(self) -> str:
        return self._name

    @property
    def categories(self) -> tuple[str, ...]:
        """From worse to better."""
        return self._rules.order[:: -1 if self._rules.low and not self._rules.badugi else 1]

    def category(self, value: int) -> str | None:
        """Such as "full-house"; None for 0, which is no hand."""
        return scale_for(self._rules).meaning(value)[0] if check_int("a value", value, None) else None

    def describe(self, value: int) -> str:
        """What a dealer would say."""
        if not check_int("a value", value, None):
            return "No qualifying hand"
        return describe(self._rules, *scale_for(self._rules).meaning(value))

    def best_hand(self, cards: Cards, board: Cards | None = None) -> Hand | None:
        """The cards that play, or None without a qualifying hand."""
        hole, shared = _core.read(cards), _core.read(board)
        value = self.evaluate(list(hole + shared))
        return self._hand(value, hole + shared, b"", self._wild, (0, self._rules.size)) if value else None

    def evaluate_many(
        self,
        cards: "ArrayLike",
        board: "ArrayLike | None" = None,
        *,
        out: "NDArray[np.uint16] | None" = None,
        threads: int = 1,
        pad: int | None = None,
    ) -> "NDArray[np.uint16]":
        """One value for each row of an integer array (..., k) or a boolean mask (..., 52). `board` broadcasts."""
        from pokereval._support.batches import checked_pad, evaluate_rows, operand

        pad = checked_pad(pad)
        operands = [operand("cards", cards, pad), None if board is None else operand("board", board, pad)]
        width = sum(given.width() for given in operands if given)

        def explain(*rows: list[int | None]) -> None:
            self.evaluate([card for row in rows for card in row if card is not None])

        return evaluate_rows(self, operands, explain, out=out, threads=threads, lookups=self._lookups(width))

    def frequencies(self, n: int, *, progress: Progress | None = None) -> dict[str, int]:
        """How many hands of n cards fall in each category that occurs, from worse to better."""
        size = check_int("the number of cards", n, 1, _MOST_COUNTED_CARDS)
        # Longer counts go in more parts, so that Ctrl-C is never far off.
        by_value = self._count_hands(size, 5 ** max(0, size - 7), progress or (lambda done, total: None))
        counts = dict.fromkeys(self.categories, 0)
        for value, count in by_value.items():
            if category := self.category(value):
                counts[category] += count
        return {category: count for category, count in counts.items() if count}

    def _with(self, **options: Any) -> "Ranking":
        return Ranking(self._name, **self._options | options)

    def _lookups(self, cards: int) -> int:
        """Roughly the work of valuing so many cards, in table lookups."""
        order = self._rules.order
        searches = self._rules.badugi or "four-flush" in order or (self._rules.low and "flush" in order)
        if cards <= 7:
            return 8 if searches and cards > self._rules.size else 1
        return comb(cards, 5) if searches else min(comb(cards, 7) * 3, 10_000)

    def _hand(self, value: int, hole: bytes, board: bytes, wild: int, use: tuple[int, int]) -> Hand | None:
        """The hand of this value among the cards, with `use` bounding how many are hole cards."""
        category, faces = scale_for(self._rules).meaning(value)
        ranks = [rank_of(face) for face in faces]
        most_shared = self._rules.size - min(use[0], len(hole))

        def fits(chosen: list[best_cards.Held]) -> bool:
            from_hole = sum(one.in_hole for one in chosen)
            allowed = from_hole <= use[1] and len(chosen) - from_hole <= most_shared
            return allowed and self._value_under(bytes(one.card for one in chosen), wild) == value

        found = best_cards.find_cards(best_cards.held_cards(self._rules, hole, board, wild), category, ranks, fits)
        if found is None:
            return None
        plays_as = as_cards(best_cards.stand_ins(self._rules, category, ranks, found))
        return Hand(value, category, as_cards(one.card for one in found), plays_as, self.describe(value))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Ranking cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Ranking cannot be changed")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ranking):
            return NotImplemented
        return (self._rules, self._deck_type, self._wild) == (other._rules, other._deck_type, other._wild)

    def __hash__(self) -> int:
        return hash((self._rules, self._deck_type, self._wild))

    def __repr__(self) -> str:
        return f"ranking({', '.join([repr(self._name), *(f'{k}={v!r}' for k, v in self._options.items())])})"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Ranking, self._name, **self._options), ()


ranking = Ranking
HIGH = Ranking()
evaluate_many = HIGH.evaluate_many


def best_hand(cards: Cards, board: Cards | None = None) -> Hand:
    """The standard high hand: the cards that play, their category and a dealer's description."""
    hand = HIGH.best_hand(cards, board)
    assert hand is not None  # Every high hand qualifies.
    return hand
