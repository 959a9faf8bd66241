"""Making ranges and working on them, beside xiapl. No text is read twice within a round."""

import random
from collections.abc import Iterator
from operator import and_, or_, sub

import numpy as np
from pokerfast import equity as ompeval
from xiapl.range import Range as XiaplRange

import pokereval as pe
from benchmarks.hands import texts, within
from benchmarks.harness import Case, dealt, each, each_pair
from benchmarks.holdem_equity import HAND, RIVER

TEXTS = 1000  # `equity` remembers fewer, so each text is new to it in every round.
SHAPES = {"A{}s+": "23456789", "K{}s+": "6789TJ", "Q{}s+": "89T", "J{}s+": "89", "A{}o+": "89TJQ", "K{}o+": "TJ"}


def _range_texts() -> list[str]:
    """Returns different ranges of one shape, each about as wide as a player's opening range."""
    rng, found = random.Random(1), {}
    while len(found) < TEXTS:
        parts = [2 * rng.choice("234567") + "+", *(shape.format(rng.choice(lows)) for shape, lows in SHAPES.items())]
        found[",".join(parts)] = None
    return list(found)


def _same_sizes(ours, theirs) -> None:
    assert [len(hands) for hands in ours] == [hands.size() for hands in theirs]


def _reading(written: list[str]) -> Iterator[Case]:
    ours, theirs = each("pokereval", pe.Range, written), each("xiapl", XiaplRange.from_string, written)

    def check_texts():
        _same_sizes(map(pe.Range, written), map(XiaplRange.from_string, written))

    yield Case("Range from new text", ours, [theirs], 10, check_texts)
    classes, rng = [pe.starting_hand(combo) for combo in pe.COMBOS], random.Random(2)
    charts = [{name: round(rng.random(), 2) for name in dict.fromkeys(classes)} for _ in range(100)]

    def check_charts():
        assert all(pe.Range(chart).weights.tolist() == [chart[name] for name in classes] for chart in charts)

    yield within(500, "Range from a dict of 169 classes", each("pokereval", pe.Range, charts), check_charts)

    def our_equity(text):
        return pe.equity([HAND, text], RIVER).equity[0]

    def their_equity(text):
        return ompeval.equity([HAND, text], RIVER, exact=True, threads=1)[0]

    def check_equities():
        assert np.allclose(list(map(our_equity, written)), list(map(their_equity, written)), rtol=0, atol=1e-9)

    ours, theirs = each("pokereval", our_equity, written), each("OMPEval", their_equity, written)
    yield Case("Exact, hand v new text, river", ours, [theirs], 5, check_equities)


def _of_two(work, operation, target, ours, theirs) -> Case:
    def check():
        _same_sizes(map(operation, ours, ours[1:]), map(operation, theirs, theirs[1:]))

    peer = each_pair("xiapl", operation, theirs[:-1], theirs[1:])
    return Case(f"{work} of two ranges", each_pair("pokereval", operation, ours[:-1], ours[1:]), [peer], target, check)


def _algebra(written: list[str]) -> Iterator[Case]:
    ours, theirs = list(map(pe.Range, written)), list(map(XiaplRange.from_string, written))
    yield _of_two("Union", or_, 1, ours, theirs)
    yield _of_two("Intersection", and_, None, ours, theirs)
    yield _of_two("Difference", sub, None, ours, theirs)

    def check_scaled():
        assert all(np.array_equal((hands * 0.5).weights, hands.weights / 2) for hands in ours)

    yield Case("Range times a number", each("pokereval", lambda hands: hands * 0.5, ours), [], None, check_scaled)
    boards = dealt(5)[: len(ours)].tolist()

    def check_without():
        for hands, board in zip(ours, boards):
            assert np.array_equal(hands.without(board).weights, hands.weights * ~np.isin(pe.COMBOS, board).any(axis=1))

    yield Case("Range.without a board", each_pair("pokereval", pe.Range.without, ours, boards), [], None, check_without)


def _omaha_set_up() -> Case:
    """With so few samples, the time is mostly the set-up. Every question has different cards."""
    hands, wide = dealt(7)[:200], pe.Range("30%", "omaha")
    heroes, flops = texts(hands[:, :4]), texts(hands[:, 4:])

    def against(seat, samples=100):
        return lambda hero, flop: pe.equity([hero, seat], flop, game="omaha", method="sample", samples=samples, seed=1)

    def check():
        for hero, flop in zip(heroes[:5], flops):
            found, other = (
                against(wide, 10_000)(hero, flop),
                against(wide.without(f"{hero} {flop}"), 10_000)(hero, flop),
            )
            assert found.equity == other.equity

    ours = each_pair("pokereval", against(wide), heroes, flops)
    peer = each_pair("ours v a random hand", against("random"), heroes, flops)
    return Case("Omaha, 100 samples v a Range of 30%", ours, [peer], None, check)


def _breakdowns() -> Iterator[Case]:
    """Every combo has a weight of its own, so no two suits are alike."""
    weights, flops = np.random.default_rng(3).random(len(pe.COMBOS)), texts(dealt(3)[:500])
    hands = pe.Range(weights)

    def check_flops():
        for flop in flops[:20]:
            live = hands.without(flop)
            has_draw = pe.features_many(live.hands(), flop)["flush_outs"] > 0
            assert np.isclose(hands.breakdown(flop)["flush-draw"], live.weights[live.weights > 0] @ has_draw)

    def check_all():
        pairs = weights @ (pe.COMBOS[:, 0] // 4 == pe.COMBOS[:, 1] // 4)
        assert np.isclose(hands.breakdown()["set"], pairs * 2112 / 19_600)

    yield within(500, "Breakdown of 1,326 combos on a flop", each("pokereval", hands.breakdown, flops), check_flops)
    yield within(300_000, "Breakdown over all flops", each("pokereval", hands.breakdown, [None]), check_all)


def ranges() -> Iterator[Case]:
    written = _range_texts()
    yield from _reading(written)
    yield from _algebra(written[:200])
    yield _omaha_set_up()
    yield from _breakdowns()
