"""equity_many: sorts rows by how they are laid out, checks one of each layout in full, and has the core do the rest."""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._equity.answer import answer
from pokereval._equity.exact import refuse_if_long
from pokereval._equity.sampling import MAX_SAMPLES, Limits, refuse_long_sampling
from pokereval._equity.seats import Drawing
from pokereval._equity.tasks import ALONE, TASK_SECONDS, Workers, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.range import Range, for_core
from pokereval._rules.rules import Rules, rules_of
from pokereval._support.arrays import checked_pad
from pokereval._support.checks import check_int
from pokereval._support.errors import RangeError
from pokereval._support.parallel import Progress, on_threads
from pokereval._support.seeds import Seed, seed_words
from pokereval._training.equity_rows import EquityRows, read_against

_MAX_ROW_SECONDS = 0.05  # A longer row is cut into tasks, as `equity` does, so that Ctrl-C is not kept waiting.
_SECONDS_TO_LAY_A_ROW = 1e-6
_ROWS_PER_RUN = 1 << 14
_MAX_KEPT_QUESTIONS, _MAX_KEPT_LAYOUTS = 16, 32  # for each game, and for each of its questions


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
        boards: The common cards for each.
        game: Any that has an equity.
        opponents: 0 to 9 other seats, or an array of such counts. With none, the equity is 1.
        against: What they hold, by default random cards. Either one range for them all: a `Range`, its text, a list of
            texts to join, or a vector of floats. Or their cards, as `(..., seats, cards)`, in which a hand that is all
            `pad` is no seat.
        dead: Cards that are out of play, as `(..., cards)`. Rows that have fewer fill up with `pad`. A flat list
            of cards is dead in every row.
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
    deals = 0 if samples is None else check_int("samples", samples, 1, MAX_SAMPLES)
    game, pad = as_game(game), checked_pad(pad)
    rules, held = rules_of(game), read_against(game, against)
    # An exact answer needs no fresh seed, which would take as long as a row.
    words = seed_words(seed) if deals or seed is not None else (0, 0, 0, 0)
    kept = _kept_layouts(rules, deals, held.range)
    if progress is None:
        scoring = rules.scoring
        small = _core.answer_small_batch(
            scoring.scorer,
            kept,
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
    return _answer_in_tasks(
        _Batch(EquityRows(game, holes, boards, dead, opponents, held, pad), deals, words, kept), workers
    )


def _answer_in_tasks(batch: "_Batch", workers: Workers) -> NDArray[np.float64]:
    seconds = batch.check()
    if batch.samples:
        refuse_long_sampling(seconds, workers)
    else:
        refuse_if_long(seconds, workers, advice="pass samples")
    done, threads = 0, workers.threads if seconds > TASK_SECONDS else 1
    with closing(on_threads(batch.work, batch.tasks(), threads)) as results:
        for task in results:
            if task.layout.has_opponents and task.layout.core is None:
                for row in task.numbers:
                    batch.answer_slowly(row, threads)
            done += len(task.numbers)
            if workers.progress:
                workers.progress(done, batch.equities.size)
    return batch.equities


class _Layout(NamedTuple):
    """What rows share that have the same number of seats, and the same places unknown."""

    core: _core.EquityRowSolver | None  # None for rows that must be answered one by one, or need no answer
    seconds: float  # for a row, as a fixed estimate
    has_opponents: bool
    has_deals: bool = True  # The range, if there is one, leaves some deal.


class _Task(NamedTuple):
    layout: _Layout
    run: _core.EquityRun
    numbers: list[int]  # of some of the run's rows


_Layouts = dict[bytes, _Layout]  # by the keys of `_core.EquityRun`
_questions: WeakKeyDictionary[Rules, dict[tuple[int, object], _Layouts]] = WeakKeyDictionary()


def _kept_layouts(rules: Rules, samples: int, against: Range | Drawing | None) -> _Layouts:
    """Those that earlier calls set up for this question, which takes longer than a short row. They hold no answers."""
    weights = None
    if against is not None:
        weights = for_core(against) if isinstance(against, Range) else None
        if not isinstance(weights, bytes):  # A range of more than two cards can take megabytes.
            return {}
    questions = _questions.get(rules) or _questions.setdefault(rules, {})
    layouts = questions.get((samples, weights))
    if layouts is None:
        if len(questions) >= _MAX_KEPT_QUESTIONS:
            questions.clear()
        layouts = questions[samples, weights] = {}
    return layouts


class _Batch:
    def __init__(self, source: EquityRows, samples: int, seed: tuple[int, ...], kept: _Layouts) -> None:
        self.source, self.samples, self.seed, self.kept = source, samples, seed, kept
        self.equities = np.ones(source.rows.shape)
        self.layouts: _Layouts = {}

    def check(self) -> float:
        """Raises for the first bad row. Returns about how many seconds all the rows will take."""
        return sum(len(numbers) * layout.seconds for run in self._runs() for layout, numbers in self._sort(run))

    def tasks(self) -> Iterator[_Task]:
        for run in self._runs():
            for layout, numbers in self._sort(run):
                size = max(1, int(TASK_SECONDS / layout.seconds))
                for first in range(0, len(numbers), size):
                    yield _Task(layout, run, numbers[first : first + size])

    def work(self, task: _Task) -> _Task:
        if core := task.layout.core:
            bad = core.answer(self.source.rows, task.run, task.numbers, self.seed, self.equities)
            if bad is not None:
                self.source.rows.reject(bad, self.source.spot)
        return task

    def answer_slowly(self, row: int, threads: int) -> None:
        spot, workers = self.source.checked_spot(row), ALONE._replace(threads=threads)
        method, limits = ("sample", Limits(self.samples)) if self.samples else ("exact", Limits())
        seed = sum(word << 64 * place for place, word in enumerate(self.seed)) + (row << 192)
        self.equities.flat[row] = np.nan
        with suppress(RangeError):  # No sample was a possible deal.
            if spot.fits:
                self.equities.flat[row] = answer(self.source.game, spot, method, limits, seed, workers).equity[0]

    def _runs(self) -> Iterator[_core.EquityRun]:
        return map(self.source.read, self.source.rows.runs(_ROWS_PER_RUN))

    def _sort(self, run: _core.EquityRun) -> Iterator[tuple[_Layout, list[int]]]:
        """Each layout of a run, with the numbers of its rows."""
        for key, numbers in run.layouts.items():
            if key not in self.layouts:
                self.layouts[key] = layout = self._new_layout(numbers[0], is_alone=not key[0])
                self._keep(key, layout)
            yield self.layouts[key], numbers
        if run.first_bad is not None:
            self.source.rows.reject(run.first_bad, self.source.spot)

    def _keep(self, key: bytes, layout: _Layout) -> None:
        """A later call must not go another way for it, so a layout is kept only if any cards would make it short."""
        # The time for several seats with a range depends on how often the cards of the row make them clash.
        if layout.seconds <= TASK_SECONDS and layout.has_deals and (self.source.range is None or key[0] == 1):
            if len(self.kept) >= _MAX_KEPT_LAYOUTS:
                self.kept.clear()
            self.kept[key] = layout

    def _new_layout(self, row: int, is_alone: bool) -> _Layout:
        spot = self.source.checked_spot(row)
        if is_alone:
            return _Layout(None, _SECONDS_TO_LAY_A_ROW, False)
        # The cards of a row may leave a range nothing, and then it says nothing of how long other rows take.
        usual = spot if spot.fits else self.source.without_blockers(spot)
        seconds = _SECONDS_TO_LAY_A_ROW * (1 + 5 * len(spot.ranges))
        if not usual.fits:  # No row can be dealt, so each is NaN before any sample is taken.
            return _Layout(_core.EquityRowSolver(spot, 1) if spot.has_few_codes else None, seconds, True, False)
        if self.samples:
            seconds += self.samples * _core.Sampler(usual, 0, False).seconds_each
        else:
            seconds += _core.Exact(usual).seconds
        is_quick = seconds <= _MAX_ROW_SECONDS and spot.has_few_codes
        return _Layout(_core.EquityRowSolver(spot, self.samples) if is_quick else None, seconds, True)
