"""Tests what must hold on every backend. The last test runs the rest again under each of the other backends."""

import hashlib
import random
import zlib
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from helpers import all_hands, python
from ranking_cases import NATURAL, WILD, each
from reference import Reference, assert_same_order

import pokereval as pe

HIGH = pe.ranking("high")


def by_category(counts):
    found = Counter()
    for value in np.flatnonzero(counts):
        found[HIGH.category(value)] += int(counts[value])
    return list(found.values())


def test_all_five_card_hands_are_in_the_order_of_the_reference():
    hands = all_hands(5)
    values = pe.evaluate_many(hands)
    # Hands with the same ranks and the same answer to "is it all one suit?" must tie.
    suited = ((hands & 3) == (hands[:, :1] & 3)).all(axis=1)
    kinds = (hands >> 2) @ 13 ** np.arange(5) * 2 + suited
    _, firsts, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
    assert len(hands) == 2_598_960
    assert len(firsts) == 7462
    assert np.array_equal(values, values[firsts][kind_of])
    assert_same_order(values[firsts].tolist(), list(map(Reference().score, hands[firsts].tolist())))


@pytest.mark.exhaustive
def test_all_seven_card_hands():
    fives, counts = all_hands(5), np.zeros(65536, np.int64)
    starts = np.searchsorted(fives[:, 0], np.arange(53))
    for low, high in combinations(range(47), 2):
        found = np.bincount(pe.evaluate_many(fives[starts[high + 1] :], [low, high]))
        counts[: len(found)] += found
    assert counts.sum() == 133_784_560
    assert np.count_nonzero(counts) == 4824
    assert by_category(counts) == [23294460, 58627800, 31433400, 6461620, 6180020, 4047644, 3473184, 224848, 41584]


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("name", "options", "cards", "checksum"),
    [
        ("razz", {}, range(52), 0x7AE868D9),
        ("2-7", {}, range(52), 0xFE8762E1),
        ("short-deck", {}, range(16, 52), 0x40781ED1),
        ("high", {"wild": "2"}, range(52), 0x2E4C48A6),
        ("high", {"jokers": 1, "bug": True}, range(53), 0x11C4FF53),
    ],
)
def test_all_seven_card_hands_of_other_rankings(name, options, cards, checksum):
    """Checks both packed rows and a shared board, which take different routes.

    The checksums are those of version 0.1, which looked each hand up in plain C.
    """
    ranking, fives, found = pe.ranking(name, **options), all_hands(5, cards), 0
    rows = np.hstack([fives, fives[:, :2]])
    for low, high in combinations(cards[:-5], 2):
        start = np.searchsorted(fives[:, 0], high + 1)
        values = ranking.evaluate_many(fives[start:], [low, high])
        rows[start:, 5], rows[start:, 6] = low, high
        assert np.array_equal(ranking.evaluate_many(rows[start:]), values)
        found = zlib.crc32(values, found)
    assert found == checksum


@each(NATURAL + WILD)
def test_whole_blocks_of_every_ranking_equal_single_calls(name, options):
    ranking, cards, rng = pe.ranking(name, **options), Reference(name, **options).cards, random.Random(1)
    # One suit, with the other jacks and deuces, is rich in flushes and wild cards. Packed rows stop at a repeat.
    suited = [card for card in cards if card % 4 == 0 or card // 4 in (0, 9)]
    for size in (5, 7):
        hands = [rng.sample(deck, size) for deck in (sorted(set(cards)), suited, cards) for _ in range(260)]
        rows, values = np.array(hands, np.uint8), list(map(ranking.evaluate, hands))
        assert ranking.evaluate_many(rows).tolist() == values
        assert ranking.evaluate_many(rows[:, :2], rows[:, 2:]).tolist() == values


@pytest.mark.parametrize("width", range(5, 14))
def test_padding_leaves_no_card_out(width):
    """In this ranking a full house is worth less than three of its cards, so leaving a card out would show."""
    ranking, cards = pe.ranking("high", order=["full-house", "three-of-a-kind"]), pe.cards("As Ah Ad Js Jh")
    rows = np.array([np.roll([*cards, *[-1] * (width - 5)], shift) for shift in range(width)])
    assert {ranking.category(value) for value in ranking.evaluate_many(rows, pad=-1)} == {"full-house"}


@pytest.mark.parametrize("size", [5, 7])
@pytest.mark.parametrize(("options", "fault"), [({"deck": "short"}, 15), ({"wild": "2"}, 52), ({"jokers": 1}, 53)])
def test_a_card_outside_the_deck_is_found_in_packed_rows(size, options, fault):
    ranking, good = pe.ranking("high", **options), pe.Deck("short", seed=1).deal_many(700, size)
    for place in range(size):
        for bad in (fault, 255, good[300, place - 1]):
            hands = good.copy()
            hands[300, place] = bad
            with pytest.raises(pe.CardError, match="row 300:"):
                ranking.evaluate_many(hands)


@pytest.mark.parametrize("size", [*range(1, 13), 20, 52])
def test_a_batch_equals_single_calls(size):
    deck = pe.Deck(seed=size)
    hands = deck.deal_many(3001 if size < 13 else 70, size)
    deck.remove([card for card in range(52) if card & 3 > 1 and size < 13])
    hands = np.concatenate([hands, deck.deal_many(len(hands), size)])
    for ranking in (HIGH, pe.ranking("razz"), pe.ranking("badugi"), pe.ranking("high", wild="2 3")):
        assert ranking.evaluate_many(hands).tolist() == list(map(ranking.evaluate, hands.tolist()))


@pytest.mark.parametrize("name", ["omaha", "omaha-5", "omaha-6", "omaha-hi-lo"])
@pytest.mark.parametrize("street", [3, 4, 5])
def test_omaha_agrees_with_the_reference(name, street):
    game, rng = pe.game(name), random.Random(street)
    decks = [range(52), range(0, 52, 2), [*range(24), *range(48, 52)]]
    rows = np.array([rng.sample(decks[row % 3], game.hole + street) for row in range(150)], np.uint8)
    holes, boards = rows[:, : game.hole].tolist(), rows[:, game.hole :].tolist()
    for side, reference in zip(game.sides, [Reference(), Reference("ace-to-five", qualifier=8)]):
        values = game.evaluate_many(rows[:, : game.hole], rows[:, game.hole :], side=side).tolist()
        assert values == [game.evaluate(hole, board, side=side) for hole, board in zip(holes, boards)]
        assert_same_order(values, [reference.score(hole, board, (2, 2)) for hole, board in zip(holes, boards)])


@pytest.mark.parametrize("size", [2, 5, 6, 7, 9, 11])
@pytest.mark.parametrize("dtype", [np.uint8, np.int64])
def test_a_bad_card_is_found_in_every_position(size, dtype):
    good, rng = pe.Deck(seed=1).deal_many(700, size).astype(dtype), random.Random(size)
    for first in range(size):
        faults = [52, 53, 63, 64, 127, 128, 254, 255] + [-1, -256, 256, 2**32, 2**40 + 3] * (dtype is np.int64)
        for fault in [*faults, *(f"copy {other}" for other in range(first))]:
            hands, row = good.copy(), rng.choice([0, 255, 256, 699, rng.randrange(700)])
            hands[row, first] = hands[row, int(fault[5:])] if isinstance(fault, str) else fault
            with pytest.raises(pe.CardError, match=f"row {row}:"):
                pe.evaluate_many(hands)


def test_seeded_samples_are_the_same_everywhere():
    questions = [
        ("holdem", ["AhKh", "random", "QQ+"]),
        ("omaha-hi-lo", ["AhKh2d3d", "random"]),
        ("razz", ["Ah2d", "3c"]),
    ]
    results = [pe.equity(seats, game=game, method="sample", samples=20_000, seed=5) for game, seats in questions]
    counts = [round(chance * 20_000) for result in results for chance in (*result.win, *result.tie)]
    assert counts == [5945, 2776, 11115, 157, 122, 116, 9318, 4366, 6316, 6316, 11627, 8360, 13, 13]
    assert hashlib.sha256(pe.Deck(seed=5).deal_many(100, 7).tobytes()).hexdigest()[:12] == "01828a5a5e8a"


def test_the_sweep_of_two_seats_is_the_same_everywhere_to_the_last_bit():
    results = [
        pe.equity(["AA@30,A23", "KK@70,JT9"], "2h 7h 4c Js 8h", game="omaha-hi-lo"),
        pe.equity(["As Ad 7c 8c 2h", "(QQ+:0.3,AKs) Kd 9h 3s"], game="stud"),
    ]
    figures = np.concatenate([result.equity + result.tie for result in results])
    assert hashlib.sha256(figures.tobytes()).hexdigest()[:12] == "a33b957c4baa"


def test_equity_is_the_same_everywhere_to_the_last_bit():
    seats = ["QQ+,AKs:0.3", "22+:0.7,AQ+", "15%"]
    results = [
        pe.equity(seats, "2h 7h 9c Js"),
        pe.equity(seats[1:], "2h 7h 9c"),
        pe.equity([*seats, "9s8s"], "2h 7h 9c"),
        pe.equity(["Ah2dKh3c", "AA,KK@30"], "4h 7h 9c", game="omaha-hi-lo"),
        pe.equity(seats[1:], method="sample", samples=5000, seed=5),
        pe.equity(seats, method="sample", stderr=0.002, seed=5),
        pe.equity(seats * 3, stderr=0.002, seed=5),
    ]
    figures = np.concatenate([result.equity + result.stderr + result.tie for result in results])
    assert hashlib.sha256(figures.tobytes()).hexdigest()[:12] == "5feed643fab5"


@pytest.mark.parametrize("backend", ["avx512", "avx2", "neon", "scalar"])
def test_under_another_backend(backend, pytestconfig):
    if backend == pe.backend():
        pytest.skip("the other tests here cover it")
    chosen = python("-c", "import pokereval as pe; print(pe.backend())", check=False, POKEREVAL_BACKEND=backend)
    if chosen.returncode:
        assert b"this CPU can run only" in chosen.stderr
        pytest.skip("this CPU lacks it")
    assert chosen.stdout.split() == [backend.encode()]
    tests = [__file__, "-k", "not another", "-m", pytestconfig.getoption("markexpr")]
    python("-m", "pytest", "-qx", "-p", "no:cacheprovider", *tests, POKEREVAL_BACKEND=backend)
