"""Exact equity for two seats in Omaha and stud."""

from collections.abc import Iterator
from math import isclose

import numpy as np
import poker_equity

import pokereval as pe
from benchmarks import xiapl_calls
from benchmarks.hands import within
from benchmarks.harness import Case, repeated
from benchmarks.holdem_equity import FLOP, RIVER, TURN


def _exact(game, seats, board=""):
    return lambda: pe.equity(seats, board, game=game, method="exact").equity[0]


def _beside_peer(work, ours, name, theirs, target) -> Case:
    def check():
        assert isclose(ours(), theirs(), abs_tol=1e-9)

    return Case(work, repeated("pokereval", ours, 50), [repeated(name, theirs, 1)], target, check)


def _checked_by_sampling(calls, work, game, seats, board="") -> Case:
    """No peer gives these exactly in under seconds, so the target is in pkrbot calls."""
    ours = _exact(game, seats, board)

    def check():
        sampled = pe.equity(seats, board, game=game, method="sample", seed=1)
        assert abs(ours() - sampled.equity[0]) < 5 * sampled.stderr[0]

    return within(calls, work, repeated("pokereval", ours, 1 if calls > 1e6 else 3), check)


def _omaha_board() -> Case:
    board, reach = pe.Board(RIVER, "omaha"), np.random.default_rng(1).random(270_725)

    def check():
        with np.errstate(invalid="ignore"):
            equities = 0.5 + board.showdown(reach) / board.mass(reach) / 2
        assert np.allclose(equities, pe.combo_equity(pe.Range(reach, "omaha"), RIVER, "omaha"), equal_nan=True)

    ours = repeated("pokereval", lambda: board.showdown(reach), 3)
    return Case("Omaha Board.showdown, river, one vector", ours, [], None, check)


def two_seats() -> Iterator[Case]:
    pairs = ["AA", "KK"]
    theirs = xiapl_calls.range_equity(*(xiapl_calls.read_range(f"{text}**", "omaha") for text in pairs), RIVER)
    yield _beside_peer("Exact Omaha AA v KK, river", _exact("omaha", pairs, RIVER), "xiapl", theirs, 300)
    yield _checked_by_sampling(200_000, "Exact Omaha AA v KK, turn", "omaha", pairs, TURN)
    yield _checked_by_sampling(6_000_000, "Exact Omaha AA v KK, flop", "omaha", pairs, FLOP)
    yield _checked_by_sampling(100_000, "Exact Omaha 20% v 30%, river", "omaha", ["20%", "30%"], RIVER)
    yield _checked_by_sampling(40_000_000, "Exact Omaha 20% v 30%, flop", "omaha", ["20%", "30%"], FLOP)
    yield _omaha_board()

    fifth = ["AsAd7c8c2h", "Kc4hKd9h3s"]

    def by_poker_equity():
        return poker_equity.exact_from_text("stud", fifth, "")["players"][0]["equity"]

    yield _beside_peer("Exact stud, fifth street", _exact("stud", fifth), "poker-equity", by_poker_equity, 200)
    for game, seats in (("stud", ["AsAd7c8c", "Kc4hKd9h"]), ("razz", ["As2d7c8c", "3c4h8d6h"])):
        yield _checked_by_sampling(30_000, f"Exact {game}, fourth street", game, seats)
        yield _checked_by_sampling(300_000, f"Exact {game}, third street", game, [seat[:6] for seat in seats])
