"""The combo_equity function."""

from functools import reduce

from pokereval import _core
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity.answer import NO_LIMITS, answer
from pokereval._equity.each_hand import each_hand_equity, each_hand_spot
from pokereval._equity.exact import all_results, is_one_task, refuse_if_long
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
        game: One with two hole cards from a single deck. From the flop on, it may also have three to five, as Omaha
            does, if it has no jokers or markers and every side is won by a poker hand that the table cannot change.
        dead: Cards that are known to be out of play.
        threads: How many to use.
        executor: Runs the work in place of our own threads.
        progress: Called with `(done, total)` from time to time.

    Returns:
        An equity for each hand in the order of `Range.weights`, which for two cards is that of `COMBOS`. Those that
        are blocked are NaN.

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
    spot = read_spot(game, [EVERY_COMBO, villain], board, dead, None, None)
    if spot.by_combos:
        equities, left = _all_at_once(game, spot, workers)
    else:
        equities, left = np.full(len(COMBOS), np.nan), list(range(len(COMBOS)))
    if left:
        _one_by_one(game, spot, left, workers, equities)
    return equities


def _all_at_once(game: Game, spot: _core.Spot, workers: Workers) -> "tuple[npt.NDArray[np.float64], list[int]]":
    """Also lists the combos that block so much of the villain's weight that they must be done alone."""
    import numpy as np

    method = _core.EachCombo(spot)
    if is_one_task(method, workers):
        totals = method.run(0, method.steps)
    else:
        refuse_if_long(method.seconds, workers)
        totals = reduce(np.add, map(np.frombuffer, all_results(game, method, workers))).tobytes()
    equities, left = method.equities(totals)
    return np.frombuffer(equities), left


def _one_by_one(
    game: Game, spot: _core.Spot, combos: list[int], workers: Workers, equities: "npt.NDArray[np.float64]"
) -> None:
    model, scorer = model_of(game), rules_of(game).scoring.scorer
    for done, combo in enumerate(combos, 1):
        hand = bytes(COMBOS[combo])
        if scorer.supplies(spot.gone + hand):
            hands, gone = (hand, spot.hands[1]), spot.gone + hand
            one = _core.Spot(model, hands, spot.ranges[1:], spot.board, spot.markers, None, gone, b"")
            if one.fits:  # Otherwise the combo leaves the villain nothing.
                refuse_if_long(_core.Exact(one).seconds * len(combos), workers)
                equities[combo] = answer(game, one, "exact", NO_LIMITS, None, workers._replace(progress=None)).equity[0]
        if workers.progress:
            workers.progress(done, len(combos))
