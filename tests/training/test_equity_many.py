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
        # An opponent whose only card is unknown would be all padding, which is no opponent.
        cards[rng.randrange(len(cards)) if size > 1 else 0] = None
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


@pytest.mark.parametrize(
    ("name", "board", "against"),
    [
        ("holdem", 0, "QQ+,AKs:0.5"),
        ("holdem", 3, None),
        ("holdem", 5, None),
        ("short-deck", 4, "TT+"),
        ("omaha-hi-lo", 5, "AA"),
        ("five-card-stud", 0, "AA"),
    ],
)
def test_dead_cards(name, board, against):
    game, rng = pe.game(name), random.Random(name)
    rows = [rng.sample(deck_of(game), game.hole + board + 4) for _ in range(8)]
    holes, boards = np.array([row[: game.hole] for row in rows]), np.array([row[game.hole : -4] for row in rows], int)
    dead = [[card if number and rng.random() < 0.6 else None for card in row[-4:]] for number, row in enumerate(rows)]
    expected = [
        pe.equity([hole, against or "random"], shared, [card for card in out if card is not None], game).equity[0]
        for hole, shared, out in zip(holes, boards, dead)
    ]
    ask = {"game": game, "against": against, "dead": padded(dead), "pad": -1}
    for _ in range(2):  # A second call finds its layouts ready, and takes another route.
        assert pe.equity_many(holes, boards, **ask) == pytest.approx(expected, abs=1e-12)
    assert pe.equity_many(holes, boards, samples=20_000, seed=1, **ask) == pytest.approx(expected, abs=0.02)


def test_dead_cards_in_every_form():
    board, texts = "2h 7h 9c 3s", ["4h 5h 6h", "Qs", ""]
    expected = [pe.equity(["Ah Kh", "QQ+"], board, text).equity[0] for text in texts]
    masks = np.array([[card in pe.cards(text) for card in range(52)] for text in texts])
    for dead in (texts, masks, masks[:, None]):
        assert pe.equity_many("Ah Kh", board, against="QQ+", dead=dead).ravel() == pytest.approx(expected)
    assert pe.equity_many(["Ah Kh"] * 2, board, against="QQ+", dead=texts[0]) == pytest.approx([expected[0]] * 2)
    assert np.isnan(pe.equity_many("Ah Kh", board, against="QQ", dead=["Qs Qd Qh", "4c 5c 6c"])).tolist() == [1, 0]


def test_bad_dead_cards():
    with pytest.raises(pe.CardError, match=r"row 1: .*Ah appears twice \(seat 0 and dead\)"):
        pe.equity_many("Ah Kh", "2h 7h 9c", dead=[["3c"], ["Ah"]])
    with pytest.raises(pe.CardError, match=r"matching rows: holes \(2,\), dead \(3,\)"):
        pe.equity_many(["Ah Kh"] * 2, "2h 7h 9c", dead=[["3c"]] * 3)
    with pytest.raises(pe.CardError, match="at most 64 cards"):
        pe.equity_many("Ah Kh", "2h 7h 9c", dead=np.zeros((1, 300), int))
    with pytest.raises(pe.RuleError, match="needs 53 cards"):
        pe.equity_many("Ah As", dead=np.arange(44))
