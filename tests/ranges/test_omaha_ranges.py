"""Ranges of three to six cards: their notation, their errors and their operations."""

import copy
import itertools
import pickle
import random
from math import comb

import numpy as np
import pytest
from reference_patterns import random_range

import pokereval as pe

GAMES = {3: "tahoe", 4: "omaha", 5: "omaha-5", 6: "omaha-6"}


def omaha(hands):
    return pe.Range(hands, game="omaha")


def hand_index(hand):
    return sum(comb(card, count) for count, card in enumerate(sorted(hand), 1))


@pytest.mark.mostly_slow(keep_every=4)
@pytest.mark.parametrize(("size", "ranges"), [(3, 120), (4, 60), (5, 10), (6, 3)])
def test_random_ranges_against_the_reference(size, ranges):
    rng = random.Random(size)
    for _ in range(ranges):
        text, weight, _ = random_range(rng, size)
        made = pe.Range(text, game=GAMES[size])
        members = list(itertools.islice(made, 3000))
        likely = [card for card in range(52) if card // 4 in (0, 5, 8, 11, 12)]
        hands = [rng.sample(rng.choice([range(52), likely]), size) for _ in range(24)]
        for hand in hands + rng.sample(members, min(len(members), 8)):
            assert made.weight(hand) == (weight(hand) or 0), (text, pe.cards(hand))


def test_every_three_card_hand_against_the_reference():
    rng = random.Random(0)
    text, weight, _ = random_range(rng, 3, depth=0)
    hands = sorted(itertools.combinations(range(52), 3), key=hand_index)
    assert pe.Range(text, game="tahoe").weights.tolist() == [weight(hand) or 0 for hand in hands]


@pytest.mark.parametrize(
    ("text", "hands"),
    [("AA", 6961), ("AsKh", 1225), ("As Kh", 1225), ("*", 270725), ("random", 270725), ("none", 0), ("AxAyxy", 864),
     ("RROO", 2808), ("AA!AAA", 6768), ("AKQJ-", 2560), ("[A-T][A-T][A-T][A-T]", 4845), ("*$ds", 36504),
     ("$ds", 36504), ("AAxx", 6961), ("JT98ds", 36), ("AAxxss", 4392), ("ssss", 715), ("xxxx", 2860),
     ("wxyz", 13**4), ("*$np", 715 * 256), ("A♠ K♠ Q♥ 10♥", 1), ("AAAA", 1), ("sxyz", 13**4)],
)  # fmt: skip
def test_counts(text, hands):
    assert len(omaha(text)) == hands


@pytest.mark.parametrize(
    ("text", "same"),
    [("KK+", "KK,AA"), ("TT-77", "77,88,99,TT"), ("77 - TT", "TT-77"), ("44-", "44,33,22"), ("AQ+", "AQ,AK"),
     ("A4-", "A4,A3,A2"), ("AK-AT", "AK,AQ,AJ,AT"), ("JT-98", "JT,T9,98"), ("6543-", "6543,5432"),
     ("AKQJ-QJT9", "AKQJ,KQJT,QJT9"), ("QQJJ+", "QQJJ,KKQQ,AAKK"), ("AxQx+", "AxQx,AxKx"), ("KKxx+", "KK,AA"),
     ("KQJTds+", "AKQJ$ds,KQJT$ds"), ("[Q+]s", "As,Ks,Qs"), ("[As,Kh]", "As,Kh"), ("1010", "TT"), ("aakk", "AAKK"),
     ("AA,KK:xxyy", "AA,(KK:xxyy)"), ("A!K:Q", "(A!K):Q"), ("AA:KK@50,QQ", "(AAKK@50),QQ"), ("A@50,AA@0", "A!AA@50"),
     ("AA\nKK,\nQQ\n", "QQ+"), ("AA@50%", "AA@50"), ("AA!$ds", "AA!xxyy"), ("5%-15%", "15%!5%"), ("100%", "*"),
     ('["AA", "KK"]', "KK+"), ('{"KK+": 0.5, "As Ad Ks Kd": 1}', "KK+@50,AsAdKsKd"), ("[2,3]", "2,3")],
)  # fmt: skip
def test_forms(text, same):
    assert omaha(text) == omaha(same)


@pytest.mark.parametrize(
    ("text", "named"),
    [("AKo", "character 3: 'o'"), ("KK,AA KK", "character 6: a pattern has no spaces"), ("AA:0.5", "write @50"),
     ("AAds", r"write AA\$ds"), ("AAKKQ", "character 5: a hand here has only 4"), ("AsAs", "As is there twice"),
     ("AA,,KK", "character 4: a pattern is missing"), ("(AA", "character 1: .* never closed"), ("AA)", "character 3"),
     ("AA$xx", "the macros are"), ("AA@", "a weight"), ("AA@-1", "a weight"), ("AA@1e999", "a weight"),
     ("AA@50@20", "out of place"), ("AK-QT", "one shape"), ("RR+", "a rank to step"), ("[A-Z]", "character 2: a list"),
     ("[AK", "character 1"), ("101%", "a percentage"), ("AA\nKo", "line 2, character 2"), ("", "empty"),
     ("(" * 33 + "A" + ")" * 33, "at most 32 deep"), ("A," * 5_000_001, "10,000,000 characters"), ("+", "out of place"),
     ('{"AA": "all"}', "must be a number"), ('{"AA": 1', "not valid JSON")],
    ids=lambda text: text[:20],
)  # fmt: skip
def test_errors_point_at_the_place(text, named):
    with pytest.raises(pe.RangeError, match=named):
        omaha(text)


def test_what_other_games_refuse():
    with pytest.raises(pe.RangeError, match=r"write JT98\$ds"):
        pe.Range("JT98ds", game="omaha-5")
    with pytest.raises(pe.RangeError, match="needs 4 cards"):
        pe.Range("AA$ds", game="tahoe")
    for game in ("omaha-6", "courchevel", pe.game("omaha").replace(high="razz")):
        with pytest.raises(pe.RangeError, match="no table that orders"):
            pe.Range("15%", game=game)
    for game in ("stud", "pinochle-holdem", "between-the-sheets"):
        with pytest.raises(pe.RuleError, match="give cards"):
            pe.Range("AA", game=game)


@pytest.mark.parametrize("game", ["omaha", "omaha-hi-lo", "omaha-5"])
def test_percentages_follow_equity_against_a_random_hand(game):
    size, equities = pe.game(game).hole, []
    for percent in (0, 5, 15, 40, 70, 99):
        top = pe.Range(f"{percent + 0.2}%", game=game)
        assert len(top) == pytest.approx(comb(52, size) * (percent + 0.2) / 100, abs=12)
        hands = (top - f"{percent}%").hands()
        assert pe.Range.from_hands(hands ^ 1, game=game) == top - f"{percent}%"  # whole classes
        equities.append(pe.equity_many(hands[:: len(hands) // 5], game=game, samples=40_000, seed=1))
    assert all(better.min() > worse.max() for better, worse in itertools.pairwise(equities))
    assert all(np.ptp(band) < 0.015 for band in equities[1:5])


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("distinct_weights", [1, 3, 256, 257, 5000])
def test_operations_agree_with_vectors(size, distinct_weights):
    game, rng, count = GAMES.get(size, "holdem"), np.random.default_rng(distinct_weights), comb(52, size)
    first, second = (rng.integers(1, distinct_weights + 1, count) / 7 * (rng.random(count) < 0.3) for _ in range(2))
    one, other = pe.Range(first, game), pe.Range(second, game)
    hands = one.hands()
    holds_no_ace = np.zeros(count, bool)
    holds_no_ace[np.flatnonzero(first)] = hands.max(axis=1) < 48
    expected = [
        (one | other, np.maximum(first, second)), (one & other, np.minimum(first, second)),
        (one - other, first * (second == 0)), (one * second, first * second), (second * one, first * second),
        (one * 0.5, first / 2), (one * other, first * second), (one.without("AsAhAdAc"), first * holds_no_ace),
        (pe.Range.from_hands(hands[::-1, ::-1], first[first > 0][::-1], game=game), first),
        (pickle.loads(pickle.dumps(one)), first), (copy.deepcopy(one), first), (pe.Range(one), first),
    ]  # fmt: skip
    for made, weights in expected:
        assert np.array_equal(made.weights, weights)
        assert (made, hash(made)) == (pe.Range(weights, game), hash(pe.Range(weights, game)))
    assert [hand_index(hand) for hand in hands[:50].tolist()] == np.flatnonzero(first)[:50].tolist()
    assert (one.hand_size, len(one), one.weight(hands[-1])) == (size, len(hands), first[first > 0][-1])
    assert len(repr(one)) < 200
    assert b"pokereval." not in pickle.dumps(one)


def test_a_range_reads_its_own_text_and_iteration():
    made = omaha("AAKK,QQJJ@33.3")
    for one in (made, made * 1e-9, made * (1 / 3), made - "AsAd", omaha("AAK") - "Q", omaha("AAK").without("As")):
        assert omaha(str(one)) == one
    assert str(omaha("AA") - "AAA") == "(AA)!(AAA)"
    assert omaha(list(omaha("AAK"))) == omaha(dict.fromkeys(omaha("AAK"), 1)) == omaha("AAK")
    assert omaha({"A": 0.5, "AA@50": 0.5, 0: 2}) == omaha("A@50,AA@25,2222@200")
    assert omaha([f"{rank}@{number}" for number in range(300) for rank in "AK"]) == omaha("(A,K)@299")
    assert (repr(made), repr(made * 2)) == ("Range('AAKK,QQJJ@33.3', game='omaha')", "<Range: 72 of the 4-card hands>")
    assert str(pe.Range("AA@50", game="omaha-6") * 2) == "<Range: 1,237,792 of the 6-card hands>"


def test_in():
    aces = omaha("AA")
    assert all(hands in aces for hands in ("As Ad 2c 7h", "AAK", "AsAd"))
    assert not any(hands in aces for hands in ("As Kd 2c 7h", "As"))
    assert "1%" in omaha("2%") | "22"
    assert omaha("AAA") in aces


def test_sizes_do_not_mix():
    assert omaha("none") != pe.Range("none")
    for call in (
        lambda: omaha("AA") | pe.Range("AA"),
        lambda: omaha(pe.Range("AA")),
        lambda: omaha(np.ones(1326)),
        lambda: omaha("AA") * np.ones(1326),
        lambda: pe.equity([pe.Range("AA"), "random"], game="omaha"),
        lambda: pe.equity([omaha("AA"), "random"]),
        lambda: pe.Board("2c 7d 9h").equity(omaha("AA")),
    ):
        with pytest.raises(pe.RangeError, match=r"needed|needs"):
            call()
    with pytest.raises(pe.CardError, match="row 1"):
        pe.Range.from_hands([[0, 1, 2, 3], [0, 1, 2, 2]], game="omaha")
    with pytest.raises(pe.RangeError, match="2s 2h 2d 2c"):
        omaha("*") * np.full(270725, np.nan)
