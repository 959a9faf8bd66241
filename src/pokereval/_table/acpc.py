"""Reads and writes the MATCHSTATE text of the Annual Computer Poker Competition's protocol, version 2.

A state is `MATCHSTATE:position:hand number:betting:cards`. In the betting and the cards, a slash starts each round
after the first.
"""

import re
from itertools import accumulate
from typing import Any

from pokereval._betting.start import HandInProgress
from pokereval._betting.structure import FIXED_LIMIT
from pokereval._betting.views import is_shown
from pokereval._cards.notation import cards_text
from pokereval._dealing.choice import Choice
from pokereval._dealing.event import Event
from pokereval._games.game import Game, starter_of
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.fields import field
from pokereval._rules.rules import rules_of
from pokereval._support.checks import check_int, check_list, check_text
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import counted, quoted, span
from pokereval._table.table import Table, hand_of

_MAX_LENGTH = 100_000
_STATE = re.compile(r"MATCHSTATE:([0-9]{1,9}):[0-9]+:([^:]*):([^:]*)")
_ACTION = re.compile(r"r[0-9]{0,101}|.", re.DOTALL)
_CARDS = re.compile(r"(?:[2-9TJQKA][cdhs])*")
_STEP_LETTERS = {"deal": "h", "board": "b", "bet": "r", "showdown": "s"}  # for hole, board, round and showdown


def _cards_by_round(game: Game) -> list[int]:
    """Returns the number of hole cards, and then the number of board cards before each later round.

    Raises a RuleError for a game that ACPC text cannot describe.
    """
    rules = rules_of(game)
    steps = rules.plan.steps
    shape = "".join(_STEP_LETTERS.get(step.verb, "?") for step in steps)
    is_plain = starter_of(game).program and not rules.plan.up and not rules.scoring.deck_type.jokers
    if not (is_plain and re.fullmatch("h+r(b+r)*s", shape)):
        raise RuleError(
            "ACPC text is for games like hold'em, with down cards and then board cards between the betting rounds, "
            f"and no jokers, so not for {game.name}: use `Table.view` and `Table.from_view`"
        )
    return [sum(step.count for step in steps[deal.start() : deal.end()]) for deal in re.finditer("[hb]+", shape)]


def read_state(state: str, stacks: Any, game: Game, stakes: dict[str, Any]) -> Table:
    """Checks the arguments of `from_acpc`, and returns a table at the point that the state describes."""
    if len(check_text("the state", state)) > _MAX_LENGTH:
        raise RuleError(f"the state has {len(state):,} characters, which is more than the limit of {_MAX_LENGTH:,}")
    if not (parts := _STATE.fullmatch(state.strip())):
        raise RuleError(
            f"{quoted(state)} is not an ACPC state, which has the form MATCHSTATE:position:hand number:betting:cards"
        )
    sizes, rounds = _cards_by_round(game), parts[2].split("/")
    holes, *boards = parts[3].split("/")
    hands = holes.split("|")
    if len(rounds) > len(sizes):
        raise RuleError(f"the state has {len(rounds)} betting rounds, but {game.name} has {len(sizes)}")
    if len(boards) + 1 != len(rounds):
        raise RuleError(
            f"the state has the betting of {counted(len(rounds), 'round')}, but cards for {len(boards) + 1}"
        )
    stacks = check_list("stacks", stacks, MAX_SEATS)
    if len(hands) != len(stacks):
        raise RuleError(
            f"the state has {counted(len(hands), 'position')}, with a bar between their cards, but there "
            f"must be one for each stack, and stacks has {len(stacks)}"
        )
    position = check_int("the state's position", int(parts[1]), 0, len(hands) - 1)
    for seat, cards in enumerate(hands):
        if cards or seat == position:
            _check_cards(f"position {seat}", cards, sizes[0])
    for number, (cards, size) in enumerate(zip(boards, sizes[1:]), 2):
        _check_cards(f"the board of round {number}", cards, size)

    table = game.start(stacks, hands=hands, board="".join(boards), **stakes)
    _play_rounds(table, rounds, sizes)
    unknown = [seat for seat in _shown_seats(hand_of(table)) if not hands[seat]]
    if unknown:
        raise RuleError(f"the hand ends in a showdown, but the state lacks the cards of position {unknown[0]}")
    return table


def _check_cards(where: str, text: str, count: int) -> None:
    if len(text) != 2 * count or not _CARDS.fullmatch(text):
        raise CardError(f"{where} needs {counted(count, 'card')}, written like As or Td, but has {quoted(text)}")


def _play_rounds(table: Table, rounds: list[str], sizes: list[int]) -> None:
    """Plays the actions of each round. The size of the board tells which round the table is in."""
    board_sizes = accumulate(sizes[1:], initial=0)
    for number, (actions, board_size) in enumerate(zip(rounds, board_sizes), 1):
        for place, action in enumerate(_ACTION.findall(actions), 1):
            with field(f"round {number}, action {place}, {quoted(action)}"):
                choice = table.choice
                if choice is None or len(choice.board) != board_size:
                    raise RuleError("the round's betting is already over: check the stacks, the blinds and the limit")
                table.act(*_answer(hand_of(table), choice, action))
        if number < len(rounds) and table.choice and len(table.choice.board) == board_size:
            raise RuleError(f"round {number} ends while position {table.choice.seat} is still to act")
    reached = len(hand_of(table).rows().board.cards)
    if reached != sum(sizes[1 : len(rounds)]):
        raise RuleError(
            f"the betting leads to a board of {counted(reached, 'card')}, but the state has "
            f"{sum(sizes[1 : len(rounds)])}: it needs a slash and cards for each round that is reached, and no others"
        )


def _answer(hand: HandInProgress, choice: Choice, action: str) -> tuple[str, int | None]:
    """Returns an ACPC action as the arguments of `Table.act`."""
    if action[0] not in "fcr":
        raise RuleError("an action is f, c or r, and only r may have a number")
    if action[0] != "r":
        return "fold" if action == "f" else "call", None
    if action == "r":
        if hand.structure.limit != FIXED_LIMIT:
            raise RuleError("a raise needs its total, as in r300; for a limit game, pass limit='fixed-limit'")
        return "raise", None
    seat, amounts = choice.seat, choice.amounts
    earlier = hand.first_stacks[seat] - choice.stacks[seat] - choice.wagers[seat]
    total = int(action[1:]) - earlier
    if amounts and total not in amounts:
        totals = range(amounts.start + earlier, amounts.stop + earlier, amounts.step)
        raise RuleError(f"position {seat} may raise only to {span(totals)}, as a total for the whole hand")
    return "raise", max(total, 0)


def _shown_seats(hand: HandInProgress) -> list[int]:
    if not any(map(is_shown, hand.showdowns)):
        return []
    return [seat for seat, row in enumerate(hand.rows().hands) if row]


def write_state(table: Table, seat: int) -> str:
    """Checks the arguments of `to_acpc`, and returns the state as this seat sees it."""
    if not isinstance(table, Table):
        raise TypeError(f"to_acpc takes a Table, not {quoted(table)}")
    hand = hand_of(table)
    _cards_by_round(hand.game)
    seat = check_int("seat", seat, 0, len(hand.first_stacks) - 1)
    visible, hands, boards = {seat, *_shown_seats(hand)}, [""] * len(hand.first_stacks), [""]
    events = hand.events
    for event in events:
        if event.kind == "bet":
            boards.append("")
        elif event.kind == "board":
            boards[-1] += _cards(event)
        elif event.kind == "deal" and event.seat is not None and event.seat in visible:
            hands[event.seat] += _cards(event)
    cards = "/".join(["|".join(hands), *filter(None, boards)])
    return f"MATCHSTATE:{seat}:0:{_betting(hand, events)}:{cards}"


def _cards(event: Event) -> str:
    if None in event.cards:
        whose = "the board" if event.seat is None else f"seat {event.seat}"
        raise RuleError(f"the history does not name the cards of {whose}, and ACPC text cannot leave them unknown")
    return cards_text(event.cards).replace(" ", "")


def _betting(hand: HandInProgress, events: list[Event]) -> str:
    """Returns the betting part of a state.

    A table's raise is a total for the round, and ACPC's is a total for the hand, so the seat's earlier chips are added.
    """
    structure = hand.structure
    earlier, wagers = list(map(min, structure.ante, structure.stacks)), [0] * len(structure.stacks)
    text, previous = [], ""
    for kind, seat, _, _, detail in events:
        chips = detail if isinstance(detail, int) else 0
        if kind == "board" and previous != "board":
            text.append("/")
            earlier, wagers = list(map(sum, zip(earlier, wagers))), [0] * len(wagers)
        previous = kind
        if seat is None:
            continue
        if kind == "raise":
            wagers[seat] = chips
            text.append("r" if structure.limit == FIXED_LIMIT else f"r{earlier[seat] + chips}")
        elif kind in ("check", "call", "bring-in"):
            wagers[seat] += chips
            text.append("c")
        elif kind == "fold" and detail is None:  # A history also folds a hand that is mucked at the showdown.
            text.append("f")
        elif kind in ("blind", "refund"):
            wagers[seat] += chips if kind == "blind" else -chips
        elif kind == "ante":
            earlier[seat] += chips
    return "".join(text)
