"""Tests that the core's fast paths for small questions agree with its general paths."""

import copy
import dataclasses
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import pokereval as pe

WIDE = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"
THREE_RANGES = ["QQ+,AKs,AKo", WIDE, "22+,AJs+"]
QUESTIONS = [
    ("holdem", ["AhKh", "QsQd"], "2h7h9c3s"),
    ("holdem", ["AhKh", "Qs??", "random"], "2h??9c3sJd"),
    ("holdem", ["AhKh", WIDE], "2h7h9c"),
    ("short-deck", ["AhKh", "QsQd", "9c8c"], "6h7hTc"),
    ("pinochle-holdem", ["AhAhKs", "QsQdTc"], "9hThJc"),
    ("omaha-hi-lo", ["AhKh2c3c", "QsQdJsTd"], "2h7h9c"),
    ("double-board-omaha-hi-lo", ["AhKh2c3c", "QsQdJsTd", "4d5d6s7s", "Ac2d8s8d", "KsKd9d9s"], None),
    ("stud", ["AhKh2c3c4c5d", "QsQdJsTd8s8d9d"], None),
    ("razz", [f"{rank}c{rank}d{rank}h" for rank in "23456789"], None),
    ("deuce-to-seven", ["7h5h4c3c", "8s6d4d2s"], None),
]


@pytest.mark.parametrize(("game", "seats", "board"), QUESTIONS)
@pytest.mark.parametrize("method", ["auto", "sample", "fastest"])
def test_the_short_route_gives_what_the_long_one_does(game, seats, board, method):
    options = {"game": game, "method": method, "samples": 1500, "seed": -7}
    short = pe.equity(seats, board, **options)
    # Only Python reads an iterator of seats, and work that reports its progress is always cut into tasks.
    assert short == pe.equity(iter(seats), board, progress=lambda *_: None, **options)


def test_seats_may_be_rows_of_an_array():
    rows, board = np.array([pe.cards("AhKh"), pe.cards("QsQd")], np.uint8), np.array(pe.cards("2h7h9c3s"))
    expected = pe.equity(["AhKh", "QsQd"], "2h7h9c3s")
    assert pe.equity(rows, board) == pe.equity(list(rows), list(board)) == expected


@pytest.mark.parametrize("options", [{}, {"method": "sample", "samples": 99, "seed": 1}, {"bets": [5, 9, 20, 20]}])
def test_a_result_is_a_plain_value(options):
    seats = ["AhKh", *([None] if "bets" in options else []), "QsQd", "7c8c"]
    result = pe.equity(seats, "2h7h9c3s", **options)
    names = [field.name for field in dataclasses.fields(result)]
    assert names == ["stderr", "samples", "method", "model", "_sides", "_odds", "chips"]
    for copied in (pickle.loads(pickle.dumps(result)), copy.deepcopy(result), dataclasses.replace(result)):
        assert sorted(vars(copied)) == sorted(names)
        assert (copied, hash(copied), repr(copied), copied.to_dict()) == (
            result,
            hash(result),
            repr(result),
            result.to_dict(),
        )
    with pytest.raises(dataclasses.FrozenInstanceError):
        result.samples = 1


def test_a_result_does_not_follow_its_arguments():
    hands, bets = [list(pe.cards("AsAd")), list(pe.cards("KsKd"))], [10, 30]
    result = pe.equity(hands, "2c7d9hJs3s", bets=bets)
    hands[0][:], bets[0] = pe.cards("4h5h"), 99
    assert (result.equity, result.chips) == ((1, 0), (20, 20))


@pytest.mark.parametrize("budget", [{"samples": 1000}, {"stderr": 0.01}, {"time_limit": 0.001}])
def test_fastest_is_exact_only_where_that_is_sooner(budget):
    assert not pe.equity(THREE_RANGES, "2h7h9c", method="fastest", **budget).exact
    assert pe.equity(["AhKh", "QsQd"], "2h7h9c", method="fastest", **budget).exact


def test_fastest_is_exact_for_a_tight_budget():
    assert pe.equity(THREE_RANGES, "2h7h9c3s", method="fastest", stderr=1e-5) == pe.equity(THREE_RANGES, "2h7h9c3s")


def test_fastest_gives_the_same_samples_on_any_workers():
    options = {"stderr": 0.005, "seed": 3}
    expected = pe.equity(THREE_RANGES, "2h7h9c", method="sample", **options)
    with ThreadPoolExecutor(2) as pool:
        for workers in ({}, {"threads": 64}, {"executor": pool}):
            assert pe.equity(THREE_RANGES, "2h7h9c", method="fastest", **options, **workers) == expected


def test_fastest_samples_every_pot_if_it_samples_one():
    options = {"bets": [10, 30, 30], "samples": 1000, "seed": 1}
    seats = ["7c8c", "AhKh", "QsQd"]
    assert pe.equity(seats, method="fastest", **options) == pe.equity(seats, method="sample", **options)


def test_fastest_refuses_what_neither_method_can_finish():
    with pytest.raises(pe.RuleError, match="a week"):
        pe.equity(["random"] * 6, method="fastest", stderr=1e-9)


def test_a_first_question_about_cards_loads_no_ranges_and_no_numpy():
    code = "import sys, pokereval as pe; pe.equity(['AhKh', 'QsQd'], '2h7h9c3s'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "pokereval._equity.equity" in loaded
    assert not loaded & {"numpy", "chardet", "concurrent.futures"}
    assert not loaded & {"pokereval._ranges.range", "pokereval._showdown.showdown", "pokereval._table"}


@pytest.mark.parametrize("bets", [None, [3, 4]])
def test_vars_gives_every_field_of_a_fresh_result(bets):
    fresh, other = (pe.equity(["AhKh", "QsQd"], "2h7h9c3s", bets=bets) for _ in range(2))
    assert dict(vars(fresh)) == dataclasses.asdict(other)
