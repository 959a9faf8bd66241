"""Equity, exact and sampled."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import reduce
from math import hypot, isclose
from operator import or_

import eval7
import numpy as np
import poker_equity

import pokereval as pe
from benchmarks import xiapl_calls
from benchmarks.hands import within
from benchmarks.harness import Case, repeated

NARROW = ["QQ+,AKs,AKo", "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+"]
FLOP = "Kh9d4c"
TEN_PARTS = "AA,KK$ds,QQ$ds,AKQJ-T987:xxyy,AxKx[Q-T],RROO:[T+][T+],JT98-$ss,15%!RRR,AsKh,A$op"
OUR_SAMPLES, THEIR_SAMPLES = 2_000_000, 200_000


def _xiapl(game, seats, board, samples=None):
    """Chooses between xiapl's call for hands and its call for ranges."""
    if seats == NARROW or "random" in seats:
        return xiapl_calls.range_equity(*(xiapl_calls.read_range(seat, game) for seat in seats), board, samples)
    return xiapl_calls.hand_equity(seats, board, game, samples)


def _exact(work, game, seats, board, target, times):
    def ours():
        return pe.equity(seats, board, game=game, method="exact").equity[0]

    def theirs():
        return poker_equity.exact_from_text(game, seats, board)["players"][0]["equity"]

    def check():
        assert isclose(ours(), theirs(), abs_tol=1e-9)
        assert isclose(ours(), xiapl(), abs_tol=1e-9)

    xiapl = _xiapl(game, seats, board)
    peers = [repeated(name, call, max(1, times // 20)) for name, call in (("poker-equity", theirs), ("xiapl", xiapl))]
    return Case(work, repeated("pokereval", ours, times), peers, target, check)


def exact() -> Iterator[Case]:
    yield _exact("Exact AhKh v QsQd", "holdem", ["AhKh", "QsQd"], "", 500, 20)
    yield _exact("Exact Omaha AhKhQdJd v 9s9c8s7c", "omaha", ["AhKhQdJd", "9s9c8s7c"], "", 100, 10)
    narrow = _exact("Exact range v range on a flop", "holdem", NARROW, FLOP, 100, 5)
    yield narrow
    yield _exact("Exact, two hands on the turn", "holdem", ["AhKh", "QsQd"], "2h7h9c3s", None, 2000)

    def any_two(board):
        def run():
            assert isclose(pe.equity(["random", "random"], board, method="exact").equity[0], 0.5)

        return run

    base = repeated("our range v range", narrow.ours.run, 1, narrow.ours.count)
    yield Case(
        "Exact any two v any two on that flop", repeated("pokereval", any_two(FLOP), 2), [base], 0.1, any_two(FLOP)
    )
    yield Case("Exact any two v any two before the flop", repeated("pokereval", any_two(""), 1), [], None, any_two(""))


def _sampled(work, game, hand, target):
    unknown = "*" * len(pe.cards(hand))

    def ours():
        return pe.equity([hand, "random"], game=game, method="sample", samples=OUR_SAMPLES, seed=1)

    def theirs():
        return poker_equity.chunk_from_text(game.replace("-", "_"), [hand, unknown], samples=THEIR_SAMPLES, threads=1)

    def check():
        mine, other = ours(), theirs()["players"][0]
        assert abs(mine.equity[0] - other["equity"]) < 5 * hypot(mine.stderr[0], other["std_error"])
        assert not xiapl or abs(mine.equity[0] - xiapl()) < 5 * 0.5 / THEIR_SAMPLES**0.5

    peers = [repeated("poker-equity", theirs, 1, THEIR_SAMPLES)]
    xiapl = _xiapl(game, [hand, "random"], "", THEIR_SAMPLES) if game in xiapl_calls.GAMES else None
    if xiapl:
        peers.append(repeated("xiapl", xiapl, 1, THEIR_SAMPLES))
    return Case(f"Sampled {work} v random", repeated("pokereval", ours, 1, OUR_SAMPLES), peers, target, check)


def sampled() -> Iterator[Case]:
    holdem = _sampled("hold'em", "holdem", "AhKh", 20)
    hand = [eval7.Card("Ah"), eval7.Card("Kh")]
    anything = eval7.HandRange("22+," + ",".join(f"{rank}2+" for rank in "3456789TJQKA"))
    assert len(anything) == 1326
    sampler = eval7.py_hand_vs_range_monte_carlo
    holdem.peers.append(repeated("eval7", lambda: sampler(hand, anything, [], THEIR_SAMPLES), 1, THEIR_SAMPLES))
    yield holdem
    yield _sampled("Omaha", "omaha", "AhKhQdJd", 12)
    yield _sampled("Omaha hi-lo", "omaha-hi-lo", "AhKh2d3d", 12)
    yield _sampled("razz", "razz", "Ah2d3c", 12)


def omaha_ranges() -> Iterator[Case]:
    """No peer has percentages of Omaha hands, so the yardstick is one that deals a hand against a random one."""
    peer = _sampled("Omaha", "omaha", "AhKhQdJd", None).peers[:1]

    def sampled(seats, samples=OUR_SAMPLES):
        return pe.equity(seats, game="omaha", method="sample", samples=samples, seed=1)

    def check_aces():
        """Compares with the plain method, which deals from both ranges and throws away the deals that clash."""
        rng, count = np.random.default_rng(1), 200_000
        hands = np.hstack([rng.choice(pe.Range(text, "omaha").hands(), count) for text in ("AA", "15%")])
        hands = hands[np.all(np.diff(np.sort(hands)) > 0, axis=1)]
        shares = pe.equity_many(hands[:, :4], game="omaha", against=hands[:, None, 4:], samples=1, seed=1)
        assert abs(sampled(["AA", "15%"]).equity[0] - shares.mean()) < 5 * shares.std() / len(shares) ** 0.5

    ours = repeated("pokereval", lambda: sampled(["AA", "15%"]), 1, OUR_SAMPLES)
    yield Case("Sampled Omaha AA v 15%", ours, peer, 10, check_aces)
    for seats, samples in ((3, 500_000), (6, 50_000)):

        def check_even(seats=seats, samples=samples):
            result = sampled(["15%"] * seats, samples)
            assert abs(result.equity[0] - 1 / seats) < 5 * result.stderr[0]

        ours = repeated("pokereval", lambda s=seats, n=samples: sampled(["15%"] * s, n), 1, samples)
        yield Case(f"Sampled Omaha, {seats} seats of 15%", ours, peer, None, check_even)

    def to_a_thousandth(game):
        return pe.equity(["30%"] * 6, game=game, stderr=0.001, seed=1)

    for game, target in (("omaha", 1_500_000), ("omaha-hi-lo", None)):

        def check_close(game=game):
            result = to_a_thousandth(game)
            assert max(result.stderr) <= 0.001
            assert max(abs(share - 1 / 6) for share in result.equity) < 0.005

        ours, work = repeated("pokereval", lambda g=game: to_a_thousandth(g), 1), f"Six {game} ranges of 30% to 0.001"
        yield within(target, work, ours, check_close) if target else Case(work, ours, [], None, check_close)

    def check_parts():
        assert pe.Range(TEN_PARTS, "omaha") == reduce(or_, (pe.Range(part, "omaha") for part in TEN_PARTS.split(",")))

    ours = repeated("pokereval", lambda: pe.Range(TEN_PARTS, "omaha"), 3)
    yield Case("Reading a four-card range of ten parts (target: 20 ms)", ours, [], None, check_parts)


def omaha_against_many_hands() -> Iterator[Case]:
    """These exact answers are checked against our own samples."""
    for game, seats, calls in (
        ("omaha", ["AhKhQdJd", "random"], 30_000),
        ("omaha", ["AhKhQdJd", "20%"], 30_000),
        ("omaha-hi-lo", ["Ah2dKh3c", "random"], 60_000),
        ("omaha-5", ["AhKhQdJd5c", "random"], 60_000),
        ("omaha-6", ["AhKhQdJd5c4c", "random"], 60_000),
    ):

        def ask(game=game, seats=seats, **options):
            return pe.equity(seats, "4h7h9c", game=game, **options)

        def check(ask=ask):
            found, rough = ask(), ask(method="sample", samples=THEIR_SAMPLES, seed=1)
            assert found.exact
            assert abs(found.equity[0] - rough.equity[0]) < 5 * rough.stderr[0]

        yield within(calls, f"Exact {game}, hand v {seats[1]}, flop", repeated("pokereval", ask, 10), check)


def threads() -> Iterator[Case]:
    samples = 50_000_000

    def on(count, executor=None):
        seats = ["AhKh", "random", "QQ+"]
        return pe.equity(seats, method="sample", samples=samples, seed=1, threads=count, executor=executor)

    def on_processes():
        """Processes share no lock, so they show what the machine's second core is worth."""
        with ProcessPoolExecutor(2) as pool:
            return on(2, pool)

    def check():
        assert on(1) == on(2) == on_processes()

    peers = [repeated("one thread", lambda: on(1), 1, samples), repeated("two processes", on_processes, 1, samples)]
    yield Case("Sampling on two threads", repeated("pokereval", lambda: on(2), 1, samples), peers, 1.8, check)
