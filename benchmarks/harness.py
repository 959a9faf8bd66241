"""Times contenders in turn on the same input, and checks that they agree."""

import gc
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

import pokereval as pe

SINGLE_HANDS = 100_000
BATCH_HANDS = 1_000_000
ROUNDS = 9


@dataclass
class Contender:
    """One library's way to do a piece of work."""

    name: str
    run: Callable[[], Any]
    count: float  # This many hands, deals or questions are in one run.


@dataclass
class Case:
    """One row of the table: our way to do some work, the peers' ways, and a check that the results are right."""

    work: str
    ours: Contender
    peers: list[Contender]
    target: float | None  # We aim to be this many times as fast as the first peer.
    check: Callable[[], None]
    headline: str = ""  # A case with this label is drawn in the README's chart.


@cache
def dealt(width: int, rows: int = BATCH_HANDS, deck: str = "standard") -> np.ndarray:
    return pe.Deck(deck, seed=width).deal_many(rows, width)


def converted(rows: np.ndarray, make: Callable[[str], Any]) -> list[list[Any]]:
    """Returns the rows as lists of a library's own card objects."""
    cards = [make(str(pe.Card(number))) for number in range(52)]
    return [[cards[number] for number in row] for row in rows.tolist()]


def each(name: str, function: Callable[..., Any], inputs: Sequence[Any]) -> Contender:
    def run() -> None:
        for one in inputs:
            function(one)

    return Contender(name, run, len(inputs))


def each_pair(name: str, function: Callable[..., Any], firsts: Sequence[Any], seconds: Sequence[Any]) -> Contender:
    def run() -> None:
        for first, second in zip(firsts, seconds):
            function(first, second)

    return Contender(name, run, len(firsts))


def repeated(name: str, function: Callable[[], Any], times: int, count: int = 1) -> Contender:
    def run() -> None:
        for _ in range(times):
            function()

    return Contender(name, run, times * count)


def repeated_for(name: str, function: Callable[[], Any], seconds: float = 0.02) -> Contender:
    """Repeats the function often enough to fill about that many seconds, and at least once."""
    function()  # The first call may import things.
    start, times = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        function()
        times += 1
    return repeated(name, function, times)


def same_order(ours: Sequence[int], theirs: Sequence[Any]) -> None:
    """Checks that two scales of hand values sort the hands alike, ties included."""
    places = [np.unique(np.asarray(values), return_inverse=True)[1] for values in (ours, theirs)]
    assert np.array_equal(*places), "the libraries order these hands differently"


def seconds_each(contenders: Sequence[Contender], rounds: int = ROUNDS) -> list[float]:
    """Returns each contender's best time. They take turns, so that a slow spell on the machine hits them alike."""
    best = [float("inf")] * len(contenders)
    gc.disable()
    try:
        for _ in range(rounds):
            for number, contender in enumerate(contenders):
                start = time.perf_counter()
                contender.run()
                best[number] = min(best[number], (time.perf_counter() - start) / contender.count)
    finally:
        gc.enable()
    return best
