"""Splits the work of an equity question into short tasks, and runs them on threads or on an executor.

The tasks depend on the question alone, never on who runs them, so the result is the same however it is run.
"""

import os
from collections.abc import Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import chain, islice
from typing import TYPE_CHECKING, Any, NamedTuple

from pokereval import _core
from pokereval._equity.model import model_of
from pokereval._games.game import Game
from pokereval._support.parallel import Progress, on_executor, on_threads, thread_count
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from concurrent.futures import Executor

TASK_SECONDS = 0.005
_TASKS_PER_CHUNK = 20  # An executor's overhead is worth paying only for about a tenth of a second.
Task = tuple[int, int]  # the first step, and the step after the last


class Workers(NamedTuple):
    """Who runs the tasks, and whom to tell of their progress."""

    threads: int = 1
    executor: "Executor | None" = None
    progress: Progress | None = None


SINGLE_THREAD = Workers()


def checked_workers(threads: int, executor: "Executor | None", progress: Progress | None) -> Workers:
    """Checks the arguments `threads`, `executor` and `progress` of a public call, and returns them together."""
    if executor is None and progress is None and type(threads) is int and threads == 1:
        return SINGLE_THREAD
    if executor is not None and not hasattr(executor, "submit"):
        raise TypeError(f"executor must be a concurrent.futures executor, not {quoted(executor)}")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function of (done, total), not {quoted(progress)}")
    return Workers(thread_count(threads), executor, progress)


def split_into_tasks(steps: int, max_size: int, first_size: int | None = None, multiple_of: int = 1) -> Iterator[Task]:
    """Yields tasks that cover all the steps. Each but the last has a multiple of `multiple_of` steps.

    With a `first_size`, the tasks start at that size, and grow to a quarter of the work done so far.
    """
    done = 0
    while done < steps:
        size = max_size if first_size is None else min(max_size, max(first_size, done // 4))
        stop = min(steps, done + max(1, size // multiple_of) * multiple_of)
        yield done, stop
        done = stop


def _run_chunk(
    game: Game, spot: tuple[Any, ...], method_type: Any, arguments: tuple[Any, ...], chunk: list[Task]
) -> list[tuple[int, Any]]:
    """Runs some tasks for an executor.

    It builds the method again from plain values, as it may be in another process.
    """
    method = method_type(_core.Spot(model_of(game), *spot), *arguments)
    return [(stop, method.run(first, stop)) for first, stop in chunk]


def _chunks(tasks: Iterator[Task], size: int) -> Iterator[list[Task]]:
    while chunk := list(islice(tasks, size)):
        yield chunk


def run_tasks(
    game: Game,
    method: _core.ExactEquity | _core.EachCombo | _core.EachHand | _core.Sampler,
    tasks: Iterator[Task],
    workers: Workers,
) -> Generator[tuple[int, Any], None, None]:
    """Runs the tasks, and yields for each one in order the number of steps done so far and the task's result."""
    if workers.executor is None and workers.threads == 1:
        for first, stop in tasks:
            yield stop, method.run(first, stop)
        return
    if workers.executor is None:
        first_two = list(islice(tasks, 2))
        threads = workers.threads if len(first_two) > 1 else 1
        yield from on_threads(lambda task: (task[1], method.run(*task)), chain(first_two, tasks), threads)
        return
    work = partial(_run_chunk, game, method.spot.arguments, type(method), method.arguments)
    ahead = 2 * max(workers.threads, os.cpu_count() or 1)
    # The tasks of EachHand are long and return megabytes, so they are sent one at a time.
    size = 1 if isinstance(method, _core.EachHand) else _TASKS_PER_CHUNK
    with closing(on_executor(work, _chunks(tasks, size), workers.executor, ahead)) as chunks:
        for chunk in chunks:
            yield from chunk


def format_duration(seconds: float) -> str:
    """Returns a time in a unit that suits it, such as "3.5 hours"."""
    for unit, length in (("years", 31_557_600), ("days", 86_400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.3g} {unit}"
    return f"{seconds:.3g} seconds"
