"""The equity function, and its choice of method."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from pokereval import _core
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity.exact import refuse_if_long, run_exact
from pokereval._equity.model import Model
from pokereval._equity.result import Equity
from pokereval._equity.sampling import MOST_SAMPLES, Limits, sample
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import Workers, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._rules.rules import HasRules
from pokereval._support.checks import check_int, check_positive, resolve
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    from concurrent.futures import Executor


_METHODS = ("auto", "exact", "sample")
_CHEAP_SECONDS = 0.5
NO_LIMITS = Limits()


def _positive(what: str, number: Any) -> float | None:
    return None if number is None else check_positive(what, number)


def _checked_limits(samples: int | None, stderr: float | None, time_limit: float | None) -> Limits:
    count = None if samples is None else check_int("samples", samples, 1, MOST_SAMPLES)
    return Limits(count, _positive("stderr", stderr), _positive("time_limit", time_limit))


def answer(game: HasRules, spot: _core.Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Equity:
    """By the cheapest exact method if that is asked for or is quick, and otherwise by sampling."""
    model = cast("Model", spot.rules)
    assumptions = (
        f"{model.assumptions}; one common last card, as the deck is short" if spot.common else model.assumptions
    )
    if method != "sample":
        exact = _core.Exact(spot)
        if method == "exact":
            refuse_if_long(exact.seconds, workers, limits.seconds)
        if method == "exact" or exact.seconds <= min(_CHEAP_SECONDS, limits.seconds or _CHEAP_SECONDS):
            odds = run_exact(game, exact, workers).odds()
            return Equity((0.0,) * len(odds), 0, exact.name, assumptions, model.sides, odds)
    tally, samples = sample(game, spot, limits, seed, workers)
    return Equity(tally.errors(), samples, "sample", assumptions, model.sides, tally.odds())


def equity(
    seats: Iterable[Seat],
    board: CardsOrBlanks | None = None,
    dead: Cards | None = None,
    game: Game | str = "holdem",
    *,
    markers: CardsOrBlanks | None = None,
    exposed: Cards | None = None,
    method: str = "auto",
    samples: int | None = None,
    stderr: float | None = None,
    time_limit: float | None = None,
    seed: Seed = None,
    threads: int = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> Equity:
    """Each seat's expected share of the pot. A seat is cards, with ?? for unknown ones, "random", or a range."""
    method = method if method in _METHODS else resolve("method", method, _METHODS)
    unlimited = samples is None and stderr is None and time_limit is None
    limits = NO_LIMITS if unlimited else _checked_limits(samples, stderr, time_limit)
    game = as_game(game)
    spot = read_spot(game, seats, board, dead, markers, exposed)
    return answer(game, spot, method, limits, seed, checked_workers(threads, executor, progress))
