"""Questions about every hand of three to five cards at once."""

from functools import reduce

from pokereval import _core
from pokereval._cards.notation import UNKNOWN, Cards, CardsOrBlanks
from pokereval._equity.exact import all_results, refuse_if_long
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import Workers
from pokereval._games.game import Game
from pokereval._rules.rules import rules_of
from pokereval._support.errors import RuleError
from pokereval._support.hints import np, npt
from pokereval._support.wording import counted

_MAX_TO_COME = 2  # on each board


def each_hand_spot(
    game: Game, villain: Seat, board: CardsOrBlanks | None, dead: Cards | None, caller: str
) -> _core.Spot:
    """Seat 0 is any hand. The game `takes_large_hands`, and errors name the `caller`."""
    spot = read_spot(game, ["random", villain], board, dead, None, None)
    to_come, allowed = spot.board.count(UNKNOWN), _MAX_TO_COME * rules_of(game).scoring.counts.boards
    if to_come > allowed:
        raise RuleError(
            f"{caller} in {game.name} starts from the flop, with at most {allowed} cards to come, but this board "
            f"lacks {counted(to_come, 'card')}: give more of it, or use equity_many"
        )
    return spot


def each_hand_equity(game: Game, spot: _core.Spot, workers: Workers) -> "npt.NDArray[np.float64]":
    """In the order of `Range.weights`, with NaN for a hand that cannot be dealt."""
    import numpy as np

    method = _core.EachHand(spot)
    refuse_if_long(method.seconds, workers, advice="give more of the board, or use equity_many")
    won, met = each_hand_totals(game, method, workers)
    equities: npt.NDArray[np.float64] = won / np.where(met > 0, met, np.nan)
    return equities.clip(max=1)


def each_hand_totals(game: Game, method: _core.EachHand, workers: Workers) -> "npt.NDArray[np.float64]":
    """Two rows, with a column for each hand: the opposing weight that it wins, and all that it meets."""
    import numpy as np

    results = map(np.frombuffer, all_results(game, method, workers))
    return reduce(lambda total, more: np.add(total, more, out=total), results).reshape(-1, 2).T
