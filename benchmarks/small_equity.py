"""Equity questions so small that setting them up is most of their cost. Each timed call has other cards."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial

from xiapl.simulation import SimulationOptions, calculate_equity

import pokereval as pe
from benchmarks.hands import within
from benchmarks.harness import Case, Contender, dealt, each_pair, repeated, repeated_for, seconds_each
from benchmarks.holdem_equity import FLOP, HAND, MIDDLE, NARROW, QUEENS, RIVER, TURN, WIDE
from benchmarks.xiapl_calls import mask

CALLS = 2000


def _deals(seats, board, hole=2):
    """Returns the hands and the board of each call, as NumPy rows."""
    rows = dealt(seats * hole + board)[:CALLS]
    return [list(row[: seats * hole].reshape(seats, hole)) for row in rows], list(rows[:, seats * hole :])


def _as_text(hands, boards):
    return [[_text(hand) for hand in seats] for seats in hands], list(map(_text, boards))


def _text(cards):
    return "".join(str(pe.Card(card)) for card in cards)


def _xiapl_equities(seats, board, options):
    return [player.equity for player in calculate_equity(list(map(mask, seats)), mask(board), options).players]


def _check_exact(hands, boards):
    for seats, board in zip(hands[:100], boards):
        theirs = _xiapl_equities(seats, board, SimulationOptions.exact())
        assert all(abs(a - b) < 1e-9 for a, b in zip(pe.equity(seats, board).equity, theirs, strict=True))


def _each_with(hands, boards, **options):
    def run():
        for seats, board in zip(hands, boards):
            pe.equity(seats, board, **options)

    return Contender("pokereval", run, len(hands))


def small_equity() -> Iterator[Case]:
    arrays = _deals(2, 4)
    hands, boards = _as_text(*arrays)
    for target, work, given in ((15, "", (hands, boards)), (20, ", NumPy cards", arrays)):
        ours = each_pair("pokereval", pe.equity, *given)
        yield within(target, f"equity, two hands on the turn{work}", ours, partial(_check_exact, *given))

    def check_chips():
        for seats, board in zip(hands[:100], boards):
            shares = _xiapl_equities(seats, board, SimulationOptions.exact())
            assert abs(pe.equity(seats, board, bets=[50, 50]).chips[0] - 100 * shares[0]) < 1e-9

    yield within(40, "equity, two hands on the turn, with bets", _each_with(hands, boards, bets=[50, 50]), check_chips)
    for work, given in (("two hands on the river", _deals(2, 5)), ("six hands on the turn", _deals(6, 4))):
        ours = each_pair("pokereval", pe.equity, *_as_text(*given))
        yield Case(
            f"equity, {work}", ours, [_xiapl(*given, SimulationOptions.exact())], None, partial(_check_exact, *given)
        )
    yield _thousand_samples()
    yield _first_equity()


def _xiapl(hands, boards, options):
    """xiapl is given its cards ready-made, as bit masks."""
    masks = [(list(map(mask, seats)), mask(board)) for seats, board in zip(hands, boards)]

    def run():
        for seats, board in masks:
            calculate_equity(seats, board, options)

    return Contender("xiapl", run, len(masks))


def _thousand_samples() -> Case:
    hands, boards = _as_text(*_deals(3, 0))
    budget, options = {"method": "sample", "samples": 1000, "seed": 1}, SimulationOptions.mc_seeded(1000, 1)

    def check():
        for seats in hands[:100]:
            assert abs(pe.equity(seats, **budget).equity[0] - _xiapl_equities(seats, "", options)[0]) < 0.12

    peer = _xiapl(hands, boards, options)
    return Case("1,000 samples of three hands", _each_with(hands, boards, **budget), [peer], 5, check)


def _first_equity() -> Case:
    def python(code):
        return lambda: subprocess.check_output([sys.executable, "-c", code], text=True)

    ours = python(f"import pokereval as pe; print(pe.equity({[HAND, QUEENS]}, {TURN!r}).equity[0])")
    theirs = python(
        "from xiapl.simulation import SimulationOptions, calculate_equity\n"
        f"result = calculate_equity({[mask(HAND), mask(QUEENS)]}, {mask(TURN)}, SimulationOptions.exact())\n"
        "print(result.players[0].equity)"
    )

    def check():
        assert abs(float(ours()) - float(theirs())) < 1e-9

    peers = [repeated("xiapl", theirs, 2), repeated("bare Python", python("pass"), 2)]
    return Case("Start Python, import, first equity", repeated("pokereval", ours, 2), peers, 1.5, check)


def _fastest(work, seats, board, **budget) -> Case:
    """The target is to take at most 1.4 times as long as the better of the two methods."""
    ask = partial(pe.equity, seats, board, seed=1, **budget)
    ours, *rivals = (repeated_for(name, partial(ask, method=name)) for name in ("fastest", "exact", "sample"))
    _, better = min(zip(seconds_each(rivals, 3), rivals), key=lambda timed: timed[0])

    def check():
        found, exact = ask(method="fastest"), ask(method="exact")
        assert all(abs(a - b) <= 5 * error for a, b, error in zip(found.equity, exact.equity, found.stderr))

    allowance = Contender(f"1.4 times method={better.name}", better.run, better.count / 1.4)
    return Case(f"method=fastest, {work}", ours, [allowance], 1, check)


def fastest_method() -> Iterator[Case]:
    yield _fastest("three ranges, flop, stderr=0.01", [NARROW, WIDE, MIDDLE], FLOP, stderr=0.01)
    yield _fastest("three ranges, river, stderr=0.01", [NARROW, WIDE, MIDDLE], RIVER, stderr=0.01)
    yield _fastest("hand v random v random, flop, samples=1000", [HAND, "random", "random"], FLOP, samples=1000)
    yield _fastest("hand v QsQd, turn, stderr=0.01", [HAND, QUEENS], TURN, stderr=0.01)
