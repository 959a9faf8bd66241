"""The Ranking type, and the functions that use standard high."""

from functools import partial
from typing import Any, NoReturn

from pokereval import _core
from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.hand import Hand
from pokereval._rankings.rules import Duplicates, Names
from pokereval._support.checks import check_int
from pokereval._support.hints import np, npt
from pokereval._support.parallel import Progress

_MAX_COUNTED_CARDS = 10
_SEVEN_CARD_LOOKUPS = 8  # the most that `Evaluator.lookups` gives for seven cards


class Ranking(_core.RankingBase):
    """One way to order hands. The manual's page on rankings has the rules of each name and option.

    Args:
        name: The ranking to start from, such as "high", "razz", "2-7", "badugi" or "short-deck".
        wild: Wild ranks and cards, such as "2", "3 9", "2s" or "one-eyed".
        jokers: The number of jokers in the deck, up to eight. They are wild.
        bug: Whether a joker is only an ace, unless it completes a straight or a flush.
        duplicates: When a wild card may repeat a card that plays: "five-of-a-kind", "never" or "double-ace".
        specials: The special hands that count, such as "four-flush" or "tigers".
        order: Categories to reorder, from worse to better. They trade places, and the other categories stay put.
        deck: "standard", "short", "piquet", "royal", "pinochle", or a list of cards such as "Js Qs Ks". By default,
            the ranking's own.
        low_ace: Whether an ace can sit under the deck's lowest rank in a straight.
        qualifier: The highest rank in a low, such as 8; or the lowest high hand, such as "pair" or "9 9".

    Raises:
        RuleError: A name is unknown, or the options do not fit together.

    Examples:
        >>> print(pe.ranking("high", wild="2").best_hand("As Ad Ah 2c 7d"))
        Four of a kind, aces with a seven
        >>> pe.ranking("ace-to-five", qualifier=8).evaluate("9c 5d 4h 3s Ac")
        0
        >>> pe.ranking("razz").name, pe.ranking("badugi").categories
        ('ace-to-five', ('one-card', 'two-card', 'three-card', 'four-card'))
    """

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
        duplicates: Duplicates = "five-of-a-kind",
        specials: Names = (),
        order: Names = (),
        deck: Cards | None = None,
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
        """The name of the ranking that the options were applied to."""
        return self._evaluator.name

    @property
    def categories(self) -> tuple[str, ...]:
        """The ranking's categories of hand, from worse to better."""
        return self._evaluator.rules.worse_to_better

    def category_many(self, values: "npt.ArrayLike") -> "npt.NDArray[np.int8]":
        """Finds the category of each value, as the codes that `pandas.Categorical.from_codes` takes.

        Args:
            values: An array of values that this ranking gave.

        Returns:
            An index into `categories` for each value, with -1 for the value 0.

        Raises:
            RuleError: No hand has one of the values.

        Examples:
            >>> high = pe.ranking("high")
            >>> codes = high.category_many(high.evaluate_many(["As Ad", "As Kd"]))
            >>> [high.categories[code] for code in codes]
            ['pair', 'high-card']
        """
        from pokereval._rankings.category_codes import category_codes

        return category_codes(self._evaluator.scale, self.categories, values)

    def describe(self, value: int, full: bool = False) -> str:
        """Puts a value into words.

        Args:
            value: A value that this ranking gave.
            full: Whether to name every rank that counts, so that no two values read alike.

        Returns:
            What a dealer would say.

        Raises:
            RuleError: No hand has that value.

        Examples:
            >>> pe.ranking("high").describe(pe.evaluate("As Ad Kc 9h 4d"), full=True)
            'Pair of aces with king-nine-four'
        """
        return self._evaluator.describe(value, full)

    def best_hand(self, cards: Cards, board: Cards | None = None) -> Hand | None:
        """Finds the cards that play.

        Args:
            cards: Any number of cards, from one to the whole deck.
            board: More cards. They are pooled with `cards`, so any of either may play.

        Returns:
            The hand, or None if it does not qualify.

        Raises:
            CardError: There are no cards, or the deck cannot supply one.

        Examples:
            >>> print(pe.ranking("razz").best_hand("7c 5d 4h 3s Ac Kd Kh"))
            Seven-five low
        """
        return self._evaluator.best_hand(cards, board)

    def evaluate_many(
        self,
        cards: "npt.ArrayLike",
        board: "npt.ArrayLike | None" = None,
        *,
        out: "npt.NDArray[np.uint16] | None" = None,
        threads: int = 1,
        pad: int | None = None,
    ) -> "npt.NDArray[np.uint16]":
        """Values many hands at once. The arguments are those of `pokereval.evaluate_many`.

        Args:
            cards: An array or a list, with a row for each hand.
            board: More cards for each hand. The leading dimensions of the two broadcast.
            out: A `uint16` array to fill, in place of a new one.
            threads: The number of threads to use.
            pad: The number that marks a missing card.

        Returns:
            What `evaluate` gives for each row.

        Raises:
            CardError: A row is not a valid hand. The message names the first such row.

        Examples:
            >>> values = pe.ranking("razz").evaluate_many(["7c 5d 4h 3s Ac", "6c 5d 4h 3s 2c"])
            >>> int(values.argmax())
            1
        """
        if out is None and type(threads) is int and threads == 1:
            values = _core.evaluate_small_batch(self._evaluator, 0, _SEVEN_CARD_LOOKUPS, cards, board, pad)
            if values is not None:
                return values
        from pokereval._rankings.batches import evaluate_hands

        return evaluate_hands(self._evaluator, self.evaluate, cards, board, out, threads, pad)

    def frequencies(self, n: int, *, progress: Progress | None = None) -> dict[str, int]:
        """Counts all the hands of one size, exactly.

        Args:
            n: The number of cards in a hand, from 1 to 10.
            progress: A function that is called with `(done, total)` from time to time.

        Returns:
            The number of hands in each category that occurs, from worse to better.

        Raises:
            RuleError: `n` is out of range.

        Examples:
            >>> pe.ranking("high").frequencies(5)["flush"]
            5108
        """
        size = check_int("the number of cards", n, 1, _MAX_COUNTED_CARDS)
        # Larger hands take longer to count, so the work is cut into more parts, between which Ctrl-C is noticed.
        by_value = self._evaluator.count_hands(size, 5 ** max(0, size - 7), progress or (lambda done, total: None))
        counts = dict.fromkeys(self.categories, 0)
        for value, count in by_value.items():
            if category := self.category(value):
                counts[category] += count
        return {category: count for category, count in counts.items() if count}

    def _identity(self) -> tuple[object, ...]:
        return self._evaluator.rules, self._evaluator.deck_type, self._evaluator.wild

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Ranking cannot be changed; make another with the options that you want")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a Ranking cannot be changed; make another with the options that you want")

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
    """Returns a ranking's Evaluator, for the other layers. As a function, it adds no public name to Ranking."""
    return ranking._evaluator  # noqa: SLF001


def with_options(ranking: Ranking, **options: Any) -> Ranking:
    """Returns a copy of the ranking with some options changed."""
    return Ranking(ranking.name, **evaluator_of(ranking).options | options)


ranking = Ranking
"""Another name for `Ranking`, so that `pe.ranking("razz")` reads like `pe.game("razz")`."""
HIGH = Ranking()
_HIGH_EVALUATOR = evaluator_of(HIGH)


def evaluate_many(
    cards: "npt.ArrayLike",
    board: "npt.ArrayLike | None" = None,
    *,
    out: "npt.NDArray[np.uint16] | None" = None,
    threads: int = 1,
    pad: int | None = None,
) -> "npt.NDArray[np.uint16]":
    """Values many hands for standard high, in C and without the GIL. Packed `uint8` rows are fastest.

    Args:
        cards: Integers of the shape `(..., k)`, boolean masks `(..., 52)`, or a list of hands.
        board: More cards in the same forms. The leading dimensions of the two broadcast.
        out: A `uint16` array to fill, in place of a new one.
        threads: The number of threads to use.
        pad: The number that marks a missing card, such as -1.

    Returns:
        What `evaluate` gives for each row.

    Raises:
        CardError: A row is not a valid hand, or the shapes do not broadcast. The message names the first bad row.
        RuleError: `out` has the wrong shape, or overlaps the cards.

    Examples:
        >>> pe.evaluate_many(pe.Deck().deal_many(1000, 7)).shape
        (1000,)
        >>> values = pe.evaluate_many(["Ah Kh", "Qs Qd"], "2h 7h 9h")
        >>> int(values.argmax())
        0
    """
    return HIGH.evaluate_many(cards, board, out=out, threads=threads, pad=pad)


def best_hand(cards: Cards, board: Cards | None = None) -> Hand:
    """Finds the cards that play for standard high.

    Args:
        cards: Any number of cards, from one to the whole deck.
        board: More cards. They are pooled with `cards`, so any of either may play.

    Returns:
        The hand, with its category and a dealer's description.

    Raises:
        CardError: There are no cards, or one is unknown or repeated.

    Examples:
        >>> print(pe.best_hand("As Ad", "Kc Kd 9h 3s 2c"))
        Two pair, aces and kings with a nine
    """
    hand = _HIGH_EVALUATOR.best_hand(cards, board)
    assert hand is not None  # Every high hand qualifies.
    return hand
