"""Runs the programs in examples/, and checks what they print."""

import re

import numpy as np
import pytest
from helpers import ROOT, python

import pokereval as pe


def run(name, *arguments):
    return python(ROOT / "examples" / name, *arguments).stdout.decode()


@pytest.mark.slow
def test_cfr_finds_the_known_value_of_leduc():
    assert run("leduc_cfr.py").strip() == "936 information states. The first player's value is -0.0856."


@pytest.mark.slow
def test_self_play_learns_to_beat_a_caller():
    won, error = map(float, re.search(r"wins (\S+) big .* take (\S+)\.", run("self_play.py")).groups())
    assert won > 5 * error


def test_the_tahoe_bot():
    assert "made +" in run("tahoe_bot.py")


def test_the_rollout_bot():
    assert "big blinds a hand, give or take" in run("rollout_bot.py", "5")


@pytest.mark.slow
def test_the_rollout_bot_beats_the_simple_one():
    mean, error = map(float, re.findall(r"-?\d+\.\d+", run("rollout_bot.py", "200")))
    assert mean > error > 0


def test_the_river_solver_converges():
    assert 0 <= float(re.search(r"Exploitability: (\S+)%", run("river_solver.py"))[1]) < 0.5


@pytest.mark.slow
def test_the_omaha_river_solver_converges():
    assert 0 <= float(re.search(r"Exploitability: (\S+)%", run("omaha_river_solver.py"))[1]) < 0.5


@pytest.mark.slow
def test_push_or_fold():
    """At ten big blinds, the known equilibrium pushes about 58% of hands and calls with about 37%."""
    push, call = map(float, re.findall(r"\((\S+)% of hands", run("push_fold.py")))
    assert (push, call) == pytest.approx((58.3, 37.4), abs=1)


@pytest.mark.slow
def test_flop_buckets(tmp_path):
    pytest.importorskip("sklearn")
    files = [tmp_path / "threads.npy", tmp_path / "processes.npy"]
    for file, workers in zip(files, ([], ["--processes"])):
        run("flop_buckets.py", "--flops", 8, "--buckets", 6, "--output", file, *workers)
    buckets, again = map(np.load, files)
    assert np.array_equal(buckets, again)
    assert set(buckets) == {-1, *range(6)}
    flop, indexer = pe.Indexer([3]).cards(0), pe.Indexer([2, 3])
    holes = [hole for hole in pe.COMBOS.tolist() if not set(hole) & set(flop)]
    assert buckets[indexer.index_many([[*hole, *flop] for hole in holes])].min() >= 0
