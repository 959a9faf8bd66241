"""Cuts the work of a question into short tasks. The cuts depend on the question alone, never on who runs them."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from pokereval import _core
from pokereval._equity.spot import Spot
from pokereval._support.parallel import Progress, on_executor, on_threads, thread_count
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from concurrent.futures import Executor

_TASK_SECONDS = 0.005
_TASKS_PER_CHUNK = 20  # An executor's overhead is worth paying only for about a tenth of a second.
Task = tuple[int, int]


class Job(NamedTuple):
    spot: Spot
    calculator: _core.Calculator
    call: str  # a method of Calculator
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


def run_chunk(spot: Spot, call: str, arguments: tuple[Any, ...], chunk: list[Task]) -> list[Any]:
    method = getattr(spot.calculator(), call)
    return [method(*arguments, *task) for task in chunk]


def _chunks(tasks: Iterator[Task]) -> Iterator[list[Task]]:
    while chunk := list(islice(tasks, _TASKS_PER_CHUNK)):
        yield chunk


def results(job: Job, workers: Workers) -> Generator[tuple[int, Any], None, None]:
    """Each task's result, in order, with the number of steps done by then."""
    size = max(1, int(_TASK_SECONDS * job.steps / job.seconds) // job.grain) * job.grain
    tasks = ((first, min(first + size, job.steps)) for first in range(0, job.steps, size))
    method: Callable[..., Any] = getattr(job.calculator, job.call)
    if workers.executor is None:
        threads = workers.threads if size < job.steps else 1
        batches = on_threads(lambda task: [method(*job.arguments, *task)], tasks, threads)
    else:
        work = partial(run_chunk, job.spot, job.call, job.arguments)
        ahead = 2 * max(workers.threads, os.cpu_count() or 1)
        batches = on_executor(work, _chunks(tasks), workers.executor, ahead)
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
