"""The second cross: each equity question, exactly and by sampling, with seats, street, kind of seat and game."""

import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import isclose
from typing import Any

import pokereval as pe
from benchmarks.sweep.cells import Cell, is_chosen
from benchmarks.sweep.peers import peer_calls
from benchmarks.sweep.questions import KINDS, Question, questions

SAMPLES = 10_000
MAX_CALLS = 9
# A seat's share is from 0 to 1, so its standard deviation is at most a half. This is five standard errors of a
# difference between two samples.
SAMPLING_TOLERANCE = 5 * 0.5 * (2 / SAMPLES) ** 0.5


def _best_time(call: Callable[[], Any], bound: float) -> tuple[float, Any]:
    """Returns the best time of as many calls as fit in a quarter of the bound, and the result."""
    times = []
    while len(times) < MAX_CALLS and sum(times) < bound / 4:
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
    return min(times), result


def _ask(question: Question, **options: Any) -> Callable[[], pe.Equity]:
    seats, board, game = question.seats, question.board, pe.game(question.variant.game)

    def ask() -> pe.Equity:
        result = pe.equity(seats, board, game=game, **options)
        _ = result.equity[0]  # The peers' times include reading the first seat's equity, so ours must too.
        return result

    return ask


def _add_peers(
    cell: Cell, question: Question, samples: int | None, ours: float, tolerance: float, bound: float
) -> None:
    for name, call in peer_calls(question, samples, bound).items():
        seconds, theirs = _best_time(call, bound)
        if theirs is not None:
            assert abs(theirs - ours) <= tolerance, f"{cell.name}: we find {ours}, and {name} finds {theirs}"
            cell.rivals[name] = seconds
            cell.peers.append(name)


def _exact(cell: Cell, question: Question, rough: pe.Equity, bound: float) -> None:
    """Times the exact answer, and checks it against our own samples and against each peer."""
    equity, tolerance = rough.equity[0], 6 * rough.stderr[0] + 10 / rough.samples
    try:
        cell.seconds, result = _best_time(_ask(question, method="exact", time_limit=bound), bound)
    except pe.RuleError as error:
        estimate = re.search(r"would take (about .*?), and the limit", str(error))
        if not estimate:
            raise
        cell.seconds, cell.note = bound, f"estimated at {estimate[1]}"
        cell.skipped = f"our own estimate is over the bound of {bound} s"
    else:
        assert isclose(sum(result.equity), 1), f"{cell.name}: the equities come to {sum(result.equity)}"
        assert abs(result.equity[0] - equity) <= tolerance, f"{cell.name}: {result} does not agree with {rough}"
        equity, tolerance = result.equity[0], 1e-9
    _add_peers(cell, question, None, equity, tolerance, bound)


def _sampled(cell: Cell, question: Question, rough: pe.Equity, bound: float) -> None:
    """If the bound stops the sampling early, the time is scaled up to the full number of samples."""
    ask = _ask(question, method="sample", samples=SAMPLES, time_limit=bound, seed=2)
    seconds, result = _best_time(ask, bound)
    cell.seconds = seconds * SAMPLES / result.samples
    if result.samples < SAMPLES:
        cell.note = f"scaled up from {result.samples:,} samples, set-up and all"
    assert isclose(sum(result.equity), 1), f"{cell.name}: the equities come to {sum(result.equity)}"
    tolerance = SAMPLING_TOLERANCE + 5 * rough.stderr[0]
    assert abs(result.equity[0] - rough.equity[0]) <= tolerance + 5 * result.stderr[0], f"{cell.name}: samples differ"
    _add_peers(cell, question, SAMPLES, rough.equity[0], tolerance, bound)


def _add_neighbours(cell: Cell, question: Question, method: str, found: dict[tuple[Question, str], Cell]) -> None:
    """An exact answer should take no longer than that to a larger question. Samples should cost alike per seat."""
    neighbours = list(question.larger())
    if method == "exact":
        neighbours = [other for other in neighbours if not other.is_in_a_table]
    else:
        neighbours += [replace(question, kind=kind) for kind in KINDS if KINDS[kind][0] == question.holdings[0]]
        neighbours += [replace(question, seat_count=question.seat_count + step) for step in (-1, 1)]
    for other in neighbours:
        beside = found.get((other, method))
        # With no card to come, every sample of known hands is the same deal, so that is no measure for the others.
        if beside and beside is not cell and not beside.skipped and other.deals() > 1:
            name = other.name + (", scaled by seats" if other.seat_count != question.seat_count else "")
            cell.rivals[name] = beside.seconds * question.seat_count / other.seat_count


def cells(words: Sequence[str], bound: float) -> Iterator[Cell]:
    """Yields the cells whose names have all the words. Only those cells serve as neighbours."""
    found = {}
    for question in questions():
        names = {method: f"{question.name}, {method}" for method in ("exact", "sampled")}
        chosen = {method: Cell(name) for method, name in names.items() if is_chosen(name, words)}
        found |= {(question, method): cell for method, cell in chosen.items()}
        if not chosen:
            continue
        try:
            # This also reads the ranges and builds any tables, which no cell should be charged for.
            _ask(question, method="sample", samples=1, seed=1)()
            rough = _ask(question, method="sample", samples=SAMPLES, time_limit=bound, seed=1)()
        except pe.RangeError:
            for cell in chosen.values():
                cell.skipped = "the ranges leave no deal, or too few to sample"
            continue
        for method, cell in chosen.items():
            (_exact if method == "exact" else _sampled)(cell, question, rough, bound)
    for (question, method), cell in found.items():
        _add_neighbours(cell, question, method, found)
    yield from found.values()
