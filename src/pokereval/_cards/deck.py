"""The Deck type, which users shuffle and deal from."""

from collections.abc import Iterator
from typing import Any

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.deck_type import read_deck_type
from pokereval._cards.notation import NAMES, Cards
from pokereval._cards.shuffler import Shuffler, StatelessRng, SupportsShuffle, picklable
from pokereval._support.checks import check_int
from pokereval._support.errors import CardError
from pokereval._support.hints import np, npt
from pokereval._support.seeds import Seed
from pokereval._support.wording import counted, quoted

_MAX_ROWS = 10**10
_ROWS_BETWEEN_INTERRUPTS = 1 << 17


class Deck:
    """A shuffled deck, which supports `len`, `in` and iteration. Dealing changes it, so give each thread its own.

    Args:
        deck: "standard", "short", "piquet", "royal", "pinochle", or a list of cards such as "Js Qs Ks".
        jokers: The number of jokers to add, up to eight.
        seed: A whole number. The same seed gives the same cards in every release.
        rng: An object whose `shuffle` method replaces our generator. Use `secrets.SystemRandom()` when anything is at
            stake.

    Raises:
        RuleError: The deck is unknown or badly listed, or both `seed` and `rng` are given.

    Examples:
        >>> deck = pe.Deck(seed=1)
        >>> deck.deal(2), len(deck)
        ((Card('Td'), Card('5c')), 50)
    """

    __module__ = "pokereval"

    def __init__(
        self, deck: Cards = "standard", *, jokers: int = 0, seed: Seed = None, rng: SupportsShuffle | None = None
    ) -> None:
        self._deck_type = read_deck_type(deck, jokers)
        self._shuffler = Shuffler(seed, rng)
        self.reset()

    def reset(self) -> None:
        """Takes back every card, removed ones too, and shuffles.

        Examples:
            >>> deck = pe.Deck()
            >>> deck.remove("As")
            >>> deck.reset()
            >>> "As" in deck
            True
        """
        self._in_play = self._deck_type.numbers()
        self.shuffle()

    def shuffle(self) -> None:
        """Takes back the dealt cards and shuffles. Removed cards stay out.

        Examples:
            >>> deck = pe.Deck()
            >>> deck.remove("As")
            >>> hand = deck.deal(5)
            >>> deck.shuffle()
            >>> len(deck)
            51
        """
        self._left = self._shuffler.shuffled(self._in_play)

    def deal(self, count: int = 1) -> tuple[Card, ...]:
        """Takes cards from the top.

        Args:
            count: The number of cards to deal.

        Returns:
            The cards, as a tuple even if there is one.

        Raises:
            CardError: Fewer than `count` cards are left.

        Examples:
            >>> pe.Deck(seed=1).deal(3)
            (Card('Td'), Card('5c'), Card('4d'))
        """
        count = self._check_count(count)
        dealt, self._left = self._left[:count], self._left[count:]
        return as_cards(dealt)

    def remove(self, cards: Cards) -> None:
        """Takes known cards out of the deck until the next `reset`.

        Args:
            cards: The cards to remove, which must still be in the deck.

        Raises:
            CardError: One of the cards is not in the deck. No card is then removed.

        Examples:
            >>> deck = pe.Deck()
            >>> deck.remove("Ah Kh")
            >>> len(deck)
            50
        """
        left, in_play = bytearray(self._left), bytearray(self._in_play)
        for card in _core.read_cards(cards):
            if card not in left:
                raise CardError(f"{NAMES[card]} is not among the cards left in the deck")
            left.remove(card)
            in_play.remove(card)
        self._left, self._in_play = bytes(left), bytes(in_play)

    def deal_many(self, hands: int, count: int) -> "npt.NDArray[np.uint8]":
        """Deals many hands into an array. Each is dealt afresh from the cards left, and the deck keeps them all.

        Args:
            hands: The number of hands, each of which is a row.
            count: The number of cards in each hand.

        Returns:
            An array of the shape `(hands, count)`.

        Raises:
            CardError: Fewer than `count` cards are left.

        Examples:
            >>> pe.Deck(seed=1).deal_many(2, 5).tolist()
            [[22, 5, 7, 6, 36], [38, 44, 41, 35, 40]]
        """
        import numpy as np

        hands, count = check_int("hands", hands, 0, _MAX_ROWS), self._check_count(check_int("count", count, 1))
        dealt = np.empty((hands, count), np.uint8)
        if self._shuffler.rng is not None:
            for row in dealt:
                row[:] = list(self._shuffler.shuffled(self._left)[:count])
            return dealt
        for first in range(0, hands, _ROWS_BETWEEN_INTERRUPTS):
            self._shuffler.generator.fill(self._left, dealt[first : first + _ROWS_BETWEEN_INTERRUPTS])
        return dealt

    def _check_count(self, count: int) -> int:
        """Returns the count as an int, and raises unless that many cards are left."""
        count = check_int("count", count)
        if count > len(self):
            raise CardError(f"cannot deal {quoted(count)} from a deck with {counted(len(self), 'card')} left")
        return count

    def __len__(self) -> int:
        return len(self._left)

    def __iter__(self) -> Iterator[Card]:
        return iter(as_cards(self._left))

    def __contains__(self, card: str | int) -> bool:
        return Card(card) in self._left

    def __repr__(self) -> str:
        return f"<Deck: {self._deck_type.name}, {counted(len(self), 'card')} left>"

    def __getstate__(self) -> tuple[Any, ...]:
        return (
            self._deck_type.name,
            self._deck_type.jokers,
            picklable(self._shuffler.rng),
            self._shuffler.generator.state,
            self._in_play,
            self._left,
        )

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        name, jokers, rng, generator_state, self._in_play, self._left = state
        if isinstance(rng, StatelessRng):  # Unpickling unwraps the rng, but `copy.copy` does not.
            rng = rng.rng
        self._deck_type, self._shuffler = read_deck_type(name, jokers), Shuffler(None, rng)
        self._shuffler.generator.state = generator_state
