"""The equity function, and its choice of method."""

from collections.abc import Iterable
from numbers import Real
from typing import TYPE_CHECKING, Any

from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity import exact
from pokereval._equity.result import Equity
from pokereval._equity.sampling import MOST_SAMPLES, Limits, sample
from pokereval._equity.spot import Seat, Spot, checked_calculator, read_spot
from pokereval._equity.tasks import Workers, checked_workers, duration
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._support.checks import check_int, resolve
from pokereval._support.errors import RangeError, RuleError
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from concurrent.futures import Executor


_METHODS = ("auto", "exact", "sample")
_CHEAP_SECONDS = 0.5
_LONGEST_EXACT_SECONDS = 3600


def _positive(what: str, number: Any) -> float | None:
    if number is None:
        return None
    if isinstance(number, bool) or not isinstance(number, Real):
        raise TypeError(f"{what} must be a number, not {quoted(number)}")
    if not 0 < number < 1e100:  # type: ignore[operator]
        raise RuleError(f"{what} must be a finite number above 0, not {quoted(number)}")
    return float(number)


def refuse_if_long(seconds: float, workers: Workers, time_limit: float | None = None) -> None:
    allowed = min(time_limit or _LONGEST_EXACT_SECONDS, _LONGEST_EXACT_SECONDS)
    if seconds > allowed * workers.threads:
        raise RuleError(
            f"an exact answer would take about {duration(seconds / workers.threads)}, "
            f"and the limit is {duration(allowed)}; sample instead"
        )


def answer(spot: Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Equity:
    calculator = checked_calculator(spot)
    if method != "sample":
        job = exact.cheapest(spot, calculator)
        if method == "exact":
            refuse_if_long(job.seconds, workers, limits.seconds)
        if method == "exact" or job.seconds <= min(_CHEAP_SECONDS, limits.seconds or _CHEAP_SECONDS):
            tally = exact.run_exact(job, workers)
            if not tally.weight:
                raise RangeError("no deal is possible, or the weights are too far apart to multiply")
            return tally.result(exact.method_name(job))
    tally, samples = sample(spot, calculator, limits, seed, workers)
    return tally.result("sample", samples)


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
    count = None if samples is None else check_int("samples", samples, 1, MOST_SAMPLES)
    limits = Limits(count, _positive("stderr", stderr), _positive("time_limit", time_limit))
    spot = read_spot(as_game(game), seats, board, dead, markers, exposed)
    return answer(spot, method, limits, seed, checked_workers(threads, executor, progress))
