"""What each wild card of a hand stands for."""

from collections import Counter
from itertools import product

from pokereval._cards.notation import JOKER
from pokereval._rankings.categories import SUITED
from pokereval._rankings.rules import RankingRules

_SPADES_FIRST = (3, 2, 1, 0)


def suited_count(rules: RankingRules, category: str) -> int:
    """How many cards, from the most significant, must share a suit."""
    return rules.size if category in SUITED else 4 * (category == "four-flush" and rules.four_flushes_by_suit)


def stand_ins(rules: RankingRules, category: str, ranks: bytes, playing: bytes, wild: int) -> list[int]:
    """The cards, with each wild given its rank and a suit that makes exactly this category."""

    def faults(cards: tuple[int, ...]) -> tuple[int, int]:
        copies = sum(max(0, count - rules.deck_type.copies) for count in Counter(cards).values())
        longest = max(Counter(card & 3 for card in cards).values())
        if category in SUITED or category == "four-flush":
            strays = len({card & 3 for card in cards[: suited_count(rules, category)]}) > 1
            return abs(longest - (len(cards) if category in SUITED else 4)) + strays, copies
        return copies, max(0, longest - (1 if rules.badugi else min(3, rules.size - 1)))

    options = [
        [4 * rank + suit for suit in _SPADES_FIRST] if card == JOKER or wild >> card & 1 else [card]
        for card, rank in zip(playing, ranks)
    ]
    if all(len(cards) == 1 for cards in options):
        return list(playing)
    faultless = (cards for cards in product(*options) if faults(cards) == (0, 0))
    best = next(faultless, ()) or min(product(*options), key=faults)
    return list(best)
