"""Sets of cards named by rank, by card or as one-eyed, held as bits."""

import re
from collections.abc import Iterable

from pokereval import _core
from pokereval._cards.card import Card
from pokereval._cards.deck_type import DeckType
from pokereval._cards.notation import JOKER, NAMES, RANKS, rank_named, words
from pokereval._support.checks import check_list, quoted
from pokereval._support.errors import CardError, RuleError

Wild = str | Card | Iterable[str | Card]
_ONE_EYED = "Js Jh Kd"


def rank_bits(rank: int) -> int:
    return 15 << 4 * rank


def card_bits(wild: Wild | None, deck_type: DeckType) -> int:
    bits = 0
    items = (
        () if wild is None else [wild] if isinstance(wild, str | int) else check_list("wild", wild, 200, unordered=True)
    )
    for item in items:
        if isinstance(item, int) and not isinstance(item, Card):
            raise TypeError(f"the bare number {quoted(item)} could be a rank or a card: write '2' or '2s'")
        if not isinstance(item, str | Card):
            raise TypeError(f"name ranks and cards as text, such as '2' or 'Js', not {quoted(item)}")
        for word in words(re.sub(r"(?i)\bone[-_ ]?eyed\b", _ONE_EYED, str(item))):
            bits |= _bits_of(word, deck_type)
    return bits


def _bits_of(word: str, deck_type: DeckType) -> int:
    if (rank := rank_named(word)) is not None:
        cards = bytes(range(4 * rank, 4 * rank + 4))
    else:
        try:
            cards = _core.read(word)
        except CardError:
            raise RuleError(f"{quoted(word)} is not a rank, a card or one-eyed") from None
    if not all(map(deck_type.copies_of, cards)):
        advice = ": add jokers with jokers=" if JOKER in cards else ""
        raise RuleError(f"{quoted(word)} is not in the {deck_type.name} deck{advice}")
    return sum(1 << card for card in set(cards) if card != JOKER)


def named(bits: int) -> str:
    """Text that card_bits reads back."""
    names = []
    for rank, letter in enumerate(RANKS):
        held = [NAMES[card] for card in range(4 * rank, 4 * rank + 4) if bits >> card & 1]
        names += [letter] if len(held) == 4 else held
    return " ".join(names)
