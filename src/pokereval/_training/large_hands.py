"""The answers of a Board for hands of three to five cards, from the core's sums over a few run-outs at a time."""

from contextlib import closing
from typing import NamedTuple

import numpy as np

from pokereval import _core
from pokereval._equity.exact import refuse_if_long
from pokereval._equity.tasks import Task, Workers, cut
from pokereval._support.parallel import on_threads
from pokereval._training.reach import Reach
from pokereval._training.run_outs import Floats, Question

_HAND_SECONDS = 5e-8  # for one hand on one run-out
_HANDS_PER_TASK = 1_500_000
# An equity on the edge of a bin belongs in it, even if rounding has left it a hair short.
_EDGE_SLACK = 1e-9


def answer_for_hands(sweep: _core.HandSweep, question: Question, reach: Reach, found: Floats, workers: Workers) -> None:
    """Fills `found`, a packed array with `bins` numbers for each weight. The measure may also be "equity"."""
    run_outs = 1 if question.measure == "mass" else sweep.run_outs
    seconds = reach.rows.count * run_outs * len(reach.live) * _HAND_SECONDS
    refuse_if_long(seconds, workers, advice="ask for fewer rows at once, or give more of the board")
    found.fill(0)
    for number, out in enumerate(found.reshape(reach.rows.count, reach.width, question.bins)):
        row = _Row(sweep, reach, number)
        if question.measure == "mass":
            row.add((0, 1), met=out)
            out /= _core.WEIGHT_SCALE
        elif question.measure == "showdown":
            row.add((0, run_outs), net=out)
            out /= _core.WEIGHT_SCALE * sweep.run_outs_for_two
        elif question.measure == "equity":
            out[:, 0] = row.equities((0, run_outs))
        else:
            row.average_run_outs(question, out, workers)


class _Row(NamedTuple):
    """One vector of a reach."""

    sweep: _core.HandSweep
    reach: Reach
    number: int

    def add(self, run_outs: Task, met: Floats | None = None, net: Floats | None = None) -> None:
        """Adds to the sums of kernels/training/hand_board.h, in pieces short enough for Ctrl-C."""
        weights, (start, end) = self.reach.take(slice(self.number, self.number + 1)), run_outs
        for first, stop in cut(end - start, _HANDS_PER_TASK // len(self.reach.live)):
            if not self.sweep.add(weights, met, net, start + first, start + stop):
                self.reach.rows.reject(self.number, self.reach.explain)

    def equities(self, run_outs: Task) -> Floats:
        met, net = np.zeros((2, self.reach.width))
        self.add(run_outs, met, net)
        met[met == 0] = np.nan
        net /= met
        return np.clip((1 + net) / 2, 0, 1)

    def average_run_outs(self, question: Question, out: Floats, workers: Workers) -> None:
        """For a strength or a histogram. `out` starts at 0."""
        run_outs, counts = self.sweep.run_outs, np.zeros(len(out))
        with closing(on_threads(self.equities, cut(run_outs, 1), workers.threads)) as results:
            for done, equities in enumerate(results, self.number * run_outs + 1):
                hands = np.flatnonzero(~np.isnan(equities))
                if question.measure == "strength":
                    out[hands, 0] += equities[hands] ** question.power
                    counts[hands] += 1
                else:
                    bins = (equities[hands] * question.bins + _EDGE_SLACK).astype(np.intp)
                    out[hands, bins.clip(max=question.bins - 1)] += 1
                if workers.progress:
                    workers.progress(done, self.reach.rows.count * run_outs)
        question.means(out, counts)
