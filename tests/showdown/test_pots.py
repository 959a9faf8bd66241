"""The pots that the kernels build and divide, against the reference in plain Python."""

import pickle
import random

import numpy as np
import pytest
import reference_pots
from helpers import random_table

import pokereval as pe

HOLDEM, BOARD = pe.game("holdem"), "2c 7d 9h Js 3s"
GAMES = [
    HOLDEM,
    pe.game("royal").replace(odd_chips="card"),
    pe.game("omaha-hi-lo"),
    pe.game("double-board-omaha-hi-lo").replace(odd_chips="card"),
    pe.game("omaha-hi-lo").replace(declare="both", unclaimed="carry"),
    pe.game("omaha-hi-lo").replace(high=pe.ranking(qualifier="two-pair"), must_qualify=True),
]


@pytest.mark.parametrize("unit", [1, 2**61, 2**64 - 1, 10**97], ids=["small", "61-bit", "64-bit", "huge"])
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_award_agrees_with_the_reference(game, unit):
    rng = random.Random(1)
    # Few ranks make ties common.
    deck = range(32, 52) if game.name == "royal" else [*range(28), *range(48, 52)]
    for _ in range(120):
        hands, board, _ = random_table(game, rng.randint(1, 5), rng, deck)
        hands = [hand if seat == 0 or rng.random() < 0.8 else None for seat, hand in enumerate(hands)]
        rng.shuffle(hands)
        bets = [rng.randrange(6) * unit + rng.choice([0, 0, 1, 7]) for _ in hands]
        dead_money = rng.choice([0, 5, 3 * unit])
        rake = rng.choice([0, rng.randint(0, dead_money + sum(bets) - max(bets))])
        declared = [hand and rng.choice(["high", "low", "both"]) for hand in hands] if game.declare else None
        values = [[game.evaluate(hand, board, side=side) if hand else 0 for hand in hands] for side in game.sides]
        payouts, pots = reference_pots.awards(game, hands, values, bets, dead_money, rake, declared)
        for seat, chips in (award for _, awards in pots for award in awards):
            payouts[seat] += chips

        result = game.showdown(hands, board, bets=bets, dead_money=dead_money, rake=rake, declared=declared)
        totals = result.payouts, result.net, result.carried
        assert list(result.payouts) == payouts
        assert [(pot.amount, [(won.seat, won.chips) for won in pot.awards]) for pot in result.pots] == pots
        assert (result.payouts, result.net, result.carried) == totals


def test_every_form_of_the_arguments_gives_one_result():
    hands, bets = [pe.cards("As Ad"), pe.cards("Ks Kd")], [10, 30]
    plain = HOLDEM.showdown(hands, BOARD, bets=bets, antes=1)
    for result in (
        HOLDEM.showdown(np.array(hands), np.array(pe.cards(BOARD)), bets=np.array(bets, "u1"), antes=[1, 1]),
        HOLDEM.showdown(["A♠ A♦", "KsKd"], BOARD.split(), bets=list(np.array(bets)), antes=np.int64(1)),
        HOLDEM.showdown(map(iter, hands), BOARD, bets=iter(bets), antes=1),
        HOLDEM.showdown([iter(hands[0]), hands[1]], iter(BOARD.split()), bets=iter(bets), antes=1),
        pickle.loads(pickle.dumps(plain)),
    ):
        assert result == plain
        assert (result.net, hash(result), str(result)) == ((11, -11), hash(plain), str(plain))
        assert {type(chips) for chips in result.payouts + result.net} == {int}


@pytest.mark.parametrize("bets", [[True, 1], [-1, 1], [1.0, 1], np.array([1.0, 2.0]), [None, 1], [10**101, 1]])
def test_bad_bets_are_refused_at_the_call(bets):
    with pytest.raises((pe.RuleError, TypeError), match="the bet of seat 0"):
        HOLDEM.showdown(["As Ad", "Ks Kd"], BOARD, bets=bets)


def test_a_short_board_is_judged_by_how_many_seats_are_left():
    assert HOLDEM.showdown(["As Ad", None], "2c 7d 9h", bets=[5, 5]).payouts == (10, 0)
    for hands in (["As Ad", "Ks Kd"], ["As Ad"]):
        with pytest.raises(pe.CardError, match="the board has 3"):
            HOLDEM.showdown(hands, "2c 7d 9h")
