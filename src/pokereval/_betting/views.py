"""Builds the dict of `Table.view`, which holds what one player or a spectator may know of a hand."""

from typing import Any

from pokereval._betting.start import HandInProgress
from pokereval._cards.card import card_names
from pokereval._dealing.prompt import ACTION
from pokereval._showdown.showdown import Showdown, settlement_of


def is_shown(result: Showdown) -> bool:
    """Returns whether the live seats had to show their cards. A seat that takes the pot unopposed does not."""
    settled = settlement_of(result)
    pot, players = settled.rules.pot, {seat // settled.rules.plan.hands for seat in settled.contest.live}
    needs_cards = pot.must_qualify or not pot.payout.is_contested or settled.payments
    # One player's several hands are shown if the pot can be carried, since they may leave a side unclaimed.
    has_contest = len(players) > 1 or (len(settled.contest.live) > 1 and pot.carries)
    return not settled.contest.is_void and bool(players) and bool(has_contest or needs_cards)


def _showdown_view(result: Showdown) -> dict[str, Any]:
    settled = settlement_of(result)
    hands, net = settled.rules.plan.hands, result.net
    by_player = [sum(net[first : first + hands]) for first in range(0, len(net), hands)]
    shown = is_shown(result)
    return {
        "net": by_player,
        "carried": result.carried,
        "cards": [card_names(hand) if shown and hand else None for hand in settled.contest.hands],
        "result": result.to_dict() if shown else None,
    }


def view_of(hand: HandInProgress, player: int | None) -> dict[str, Any]:
    """Returns what a player may know of the hand, as JSON types. A player of None is a spectator."""
    rows, betting, prompt, hands_each = hand.rows(), hand.betting, hand.prompt, hand.stakes.hands
    own = range(0) if player is None else range(player * hands_each, (player + 1) * hands_each)
    choice = hand.choice() if prompt and prompt.seat in own else None
    return {
        "game": rows.game.name,
        "seat": player,
        "structure": hand.structure.to_dict(),
        "stacks": list(betting.stacks),
        "pot": betting.pot,
        "wagers": list(betting.wagers),
        "hands": [
            card_names(row.seen_by_holder() if seat in own else row.seen_by_all()) if row else None
            for seat, row in enumerate(rows.hands)
        ],
        "board": card_names(rows.board.seen_by_all()),
        "markers": card_names(rows.markers.seen_by_all()),
        # Outside a betting round, a seat may be skipped because of its cards, so showing the turn could reveal them.
        "turn": prompt.seat if prompt and (choice or prompt.kind == ACTION) else None,
        "choice": choice and choice.to_dict(),
        "events": [event.to_dict() for event in hand.events_seen_by(own[0] if own else None)],
        "showdowns": list(map(_showdown_view, hand.showdowns)),
        "over": prompt is None and not hand.awaits_cards,
    }
