"""Sums over the run-outs of a board, cut into short tasks."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._equity.exact import refuse_if_long
from pokereval._equity.tasks import TASK_SECONDS, Task, Workers, cut
from pokereval._support.parallel import on_threads
from pokereval._training.combos import COMBOS
from pokereval._training.reach import Reach

Floats = NDArray[np.float64]
_RUN_OUT_SECONDS = 1e-5
_FLOATS_PER_TASK = 1 << 17


class Question(NamedTuple):
    """kernels/training/board.h has the measures."""

    measure: str
    power: float = 1.0
    bins: int = 1

    def means(self, sums: Floats, counts: Floats) -> None:
        """Turns sums into means, for the measures that count their run-outs."""
        if self.measure == "strength":
            sums /= np.where(counts > 0, counts, np.nan)[..., None]
        elif self.measure == "histogram":
            sums /= np.maximum(sums.sum(axis=-1, keepdims=True), 1)


@cache
def renamings(classes: tuple[int, ...]) -> list[NDArray[np.int64]]:
    """What each combo becomes, under each renaming of suits that keeps every suit in its class."""
    return list(np.array(_core.renamed_combos(classes), np.int64))


def answer(sweep: _core.BoardSweep, question: Question, reach: Reach, found: Floats, workers: Workers) -> None:
    """Fills `found`, a packed array with `bins` numbers for each weight."""
    found = found.reshape(reach.rows.count, len(COMBOS), question.bins)
    run_outs = 1 if question.measure == "mass" else sweep.run_outs
    if run_outs > 1 and not sweep.is_sorted:
        for row, sums in enumerate(_streamed(sweep, question, reach, workers)):
            found[row] = sums
        return

    def work(run: slice) -> int | None:
        counts = np.zeros(found[run].shape[:2])
        bad = sweep.ask(question, reach.take(run), found[run], counts, 0, run_outs)
        if bad is None:
            question.means(found[run], counts)
        return bad

    size = min(int(TASK_SECONDS / _RUN_OUT_SECONDS) // run_outs, _FLOATS_PER_TASK // (len(COMBOS) * question.bins))
    reach.rows.run(work, max(1, size), reach.explain, workers.threads, workers.progress)


def _streamed(sweep: _core.BoardSweep, question: Question, reach: Reach, workers: Workers) -> Iterator[Floats]:
    """Row by row. Only one of the run-outs that differ by suits that are alike is dealt."""
    classes = [_suit_classes(sweep, reach.checked(run)) for run in reach.rows.runs(1)]
    seconds = sum(sweep.run_outs * _RUN_OUT_SECONDS / len(renamings(alike)) for alike in classes)
    refuse_if_long(seconds, workers, advice="ask for fewer rows at once, or give more of the board")
    # Each waiting task holds a whole result, so the larger those are, the fewer threads there is room for.
    threads = min(workers.threads, max(1, _core.MAX_BINS // 2 // question.bins))
    for run, alike in zip(reach.rows.runs(1), classes):
        weights, orders = reach.checked(run), renamings(alike)

        def work(task: Task, weights: Floats = weights, alike: tuple[int, ...] = alike) -> tuple[int, Floats, Floats]:
            sums, counts = np.empty((len(COMBOS), question.bins)), np.zeros(len(COMBOS))
            sweep.ask(question, weights, sums, counts, *task, alike)
            return task[1], sums, counts

        sums, counts = np.zeros((len(COMBOS), question.bins)), np.zeros(len(COMBOS))
        tasks = cut(sweep.run_outs, int(4 * TASK_SECONDS / _RUN_OUT_SECONDS) * min(len(orders), 6))
        with closing(on_threads(work, tasks, threads)) as results:
            for done, more_sums, more_counts in results:
                sums += more_sums
                counts += more_counts
                if workers.progress:
                    workers.progress(run.start * sweep.run_outs + done, reach.rows.count * sweep.run_outs)
        sums, counts = _shared(sums, orders), _shared(counts, orders)
        question.means(sums, counts)
        yield sums


def _suit_classes(sweep: _core.BoardSweep, weights: Floats) -> tuple[int, ...]:
    """The core divides by the heaviest weight, which can round light ones together, so it is given their order."""
    return sweep.suit_classes(np.unique(weights, return_inverse=True)[1].astype(np.float64) + 1)


def _shared(sums: Floats, orders: list[NDArray[np.int64]]) -> Floats:
    """A run-out stood for all its renamings, so what it gave one combo is shared among that combo's renamings."""
    total = np.zeros_like(sums)
    for order in orders:
        total += sums[order]
    total /= len(orders)
    return total


def net_matrix(sweep: _core.BoardSweep) -> Floats:
    """P(win) - P(lose) of each combo against each other one; 0 where they cannot meet."""
    net, is_done = np.zeros((len(COMBOS), len(COMBOS))), np.zeros(len(COMBOS), bool)
    orders, row = renamings(sweep.suit_classes(np.ones(len(COMBOS)))), np.empty(len(COMBOS))
    for place, combo in enumerate(sweep.live):
        if is_done[combo]:
            continue
        row.fill(0)
        sweep.net_row(place, row)
        for order in orders:
            net[order[combo], order], is_done[order[combo]] = row, True
    return net
