"""Runs numbered tasks here, on threads or on an executor, and yields their results in order."""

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
"""Called with `(done, total)` from time to time. It may raise to stop the work."""
MAX_THREADS = 1024


def thread_count(threads: object) -> int:
    return check_int("threads", threads, 1, MAX_THREADS)


def on_threads(work: Callable[[Task], Result], tasks: Iterable[Task], threads: int) -> Generator[Result, None, None]:
    """Tasks are short, so Ctrl-C is noticed between them. The threads end when the generator is closed."""
    if threads == 1:
        yield from map(work, tasks)
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(threads, "pokereval") as pool:
        yield from on_executor(work, tasks, pool, 4 * threads)


def on_executor(
    work: Callable[[Task], Result], tasks: Iterable[Task], executor: "Executor", ahead: int
) -> Generator[Result, None, None]:
    """Submits only `ahead` tasks at a time, so that memory does not grow with their number."""
    remaining, call_id = iter(tasks), os.urandom(16)
    pending: deque[Future[Result]] = deque()
    try:
        while True:
            for task in islice(remaining, ahead - len(pending)):
                pending.append(executor.submit(_run, work, task, call_id))
            if not pending:
                return
            yield pending[0].result()
            pending.popleft()
    finally:
        for future in pending:
            future.cancel()


def _run(work: Callable[[Task], Result], task: Task, call_id: bytes) -> Result:
    """Dask gives equal tasks one key, so without an id of its own a call would cancel its twin's tasks too."""
    return work(task)
