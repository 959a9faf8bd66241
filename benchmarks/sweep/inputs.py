"""The first cross: each entry point with each container and spelling."""

import gc
import time
from collections.abc import Callable, Iterator, Sequence

import pokereval as pe
from benchmarks.sweep.cells import MAX_RATIO, Cell, is_chosen
from benchmarks.sweep.entry_points import EntryPoint, entry_points
from benchmarks.sweep.forms import Form

ROUNDS = 9


class _Trial:
    """One entry point with its arguments in one form."""

    def __init__(self, entry: EntryPoint, form: Form) -> None:
        self.entry, self.form = entry, form
        self.columns = self._new_columns()
        self.seconds = float("inf")
        self.seconds_to_iterate = float("inf") if form.must_be_iterated else 0

    def results(self) -> list:
        return list(map(self.entry.read, map(self.entry.call, *self._columns())))

    def time(self) -> None:
        self.seconds = min(self.seconds, self._seconds_each(self.entry.call, self._columns()))
        if self.form.must_be_iterated:
            each = [self._seconds_each(tuple, [column]) for column in self._columns()]
            self.seconds_to_iterate = min(self.seconds_to_iterate, sum(each))

    def _new_columns(self) -> list[list]:
        """Returns a list for each argument of the entry point, with one value for each call."""
        return [list(map(self.form.make, column)) for column in zip(*self.entry.arguments)]

    def _columns(self) -> list[list]:
        """Returns the arguments, which are made again if they are iterators, since those serve only once."""
        return self._new_columns() if self.form.container == "iterator" else self.columns

    @staticmethod
    def _seconds_each(call: Callable, columns: list[list]) -> float:
        start = time.perf_counter()
        for arguments in zip(*columns):
            call(*arguments)
        return (time.perf_counter() - start) / len(columns[0])


def _time_in_turn(trials: Sequence[_Trial], rounds: int) -> None:
    gc.disable()
    try:
        for _ in range(rounds):
            for trial in trials:
                trial.time()
    finally:
        gc.enable()


def _cell(trial: _Trial, trials: Sequence[_Trial]) -> Cell:
    """Cards that can only be iterated must be taken out one by one, so a neighbour is charged for that too."""
    rivals = {}
    for other in trials:
        if other.form.is_beside(trial.form):
            is_charged = trial.form.must_be_iterated and not other.form.must_be_iterated
            name = other.form.name + (", and tuple() of the cards" if is_charged else "")
            rivals[name] = other.seconds + is_charged * trial.seconds_to_iterate
    return Cell(f"{trial.entry.name}: {trial.form.name}", trial.seconds, rivals)


def _cells_of(entry: EntryPoint, forms: Sequence[Form]) -> Iterator[Cell]:
    expected, trials = [entry.read(entry.call(*arguments)) for arguments in entry.arguments], []
    for form in forms:
        trial, name = _Trial(entry, form), f"{entry.name}: {form.name}"
        try:
            results = trial.results()
        except (pe.PokerError, TypeError):
            yield Cell(name, skipped="the call refuses that form")
            continue
        assert results == expected, f"{name} gives other results than an array does"
        trials.append(trial)
    _time_in_turn(trials, ROUNDS)
    # A slow spell on the machine must not pass for a slow cell, so those that look slow get more rounds.
    _time_in_turn([trial for trial in trials if _cell(trial, trials).ratio > MAX_RATIO], 3 * ROUNDS)
    yield from (_cell(trial, trials) for trial in trials)


def cells(words: Sequence[str]) -> Iterator[Cell]:
    """Yields the cells whose names have all the words. Their neighbours are timed too."""
    for entry in entry_points():
        chosen = {form.name: form for form in entry.forms if is_chosen(f"{entry.name}: {form.name}", words)}
        needed = [form for form in entry.forms if form.name in chosen or any(map(form.is_beside, chosen.values()))]
        if needed:
            yield from (cell for cell in _cells_of(entry, needed) if is_chosen(cell.name, words))
