"""Leaks, races, forks and start-up."""

import ctypes
import gc
import os
import random
import sys
import threading
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count, permutations

import numpy as np
import pytest
from helpers import python
from random_games import random_game

import pokereval as pe

OMAHA, HOLDEM = pe.game("omaha"), pe.game("holdem")
HAND, TEXT, BAD = [pe.Card(card) for card in (0, 5, 10, 30, 40, 50, 51)], " ".join(["As", "Kd", "7h"]), [7, 7, 300]
ROWS = pe.Deck(seed=1).deal_many(70, 7)
ORDERS = list(permutations(["flush", "straight", "full-house", "two-pair"]))
NUMBERS = count()
WEIGHTS, RIVER = pe.Range("15%").weights, pe.Board("2c 7d 9h Js Ks")
NEW_ORDERS = permutations(["three-of-a-kind", "straight", "flush", "full-house", "four-of-a-kind"])
CALLS = {
    "values": (500_000, lambda: (pe.evaluate(HAND), pe.evaluate(TEXT), OMAHA.evaluate(HAND[:4], HAND[4:]))),
    "bad number": (5000, lambda: pe.evaluate(BAD)),
    "duplicate": (5000, lambda: pe.evaluate(HAND, HAND)),
    "wrong count": (2000, lambda: OMAHA.evaluate(HAND, TEXT)),
    "batch": (1000, lambda: pe.evaluate_many(ROWS)),
    "bad batch": (1000, lambda: pe.evaluate_many(ROWS, ROWS)),
    "showdown": (2000, lambda: HOLDEM.showdown([HAND[:2], None], HAND[2:], bets=[3, 2]).net),
    "equity": (500, lambda: pe.equity([HAND[:2], "QQ+"], HAND[2:6])),
    "sampled equity": (500, lambda: pe.equity([HAND[:2], "QQ+"], method="sample", samples=10).sides),
    "every combo": (500, lambda: pe.combo_equity("QQ+", HAND[:5])),
    "small calls": (2000, lambda: (pe.evaluate_many([HAND, TEXT]), pe.best_hand(HAND), pe.Range(WEIGHTS))),
    "river showdown": (2000, lambda: (RIVER.showdown(WEIGHTS), RIVER.showdown(WEIGHTS, out=WEIGHTS))),
    "bad rows": (500, lambda: pe.features_many(ROWS[:, :2], ROWS[:, 1:4])),
    "bad equity": (500, lambda: pe.equity(["AA", "AA", "AA"])),
    "new wilds": (2000, lambda: pe.ranking("high", wild=[pe.Card(next(NUMBERS) % 52)])),
    "new games": (200, lambda: OMAHA.replace(name=f"game {next(NUMBERS)}")),
}


def repeat(call, times):
    for _ in range(times):
        with suppress(pe.PokerError):
            call()
    gc.collect()


@pytest.mark.slow
@pytest.mark.parametrize(("times", "call"), CALLS.values(), ids=CALLS)
def test_calls_leak_no_memory_and_no_references(times, call):
    watched = [HAND, TEXT, BAD, ROWS, OMAHA, HAND[3], WEIGHTS]
    repeat(call, 200)
    references, blocks = list(map(sys.getrefcount, watched)), sys.getallocatedblocks()
    repeat(call, times)
    assert list(map(sys.getrefcount, watched)) == references
    assert sys.getallocatedblocks() - blocks < 150


def test_only_so_many_tables_are_kept():
    def make(orders):
        for order in orders:
            pe.ranking("high", deck="royal", order=order)
            pe.ranking("high", deck="royal", order=order, duplicates="never")
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    first, second = make(ORDERS[:12]), make(ORDERS[12:])
    tracemalloc.stop()
    assert second < 1.3 * first


class MallocInfo(ctypes.Structure):
    _fields_ = tuple(
        (name, ctypes.c_size_t)
        for name in ["arena", "ordblks", "smblks", "hblks", "mapped", "usmblks", "fsmblks", "used", "free", "keep"]
    )


def bytes_allocated():
    """By C's malloc, which Python's own counts do not see."""
    mallinfo = getattr(ctypes.CDLL(None), "mallinfo2", None) if os.name == "posix" else None
    if mallinfo is None or "asan" in os.environ.get("LD_PRELOAD", ""):
        pytest.skip("needs glibc's allocator")
    mallinfo.restype = MallocInfo
    info = mallinfo()
    return info.used + info.mapped


def new_tables():
    """Every kind of table: ranks, suits, the bug's straights and four-flushes; then pairs."""
    order = next(NEW_ORDERS)
    pe.ranking(deck="royal", order=order, jokers=1, bug=True, specials=["four-flush"])
    OMAHA.replace(high=pe.ranking(deck="royal", order=order))


C_CALLS = {
    "tables": (13, new_tables),
    "batch": (300, lambda: pe.evaluate_many(ROWS)),
    "bad batch": (300, lambda: pe.evaluate_many(ROWS, ROWS)),
    "frequencies": (5, lambda: pe.ranking().frequencies(2)),
    "ranges": (100, lambda: pe.equity(["AA", "KK", "QQ+"], "2c 7d 9h Js")),
    "impossible ranges": (100, lambda: pe.equity(["AA", "AA", "AA"])),
    "rank multisets": (20, lambda: pe.equity(["AhKh", "QsQd", "2c2d"])),
    "matchups": (100, lambda: pe.equity(["AhKh", "15%"], "2c 7d 9h Js")),
    "rank groups": (100, lambda: pe.equity(["AhKh", "QQ+", "QQ+", "22+"], "2c 7d 9h")),
    "pair sets": (100, lambda: pe.equity(["AhKhQdJd", "AA"], "2c 7d 9h", game="omaha")),
    "random Omaha hand": (100, lambda: pe.equity(["AhKhQdJd", "random"], "2c 7d 9h Js", game="omaha")),
    "two seats": (50, lambda: pe.equity(["AA", "KK"], "2c 7d 9h Js 3s", game="omaha-hi-lo")),
    "preflop table": (100, lambda: pe.equity(["AhKh", "15%"])),
    "two ranges": (100, lambda: pe.equity(["30%", "15%"], "2c 7d 9h Js")),
    "three ranges": (100, lambda: pe.equity(["30%", "15%", "22+"], "2c 7d 9h Js")),
    "every combo": (100, lambda: pe.combo_equity("15%", "2c 7d 9h Js")),
    "boards": (30, lambda: pe.Board("2c 7d 9h Js").histogram()),
    "boards with many run-outs": (30, lambda: pe.Board(game="royal", dead=range(32, 40)).strength()),
    "indexers": (100, lambda: pe.Indexer([2, 3, 1, 1])),
    "rows of equity": (100, lambda: pe.equity_many(ROWS[:5, :2], ROWS[:5, 2:6], against="15%")),
    "sampled rows": (100, lambda: pe.equity_many(ROWS[:5, :2], against="15%", samples=10)),
    "tables paid": (100, lambda: HOLDEM.showdown_many(ROWS[:, None, :2], ROWS[:, 2:], bets=1)),
    "pay tables": (8, lambda: pe.holds("AsKsQsJs", "badugi", pays={"badugi": random.random()})),
    "icm": (100, lambda: pe.icm(range(1, 101), [1])),
    "samples": (50, lambda: pe.equity(["15%"] * 6, method="sample", samples=10)),
}


@pytest.mark.slow
@pytest.mark.parametrize(("times", "call"), C_CALLS.values(), ids=C_CALLS)
def test_the_c_frees_what_it_allocates(times, call):
    repeat(call, times)  # fills the caches
    before = bytes_allocated()
    repeat(call, times)
    assert bytes_allocated() - before < 200_000


@pytest.mark.slow
def test_nothing_keeps_a_game_alive():
    for seed in range(1000, 1040):
        game = random_game(seed).replace(name="short-lived")
        for use in (
            lambda game: pe.equity(["random"] * game.players[-1], game=game, method="sample", samples=10),
            lambda game: pe.equity(["random"] * 2, game=game, method="sample", samples=10),
            lambda game: game.play(game.players[0], seed=1, max_rounds=2),
            lambda game: pe.features([0, 1], [2, 3, 4], game),
            pe.interop.pokerkit_hand_type,
        ):
            with suppress(pe.PokerError, IndexError, ImportError):
                use(game)
        watched = weakref.ref(game)
        del game
        gc.collect()
        assert watched() is None


def test_a_ranking_keeps_its_tables_however_many_others_live():
    rankings = [pe.ranking(order=order) for order in ORDERS] + [pe.ranking(order=ORDERS[0], qualifier="pair")]
    pe.ranking("high").describe(256)  # One of the orders is the standard one, whose names are listed on first use.
    tracemalloc.start()
    for ranking, order in zip(rankings, [*ORDERS, ORDERS[0]]):
        assert ranking.best_hand("As Ad Kh").category == "pair"
        pe.ranking(order=order)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 300_000  # Building tables again takes over a megabyte.


def test_a_value_that_is_kept_never_changes():
    hands = ROWS.tolist()
    expected, kept, previous = pe.evaluate_many(ROWS).tolist(), [], None
    for number, hand in enumerate(hands):
        value = pe.evaluate(hand)
        pe.evaluate(hands[0])
        assert previous is None or previous == expected[number - 1]
        previous = value
        kept += [value] * (number % 3 == 0)
    assert kept == expected[::3]


def test_input_that_another_thread_changes():
    rows, hand, done = np.tile(np.arange(7, dtype=np.uint8), (40_000, 1)), list(range(7)), threading.Event()
    good = pe.evaluate(hand)

    def meddle():
        while not done.is_set():
            for card in (200, 6, 5, 6):
                rows[::97, 6] = card
                hand[:] = [*range(6), card] * (1 + 20 * (card == 5))

    meddler = threading.Thread(target=meddle)
    meddler.start()
    try:
        for _ in range(60):
            with suppress(pe.CardError):
                assert set(pe.evaluate_many(rows).tolist()) == {good}
            with suppress(pe.CardError):
                assert pe.evaluate(hand) == good
    finally:
        done.set()
        meddler.join()


def test_a_list_that_changes_while_it_is_read():
    class Meddler:
        def __index__(self):
            hand.clear()
            return 51

    hand = [0, Meddler(), 9, 13]
    assert pe.evaluate(hand) == pe.evaluate([0, 51])


def test_many_threads_at_once():
    start = threading.Barrier(16)

    def work(_):
        start.wait()
        game = OMAHA.replace(high=pe.ranking("high", specials=["big-dog", "blaze"]))
        singles = [game.evaluate(row[:4], row[4:]) for row in ROWS.tolist() * 30]
        sampled = pe.equity([HAND[:4], "random"], game=game, samples=5000, seed=1, threads=2, method="sample")
        return singles, game.evaluate_many(ROWS[:, :4], ROWS[:, 4:]).tolist(), sampled, game.deal(4, seed=1)

    with ThreadPoolExecutor(16) as pool:
        results = list(pool.map(work, range(16)))
    assert all(result == results[0] for result in results)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_threads_work_after_a_fork():
    code = """
import os, pokereval as pe
rows = pe.Deck(seed=1).deal_many(100_000, 7)
def work():
    return pe.evaluate_many(rows, threads=2).tolist(), pe.equity(["AhKh", "random", "QQ"], seed=1, threads=2)
before = work()
if not os.fork():
    os._exit(7 if work() == before else 1)
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""
    assert python("-c", code).stdout.split() == [b"7"]


def test_half_made_objects_do_not_crash():
    for kind in (pe.Game, pe.Ranking):
        for method in ("evaluate", "best_hand", "evaluate_many"):
            with pytest.raises((AttributeError, pe.PokerError)):
                getattr(kind.__new__(kind), method)([0, 0])
    with pytest.raises(TypeError, match="cannot be changed"):
        pe.ranking("high").__init__("razz")


def test_the_first_hand_loads_only_the_core():
    code = (
        "import sys; old = set(sys.modules); import pokereval as pe; pe.evaluate('As'); print(*set(sys.modules) - old)"
    )
    loaded = {name for name in python("-c", code).stdout.decode().split() if "cython" not in name}
    assert loaded == {"pokereval", "pokereval._core"}


def test_the_gil_stays_off_where_there_is_none():
    code = "import sys; on = getattr(sys, '_is_gil_enabled', int); old = on(); import pokereval; print(on() == old)"
    assert python("-c", code).stdout.split() == [b"True"]
