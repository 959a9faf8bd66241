"""Tests `icm` against the model's own recursion, in exact fractions."""

import random
from fractions import Fraction
from functools import cache

import numpy as np
import pytest

import pokereval as pe


def exact_worth(stacks, counts, prizes):
    """Returns the worth of one player with each of the `stacks`, when `counts` says how many have each stack."""

    @cache
    def worth(hero, others):
        place = sum(counts) - 1 - sum(others)
        if place >= len(prizes):
            return 0
        total = stacks[hero] * prizes[place]
        for kind, count in enumerate(others):
            if count:
                total += count * stacks[kind] * worth(hero, without(others, kind))
        return Fraction(total, stacks[hero] + sum(map(int.__mul__, others, stacks)))

    def without(players, kind):
        return tuple(count - (own == kind) for own, count in enumerate(players))

    return [float(worth(hero, without(counts, hero))) for hero in range(len(stacks))]


@pytest.mark.parametrize("seed", range(40))
def test_small_tables(seed):
    rng = random.Random(seed)
    stacks = [rng.randint(1, 10 ** rng.choice([1, 3, 3, 8, 40])) for _ in range(rng.randint(1, 6))]
    prizes = [rng.choice([0, 1, 20, 500]) for _ in range(rng.randint(0, 8))]
    assert pe.icm(stacks, prizes) == pytest.approx(exact_worth(stacks, [1] * len(stacks), prizes), rel=1e-13, abs=1e-15)


@pytest.mark.parametrize("prizes", [[1], [1] * 15, [0] * 49 + [1], [0] * 79 + [1], list(range(100, 0, -1))])
@pytest.mark.parametrize(("stacks", "counts"), [((3, 4), (90, 10)), ((1, 10**6), (5, 95))])
def test_a_hundred_players(stacks, counts, prizes):
    expected = np.repeat(exact_worth(stacks, counts, prizes), counts)
    assert pe.icm(np.repeat(stacks, counts), prizes) == pytest.approx(expected, rel=1e-13, abs=1e-16)


def test_an_empty_stack_is_out():
    assert pe.icm([30, 0, 10], [5, 3, 2]) == pytest.approx([4.5, 0, 3.5])


def test_arrays_broadcast():
    rng = np.random.default_rng(1)
    stacks, prizes = rng.integers(1, 99, (400, 1, 4)), rng.random((3, 2))
    found = pe.icm(stacks, prizes, threads=2)
    assert found.shape == (400, 3, 4)
    assert np.array_equal(found[399, 1], pe.icm(stacks[399, 0], prizes[1]))
    assert found.sum(axis=2) == pytest.approx(np.tile(prizes.sum(axis=1), (400, 1)))
    assert pe.icm(np.empty((0, 4)), [1]).shape == (0, 4)


@pytest.mark.parametrize(
    ("stacks", "prizes", "message"),
    [
        ([1, -2], [1], r"^stacks\[1\] is -2"),
        ([[1, 2], [np.nan, 2]], [1], r"^row 1: stacks\[0\] is nan"),
        ([1, 2], [np.inf], r"prizes\[0\] is inf"),
        ([0, 0], [1], "every stack is 0"),
        ([1] * 101, [1], "1 to 100 players, not 101"),
        ([], [1], "not 0"),
        ([10**400, 1], [1], "limit"),
        (np.ones((2, 3)), np.ones((3, 1)), "matching rows"),
    ],
)
def test_bad_amounts(stacks, prizes, message):
    with pytest.raises(pe.RuleError, match=message):
        pe.icm(stacks, prizes)


@pytest.mark.parametrize("stacks", [5, "12", ["1", "2"], [None, 1], {1, 2}, [True, False], None])
def test_wrong_types(stacks):
    with pytest.raises(TypeError, match="stacks must be a list or an array of numbers"):
        pe.icm(stacks, [1])
