"""The combo_equity function."""

from typing import TYPE_CHECKING

from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity import exact
from pokereval._equity.equity import refuse_if_long
from pokereval._equity.spot import Seat, checked_calculator, read_spot, traits
from pokereval._equity.tasks import checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.combos import COMBOS
from pokereval._ranges.range import Range
from pokereval._rules.rules import rules_of
from pokereval._support.errors import RuleError
from pokereval._support.parallel import Progress

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import numpy as np
    from numpy.typing import NDArray

_LEAST_UNBLOCKED = 1e-6


def combo_equity(
    villain: Seat,
    board: CardsOrBlanks | None = None,
    game: Game | str = "holdem",
    *,
    dead: Cards | None = None,
    threads: int = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "NDArray[np.float64]":
    """The exact equity of each of the 1,326 combos against one hand or range; NaN where a combo is blocked."""
    import numpy as np

    game, workers = as_game(game), checked_workers(threads, executor, progress)
    if not traits(rules_of(game)).takes_ranges:
        raise RuleError(f"combo_equity needs a game of two hole cards from a single deck, which {game.name} is not")
    spot = read_spot(game, [Range("random"), villain], board, dead, None, None)
    checked_calculator(spot)
    against = np.frombuffer(dict(spot.ranges).get(1, b""))
    pairs = np.array(COMBOS)
    live = ~np.isin(pairs, list(spot.gone)).any(axis=1) & (
        pairs[:, 1] >= 4 * rules_of(game).scoring.deck_type.lowest_rank
    )
    if against.size:  # A combo is also blocked if it leaves the villain nothing.
        held = live & (against > 0)
        live &= held.sum() - np.bincount(pairs[held].ravel(), minlength=52)[pairs].sum(axis=1) + held > 0
    equities = np.full(len(COMBOS), np.nan)
    if exact.can_sweep(spot):
        job = exact.sweep_job(spot)
        refuse_if_long(job.seconds, workers)
        beats, holds, meets = exact.swept(job, workers).T
        # Subtracting blockers is too coarse for a combo that blocks nearly all the weight; it is done alone, below.
        swept = live & (meets > _LEAST_UNBLOCKED * meets.max())
        equities[swept] = np.clip((beats + holds)[swept] / 2 / meets[swept], 0, 1)
        live &= ~swept

    numbers = np.flatnonzero(live).tolist()
    for done, number in enumerate(numbers, 1):
        hand = bytes(COMBOS[number])
        ranges = tuple(entry for entry in spot.ranges if entry[0])
        one = spot._replace(hands=(hand, spot.hands[1]), ranges=ranges, gone=spot.gone + hand)
        job = exact.cheapest(one, checked_calculator(one))
        refuse_if_long(job.seconds * len(numbers), workers)
        equities[number] = exact.run_exact(job, workers._replace(progress=None)).result("").equity[0]
        if progress:
            progress(done, len(numbers))
    return equities
