"""Works back from a value to the cards that make it, and to what each wild stands for."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from pokereval._cards.notation import ACE, JOKER
from pokereval._rankings.categories import SUITED
from pokereval._rankings.rules import RankingRules

_SPADES_FIRST = (3, 2, 1, 0)


class Held(NamedTuple):
    card: int
    role: str  # natural, wild or bug
    in_hole: bool


def held_cards(rules: RankingRules, hole: bytes, board: bytes, wild: int) -> list[Held]:
    """Naturals first, so that a wild plays only where it is needed."""
    joker = "bug" if rules.bug else "wild"
    held = [
        Held(card, joker if card == JOKER else "wild" if wild >> card & 1 else "natural", place < len(hole))
        for place, card in enumerate(hole + board)
    ]
    return sorted(held, key=lambda one: ("natural", "bug", "wild").index(one.role))


def leads_with_suit(rules: RankingRules, category: str) -> bool:
    """Whether a hand's first four cards must be the suited ones."""
    return category == "four-flush" and rules.four_flushes_by_suit


def suited_count(rules: RankingRules, category: str) -> int:
    """How many cards, from the most significant, must share a suit."""
    return rules.size if category in SUITED else 4 * leads_with_suit(rules, category)


def find_cards(
    held: list[Held], suited: int, ranks: list[int], fits: Callable[[list[Held]], bool]
) -> list[Held] | None:
    """One card for each rank, of which the first `suited` share a suit, such that `fits` accepts them."""

    def extend(chosen: list[int], bug_is_wild: bool) -> Iterator[list[Held]]:
        if len(chosen) == len(ranks):
            yield [held[index] for index in chosen]
            return
        rank, tried = ranks[len(chosen)], set()
        suits = {held[index].card & 3 for index in chosen if held[index].role == "natural"}
        is_like_the_last = len(chosen) not in (0, suited) and ranks[len(chosen) - 1] == rank
        for index in range(chosen[-1] + 1 if is_like_the_last else 0, len(held)):
            card, role, in_hole = held[index]
            if role == "natural":
                suitable = card >> 2 == rank and not (len(chosen) < suited and suits - {card & 3})
            else:
                suitable = role == "wild" or rank == ACE or bug_is_wild
            kind = (card if role == "natural" else role, in_hole)
            if suitable and index not in chosen and kind not in tried:
                tried.add(kind)
                yield from extend([*chosen, index], bug_is_wild)

    # The bug is an ace unless it has to be something else.
    found = next(filter(fits, extend([], bug_is_wild=False)), None)
    if found is None and any(one.role == "bug" for one in held):
        found = next(filter(fits, extend([], bug_is_wild=True)), None)
    return found


def stand_ins(rules: RankingRules, category: str, ranks: list[int], playing: list[Held]) -> list[int]:
    """The cards, with each wild given its rank and a suit that makes exactly this category."""

    def faults(cards: tuple[int, ...]) -> tuple[int, int]:
        copies = sum(max(0, count - rules.deck_type.copies) for count in Counter(cards).values())
        longest = max(Counter(card & 3 for card in cards).values())
        if category in SUITED or category == "four-flush":
            strays = len({card & 3 for card in cards[: suited_count(rules, category)]}) > 1
            return abs(longest - (len(cards) if category in SUITED else 4)) + strays, copies
        return copies, max(0, longest - (1 if rules.badugi else min(3, rules.size - 1)))

    options = [
        [one.card] if one.role == "natural" else [4 * rank + suit for suit in _SPADES_FIRST]
        for one, rank in zip(playing, ranks)
    ]
    faultless = (cards for cards in product(*options) if faults(cards) == (0, 0))
    best = next(faultless, ()) or min(product(*options), key=faults)
    return list(best)
