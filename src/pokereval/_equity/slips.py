"""Guesses what was meant by seats that do not fit their game. Each seat is its count of cards, or None for a range."""

from collections.abc import Sequence

from pokereval._rules.rules import Rules

_OMAHA_BY_HAND_SIZE = {4: "omaha", 5: "omaha-5", 6: "omaha-6"}
_FLOP = 3


def likely_game(rules: Rules, counts: Sequence[int | None]) -> str | None:
    """The game to suggest when hold'em, which is the default, is given longer hands."""
    if rules.name != "holdem" or not counts or rules.scoring.counts.hole.most in counts:
        return None
    return _OMAHA_BY_HAND_SIZE.get(counts[0] or 0)


def likely_board(rules: Rules, counts: Sequence[int | None]) -> int | None:
    """The one seat that is no hand but could be the board, if there is one."""
    # A hand may have any length if hands grow, and may still hold its discards if the seats have such a choice.
    if rules.plan.hands_grow or any(step.assumption for step in rules.plan.steps):
        return None
    holes, boards = rules.scoring.counts.hole.numbers, range(_FLOP, rules.scoring.counts.board.most + 1)
    seats = [seat for seat, count in enumerate(counts) if count in boards and count not in holes]
    return seats[0] if len(seats) == 1 else None
