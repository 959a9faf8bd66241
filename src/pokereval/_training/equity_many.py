"""The `equity_many` function.

It groups the rows by layout, checks one row of each layout as `equity` would, and leaves the other rows to the core.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._equity.answer import answer
from pokereval._equity.exact import refuse_slow_exact
from pokereval._equity.sampling import MAX_SAMPLES, Limits, refuse_slow_sampling
from pokereval._equity.seats import Drawing
from pokereval._equity.tasks import SINGLE_THREAD, TASK_SECONDS, Workers, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.range import Range, core_weights
from pokereval._rules.rules import Rules, rules_of
from pokereval._support.arrays import check_pad
from pokereval._support.checks import check_int
from pokereval._support.errors import RangeError
from pokereval._support.parallel import Progress, on_threads
from pokereval._support.seeds import Seed, seed_words
from pokereval._training.equity_rows import EquityRows, read_against

_MAX_ROW_SECONDS = 0.05  # A longer row is cut into tasks, as `equity` does, so that Ctrl-C is not kept waiting.
_ROW_SETUP_SECONDS = 1e-6
_ROWS_PER_RUN = 1 << 14
_MAX_CACHED_QUESTIONS, _MAX_CACHED_LAYOUTS = 16, 32  # for each game, and for each of its questions


def equity_many(
    holes: ArrayLike,
    boards: ArrayLike | None = None,
    *,
    game: Game | str = "holdem",
    opponents: ArrayLike = 1,
    against: ArrayLike | Range | None = None,
    dead: ArrayLike | None = None,
    samples: int | None = None,
    seed: Seed = None,
    pad: int | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """Finds the equity of many hands, each in a pot of its own, in C and without the GIL.

    Args:
        holes: An array `(..., cards)`, or a list of hands. The leading dimensions of all arrays broadcast.
        boards: The common cards for each hand.
        game: Any game that `equity` takes.
        opponents: 0 to 9 other seats, or an array of such counts. With none, the equity is 1.
        against: What the opponents hold, which by default is random cards. It may be one range for them all: a `Range`,
            its text, a list of texts to join, or a vector of floats. It may instead be their cards, as an array
            `(..., seats, cards)`, in which a hand that is all `pad` is an empty seat.
        dead: Cards that are out of play, as `(..., cards)`. Rows that have fewer fill up with `pad`. A flat list
            of cards is dead in every row.
        samples: How many deals to sample for each row. Without it, the answers are exact.
        seed: The same seed gives the same samples on any number of threads. Each row has its own random stream.
        pad: The number that marks a card still to come, so that rows may be on different streets.
        threads: How many threads to use.
        progress: Called with `(done, total)` from time to time.

    Returns:
        An equity for each row, or NaN where the opponents' range cannot be dealt.

    Raises:
        CardError: A row is bad. The message names the first.
        RangeError: The range cannot be read.
        RuleError: The game has no equity, or exact answers would take over an hour for each thread.

    Examples:
        >>> pe.equity_many(["Ah Kh", "Qs Qd"], "2h 7h 9c 3s Jd", opponents=[[1], [2]]).round(3).tolist()
        [[0.376, 0.865], [0.135, 0.747]]
    """
    workers = checked_workers(threads, None, progress)
    deals = 0 if samples is None else check_int("samples", samples, 1, MAX_SAMPLES)
    game, pad = as_game(game), check_pad(pad)
    rules, held = rules_of(game), read_against(game, against)
    # An exact answer needs no random seed, and making one would take as long as a row.
    words = seed_words(seed) if deals or seed is not None else (0, 0, 0, 0)
    cached = _cached_layouts(rules, deals, held.range)
    if progress is None:
        scoring = rules.scoring
        small = _core.equity_small_batch(
            scoring.scorer,
            cached,
            TASK_SECONDS,
            holes,
            boards,
            dead,
            opponents,
            held.hands,
            pad,
            not scoring.ordered,
            words,
        )
        if small is not None:
            return small
    rows = EquityRows(game, holes, boards, dead, opponents, held, pad)
    return _answer_in_tasks(_EquityBatch(rows, deals, words, cached), workers)


def _answer_in_tasks(batch: "_EquityBatch", workers: Workers) -> NDArray[np.float64]:
    """Checks every row of the batch, and then answers the rows in short tasks."""
    seconds = batch.check()
    if batch.samples:
        refuse_slow_sampling(seconds, workers)
    else:
        refuse_slow_exact(seconds, workers, advice="pass samples")
    done, threads = 0, workers.threads if seconds > TASK_SECONDS else 1
    with closing(on_threads(batch.work, batch.tasks(), threads)) as results:
        for task in results:
            if task.layout.has_opponents and task.layout.solver is None:
                for row in task.numbers:
                    batch.answer_long_row(row, threads)
            done += len(task.numbers)
            if workers.progress:
                workers.progress(done, batch.equities.size)
    return batch.equities


class _RowLayout(NamedTuple):
    """The setup that is shared by all rows with the same number of seats and the same unknown cards.

    The core's `equity_small_batch` reads the first two fields by position.
    """

    solver: _core.EquityRowSolver | None  # None for rows that must be answered one by one, or need no answer
    seconds: float  # the estimated time for one row
    has_opponents: bool
    has_deals: bool = True  # False if the opponents' range can be dealt in no row


class _RowsTask(NamedTuple):
    """Some rows of one run that have the same layout."""

    layout: _RowLayout
    run: _core.EquityRun
    numbers: list[int]  # the row numbers


_Layouts = dict[bytes, _RowLayout]  # The keys come from `_core.EquityRun`. Their first byte counts the opponents.
_layout_cache: WeakKeyDictionary[Rules, dict[tuple[int, object], _Layouts]] = WeakKeyDictionary()


def _cached_layouts(rules: Rules, samples: int, against: Range | Drawing | None) -> _Layouts:
    """Returns the layouts that earlier calls set up for this game, number of samples and range.

    Setting a layout up takes longer than answering a short row. A layout holds no answers.
    """
    weights = None
    if against is not None:
        weights = core_weights(against) if isinstance(against, Range) else None
        if not isinstance(weights, bytes):  # A range of more than two cards can take megabytes, so it is not cached.
            return {}
    questions = _layout_cache.get(rules) or _layout_cache.setdefault(rules, {})
    layouts = questions.get((samples, weights))
    if layouts is None:
        if len(questions) >= _MAX_CACHED_QUESTIONS:
            questions.clear()
        layouts = questions[samples, weights] = {}
    return layouts


class _EquityBatch:
    """One call of `equity_many`: its rows, their layouts, and the equities found so far."""

    def __init__(self, source: EquityRows, samples: int, seed: tuple[int, ...], cached: _Layouts) -> None:
        self.source, self.samples, self.seed, self.cached = source, samples, seed, cached
        self.equities = np.ones(source.rows.shape)
        self.layouts: _Layouts = {}

    def check(self) -> float:
        """Raises the error of the first bad row, or else returns the estimated seconds for all the rows."""
        return sum(
            len(numbers) * layout.seconds for run in self._runs() for layout, numbers in self._group_by_layout(run)
        )

    def tasks(self) -> Iterator[_RowsTask]:
        """Yields tasks of a few milliseconds each, which cover all the rows."""
        for run in self._runs():
            for layout, numbers in self._group_by_layout(run):
                size = max(1, int(TASK_SECONDS / layout.seconds))
                for first in range(0, len(numbers), size):
                    yield _RowsTask(layout, run, numbers[first : first + size])

    def work(self, task: _RowsTask) -> _RowsTask:
        """Answers the rows of a task if its layout has a solver, and returns the task."""
        if solver := task.layout.solver:
            bad = solver.answer(self.source.rows, task.run, task.numbers, self.seed, self.equities)
            if bad is not None:
                self.source.rows.reject(bad, self.source.spot)
        return task

    def answer_long_row(self, row: int, threads: int) -> None:
        """Answers a row that has no solver as `equity` would, in tasks of its own."""
        spot, workers = self.source.checked_spot(row), SINGLE_THREAD._replace(threads=threads)
        method, limits = ("sample", Limits(self.samples)) if self.samples else ("exact", Limits())
        seed = sum(word << 64 * place for place, word in enumerate(self.seed)) + (row << 192)
        self.equities.flat[row] = np.nan
        with suppress(RangeError):  # No sample was a possible deal.
            if spot.fits:
                self.equities.flat[row] = answer(self.source.game, spot, method, limits, seed, workers).equity[0]

    def _runs(self) -> Iterator[_core.EquityRun]:
        return map(self.source.read, self.source.rows.runs(_ROWS_PER_RUN))

    def _group_by_layout(self, run: _core.EquityRun) -> Iterator[tuple[_RowLayout, list[int]]]:
        """Yields each layout of a run with the numbers of its rows, and then raises if the run has a bad row."""
        for key, numbers in run.layouts.items():
            if key not in self.layouts:
                self.layouts[key] = layout = self._new_layout(numbers[0], is_alone=not key[0])
                self._cache(key, layout)
            yield self.layouts[key], numbers
        if run.first_bad is not None:
            self.source.rows.reject(run.first_bad, self.source.spot)

    def _cache(self, key: bytes, layout: _RowLayout) -> None:
        """Caches a layout if its rows are short whatever their cards, so that caching never changes a later result."""
        # The time for several seats with a range depends on how often the row's cards make their hands clash.
        if layout.seconds <= TASK_SECONDS and layout.has_deals and (self.source.range is None or key[0] == 1):
            if len(self.cached) >= _MAX_CACHED_LAYOUTS:
                self.cached.clear()
            self.cached[key] = layout

    def _new_layout(self, row: int, is_alone: bool) -> _RowLayout:
        """Checks one row, and sets up the layout for all the rows that are like it."""
        spot = self.source.checked_spot(row)
        if is_alone:
            return _RowLayout(None, _ROW_SETUP_SECONDS, False)
        # This row's cards may block the whole range, and then its time is no guide to the time of other rows.
        typical = spot if spot.fits else self.source.without_blockers(spot)
        seconds = _ROW_SETUP_SECONDS * (1 + 5 * len(spot.ranges))
        if not typical.fits:  # No row can be dealt, so each is NaN before any sample is taken.
            return _RowLayout(_core.EquityRowSolver(spot, 1) if spot.has_few_codes else None, seconds, True, False)
        if self.samples:
            seconds += self.samples * _core.Sampler(typical, 0, False).seconds_each
        else:
            seconds += _core.ExactEquity(typical).seconds
        is_quick = seconds <= _MAX_ROW_SECONDS and spot.has_few_codes
        return _RowLayout(_core.EquityRowSolver(spot, self.samples) if is_quick else None, seconds, True)
