"""Answers the queries of a `Board` for hands of three to five cards, a few run-outs at a time."""

from contextlib import closing
from typing import NamedTuple

import numpy as np

from pokereval import _core
from pokereval._equity.exact import refuse_slow_exact
from pokereval._equity.tasks import Task, Workers, split_into_tasks
from pokereval._support.parallel import on_threads
from pokereval._training.board_combos import BoardQuery, Floats
from pokereval._training.reach import Reach

_HAND_SECONDS = 5e-8  # the estimated time for one hand on one run-out
_HANDS_PER_TASK = 1_500_000
# An equity on the edge of a bin belongs in it, even if rounding has left it slightly short.
_BIN_EDGE_TOLERANCE = 1e-9


def answer_for_hands(sweep: _core.HandSweep, query: BoardQuery, reach: Reach, found: Floats, workers: Workers) -> None:
    """Writes the answer into `found`, a contiguous array with `query.bins` numbers for each weight of the reach.

    The measure may be "equity", as well as those of a two-card board.
    """
    run_outs = 1 if query.measure == "mass" else sweep.run_outs
    seconds = reach.rows.count * run_outs * len(reach.live) * _HAND_SECONDS
    refuse_slow_exact(seconds, workers, advice="ask for fewer rows at once, or give more of the board")
    found.fill(0)
    for number, out in enumerate(found.reshape(reach.rows.count, reach.width, query.bins)):
        row = _ReachRow(sweep, reach, number)
        if query.measure == "mass":
            row.add((0, 1), met=out)
            out /= _core.WEIGHT_SCALE
        elif query.measure == "showdown":
            row.add((0, run_outs), net=out)
            out /= _core.WEIGHT_SCALE * sweep.run_outs_for_two
        elif query.measure == "equity":
            out[:, 0] = row.equities((0, run_outs))
        else:
            row.average_run_outs(query, out, workers)


class _ReachRow(NamedTuple):
    """One row of a reach, which is one vector of the opponent's weights."""

    sweep: _core.HandSweep
    reach: Reach
    number: int

    def add(self, run_outs: Task, met: Floats | None = None, net: Floats | None = None) -> None:
        """Adds to `met` the weight that each hand faces on these run-outs, and to `net` its wins less its losses.

        The work is done in short pieces, so that Ctrl-C is noticed between them.
        """
        weights, (start, end) = self.reach.take(slice(self.number, self.number + 1)), run_outs
        for first, stop in split_into_tasks(end - start, _HANDS_PER_TASK // len(self.reach.live)):
            if not self.sweep.add(weights, met, net, start + first, start + stop):
                self.reach.rows.reject(self.number, self.reach.explain)

    def equities(self, run_outs: Task) -> Floats:
        """Returns each hand's equity over these run-outs, or NaN for a hand that faces no weight."""
        met, net = np.zeros((2, self.reach.width))
        self.add(run_outs, met, net)
        met[met == 0] = np.nan
        net /= met
        return np.clip((1 + net) / 2, 0, 1)

    def average_run_outs(self, query: BoardQuery, out: Floats, workers: Workers) -> None:
        """Writes each hand's strength or histogram into `out`, which must start as zeros."""
        run_outs, counts = self.sweep.run_outs, np.zeros(len(out))
        with closing(on_threads(self.equities, split_into_tasks(run_outs, 1), workers.threads)) as results:
            for done, equities in enumerate(results, self.number * run_outs + 1):
                hands = np.flatnonzero(~np.isnan(equities))
                if query.measure == "strength":
                    out[hands, 0] += equities[hands] ** query.power
                    counts[hands] += 1
                else:
                    bins = (equities[hands] * query.bins + _BIN_EDGE_TOLERANCE).astype(np.intp)
                    out[hands, bins.clip(max=query.bins - 1)] += 1
                if workers.progress:
                    workers.progress(done, self.reach.rows.count * run_outs)
        query.sums_to_means(out, counts)
