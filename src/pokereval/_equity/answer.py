"""Chooses between an exact method and sampling for an equity question, and runs the method that it chose."""

from pokereval import _core
from pokereval._equity.equity_result import Equity
from pokereval._equity.exact import refuse_slow_exact, run_exact
from pokereval._equity.sampling import START_SECONDS, Limits, new_sampler, sample, sampling_seconds
from pokereval._equity.tasks import TASK_SECONDS, Workers
from pokereval._games.game import Game
from pokereval._support.seeds import Seed

MAX_AUTO_EXACT_SECONDS = 0.5
NO_LIMITS = Limits()
# For each method, an exact answer that is quicker than this is sure to be chosen and to fit in one task. Most questions
# are that short, so callers try `_core.answer_within` first: the calls below would take longer than the answer itself.
SHORT_SECONDS = {"auto": TASK_SECONDS, "exact": TASK_SECONDS, "fastest": START_SECONDS, "sample": 0.0}

Solver = _core.ExactEquity | _core.Sampler


def choose_solver(spot: _core.Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Solver:
    """Returns the exact solver or the sampler that `method` asks for.

    The choice rests on fixed estimates of time, so it is the same on every machine.
    """
    if method == "sample":
        return new_sampler(spot, limits, seed)
    if method == "fastest":
        return _fastest_solver(spot, limits, seed)
    exact = _core.ExactEquity(spot)
    if method == "exact":
        refuse_slow_exact(exact.seconds, workers, limits.seconds)
    elif exact.seconds > MAX_AUTO_EXACT_SECONDS or (limits.seconds and exact.seconds > limits.seconds):
        return new_sampler(spot, limits, seed)
    return exact


def _fastest_solver(spot: _core.Spot, limits: Limits, seed: Seed) -> Solver:
    """Returns whichever of the exact solver and the sampler should finish sooner.

    Setting one up can take longer than running the other, so each is set up only while it may still be the quicker.
    """
    budget = sampling_seconds(spot, spot.deal_seconds, limits)  # Sampling takes at least this long.
    exact = _core.ExactEquity(spot, budget)
    if exact.seconds <= budget:
        return exact
    sampler = new_sampler(spot, limits, seed)
    if spot.ranges:  # Only the sampler knows what it costs to draw their hands.
        budget = sampling_seconds(spot, sampler.seconds_each, limits)
        exact = _core.ExactEquity(spot, budget)
    return exact if exact.seconds <= budget else sampler


def run_solver(game: Game, solver: Solver, limits: Limits, workers: Workers) -> Equity:
    """Runs a solver from `choose_solver`, and returns its result."""
    if isinstance(solver, _core.ExactEquity):
        return run_exact(game, solver, workers)
    return sample(game, solver, limits, workers)


def answer(game: Game, spot: _core.Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Equity:
    """Returns the equity of each seat in the spot, found by `method`."""
    return run_solver(game, choose_solver(spot, method, limits, seed, workers), limits, workers)
