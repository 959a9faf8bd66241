"""Reads and writes sets of cards such as "2 Js" or "one-eyed", which are held as a bit for each card."""

import re
from collections.abc import Iterable, Iterator

from pokereval import _core
from pokereval._cards.card import Card
from pokereval._cards.deck_type import DeckType
from pokereval._cards.notation import JOKER, NAMES, RANKS, rank_named, with_short_names, words
from pokereval._support.checks import check_list
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import quoted

Wild = str | Card | Iterable[str | Card]
"""Wild ranks and cards, such as `"2 Js"` or `"one-eyed"`."""
_ONE_EYED = "Js Jh Kd"


def rank_bits(rank: int) -> int:
    """Returns the four cards of a rank, as bits."""
    return 15 << 4 * rank


def card_bits(wild: Wild | None, deck_type: DeckType) -> int:
    """Returns the cards that text such as "2 Js" names, as bits. Jokers are left out, since they are always wild."""
    if wild is None:
        return 0
    bits = 0
    for item in [wild] if isinstance(wild, str | int) else check_list("wild", wild, 200, unordered=True):
        if isinstance(item, int) and not isinstance(item, Card):
            raise TypeError(f"the bare number {quoted(item)} could be a rank or a card: write '2' or '2s'")
        if not isinstance(item, str | Card):
            raise TypeError(f"name ranks and cards as text, such as '2' or 'Js', not {quoted(item)}")
        for word in _words(str(item)):
            bits |= _word_bits(word, deck_type)
    return bits


def is_card_set(text: str) -> bool:
    """Returns whether `card_bits` could read this text, given a deck that holds the cards."""
    return all(map(_cards_named, _words(text)))


def _words(text: str) -> Iterator[str]:
    return words(re.sub(r"(?i)\bone[-_ ]?eyed\b", _ONE_EYED, with_short_names(text)))


def _cards_named(word: str) -> bytes:
    """Returns the cards that a word names, as a rank or as cards. The result is empty for any other word."""
    if (rank := rank_named(word)) is not None:
        return bytes(range(4 * rank, 4 * rank + 4))
    try:
        return _core.read_cards(word)
    except CardError:
        return b""


def _word_bits(word: str, deck_type: DeckType) -> int:
    """Returns the cards that one word names, as bits, and raises unless the deck has them."""
    cards = _cards_named(word)
    if not cards:
        raise RuleError(f"{quoted(word)} is not a rank, a card or one-eyed: write, for example, '2' or 'Js'")
    if rank_named(word) is not None:  # A rank means those of its cards that the deck has, if it has any.
        cards = bytes(card for card in cards if deck_type.copies_of(card)) or cards
    if not all(map(deck_type.copies_of, cards)):
        advice = ": add jokers with jokers=" if JOKER in cards else ""
        raise RuleError(f"{quoted(word)} is not in {deck_type.title}{advice}")
    return sum(1 << card for card in set(cards) if card != JOKER)


def card_set_text(bits: int) -> str:
    """Returns a set of cards as text that `card_bits` reads back, with a whole rank as its letter."""
    names = []
    for rank, letter in enumerate(RANKS):
        held = [NAMES[card] for card in range(4 * rank, 4 * rank + 4) if bits >> card & 1]
        names += [letter] if len(held) == 4 else held
    return " ".join(names)
