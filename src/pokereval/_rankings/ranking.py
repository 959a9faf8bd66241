"""The Ranking type, and the functions that use standard high."""

from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn

from pokereval import _core
from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.hand import Hand
from pokereval._rankings.rules import Names
from pokereval._support.checks import check_int, is_plain_call
from pokereval._support.parallel import Progress

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_MOST_COUNTED_CARDS = 10
_SEVEN_CARD_LOOKUPS = 8  # at most


class Ranking(_core.RankingBase):
    """One way to order hands. `pokereval.ranking` makes one; docs/rankings.md has the names and options."""

    __module__ = "pokereval"
    __slots__ = ()
    _evaluator: Evaluator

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
        super().__init__(
            Evaluator(
                name,
                wild=wild,
                jokers=jokers,
                bug=bug,
                duplicates=duplicates,
                specials=specials,
                order=order,
                deck=deck,
                low_ace=low_ace,
                qualifier=qualifier,
            )
        )

    @property
    def name(self) -> str:
        """The ranking that the options were applied to."""
        return self._evaluator.name

    @property
    def categories(self) -> tuple[str, ...]:
        """From worse to better."""
        rules = self._evaluator.rules
        return rules.order[::-1] if rules.low and not rules.badugi else rules.order

    def category(self, value: int) -> str | None:
        """Such as "full-house"; None for 0, which is no hand."""
        return self._evaluator.category(value)

    def category_many(self, values: "ArrayLike") -> "NDArray[np.int8]":
        """The place of each value's category in `categories`; -1 for the value 0."""
        from pokereval._rankings.category_codes import category_codes

        return category_codes(self._evaluator.scale, self.categories, values)

    def describe(self, value: int, full: bool = False) -> str:
        """What a dealer would say. With `full`, every rank that counts, so that no two values read alike."""
        return self._evaluator.describe(value, full)

    def best_hand(self, cards: Cards, board: Cards | None = None) -> Hand | None:
        """The cards that play, or None without a qualifying hand."""
        return self._evaluator.best_hand(_core.read(cards) + _core.read(board))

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
        if is_plain_call(out, threads, pad):
            values = _core.evaluate_small_batch(self._evaluator, 0, _SEVEN_CARD_LOOKUPS, cards, board)
            if values is not None:
                return values
        from pokereval._support.arrays import checked_pad, read_hands, read_shared
        from pokereval._support.batches import evaluate_rows

        pad, evaluator = checked_pad(pad), self._evaluator
        arrays = [read_hands("cards", cards, pad), read_shared("board", board, pad)]
        lookups = evaluator.lookups(sum(given.width() for given in arrays if given))

        def explain(*rows: list[int | None]) -> None:
            self.evaluate([card for row in rows for card in row if card is not None])

        return evaluate_rows(evaluator, arrays, explain, out=out, threads=threads, lookups=lookups)

    def frequencies(self, n: int, *, progress: Progress | None = None) -> dict[str, int]:
        """How many hands of n cards fall in each category that occurs, from worse to better."""
        size = check_int("the number of cards", n, 1, _MOST_COUNTED_CARDS)
        # Longer counts go in more parts, so that Ctrl-C is never far off.
        by_value = self._evaluator.count_hands(size, 5 ** max(0, size - 7), progress or (lambda done, total: None))
        counts = dict.fromkeys(self.categories, 0)
        for value, count in by_value.items():
            if category := self.category(value):
                counts[category] += count
        return {category: count for category, count in counts.items() if count}

    def _identity(self) -> tuple[object, ...]:
        return self._evaluator.rules, self._evaluator.deck_type, self._evaluator.wild

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Ranking cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Ranking cannot be changed")

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Ranking) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        options = [f"{key}={value!r}" for key, value in self._evaluator.options.items()]
        return f"ranking({', '.join([repr(self.name), *options])})"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Ranking, self.name, **self._evaluator.options), ()


def evaluator_of(ranking: Ranking) -> Evaluator:
    """The way in for the other layers. It is a function so that Ranking needs no public name for it."""
    return ranking._evaluator  # noqa: SLF001


def with_options(ranking: Ranking, **options: Any) -> Ranking:
    """A copy with some options changed."""
    return Ranking(ranking.name, **evaluator_of(ranking).options | options)


ranking = Ranking
HIGH = Ranking()
evaluate_many = HIGH.evaluate_many


def best_hand(cards: Cards, board: Cards | None = None) -> Hand:
    """The standard high hand: the cards that play, their category and a dealer's description."""
    hand = HIGH.best_hand(cards, board)
    assert hand is not None  # Every high hand qualifies.
    return hand
