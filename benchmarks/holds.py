"""The value of each discard, and tournament equity. No peer has the first, so its targets are in pkrbot calls."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from math import isclose

import numpy as np
from pokerkit import calculate_icm

import pokereval as pe
from benchmarks.hands import within
from benchmarks.harness import Case, dealt, each, repeated

DRAW = pe.game("cardroom-draw")
JACKS = {
    "royal-flush": 800, "straight-flush": 50, "four-of-a-kind": 25, "full-house": 9, "flush": 6, "straight": 4,
    "three-of-a-kind": 3, "two-pair": 2, "J J": 1,
}  # fmt: skip
DEUCES = {
    "AxKxQxJxTx": 800, "2222": 200, "royal-flush": 25, "five-of-a-kind": 15, "straight-flush": 9, "four-of-a-kind": 5,
    "full-house": 3, "flush": 2, "straight": 2, "three-of-a-kind": 1,
}  # fmt: skip
PAT = pe.cards("9c 8d 6h 4s 3c")


def _whole_table(name, game, pays, published) -> Case:
    """Each run pays a little more for a royal flush than the last, so that it must build its own table."""
    runs = count()

    def mean_return():
        indexer = pe.Indexer((5,))
        classes = np.arange(indexer.size)
        own = pays | {"royal-flush": pays["royal-flush"] + 1e-9 * next(runs)}
        best = pe.holds_many(indexer.cards_many(classes), game, pays=own).max(axis=1)
        return np.average(best, weights=indexer.counts(classes))

    def check():
        assert isclose(mean_return(), published, abs_tol=1e-6)

    return within(3_000_000, f"The return of {name}, with its table", repeated("pokereval", mean_return, 1), check)


def holds() -> Iterator[Case]:
    hands = [hand for hand in dealt(5)[:400].tolist() if not set(hand) & set(PAT)]
    by_pays, against = partial(pe.holds, game=DRAW, pays=JACKS), partial(pe.holds, game="deuce-to-seven", against=PAT)

    def check_pays():
        assert isclose(by_pays("Js Jd Qs Ks 4c")[0].value, 1661 / 1081)

    def check_against():
        keep, discard, value = against(hands[0])[0]
        assert isclose(value, pe.equity([keep, PAT], dead=discard, game="deuce-to-seven", method="exact").equity[0])

    yield within(10_000, "holds by a pay table", each("pokereval", by_pays, hands), check_pays)
    yield within(10_000, "holds against a pat hand", each("pokereval", against, hands), check_against)
    yield _whole_table("Jacks or Better", DRAW, JACKS, 0.995439)
    yield _whole_table("Deuces Wild", DRAW.replace(wild="2"), DEUCES, 1.007620)


def _tournaments(rows, players, places) -> Case:
    stacks, prizes = np.random.default_rng(1).integers(1, 100_000, (rows, players)), np.arange(places, 0, -1)

    def check():
        assert np.allclose(pe.icm(stacks, prizes).sum(axis=1), prizes.sum(), rtol=1e-13)

    ours = repeated("pokereval", lambda: pe.icm(stacks, prizes), 1, rows)
    return Case(f"icm, {players} players and {places} prizes, array", ours, [], None, check)


def _final_table() -> Case:
    tables, prizes = np.random.default_rng(1).integers(1, 100_000, (50, 9)).tolist(), [50, 30, 20]
    ours, theirs = partial(pe.icm, prizes=prizes), partial(calculate_icm, prizes)

    def check():
        assert np.allclose(list(map(ours, tables)), list(map(theirs, tables)), rtol=1e-12)

    peers = [each("PokerKit", theirs, tables)]
    return Case("icm, 9 players and 3 prizes, one call", each("pokereval", ours, tables), peers, None, check)


def icm() -> Iterator[Case]:
    yield _final_table()
    yield _tournaments(2000, 9, 3)
    yield _tournaments(20, 100, 100)
