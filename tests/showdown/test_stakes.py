"""Runs, antes, rake and names at a showdown, expected chips, and results as JSON."""

import itertools
import json
import pickle
import random
from fractions import Fraction

import numpy as np
import pytest
from helpers import ROOT, random_table
from questions import deck_of

import pokereval as pe

HOLDEM, BOARD = pe.game("holdem"), "2c 7d 9h Js 3s"


@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_chips_are_conserved_in_every_combination(game):
    rng, seats = random.Random(game.name), 1 if game.payout == "between" else 3
    for has_runs, has_antes, has_rake, has_royalties in itertools.product([False, True], repeat=4):
        rules = (
            game.replace(royalties={"pair": 3}) if has_royalties and game.high == pe.ranking() and seats > 1 else game
        )
        hands, board, markers = random_table(game, seats, rng, deck_of(game))
        hands[-1] = None if seats > 1 and rng.random() < 0.3 else hands[-1]
        runs = (
            [rng.sample(board, len(board)) for _ in range(3)] if has_runs and board and game.payout == "pot" else None
        )
        bets, antes = [rng.choice([0, 5, 33, 100]) for _ in hands], [rng.randrange(9) * has_antes for _ in hands]
        result = rules.showdown(hands, None if runs else board, markers=markers, runs=runs, bets=bets, antes=antes,
                                dead_money=7, rake=has_rake * rng.randint(1, 7))  # fmt: skip
        assert sum(result.net) + result.carried + result.rake == 7
        assert sum(result.payouts) + sum(pot.carried for pot in result.pots) + result.rake == sum(bets + antes) + 7
        assert min(*result.payouts, result.carried, *(pot.carried for pot in result.pots)) >= 0
    assert pickle.loads(pickle.dumps(result)) == result
    assert json.loads(json.dumps(result.to_dict())) == result.to_dict()


def test_each_run_is_paid_as_its_own_board():
    game, hands = pe.game("omaha-hi-lo"), ["As 2d Kh Kd", "Ac 2h Qs Jd", "9s 9d Tc Th"]
    runs = ["3c 7d 8h Ks 9c", "3c 7d 8h Qd Qh", "3c 7d 8h 4s Js"]
    result = game.showdown(iter(hands), runs=iter(runs), bets=[0] * 3, dead_money=101)
    alone = [game.showdown(hands, run, dead_money=chips) for run, chips in zip(runs, (34, 34, 33))]
    assert result.payouts == tuple(map(sum, zip(*(one.payouts for one in alone))))
    assert result.shares == tuple(sum(shares) / 3 for shares in zip(*(one.shares for one in alone)))
    assert result.hands["run-2-high"] == alone[1].hands["high"]
    assert "Seat 1 wins 17 for run-2-high" in str(result)


@pytest.mark.parametrize(
    ("options", "named"),
    [({"runs": [BOARD]}, "two or more"), ({"runs": [BOARD] * 2, "board": BOARD}, "in place of"),
     ({"runs": [BOARD, "2c 7d 9h Js"]}, "run 2: the board has 4"), ({"runs": [BOARD, "2c 7d 9h Js As"]}, "run 2: dup"),
     ({"board": BOARD, "bets": [5, 50], "rake": 11}, "more than the 10"),
     ({"board": BOARD, "antes": [1]}, "each of the 2"),
     ({"board": BOARD, "bets": [1.5, 2]}, "cents"), ({"board": BOARD, "names": ["North"]}, "each of the 2")],
)  # fmt: skip
def test_bad_stakes(options, named):
    with pytest.raises(pe.PokerError, match=named):
        HOLDEM.showdown(["As Ad", "Ks Kd"], **options)


def test_antes_go_to_the_main_pot():
    hands = ["As Ad", "Ks Kd", "Qs Qd"]
    assert HOLDEM.showdown(hands, BOARD, bets=[10, 50, 50], antes=[0, 30, 0]).net == (50, 0, -50)
    assert HOLDEM.showdown(hands, BOARD, bets=[0, 50, 50], antes=2).net == (4, 48, -52)


def test_rake_comes_from_the_pots_in_proportion():
    result = HOLDEM.showdown(["As Ad", "Ks Kd", "Qs Qd"], BOARD, bets=[10, 45, 99], rake=7)
    assert ([pot.amount for pot in result.pots], result.payouts) == ([27, 66], (27, 66, 54))


def test_a_royal_flush_may_have_its_own_royalty():
    def net(royalties, hand):
        return HOLDEM.replace(royalties=royalties).showdown([hand, "2c 2d"], "Qs Js Ts 3h 4h").net[0]

    both = {"royal-flush": 9, "straight-flush": 4}
    assert [net(both, "As Ks"), net(both, "9s 8s"), net({"straight-flush": 4}, "As Ks")] == [9, 4, 4]
    assert net({"Royal Flush": 9}, "9s 8s") == 0


def test_the_words_say_why_a_hand_won():
    result = HOLDEM.showdown(["Ah Kd", "As Qd"], "3d 3h Jd 6c 2s", bets=[5, 9], names=["North", "[b]South"])
    assert "North wins 10: Pair of threes with ace-king-jack" in str(result)
    assert "[b]South takes back 4" in str(result)


@pytest.mark.parametrize(
    "name", ["holdem", "omaha-hi-lo", "forty-four", "death-ray", "double-board-omaha-hi-lo", "soko"]
)
def test_expected_chips_against_every_showdown(name):
    game, rng = pe.game(name), random.Random(name)
    for _ in range(4):
        hands, board, _ = random_table(game, 5, rng)
        hands[rng.randrange(1, 5)] = None
        bets, left = (
            [rng.choice([0, 720, 1440, 2880]) for _ in hands],
            set(range(52)).difference(board, *filter(None, hands)),
        )
        row = board or hands[0]
        last, payouts = row[-1], []
        for row[-1] in [last, *left]:
            payouts.append(game.showdown(hands, board, bets=bets, dead_money=1440).payouts)
        row[-1] = None
        result = pe.equity(hands, board, game=game, bets=bets, dead_money=1440)
        assert (result.exact, result.chips) == (True, pytest.approx(np.mean(payouts, axis=0)))
        assert (len(result.equity), result.equity[hands.index(None)]) == (5, 0)
        assert result.share_odds[hands.index(None)] == {Fraction(0): 1}


def test_a_range_outside_a_side_pot_still_holds_its_cards():
    ask = {"board": "2c 7d 9h Js", "bets": [10, 50, 50]}
    each = [pe.equity([aces, "AsKs", "QsQd"], **ask).chips for aces in ("AcAd", "AcAh", "AdAh")]
    assert pe.equity(["AA", "AsKs", "QsQd"], **ask).chips == pytest.approx(np.mean(each, axis=0))
    sampled = pe.equity(["AA", "AsKs", "QsQd"], **ask, method="sample", samples=50_000, seed=1)
    assert (sum(sampled.chips), sampled.chips) == (pytest.approx(110), pytest.approx(np.mean(each, axis=0), abs=0.6))


def test_errors_count_folded_seats():
    with pytest.raises(pe.CardError, match="seat 1 and seat 3"):
        pe.equity([None, "AsAd", None, "AsKd"], bets=[1] * 4)
    with pytest.raises(pe.RuleError, match="ordinary pot"):
        pe.equity(["AsAd", "KsKd"], game="guts", bets=[1, 1])
    assert pe.equity(["AsAd", "KsKd"]).chips is None


def test_results_as_json():
    choices = []
    match = pe.game("between-the-sheets").play(2, seed=1, strategy=choices.append, max_rounds=9)
    deal = pe.game("baseball").deal(3, seed=1, strategy=choices.append)
    pe.game("five-card-draw").deal(2, seed=1, strategy=choices.append)
    stored = pickle.loads((ROOT / "tests/stored/0.1.pickle").read_bytes())
    old = [stored[key] for key in ("hand", "showdown", "equity", "event", "deal", "choice", "match", "simulation")]
    for thing in (*choices, *old, match, deal, *deal.events, pe.equity(["AA", None, "KK"], bets=[1, 2, 3])):
        assert json.loads(json.dumps(thing.to_dict(), allow_nan=False)) == thing.to_dict()
    assert deal.to_dict()["stock"] == list(map(str, deal.stock))
    assert (stored["equity"].chips, stored["hand"].full_description) == (None, stored["hand"].description)
    assert (stored["choice"].to_call, len(stored["choice"].amounts)) == (0, 0)


def test_spans_of_time_are_not_chips():
    with pytest.raises(pe.RuleError, match="must be a whole number of chips"):
        pe.game("holdem").showdown(["As Ad", "Ks Kd"], "2c 7d 9h Js 3s", bets=np.array([5, 9], "m8[ns]"))
