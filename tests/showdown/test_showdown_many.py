"""`Game.showdown_many`, against `Game.showdown` on each table."""

import random

import numpy as np
import pytest
from helpers import least
from questions import finished_hands
from random_games import random_game

import pokereval as pe

HOLDEM = pe.game("holdem")


def check(game, holes, boards, markers, rng):
    """Compares a batch with single showdowns. Bets are small, so odd chips, equal bets and side pots are common."""
    tables, seats = holes.shape[:2]
    bets = rng.integers(0, rng.choice([3, 12, 1000], (tables, 1)), (tables, seats))
    live, dead = rng.random((tables, seats)) < rng.random((tables, 1)) + 0.2, rng.integers(0, 4, tables)
    if game.unclaimed != "carry":
        live[np.arange(tables), rng.integers(seats, size=tables)] = True
    expected = [
        game.showdown(
            [hole if is_in else None for hole, is_in in zip(holes[row], live[row])],
            boards[row],
            markers=markers[row],
            bets=bets[row],
            dead_money=dead[row],
        ).payouts
        for row in range(tables)
    ]
    holes = np.where(live[..., None], holes, rng.integers(-5, 300, holes.shape))
    found = game.showdown_many(holes, boards, bets=bets, live=live, dead_money=dead, markers=markers)
    assert list(map(tuple, found.tolist())) == expected


def check_deals(game, players, rng):
    """Checks some played-out deals, each with many sets of bets. Returns how many shapes of table they had."""
    by_shape = {}
    for seed in range(4):
        hands, deal = finished_hands(game, players, seed)
        if hands and deal.game == game and len(set(map(len, hands))) == 1 and len(hands[0]) + 1 >= least(game.hole):
            by_shape.setdefault((len(hands), len(hands[0]), len(deal.board), len(deal.markers)), []).append(
                (hands, deal.board, deal.markers)
            )
    for tables in by_shape.values():
        check(game, *(np.array(part * 10, int) for part in zip(*tables)), rng)
    return len(by_shape)


@pytest.mark.parametrize("batch", range(6))
def test_games_agree_with_their_showdowns(batch):
    rng, checked = np.random.default_rng(batch), 0
    for game in [*pe.games()[batch::6], *map(random_game, range(30 * batch, 30 * batch + 30))]:
        for players in [*game.players[1:2], *game.players[-1:]] if game.payout == "pot" else []:
            checked += check_deals(game, players, rng)
    assert checked > 30


@pytest.mark.parametrize("odd_chips", ["seat", "card"])
@pytest.mark.parametrize(
    "sides",
    [
        {},
        {"low": pe.ranking("razz", deck="royal")},
        {"split_card": {"suit": "spades"}, "low": pe.ranking("2-7", deck="royal")},
    ],
    ids=len,
)
def test_odd_chips_where_ties_are_common(sides, odd_chips):
    game = pe.Game(hole=1, board=7, high=pe.ranking(deck="royal"), odd_chips=odd_chips, **sides)
    cards = pe.Deck("royal", seed=1).deal_many(1500, 14)
    check(game, cards[:, :7, None], cards[:, 7:], cards[:, :0], np.random.default_rng(1))


def test_broadcasting_and_threads():
    cards = pe.Deck(seed=1).deal_many(30_000, 17)
    holes, boards, bets = cards[:, :12].reshape(-1, 6, 2), cards[:, 12:], [5, 9, 9, 2, 30, 10**17]
    found = HOLDEM.showdown_many(holes, boards, bets=bets, dead_money=10**17)
    for row in random.Random(1).sample(range(30_000), 50):
        assert tuple(found[row]) == HOLDEM.showdown(holes[row], boards[row], bets=bets, dead_money=10**17).payouts
    again = HOLDEM.showdown_many(holes[:, None], boards[:, None], bets=[bets, [1] * 6], dead_money=10**17, threads=2)
    assert np.array_equal(again[:, 0], found)
    assert HOLDEM.showdown_many(["AsAd", "KsKd"], "2c 7d 9h Js 3s", bets=4, live=[0, 1]).tolist() == [0, 8]
    assert HOLDEM.showdown_many(holes[:0], boards[:0], bets=1).shape == (0, 6)


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"holes": [[[0, 1], [2, 3]], [[0, 1], [1, 3]]]}, "row 1: duplicate"),
        ({"holes": [[[0, 1], [2, 3]], [[0, 1], [2, -1]]]}, "row 1: seat 1.*-1"),
        ({"holes": [[[0, 1], [2, 3]], [[0, 1], [2, 52]]]}, "row 1: .*joker"),
        ({"holes": [0, 1]}, "shape"),
        ({"holes": [[0, 1, 2], [3, 4, 5]]}, "3 cards"),
        ({"boards": [10, 11, 12]}, "the board has 3"),
        ({"boards": [[10, 11, 12, 13, 14], [10, 11, 12]]}, "row 1: the board has 3"),
        ({"bets": [[1, 1], [1, -1]]}, "row 1: the bet of seat 1"),
        ({"bets": [[1, 1], [1, 10**17 + 1]]}, r"row 1: .*10\*\*17"),
        ({"bets": [[1, 1], [1, 10**30]]}, r"row 1: .*10\*\*17"),
        ({"bets": [1, 1, 1]}, "one entry a seat"),
        ({"dead_money": [0, -1]}, "row 1: dead_money"),
        ({"live": [[True, True], [False, False]]}, "row 1: every seat has folded"),
        ({"live": [[True, True]] * 3, "dead_money": [1, 2]}, "matching rows"),
    ],
)
def test_bad_input(changes, named):
    with pytest.raises(pe.PokerError, match=named):
        HOLDEM.showdown_many(**{"holes": [[0, 1], [2, 3]], "boards": [10, 11, 12, 13, 14], "bets": 1} | changes)


def test_other_pots_and_types_are_refused():
    with pytest.raises(pe.RuleError, match="use showdown"):
        pe.game("guts").showdown_many([[0, 1], [2, 3]], bets=1)
    for changes in ({"bets": [1.5, 1]}, {"bets": None}, {"live": ["yes", "no"]}, {"live": [0, 2]}):
        with pytest.raises(TypeError):
            HOLDEM.showdown_many([[0, 1], [2, 3]], [10, 11, 12, 13, 14], **{"bets": 1} | changes)
