"""Tests `Board` and `combo_equity` for hands of three to five cards against every pair of hands on every run-out."""

import pickle
import random
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from math import comb

import numpy as np
import pytest

import pokereval as pe

RIVER = "2h 7h 9c 3s Jd"


def place(hand):
    return sum(comb(card, i + 1) for i, card in enumerate(sorted(hand)))


def small_question(game, to_come):
    """Returns a board, dead cards that leave only a few cards in the deck, and the hands that are left."""
    deck = list(range(52))
    random.Random(f"{game.name} {to_come}").shuffle(deck)
    cards, rest = deck[: game.board - to_come], deck[game.board - to_come :]
    left = sorted(rest[: 2 * game.hole + 2 + (game.hole < 5)])
    return cards, [card for card in rest if card not in left], left, np.array(list(combinations(left, game.hole)))


def reach_of(hands, size, powers):
    """Returns weights for these hands. Blocked hands get NaN, which the board must ignore."""
    rng, reach = np.random.default_rng(1), np.full(comb(52, size), np.nan)
    reach[list(map(place, hands))] = rng.random(len(hands)).round(1) * 10.0 ** rng.choice(powers, len(hands))
    return reach


@pytest.mark.parametrize("name", ["tahoe", "omaha", pytest.param("omaha-5", marks=pytest.mark.slow)])
@pytest.mark.parametrize("to_come", [0, 1, 2])
@pytest.mark.parametrize("powers", [[0], [*[-200] * 150, *[-30] * 5, 90]], ids=["ordinary", "extreme"])
def test_a_board_agrees_with_every_pair(name, to_come, powers):
    game = pe.game(name)
    cards, dead, left, hands = small_question(game, to_come)
    reach, places = reach_of(hands, game.hole, powers), list(map(place, hands))
    bits, weights = (1 << hands).sum(axis=1), reach[places]
    apart, nets, mets = bits[:, None] & bits == 0, [], []
    for more in combinations(left, to_come):
        live, values = bits & sum(1 << card for card in more) == 0, np.zeros(len(hands), int)
        values[live] = game.evaluate_many(hands[live], [*cards, *more])
        meets = apart & live & live[:, None]
        nets.append((meets * np.sign(values[:, None] - values)) @ weights)
        mets.append(meets @ weights)
    nets, mets, mass = np.array(nets), np.array(mets), apart @ weights
    with np.errstate(invalid="ignore"):
        each = (1 + nets / mets) / 2
        showdown = nets.sum(axis=0) / comb(len(left) - 2 * game.hole, to_come)
        equity, strength = (1 + showdown / mass) / 2, np.nansum(each**2, axis=0) / (mets > 0).sum(axis=0)

    board = pe.Board(cards, game, dead=dead)
    assert board.mass(reach)[places] == pytest.approx(mass, rel=1e-9, abs=0)
    assert np.all(np.abs(board.showdown(reach)[places] - showdown) <= 1e-9 * mass)
    assert board.equity(reach)[places] == pytest.approx(equity, abs=1e-9, nan_ok=True)
    assert board.strength(reach, power=2, threads=2)[places] == pytest.approx(strength, abs=1e-9, nan_ok=True)
    bins = np.minimum(np.floor(each * 3 + 1e-9), 2)
    counts = np.array([(bins == number).sum(axis=0) for number in range(3)]).T
    assert board.histogram(3, reach)[places] == pytest.approx(counts / counts.sum(axis=1, keepdims=True).clip(1))
    assert np.array_equal(board.values[places], game.evaluate_many(hands, cards))
    assert np.count_nonzero(board.values) == len(hands)
    assert not np.delete(board.showdown(reach), places).any()
    assert np.isnan(np.delete(board.equity(reach), places)).all()


@pytest.mark.parametrize("name", ["tahoe-split", "omaha", "omaha-hi-lo", "double-board-omaha-hi-lo", "omaha-5-hi-lo"])
@pytest.mark.parametrize("is_range", [True, False])
def test_combo_equity_agrees_with_each_hand_alone(name, is_range):
    game = pe.game(name)
    cards, dead, _, hands = small_question(game, 1)
    villain = pe.Range(np.nan_to_num(reach_of(hands, game.hole, [0, -40])), game) if is_range else hands[0]
    equities = pe.combo_equity(villain, cards, game, dead=dead)
    possible = [hand for hand in hands if is_range or not set(hand) & set(hands[0])]
    assert np.count_nonzero(~np.isnan(equities)) == len(possible)
    for hand in random.Random(1).sample(possible, 10):
        alone = pe.equity([hand, villain], cards, dead, game, method="exact")
        assert equities[place(hand)] == pytest.approx(alone.equity[0], abs=1e-9)


def test_any_workers_give_the_same_bits():
    ask = {"villain": "AA@30,KQ", "board": "2h 7h 4c", "game": "tahoe-split", "dead": range(24, 40)}
    alone = pe.combo_equity(**ask)
    with ProcessPoolExecutor(2) as pool:
        for workers in ({"threads": 3}, {"executor": pool}):
            assert np.array_equal(pe.combo_equity(**ask, **workers), alone, equal_nan=True)


@pytest.mark.parametrize(("game", "width"), [("holdem", 1326), ("tahoe", 22_100)])
@pytest.mark.parametrize("cards", [RIVER, "2h 7h 9c 3s"])
@pytest.mark.parametrize("method", ["mass", "showdown"])
def test_float32_and_out(game, width, cards, method):
    ask = getattr(pickle.loads(pickle.dumps(pe.Board(cards, game))), method)
    reach = np.random.default_rng(1).random((2, width), np.float32)
    wanted, out, doubles = ask(reach.astype(float)), np.empty((2, 2 * width))[:, ::2], reach[0].astype(float)
    assert ask(reach, out=out) is out
    assert np.array_equal(out, wanted)
    assert np.array_equal(ask(reach[1]), wanted[1])
    assert ask(doubles, out=doubles) is doubles
    assert np.array_equal(doubles, wanted[0])
    reach[1, -1] = np.inf
    with pytest.raises(pe.RangeError, match=r"row 1: the weight of .*As.* not inf"):
        ask(reach)
    with pytest.raises(pe.RangeError, match="not inf"):
        ask(reach[1])
    with pytest.raises(pe.RuleError, match="shape"):
        ask(reach[0], out=np.empty(5))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: pe.Board(RIVER, "omaha").matrix(), "too large"),
        (lambda: pe.Board(RIVER, "omaha").mass(np.ones(1326)), "270725"),
        (lambda: pe.Board(RIVER, "omaha").mass(pe.Range("AA")), "4 are needed"),
        (lambda: pe.Board(RIVER, "omaha-hi-lo"), "one side"),
        (lambda: pe.Board(RIVER, "omaha-6"), "up to five"),
        (lambda: pe.Board("2h 7h", "omaha"), "from the flop"),
        (lambda: pe.combo_equity("AA", game="omaha"), "from the flop"),
        (lambda: pe.combo_equity("random", "2h 7h 9c 3s", "death-ray"), "equity_many"),
    ],
)
def test_errors(call, message):
    with pytest.raises(pe.PokerError, match=message):
        call()
