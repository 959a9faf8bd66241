"""Finds where a hand's choices ended, and which way to average over the cards that came later."""

from collections.abc import Sequence

from pokereval._betting.start import HandInProgress
from pokereval._betting.stepped_hand import SteppedHand
from pokereval._dealing.event import Event
from pokereval._table.run_outs.by_equity import net_by_equity, suits_equity
from pokereval._table.run_outs.by_replay import net_by_replay

_ANSWERS = frozenset(("fold", "check", "call", "bring-in", "raise", "discard", "stand"))
_NEW_CARDS = frozenset(("deal", "draw", "hit", "buy", "board", "marker", "flip", "flip-marker"))


def expected_net(hand: HandInProgress) -> Sequence[float] | None:
    """None where it is just the net: no card came after the last choice, or no fair figure can be had."""
    if hand.prompt or hand.awaits_cards:
        return None
    events = hand.events
    end = _end_of_choices(hand, events)
    before, after = events[:end], events[end:]
    if not any(event.kind in _NEW_CARDS for event in after):
        return None
    if suits_equity(hand, before, after):
        return net_by_equity(hand, before, after)
    return net_by_replay(hand) if hand.has_deck else None


def _end_of_choices(hand: HandInProgress, events: list[Event]) -> int:
    """How many events there are up to the last answer. If nobody chose, they are those before the first round."""
    if isinstance(hand, SteppedHand) and hand.has_deck:  # Some of its answers leave no event.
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
