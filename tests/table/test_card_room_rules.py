"""Wagers that a short stack makes unusual, side pots, fees, and the reasons that a refusal gives."""

import pickle

import pytest
from helpers import Stacked

import pokereval as pe

LIMIT = {"blinds": (10, 20), "limit": "fixed-limit"}
STUD = {"ante": 1, "bring_in": 4, "bet": (10, 20), "limit": "fixed-limit"}
STUD_CARDS = "AcAd KcKd QcQd  2c 9d Th"  # Seat 0 brings it in.
TO_THE_FLOP = "call, call, check"


def play(game, stacks, answers="", cards="", **stakes):
    """Starts a table with stacked cards, and plays `answers`, such as "call, raise 10". A "-" takes the default."""
    table = (pe.game(game) if isinstance(game, str) else game).start(stacks, rng=Stacked(cards), **stakes)
    for answer in filter(None, answers.split(", ")):
        word, *amount = answer.split()
        table.act(None if word == "-" else word, *map(int, amount))
    return table


def turn(table):
    return table.choice.seat, table.choice.to_call, *table.choice.amounts


def finished(table, answers=()):
    while choice := table.choice:
        table.act(next((answer for answer in answers if answer in choice.options), None))
    return table


@pytest.mark.parametrize(
    ("stacks", "answers", "expected"),
    [
        ([500, 30, 500], f"{TO_THE_FLOP}, check, bet 10", (2, 10, 30)),  # A raise over half a bet adds a whole one.
        ([500, 30, 500], f"{TO_THE_FLOP}, check, bet 10, call", (0, 10, 30)),
        ([500, 29, 500], f"{TO_THE_FLOP}, check, bet 9", (2, 9, 20)),  # Less than half may be completed,
        ([500, 29, 500], f"{TO_THE_FLOP}, check, bet 9, call", (0, 9)),  # but not by a seat that has acted.
        ([500, 29, 500], f"{TO_THE_FLOP}, check, bet 9, raise 20", (0, 20, 40)),
        ([500, 500, 29], "raise 29", (0, 19, 40)),
        ([500, 500, 30], "raise 30, raise 50, raise 70", (0, 20)),  # The half raise counts toward the cap,
        ([500, 500, 29], "raise 29, raise 40, raise 60", (0, 20, 80)),  # and a smaller one does not.
        # Two small all-ins reopen the raising to the bettor, who faces half a bet, but not to the seat between them.
        ([500, 46, 500, 51], "call, call, call, check, bet 20, raise 26, call, raise 31", (0, 11, 51)),
        ([500, 46, 500, 51], "call, call, call, check, bet 20, raise 26, call, raise 31, call", (2, 5)),
    ],
)
def test_the_half_bet_rule(stacks, answers, expected):
    assert turn(play("holdem", stacks, answers, **LIMIT)) == expected


@pytest.mark.parametrize(
    ("stacks", "answers", "expected"),
    [
        ([2, 99, 99], "bring-in", (1, 4, 10)),  # A short bring-in is called in full.
        ([99, 8, 99], "bring-in, raise 7, call", (0, 3, 17)),
        ([99, 99, 8], "bring-in, call, raise 7", (0, 3, 17)),
    ],
)
def test_short_stacks_in_stud(stacks, answers, expected):
    assert turn(play("stud", stacks, answers, STUD_CARDS, **STUD)) == expected


def test_a_small_completion_in_stud_is_completed():
    stakes = STUD | {"bring_in": 2}
    assert turn(play("stud", [99, 5, 99], "bring-in, raise 4", STUD_CARDS, **stakes)) == (2, 4, 10)
    assert turn(play("stud", [99, 5, 99], "bring-in, raise 4, call", STUD_CARDS, **stakes)) == (0, 2)
    assert play("stud", [4, 99, 99], "", STUD_CARDS, **STUD).choice.options == ("bring-in",)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [("", (1, 0, 10, 20)), ("bet 10", (2, 10, 20, 30)), ("bet 20", (2, 20, 40)), ("bet 10, raise 30", (0, 30, 50))],
)
def test_an_open_pair_allows_either_bet_until_the_big_one_is_made(answers, expected):
    table = play(
        "stud", [200] * 3, f"bring-in, call, call, {answers}", f"{STUD_CARDS} 3c 9h 4c", **STUD, open_pair=True
    )
    assert turn(table) == expected


def test_an_open_pair_needs_the_option_and_a_pair():
    paired, unpaired = f"{STUD_CARDS} 3c 9h 4c", f"{STUD_CARDS} 3c 8h 4c"
    assert turn(play("stud", [200] * 3, "bring-in, call, call", paired, **STUD)) == (1, 0, 10)
    assert turn(play("stud", [200] * 3, "bring-in, call, call", unpaired, **STUD, open_pair=True)) == (2, 0, 10)
    table = play("stud", [200] * 3, "bring-in, call, call", paired, **STUD, open_pair=True)
    assert table.view(1)["choice"]["amounts"] == {"least": 10, "most": 20, "step": 10}
    with pytest.raises(pe.RuleError, match="must be 10 or 20"):
        table.act("bet", 15)


@pytest.mark.parametrize(
    ("stacks", "blinds", "largest"),
    [([999, 100, 999], (100, 200), 700), ([50, 999, 999], (100, 200), 700), ([999] * 3, (0, 200), 600)],
)
def test_pot_limit_counts_the_blinds_in_full(stacks, blinds, largest):
    assert play("omaha", stacks, blinds=blinds, limit="pot-limit").choice.amounts[-1] == largest


def test_pot_limit_counts_real_chips_after_the_flop():
    assert play("omaha", [999, 100, 999], "call, call", blinds=(100, 200), limit="PL").choice.amounts[-1] == 500


def test_the_big_blind_ante():
    stakes = {"blinds": (10, 20), "big_blind_ante": 20}
    assert play("holdem", [100, 100], **stakes).stacks == (60, 90)
    assert play("holdem", [100] * 4, **stakes | {"blinds": (10, 20, 40)}).stacks == (90, 60, 60, 100)
    # The short big blind posts its whole blind, so it can win that from each caller, and its ante of 5 comes back too.
    table = finished(play("holdem", [100, 25, 100], cards="2c3d AcAd 4c5d 8h9hJsKs7d", **stakes))
    assert (table.net, pe.Event("ante", 1, detail=5) in table.events) == ((-20, 40, -20), True)
    with pytest.raises(pe.RuleError, match="no blinds"):
        play("holdem", [100, 100], big_blind_ante=20)


def test_the_opener_must_bet():
    cards = "2c3d5h7s9c AcAd2h3s7c KcKd9h5s4c"
    assert play("jackpots", [9] * 3, "open", cards, ante=1).choice.options == ("bet",)
    assert play("jackpots", [9] * 3, "open, -", cards, ante=1).stacks == (8, 7, 8)
    assert play("jackpots", [9, 1, 9], "open", cards, ante=1).choice.options == ("check", "bet")  # Seat 1 is all in.


def test_bet_or_fold():
    table = play("hoyle-lowball", [9] * 3, ante=1)
    assert (table.choice.options, table.choice.default) == (("fold", "bet"), "bet")
    assert "check" not in [event.kind for event in finished(table).events]
    assert play("hoyle-lowball", [9] * 3, "fold, fold", ante=1).net == (-1, -1, 2)
    assert play("hoyle-lowball", [9] * 3, "call, call", blinds=(1, 2)).choice.options == ("call", "raise")


BARS_KINGS = pe.Game(
    hole=3, bar="showing marker 0", markers=1, unclaimed="carry",
    steps=["deal 1 down", "marker 1", "bet", "deal 1 up", "bet", "deal 1 up"],
)  # fmt: skip
BARS_TOGETHER = BARS_KINGS.replace(steps=["deal 2 down", "deal 1 up", "marker 1 down", "bet", "flip 0 marker"])


@pytest.mark.parametrize(
    ("game", "cards", "net", "carried"),
    [
        (BARS_KINGS, "2c 3c 4c Ks  5c Kc 6c  7d Kd", (4, -10, 6), 0),  # Seat 2 was left alone in the side pot.
        (BARS_TOGETHER, "2c2d 3c3d 4c4d  5c Kc Kd  Ks", (4, -2, -2), 0),
        (BARS_TOGETHER, "2c2d 3c3d 4c4d  Kh Kc Kd  Ks", (-2, -2, -2), 6),
        (BARS_TOGETHER.replace(must_qualify=True), "2c2d 3c3d 4c4d  5c Kc Kd  Ks", (4, -10, -10), 16),
        (BARS_KINGS.replace(void="Qs"), "2c 3c 4c Ks  5c Kc 6c  Qs", (-2, -10, -10), 22),
    ],
    ids=["alone", "together", "everyone", "must qualify", "void"],
)
def test_a_side_pot_whose_seats_the_cards_put_out(game, cards, net, carried):
    table = finished(play(game, [2, 50, 50], "check, bet 10, call, call", cards))
    (result,) = table.showdowns
    assert (table.net, table.pot, result.net) == (net, carried, net)
    assert str(pickle.loads(pickle.dumps(result))) == str(result)


def test_a_baseball_seat_is_beaten_only_if_it_can_win_no_pot():
    game = pe.Game(hole=1, steps=["deal 1 blind", "bet", "beat"])
    table = finished(play(game, [2, 50, 50], "check, bet 10, call, call", "Ac Kc Qc", fee=0))
    assert [(event.seat, event.detail) for event in table.events if event.kind == "fold"] == [(2, "beaten")]
    assert table.net == (4, 6, -10)


def test_guts_antes():
    table = finished(play("guts", [50] * 3, ante=1), ["out"])
    assert (table.stacks, table.pot) == ((46,) * 3, 12)
    assert play("guts", [50] * 3, "in, in, out", "AcAd 2c7d", ante=1).stacks == (52, 46, 49)  # The loser refills it.
    table = play("guts", [1, 99, 99], "in, out, out", ante=10)
    assert (table.stacks, table.pot) == ((3, 89, 89), 18)


def test_the_junkyard_dog_is_turned_up_and_named():
    table = finished(pe.game("junkyard-dog").start([100] * 3, ante=1, seed=3))
    dog = pe.best_hand(table.view(None)["markers"])
    assert dog.description in str(table.showdowns[0])
    assert table.view(0)["showdowns"][0]["result"]["hand_to_beat"] == dog.to_dict()
    table = finished(pe.game("junkyard-dog").start([100] * 3, ante=1, seed=3), ["bet", "fold"])
    assert (set(table.view(None)["markers"]), "hand to beat" in str(table.showdowns[0])) == ({None}, False)


def test_a_bid_may_jump():
    table = pe.game("auction").start([300, 200], seed=1)
    assert (table.choice.options, table.choice.amounts) == ((0, 1), range(1, 301))
    with pytest.raises(pe.RuleError, match="a bid of 1 to 300"):
        table.act(301)
    table.act(150)
    assert (table.choice.options, table.choice.amounts) == ((0, 151), range(151, 201))
    table.act(0)
    assert pe.Table.from_dict(table.to_dict()).stacks == (150, 200)
    deal = pe.game("auction").deal(2, seed=1, strategy=lambda c: c.amounts[-1] if c.kind == "bid" else None)
    assert [event.detail for event in deal.events if event.kind == "buy"] == [100] * 3


FEES = {"wild": 2, "extra": 3, "peek": 5, "face": 7, "keep": 11, "discard": 13}


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("baseball", "wild extra peek"),
        ("dirty-schultz", "face"),
        ("puff-and-sluff", "keep"),
        ("double-trouble", "discard"),
    ],
)
def test_each_fee_has_its_price(name, kinds):
    game, fees, prices = pe.game(name), {kind: FEES[kind] for kind in kinds.split()}, []

    def pay(choice):
        assert choice.price == fees.get(choice.kind, 0)
        prices.append(choice.price)
        return {"face": "down", "keep": "pass", "discard": []}.get(choice.kind, "pay" if choice.price else None)

    for seed in range(8):
        table, prices[:] = game.start([999] * 3, fee=fees, seed=seed), []
        while table.choice:
            table.act(pay(table.choice))
        assert sum(pot.amount for pot in table.showdowns[0].pots) == sum(prices) > 0
        prices.clear()
        ((_, result),) = game.play(3, seed=seed, ante=0, fee=fees, strategy=pay, max_rounds=1).rounds
        assert sum(pot.amount for pot in result.pots) == sum(prices)
    for kind in fees:
        with pytest.raises(pe.RuleError, match=f"no price for '{kind}'"):
            game.start([99] * 3, fee={other: 1 for other in FEES if other != kind})
    with pytest.raises(pe.RuleError, match="did you mean peek"):
        game.play(3, fee=FEES | {"peak": 1})


@pytest.mark.parametrize(
    ("stacks", "stakes", "answers", "reason"),
    [
        ([99] * 3, {"blinds": (1, 2)}, "check", "seat 2 has 2 to call"),
        ([99] * 3, {"blinds": (1, 2)}, "raise 3", "must add at least 2 to the bet of 2"),
        ([99] * 3, {"blinds": (1, 2)}, "raise 100", "all in at 99"),
        ([99] * 3, {"blinds": (1, 2), "limit": "PL"}, "raise 8", "size of the pot"),
        ([99] * 3, {"bet": 4}, "bet 3", "the minimum bet is 4"),
        ([99] * 3, {}, "fold", "nothing to call"),
        ([500] * 3, LIMIT, "raise, raise, raise, raise", "capped at 4 bets"),
        ([99, 99, 15], {}, "bet 10, call, raise 15, raise", "too small to reopen"),
        ([99, 10], {"blinds": (1, 2)}, "raise 10, raise", "no other player could call"),
        ([10, 99], {"blinds": (1, 2)}, "raise 10, raise", "no chips beyond a call"),
    ],
)
def test_a_refusal_gives_its_reason(stacks, stakes, answers, reason):
    with pytest.raises(pe.RuleError, match=rf"^seat \d cannot (?=.*must be ).*, since .*{reason}"):
        play("holdem", stacks, answers, **stakes)


def test_the_cap_has_a_limit():
    with pytest.raises(pe.RuleError, match="None for no cap"):
        play("holdem", [9, 9], max_bets=10**5000)
