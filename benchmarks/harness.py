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
    name: str
    run: Callable[[], Any]
    count: float  # of hands, deals or questions in one run


@dataclass
class Case:
    work: str
    ours: Contender
    peers: list[Contender]  # The target is against the first.
    target: float | None
    check: Callable[[], None]
    headline: str = ""  # its label in the chart


@cache
def dealt(width: int, rows: int = BATCH_HANDS, deck: str = "standard") -> np.ndarray:
    return pe.Deck(deck, seed=width).deal_many(rows, width)


def converted(rows: np.ndarray, make: Callable[[str], Any]) -> list[list[Any]]:
    """Lists of a library's own card objects, one object a card."""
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
    """As many times as fill about that long, and at least once."""
    function()  # The first call may import things.
    start, times = time.perf_counter(), 0
    while time.perf_counter() - start < seconds:
        function()
        times += 1
    return repeated(name, function, times)


def same_order(ours: Sequence[int], theirs: Sequence[Any]) -> None:
    """Two scales agree if they sort the hands alike, ties included."""
    places = [np.unique(np.asarray(values), return_inverse=True)[1] for values in (ours, theirs)]
    assert np.array_equal(*places), "the libraries order these hands differently"


def seconds_each(contenders: Sequence[Contender], rounds: int = ROUNDS) -> list[float]:
    """The best of several rounds. Contenders alternate, so that a slow spell on the machine hits them alike."""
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
