"""Tests the equity of known Omaha hands that face a range or an unknown hand, with a showdown of every deal."""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations

import numpy as np
import pytest

import pokereval as pe

POT = 7200  # Every share of it among three seats is a whole number of chips.
GAMES = ["omaha", "omaha-hi-lo", "omaha-5", "omaha-5-hi-lo", "omaha-6", "omaha-6-hi-lo"]


def by_every_showdown(game, known, hands, weights, board, stub):
    """Returns each seat's chance of winning each number of chips. The unknown seat is first."""
    hands, weights, odds = np.array(hands), np.array(weights), np.zeros((len(known) + 1, POT + 1))
    for more in combinations(stub, 5 - len(board)):
        fits = ~np.isin(hands, more).any(axis=1)
        holes = np.concatenate([hands[fits, None], np.tile(known, (fits.sum(), 1, 1))], axis=1)
        bets = np.full(holes.shape[:2], POT // holes.shape[1])
        for seat, chips in enumerate(game.showdown_many(holes, np.array([*board, *more]), bets=bets).T):
            odds[seat] += np.bincount(chips, weights[fits], POT + 1)
    return [{chips: odd / row.sum() for chips, odd in enumerate(row) if odd} for row in odds]


@pytest.mark.mostly_slow(keep_every=5)
@pytest.mark.parametrize("to_come", range(3))
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_unknown_seat(name, to_come):
    game, rng, methods = pe.game(name), random.Random(f"{name} {to_come}"), Counter()
    for kind in ("random", "partly known", "even", "few weights", "many weights"):
        # Sorting by rank or by suit, with noise, makes ties and flushes common.
        part = rng.choice([lambda card: card / 40, lambda card: card % 4 / 3])
        deck = sorted(range(52), key=lambda card, part=part: rng.random() + part(card))
        board, deck = deck[: 5 - to_come], deck[5 - to_come :]
        known = [[deck.pop(rng.randrange(12)) for _ in range(game.hole)] for _ in range(rng.randint(1, 2))]
        held = [deck.pop(rng.randrange(12)) for _ in range(game.hole - 3 if kind == "partly known" else 0)]
        size = {"random": 21 - game.hole, "partly known": 26}.get(kind, 40 if to_come == 2 else 24)
        stub, dead = deck[:size], deck[size:]
        if kind in ("random", "partly known"):
            hands = [[*held, *drawn] for drawn in combinations(stub, game.hole - len(held))]
            weights, seat = [1] * len(hands), [*held, *[None] * (game.hole - len(held))]
        else:
            hands = sorted({tuple(sorted(rng.sample(stub, game.hole))) for _ in range(4000 // 4**to_come)})
            choices = {"even": [1], "few weights": [1, 1, 1, 0.25]}.get(kind) or [rng.random() for _ in hands]
            weights = rng.choices(choices, k=len(hands))
            seat = pe.Range.from_hands(hands, weights, game=game)
        result = pe.equity([seat, *known], board, dead, game, method="exact")
        methods[result.method] += 1
        expected = by_every_showdown(game, known, hands, weights, board, stub)
        for found, odds in zip(result.share_odds, expected, strict=True):
            assert {share * POT: odd for share, odd in found.items()} == pytest.approx(odds, abs=1e-11), kind
    assert methods["matchups"], methods


@pytest.mark.parametrize("game", ["omaha", "omaha-hi-lo"])
def test_the_nuts_never_lose_to_a_weighted_range(game):
    result = pe.equity(["Ah Kh 2c 3c", "*@37,AA@11,xxyy@73"], "Qh Jh Th", game=game)
    assert result.exact
    assert list(result.share_odds[0]) == [1]


def test_tasks_give_one_answer_wherever_they_run():
    ask = {"seats": ["Ah2dKh3c5s", "*@30,A2"], "board": "4h7h9c", "game": "omaha-5-hi-lo", "method": "exact"}
    with ProcessPoolExecutor(2) as pool:
        assert pe.equity(**ask) == pe.equity(**ask, threads=2) == pe.equity(**ask, executor=pool)
