"""Chooses between an exact method and sampling, and gives the result."""

from pokereval import _core
from pokereval._equity.exact import refuse_if_long, run_exact
from pokereval._equity.result import Equity
from pokereval._equity.sampling import START_SECONDS, Limits, new_sampler, sample, sampling_seconds
from pokereval._equity.tasks import TASK_SECONDS, Workers
from pokereval._rules.rules import HasRules
from pokereval._support.seeds import Seed

CHEAP_SECONDS = 0.5
NO_LIMITS = Limits()
# For each method, an exact answer this short is sure to be chosen and to be one task. Most are, and a caller that asks
# `_core.answer_within` for one first is spared the calls below, which would take longer than the answer.
SHORT_SECONDS = {"auto": TASK_SECONDS, "exact": TASK_SECONDS, "fastest": START_SECONDS, "sample": 0.0}

Chosen = _core.Exact | _core.Sampler


def choose(spot: _core.Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Chosen:
    """Sets up what `method` asks for. The choice rests on fixed estimates, so it is the same on every machine."""
    if method == "sample":
        return new_sampler(spot, limits, seed)
    if method == "fastest":
        return _fastest(spot, limits, seed)
    exact = _core.Exact(spot)
    if method == "exact":
        refuse_if_long(exact.seconds, workers, limits.seconds)
    elif exact.seconds > CHEAP_SECONDS or (limits.seconds and exact.seconds > limits.seconds):
        return new_sampler(spot, limits, seed)
    return exact


def _fastest(spot: _core.Spot, limits: Limits, seed: Seed) -> Chosen:
    """Setting either method up can take longer than running the other, so each step does only what it must."""
    budget = sampling_seconds(spot, spot.deal_seconds, limits)  # Sampling takes at least this long.
    exact = _core.Exact(spot, budget)
    if exact.seconds <= budget:
        return exact
    sampler = new_sampler(spot, limits, seed)
    if spot.ranges:  # Only the sampler knows what it costs to draw their hands.
        budget = sampling_seconds(spot, sampler.seconds_each, limits)
        exact = _core.Exact(spot, budget)
    return exact if exact.seconds <= budget else sampler


def run(game: HasRules, chosen: Chosen, limits: Limits, workers: Workers) -> Equity:
    if isinstance(chosen, _core.Exact):
        return run_exact(game, chosen, workers)
    return sample(game, chosen, limits, workers)


def answer(game: HasRules, spot: _core.Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Equity:
    return run(game, choose(spot, method, limits, seed, workers), limits, workers)
