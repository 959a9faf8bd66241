"""Finds where a hand's choices ended, and which way to average over the cards that came later."""

from collections.abc import Sequence

from pokereval._betting.start import HandInProgress
from pokereval._betting.stepped_hand import SteppedHand
from pokereval._dealing.event import Event
from pokereval._table.run_outs.by_equity import can_use_equity, net_by_equity
from pokereval._table.run_outs.by_replay import net_by_replay

_ANSWERS = frozenset(("fold", "check", "call", "bring-in", "raise", "discard", "stand"))
_NEW_CARDS = frozenset(("deal", "draw", "hit", "buy", "board", "marker", "flip", "flip-marker"))


def expected_net(hand: HandInProgress) -> Sequence[float] | None:
    """Returns each player's expected net, or None where the actual net should be used.

    That is so if the hand is not over, if no card came after the last choice, or if there is no unbiased figure.
    """
    if hand.prompt or hand.awaits_cards:
        return None
    events = hand.events
    end = _end_of_choices(hand, events)
    before, after = events[:end], events[end:]
    if not any(event.kind in _NEW_CARDS for event in after):
        return None
    if can_use_equity(hand, before, after):
        return net_by_equity(hand, before, after)
    return net_by_replay(hand) if hand.has_deck else None


def _end_of_choices(hand: HandInProgress, events: list[Event]) -> int:
    """Returns the number of events up to the last answer, or before the first betting round if nobody chose."""
    if isinstance(hand, SteppedHand) and hand.has_deck:  # Some answers to Python steps leave no event.
        if (end := hand.events_before_last_answer) is not None:
            return end + _is_answer(events, end)
    elif last := next((number for number in reversed(range(len(events))) if _is_answer(events, number)), None):
        return last + 1
    return next((number for number, event in enumerate(events) if event.kind == "bet"), len(events))


def _is_answer(events: list[Event], number: int) -> bool:
    kind, _, _, _, detail = events[number]
    if kind == "check":  # A history may have a player check alone when the others are all in, which decides nothing.
        return events[number - 1].kind != "bet" or events[number + 1].kind in _ANSWERS
    return kind in _ANSWERS and not (kind == "fold" and detail)  # A fold with a reason was forced.
