"""Chooses between an exact method and sampling, and gives the result."""

from typing import cast

from pokereval import _core
from pokereval._equity.exact import refuse_if_long, run_exact
from pokereval._equity.model import Model
from pokereval._equity.result import Equity
from pokereval._equity.sampling import Limits, sample
from pokereval._equity.tasks import Workers
from pokereval._rules.rules import HasRules
from pokereval._support.seeds import Seed

_CHEAP_SECONDS = 0.5
NO_LIMITS = Limits()


def is_cheap(seconds: float, limits: Limits) -> bool:
    """Whether an exact method that takes so long is better than sampling."""
    return seconds <= min(_CHEAP_SECONDS, limits.seconds or _CHEAP_SECONDS)


def answer(game: HasRules, spot: _core.Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Equity:
    """By the cheapest exact method if that is asked for or is quick, and otherwise by sampling."""
    model = cast(Model, spot.rules)
    assumptions = (
        f"{model.assumptions}; one common last card, as the deck is short" if spot.common else model.assumptions
    )
    if method != "sample":
        exact = _core.Exact(spot)
        if method == "exact":
            refuse_if_long(exact.seconds, workers, limits.seconds)
        if method == "exact" or is_cheap(exact.seconds, limits):
            odds = run_exact(game, exact, workers).odds()
            return Equity((0.0,) * len(odds), 0, exact.name, assumptions, model.sides, odds)
    tally, samples = sample(game, spot, limits, seed, workers)
    return Equity(tally.errors(), samples, "sample", assumptions, model.sides, tally.odds())
