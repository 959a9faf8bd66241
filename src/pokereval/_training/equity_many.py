"""equity_many: sorts rows by how they are laid out, checks one of each layout in full, and has the core do the rest."""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._cards.notation import UNKNOWN
from pokereval._equity.answer import answer
from pokereval._equity.exact import refuse_if_long
from pokereval._equity.sampling import MOST_SAMPLES, Limits, refuse_long_sampling
from pokereval._equity.tasks import ALONE, TASK_SECONDS, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.range import Range
from pokereval._support.checks import check_int
from pokereval._support.errors import RangeError
from pokereval._support.parallel import Progress, on_threads
from pokereval._support.seeds import Seed, seed_words
from pokereval._training.equity_rows import EquityRows, Run

_LONGEST_ROW_SECONDS = 0.05  # A longer row is cut into tasks, as `equity` does, so that Ctrl-C is not kept waiting.
_SECONDS_TO_LAY_A_ROW = 1e-6


def equity_many(
    holes: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    game: Game | str = "holdem",
    opponents: ArrayLike = 1,
    against: ArrayLike | Range | None = None,
    samples: int | None = None,
    seed: Seed = None,
    pad: int | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """Finds the equity of many hands, each in a pot of its own, in C and without the GIL.

    Args:
        holes: An array `(..., cards)`, or a list of hands. The leading dimensions of all arrays broadcast.
        boards: The common cards for each.
        game: Any that has an equity.
        opponents: 0 to 9 other seats, or an array of such counts. With none, the equity is 1.
        against: What they hold, by default random cards. Either one range for them all: a `Range`, its text, a list of
            texts to join, or a vector of floats. Or their cards, as `(..., seats, cards)`, in which a hand that is all
            `pad` is no seat.
        samples: The deals for each row. Without it, the answers are exact.
        seed: Gives the same samples on any threads. Each row has a stream of its own.
        pad: The number that marks a card still to come, so that rows may be on different streets.
        threads: How many to use.
        progress: Called with `(done, total)` from time to time.

    Returns:
        An equity for each row, or NaN where the range leaves no deal.

    Raises:
        CardError: A row is bad. The message names the first.
        RangeError: The range cannot be read.
        RuleError: The game has no equity, or exact answers would take over an hour for each thread.

    Examples:
        >>> pe.equity_many(["Ah Kh", "Qs Qd"], "2h 7h 9c 3s Jd", opponents=[[1], [2]]).round(3).tolist()
        [[0.376, 0.865], [0.135, 0.747]]
    """
    workers = checked_workers(threads, None, progress)
    deals = 0 if samples is None else check_int("samples", samples, 1, MOST_SAMPLES)
    batch = _Batch(EquityRows(as_game(game), holes, boards, opponents, against, pad), deals, seed_words(seed))
    seconds = batch.check()
    if deals:
        refuse_long_sampling(seconds, workers)
    else:
        refuse_if_long(seconds, workers, advice="pass samples")
    done, threads = 0, workers.threads if seconds > TASK_SECONDS else 1
    with closing(on_threads(batch.work, batch.tasks(), threads)) as results:
        for task in results:
            if task.layout.has_opponents and task.layout.core is None:
                for row in task.numbers.tolist():
                    batch.answer_slowly(row, threads)
            done += len(task.numbers)
            if workers.progress:
                workers.progress(done, batch.equities.size)
    return batch.equities.reshape(batch.source.rows.shape)


class _Layout(NamedTuple):
    """What rows share that have the same number of seats, and the same places unknown."""

    core: _core.EquityRows | None  # None for rows that must be answered one by one, or need no answer
    seconds: float  # for a row, as a fixed estimate
    has_opponents: bool


class _Task(NamedTuple):
    layout: _Layout
    numbers: NDArray[np.int64]  # of its rows
    known: NDArray[np.uint8]  # their cards


class _Batch:
    def __init__(self, source: EquityRows, samples: int, seed: tuple[int, ...]) -> None:
        self.source, self.samples, self.seed = source, samples, seed
        self.equities = np.ones(source.rows.count)
        self.layouts: dict[bytes, _Layout] = {}

    def check(self) -> float:
        """Raises for the first bad row. Returns about how many seconds all the rows will take."""
        return sum(len(places) * layout.seconds for run in self.source.runs() for layout, places in self._sort(run))

    def tasks(self) -> Iterator[_Task]:
        for run in self.source.runs():
            for layout, places in self._sort(run):
                known = np.ascontiguousarray(run.cards[places][:, run.cards[places[0]] != UNKNOWN])
                size = max(1, int(TASK_SECONDS / layout.seconds))
                for first in range(0, len(places), size):
                    yield _Task(layout, run.first + places[first : first + size], known[first : first + size])

    def work(self, task: _Task) -> _Task:
        if task.layout.core:
            found = np.empty(len(task.numbers))
            if (bad := task.layout.core.run(task.known, task.numbers, found)) is not None:
                self.source.rows.reject(int(task.numbers[bad]), self.source.spot)
            self.equities[task.numbers] = found
        return task

    def answer_slowly(self, row: int, threads: int) -> None:
        spot, workers = self.source.checked_spot(row), ALONE._replace(threads=threads)
        method, limits = ("sample", Limits(self.samples)) if self.samples else ("exact", Limits())
        seed = sum(word << 64 * place for place, word in enumerate(self.seed)) + (row << 192)
        self.equities[row] = np.nan
        with suppress(RangeError):  # No sample was a possible deal.
            if spot.fits:
                self.equities[row] = answer(self.source.game, spot, method, limits, seed, workers).equity[0]

    def _sort(self, run: Run) -> Iterator[tuple[_Layout, NDArray[np.int64]]]:
        """Each layout among some rows, with the places of its rows."""
        for key, places in run.by_layout():
            if key not in self.layouts:
                self.layouts[key] = self._new_layout(run.first + int(places[0]), is_alone=not run.opponents[places[0]])
            yield self.layouts[key], places
        if run.first_bad is not None:
            self.source.rows.reject(run.first_bad, self.source.spot)

    def _new_layout(self, row: int, is_alone: bool) -> _Layout:
        spot = self.source.checked_spot(row)
        if is_alone:
            return _Layout(None, _SECONDS_TO_LAY_A_ROW, False)
        # The cards of a row may leave a range nothing, and then it says nothing of how long other rows take.
        usual = spot if spot.fits else self.source.without_blockers(spot)
        seconds = _SECONDS_TO_LAY_A_ROW * (1 + 5 * len(spot.ranges))
        if not usual.fits:  # No row can be dealt, so each is NaN before any sample is taken.
            return _Layout(_core.EquityRows(spot, 1, self.seed) if spot.has_few_codes else None, seconds, True)
        if self.samples:
            seconds += self.samples * _core.Sampler(usual, 0, False).seconds_each
        else:
            seconds += _core.Exact(usual).seconds
        is_quick = seconds <= _LONGEST_ROW_SECONDS and spot.has_few_codes
        return _Layout(_core.EquityRows(spot, self.samples, self.seed) if is_quick else None, seconds, True)
