"""The Indexer type."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.deck_type import deck_named
from pokereval._cards.notation import Cards
from pokereval._support.arrays import read_hands
from pokereval._support.checks import check_int, check_list, refuse_set
from pokereval._support.errors import CardError, RuleError
from pokereval._support.rows import Rows, as_numbers, read_integers
from pokereval._support.wording import counted

_ROWS_PER_TASK = 1 << 15


@dataclass(frozen=True, init=False)
class Indexer:
    """Numbers deals from 0 to `size - 1`. Two share a number if renaming suits, and reordering the cards within each
    round, turns one into the other. `rounds` gives their sizes: (2, 3) is hole cards and a flop."""

    __module__ = "pokereval"

    rounds: tuple[int, ...]
    deck: str
    _indexer: _core.SuitIndexer = field(repr=False, compare=False)

    def __init__(self, rounds: Iterable[int], deck: str = "standard") -> None:
        sizes = tuple(check_int("a round", size, 1) for size in check_list("rounds", rounds, 1000))
        if not 1 <= sum(sizes) <= _core.MOST_INDEXED:
            raise RuleError(f"the rounds must come to 1 to {_core.MOST_INDEXED} cards in all")
        deck_type = deck_named(deck)
        if deck_type.copies > 1:
            raise RuleError(f"an Indexer needs a deck with one of each card, which {deck_type.name} is not")
        vars(self).update(rounds=sizes, deck=deck_type.name, _indexer=_core.SuitIndexer(sizes, deck_type.lowest_rank))

    @property
    def size(self) -> int:
        """How many classes of deal there are."""
        return self._indexer.size

    def index(self, cards: Cards) -> int:
        """For the cards of all the rounds, one round after another."""
        if len(self.rounds) > 1:
            refuse_set("cards", cards)
        deal = _core.read(cards)
        index = self._indexer.index(deal)
        if index is None:
            deck_named(self.deck).check({"": deal})
            raise self._wrong_count(len(deal))
        return index

    def index_many(self, cards: ArrayLike) -> NDArray[np.int64]:
        """`index` for each row of an array (..., cards)."""
        given = as_numbers(read_hands("cards", cards, None, ordered=len(self.rounds) > 1))
        rows = Rows(cards=given.array.shape[:-1])
        if given.width() != sum(self.rounds) and rows.count:
            raise self._wrong_count(given.width())
        indices = np.empty(rows.count, np.int64)
        rows.run(
            lambda run: self._indexer.index_rows(rows.cards(given, run), indices[run]),
            _ROWS_PER_TASK,
            lambda row: self.index(given.present(rows.row(given.array, row))),
        )
        return indices.reshape(rows.shape)

    def cards(self, index: int) -> tuple[Card, ...]:
        """The deal that stands for a class."""
        return as_cards(self._indexer.cards(check_int("an index", index, 0, self.size - 1)))

    def cards_many(self, indices: ArrayLike) -> NDArray[np.uint8]:
        """`cards` for each index, as an array (..., cards)."""
        return self._unindex(indices, wants_cards=True)

    def counts(self, indices: ArrayLike) -> NDArray[np.int64]:
        """How many deals each class stands for. Order within a round does not count."""
        return self._unindex(indices, wants_cards=False)

    def _unindex(self, indices: ArrayLike, wants_cards: bool) -> NDArray[Any]:
        given, width = read_integers("indices", indices), sum(self.rounds)
        rows = Rows(indices=given.shape)
        found = np.empty((rows.count, width), np.uint8) if wants_cards else np.empty(rows.count, np.int64)

        def work(run: slice) -> int | None:
            numbers = rows.numbers(given, run)
            cards = found[run] if wants_cards else np.empty((len(numbers), width), np.uint8)
            return self._indexer.unindex_rows(numbers, cards, np.empty_like(numbers) if wants_cards else found[run])

        rows.run(work, _ROWS_PER_TASK // 4, lambda row: self.cards(rows.row(given, row, 0)))
        return found.reshape(rows.shape + found.shape[1:])

    def _wrong_count(self, count: int) -> CardError:
        return CardError(f"the rounds {self.rounds} take {counted(sum(self.rounds), 'card')}, not {count}")

    def __reduce__(self) -> tuple[Any, ...]:
        return Indexer, (self.rounds, self.deck)
