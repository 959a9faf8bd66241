"""Monte Carlo, and when to stop it."""

import time
from contextlib import closing
from typing import NamedTuple

from pokereval import _core
from pokereval._equity.exact import deal_seconds
from pokereval._equity.result import Tally
from pokereval._equity.spot import Spot
from pokereval._equity.tasks import Job, Workers, duration, results
from pokereval._support.errors import RangeError, RuleError
from pokereval._support.seeds import Seed, seed_words

MOST_SAMPLES = 10**15
_USUAL_SAMPLES, _USUAL_SECONDS = 1_000_000, 2.0
_LONGEST_SECONDS = 7 * 86_400
_TRIAL_DEALS = 2000
_LEAST_SUCCESS = 0.1  # Below this, redrawing all seats after a clash costs more than weighting does.
_FEWEST_EFFECTIVE_SAMPLES = 1000  # before a standard error is trusted
_GIVE_UP_AFTER = 1_000_000


class Limits(NamedTuple):
    samples: int | None
    stderr: float | None
    seconds: float | None


def _job(spot: Spot, calculator: _core.Calculator, limits: Limits, seed: Seed, workers: Workers) -> Job:
    ranges = len(spot.ranges)
    success = calculator.joint_successes(_TRIAL_DEALS) / _TRIAL_DEALS if ranges > 1 else 1
    in_turn = success < _LEAST_SUCCESS
    each = deal_seconds(spot) + ranges * (120e-9 if in_turn else 5e-9 / success)
    steps = limits.samples or MOST_SAMPLES
    if not any(limits):
        steps = max(_core.STREAM_DEALS, min(_USUAL_SAMPLES, int(_USUAL_SECONDS / each)))
    needed = min(steps, 0.25 / max(limits.stderr, 1e-9) ** 2) if limits.stderr else steps
    if not limits.seconds and needed * each > _LONGEST_SECONDS * workers.threads:
        raise RuleError(f"that many samples would take about {duration(needed * each)}; the limit is a week a thread")
    return Job(spot, calculator, "sample", (seed_words(seed), in_turn), steps, steps * each, _core.STREAM_DEALS)


def sample(spot: Spot, calculator: _core.Calculator, limits: Limits, seed: Seed, workers: Workers) -> tuple[Tally, int]:
    """Stops at the first limit reached. Also returns the number of deals."""
    start, done = time.monotonic(), 0
    job, tally = _job(spot, calculator, limits, seed, workers), Tally(spot)
    with closing(results(job, workers)) as stream:
        for done, cells in stream:
            tally.add(cells)
            expected = float(job.steps)
            if limits.seconds:
                expected = min(expected, done * limits.seconds / max(time.monotonic() - start, 1e-9))
            if limits.stderr and tally.effective_samples() >= _FEWEST_EFFECTIVE_SAMPLES:
                expected = min(expected, done * (max(tally.errors()) / max(limits.stderr, 1e-9)) ** 2)
            if workers.progress:
                workers.progress(done, max(done, int(expected)))
            if done >= expected or (not tally.cells and done >= _GIVE_UP_AFTER):
                break
    if not tally.cells:
        raise RangeError(f"none of {done:,} samples was a possible deal; take more, or use method='exact'")
    return tally, done
