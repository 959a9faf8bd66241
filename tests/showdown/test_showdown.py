"""`Game.showdown`: side pots, odd chips, declarations, house rules and bad input."""

import random
from fractions import Fraction

import pytest
from helpers import random_table

import pokereval as pe

BOARD = "2c 7d 9h Js 3s"
HOLDEM = pe.game("holdem")


@pytest.mark.parametrize(
    ("hands", "bets", "dead_money", "payouts", "amounts"),
    [
        (["As Ad", "Ks Kd", "Qs Qd"], [5, 20, 50], 3, (18, 30, 30), [18, 30]),
        (["As Ad", None, "Ks Kd", None], [10, 4, 10, 7], 0, (31, 0, 0, 0), [31]),
        (["As Ad", "Ks Kd", None, None], [5, 10, 40, 30], 0, (20, 55, 10, 0), [20, 55]),
        (["As Ad", "Ks Kd", "Qs Qd"], [0, 8, 8], 5, (5, 16, 0), [5, 16]),
        (["Ks Kd", "As Ad", "Ah Ac"], [3, 3, 3], 0, (0, 5, 4), [9]),
        (["As Ad", "Ah Ac", None, None], [9, 9, 1, 2], 0, (11, 10, 0, 0), [21]),
    ],
)
def test_pots(hands, bets, dead_money, payouts, amounts):
    result = HOLDEM.showdown(hands, BOARD, bets=bets, dead_money=dead_money)
    assert result.payouts == payouts
    assert [pot.amount for pot in result.pots] == amounts


def test_odd_chips():
    game, board = pe.game("omaha-hi-lo"), "3c 7d 8h Ks 9c"
    assert game.showdown(["Ac 2h Qs Jd", "Kh Kd Qc Qd"], board, dead_money=11).payouts == (5, 6)
    both_ways = ["As 2d Qh Qd", "Ac 2h Qs Qc"]
    assert game.showdown(both_ways, board, dead_money=10).payouts == (5, 5)
    assert game.showdown(both_ways, board, dead_money=11).payouts == (6, 5)
    assert game.showdown([*both_ways, "Ad 2c 4d 4h"], board, dead_money=14).payouts == (6, 6, 2)
    assert HOLDEM.replace(odd_chips="card").showdown(["Ah Ac", "Ad As"], BOARD, dead_money=5).payouts == (2, 3)
    boards = "2c 7d 9h Js 3s  Kc 7h 9s Jd 4s"
    assert pe.game("double-board-holdem").showdown(["Ks Kd", "As Ad"], boards, dead_money=5).payouts == (2, 3)


@pytest.mark.parametrize(
    ("hands", "declared", "shares"),
    [
        (["Ac 2d", "Ks Kd"], ["both", "high"], "1 0"),
        (["Ac 2d", "6c 7d", "Ad 8s"], ["both", "high", "low"], "0 1/2 1/2"),
        (["Ac 2d", "As 2h"], ["both", "low"], "3/4 1/4"),
        (["Ac 2d", "6c 7d", "Qc Jd"], ["both", "both", "high"], "0 0 1"),
        (["Ac 2d", "6c 7d"], ["both", "both"], "0 0"),
        (["Ks Kd", "Qc Jd"], ["both", "high"], "0 1"),
        (["Ac 2d", "Qc Jd"], ["low", "high"], "1/2 1/2"),
        (["Ks Kd", None], ["low", None], "1 0"),
        (["Ac 2d", "Qc Jd"], None, "1 0"),
    ],
)
def test_declarations(hands, declared, shares):
    result = pe.game("thai-low").showdown(hands, "3c 4d 5h Kh Qs", declared=declared)
    assert result.shares == tuple(map(Fraction, shares.split()))


@pytest.mark.parametrize(
    ("name", "changes", "hands", "options", "net", "carried"),
    [
        ("death-ray", {}, ["Jc 3d 4h 8s", "Jd 3h 4s 9c"], {"board": "2c 7d Jh 5s", "bets": [9, 4]}, (-4, -4), 8),
        ("death-ray", {}, ["Jc 3d 4h 8s", None], {"board": "2c 7d Jh 5s", "bets": [4, 4]}, (4, -4), 0),
        ("jacks-or-better", {}, ["Ac Ad Kh Ks 2c", None], {"bets": [7, 2]}, (-2, -2), 4),
        ("jacks-or-better", {}, ["Ac Ad Ah Ks 2c", None], {"bets": [7, 2]}, (2, -2), 0),
        ("junkyard-dog", {}, ["Kc Kd Kh 9s 9c", "6c 4d 3h 2s Ac"],
         {"markers": "Qc Qd Qh 2c", "dead_money": 9}, (5, 4), 0),
        ("junkyard-dog", {}, ["Kc Kd Qh Js 9c", "6c 4d 3h 2s Ac"],
         {"markers": "Kh Ks Qd Jd 9d", "dead_money": 9}, (0, 4), 5),
        ("chicago", {}, ["Ac Ad Ah 5c 9d Jc Kc", "9c 4d 7h 8c Jd Qd 2s"],
         {"exposed": "2s", "dead_money": 4}, (4, 0), 0),
        ("chicago-mambo", {}, ["Ac Ad Qs", "9c 4d 7h"], {"bets": [3, 3]}, (-3, -3), 6),
        ("chicago-mambo", {}, ["Ac Ad Ah 5c 9d Jc Kc", None], {"exposed": "Qs", "bets": [3, 3]}, (-3, -3), 6),
        ("baseball", {}, ["3c 9d Ac Ad 2c 7d Jh", "Kc Kd Kh 5s 5c 8d Qh"],
         {"wilds": ["3", None], "bets": [1, 1]}, (-1, 1), 0),
        ("follow-the-queen", {"wild": ["after Q", "Q"]}, ["Qc Qd 2h 5s 9d Jc Kc", "Ac Ad 3h 8s 8d Th 4c"],
         {"bets": [1, 1]}, (1, -1), 0),
        ("follow-the-queen", {}, ["2c 2d 3h 5s 9d Jc Kc", "Ac Ad 7h 8s 8d Th 4c", None],
         {"exposed": "3h 7h Qs 5s 8s", "dead_money": 1}, (1, 0, 0), 0),
        ("stud", {}, ["Kc Kd 3h 5s 9d Jc", "Ac Ad 7h 8s 2d Th"], {"board": "Kh", "dead_money": 1}, (1, 0), 0),
        ("guts", {"cap": 5}, ["Ac Ad", "Ah As", "Kc Kd", None], {"dead_money": 21}, (11, 10, -5, 0), 5),
        ("guts", {}, [None, None], {"dead_money": 21}, (0, 0), 21),
        ("six-seven-eight", {}, ["Ac Qd 2h", "Ad Qh 3h", "Jc 2d 7h"],
         {"board": "Kc 9d 4s", "dead_money": 8}, (0, 0, 0), 8),
        ("between-the-sheets", {}, ["Ah 9d 5c"], {"bets": [4], "dead_money": 9, "declared": ["low"]}, (4,), 5),
        ("between-the-sheets", {}, ["Ah 9d 5c"], {"bets": [4], "dead_money": 9, "declared": ["high"]}, (-4,), 13),
        ("between-the-sheets", {}, ["2h Kd 5c"], {"bets": [40], "dead_money": 9}, (9,), 0),
        ("seven-twenty-seven", {}, ["Ac Ad 5h", "7c Kd", "Tc 9d 9h"], {"dead_money": 6}, (6, 0, 0), 0),
        ("pig", {}, ["2c 2d 3h 3s 4c", "Ac 2h 3c 4d 5c"], {"markers": "2s 3d 4h 5d 6c", "dead_money": 6}, (3, 3), 0),
        ("stud", {"royalties": {"quads": 5}}, ["2c 2d 2h 2s 3c 4d 9h", None, None], {}, (10, -5, -5), 0),
        ("holdem", {}, [None, "As Kd"], {"bets": [1, 2]}, (-1, 1), 0),
    ],
)  # fmt: skip
def test_house_rules(name, changes, hands, options, net, carried):
    result = pe.game(name).replace(**changes).showdown(hands, **options)
    assert (result.net, result.carried) == (net, carried)


def chip_by_chip(game, hands, board, markers, bets, declared):
    """Returns what each seat is owed, by judging every single chip among the live seats that matched it."""
    owed = [Fraction(0)] * len(hands)
    top = max(bet for bet, hand in zip(bets, hands) if hand)
    for level in range(1, max(bets) + 1):
        payers = [seat for seat, bet in enumerate(bets) if bet >= level]
        still_in = [hand if bet >= min(level, top) else None for bet, hand in zip(bets, hands)]
        shares = game.showdown(still_in, board, markers=markers, declared=declared).shares
        for seat, share in enumerate(shares):
            owed[seat] += share * len(payers) if len(payers) > 1 else seat in payers
    return owed


@pytest.mark.parametrize("name", ["holdem", "omaha-hi-lo", "thai-low", "death-ray", "hoyle-cincinnati", "pig", "royal"])
def test_every_chip_goes_where_it_should(name):
    game, rng = pe.game(name), random.Random(name)
    for _ in range(60):
        seats = rng.randint(2, 6)
        hands, board, markers = random_table(game, seats, rng, range(32 if name == "royal" else 0, 52))
        hands = [hand if seat == 1 or rng.random() < 0.7 else None for seat, hand in enumerate(hands)]
        bets = [rng.choice([0, 3, 7, 7, 12, rng.randrange(20)]) for _ in hands]
        ways = ["high", "low", "both"][: 2 + (game.declare == "both")]
        declared = [rng.choice(ways) for _ in hands] if game.declare else None
        result = game.showdown(hands, board, markers=markers, bets=[120 * bet for bet in bets], declared=declared)
        assert list(result.payouts) == [
            120 * chips for chips in chip_by_chip(game, hands, board, markers, bets, declared)
        ]
        odd = game.showdown(hands, board, markers=markers, bets=bets, declared=declared, dead_money=5)
        assert sum(odd.net) + odd.carried == 5
        assert odd.shares == result.shares
        assert sum(pot.carried for pot in odd.pots) == odd.carried


def test_the_result_explains_itself():
    result = HOLDEM.showdown(["As Ad", "Ks Kd", "Qs Qd"], BOARD, bets=[5, 20, 50])
    assert [(pot.seats, pot.winners) for pot in result.pots] == [((0, 1, 2), (0,)), ((1, 2), (1,))]
    assert str(result).splitlines() == [
        "Main pot of 15:",
        "  Seat 0 wins 15: Pair of aces with a jack (As Ad Js 9h 7d)",
        "Side pot 1 of 30:",
        "  Seat 1 wins 30: Pair of kings with a jack (Ks Kd Js 9h 7d)",
        "Seat 2 takes back 30 that nobody matched",
    ]


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("holdem", {"hands": ["As Ad", "As Kd"]}, r"As appears twice \(seat 0 and seat 1\)"),
        ("holdem", {"hands": ["As Ad", "2c Kd"]}, "seat 1 and board"),
        ("holdem", {"hands": ["As Ad", "Kx Kd"]}, "seat 1: 'Kx'"),
        ("holdem", {"hands": ["As Ad", "Kd"]}, "seat 1 has 1 card"),
        ("holdem", {"hands": ["As Ad Ah", None]}, "seat 0 has 3 cards"),
        ("holdem", {"hands": [None, None]}, "folded"),
        ("holdem", {"hands": []}, "empty"),
        ("holdem", {"board": "2c 7d 9h"}, "board has 3 cards"),
        ("holdem", {"markers": "4c"}, "markers"),
        ("holdem", {"bets": [1]}, "2 seats"),
        ("holdem", {"bets": [1, -1]}, "seat 1"),
        ("holdem", {"bets": [1.5, 1]}, "seat 0.*whole"),
        ("holdem", {"dead_money": -1}, "dead_money"),
        ("holdem", {"wilds": ["2", "x"]}, "seat 1"),
        ("holdem", {"declared": ["high", "low"]}, "seat 0 declared high.*cards speak"),
        ("thai-low", {"declared": ["high", "lo"]}, "seat 1.*low"),
        ("thai-low", {"declared": ["high", None]}, "seat 1 is still in"),
        ("double-trouble", {"declared": ["high", "both"]}, "seat 1 declared both"),
        ("low-hole", {"hands": ["AhAcAd2c3c4c9c", None], "board": "", "exposed": "Ac"}, "Ac.*seat 0.*face down"),
        ("guts", {"hands": ["As Ad", "Ks Kd Kh"], "board": ""}, "seat 1 has 3 cards"),
    ],
)
def test_bad_showdowns(name, options, named):
    with pytest.raises(pe.PokerError, match=named):
        pe.game(name).showdown(**{"hands": ["As Ad", "Ks Kd"], "board": BOARD} | options)
