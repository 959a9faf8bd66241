"""Finds the outs of one seat: its hand's value after each possible next card, and whether another seat can beat it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pokereval import _core
from pokereval._cards.notation import BLANK, UNKNOWN
from pokereval._equity.model import model_of
from pokereval._equity.tasks import TASK_SECONDS, split_into_tasks
from pokereval._games.game import Game
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.reading import with_common_card
from pokereval._showdown.table_cards import TableCards, seat_score
from pokereval._support.errors import RuleError

_MAX_SEARCH_SECONDS = 5  # the limit on the estimated time to search for a hand that beats one out


class SeatCards(NamedTuple):
    """The cards of a spot with one seat, as the core's `Spot` has them. If the seat is a range, its hand is blanks."""

    hand: bytes
    board: bytes
    common: bytes
    gone: bytes

    def with_next(self, card: int) -> "SeatCards":
        """Returns these cards with one more dealt: to the hand if that is short, and otherwise to the table."""
        added = bytes([card])
        field = next(name for name in ("hand", "board", "common") if UNKNOWN in getattr(self, name))
        return self._replace(**{field: getattr(self, field).replace(BLANK, added, 1), "gone": self.gone + added})


def next_values(game: Game, cards: SeatCards, side: int) -> Iterator[tuple[int, int]]:
    """Yields each card that is left in the deck, from the lowest up, with the seat's value once that card is dealt."""
    rules = rules_of(game)
    _check_next_card(game, cards)
    for card in sorted((Counter(rules.scoring.deck_type.numbers()) - Counter(cards.gone)).elements()):
        after = cards.with_next(card)
        table = TableCards((after.hand,), after.board + after.common.rstrip(BLANK))
        yield card, seat_score(rules.scoring, with_common_card(rules, table), side, 0).value


def _check_next_card(game: Game, cards: SeatCards) -> None:
    """Raises a RuleError unless the seat's cards are known and one more card is to come."""
    rules, known = rules_of(game), cards.hand.rstrip(BLANK)
    is_short = known != cards.hand
    if not known or UNKNOWN in known or (is_short and not model_of(game).takes_short_hands):
        raise RuleError("outs need the seat's own cards, but this seat is a range or has unknown cards: use at_least")
    if UNKNOWN not in cards.hand + cards.board + cards.common:
        raise RuleError("no card is still to come for this seat, so it has no outs: give a shorter hand or board")
    if rules.scoring.counts.markers.max:
        raise RuleError(
            f"the markers of {rules.name} decide what a card is worth, and odds does not know them: "
            "use pokereval.outs, which takes markers"
        )


def can_be_beaten(game: Game, cards: SeatCards, side: int, value: int) -> bool:
    """Returns whether another seat could now have more than this value, with any of the cards that are left."""
    rules = rules_of(game)
    if rules.scoring.effects.follow_rank is not None:
        raise RuleError(f"in {rules.name}, another seat's cards change what is wild, so no out is the nuts: use outs")
    holes = _cards_that_matter(rules, side, len(cards.hand if rules.plan.draws else cards.hand.rstrip(BLANK)))
    board, common = cards.board.rstrip(BLANK), cards.common.rstrip(BLANK)
    spot = _core.Spot(model_of(game), (BLANK * holes,), (), board, b"", None, cards.gone, common)
    if not spot.fits:
        return False
    counts = _core.ValueCounts(spot, side, leaves_table=True)
    seconds_each = counts.seconds / counts.steps
    for first, stop in split_into_tasks(counts.steps, int(TASK_SECONDS / seconds_each)):
        if first * seconds_each > _MAX_SEARCH_SECONDS:
            raise RuleError(f"another seat of {rules.name} may hold too many hands to try for the nuts: use outs")
        counts.enumerate(first, stop)
        if counts.has_beaten(value):
            return True
    return False


def _cards_that_matter(rules: Rules, number: int, holes: int) -> int:
    """Returns how many of an opponent's hole cards must be tried to find its best possible hand on side `number`.

    Only the cards that play matter, unless the others can make a card wild.
    """
    side, effects = rules.scoring.sides[number], rules.scoring.effects
    if side.kind == "suit" and not rules.plan.up & 1:
        return 1
    if side.evaluator is None or effects.low_hole_wild or effects.choice or effects.card_counts:
        return holes
    return min(holes, side.use.max, side.evaluator.rules.size)
