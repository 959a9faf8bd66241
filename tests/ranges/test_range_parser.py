"""The parser of two-card text, and the operations on whole ranges, against plain references."""

import random
import subprocess
import sys
from itertools import product
from types import MappingProxyType

import numpy as np
import pytest
from reference_ranges import PIECES, RANKS, STARTING_HANDS, check

import pokereval as pe

WEIGHTS = ["0", "1", "2", "50", "75", "0.5", ".25", "5.", "0,5", "0,55", "1e-3", "1E+60", "1e101", "50%", "1e-320"]
WORDS = [
    "QQ+",
    "98s+",
    "109o+",
    "89+",
    "A5s-A2s",
    "JTs-76",
    "AhKh-AhTh",
    "QcQd+",
    "AsK",
    "Kxs",
    "K*",
    "2s*",
    "15%",
    "5%-15%",
    "random",
    "none",
    "55",
    "AsKd",
    "A♠K♠",
    "jk",
]


def some_part(rng):
    mark = rng.choice(["", "", "", ":", ":", "@", " : "])
    return rng.choice(WORDS) + (mark and mark + rng.choice([*WEIGHTS, repr(rng.random())]))


def some_text(rng):
    pieces = []
    for _ in range(rng.randint(1, 4)):
        group = rng.choice(["{1}"] * 5 + ["{0}({1})", "{0} ({1})", "[{0}]{1}[/{0}]", "[ {0}]{1}[/{0}%]"])
        pieces.append(group.format(rng.choice(WEIGHTS), ",".join(some_part(rng) for _ in range(rng.randint(1, 2)))))
    return rng.choice(["%s"] * 6 + ["(%s)", "{ %s }", "['%s']"]) % rng.choice([",", ", ", " ", ";\n"]).join(pieces)


def mutated(text, rng):
    at = rng.randrange(len(text) + 1)
    return text[:at] + rng.choice(["", rng.choice(PIECES)]) + text[at + rng.randint(0, 2) :]


@pytest.mark.parametrize("count", [1500, pytest.param(10_000, marks=pytest.mark.slow)])
def test_random_and_mutated_text(count):
    rng, read = random.Random(count), 0
    for _ in range(count):
        text = some_text(rng)
        read += not isinstance(check(text), str)
        check(mutated(mutated(text, rng), rng))
        check("".join(rng.choices(PIECES, k=rng.randint(0, 6))))
    assert count / 4 < read < count * 0.9


def test_every_kind_of_word():
    ends = ["".join(letters) for letters in product("A92", ["", "s", "h"], "AK982x*", ["", "s", "h", "o"])]
    rng = random.Random(0)
    for word in [*ends, *(end + "+" for end in ends), *("-".join(rng.choices(ends, k=2)) for _ in range(2000))]:
        check(word)
    for percent in range(102):
        check(f"{percent}%-{rng.random() * 100}%")


@pytest.mark.slow
def test_every_span_of_ranks():
    for first, second, third, fourth in product(RANKS, repeat=4):
        check(f"{first}{second}-{third}{fourth}")


@pytest.mark.parametrize(
    "text", ["98+," * 25_000, "[" * 100_000, "AA:0." + "3" * 99_000, "5" * 99_000 + " (AA)"], ids=len
)
def test_text_at_the_limit(text):
    check(text)


@pytest.mark.parametrize("text", ["\f", "\xa0", " \u2003\n"])
def test_white_space_of_any_kind_is_an_empty_range(text):
    with pytest.raises(pe.RangeError, match="empty"):
        pe.Range(text)


def outcome(source):
    try:
        return pe.Range(source)
    except (pe.PokerError, TypeError) as error:
        return repr(error)


def test_a_dict_or_a_list_reads_as_any_other_mapping_or_iterable():
    rng = random.Random(0)
    keys = [*STARTING_HANDS[:20], "QQ+:0.5", "As Kd", "AsKd", "sAdK", "jk", "A♠K♠", (0, 1), ("As", "Ah"), 7, 1325] * 4
    keys += [1326, -1, True, pe.Card("As"), (0, 0), (0, 52), "As", "", "AA:1e100"]
    values = [0, 1, 3, 0.5, -0.0, True, np.float64(0.25), np.float32(2), 10**30] * 8 + [-1, np.nan, 1e101, 10**400, "1"]
    for _ in range(1000):
        chart = {rng.choice(keys): rng.choice(values) for _ in range(rng.randint(0, 5))}
        assert outcome(chart) == outcome(MappingProxyType(chart))
        assert outcome(list(chart)) == outcome(iter(chart))


def test_an_infinite_float32_is_no_weight():
    with pytest.raises(pe.RangeError, match="weight"):
        pe.Range({"AA": np.float32("inf")})


def test_a_seat_that_reads_both_ways_stays_cards():
    with pytest.raises(pe.CardError, match="0 cards"):
        pe.equity(["()", "QQ"])
    with pytest.raises(pe.CardError, match="As"):
        pe.equity(["(AsKs)", "AsQd"])


def test_a_chart_is_the_sum_of_its_classes():
    chart = dict(zip(STARTING_HANDS, np.random.default_rng(0).random(169).tolist(), strict=True))
    assert pe.Range(chart).weights.tolist() == [chart[pe.starting_hand(combo)] for combo in pe.COMBOS]


def test_algebra_against_numpy():
    rng = np.random.default_rng(0)
    first, second = rng.random((2, 1326)) * (rng.random((2, 1326)) < 0.5)
    a, b = pe.Range(first), pe.Range(second)
    is_blocked = np.isin(pe.COMBOS, [0, 17, 51]).any(axis=1)
    for found, expected in [
        (a | b, np.maximum(first, second)), (a & b, np.minimum(first, second)), (a - b, first * (second == 0)),
        (a * b, first * second), (second * a, first * second), (a * 0.3, first * 0.3), (2 * a, first * 2),
        (a * 0, first * 0), (a * -0.0, first * 0), (a.without([0, 17, 51, 52]), first * ~is_blocked),
    ]:  # fmt: skip
        assert found == pe.Range(expected)
        assert len(found) == np.count_nonzero(expected)


@pytest.mark.parametrize("text", ["AA:1e60", "none"])
@pytest.mark.parametrize(
    "factor", [-1, -0.5, np.nan, np.inf, 1e101, np.full(1326, -1.0)], ids=lambda factor: type(factor).__name__
)
def test_a_bad_factor_is_refused(text, factor):
    with pytest.raises(pe.RangeError, match="weight"):
        pe.Range(text) * factor


def test_a_product_above_the_limit_is_refused():
    heavy = pe.Range("AA:1e60")
    for factor in (1e60, heavy, heavy.weights):
        with pytest.raises(pe.RangeError, match=r"weight.*the limit is 1e\+100"):
            heavy * factor


def test_one_omaha_range_serves_questions_with_different_cards():
    hands = pe.Range("AAKK,JT98@50,5544@25", "omaha")
    for hero, board in (("AsKdQhQc", "2h7h9c3sJd"), ("5c4c3d2d", "AhAdKcTs8s")):
        left = hands.without(hero + board)
        shares = [pe.equity([hero, hand], board, game="omaha").equity[0] for hand in left]
        expected = np.average(shares, weights=list(map(left.weight, left)))
        assert pe.equity([hero, hands], board, game="omaha").equity[0] == pytest.approx(expected)


def test_ordinary_ranges_load_little():
    program = "import sys, pokereval as pe; (pe.Range('QQ+') | 'AK' | pe.Range({'JJ': 0.5})) * 2; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "pokereval._ranges.range" in loaded
    assert not {"numpy", "json", "pokereval._ranges.sources", "pokereval._games"} & set(loaded)
