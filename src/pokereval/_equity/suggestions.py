"""Guesses what a user meant by seats that do not fit the game, so that the error can suggest it.

In both functions, `counts` has each seat's number of cards, or None for a range.
"""

from collections.abc import Sequence

from pokereval._rules.rules import Rules

_OMAHA_BY_HAND_SIZE = {4: "omaha", 5: "omaha-5", 6: "omaha-6"}
_FLOP_SIZE = 3


def likely_game(rules: Rules, counts: Sequence[int | None]) -> str | None:
    """Returns the Omaha game to suggest when hold'em, the default game, is given longer hands, and otherwise None."""
    if rules.name != "holdem" or not counts or rules.scoring.counts.hole.max in counts:
        return None
    return _OMAHA_BY_HAND_SIZE.get(counts[0] or 0)


def likely_board(rules: Rules, counts: Sequence[int | None]) -> int | None:
    """Returns the seat whose cards cannot be a hand but could be the board, if there is exactly one such seat."""
    # No count is suspect in a game whose hands grow, or in one where a hand may still hold cards that it will discard.
    if rules.plan.hands_grow or any(step.assumption for step in rules.plan.steps):
        return None
    holes, boards = rules.scoring.counts.hole.numbers, range(_FLOP_SIZE, rules.scoring.counts.board.max + 1)
    seats = [seat for seat, count in enumerate(counts) if count in boards and count not in holes]
    return seats[0] if len(seats) == 1 else None
