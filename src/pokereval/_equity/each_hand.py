"""Finds the equity of every hand of three to five cards at once, against one opponent."""

from functools import reduce

from pokereval import _core
from pokereval._cards.notation import UNKNOWN, Cards, CardsOrBlanks
from pokereval._equity.exact import refuse_slow_exact, task_results
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import Workers
from pokereval._games.game import Game
from pokereval._rules.rules import rules_of
from pokereval._support.errors import RuleError
from pokereval._support.hints import np, npt
from pokereval._support.wording import counted

_MAX_CARDS_TO_COME = 2  # on each board


def each_hand_spot(
    game: Game, villain: Seat, board: CardsOrBlanks | None, dead: Cards | None, caller: str
) -> _core.Spot:
    """Returns a spot with an unknown hand in seat 0 and the villain in seat 1.

    The game's model must have `takes_large_hands`. Errors name the `caller`.
    """
    spot = read_spot(game, ["random", villain], board, dead)
    to_come, allowed = spot.board.count(UNKNOWN), _MAX_CARDS_TO_COME * rules_of(game).scoring.counts.boards
    if to_come > allowed:
        raise RuleError(
            f"{caller} in {game.name} starts from the flop, with at most {allowed} cards to come, but this board "
            f"lacks {counted(to_come, 'card')}: give more of it, or use equity_many"
        )
    return spot


def each_hand_equity(game: Game, spot: _core.Spot, workers: Workers) -> "npt.NDArray[np.float64]":
    """Returns each hand's equity in the order of `Range.weights`, with NaN for a hand that cannot be dealt."""
    import numpy as np

    method = _core.EachHand(spot)
    refuse_slow_exact(method.seconds, workers, advice="give more of the board, or use equity_many")
    won, faced = each_hand_totals(game, method, workers)
    equities: npt.NDArray[np.float64] = won / np.where(faced > 0, faced, np.nan)
    return equities.clip(max=1)


def each_hand_totals(game: Game, method: _core.EachHand, workers: Workers) -> "npt.NDArray[np.float64]":
    """Returns two rows with a column for each hand: the opposing weight that the hand wins, and all that it faces."""
    import numpy as np

    results = map(np.frombuffer, task_results(game, method, workers))
    return reduce(lambda total, more: np.add(total, more, out=total), results).reshape(-1, 2).T
