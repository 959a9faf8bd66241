"""How one seat ends, and equity over three draws. No peer has these, so they are shown in pkrbot calls."""

from collections.abc import Iterator
from functools import partial
from math import isclose

import pokereval as pe
from benchmarks.hands import within
from benchmarks.harness import Case, repeated_for

TRIPLE_DRAW = {"game": "deuce-to-seven-triple-draw", "draws": 3, "targets": 9}


def _flush_draw(calls: int, street: str, board: str, flushes: float) -> Case:
    def ours():
        return pe.odds("AhKh", board).categories["flush"]

    def check():
        assert isclose(ours(), flushes)

    return within(calls, f"Exact odds of one hand, {street}", repeated_for("pokereval", ours), check)


def _three_draws(calls: int, work: str, seats: list[str], **options) -> Case:
    ours = partial(pe.equity, seats, **TRIPLE_DRAW, **options)

    def check():
        result, other = ours(), pe.equity(seats, **TRIPLE_DRAW, method="sample", samples=100_000, seed=2)
        assert abs(result.equity[0] - other.equity[0]) < 5 * (result.stderr[0] + other.stderr[0])

    return within(calls, work, repeated_for("pokereval", ours), check)


def odds() -> Iterator[Case]:
    yield _flush_draw(2000, "flop", "2h7h9c", 378 / 1081)
    yield _three_draws(5000, "Exact triple draw, both seats draw one", ["7d5c4h2s", "8c6d3h2c"])
    yield _three_draws(
        300_000, "Triple draw, two cards v three, 100,000 deals", ["7d4h2s", "8c3h"], samples=100_000, seed=1
    )
