"""The opponents in `pokereval play`. They bet by the strength of their hands, and see only what a Choice shows."""

import random
from collections import Counter
from typing import Any

from pokereval._cards.card import Card
from pokereval._dealing.card_row import SeenCards
from pokereval._dealing.choice import Choice
from pokereval._dealing.prompt import ACTION
from pokereval._rules.rules import rules_of
from pokereval._showdown.table_cards import TableCards

_SAMPLES = 100  # how many deals estimate a hand's strength
_STRENGTH_TO_BET = 0.62  # A bot bets if its share of the pot against one random hand is at least this.
_CAUTION_PER_RAISE = 0.09  # Each bet or raise by another seat takes this much off a hand's strength.
_CAUTION_PER_OPPONENT = 0.03  # Each opponent beyond the first takes this much off too.
_BLUFF_RATE = 0.08  # A bot bets a weak hand this often when nobody has bet.


class Bot:
    def __init__(self, seed: int | None) -> None:
        self.rng = random.Random(seed)

    def answer(self, choice: Choice, pot: int) -> tuple[Any, ...]:
        """Returns the arguments of `Table.act`. A choice that is not about betting gets the default answer."""
        if choice.kind != ACTION:
            return ()
        opponents = [up for seat, up in enumerate(choice.showing) if up is not None and seat != choice.seat]
        kinds = [event.kind for event in choice.events if event.kind == "bet" or event.seat != choice.seat]
        raises = kinds[::-1][: kinds[::-1].index("bet")].count("raise")  # in this round
        caution = _CAUTION_PER_RAISE * raises + _CAUTION_PER_OPPONENT * (len(opponents) - 1)
        strength = self._strength(choice, opponents) - caution
        is_bluff = not choice.to_call and not raises and self.rng.random() < _BLUFF_RATE
        if choice.amounts and (strength >= _STRENGTH_TO_BET or is_bluff):
            return choice.options[-1], _raise_total(choice, pot)
        pot_odds = choice.to_call / (pot + choice.to_call) if choice.to_call else 0.5
        return ("fold",) if "fold" in choice.options and strength < pot_odds + _CAUTION_PER_RAISE else ()

    def _strength(self, choice: Choice, opponents: list[tuple[Card, ...]]) -> float:
        """Estimates the hand's share of the pot against one opponent, by dealing every unseen card at random."""
        scoring = rules_of(choice.game).scoring
        seen = [*choice.hand, *choice.board, *choice.markers, *(card for up in opponents for card in up)]
        unseen = list((Counter(scoring.deck_type.numbers()) - Counter(seen)).elements())
        size, counts, shares = max(len(choice.hand), scoring.counts.hole.min), scoring.counts, 0.0
        for _ in range(_SAMPLES):
            deck, up = self.rng.sample(unseen, len(unseen)), self.rng.choice(opponents)
            down = (None,) * min(2, max(0, size - len(up)))  # In stud, the first two cards are the down ones.
            hands = _filled(choice.hand, size, deck), _filled(down + up, size, deck)
            board = _filled(choice.board, counts.board.min, deck)
            markers = _filled(choice.markers, counts.markers.min, deck)
            values, _ = scoring.scorer.values(TableCards(hands, board, markers))
            sides = [(own > other) + (own == other) / 2 for own, other in values if own or other]
            shares += sum(sides) / len(sides) if sides else 0.5
        return shares / _SAMPLES


def _filled(cards: SeenCards, size: int, deck: list[int]) -> bytes:
    """Returns the cards with the hidden and missing ones taken from the deck, for as long as the deck lasts."""
    places = [*cards, *[None] * (size - len(cards))]
    return bytes(deck.pop() if card is None else card for card in places if card is not None or deck)


def _raise_total(choice: Choice, pot: int) -> int:
    """Returns the total to bet or raise to: about two thirds of the pot, as nearly as the limits allow."""
    amounts = choice.amounts
    wanted = amounts[0] + pot // 2 if choice.to_call else 2 * pot // 3
    return amounts[-1] if wanted >= amounts[-1] else wanted if wanted in amounts else amounts[0]
