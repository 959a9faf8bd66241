"""Finds which discards a game's last draw allows, and checks the hand that is to draw."""

from collections.abc import Iterator
from typing import NamedTuple

from pokereval._cards.notation import ACE, Cards
from pokereval._dealing.steps.exchanges import DiscardStep, DrawStep, PassStep
from pokereval._dealing.steps.hole_cards import DealStep
from pokereval._rules.rules import Rules
from pokereval._showdown.card_counts import wrong_count_error
from pokereval._showdown.reading import read_named_cards
from pokereval._support.errors import RuleError

_MAX_HAND_SIZE = 7
_USE_EQUITY = "use equity, with the cards kept as the seat and the discards as dead"


class DrawRule(NamedTuple):
    """How many cards a hand may exchange in a draw."""

    hand_size: int
    max_cards: int
    max_cards_with_ace: int  # for a hand that keeps an ace

    def discards(self, hand: bytes) -> Iterator[int]:
        """Yields each legal discard as a bit for each position, with the fewest cards first.

        Discards of the same cards, which a hand with two copies of a card allows, are given once.
        """
        seen = set()
        for places in sorted(range(1 << len(hand)), key=int.bit_count):
            kept, discarded = split_hand(hand, places)
            limit = self.max_cards_with_ace if any(card >> 2 == ACE for card in kept) else self.max_cards
            if len(discarded) <= limit and (cards := tuple(sorted(discarded))) not in seen:
                seen.add(cards)
                yield places


def split_hand(hand: bytes, discards: int) -> tuple[bytes, bytes]:
    """Returns the cards kept and the cards discarded. `discards` has a bit for each position that is discarded."""
    kept = bytes([card for place, card in enumerate(hand) if not discards >> place & 1])
    return kept, bytes([card for place, card in enumerate(hand) if discards >> place & 1])


def last_draw(rules: Rules) -> DrawRule:
    """Returns the rule of the game's last draw.

    Raises a RuleError unless the hands are all face down, and go from that draw to a showdown that no other card
    affects.
    """
    steps, counts = rules.plan.steps, rules.scoring.counts
    draws = [(number, step) for number, step in enumerate(steps) if isinstance(step, DrawStep)]
    if not draws:
        raise RuleError(
            f"{rules.name} has no draw, so it has no holds: name a game such as 'cardroom-draw' or 'deuce-to-seven', "
            "or use equity"
        )
    if counts.board.max or counts.markers.max:
        raise RuleError(f"holds takes no cards on the table, and {rules.name} has some: {_USE_EQUITY}")
    (number, draw), size = draws[-1], counts.hole.max
    has_up_cards = any(isinstance(step, DealStep) and {"up", "or-up"} & set(step.words) for step in steps)
    changes_later = any(step.takes_cards or isinstance(step, DiscardStep | PassStep) for step in steps[number + 1 :])
    if has_up_cards or changes_later or counts.hole.min != size or "hole" in rules.scoring.ordered:
        raise RuleError(
            f"holds needs hands of one size, all face down, that nothing changes after the draw, and those of "
            f"{rules.name} are not: {_USE_EQUITY}"
        )
    if size > _MAX_HAND_SIZE:
        raise RuleError(
            f"holds takes hands of up to {_MAX_HAND_SIZE} cards, and {rules.name} has {size}: {_USE_EQUITY}"
        )
    return DrawRule(size, min(draw.count, size), max(min(draw.count, size), min(max(draw.numbers), size - 1)))


def read_hand(rules: Rules, given: Cards, dead: bytes = b"") -> bytes:
    """Reads a whole hand, and checks that the deck can supply it together with the dead cards."""
    hand, hole = read_named_cards("the hand", given), rules.scoring.counts.hole
    if len(hand) != hole.max:
        raise wrong_count_error(rules, "the hand", len(hand), hole.numbers)
    if not rules.scoring.scorer.deck_holds(hand + dead):
        rules.scoring.deck_type.check({"the hand": hand, "dead": dead})
    return hand


def check_cards_left(draw: DrawRule, hand: bytes, cards_left: int) -> None:
    """Raises a RuleError if the deck is so short that the draw would need the discards to be shuffled back in."""
    max_draw = draw.max_cards_with_ace if any(card >> 2 == ACE for card in hand) else draw.max_cards
    if cards_left < max_draw:
        raise RuleError(
            f"the hand may draw {max_draw}, but the deck has only {max(cards_left, 0)} left: give fewer dead cards"
        )
