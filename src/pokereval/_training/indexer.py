"""The `Indexer` class, which numbers deals up to suit isomorphism."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.deck_type import read_deck_type
from pokereval._cards.notation import Cards
from pokereval._support.arrays import read_hands, read_integers
from pokereval._support.checks import check_int, check_list, refuse_set
from pokereval._support.errors import CardError, RuleError
from pokereval._support.rows import Rows
from pokereval._support.wording import counted

_ROWS_PER_TASK = 1 << 15


@dataclass(frozen=True, init=False)
class Indexer:
    """Numbers deals from 0 to `size - 1`, in the same way in every release.

    Two deals share a number exactly when renaming suits, and reordering the cards within each round, turns one into the
    other.

    Args:
        rounds: The number of cards in each round, up to nine in all: `(2, 3)` is hole cards and a flop.
        deck: Any deck but "pinochle". A deck given as a list of cards must have all four suits of each rank, from ten
            or lower up to the ace.

    Raises:
        RuleError: There are too many cards, or the deck does not fit.

    Examples:
        >>> pe.Indexer([2]).size, pe.Indexer([2, 3]).size
        (169, 1286792)
    """

    __module__ = "pokereval"

    rounds: tuple[int, ...]
    deck: str
    _indexer: _core.SuitIndexer = field(repr=False, compare=False)

    def __init__(self, rounds: Iterable[int], deck: str = "standard") -> None:
        sizes = tuple(check_int("a round", size, 1) for size in check_list("rounds", rounds, 1000))
        if not 1 <= sum(sizes) <= _core.MAX_INDEXED:
            raise RuleError(f"the rounds must come to 1 to {_core.MAX_INDEXED} cards in all, not {sum(sizes)}")
        deck_type = read_deck_type(deck)
        if deck_type.copies > 1:
            raise RuleError(
                f"an Indexer needs a deck with one of each card, which {deck_type.name} is not: "
                "use a deck such as 'standard'"
            )
        if deck_type.absent or deck_type.jokers:
            raise RuleError(
                f"an Indexer needs all four suits of each rank from ten or lower up to the ace, and no jokers, which "
                f"{deck_type.title} does not fit: use a named deck that holds those cards"
            )
        vars(self).update(rounds=sizes, deck=deck_type.name, _indexer=_core.SuitIndexer(sizes, deck_type.lowest_rank))

    @property
    def size(self) -> int:
        """How many different deals there are, once those that share a number are counted as one."""
        return self._indexer.size

    def index(self, cards: Cards) -> int:
        """Finds the number of one deal.

        Args:
            cards: The cards of all the rounds, one round after another.

        Returns:
            The deal's number.

        Raises:
            CardError: A card is unknown or repeated, or the count is wrong.

        Examples:
            >>> flops = pe.Indexer([2, 3])
            >>> flops.index("Ah Kh  2h 7h 9c") == flops.index("Ks As  9d 2s 7s")
            True
        """
        if len(self.rounds) > 1:
            refuse_set("cards", cards)
        deal = _core.read_cards(cards)
        index = self._indexer.index(deal)
        if index is None:
            read_deck_type(self.deck).check({"": deal})
            raise self._wrong_count(len(deal))
        return index

    def index_many(self, cards: ArrayLike) -> NDArray[np.int64]:
        """Finds the numbers of many deals, in C and without the GIL.

        Args:
            cards: An array `(..., cards)`, or a list of deals.

        Returns:
            What `index` gives for each row.

        Raises:
            CardError: A row is bad. The message names the first.

        Examples:
            >>> pe.Indexer([2]).index_many(["Ah Kh", "As Ks", "Ah Ks"]).tolist()
            [168, 168, 89]
        """
        given = read_hands("cards", cards, None, ordered=len(self.rounds) > 1).listed()
        rows = Rows(cards=given.shape[:-1])
        if given.width != sum(self.rounds) and rows.count:
            raise self._wrong_count(given.width)
        indices = np.empty(rows.shape, np.int64)
        rows.run(
            lambda run: self._indexer.index_rows(rows, given, indices, run),
            _ROWS_PER_TASK,
            lambda row: self.index(given.present(rows.row(given.array, row))),
        )
        return indices

    def cards(self, index: int) -> tuple[Card, ...]:
        """Finds the deal that stands for a number.

        Args:
            index: A number from 0 to `size - 1`.

        Returns:
            The cards of all the rounds.

        Raises:
            RuleError: The number is out of range.

        Examples:
            >>> hands = pe.Indexer([2])
            >>> hands.cards(hands.index("Ah Kh"))
            (Card('Ks'), Card('As'))
        """
        return as_cards(self._indexer.cards(check_int("an index", index, 0, self.size - 1)))

    def cards_many(self, indices: ArrayLike) -> NDArray[np.uint8]:
        """Finds the deals that stand for many numbers.

        Args:
            indices: An array of numbers from 0 to `size - 1`.

        Returns:
            What `cards` gives for each number, as an array `(..., cards)`.

        Raises:
            RuleError: A number is out of range.

        Examples:
            >>> pe.Indexer([3]).cards_many(range(1755)).shape
            (1755, 3)
        """
        return self._unindex(indices, wants_cards=True)

    def counts(self, indices: ArrayLike) -> NDArray[np.int64]:
        """Counts the deals that share each number. Order within a round does not count.

        Args:
            indices: An array of numbers from 0 to `size - 1`.

        Returns:
            A count for each number.

        Raises:
            RuleError: A number is out of range.

        Examples:
            >>> hands = pe.Indexer([2])
            >>> hands.counts(hands.index_many(["As Ad", "As Ks", "As Kd"])).tolist()
            [6, 4, 12]
        """
        return self._unindex(indices, wants_cards=False)

    def _unindex(self, indices: ArrayLike, wants_cards: bool) -> NDArray[Any]:
        """Returns the deal that stands for each number if `wants_cards`, and otherwise how many deals share it."""
        given = read_integers("indices", indices)
        rows = Rows(indices=given.shape)
        found = np.empty((*rows.shape, sum(self.rounds)), np.uint8) if wants_cards else np.empty(rows.shape, np.int64)
        rows.run(
            lambda run: self._indexer.unindex_rows(rows, given, wants_cards, found, run),
            _ROWS_PER_TASK // 4,
            lambda row: self.cards(rows.row(given.array, row, 0)),
        )
        return found

    def _wrong_count(self, count: int) -> CardError:
        return CardError(f"the rounds {self.rounds} take {counted(sum(self.rounds), 'card')}, not {count}")

    def __reduce__(self) -> tuple[Any, ...]:
        return Indexer, (self.rounds, self.deck)
