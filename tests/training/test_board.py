import pickle
import random
import threading
from itertools import combinations

import numpy as np
import pytest
from questions import COMBO_BITS, GAMES, deck_of, random_question

import pokereval as pe

CAN_MEET = COMBO_BITS[:, None] & COMBO_BITS == 0


def each_run_out(game, board, dead):
    """Gives the combos that each run-out leaves, the result for each pair of them, and whether the pair can meet.

    The result is 1 for a win and -1 for a loss.
    """
    stub = [card for card in deck_of(game) if card not in (*board, *dead)]
    for more in combinations(stub, game.board - len(board)):
        live = np.flatnonzero(COMBO_BITS & ~sum(1 << card for card in stub if card not in more) == 0)
        values = game.evaluate_many(pe.COMBOS[live], [*board, *more]).astype(int)
        meets = CAN_MEET[np.ix_(live, live)]
        yield live, np.sign(values[:, None] - values) * meets, meets


def by_brute_force(game, board, dead, reach, bins):
    net, meetings = np.zeros((2, 1326, 1326))
    squares, counts, histogram = np.zeros(1326), np.zeros(1326), np.zeros((1326, bins))
    for live, results, meets in each_run_out(game, board, dead):
        net[np.ix_(live, live)] += results
        meetings[np.ix_(live, live)] += meets
        mass = meets @ reach[live]
        equities = ((results + meets) @ reach[live])[mass > 0] / (2 * mass[mass > 0])
        live = live[mass > 0]
        squares[live] += equities**2
        counts[live] += 1
        histogram[live, np.minimum(equities * bins + 1e-9, bins - 1).astype(int)] += 1
    net /= np.maximum(meetings, 1)
    mass, showdown = (meetings > 0) @ reach, net @ reach
    return {
        "mass": mass,
        "showdown": showdown,
        "equity": (mass + showdown) / np.where(mass > 0, 2 * mass, np.nan),
        "strength": squares / np.where(counts > 0, counts, np.nan),
        "histogram": histogram / np.maximum(counts, 1)[:, None],
        "matrix": np.where(meetings > 0, (1 + net) / 2, np.nan),
    }


def check(game, cards, dead, reach):
    board, expected = pe.Board(cards, game, dead=dead), by_brute_force(game, cards, dead, reach, 7)
    scale = max(reach.max(), 1)
    assert np.allclose(board.mass(reach), expected["mass"], rtol=1e-8, atol=0)
    assert np.allclose(board.showdown(reach), expected["showdown"], rtol=0, atol=1e-10 * scale)
    assert np.allclose(board.equity(reach), expected["equity"], rtol=0, atol=1e-8, equal_nan=True)
    assert np.allclose(board.strength(reach, power=2), expected["strength"], rtol=0, atol=1e-8, equal_nan=True)
    assert np.allclose(board.histogram(7, reach), expected["histogram"], rtol=0, atol=1e-12)
    return board, expected["matrix"]


@pytest.mark.mostly_slow(keep_every=5)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_boards_agree_with_brute_force(game):
    rng = random.Random(game.name)
    for to_come in [0, 1, 2]:
        (reach,), cards, dead = random_question(rng, game, [rng.choice([2, 30, 900])], to_come)
        left = [card for card in deck_of(game) if card not in cards]
        board, matrix = check(
            game,
            cards,
            rng.sample(left, max(0, len(left) - [52, 24, 15][to_come])) if to_come else dead,
            np.array(reach.weights),
        )
        assert np.allclose(board.matrix(), matrix, atol=1e-6, equal_nan=True)


@pytest.mark.mostly_slow(keep_every=9)
@pytest.mark.parametrize("reach", ["random", "QQ+,AKs:0.3,KJo", "AsKs,QhQd,JJ"])
@pytest.mark.parametrize("game", [GAMES[0], GAMES[2], GAMES[6]], ids=lambda game: game.name)
def test_run_outs_that_are_too_many_to_keep(game, reach):
    board, matrix = check(game, [], list(range(36)), np.array(pe.Range(reach).weights))
    if game.name == "one-eyed jacks":
        with pytest.raises(pe.RuleError, match="use equity"):
            board.matrix()
    else:
        assert np.allclose(board.matrix(), matrix, atol=1e-6, equal_nan=True)


def test_before_the_flop():
    board, reach = pe.Board(), pe.Range("22+,AQ+:0.5,7h6h")
    assert board.equity(reach) == pytest.approx(pe.combo_equity(reach), abs=1e-12)
    assert board.matrix()[1325, 0] == pytest.approx(pe.equity(["AsAh", "2c2d"]).equity[0])
    assert board.values.tolist() == list(map(pe.evaluate, pe.COMBOS))
    short, reports = pe.Board(game="short-deck"), []
    # Against every combo, each run-out leaves the same weight, so the mean strength is the equity.
    strength = short.strength(threads=2, progress=lambda *report: reports.append(report))
    assert strength == pytest.approx(short.equity(), nan_ok=True)
    assert reports[-1] == (376_992, 376_992)
    assert np.array_equal(strength, short.strength(), equal_nan=True)


@pytest.mark.slow
@pytest.mark.parametrize("text", ["AsAd", "AsAd:0.1,AsKd:0.7,AsQc:0.3", "22+:1e-20,AsAd:1e20"])
def test_combos_that_block_all_or_nearly_all_the_weight(text):
    check(pe.game("holdem"), pe.cards("2h 7h 9c Ad"), [], np.array(pe.Range(text.replace("Ad", "Ah")).weights))


def test_many_vectors_in_any_layout():
    board, reach = pe.Board("2h 7h 9c Js"), np.random.default_rng(1).random((1326, 15, 2)).T
    for name in ("mass", "showdown", "equity", "strength"):
        ask = getattr(board, name)
        assert np.array_equal(ask(reach), [[ask(row.copy()) for row in rows] for rows in reach], equal_nan=True)
        assert ask(np.empty((0, 1326))).shape == (0, 1326)
    assert np.array_equal(board.histogram(5, reach, threads=2)[1, 3], board.histogram(5, reach[1, 3]))
    assert np.array_equal(board.mass("QQ+"), board.mass(pe.Range("QQ+").weights.astype(np.float32)))
    for given in (reach.copy(), reach[0, 0].copy()):
        expected = board.showdown(given)
        assert board.showdown(given, out=given) is given
        assert np.array_equal(given, expected)
        assert np.array_equal(board.showdown(np.ones(given.shape), out=given), board.showdown(np.ones(given.shape)))


@pytest.mark.parametrize("cards", ["", "2h 7h 9c Js Kd"])
def test_blocked_and_empty_weights(cards):
    board = pe.Board(cards, "short-deck" if not cards else "holdem")
    nothing = np.where(board.values > 0, -0.0, np.nan)
    assert not board.mass(nothing).any()
    assert not board.showdown(nothing).any()
    assert np.isnan(board.equity(nothing)).all()


def test_a_board_is_a_value():
    board = pe.Board("Ah Kh 9c", "short-deck", dead="6c")
    assert pickle.loads(pickle.dumps(board)) == board != pe.Board("Ah Kh 9c", "short-deck")
    with pytest.raises(AttributeError):
        board.cards = ()
    with pytest.raises(ValueError, match="read-only"):
        board.values[0] = 1


def with_weight(weight, rows=()):
    reach = np.ones((*rows, 1326))
    reach.reshape(-1, 1326)[-1, -1] = weight
    return reach


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda river: pe.Board("As As 2c"), "As appears twice"),
        (lambda river: pe.Board("As Ks 2c", dead="2c"), "2c appears twice"),
        (lambda river: pe.Board(range(6)), "6 cards"),
        (lambda river: pe.Board(dead=range(44)), "needs"),
        (lambda river: pe.Board(game="omaha"), "equity_many"),
        (lambda river: pe.Board(game="thai-low"), "one side"),
        (lambda river: river.showdown(np.ones(1325)), "1326"),
        (lambda river: river.showdown(with_weight(np.nan)), "AsAh|As Ah"),
        (lambda river: river.mass(with_weight(-1, [3])), "row 2: .* not -1"),
        (lambda river: river.histogram(5, with_weight(np.inf, [2, 3])), r"row \(1, 2\)"),
        (lambda river: pe.Board().showdown(with_weight(-1, [3])), "row 2"),
        (lambda river: pe.Board().strength(with_weight(-1, [3])), "row 2"),
        (lambda river: pe.Board().strength(np.random.default_rng(1).random((300, 1326))), "would take"),
        (lambda river: river.showdown(np.ones(1326), out=np.ones(5)), "shape"),
        (lambda river: river.histogram(0), "bins"),
        (lambda river: river.strength(power=0), "power"),
    ],
)
def test_bad_input(call, named):
    with pytest.raises(pe.PokerError, match=named):
        call(pe.Board("2h 7h 9c Js Kd"))


def test_combos():
    assert [tuple(combo) for combo in pe.COMBOS.tolist()] == [hand[::-1] for hand in pe.Range("random")]
    assert pe.combo_index(pe.COMBOS[:, ::-1].reshape(2, 663, 2)).ravel().tolist() == list(range(1326))
    assert pe.combo_index("Ah As") == pe.combo_index(["As", "Ah"]) == pe.combo_index(np.array([50, 51])) == 1325
    assert pe.combo_index(["As Ah", "2c 2d"]).tolist() == [1325, 0]
    assert all(combo in pe.Range(pe.starting_hand(combo)) for combo in pe.COMBOS[::7])
    assert len(set(map(pe.starting_hand, pe.COMBOS))) == 169
    with pytest.raises(ValueError, match="WRITEABLE"):
        pe.COMBOS.flags.writeable = True
    for bad in ("As", "As As", "As Jk", [[0, 1], [2, 2]], [[0, 1], [2, -1]], [[0, 1, 2]]):
        with pytest.raises(pe.CardError):
            pe.combo_index(bad)


def test_a_board_does_not_wait_for_another():
    """Boards share no lock, so a process that forks meanwhile cannot inherit one that nobody will release."""
    inside, other_is_done, waits = threading.Event(), threading.Event(), []

    class SlowGame:
        def evaluate_many(self, *_):
            inside.set()
            waits.append(other_is_done.wait(10))
            return 1

    slow = pe.Board("2h 7h 9c")
    vars(slow)["game"] = SlowGame()
    thread = threading.Thread(target=lambda: slow.values)
    thread.start()
    inside.wait(10)
    other = pe.Board("2h 7h 9d")
    assert other.values is other.values
    other_is_done.set()
    thread.join()
    assert waits == [True]
