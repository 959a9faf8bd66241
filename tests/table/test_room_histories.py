"""Hand histories as card rooms record them: wagers that a Table would not offer, bad hands, and hands in progress."""

import json
import pickle
import random
import tomllib
from math import inf

import pytest
from helpers import Stacked
from random_tables import VARIANTS, played_out, variant_table

import pokereval as pe

BOARD = "d db 2c7d9h, d db Js, d db 3s"
LIMIT = {"variant": "FT", "blinds_or_straddles": [10, 20], "small_bet": 20, "big_bet": 40}
STUD = {"variant": "F7S", "bring_in": 2, "small_bet": 10, "big_bet": 20}
DRAW = {"variant": "N2L1D"}


def hand(stacks, cards, actions, **fields):
    """Returns a hand as PHH text. `cards` has a word for each player, and commas divide the actions."""
    fields = {"variant": "NT", "antes": 0, "blinds_or_straddles": [1, 2], "min_bet": 2} | fields
    deals = [f"d dh p{number} {held}" for number, held in enumerate(cards.split(), 1)]
    fields |= {"starting_stacks": stacks, "actions": deals + list(filter(None, actions.split(", ")))}
    return "".join(f"{key} = {value!r}\n" for key, value in fields.items())


@pytest.fixture
def read(tmp_path):
    def read_hands(*hands, **options):
        path = tmp_path / "hands.phhs"
        path.write_text("".join(f"[{number}]\n{text}\n" for number, text in enumerate(hands, 1)))
        return list(pe.interop.read_phh(path, **options))

    return read_hands


def reopened(table):
    return pe.Table.from_dict(json.loads(json.dumps(table.to_dict(), allow_nan=False)))


ACES = "AsAd KsKd QsQd"
RECORDED = {
    "a completion": (hand([500, 500, 36], ACES, "p3 cbr 36, p1 cbr 40, p2 f, " + BOARD, **LIMIT), (56, -20, -36)),
    "a full raise over it": (
        hand([500, 500, 24], ACES, "p3 cbr 24, p1 cbr 44, p2 f, " + BOARD, **LIMIT),
        (44, -20, -24),
    ),
    "a raise of a short blind": (hand([500, 5, 500], ACES, "p3 cbr 40, p1 f, " + BOARD, **LIMIT), (-10, 10, 0)),
    "a pot raise of a short blind": (
        hand([999, 1, 999], "AsAdKs2d KhKd4c5c QsQd4d5d", "p3 cbr 7, p1 f, " + BOARD, variant="PO"),
        (-1, 2, -1),
    ),
    "the big bet on an open pair": (
        hand([99, 99], "AcAd2c KcKd9d", "p1 pb, p2 cc, d dh p1 3c, d dh p2 9h, p2 cbr 20, p1 cbr 40, p2 f", **STUD),
        (22, -22),
    ),
    "a raise that nobody can call": (
        hand([300, 25, 60], ACES, "p3 cbr 60, p1 cbr 300, p2 cc, " + BOARD),
        (85, -25, -60),
    ),
    "a raise by a blind that covers": (hand([1, 50], "AsAd KsKd", "p2 cbr 10, " + BOARD), (1, -1)),
    "a fold when all in": (hand([1, 300, 300], ACES, "p3 cbr 6, p1 f, p2 f"), (-1, -2, 3)),
    "a fold on a later street": (
        hand([9, 30, 30], ACES, "p3 cbr 30, p1 cc, p2 cc, d db 2c7d9h, p1 f, d db Js, d db 3s"),
        (-9, 39, -30),
    ),
    "an all-in of unknown stacks": (hand([inf] * 3, ACES, "p3 cbr 40, p1 f, p2 cc, " + BOARD), (-1, 41, -40)),
    "an all-in on the turn": (
        hand([inf] * 2, "AsAd KsKd", "p2 cc, p1 cc, d db 2c7d9h, p1 cc, p2 cc, d db Js, p1 cbr 8, p2 cc, d db 3s"),
        (10, -10),
    ),
    "a side pot of unknown stacks": (
        hand([inf] * 3, "KsKd QsQd AsAd", "p3 cbr 3, p1 cbr 20, p2 cc, d db 2c7d9h, p1 cbr 9, p2 cc, d db Js, d db 3s"),
        (23, -29, 6),
    ),
    "a hand shown in part": (hand([9, 9], "???? ????", f"p2 cbr 9, p1 cc, {BOARD}, p2 sm 9s??, p1 sm AsKd"), (-9, 9)),
    "only the part shown plays": (hand([9, 9], "KsKd AsAd", f"p2 cbr 9, p1 cc, {BOARD}, p2 sm As??, p1 sm -"), (9, -9)),
    "a part beats nothing": (hand([9, 9], "???? ????", f"p2 cbr 9, p1 cc, {BOARD}, p2 sm 4d??, p1 sm ????"), (-9, 9)),
    "one card is no Omaha hand": (
        hand([4, 4], "4c4d5h5s ????????", f"p2 cbr 4, p1 cc, {BOARD}, p2 sm 9s??????", variant="PO"),
        (4, -4),
    ),
    "four cards are no low": (
        hand([2, 2], "KcQdJh9s8c ??????????", "p2 cc, p1 sd, p2 sd, p2 sm 2c3d4h5s??", **DRAW),
        (2, -2),
    ),
    "a hand shown as unknown": (
        hand([9, 9], "AsAd KsKd", f"p2 cbr 9, p1 cc, {BOARD}, p1 sm ????, p2 sm KsKd"),
        (-9, 9),
    ),
    "a hand shown later": (hand([9, 9], "AsAd KsKd", f"p2 cbr 9, p1 cc, p1 sm ????, {BOARD}, p1 sm AsAd"), (9, -9)),
}


@pytest.mark.parametrize(("text", "net"), RECORDED.values(), ids=RECORDED)
def test_what_rooms_record(text, net, read):
    (table,) = read(text)
    (result,) = table.showdowns
    assert table.net == result.net == reopened(table).net == read(pe.interop.to_phh(table))[0].net == net
    assert pickle.loads(pickle.dumps(result)).to_dict() == result.to_dict()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (hand([50] * 3, ACES, "p3 cbr 3"), "p3 cannot raise to 3: .*since a raise must add at least 2"),
        (hand([500] * 3, ACES, "p3 cbr 60", **LIMIT), "p3 cannot raise to 60: .*since the game is fixed limit"),
        (hand([50, 50, 2], ACES, "p3 cbr 6"), "since p3 has no chips beyond a call"),
        (hand([50, 0, 50], ACES, ""), "gives p2 no chips"),
        (hand([50] * 3, ACES, "p3 cbr 6"), "p1 is still to act; pass partial=True"),
        (hand([9, 9], "AsAd KsKd", f"p2 cbr 9, p1 cc, {BOARD}, p1 sm ????, p2 sm ????"), "p1 and p2 would play"),
        (hand([50] * 3, ACES, "p3 cbr 40, p1 f, p2 cc, " + BOARD), "p2 is still to act"),
        (hand([inf] * 3, ACES, "p3 cbr 40, p1 f, " + BOARD), "p2 is still to act"),
        (
            hand([inf] * 2, "AsAd KsKd", "p2 cbr 6, p1 cc, d db 2c7d9h, p1 cbr 9, d db Js, d db 3s"),
            "p2 is still to act",
        ),
        (hand([9, 9], "AsAd " + "Ks" * 1_000_000, ""), "limit of 10,000 cards"),
        (hand([9, 9], "AsAd KsKd", "p2 f, " + "p2 sm KsKd, " * 6000), "limit of 10,000 cards"),
    ],
    ids=range(11),
)
def test_refusals_name_players_as_the_file_does(text, message, read):
    with pytest.raises(pe.RuleError, match=f"hand '1': .*{message}") as caught:
        read(text)
    assert "seat" not in str(caught.value)


WALK = hand([50] * 3, ACES, "p3 f, p1 f")


@pytest.mark.parametrize(
    "bad", [hand([50] * 3, ACES, "p3 cbr 6"), "variant = 3", WALK[:-20], WALK + "antes = 1\n", "not TOML"], ids=range(5)
)
def test_one_bad_hand_does_not_end_a_file(bad, read):
    errors = []
    assert [table.net for table in read(WALK, bad, WALK, on_error=errors.append)] == [(-1, 1, 0)] * 2
    assert [(type(error), "hands.phhs: hand '2': " in str(error)) for error in errors] == [(pe.RuleError, True)]
    with pytest.raises(ZeroDivisionError):
        read(bad, on_error=lambda error: 1 / 0)
    with pytest.raises(TypeError, match="on_error"):
        read(WALK, on_error="skip")


def test_a_hand_in_progress_waits_and_goes_on(read):
    (table,) = read(hand([50] * 3, "AsAd ???? ????", "p3 cbr 6"), partial=True)
    choice = table.choice
    assert (choice.seat, choice.to_call, choice.amounts, choice.hand) == (0, 5, range(10, 51), pe.cards("AsAd"))
    assert reopened(table).choice == choice
    assert "finishing_stacks" not in pe.interop.to_phh(table)
    other = table.copy()
    for answer in [("raise", 20), ("fold",), ("fold",)]:
        table.act(*answer)
    assert (table.net, table.view(0)["over"], other.choice) == ((8, -2, -6), True, choice)
    other.act("call")
    assert other.choice.hand == (None, None)
    other.act("fold")
    assert (other.choice, other.pot, reopened(other).view(0)["over"]) == (None, 14, False)
    with pytest.raises(pe.RuleError, match="before the next cards"):
        other.act()


def test_a_history_waits_for_cards_to_be_shown(read):
    (table,) = read(hand([9, 9], "AsAd ????", f"p2 cbr 9, p1 cc, {BOARD}"), partial=True)
    assert (table.pot, table.showdowns, "waiting for cards" in repr(table)) == (18, (), True)
    (table,) = read(hand([inf] * 2, "AsAd ????", "p2 cbr 9, p1 cc, d db 2c7d9h"), partial=True)
    assert table.choice.seat == 0


def test_a_draw_in_progress(read):
    (table,) = read(hand([9, 9], "KcQdJh9s8c ??????????", "p2 cc, p1 cc, p1 sd Kc", **DRAW), partial=True)
    assert (table.choice.kind, table.choice.seat, table.choice.default) == ("draw", 1, [])
    table.act()
    assert (table.choice, table.view(0)["hands"][0]) == (None, ["Qd", "Jh", "9s", "8c", None])


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_history_can_stop_after_any_action(variant, read):
    for seed in range(3):
        rng = random.Random(seed)
        table = played_out(variant_table(variant, rng), rng)
        fields = tomllib.loads(pe.interop.to_phh(table))
        actions = fields.pop("actions")
        header = "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())
        tables = read(*(f"{header}actions = {actions[:end]}" for end in range(len(actions) + 1)), partial=True)
        assert tables[-1].stacks == table.stacks
        for early, action in zip(tables, actions):
            assert sum(early.stacks) + early.pot == sum(table.stacks)
            player, verb, *_ = action.split()
            if verb in ("f", "cc", "cbr", "pb", "sd") and early.choice:
                assert f"p{early.choice.seat + 1}" == player


def test_unknown_stacks_are_written_as_unknown(read):
    (table,) = read(hand([inf, 50, inf], ACES, "p3 f, p1 f"))
    fields = tomllib.loads(pe.interop.to_phh(reopened(table)))
    assert (fields["starting_stacks"], fields["finishing_stacks"]) == ([inf, 50, inf], [inf, 51, inf])


def test_a_blind_is_negative_only_where_it_must_be():
    def blinds(*answers):
        table = pe.game("holdem").start([99, 1, 99], blinds=(1, 2), seed=1)
        for answer in answers:
            table.act(*answer)
        while table.choice:
            table.act()
        return tomllib.loads(pe.interop.to_phh(table))["blinds_or_straddles"]

    assert (blinds(("raise", 10)), blinds(("call",))) == ([1, 2, 0], [1, 2, -2])


@pytest.mark.parametrize(
    ("name", "stacks", "stakes"),
    [
        ("holdem", [99, 25, 99], {"blinds": (10, 20), "big_blind_ante": 20}),
        ("holdem", [99, 99], {"blinds": (10, 20), "big_blind_ante": 20}),
        ("stud", [2, 99, 99], {"ante": 1, "bring_in": 4, "bet": 10, "limit": "FL", "open_pair": True}),
    ],
)
def test_card_room_rules_can_be_written(name, stacks, stakes, read):
    for seed in range(20):
        table = pe.game(name).start(stacks, rng=Stacked("AcAd KcKd QcQd 2c 9d Th 3c 9h"), **stakes)
        assert read(pe.interop.to_phh(played_out(table, random.Random(seed))))[0].stacks == table.stacks
