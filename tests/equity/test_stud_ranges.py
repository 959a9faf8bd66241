"""Tests ranges for stud's down cards, and stud's outs, against questions in which every seat has known cards."""

import json
from itertools import product

import numpy as np
import pytest

import pokereval as pe
from pokereval._cli.main import main

THREE_DOWN = pe.Game(
    name="three-down", hole=5, steps=["deal 3 down", "deal 1 up", "bet", "deal 1 up", "bet", "showdown"]
)


def by_known_hands(seats, game, size=2, **options):
    """Each seat is (range, other cards). Averages the equity of every deal of the ranges, by its weight."""
    known = [card for _, rest in seats for card in pe.cards(rest)] + list(pe.cards(options.get("dead", "")))
    sized = "holdem" if size == 2 else pe.Game(name="sized", hole=size)
    ranges = [pe.Range(text, game=sized).without(known) for text, _ in seats]
    equities, weights = [], []
    for downs in product(*ranges):
        if len(set(sum(downs, ()))) == size * len(seats):
            hands = [[*down, *pe.cards(rest)] for down, (_, rest) in zip(downs, seats)]
            equities.append(pe.equity(hands, game=game, method="exact", **options).equity)
            weights.append(np.prod([hands.weight(down) for hands, down in zip(ranges, downs)]))
    return np.average(equities, axis=0, weights=weights)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("stud", [("AsAd", "7c 8c 2h 2d"), ("QQ+,AKs:0.3", "Kd 9h 3s 4s")], {"dead": "Qs"}),
        ("razz", [("A2s,A3s", "7c 8c Kh 5d"), ("32s,0.5(A4s)", "6d 9h 5s Ks")], {}),
        ("stud-hi-lo", [("AA", "3c 4c 5h 9d"), ("A2s", "6d 7h 8s Ks 9c"), ("KK", "Qd Qh 3s Js")], {}),
        ("low-hole", [("AsAd", "7c 8c 2h 2d"), ("33,K9s", "Kd 9h 3s 4s")], {}),
        ("follow-the-queen", [("AsAd", "7c Qc 2h 2d 5d"), ("33,K9s", "Kd 9h 3s")], {}),
        ("super-stud", [("AsAd", "7c 8c 2h 2d"), ("JK", "Kd Kh 3s 4s")], {}),
        (THREE_DOWN, [("AsAd2c", "7c"), ("KKQ,AKxQx@30", "Qd 9h")], {}),
    ],
)
def test_a_range_is_the_mean_of_its_hands(game, seats, options):
    wanted = by_known_hands(seats, game, 3 if game is THREE_DOWN else 2, **options)
    texts = [f"({down}) {rest}" for down, rest in seats]
    assert pe.equity(texts, game=game, method="exact", **options).equity == pytest.approx(wanted, abs=1e-12)
    sampled = pe.equity(texts, game=game, method="sample", samples=20_000, seed=1, **options)
    assert (abs(sampled.equity - wanted) < 4 * np.array(sampled.stderr)).all()


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("[QQ+] Kd 9h 3s 4s", "(QQ+) Kd 9h 3s 4s"),
        (" ( QQ+ )Kd9h3s4s ??", "(QQ+) Kd 9h 3s 4s"),
        ("(random) Kd 9h 3s 4s 5s", "?? ?? Kd 9h 3s 4s 5s"),
        ("(100%) Kd 9h 3s 4s 5s", "?? ?? Kd 9h 3s 4s 5s"),
        ("(KsKh,QsQh) 3s 4s", "Ks Kh Qs Qh 3s 4s"),
    ],
)
def test_spellings(text, same):
    first, second = (pe.equity(["As Ad 7c 8c 2h 2d 5c", seat], game="stud").equity for seat in (text, same))
    assert first == pytest.approx(second, abs=1e-12)


@pytest.mark.parametrize("board", ["2h 7h 9c", "2h 7h 9c 3s"])
def test_a_range_of_down_cards_in_a_game_like_omaha(board):
    """The methods for a range of whole Omaha hands must not be used for a range of down cards."""
    game = pe.Game("open-omaha", hole=4, board=5, use=2, steps=["deal 2 down", "deal 2 up", "board 5", "bet"])
    hands = [[*down, "5c", "??"] for down in pe.Range("KK,99").without(f"Kh {board}")]
    wanted = np.mean([pe.equity(["Ah Kh Qd Jc", hand], board, game=game).equity for hand in hands], axis=0)
    assert pe.equity(["Ah Kh Qd Jc", "(KK,99) 5c"], board, game=game).equity == pytest.approx(wanted, abs=1e-12)


def test_a_full_table_shares_its_last_card():
    seats = [f"(22+,A2+) {rank}c" for rank in "23456789"]
    result = pe.equity(seats, game="stud", samples=2000, seed=1)
    assert "common last card" in result.model
    assert sum(result.equity) == pytest.approx(1)


def test_side_pots():
    seats = ["(As Ad) 7c 8c 2h 2d 5c", "(KK) Kd 9h 3s 4s", "(QQ) Qd Jh 6s 6d Tc"]
    combos = product(pe.Range("KK").without("Kd"), pe.Range("QQ").without("Qd"))
    each = [
        pe.equity(
            [seats[0], [*kings, *pe.cards(seats[1][4:])], [*queens, *pe.cards(seats[2][4:])]],
            game="stud",
            bets=[5, 9, 9],
        ).chips
        for kings, queens in combos
    ]
    assert pe.equity(seats, game="stud", bets=[5, 9, 9]).chips == pytest.approx(np.mean(each, axis=0))


@pytest.mark.parametrize(
    ("game", "seats", "message"),
    [
        ("stud", ["AsAd", "QQ+"], "first down cards, in brackets"),
        ("stud", ["AsAd", "(QQ+ Kd"], "first down cards, in brackets"),
        ("stud", ["AsAd", "(QQ+) Kd 9x"], "seat 1: '9x' is not a card"),
        ("stud", ["AsAd", "(Ks Kx) Kd"], "seat 1: .*Ks"),
        ("stud", ["AsAd", "(QQ+) As"], "As appears twice"),
        ("stud", ["AsAd", "(AA) Ah"], "range of seat 1 has no hand"),
        ("stud", ["AsAd", "(QQ+) 2c 3c 4c 5c 6c 7c"], "8"),
        ("five-card-stud", ["AsAd", "(K,Q) Kd"], "the 1 down card that five-card-stud starts with"),
        (THREE_DOWN, ["(AA) 2c", "KKQQ*"], "must be of one size"),
    ],
)
def test_bad_seats(game, seats, message):
    with pytest.raises(pe.PokerError, match=message):
        pe.equity(seats, game=game)


@pytest.mark.parametrize(
    "seats",
    [
        ["(As Ad) 7c 8c 2h", "(Kc Kh) Kd 9h 3s 4s"],
        ["(As Ad) 7c 8c 2h 2d", "(Kc Kh) Kd 9h 3s 4s 5d"],
        ["(AA) Ac 8c 2h 2d", "(KK,QQ) Kd 9h 3s 4s"],
    ],
)
def test_outs_are_the_first_seats_next_card(seats):
    outs = pe.outs(seats, game="stud")
    assert len(outs) == 52 - sum(
        len(seat.replace("(", " ").split()) - ("(AA)" in seat or "(KK" in seat) for seat in seats
    )
    for card, out in outs.items():
        wanted = pe.equity([f"{seats[0]} {card}", seats[1]], game="stud").equity
        assert out.equity == pytest.approx(wanted)
        assert out.leaders == (wanted.index(max(wanted)),)


def test_outs_need_a_card_to_come():
    with pytest.raises(pe.RuleError, match="has its last card"):
        pe.outs(["?? ?? 7c 8c 2h 2d 5c", "Kc Kh Kd"], game="stud")
    with pytest.raises(pe.RuleError, match="may turn a marker"):
        pe.outs(["As Ad 7c", "Kc Kh Kd"], game="spinner")


def test_the_command(capsys):
    seats = ["(As Ad) 7c 8c 2h 2d", "(QQ+,AKs) Kd 9h 3s 4s"]
    main(["equity", *seats, "--game", "stud", "--json"])
    assert json.loads(capsys.readouterr().out)["equity"] == pytest.approx(pe.equity(seats, game="stud").equity)
    main(["outs", *seats, "--game", "stud", "--json"])
    assert json.loads(capsys.readouterr().out)["outs"].keys() == set(map(str, pe.outs(seats, game="stud")))
