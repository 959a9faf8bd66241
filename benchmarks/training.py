"""Whole arrays, for solvers and training loops."""

from collections.abc import Iterator

import numpy as np
from pokerfast import equity as ompeval

import pokereval as pe
from benchmarks.hands import pkrbot_calls, texts, within
from benchmarks.harness import Case, Contender, dealt, repeated, repeated_for
from benchmarks.holdem_equity import FLOP, WIDE

RNG = np.random.default_rng(1)


def _boards() -> Iterator[Case]:
    rivers, reaches = texts(dealt(5)[:100]), list(RNG.random((10, 1326)))
    boards = list(map(pe.Board, rivers))

    def on_all(method, vectors):
        def run():
            for board in boards:
                for reach in vectors:
                    method(board, reach)

        return Contender("pokereval", run, len(boards) * len(vectors))

    def check_showdowns():
        for board, reach in zip(boards, reaches):
            with np.errstate(invalid="ignore"):
                equities = 0.5 + board.showdown(reach) / board.mass(reach) / 2
            assert np.allclose(equities, pe.combo_equity(pe.Range(reach), board.cards), equal_nan=True)

    yield within(40, "Board.showdown, river, one vector", on_all(pe.Board.showdown, reaches), check_showdowns)
    floats = [reach.astype(np.float32) for reach in reaches]

    def check_floats():
        assert np.allclose(boards[0].showdown(floats[0]), boards[0].showdown(reaches[0]), atol=1e-3)

    yield within(40, "Board.showdown, river, float32", on_all(pe.Board.showdown, floats), check_floats)
    yield within(20, "Board.mass, river, one vector", on_all(pe.Board.mass, reaches), check_showdowns)
    yield Case(
        "Board(river)",
        Contender("pokereval", lambda: list(map(pe.Board, rivers)), len(rivers)),
        [],
        None,
        check_showdowns,
    )

    def theirs():
        return ompeval.equity([WIDE, "random"], FLOP, threads=1)[0]

    def check_histogram():
        board = pe.Board(FLOP)
        means = board.histogram() @ (np.arange(50) + 0.5) / 50
        assert abs(np.average(means, weights=pe.Range(WIDE).weights * (board.values > 0)) - theirs()) < 0.01

    ours = repeated_for("pokereval", lambda: pe.Board(FLOP).histogram())
    yield Case("Board(flop).histogram()", ours, [repeated("OMPEval, W v random", theirs, 1)], 20, check_histogram)


def _exact_rows(street: str, width: int, rows: int, their_rows: int, target: int) -> Case:
    holes, boards = np.split(dealt(width)[:rows], [2], axis=1)
    queries = list(zip(texts(holes[:their_rows]), texts(boards[:their_rows])))

    def check():
        assert np.allclose(pe.equity_many(holes, boards)[:their_rows], ompeval.equity_vs_random_many(queries))

    ours = repeated("pokereval", lambda: pe.equity_many(holes, boards), 1, rows)
    peer = repeated("OMPEval", lambda: ompeval.equity_vs_random_many(queries), 1, their_rows)
    return Case(f"equity_many, exact v random, {street}", ours, [peer], target, check)


def _rows() -> Iterator[Case]:
    yield _exact_rows("river", 7, 50_000, 2000, 25)
    yield _exact_rows("flop", 5, 100, 100, 12)
    holes, flops = np.split(dealt(5)[:50_000], [2], axis=1)

    def check_samples():
        errors = pe.equity_many(holes[:500], flops[:500], samples=200, seed=1) - pe.equity_many(
            holes[:500], flops[:500]
        )
        assert abs(errors.mean()) < 0.006
        assert errors.std() < 0.04

    ours = repeated("pokereval", lambda: pe.equity_many(holes, flops, samples=200, seed=1), 1, len(holes))
    yield within(15, "equity_many, 200 samples a row, flop", ours, check_samples)

    def check_features():
        found = pe.features_many(holes[:1000], flops[:1000])
        assert found["nut_rank"].tolist() == [pe.features(*row).nut_rank for row in zip(holes[:1000], flops)]

    ours = repeated("pokereval", lambda: pe.features_many(holes, flops), 1, len(holes))
    yield Case("features_many, flop", ours, [], None, check_features)


def _tables() -> Case:
    game, cards = pe.game("holdem"), dealt(17, 100_000)
    holes, boards = np.ascontiguousarray(cards[:, 5:]).reshape(-1, 6, 2), np.ascontiguousarray(cards[:, :5])
    bets, live = RNG.integers(1, 200, (len(cards), 6)), RNG.random((len(cards), 6)) < 0.6
    live[:, 0] = True

    def ours():
        return game.showdown_many(holes, boards, bets=bets, live=live)

    def check():
        for row, payouts in enumerate(ours()[:2000].tolist()):
            hands = [hole if is_in else None for hole, is_in in zip(holes[row], live[row])]
            assert tuple(payouts) == game.showdown(hands, boards[row], bets=bets[row]).payouts

    return within(1.5, "showdown_many, six seats with side pots", repeated("pokereval", ours, 1, len(cards)), check)


def _indexing() -> Case:
    indexer, rows = pe.Indexer([2, 5]), dealt(7)

    def check():
        indices = indexer.index_many(rows)
        assert np.array_equal(indices, indexer.index_many(rows ^ 1))
        assert np.array_equal(pe.evaluate_many(indexer.cards_many(indices)), pe.evaluate_many(rows))

    ours = repeated("pokereval", lambda: indexer.index_many(rows), 1, len(rows))
    return Case("index_many, hole and five board cards", ours, [pkrbot_calls()], 4, check)


def training() -> Iterator[Case]:
    yield from _boards()
    yield from _rows()
    yield _tables()
    yield _indexing()
