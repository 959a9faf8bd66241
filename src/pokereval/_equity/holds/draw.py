"""Which discards a game's draw allows."""

from collections.abc import Iterator
from typing import NamedTuple

from pokereval._cards.notation import ACE, Cards
from pokereval._dealing.steps.exchanges import Discard, Draw, Pass
from pokereval._dealing.steps.hole_cards import Deal
from pokereval._rules.rules import Rules
from pokereval._showdown.card_counts import wrong_count
from pokereval._showdown.reading import read_part
from pokereval._support.errors import RuleError

_MAX_HAND_SIZE = 7
_USE_EQUITY = "use equity, with the cards kept as the seat and the discards as dead"


class DrawRule(NamedTuple):
    hand_size: int
    usual: int  # the most cards that any hand may exchange
    with_ace: int  # the same for a hand that keeps an ace

    def discards(self, hand: bytes) -> Iterator[int]:
        """Each choice as the bits of its places, shortest first. Choices that throw the same cards count once."""
        seen = set()
        for places in sorted(range(1 << len(hand)), key=int.bit_count):
            kept, thrown = split_hand(hand, places)
            limit = self.with_ace if any(card >> 2 == ACE for card in kept) else self.usual
            if len(thrown) <= limit and (cards := tuple(sorted(thrown))) not in seen:
                seen.add(cards)
                yield places


def split_hand(hand: bytes, discards: int) -> tuple[bytes, bytes]:
    """The cards kept and the cards thrown, from the bits of the places that are thrown."""
    kept = bytes([card for place, card in enumerate(hand) if not discards >> place & 1])
    return kept, bytes([card for place, card in enumerate(hand) if discards >> place & 1])


def last_draw(rules: Rules) -> DrawRule:
    """Raises unless a hand of down cards goes from that draw to a showdown that no other card affects."""
    steps, counts = rules.plan.steps, rules.scoring.counts
    draws = [(number, step) for number, step in enumerate(steps) if isinstance(step, Draw)]
    if not draws:
        raise RuleError(
            f"{rules.name} has no draw, so it has no holds: name a game such as 'cardroom-draw' or 'deuce-to-seven', "
            "or use equity"
        )
    if counts.board.most or counts.markers.most:
        raise RuleError(f"holds takes no cards on the table, and {rules.name} has some: {_USE_EQUITY}")
    (number, draw), size = draws[-1], counts.hole.most
    has_up_cards = any(isinstance(step, Deal) and {"up", "or-up"} & set(step.words) for step in steps)
    changes_later = any(step.takes_cards or isinstance(step, Discard | Pass) for step in steps[number + 1 :])
    if has_up_cards or changes_later or counts.hole.fewest != size or "hole" in rules.scoring.ordered:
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
    """A whole hand, which the deck can supply together with the dead cards."""
    hand, hole = read_part("the hand", given), rules.scoring.counts.hole
    if len(hand) != hole.most:
        raise wrong_count(rules, "the hand", len(hand), hole.numbers)
    if not rules.scoring.scorer.supplies(hand + dead):
        rules.scoring.deck_type.check({"the hand": hand, "dead": dead})
    return hand


def check_stub(draw: DrawRule, hand: bytes, cards_left: int) -> None:
    """Refuses a draw that would need the discards to be shuffled back in."""
    largest = draw.with_ace if any(card >> 2 == ACE for card in hand) else draw.usual
    if cards_left < largest:
        raise RuleError(
            f"the hand may draw {largest}, but the deck has only {max(cards_left, 0)} left: give fewer dead cards"
        )
