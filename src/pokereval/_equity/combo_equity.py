"""The `combo_equity` function, which finds the equity of every hand against one opponent."""

from functools import reduce

from pokereval import _core
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity.answer import NO_LIMITS, answer
from pokereval._equity.each_hand import each_hand_equity, each_hand_spot
from pokereval._equity.exact import is_one_task, refuse_slow_exact, task_results
from pokereval._equity.model import model_of
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import Workers, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.combos import COMBOS
from pokereval._ranges.range import EVERY_COMBO
from pokereval._rules.rules import rules_of
from pokereval._support.errors import RuleError
from pokereval._support.hints import futures, np, npt
from pokereval._support.parallel import Progress


def combo_equity(
    villain: Seat,
    board: CardsOrBlanks | None = None,
    game: Game | str = "holdem",
    *,
    dead: Cards | None = None,
    threads: int = 1,
    executor: "futures.Executor | None" = None,
    progress: Progress | None = None,
) -> "npt.NDArray[np.float64]":
    """Finds the exact equity of every hand against one opponent.

    Args:
        villain: A hand, "random" or a range.
        board: The common cards so far.
        game: A game with two hole cards from a single deck. From the flop on, a game with three to five hole cards,
            such as Omaha, works too. That game must have no jokers or markers, each of its sides must be won by a poker
            hand, and no card on the table may make another wild, kill it or bar it.
        dead: Cards that are known to be out of play.
        threads: How many threads to use.
        executor: Runs the work in place of our own threads.
        progress: Called with `(done, total)` from time to time.

    Returns:
        An equity for each hand in the order of `Range.weights`, which for two cards is that of `COMBOS`. A hand has
        NaN if it holds a board card or a dead card, or if it blocks every hand that the villain could have.

    Raises:
        PokerError: The cards or the range are bad, the game does not fit, or the work would take too long.

    Examples:
        >>> equities = pe.combo_equity("QQ+", "2h 7h 9c")
        >>> round(float(equities[pe.combo_index("Ah Kh")]), 3)
        0.47
        >>> pe.combo_equity("AA", "2h 7h 9c 3s Jd", "omaha").shape
        (270725,)
    """
    import numpy as np

    game, workers = as_game(game), checked_workers(threads, executor, progress)
    model = model_of(game)
    if model.takes_large_hands:
        return each_hand_equity(game, each_hand_spot(game, villain, board, dead, "combo_equity"), workers)
    if not model.takes_combos:
        raise RuleError(
            f"combo_equity needs a game of two hole cards from a single deck, which {game.name} is not, or one like "
            "Omaha, with three to five, a board, and no jokers or cards that the table makes wild: use equity_many"
        )
    spot = read_spot(game, [EVERY_COMBO, villain], board, dead)
    if spot.by_combos:
        equities, unsolved = _all_at_once(game, spot, workers)
    else:
        equities, unsolved = np.full(len(COMBOS), np.nan), list(range(len(COMBOS)))
    if unsolved:
        _one_by_one(game, spot, unsolved, workers, equities)
    return equities


def _all_at_once(game: Game, spot: _core.Spot, workers: Workers) -> "tuple[npt.NDArray[np.float64], list[int]]":
    """Returns the equity of each combo, and a list of the combos that remain unsolved.

    Those combos block so much of the villain's weight that the shared sums would lose their precision.
    """
    import numpy as np

    method = _core.EachCombo(spot)
    if is_one_task(method, workers):
        totals = method.run(0, method.steps)
    else:
        refuse_slow_exact(method.seconds, workers)
        totals = reduce(np.add, map(np.frombuffer, task_results(game, method, workers))).tobytes()
    equities, unsolved = method.equities(totals)
    return np.frombuffer(equities), unsolved


def _one_by_one(
    game: Game, spot: _core.Spot, combos: list[int], workers: Workers, equities: "npt.NDArray[np.float64]"
) -> None:
    """Fills in `equities` for these combos, with a separate exact question for each."""
    model, scorer = model_of(game), rules_of(game).scoring.scorer
    for done, combo in enumerate(combos, 1):
        hand = bytes(COMBOS[combo])
        if scorer.deck_holds(spot.gone + hand):
            hands, gone = (hand, spot.hands[1]), spot.gone + hand
            matchup = _core.Spot(model, hands, spot.ranges[1:], spot.board, spot.markers, None, gone, b"")
            if matchup.fits:  # Otherwise the combo blocks every hand of the villain's range.
                refuse_slow_exact(_core.ExactEquity(matchup).seconds * len(combos), workers)
                result = answer(game, matchup, "exact", NO_LIMITS, None, workers._replace(progress=None))
                equities[combo] = result.equity[0]
        if workers.progress:
            workers.progress(done, len(combos))
