"""Calls so small that reading the arguments and building the result is most of their cost."""

from collections.abc import Iterator

import numpy as np

import pokereval as pe
from benchmarks.hands import agrees_with_pkrbot, texts, within
from benchmarks.harness import SINGLE_HANDS, Case, Contender, dealt, each, each_pair, repeated
from benchmarks.holdem_equity import WIDE

CALLS = 2000


def _one_row(work: str, call, *arrays) -> Case:
    """Each row is a batch of its own, and must come out as it does in one large batch."""
    batches = list(zip(*(array[:, None].copy() for array in arrays)))

    def run():
        return [call(*batch) for batch in batches]

    def check():
        assert np.array_equal(np.concatenate(run()), call(*arrays))

    return within(50, f"{work}, one row", Contender("pokereval", run, len(batches)), check)


def small_batches() -> Iterator[Case]:
    cards, holdem, indexer = dealt(9)[:CALLS], pe.game("holdem"), pe.Indexer([2, 5])
    holes, seats, boards = cards[:, :2], cards[:, :4].reshape(-1, 2, 2), cards[:, 4:]
    yield _one_row("equity_many on the river", pe.equity_many, holes, boards)
    yield _one_row("showdown_many", lambda hands, board: holdem.showdown_many(hands, board, bets=[5, 5]), seats, boards)
    yield _one_row("features_many on the river", pe.features_many, holes, boards)
    yield _one_row("index_many", indexer.index_many, cards[:, :7])
    yield _one_row("combo_index", pe.combo_index, holes)


def small_calls() -> Iterator[Case]:
    rows = dealt(7)[:CALLS]
    hands, single_rows = rows.tolist(), list(rows[:, None])
    values = list(map(pe.evaluate, hands))

    def check_rows():
        assert [pe.evaluate_many(row)[0] for row in single_rows] == values

    yield within(10, "evaluate_many, one row", each("pokereval", pe.evaluate_many, single_rows), check_rows)
    weights = list(np.random.default_rng(1).random((200, 1326)))

    def check_ranges():
        assert all(np.array_equal(pe.Range(row).weights, row) for row in weights)

    yield within(40, "Range(array)", each("pokereval", pe.Range, weights), check_ranges)
    boards, ranges = texts(dealt(5)[:200]), list(map(pe.Range, weights))

    def check_combos():
        equities = pe.combo_equity(ranges[0], boards[0])
        for combo in np.flatnonzero(~np.isnan(equities))[::50]:
            only = pe.Range(np.arange(1326) == combo)
            assert abs(equities[combo] - pe.equity([only, ranges[0]], boards[0]).equity[0]) < 1e-12

    ours = each_pair("pokereval", pe.combo_equity, ranges, boards)
    yield within(300, "combo_equity, river", ours, check_combos)

    def check_preflop():
        assert abs(pe.combo_equity(WIDE)[-1] - pe.equity(["AsAh", WIDE]).equity[0]) < 1e-12

    ours = repeated("pokereval", lambda: pe.combo_equity(WIDE), 5)
    yield Case("combo_equity v W, preflop", ours, [], None, check_preflop)
    strings = texts(dealt(7)[:SINGLE_HANDS])
    ours = repeated("pokereval", lambda: pe.evaluate_many(strings), 1, len(strings))
    loop = each("our loop over evaluate", pe.evaluate, strings)
    yield Case(
        "evaluate_many, a list of strings", ours, [loop], 1, lambda: agrees_with_pkrbot(pe.evaluate_many(strings))
    )
