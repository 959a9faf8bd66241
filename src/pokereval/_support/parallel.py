"""Runs tasks in the calling thread, on new threads or on an executor, and yields their results in order."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from pokereval._support.checks import check_int

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Task = TypeVar("Task")
Result = TypeVar("Result")
Progress = Callable[[int, int], object]
"""A function that is called with `(done, total)` from time to time. It may raise an exception to stop the work."""
MAX_THREADS = 1024


def thread_count(threads: object) -> int:
    """Returns the argument `threads` as a checked int."""
    return check_int("threads", threads, 1, MAX_THREADS)


def on_threads(work: Callable[[Task], Result], tasks: Iterable[Task], threads: int) -> Generator[Result, None, None]:
    """Yields `work(task)` for each task, in order. The threads end when the generator is closed.

    Ctrl-C is noticed only between tasks, so each task should be short.
    """
    if threads == 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads, "pokereval") as pool:
        yield from on_executor(work, tasks, pool, 4 * threads)


def on_executor(
    work: Callable[[Task], Result], tasks: Iterable[Task], executor: "Executor", max_pending: int
) -> Generator[Result, None, None]:
    """Yields `work(task)` for each task, in order. Memory is bounded, since only `max_pending` tasks are queued."""
    remaining, call_id = iter(tasks), os.urandom(16)
    pending: deque[Future[Result]] = deque()
    try:
        while True:
            for task in islice(remaining, max_pending - len(pending)):
                pending.append(executor.submit(_run_task, work, task, call_id))
            if not pending:
                return
            yield pending[0].result()
            pending.popleft()
    finally:
        for future in pending:
            future.cancel()


def _run_task(work: Callable[[Task], Result], task: Task, call_id: bytes) -> Result:
    """Runs one task. `call_id` only makes the arguments differ from those of any other call.

    Dask gives equal tasks the same key, so without it, cancelling one call would cancel an identical call's tasks too.
    """
    return work(task)
