"""Runs the exact method that the core has chosen. kernels/equity/exact/exact.c has the methods and their costs."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

from pokereval import _core
from pokereval._equity.equity_result import Equity
from pokereval._equity.tasks import TASK_SECONDS, Workers, format_duration, run_tasks, split_into_tasks
from pokereval._games.game import Game
from pokereval._support.errors import RangeError, RuleError

_MAX_SECONDS = 3600  # for each thread


def refuse_slow_exact(
    seconds: float, workers: Workers, time_limit: float | None = None, advice: str = "sample instead"
) -> None:
    """Raises a RuleError if an estimated `seconds` of work, shared among the threads, would take too long."""
    allowed = min(time_limit or _MAX_SECONDS, _MAX_SECONDS)
    if seconds > allowed * workers.threads:
        raise RuleError(
            f"an exact answer would take about {format_duration(seconds / workers.threads)}, "
            f"and the limit is {format_duration(allowed)}; {advice}"
        )


def task_results(
    game: Game, method: _core.ExactEquity | _core.EachCombo | _core.EachHand, workers: Workers
) -> Iterator[Any]:
    """Runs the method as short tasks, reports its progress, and yields each task's result in order."""
    steps = method.steps
    tasks = split_into_tasks(steps, int(TASK_SECONDS * steps / method.seconds))
    with closing(run_tasks(game, method, tasks, workers)) as stream:
        for done, result in stream:
            yield result
            if workers.progress:
                workers.progress(done, steps)


def is_one_task(method: _core.ExactMethod, workers: Workers) -> bool:
    """Returns whether the work is so short that it is quickest done in one call, on this thread."""
    return method.seconds < TASK_SECONDS and workers.progress is None


def run_exact(game: Game, method: _core.ExactEquity, workers: Workers) -> Equity:
    """Runs an exact method to its end, and returns the equities."""
    if is_one_task(method, workers):
        result = method.answer()
    else:
        tally = _core.Tally(method.spot)
        for cells in task_results(game, method, workers):
            tally.add(cells)
        result = tally.result(method.name, 0)
    if result is None:
        raise RangeError(
            "no deal is possible, or the weights are too far apart to multiply: "
            "widen the ranges, or raise their smallest weights"
        )
    return result
