"""The questions that hold'em bots ask, beside OMPEval. Both sides are given the same text."""

from collections.abc import Iterator

from pokerfast import equity as ompeval

import pokereval as pe
from benchmarks import xiapl_calls
from benchmarks.harness import Case, repeated_for

HAND, QUEENS = "AhKh", "QsQd"
WIDE, NARROW, MIDDLE = "22+,A2s+,K9s+,QTs+,JTs,ATo+,KJo+", "QQ+,AKs,AKo", "22+,AJs+"
FLOP, TURN, RIVER = "2h7h9c", "2h7h9c3s", "2h7h9c3sJd"
STDERR = 1e-4


def _xiapl(seats, board, dead):
    """Returns xiapl's call, or None for dead cards, a third range or a range before the flop."""
    if not dead and set(seats) <= {HAND, QUEENS}:
        return xiapl_calls.hand_equity(seats, board)
    if not dead and len(seats) == 2 and board:
        return xiapl_calls.range_equity(*map(xiapl_calls.read_range, seats), board)
    return None


def _exact(work, seats, board, target, dead="", headline=""):
    def ours():
        return pe.equity(seats, board, dead, method="exact").equity

    def theirs():
        return ompeval.equity(seats, board, dead, exact=True, threads=1)

    def check():
        assert all(abs(mine - other) < 1e-9 for mine, other in zip(ours(), theirs(), strict=True))
        assert not xiapl or abs(ours()[0] - xiapl()) < 1e-9

    peers, xiapl = [repeated_for("OMPEval", theirs)], _xiapl(seats, board, dead)
    if xiapl:
        peers.append(repeated_for("xiapl", xiapl))
    return Case(f"Exact, {work}", repeated_for("pokereval", ours), peers, target, check, headline)


def postflop() -> Iterator[Case]:
    yield _exact("hand v random, flop", [HAND, "random"], FLOP, 12, headline="Exact equity, a hand v any two, flop")
    yield _exact("hand v W, flop", [HAND, WIDE], FLOP, 2.5)
    yield _exact("hand v random, turn", [HAND, "random"], TURN, 15)
    yield _exact("hand v W, river", [HAND, WIDE], RIVER, None)
    yield _exact("hand v W v W, flop", [HAND, WIDE, WIDE], FLOP, 10)
    yield _exact(
        f"N v W v {MIDDLE}, flop", [NARROW, WIDE, MIDDLE], FLOP, 25, headline="Exact equity, three ranges, flop"
    )
    yield _exact("hand v QsQd, flop", [HAND, QUEENS], FLOP, 6)
    yield _exact("hand v QsQd, turn", [HAND, QUEENS], TURN, 8)
    yield _exact("W v random, flop", [WIDE, "random"], FLOP, 40)


def preflop() -> Iterator[Case]:
    """A dead card takes a question off the table of matchups, so that it is computed."""
    for work, seats, from_table, computed in (
        ("hand v QsQd", [HAND, QUEENS], 200, 12),
        ("hand v random", [HAND, "random"], 5000, None),
        ("N v W", [NARROW, WIDE], 1000, None),
    ):
        yield _exact(f"{work}, preflop, from the table", seats, "", from_table)
        yield _exact(f"{work}, preflop, computed (2c dead)", seats, "", computed, dead="2c")


def many_seats() -> Iterator[Case]:
    """OMPEval reads "TT-77" as TT alone, so those pairs are written out."""
    yield _exact("hand v N v N v N, flop", [HAND, NARROW, NARROW, NARROW], FLOP, 5)
    yield _exact("hand v N v 22+ v W, flop", [HAND, NARROW, "22+", WIDE], FLOP, 25)
    yield _exact("N v N v TT-77 v AQs,KQs, flop", [NARROW, NARROW, "TT,99,88,77", "AQs,KQs"], FLOP, 3)
    yield _exact("AA v KK v QQ, preflop", ["AA", "KK", "QQ"], "", 3)
    yield _exact("hand v QsQd v W, preflop", [HAND, QUEENS, WIDE], "", 3)


def _sampled(work, seats, target, headline=""):
    def ours():
        return pe.equity(seats, method="sample", stderr=STDERR, seed=1).equity

    def theirs():
        return ompeval.equity(seats, exact=False, stdev=STDERR, threads=1)

    def check():
        assert abs(ours()[0] - theirs()[0]) < 7 * STDERR

    peers = [repeated_for("OMPEval", theirs)]
    return Case(f"Sampled to 1e-4, {work}", repeated_for("pokereval", ours), peers, target, check, headline)


def sampled_ranges() -> Iterator[Case]:
    yield _sampled("hand v random", [HAND, "random"], 10, "Sampled equity")
    yield _sampled("hand v five random", [HAND, *["random"] * 5], 7)
    yield _sampled("N v W", [NARROW, WIDE], 4)
    yield _sampled("six seats of W", [WIDE] * 6, 2.5)


def budgets() -> Iterator[Case]:
    seats = [HAND, WIDE, WIDE, "random"]
    close = pe.equity(seats, method="sample", stderr=5e-4, seed=1)
    for work, limit in (("stderr=0.01", {"stderr": 0.01}), ("time_limit=0.002", {"time_limit": 0.002})):

        def ours(limit=limit):
            return pe.equity(seats, seed=2, **limit)

        def check(ours=ours):
            rough = ours()
            assert abs(rough.equity[0] - close.equity[0]) < 5 * (rough.stderr[0] + close.stderr[0])

        yield Case(f"Hand v W v W v random, {work}", repeated_for("pokereval", ours), [], None, check)
