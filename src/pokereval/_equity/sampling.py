"""Monte Carlo, and when to stop it."""

import time
from collections.abc import Iterator
from contextlib import closing
from math import inf
from typing import NamedTuple

from pokereval import _core
from pokereval._equity.tasks import TASK_SECONDS, Job, Task, Workers, cut, duration, results
from pokereval._rules.rules import HasRules
from pokereval._support.errors import RangeError, RuleError
from pokereval._support.seeds import Seed, seed_words

MOST_SAMPLES = 10**15
_USUAL_SAMPLES, _USUAL_SECONDS = 1_000_000, 2.0
_LONGEST_SECONDS = 7 * 86_400
_SMALLEST_STDERR = 1e-9
_SMALL_VARIANCE, _LARGEST_VARIANCE = 0.01, 0.25  # of one deal's share
_TASKS_IN_A_TIME_LIMIT = 10
_FEWEST_EFFECTIVE_SAMPLES = 1000  # before a standard error is trusted
_CLUSTERS_UNDER_STDERR, _CLUSTERS_OVER_SECONDS = 0.002, 0.002
_GIVE_UP_AFTER = 1_000_000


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


def _most_deals(sampler: _core.Sampler, limits: Limits, workers: Workers) -> int:
    if not any(limits):
        return max(sampler.stream_deals, min(_USUAL_SAMPLES, int(_USUAL_SECONDS / sampler.seconds_each)))
    deals = limits.samples or MOST_SAMPLES - MOST_SAMPLES % sampler.stream_deals
    seconds = min(deals, limits.deals_for(_LARGEST_VARIANCE)) * sampler.seconds_each
    if not limits.seconds:
        refuse_long_sampling(seconds, workers)
    return deals


def refuse_long_sampling(seconds: float, workers: Workers) -> None:
    if seconds > _LONGEST_SECONDS * workers.threads:
        raise RuleError(f"that many samples would take about {duration(seconds)}; the limit is a week a thread")


def _tasks(sampler: _core.Sampler, deals: int, limits: Limits) -> Iterator[Task]:
    """Limits are checked between tasks, so the tasks are kept small beside the limits."""
    seconds = min(TASK_SECONDS, limits.seconds / _TASKS_IN_A_TIME_LIMIT) if limits.seconds else TASK_SECONDS
    first = int(limits.deals_for(_SMALL_VARIANCE)) if limits.stderr else None
    return cut(deals, int(seconds / sampler.seconds_each), first, sampler.stream_deals)


def sample(game: HasRules, spot: _core.Spot, limits: Limits, seed: Seed, workers: Workers) -> tuple[_core.Tally, int]:
    """Stops at the first limit reached. Also returns the number of deals."""
    start, done, words = time.perf_counter(), 0, seed_words(seed)
    arguments = (words, limits.allow_clusters())
    sampler, tally = _core.Sampler(spot, *arguments), _core.Tally(spot)
    deals = _most_deals(sampler, limits, workers)
    with closing(results(Job(game, sampler, arguments), _tasks(sampler, deals, limits), workers)) as stream:
        for done, cells in stream:
            tally.add(cells)
            expected = float(deals)
            if limits.seconds:
                expected = min(expected, done * limits.seconds / max(time.perf_counter() - start, 1e-9))
            if limits.stderr and tally.effective_samples >= _FEWEST_EFFECTIVE_SAMPLES:
                error = max(tally.errors())
                expected = min(expected, limits.deals_for(done * error * error))
            if workers.progress:
                workers.progress(done, max(done, int(expected)))
            if done >= expected or (done >= _GIVE_UP_AFTER and not tally.weight):
                break
    if not tally.weight:
        raise RangeError(f"none of {done:,} samples was a possible deal; take more, or use method='exact'")
    return tally, done
