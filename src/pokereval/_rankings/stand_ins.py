"""Chooses the card that each wild card of a hand stands for."""

from collections import Counter
from itertools import product

from pokereval._cards.notation import JOKER
from pokereval._rankings.categories import SUITED
from pokereval._rankings.rules import RankingRules

_SPADES_FIRST = (3, 2, 1, 0)


def suited_count(rules: RankingRules, category: str) -> int:
    """Returns how many of a hand's cards, counting from the most significant, must share a suit."""
    return rules.size if category in SUITED else 4 * (category == "four-flush" and rules.four_flushes_by_suit)


def stand_ins(rules: RankingRules, category: str, ranks: bytes, playing: bytes, wild: int) -> list[int]:
    """Returns the cards that play, with each wild card given its rank and a suit that makes exactly this category."""

    def penalty(cards: tuple[int, ...]) -> tuple[int, int]:
        """Scores a choice of suits, where lower is better and (0, 0) is perfect.

        It counts the cards that the deck has too few of, and how far the suits are from those that the category needs.
        """
        copies = sum(max(0, count - rules.deck_type.copies) for count in Counter(cards).values())
        max_in_suit = max(Counter(card & 3 for card in cards).values())
        if category in SUITED or category == "four-flush":
            mixes_suits = len({card & 3 for card in cards[: suited_count(rules, category)]}) > 1
            return abs(max_in_suit - (len(cards) if category in SUITED else 4)) + mixes_suits, copies
        return copies, max(0, max_in_suit - (1 if rules.badugi else min(3, rules.size - 1)))

    options = [
        [4 * rank + suit for suit in _SPADES_FIRST] if card == JOKER or wild >> card & 1 else [card]
        for card, rank in zip(playing, ranks)
    ]
    if all(len(cards) == 1 for cards in options):
        return list(playing)
    perfect = (cards for cards in product(*options) if penalty(cards) == (0, 0))
    best = next(perfect, ()) or min(product(*options), key=penalty)
    return list(best)
