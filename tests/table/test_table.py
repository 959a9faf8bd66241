"""A hand played for chips: the betting rules, fees, views, and stopping and going on."""

import copy
import enum
import json
import pickle
import random
import secrets
from itertools import pairwise, takewhile

import pytest
from helpers import Stacked, python
from random_games import random_game
from random_tables import any_answer, any_table, played_out

import pokereval as pe

HOLDEM, STUD = pe.game("holdem"), pe.game("stud")
EVERY_GAME = pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
WAGERS = ("blind", "bring-in", "check", "call", "raise", "refund")


def turn(table):
    choice = table.choice
    return choice.seat, choice.to_call, *((choice.amounts[0], choice.amounts[-1]) if choice.amounts else ())


def act(table, answers):
    """Plays answers that are given as text, such as "call, raise 10", and returns the table."""
    for answer in answers.split(", "):
        word, *amount = answer.split()
        table.act(word, *map(int, amount))
    return table


def finished(table):
    while table.choice:
        table.act()
    return table


@pytest.mark.parametrize(
    ("stacks", "options", "answers", "expected"),
    [
        ([99] * 3, {"blinds": (1, 2)}, "call, call", (1, 0, 4, 99)),  # The last blind may raise.
        ([99] * 4, {"blinds": (1, 2, 4)}, "", (3, 4, 8, 99)),
        ([99] * 4, {"blinds": (1, 2, 4)}, "call, call, call, check", (0, 0, 2, 95)),  # A straddle lasts one round.
        ([99] * 2, {"blinds": (2, 2)}, "", (1, 0, 4, 99)),
        ([99, 1, 99], {"blinds": (1, 2)}, "", (2, 2, 4, 99)),  # A short big blind is called in full.
        ([99] * 3, {}, "", (0, 0, 1, 99)),
        ([99, 99, 15], {}, "bet 10, call, raise 15", (0, 5)),
        (
            [99, 15, 20, 99],
            {},
            "bet 10, raise 15, raise 20, call",
            (0, 10, 30, 99),
        ),  # Two short raises make a full one.
        ([99, 3, 99], {"bet": 4}, "check, bet 3, call", (0, 3)),
        ([99, 10], {"blinds": (1, 2)}, "raise 10", (0, 8)),  # Nobody could call more.
        ([99] * 3, {"blinds": (1, 2), "limit": "pot-limit", "ante": 1, "dead_money": 5}, "", (2, 2, 4, 15)),
        ([99] * 3, {"blinds": (1, 2), "limit": "fixed-limit"}, "raise, raise, raise", (2, 4)),
        ([99] * 3, {"blinds": (1, 2), "limit": "FL", "max_bets": None}, "raise, raise, raise", (2, 4, 10, 10)),
        ([99, 99, 3], {"blinds": (1, 2), "limit": "fixed-limit"}, "raise 3", (0, 2, 5, 5)),
        ([99] * 2, {"limit": "fixed-limit", "bet": (2, 5)}, "check, check", (0, 0, 2, 2)),
        ([99] * 2, {"limit": "fixed-limit", "bet": (2, 5)}, "check, check, check, check", (0, 0, 5, 5)),
    ],
)
def test_whose_turn_and_for_how_much(stacks, options, answers, expected):
    table = HOLDEM.start(stacks, **options)
    assert turn(act(table, answers) if answers else table) == expected


def test_the_bring_in():
    def start():
        return STUD.start([99] * 3, ante=1, bring_in=2, bet=5, limit="fixed-limit", rng=Stacked("AcAdKcKdQcQd 9c2d2h"))

    assert (start().choice.options, turn(start())) == (("bring-in", "bet"), (1, 0, 5, 5))
    assert turn(act(start(), "bring-in, call, raise")) == (1, 3, 10, 10)
    assert len(act(start(), "bring-in, call, call").choice.hand) == 4  # The bring-in gets no option to raise.
    assert turn(STUD.start([99] * 3, rng=Stacked("AcAdKcKdQcQd 9c2d2h"))) == (1, 0, 1, 99)
    assert turn(STUD.start([99] * 3, blinds=(1, 2))) == (2, 2, 4, 99)


def test_side_pots_and_antes():
    cards = "AcAd KcKd QcQd 2h7s9h Js 3s"
    table = act(HOLDEM.start([10, 30, 80], rng=Stacked(cards)), "bet 10, raise 30, call")
    assert (table.choice, table.stacks, table.pot) == (None, (30, 40, 50), 0)
    assert finished(HOLDEM.start([1, 30, 30], ante=5, rng=Stacked(cards))).net == (2, 3, -5)
    assert finished(HOLDEM.start([1, 30, 30], ante=[0, 5, 0], blinds=(1, 2), rng=Stacked(cards))).net == (7, -5, -2)


def test_prices_and_fees():
    table = pe.game("auction").start([3, 50], seed=1)
    for bid in (1, 2, 3, 4):
        table.act(bid)
    assert (table.stacks, table.pot, table.choice.options) == ((3, 46), 4, (0, 1))
    table = pe.game("buy-a-card").start([12, 50], seed=1)
    assert table.choice.options == (0, 1)
    table.act(1)
    prices = [event.detail for event in finished(table).events if event.kind == "buy" and event.seat == 0]
    assert prices == [10, 2, 0, 0]  # Seat 0 needs five cards, so it takes the cheapest for what it has.
    table = pe.game("puff-and-sluff").start([4, 50], fee=5, seed=1)
    assert (table.choice.seat, act(table, "pass").stacks) == (1, (4, 45))


def test_equal_antes_make_side_pots_in_guts():
    table = act(pe.game("guts").start([1, 99, 99], ante=10, rng=Stacked("AcAd KcKd 2c7d")), "in, in, out")
    assert table.showdowns[0].payouts == (3, 18, 0)


def test_no_penalty_or_royalty_takes_more_than_a_stack():
    table = act(pe.game("guts").start([50, 3], ante=1, dead_money=20, rng=Stacked("AcAd 2c7d")), "in, in")
    assert (table.stacks, table.pot) == ((71, 0), 2)
    assert pickle.loads(pickle.dumps(table.showdowns[0])).net == (21, -3)
    table = finished(HOLDEM.replace(royalties={"pair": 9}).start([50, 4], rng=Stacked("AcAd 2c7d 3h8s9hJsKs")))
    assert table.stacks == (54, 0)


def test_double_trouble_bets_both_hands_alike():
    table = pe.game("double-trouble").start([21, 100], seed=1)
    assert turn(table) == (0, 0, 1, 10)
    assert (turn(act(table, "bet 4")), table.choice.options) == ((1, 4), ("fold", "call"))
    assert act(table, "call, call, fold").stacks == (13, 96)
    assert [hand and None not in hand for hand in table.view(0)["hands"]] == [True, True, False, None]


def check_only_matched_wagers_are_won(table):
    """Checks that at the first showdown no seat wins more from another seat than it wagered itself."""
    result = table.showdowns[0]
    wagers, in_round = [0] * len(result.net), [0] * len(result.net)
    for earlier, event in pairwise([None, *takewhile(lambda event: event.kind != "showdown", table.events)]):
        starts_with_blinds = event.kind == "blind" and earlier.kind != "blind"
        if starts_with_blinds or (event.kind == "bet" and earlier.kind not in ("blind", "ante")):
            in_round = [0] * len(wagers)
        if event.kind in WAGERS and event.kind != "check":
            chips = {"raise": event.detail - in_round[event.seat], "refund": -event.detail}.get(
                event.kind, event.detail
            )
            wagers[event.seat] += chips
            in_round[event.seat] += chips
    besides = sum(pot.amount for pot in result.pots) - sum(wagers)  # antes, fees and dead money
    for seat, own in enumerate(wagers):
        won = sum(award.chips for pot in result.pots for award in pot.awards if award.seat == seat)
        assert won <= besides + sum(min(own, other) for other in wagers), (table.game.steps, seat)


def check_hand(game, rng):
    table = any_table(game, rng)
    total = sum(table.stacks) + table.pot
    while choice := table.choice:
        if choice.kind == "action" and choice.options != ("fold", "bet"):
            assert ("fold" in choice.options) == (choice.to_call > 0)
        table.act(*any_answer(choice, rng) if rng.random() < 0.8 else ())
        assert sum(table.stacks) + table.pot == total
        assert min(table.stacks) >= 0
    hands = len(table.showdowns[0].net) // len(table.net)
    by_seat = [sum(nets) for nets in zip(*(result.net for result in table.showdowns))]
    assert table.net == tuple(sum(by_seat[first : first + hands]) for first in range(0, len(by_seat), hands))
    assert table.pot == table.showdowns[-1].carried
    check_only_matched_wagers_are_won(table)
    assert pickle.loads(pickle.dumps(table.showdowns)) == table.showdowns
    again = pe.Table.from_dict(json.loads(json.dumps(table.to_dict())))
    assert (again.game, again.events, again.showdowns) == (game, table.events, table.showdowns)


@EVERY_GAME
def test_chips_are_conserved(game):
    for seed in range(12):
        check_hand(game, random.Random(seed))


@pytest.mark.parametrize("name", ["baseball", "good-bad-ugly", "death-ray"])
def test_a_short_stack_wins_only_what_it_matched(name):
    for seed in range(60):
        table = pe.game(name).start([2, 200, 9, 200], ante=1, fee=0, seed=seed)
        while table.choice:
            table.act("bet" if "bet" in table.choice.options else None)
        check_only_matched_wagers_are_won(table)
        assert table.net[0] <= 6


@pytest.mark.parametrize("first", range(0, 200, 50))
def test_any_game_file_can_be_played(first):
    for seed in range(first, first + 50):
        check_hand(random_game(seed), random.Random(seed))


@EVERY_GAME
def test_a_table_deals_as_deal_does(game):
    players = min(3, game.players[-1])
    table, deal = finished(game.start([10**6] * players, blinds=(1, 2), seed=4)), game.deal(players, seed=4)

    def cards(events):
        return [event for event in events if event.kind not in (*WAGERS, "bet", "wager")]

    assert cards(table.events)[: len(cards(deal.events))] == cards(deal.events)


def test_only_a_contested_hand_is_shown():
    table = act(HOLDEM.start([9] * 2, blinds=(1, 2), rng=Stacked("AcAd KcKd")), "fold")
    assert "Ac" not in json.dumps(table.view(1))
    assert table.view(1)["showdowns"][0]["net"] == [1, -1]
    table = finished(HOLDEM.start([9] * 2, rng=Stacked("AcAd KcKd")))
    assert table.view(None)["showdowns"][0]["cards"] == [["Ac", "Ad"], ["Kc", "Kd"]]


def test_a_view_is_not_mistaken_for_a_saved_table():
    with pytest.raises(pe.RuleError, match="from_view"):
        pe.Table.from_dict(pe.game("holdem").start([9, 9]).view(0))


def test_a_view_does_not_say_who_can_open():
    hands = ["AcAd2h3s7c KcQd9h5s4c", "KcQd9h5s4c AcAd2h3s7c"]
    first, second = (pe.game("jackpots").start([9] * 2, rng=Stacked(cards)) for cards in hands)
    assert (first.choice.seat, second.choice.seat, first.view(None)) == (0, 1, second.view(None))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (("check",), "'fold' or 'call' or 'raise'"),
        (("raise", 3), "must be 4 to 50"),
        (("raise", 10**99), "must be 4 to 50"),
        (("raise", 4.5), "cents"),
        (("call", 2), "take an amount"),
        ((None, 4), "take an amount"),
        (([],), "must be 'fold'"),
    ],
)
def test_an_illegal_answer_changes_nothing(answer, message):
    table = HOLDEM.start([50] * 3, blinds=(1, 2))
    before = table.to_dict()
    with pytest.raises(pe.RuleError, match=message):
        table.act(*answer)
    assert table.to_dict() == before
    with pytest.raises(pe.RuleError, match="is over"):
        finished(table).act()


def test_huge_stacks_are_no_slower():
    table = pe.game("between-the-sheets").start([10**90], dead_money=10**90, rng=Stacked("2c Kd 7h"))
    with pytest.raises(pe.RuleError, match="must be 0 to 1000"):
        table.act("all")
    assert table.view(0)["choice"]["options"]["most"] == 10**90
    table.act(10**90)
    assert (table.net, table.pot) == ((10**90,), 0)


@pytest.mark.parametrize(
    ("stacks", "options", "message"),
    [
        ([9], {}, "cannot be dealt to 1"),
        ([9, 0], {}, "seat 1 is empty"),
        ([9, 1.5], {}, "cents"),
        ([10**100] * 2, {}, "limit"),
        ([9, 9], {"blinds": (1, 2, 4)}, "3 blinds"),
        ([9, 9], {"blinds": (1, 2), "bring_in": 1}, "not both"),
        ([9, 9], {"bring_in": 2, "bet": 2}, "less than the minimum bet"),
        ([9, 9], {"ante": [1]}, "one entry for each"),
        ([9, 9], {"limit": "spread"}, "unknown limit"),
        ([9, 9], {"bet": (1, 2)}, "one number"),
        ([9, 9], {"bet": 0}, "at least 1"),
        ([9, 9], {"max_bets": 0}, "at least 1"),
        ([9, 9], {"names": ["one"]}, "one entry for each"),
        ([9, 9], {"seed": 1, "rng": random.Random()}, "not both"),
    ],
)
def test_bad_stakes(stacks, options, message):
    with pytest.raises(pe.RuleError, match=message):
        HOLDEM.start(stacks, **options)


def draw_everything(table, answers=1000):
    for _ in range(answers):
        if table.choice:
            table.act(table.choice.options if table.choice.kind == "draw" else None)
    return table


@pytest.mark.parametrize(
    "duplicate", [pe.Table.copy, copy.copy, copy.deepcopy, lambda t: pickle.loads(pickle.dumps(t))]
)
@pytest.mark.parametrize("stop", [0, 12, 24])
def test_a_copy_gets_the_same_reshuffles(duplicate, stop):
    table = draw_everything(pe.game("27TD").start([50] * 6), stop)
    other, before = duplicate(table), table.to_dict()
    draw_everything(other)
    assert table.to_dict() == before
    assert draw_everything(table).events == other.events
    assert len(other.to_dict()["shuffles"]) > 2


def test_a_secure_table_goes_on_in_another_process():
    table = draw_everything(pe.game("27TD").start([50] * 6, blinds=(1, 2), rng=secrets.SystemRandom()), 14)
    program = "import pickle, sys; t = pickle.load(sys.stdin.buffer); print(t.choice.hand)\nwhile t.choice: t.act()"
    assert python("-c", program, stdin=pickle.dumps(table)).stdout.decode().strip() == str(table.choice.hand)
    first, second = (draw_everything(pe.Table.from_dict(table.to_dict())) for _ in range(2))
    assert first.events != second.events  # Nothing that was saved decides the later shuffles.
    first, second = (draw_everything(pe.Table.from_dict(table.to_dict(), rng=random.Random(1))) for _ in range(2))
    assert first.events == second.events


def test_a_failed_shuffle_loses_nothing():
    class Failing(random.Random):
        fails = False

        def shuffle(self, cards):
            if self.fails:
                raise OSError("no entropy")
            super().shuffle(cards)

    rng = Failing(1)
    table = draw_everything(pe.game("27TD").start([50] * 6, rng=rng), 10)
    rng.fails, before = True, table.to_dict()
    with pytest.raises(OSError, match="no entropy"):
        draw_everything(table, 1)
    rng.fails = False
    assert table.to_dict() == before
    assert sum(draw_everything(table).stacks) == 300


def places(data, path=()):
    yield path
    for key in data if isinstance(data, dict) else range(min(3, len(data))) if isinstance(data, list) else ():
        yield from places(data[key], (*path, key))


def test_damaged_state_gets_a_clear_error():
    table = act(pe.game("badugi").start([50] * 2, blinds=(1, 2), names=["a", "b"], seed=1), "raise 6, call")
    saved, refused = draw_everything(table, 1).to_dict(), 0
    for *parents, last in list(places(saved))[1:]:
        for junk in (..., None, -1, 2.5, True, "As", [], {}, [[]], {"raise": None}, 10**200):
            data = holder = copy.deepcopy(saved)
            for key in parents:
                holder = holder[key]
            holder.pop(last) if junk is ... else holder.__setitem__(last, junk)
            try:
                opened = pe.Table.from_dict(data)
            except pe.RuleError:
                refused += 1
            else:
                assert (opened.stacks, opened.choice.hand) == (table.stacks, table.choice.hand), (parents, last, junk)
    assert refused > 400
    with pytest.raises(pe.RuleError, match="not the one that the seed gives"):
        pe.Table.from_dict(saved | {"shuffles": [saved["shuffles"][0][::-1]]})
    with pytest.raises(pe.RuleError, match="format 1, not 2"):
        pe.Table.from_dict(saved | {"format": 2})
    with pytest.raises(pe.RuleError, match="damaged: answer 1: seat 1 cannot raise to 600"):
        pe.Table.from_dict(saved | {"answers": [{"raise": 600}]})


def test_a_match_with_fees():
    match = pe.game("auction").play(3, seed=1, ante=0, fee=2)
    (deal, result), *_ = match.rounds
    assert sum(result.payouts) == sum(event.detail for event in deal.events if event.kind == "buy") > 0
    match = pe.game("baseball").play(3, seed=1, ante=0, fee=2)
    (deal, result), *_ = match.rounds
    assert sum(result.payouts) == 2 * sum(event.kind == "pay" for event in deal.events) > 0
    for game in pe.games():
        match = game.play(max(2, game.players[0]), seed=1, ante=0, fee=3, max_rounds=20)
        assert sum(match.net) + match.carried == 0
    with pytest.raises(pe.RuleError, match="ante"):
        HOLDEM.play(2, ante=0)


def test_a_finished_table_pickles():
    table = played_out(HOLDEM.start([20] * 3, blinds=(1, 2), names=["a", "b", "c"]), random.Random(1))
    again = pickle.loads(pickle.dumps(table))
    assert (again.choice, again.net, again.names) == (None, table.net, ("a", "b", "c"))


@pytest.mark.parametrize("name", ["holdem", "baseball", "guts", "jacks-or-better", "between-the-sheets"])
def test_a_member_of_an_enum_of_text_is_the_same_answer_as_its_text(name):
    def as_member(option):
        return enum.Enum("Answer", {"MEMBER": option}, type=str).MEMBER if isinstance(option, str) else None

    game = pe.game(name)
    players = min(3, game.players[-1])
    for seed in range(6):
        by_text, by_member = (game.start([50] * players, ante=1, seed=seed) for _ in range(2))
        rng = random.Random(seed)
        while choice := by_text.choice:
            member = as_member(rng.choice(choice.options))
            by_text.act(member and member.value)
            by_member.act(member)
        assert by_member.to_dict() == by_text.to_dict()

    def last_option(choice):
        return choice.options[-1] if isinstance(choice.options[-1], str) else None

    by_member = game.deal(players, seed=1, strategy=lambda choice: as_member(last_option(choice)))
    assert by_member == game.deal(players, seed=1, strategy=last_option)
