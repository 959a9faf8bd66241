"""Tests that sampling from ranges that nearly always clash has no bias, and gives a true standard error."""

from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest

import pokereval as pe

RIVER = "2h 7h 9c 3s 5d"


def scores(seats, truth, seeds, **ask):
    """Returns how many standard errors each sampled equity is off, by seed and seat, and those standard errors."""
    results = [pe.equity(seats, method="sample", seed=seed, **ask) for seed in range(seeds)]
    errors = np.array([result.stderr for result in results])
    return (np.array([result.equity for result in results]) - truth) / errors, errors


def assert_calibrated(found, least_spread=0.7):
    assert least_spread < np.sqrt((found**2).mean()) < 1.25
    assert (abs(found) > 3).sum() <= 2 + found.size / 100
    assert abs(found).max() < 4.5
    assert abs(found.mean(axis=0)).max() < 4 / np.sqrt(len(found))


@pytest.mark.parametrize(
    ("game", "seats", "board", "limit", "largest_error"),
    [
        ("omaha", ["10%"] * 8, RIVER, {"samples": 1000}, 0.04),
        ("holdem", ["A2+,QQ+"] * 8, RIVER, {"samples": 1000}, 0.02),
        ("holdem", ["QQ+,AK,22+:0.001"] * 10, RIVER, {"samples": 1000}, 0.02),
        ("holdem", ["A2+,6c6d"] * 5, RIVER, {"samples": 1000}, 0.02),
        ("omaha", ["30%"] * 6, "", {"stderr": 0.002}, 0.002),
        ("omaha-hi-lo", ["30%"] * 6, "2h 7h Kc", {"stderr": 0.002}, 0.002),
        ("stud", ["(A2+,KK) ??"] * 6, "", {"stderr": 0.002}, 0.002),
        ("omaha", ["10%"] * 8, "", {"samples": 5000}, 0.02),
        ("omaha-5", ["20%"] * 7, RIVER, {"samples": 1000}, 0.03),
        ("holdem", ["A2+,K2+,QJs"] * 10, RIVER, {"samples": 1000}, 0.02),
        ("omaha", ["10%"] * 10, "2h 7h 9c", {"samples": 3000}, 0.06),
        ("omaha-6", ["RR"] * 7, RIVER, {"samples": 1000}, 0.02),
    ],
)
@pytest.mark.mostly_slow(keep_every=3)
def test_seats_that_are_alike_share_evenly(game, seats, board, limit, largest_error):
    found, errors = scores(seats, 1 / len(seats), 25, game=game, board=board, **limit)
    assert_calibrated(found)
    assert errors.mean() < largest_error


@pytest.mark.parametrize(
    ("game", "seats", "board"),
    [
        # One seat must make way, with a hand that is one in hundreds and also very light.
        ("omaha", ["AAK,8c8d6c6d@0.0001", "AAQ,4c6h8hTc@0.0002", "AAJT,KcKdQcQd@0.0003"], RIVER),
        # No seat can change its hand unless the other does too.
        ("omaha", ["AsAhKsKh,QsQhJsJh@0.01", "AsAhKsKh,QsQhJsJh@0.03"], "2h 7h 9c"),
        # Every heavy hand of one seat meets every heavy hand of the other, though no card is in great demand.
        (
            "omaha",
            ["AsKsQs,AhKhQh,AdKdQd,8c8d6c6d@0.000001", "AsAhAd,KsKhKd,QsQhQd,4c6h8hTc@0.000002", "JJTT"],
            RIVER,
        ),
        # Either the first seat makes way, or both of the others do, which only some orders of drawing would find.
        (
            "omaha",
            [
                "AsKsQs,AhKhQh,8c8d6c6d@0.00000000001",
                "AsAh[J,T,4],KsKh[J,T,4]:d,4c6h8hTc@0.001",
                "QsQh[J,T],JcJdTd4s@0.001",
            ],
            RIVER,
        ),
        ("holdem", ["AA,72o:1e-30", "AA,KK:2e-30", "AA,64s:1e-29", "AK,QQ:1e-5"], RIVER),
        ("holdem", ["AA,KK:1e-70", "AA,QQ:1e-70", "AA,JJ:1e-70", "AA,64s:1e-70"], RIVER),
        ("holdem", ["A2s+,6c6d", "AJ+,6c6d", "AT+,8c8d", "AQ+,6c4d", "AK,KcKd"], RIVER),
    ],
)
def test_ranges_that_lock_each_other_against_an_exact_answer(game, seats, board):
    exact = pe.equity(seats, board, game=game, method="exact").equity
    found, errors = scores(seats, exact, 30, game=game, board=board, samples=1500)
    assert_calibrated(found, least_spread=0.4)
    assert errors.mean() < 0.03


@pytest.mark.slow
def test_a_short_run_agrees_with_a_long_one_when_seats_differ():
    ask = {"game": "omaha", "board": RIVER}
    seats = ["8c 8d 6c 4d", "AA", "KK", "5%", "10%", "10%", "15%", "30%"]
    long = pe.equity(seats, samples=300_000, seed=1000, **ask)
    found, _ = scores(seats, long.equity, 60, samples=2000, **ask)
    assert_calibrated(found, least_spread=0.5)


@pytest.mark.parametrize("limit", [{"samples": 5000}, {"stderr": 0.002}])
def test_a_seed_gives_one_answer_wherever_it_runs(limit):
    ask = {"seats": ["AA,KK@50", *["30%"] * 5], "game": "omaha-hi-lo", "seed": 1, **limit}
    with ProcessPoolExecutor(2) as pool:
        assert pe.equity(**ask) == pe.equity(**ask, threads=2) == pe.equity(**ask, executor=pool)
