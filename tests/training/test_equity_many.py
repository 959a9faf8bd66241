import random
from contextlib import suppress

import numpy as np
import pytest
from helpers import top
from questions import BY_CHANCE, OWN_MODEL, deck_of

import pokereval as pe


def padded(rows):
    return np.array([[-1 if card is None else card for card in row] for row in rows], int)


@pytest.mark.parametrize("game", [*BY_CHANCE, *map(pe.game, OWN_MODEL)], ids=lambda game: game.name)
def test_every_game_agrees_with_equity(game):
    rng, size = random.Random(game.name), min(top(game.hole), 8)
    holes, others, boards, expected = [], [], [], []
    for _ in range(6):
        cards = rng.sample(
            deck_of(game),
            3 * size + min(top(game.board), 8 - size) if game.payout == "pay-winner" else 3 * size + top(game.board),
        )
        cards[rng.randrange(len(cards))] = None
        hands, board = [cards[at * size :][:size] for at in range(3)], cards[3 * size :]
        absent = rng.choice([1, 2, None])
        expected.append(
            pe.equity(
                [hand for at, hand in enumerate(hands) if at != absent],
                board,
                game=game,
                samples=3000,
                time_limit=0.02,
                seed=1,
            )
        )
        holes.append(hands[0]), boards.append(board)
        others.append(padded([[None] * size if at == absent else hands[at] for at in (1, 2)]))
    arrays, options = (padded(holes), padded(boards)), {"game": game, "against": np.array(others), "pad": -1}
    equities, errors = np.array([(result.equity[0], result.stderr[0]) for result in expected]).T
    assert np.all(np.abs(pe.equity_many(*arrays, samples=3000, seed=2, **options) - equities) < 0.05 + 5 * errors)
    if not errors.any():
        assert pe.equity_many(*arrays, **options) == pytest.approx(equities, abs=1e-12)


@pytest.mark.parametrize("against", [None, "QQ+,AKs:0.5,72o", ["JJ+", "A2s+"], pe.Range("AsAh")], ids=str)
@pytest.mark.parametrize("name", ["holdem", "short-deck", "greek"])
def test_streets_and_opponents_mixed(name, against):
    rng, game, rows = random.Random(name), pe.game(name), []
    for known in [5] * 25 + [4, 4, 4, 3, 3] + [0] * (name == "holdem"):
        cards = sorted(deck_of(game), key=lambda card: rng.random() + rng.choice([0, 0.3]) * (card & 3))
        rows.append((cards[5:7], [*cards[:known], *[None] * (5 - known)], rng.choice([0, 1, 1, 2]) if known > 3 else 1))
    rng.shuffle(rows)
    seat = "random" if against is None else ",".join(against) if isinstance(against, list) else against
    expected = np.full(len(rows), np.nan)
    for row, (hole, board, opponents) in enumerate(rows):
        with suppress(pe.RangeError):
            expected[row] = pe.equity([hole, *[seat] * opponents], board, game=game).equity[0] if opponents else 1
    holes, boards, opponents = zip(*rows)
    options = {"game": game, "opponents": opponents, "against": against, "pad": -1}
    assert pe.equity_many(holes, padded(boards), **options) == pytest.approx(expected, abs=1e-12, nan_ok=True)
    sampled = pe.equity_many(holes, padded(boards), samples=5000, seed=1, **options)
    assert sampled == pytest.approx(expected, abs=0.03, nan_ok=True)


def test_each_row_has_a_stream_of_its_own():
    holes, exact = np.tile(pe.cards("Ah Kh"), (40_000, 1)), pe.equity(["AhKh", "random"])
    found = pe.equity_many(holes, samples=50, seed=1)
    variance = sum(chance * (share - exact.equity[0]) ** 2 for share, chance in exact.share_odds[0].items())
    assert found.mean() == pytest.approx(exact.equity[0], abs=0.0015)
    assert found.var() == pytest.approx(variance / 50, rel=0.04)
    assert np.array_equal(found, pe.equity_many(holes.reshape(200, 200, 2), samples=50, seed=1, threads=2).ravel())
    assert not np.array_equal(found, pe.equity_many(holes, samples=50, seed=2))


def test_short_stud_hands_at_a_full_table():
    hand = pe.cards("Ah Ad 7c")
    expected = pe.equity([hand, *["random"] * 7], game="stud", samples=200_000, seed=1).equity[0]
    for row in (hand, [*hand, -1, -1, -1, -1]):
        assert pe.equity_many([row], game="stud", opponents=7, samples=100_000, seed=1, pad=-1) == pytest.approx(
            [expected], abs=0.01
        )


def test_long_rows_report_progress_and_can_be_stopped():
    reports, holes = [], ["AhKhQdJd", "9s9c8s7c"]
    found = pe.equity_many(
        holes, "2c 3d Th", game="omaha", samples=6_000_000, seed=1, progress=lambda *report: reports.append(report)
    )
    assert found[1] == pytest.approx(
        pe.equity([holes[1], "random"], "2c 3d Th", game="omaha", seed=1).equity[0], abs=0.003
    )
    assert reports == [(1, 2), (2, 2)]
    with pytest.raises(ZeroDivisionError):
        pe.equity_many(
            np.broadcast_to([0, 1], (10**6, 2)), samples=10**5, threads=2, progress=lambda done, total: 1 / 0
        )


def test_shapes():
    assert pe.equity_many("AhKh", "2h7h9c") == pe.equity(["AhKh", "random"], "2h7h9c").equity[0]
    assert pe.equity_many([]).shape == (0,)
    grid = pe.equity_many(pe.COMBOS[-3:, None], "2h 7h 9c 3s Jd", opponents=[0, 1, 2])
    assert grid.shape == (3, 3)
    assert (np.diff(grid) < 0).all()
    assert pe.equity_many(np.arange(52) >= 50) == pe.equity_many("AsAh", against="random")


@pytest.mark.parametrize(
    ("holes", "options", "named"),
    [
        ([[0, 1], [2, 2]], {}, "row 1: duplicate"),
        ([[0, 1], [2, 2]], {"opponents": 0}, "row 1: duplicate"),
        ([[0, 1], [2, -1]], {}, "row 1: .*-1"),
        ([[0, 1], [2, 3]], {"boards": [3, 4, 5]}, "row 1: duplicate"),
        ([[0, 1], [2, 3]], {"against": [[[8, 9]], [[3, 9]]]}, "row 1: duplicate"),
        ([[0, 1], [2, 3]], {"opponents": [1, 10]}, "row 1: opponents"),
        ([[0, 1], [2, 3]], {"opponents": [1, 2, 3]}, "matching rows"),
        ([[0, 1, 2]], {}, "3 cards"),
        ([[0, 1]], {"boards": range(4, 10)}, "6 cards"),
        ([[0, 1]], {"against": [8, 9]}, "shape"),
        ([[0, 1]], {"against": [[8, 9]], "opponents": 3}, "leave opponents out"),
        ([[0, 1]], {"against": "QQz"}, "QQz"),
        ([[0, 1]], {"against": []}, "empty"),
        ([[0, 1, 2, 3]], {"game": "stud", "against": "QQ"}, "a range holds"),
        ([[0, 1]], {"opponents": 5}, "would take about .* pass samples"),
        ([[0, 1]], {"samples": 10**15}, "a week"),
        ([[0, 1]], {"samples": 0}, "samples"),
        ([[0, 1, 2]], {"game": "between-the-sheets"}, "no pot"),
    ],
)
def test_bad_input(holes, options, named):
    with pytest.raises(pe.PokerError, match=named):
        pe.equity_many(holes, **options)
