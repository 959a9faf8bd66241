"""Finds the expected net with `equity`, for a hand whose last cards are a question that it can answer."""

from collections import Counter
from collections.abc import Sequence

from pokereval import _core
from pokereval._betting.start import HandInProgress
from pokereval._cards.card import Card
from pokereval._dealing.event import Event
from pokereval._equity.answer import NO_LIMITS
from pokereval._equity.expected_chips import answer_for_chips
from pokereval._equity.model import model_of
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import SINGLE_THREAD
from pokereval._rules.rules import rules_of
from pokereval._showdown.payouts import build_pots
from pokereval._showdown.pots import Seats
from pokereval._showdown.showdown import settlement_of

# Equity knows what these steps do to the cards, once the choices in them have been made.
_MODELLED_VERBS = frozenset(
    ("hands", "deal", "board", "marker", "flip", "watch", "bet", "open", "draw", "discard", "showdown")
)


def _live_seats(hand: HandInProgress, events: list[Event]) -> Seats:
    folded = {event.seat for event in events if event.kind == "fold"}
    return tuple([seat for seat in range(len(hand.first_stacks) * hand.stakes.hands) if seat not in folded])


def can_use_equity(hand: HandInProgress, before: list[Event], after: list[Event]) -> bool:
    """Returns whether `equity` models the rest of the hand. The events are split at the last choice."""
    rules, live = rules_of(hand.game), _live_seats(hand, before)
    if rules.pot.has_payments or rules.plan.showdowns > 1 or not 2 <= len(live) <= _core.MAX_EQUITY_SEATS:
        return False
    if model_of(hand.game).unmodelled_choice or any(step.verb not in _MODELLED_VERBS for step in rules.plan.steps):
        return False
    if rules.plan.draws and any(event.kind == "reshuffle" for event in (*before, *after)):
        return False  # The new cards are then drawn from known discards.
    if hand.has_deck and hand.decisions()[1][-1:] in (["up"], ["down"]):
        return False  # Equity would deal the next card its usual way up.
    # A card that puts a seat out, or voids the deal, changes who is in each side pot.
    effects, bets = rules.scoring.effects, settlement_of(hand.showdowns[0]).stakes.bets
    stops_seats = effects.void_cards or effects.barred_cards or any(effects.barred_shown)
    return not stops_seats or all(bets[seat] == max(bets) for seat in live)


class _KnownCards:
    """The cards that some events show, with the hands of the `live` seats turned up. None is an unknown card."""

    def __init__(self, events: list[Event], live: Seats) -> None:
        self.hands: dict[int | None, list[Card | None]] = {seat: [] for seat in live}
        self.board: dict[int, Card | None] = {}
        self.markers: dict[int, Card | None] = {}
        self.exposed: list[Card] = []
        self.dead: list[Card] = []
        for event in events:
            if event.seat is not None:
                self._follow_seat(event)
            elif isinstance(event.detail, int) and event.seen_by is None:
                self._turn(self.board if event.kind in ("board", "flip") else self.markers, event.detail, event.cards)

    def _follow_seat(self, event: Event) -> None:
        if event.kind == "deal" and event.seen_by is None:
            self.exposed += [card for card in event.cards if card is not None]
        if (hand := self.hands.get(event.seat)) is None:
            return
        if event.kind in ("deal", "draw"):
            hand += event.cards
        elif event.kind == "discard":
            for card in event.cards:
                hand.remove(card)
            self.dead += [card for card in event.cards if card is not None]

    def _turn(self, row: dict[int, Card | None], first: int, cards: Sequence[Card | None]) -> None:
        for place, card in enumerate(cards, first):
            if (replaced := row.get(place)) is not None:
                self.dead.append(replaced)
            row[place] = card


def _in_order(row: dict[int, Card | None]) -> list[Card | None] | None:
    return [row.get(place) for place in range(max(row) + 1)] if row else None


def net_by_equity(hand: HandInProgress, before: list[Event], after: list[Event]) -> list[float] | None:
    """Returns each player's expected net, or None for a history that omits a card in play at the last choice."""
    live, settled, game = _live_seats(hand, before), settlement_of(hand.showdowns[0]), hand.rows().game
    seen, stakes, scoring = _KnownCards(before, live), settled.stakes, settled.rules.scoring
    held = [card for cards in seen.hands.values() for card in cards]
    if None in held or None in seen.board.values():
        return None
    to_come = Counter(event.seat for event in after if event.kind in ("deal", "draw") for _ in event.cards)
    hands = [cards + [None] * to_come[seat] for seat, cards in seen.hands.items()]
    dead = seen.dead
    if not hand.has_deck:  # A history does not say when the discards were reshuffled, but the oldest came back first.
        spare = scoring.deck_type.size - sum(map(len, hands)) - scoring.counts.board.max
        dead = [card for card in dict.fromkeys(reversed(dead)) if card not in held][: max(spare, 0)]
    spot = read_spot(game, hands, _in_order(seen.board), dead or None, _in_order(seen.markers), seen.exposed or None)

    # A seat that mucked its cards at the showdown was still in at the last choice.
    departures = tuple([0 if seat in live else place for seat, place in enumerate(stakes.departures)])
    sure_chips, pots = build_pots(settled.rules, stakes._replace(departures=departures), live)
    for amount, seats, is_vacated in pots:
        for seat, chips in zip(seats, _core.share_evenly(amount, len(seats))) if is_vacated else ():
            sure_chips[seat] += chips
    contested = [(amount, seats, False) for amount, seats, is_vacated in pots if not is_vacated]
    payouts = answer_for_chips(game, spot, live, (sure_chips, contested), "auto", NO_LIMITS, 0, SINGLE_THREAD).chips
    assert payouts is not None
    stacks, hands_each = hand.betting.stacks, hand.stakes.hands
    put_in = [first - stack for first, stack in zip(hand.first_stacks, stacks)]
    for seat, chips in enumerate(settled.payouts):
        put_in[seat // hands_each] += chips
    return [
        sum(payouts[player * hands_each : (player + 1) * hands_each]) - chips for player, chips in enumerate(put_in)
    ]
