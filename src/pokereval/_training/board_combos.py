"""Answers the queries of a `Board` for two-card hands, by summing over its run-outs in short tasks."""

from collections.abc import Iterator
from contextlib import closing
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._equity.exact import refuse_slow_exact
from pokereval._equity.tasks import TASK_SECONDS, Task, Workers, split_into_tasks
from pokereval._support.parallel import on_threads
from pokereval._training.combos import COMBOS
from pokereval._training.reach import Reach

Floats = NDArray[np.float64]
_RUN_OUT_SECONDS = 1e-5  # the estimated time for all the combos on one run-out
_FLOATS_PER_TASK = 1 << 17


class BoardQuery(NamedTuple):
    """What a `Board` is asked to find. kernels/training/board.h lists the measures."""

    measure: str
    power: float = 1.0
    bins: int = 1

    def sums_to_means(self, sums: Floats, counts: Floats) -> None:
        """Divides the sums in place by the number of run-outs, if the measure is a strength or a histogram."""
        if self.measure == "strength":
            sums /= np.where(counts > 0, counts, np.nan)[..., None]
        elif self.measure == "histogram":
            sums /= np.maximum(sums.sum(axis=-1, keepdims=True), 1)


@cache
def suit_permutations(classes: tuple[int, ...]) -> list[NDArray[np.int64]]:
    """Returns what each combo becomes under each permutation of the suits that keeps every suit in its class."""
    return list(np.array(_core.renamed_combos(classes), np.int64))


def answer_for_combos(
    sweep: _core.BoardSweep, query: BoardQuery, reach: Reach, found: Floats, workers: Workers
) -> None:
    """Writes the answer into `found`, a contiguous array with `query.bins` numbers for each weight of the reach."""
    found = found.reshape(reach.rows.count, len(COMBOS), query.bins)
    run_outs = 1 if query.measure == "mass" else sweep.run_outs
    if run_outs > 1 and not sweep.is_sorted:
        for row, sums in enumerate(_sum_unsorted_run_outs(sweep, query, reach, workers)):
            found[row] = sums
        return

    def work(run: slice) -> int | None:
        counts = np.zeros(found[run].shape[:2])
        bad = sweep.ask(query, reach.take(run), found[run], counts, 0, run_outs)
        if bad is None:
            query.sums_to_means(found[run], counts)
        return bad

    size = min(int(TASK_SECONDS / _RUN_OUT_SECONDS) // run_outs, _FLOATS_PER_TASK // (len(COMBOS) * query.bins))
    reach.rows.run(work, max(1, size), reach.explain, workers.threads, workers.progress)


def _sum_unsorted_run_outs(
    sweep: _core.BoardSweep, query: BoardQuery, reach: Reach, workers: Workers
) -> Iterator[Floats]:
    """Yields the answer for each row of the reach, on a board with too many run-outs to keep sorted.

    Run-outs that differ only by interchangeable suits give the same sums, so just one of them is dealt.
    """
    classes = [_suit_classes(sweep, reach.checked(run)) for run in reach.rows.runs(1)]
    seconds = sum(sweep.run_outs * _RUN_OUT_SECONDS / len(suit_permutations(suits)) for suits in classes)
    refuse_slow_exact(seconds, workers, advice="ask for fewer rows at once, or give more of the board")
    # Each waiting task holds a whole result, so the larger those are, the fewer threads there is room for.
    threads = min(workers.threads, max(1, _core.MAX_BINS // 2 // query.bins))
    for run, suits in zip(reach.rows.runs(1), classes):
        weights, permutations = reach.checked(run), suit_permutations(suits)

        def work(task: Task, weights: Floats = weights, suits: tuple[int, ...] = suits) -> tuple[int, Floats, Floats]:
            sums, counts = np.empty((len(COMBOS), query.bins)), np.zeros(len(COMBOS))
            sweep.ask(query, weights, sums, counts, *task, suits)
            return task[1], sums, counts

        sums, counts = np.zeros((len(COMBOS), query.bins)), np.zeros(len(COMBOS))
        tasks = split_into_tasks(sweep.run_outs, int(4 * TASK_SECONDS / _RUN_OUT_SECONDS) * min(len(permutations), 6))
        with closing(on_threads(work, tasks, threads)) as results:
            for done, more_sums, more_counts in results:
                sums += more_sums
                counts += more_counts
                if workers.progress:
                    workers.progress(run.start * sweep.run_outs + done, reach.rows.count * sweep.run_outs)
        sums, counts = _average_over_permutations(sums, permutations), _average_over_permutations(counts, permutations)
        query.sums_to_means(sums, counts)
        yield sums


def _suit_classes(sweep: _core.BoardSweep, weights: Floats) -> tuple[int, ...]:
    """Returns each suit's class. Suits share a class if swapping them changes neither the cards nor the weights.

    The core divides by the largest weight, which can round small weights together. So it is given each weight's
    position in sorted order instead.
    """
    return sweep.suit_classes(np.unique(weights, return_inverse=True)[1].astype(np.float64) + 1)


def _average_over_permutations(sums: Floats, permutations: list[NDArray[np.int64]]) -> Floats:
    """Shares each combo's sums among the combos that it becomes when suits are permuted.

    This is needed because each run-out that was dealt stood for all its permutations.
    """
    total = np.zeros_like(sums)
    for order in permutations:
        total += sums[order]
    total /= len(permutations)
    return total


def net_matrix(sweep: _core.BoardSweep) -> Floats:
    """Returns P(win) - P(lose) for each combo against each other combo, with 0 where the two cannot both be dealt."""
    net, is_done = np.zeros((len(COMBOS), len(COMBOS))), np.zeros(len(COMBOS), bool)
    permutations, row = suit_permutations(sweep.suit_classes(np.ones(len(COMBOS)))), np.empty(len(COMBOS))
    for place, combo in enumerate(sweep.live):
        if is_done[combo]:
            continue
        row.fill(0)
        sweep.net_row(place, row)
        for order in permutations:
            net[order[combo], order], is_done[order[combo]] = row, True
    return net
