"""Writes a finished hand in PHH."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from pokereval._betting.start import HandInProgress
from pokereval._betting.structure import FIXED_LIMIT
from pokereval._cards.notation import cards_text
from pokereval._dealing.event import Event
from pokereval._games.files import game
from pokereval._games.names import PHH_VARIANTS
from pokereval._support.errors import RuleError
from pokereval._table.phh.history import STUD_VARIANTS, Action, History
from pokereval._table.phh.replay import RecordedHand

_VERBS = {
    "deal": "dh", "draw": "dh", "board": "db", "discard": "sd", "stand": "sd",
    "fold": "f", "check": "cc", "call": "cc", "bring-in": "pb", "raise": "cbr",
}  # fmt: skip


def phh_text(hand: HandInProgress) -> str:
    history = hand.history if isinstance(hand, RecordedHand) else _best_history(hand)
    fields = history.to_dict()
    if not (hand.prompt or hand.awaits_cards):
        fields["finishing_stacks"] = [
            first and last for first, last in zip(history.starting_stacks, hand.betting.stacks)
        ]
    return "".join(f"{key} = {_toml(value, key == 'actions')}\n" for key, value in fields.items())


def _best_history(hand: HandInProgress) -> History:
    """Returns the simplest history that replays to the same stacks.

    A history that PokerKit can read is preferred. Failing that, one that only our lenient reader accepts is returned.
    """
    plain = _history(hand)
    ways = [(way, False) for way in (_as_played, _with_negative_blinds)]
    ways += [(way, True) for way in (_as_played, _with_completions, _with_negative_blinds)]
    for way, is_lenient in ways:
        blinds, events = way(hand)
        actions = tuple(action._replace(number=number) for number, action in enumerate(_actions(hand, events), 1))
        history = plain._replace(blinds_or_straddles=plain.blinds_or_straddles and tuple(blinds), actions=actions)
        with suppress(RuleError):
            # The old rules are the same as PokerKit's, so they show whether PokerKit would accept this history.
            replay = RecordedHand(history, has_old_rules=not is_lenient, is_lenient=is_lenient)
            if replay.betting.stacks == hand.betting.stacks:
                return history
    raise RuleError("PHH has no way to write this hand's forced bets and order of play: save it with to_dict()")


def _toml(value: Any, one_a_line: bool = False) -> str:
    if isinstance(value, list):
        items = list(map(_toml, value))
        return "[\n" + "".join(f"  {item},\n" for item in items) + "]" if one_a_line else f"[{', '.join(items)}]"
    if isinstance(value, str):  # TOML writes a string as JSON does, but has no way to write half of a surrogate pair.
        return json.dumps(value.encode(errors="replace").decode(), ensure_ascii=False).replace("\x7f", "\\u007f")
    return "inf" if value is None else json.dumps(value)  # None is an unknown stack.


def _variant(hand: HandInProgress) -> str:
    for code, (name, limit) in PHH_VARIANTS.items():
        if limit == hand.structure.limit and name == hand.game.name and game(name) == hand.game:
            return code
    known = ", ".join(f"{limit} {name}" for name, limit in PHH_VARIANTS.values())
    raise RuleError(f"PHH has no variant for these rules of {hand.structure.limit} {hand.game.name}; it has {known}")


def _history(hand: HandInProgress) -> History:
    """Returns the hand's history without its actions. Raises a RuleError if PHH cannot describe the hand."""
    structure, variant = hand.structure, _variant(hand)
    is_stud, is_fixed = variant in STUD_VARIANTS, structure.limit == FIXED_LIMIT
    if hand.prompt:
        raise RuleError("only a finished hand can be written in PHH: save this one with to_dict()")
    if structure.dead_money or (structure.blinds if is_stud else structure.bring_in):
        extra = "dead money" if structure.dead_money else "blinds" if is_stud else "a bring-in"
        raise RuleError(f"PHH has no way to write {extra} in {hand.game.name}: save the hand with to_dict()")
    antes = _antes(hand)
    return History(
        variant=variant,
        ante_trimming_status=hand.stakes.antes_are_bets and antes == list(structure.ante),
        antes=tuple(antes[::-1] if len(antes) == 2 else antes),
        blinds_or_straddles=None if is_stud else tuple(_as_played(hand)[0]),
        bring_in=structure.bring_in if is_stud else None,
        small_bet=structure.min_bet(is_late=False) if is_fixed else None,
        big_bet=structure.min_bet(is_late=True) if is_fixed else None,
        min_bet=None if is_fixed else structure.min_bet(is_late=False),
        starting_stacks=structure.stacks,
        actions=(),
        players=structure.names,
    )


def _antes(hand: HandInProgress) -> list[int]:
    """Returns each player's ante.

    PHH posts antes before blinds, so a big-blind ante is written as what the big blind had left to pay it with.
    """
    antes = list(hand.structure.ante)
    for event in hand.events:
        if event.kind == "ante" and event.seat is not None and isinstance(event.detail, int):
            antes[event.seat] += event.detail
    return antes


def _as_played(hand: HandInProgress) -> tuple[list[int], list[Event]]:
    """Returns a blind for each player, and the events. The next two functions adapt those to PHH."""
    structure = hand.structure
    return [*structure.blinds, *[0] * (len(structure.stacks) - len(structure.blinds))], list(hand.events)


def _with_completions(hand: HandInProgress) -> tuple[list[int], list[Event]]:
    """Returns the blinds and events, with each call that goes beyond a short forced bet written as a raise.

    A call in PHH matches only what was really posted.
    """
    blinds, events = _as_played(hand)
    wagers: Counter[int | None] = Counter()
    for number, event in enumerate(events):
        if event.kind in ("blind", "bring-in", "call", "raise") and isinstance(event.detail, int):
            total = event.detail + (0 if event.kind == "raise" else wagers[event.seat])
            if event.kind == "call" and total > max(wagers.values(), default=0):
                events[number] = event._replace(kind="raise", detail=total)
            wagers[event.seat] = total
        elif event.kind in ("deal", "board", "discard", "stand"):
            wagers.clear()
    return blinds, events


def _with_negative_blinds(hand: HandInProgress) -> tuple[list[int], list[Event]]:
    """Returns the blinds and events in a form that PokerKit can load after a short blind.

    The first player who calls that blind in full is written as posting it out of turn instead.
    """
    structure, (blinds, events) = hand.structure, _as_played(hand)
    full = max(blinds)
    if len(blinds) == 2:
        # With equal blinds the button would not act first, unless its blind counts as out of turn.
        return [-blinds[0] if blinds[0] >= blinds[1] > 0 else blinds[0], blinds[1]], events
    behind = [max(0, stack - ante) for stack, ante in zip(structure.stacks, _antes(hand))]
    posted = max(map(min, blinds, behind))
    for event in list(events):
        if posted >= full or event.kind in ("board", "discard", "stand"):
            break
        if event.kind in ("call", "raise") and event.seat is not None and behind[event.seat] > posted:
            blinds[event.seat], posted = full, min(full, behind[event.seat])
            largest_other = max(chips for seat, chips in enumerate(behind) if seat != event.seat)
            if min(behind[event.seat], largest_other) <= full:  # After posting, the seat has nothing to decide.
                events.remove(event)
    return _signed(blinds, list(map(min, blinds, behind)), len(structure.blinds)), events


def _signed(blinds: list[int], posted: list[int], in_turn: int) -> list[int]:
    """Returns the blinds, with a minus sign on each that must not decide who acts first.

    In PHH the seat after the largest positive blind acts first.
    """
    last = max((seat for seat in range(in_turn) if posted[seat]), default=None)
    largest = 0 if last is None else posted[last]
    return [-blind if seat >= in_turn or posted[seat] > largest else blind for seat, blind in enumerate(blinds)]


def _action(event: Event) -> Action:
    amount = event.detail if event.kind == "raise" and isinstance(event.detail, int) else 0
    return Action(0, _VERBS[event.kind], event.seat, cards_text(event.cards).replace(" ", ""), amount)


def _actions(hand: HandInProgress, events: list[Event]) -> Iterator[Action]:
    """Yields the actions. Cards dealt between two betting rounds follow all discards, in one action a player."""
    live = {seat: row for seat, row in enumerate(hand.rows().hands) if row}
    for _, group in groupby(events, lambda event: event.kind == "bet"):
        actions = [_action(event) for event in group if event.kind in _VERBS]
        yield from (action for action in actions if action.verb not in ("dh", "db"))
        for seat in [*range(len(hand.betting.stacks)), None]:
            if cards := "".join(one.cards for one in actions if one.verb in ("dh", "db") and one.seat == seat):
                yield Action(0, "db" if seat is None else "dh", seat, cards)
    if len(live) > 1:
        for seat, row in live.items():
            yield Action(0, "sm", seat, cards_text(row.cards).replace(" ", ""))
