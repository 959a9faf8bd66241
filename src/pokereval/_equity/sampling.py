"""Finds equity by Monte Carlo sampling, and decides when to stop."""

import time
from collections.abc import Iterator
from contextlib import closing
from math import inf
from typing import NamedTuple

from pokereval import _core
from pokereval._equity.equity_result import Equity
from pokereval._equity.tasks import TASK_SECONDS, Task, Workers, format_duration, run_tasks, split_into_tasks
from pokereval._games.game import Game
from pokereval._support.errors import RangeError, RuleError
from pokereval._support.seeds import Seed, seed_number

MAX_SAMPLES = 10**15
_DEFAULT_SAMPLES, _DEFAULT_SECONDS = 1_000_000, 2.0
_MAX_SECONDS = 7 * 86_400  # for each thread
_MIN_STDERR = 1e-9
_SMALL_VARIANCE, _TYPICAL_VARIANCE, _MAX_VARIANCE = 0.01, 0.2, 0.25  # of one deal's share
_TASKS_PER_TIME_LIMIT = 10
_MIN_EFFECTIVE_SAMPLES = 1000  # A standard error is not trusted until there are this many samples.
_MAX_CLUSTER_STDERR, _MIN_CLUSTER_SECONDS = 0.002, 0.002
_MAX_IMPOSSIBLE_DEALS = 1_000_000  # Sampling gives up if none of this many deals was possible.
# Beyond its deals, sampling takes time to start, to set up each range, and to check its error or the clock.
START_SECONDS, _RANGE_SECONDS, _CHECKING_SECONDS = 5e-6, 6e-6, 2e-5


class Limits(NamedTuple):
    """The limits at which sampling stops. A limit that the user did not give is None."""

    samples: int | None = None
    stderr: float | None = None
    seconds: float | None = None

    def deals_for(self, variance: float) -> float:
        """Returns how many deals of this variance would bring the standard error down to `stderr`."""
        stderr = max(self.stderr or 0.0, _MIN_STDERR)
        return variance / stderr / stderr

    def allow_clusters(self) -> bool:
        """Returns whether the sampler may deal several boards for each set of hands that it draws from the ranges.

        That lowers the error for each second of work but not for each deal, and it pays only in a long run.
        """
        if self.samples or not any(self):
            return False
        return (self.stderr or 0.0) <= _MAX_CLUSTER_STDERR and (self.seconds or inf) >= _MIN_CLUSTER_SECONDS


def new_sampler(spot: _core.Spot, limits: Limits, seed: Seed) -> _core.Sampler:
    return _core.Sampler(spot, seed_number(seed), limits.allow_clusters())


def sampling_seconds(spot: _core.Spot, seconds_each: float, limits: Limits) -> float:
    """Estimates how long sampling takes to reach its first limit, if a deal takes `seconds_each`."""
    samples, stderr, time_limit = limits
    seconds = START_SECONDS + _RANGE_SECONDS * len(spot.ranges)
    if stderr or time_limit:
        deals = max(limits.deals_for(_TYPICAL_VARIANCE), _MIN_EFFECTIVE_SAMPLES)
        seconds += _CHECKING_SECONDS + min(deals, samples or inf) * seconds_each
    else:
        seconds += samples * seconds_each if samples else min(_DEFAULT_SAMPLES * seconds_each, _DEFAULT_SECONDS)
    return min(seconds, time_limit or inf, _MAX_SECONDS)


def default_deals(seconds_each: float, stream_deals: int) -> int:
    """Returns how many deals to sample when no limit is given."""
    return max(stream_deals, min(_DEFAULT_SAMPLES, int(_DEFAULT_SECONDS / seconds_each)))


def _max_deals(sampler: _core.Sampler, limits: Limits, workers: Workers) -> int:
    """Returns the number of deals after which sampling stops, if no other limit has stopped it."""
    if not any(limits):
        return default_deals(sampler.seconds_each, sampler.stream_deals)
    deals = limits.samples or MAX_SAMPLES - MAX_SAMPLES % sampler.stream_deals
    seconds = min(deals, limits.deals_for(_MAX_VARIANCE)) * sampler.seconds_each
    if not limits.seconds:
        refuse_slow_sampling(seconds, workers)
    return deals


def refuse_slow_sampling(seconds: float, workers: Workers) -> None:
    """Raises a RuleError if an estimated `seconds` of sampling, shared among the threads, would take too long."""
    if seconds > _MAX_SECONDS * workers.threads:
        raise RuleError(
            f"that many samples would take about {format_duration(seconds)}; the limit is a week a thread, "
            "so ask for fewer samples or a larger stderr"
        )


def _tasks(sampler: _core.Sampler, deals: int, limits: Limits) -> Iterator[Task]:
    """Splits the deals into tasks. Limits are checked only between tasks, so a task is kept well under each limit."""
    seconds = min(TASK_SECONDS, limits.seconds / _TASKS_PER_TIME_LIMIT) if limits.seconds else TASK_SECONDS
    first = int(limits.deals_for(_SMALL_VARIANCE)) if limits.stderr else None
    return split_into_tasks(deals, int(seconds / sampler.seconds_each), first, sampler.stream_deals)


def sample(game: Game, sampler: _core.Sampler, limits: Limits, workers: Workers) -> Equity:
    """Samples until the first limit is reached, and returns the equities."""
    deals, stderr, time_limit = limits
    needs_tasks = stderr or time_limit or workers.progress or workers.executor
    if deals and not needs_tasks and deals * sampler.seconds_each < TASK_SECONDS / 2:
        result = sampler.answer(deals)  # So few deals are quickest done in one call, on this thread.
    else:
        tally, deals = _sample_in_tasks(game, sampler, limits, workers)
        result = tally.result("sample", deals)
    if result is None:
        raise RangeError(f"none of {deals:,} samples was a possible deal; take more, or use method='exact'")
    return result


def _sample_in_tasks(game: Game, sampler: _core.Sampler, limits: Limits, workers: Workers) -> tuple[_core.Tally, int]:
    """Samples task by task until a limit is reached. Returns the tally and the number of deals."""
    start, done, tally = time.perf_counter(), 0, sampler.new_tally()
    deals = _max_deals(sampler, limits, workers)
    with closing(run_tasks(game, sampler, _tasks(sampler, deals, limits), workers)) as stream:
        for done, cells in stream:
            tally.add(cells)
            expected = float(deals)
            if limits.seconds:
                expected = min(expected, done * limits.seconds / max(time.perf_counter() - start, 1e-9))
            if limits.stderr and tally.effective_samples() >= _MIN_EFFECTIVE_SAMPLES:
                error = tally.largest_error()
                expected = min(expected, limits.deals_for(done * error * error))
            if workers.progress:
                workers.progress(done, max(done, int(expected)))
            if done >= expected or (done >= _MAX_IMPOSSIBLE_DEALS and not tally.weight):
                break
    return tally, done
