"""Monte Carlo, and when to stop it."""

import time
from collections.abc import Iterator
from contextlib import closing
from math import inf
from typing import NamedTuple

from pokereval import _core
from pokereval._equity.result import Equity
from pokereval._equity.tasks import TASK_SECONDS, Task, Workers, cut, duration, results
from pokereval._rules.rules import HasRules
from pokereval._support.errors import RangeError, RuleError
from pokereval._support.seeds import Seed, seed_number

MAX_SAMPLES = 10**15
_USUAL_SAMPLES, _USUAL_SECONDS = 1_000_000, 2.0
_MAX_SECONDS = 7 * 86_400
_SMALLEST_STDERR = 1e-9
_SMALL_VARIANCE, _USUAL_VARIANCE, _MAX_VARIANCE = 0.01, 0.2, 0.25  # of one deal's share
_TASKS_IN_A_TIME_LIMIT = 10
_MIN_EFFECTIVE_SAMPLES = 1000  # before a standard error is trusted
_CLUSTERS_UNDER_STDERR, _CLUSTERS_OVER_SECONDS = 0.002, 0.002
_GIVE_UP_AFTER = 1_000_000
# What sampling costs beyond its deals: to start, to set up each range, and to stop and check its error or the clock.
START_SECONDS, _RANGE_SECONDS, _CHECKING_SECONDS = 5e-6, 6e-6, 2e-5


class Limits(NamedTuple):
    samples: int | None = None
    stderr: float | None = None
    seconds: float | None = None

    def deals_for(self, variance: float) -> float:
        """How many deals of this variance would bring the error down to `stderr`."""
        stderr = max(self.stderr or 0.0, _SMALLEST_STDERR)
        return variance / stderr / stderr

    def allow_clusters(self) -> bool:
        """Several boards for each set of hands cut the error per second, but not per deal, and need a long run."""
        if self.samples or not any(self):
            return False
        return (self.stderr or 0.0) <= _CLUSTERS_UNDER_STDERR and (self.seconds or inf) >= _CLUSTERS_OVER_SECONDS


def new_sampler(spot: _core.Spot, limits: Limits, seed: Seed) -> _core.Sampler:
    return _core.Sampler(spot, seed_number(seed), limits.allow_clusters())


def sampling_seconds(spot: _core.Spot, seconds_each: float, limits: Limits) -> float:
    """Estimates how long deals of this cost take to reach the first limit, up to the longest that is allowed."""
    samples, stderr, time_limit = limits
    seconds = START_SECONDS + _RANGE_SECONDS * len(spot.ranges)
    if stderr or time_limit:
        deals = max(limits.deals_for(_USUAL_VARIANCE), _MIN_EFFECTIVE_SAMPLES)
        seconds += _CHECKING_SECONDS + min(deals, samples or inf) * seconds_each
    else:
        seconds += samples * seconds_each if samples else min(_USUAL_SAMPLES * seconds_each, _USUAL_SECONDS)
    return min(seconds, time_limit or inf, _MAX_SECONDS)


def usual_deals(seconds_each: float, stream_deals: int) -> int:
    """How many deals to draw when no limit is given."""
    return max(stream_deals, min(_USUAL_SAMPLES, int(_USUAL_SECONDS / seconds_each)))


def _most_deals(sampler: _core.Sampler, limits: Limits, workers: Workers) -> int:
    if not any(limits):
        return usual_deals(sampler.seconds_each, sampler.stream_deals)
    deals = limits.samples or MAX_SAMPLES - MAX_SAMPLES % sampler.stream_deals
    seconds = min(deals, limits.deals_for(_MAX_VARIANCE)) * sampler.seconds_each
    if not limits.seconds:
        refuse_long_sampling(seconds, workers)
    return deals


def refuse_long_sampling(seconds: float, workers: Workers) -> None:
    if seconds > _MAX_SECONDS * workers.threads:
        raise RuleError(f"that many samples would take about {duration(seconds)}; the limit is a week a thread")


def _tasks(sampler: _core.Sampler, deals: int, limits: Limits) -> Iterator[Task]:
    """Limits are checked between tasks, so the tasks are kept small beside the limits."""
    seconds = min(TASK_SECONDS, limits.seconds / _TASKS_IN_A_TIME_LIMIT) if limits.seconds else TASK_SECONDS
    first = int(limits.deals_for(_SMALL_VARIANCE)) if limits.stderr else None
    return cut(deals, int(seconds / sampler.seconds_each), first, sampler.stream_deals)


def sample(game: HasRules, sampler: _core.Sampler, limits: Limits, workers: Workers) -> Equity:
    """Stops at the first limit reached."""
    deals, stderr, time_limit = limits
    needs_tasks = stderr or time_limit or workers.progress or workers.executor
    if deals and not needs_tasks and deals * sampler.seconds_each < TASK_SECONDS / 2:
        result = sampler.answer(deals)  # This is surely a single task, which is quickest done at once, here.
    else:
        tally, deals = _sample_in_tasks(game, sampler, limits, workers)
        result = tally.result("sample", deals)
    if result is None:
        raise RangeError(f"none of {deals:,} samples was a possible deal; take more, or use method='exact'")
    return result


def _sample_in_tasks(
    game: HasRules, sampler: _core.Sampler, limits: Limits, workers: Workers
) -> tuple[_core.Tally, int]:
    """Also returns the number of deals."""
    start, done, tally = time.perf_counter(), 0, sampler.new_tally()
    deals = _most_deals(sampler, limits, workers)
    with closing(results(game, sampler, _tasks(sampler, deals, limits), workers)) as stream:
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
            if done >= expected or (done >= _GIVE_UP_AFTER and not tally.weight):
                break
    return tally, done
