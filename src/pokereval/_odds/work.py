"""Cuts the work of a question into short tasks. The cuts depend on the question alone, never on who runs them."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from pokereval import _core
from pokereval._checks import quoted
from pokereval._odds.spots import Question
from pokereval._parallel import Progress, on_executor, on_threads, thread_count

if TYPE_CHECKING:
    from concurrent.futures import Executor

_TASK_SECONDS = 0.005
_TASKS_PER_PARCEL = 20  # An executor's overhead is worth paying only for about a tenth of a second.
Stretch = tuple[int, int]


class Job(NamedTuple):
    question: Question
    spot: _core.Spot
    call: str  # a method of Spot
    arguments: tuple[Any, ...]
    steps: int
    seconds: float  # estimated, for all the steps
    grain: int = 1  # a task is a multiple of this many steps


class Workers(NamedTuple):
    threads: int
    executor: "Executor | None"
    progress: Progress | None


def checked_workers(threads: int, executor: "Executor | None", progress: Progress | None) -> Workers:
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures executor, not {quoted(executor)}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of (done, total), not {quoted(progress)}")
    return Workers(thread_count(threads), executor, progress)


def run_parcel(question: Question, call: str, arguments: tuple[Any, ...], parcel: list[Stretch]) -> list[Any]:
    method = getattr(_core.Spot(*question), call)
    return [method(*arguments, *stretch) for stretch in parcel]


def _parcels(stretches: Iterator[Stretch]) -> Iterator[list[Stretch]]:
    while parcel := list(islice(stretches, _TASKS_PER_PARCEL)):
        yield parcel


def results(job: Job, workers: Workers) -> Generator[tuple[int, Any], None, None]:
    """Each task's result, in order, with the number of steps done by then."""
    size = max(1, int(_TASK_SECONDS * job.steps / job.seconds) // job.grain) * job.grain
    stretches = ((first, min(first + size, job.steps)) for first in range(0, job.steps, size))
    method: Callable[..., Any] = getattr(job.spot, job.call)
    if workers.executor is None:
        threads = workers.threads if size < job.steps else 1
        batches = on_threads(lambda stretch: [method(*job.arguments, *stretch)], stretches, threads)
    else:
        work = partial(run_parcel, job.question, job.call, job.arguments)
        ahead = 2 * max(workers.threads, os.cpu_count() or 1)
        batches = on_executor(work, _parcels(stretches), workers.executor, ahead)
    done = 0
    with closing(batches):
        for batch in batches:
            for result in batch:
                done = min(done + size, job.steps)
                yield done, result


def all_results(job: Job, workers: Workers) -> Iterator[Any]:
    with closing(results(job, workers)) as stream:
        for done, result in stream:
            yield result
            if workers.progress:
                workers.progress(done, job.steps)


def duration(seconds: float) -> str:
    for unit, length in (("years", 31_557_600), ("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.3g} {unit}"
    return f"{seconds:.3g} seconds"
