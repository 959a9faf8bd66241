"""The engine in C, against the betting in plain Python, and against the same steps played in Python."""

import copy
import dataclasses
import json
import pickle
import random
from fractions import Fraction

import numpy as np
import pytest
import reference_betting
from random_tables import ODD_GAMES, any_answer, any_table, plain_games, played_out, random_stacks, with_python_steps

import pokereval as pe

HOLDEM = pe.game("holdem")
TWO_HANDS = HOLDEM.replace(name="two-hands", steps=["hands 2", *HOLDEM.steps])
WAGER_KINDS = ("bet", "blind", "ante", "bring-in", "fold", "check", "call", "raise", "refund")


def check_round(table, reference, first, rng):
    for seat, options, to_call, amounts in reference.turns(first):
        choice, chips = table.choice, reference.chips
        assert (choice.seat, choice.options, choice.to_call, choice.amounts) == (seat, options, to_call, amounts)
        assert (choice.pot, list(choice.stacks), list(choice.wagers)) == (chips.pot, chips.stacks, reference.wagers)
        (action,) = rng.choices(options, [1 if option == "fold" else 3 for option in options])
        totals = [amounts[0], amounts[0], amounts[-1], amounts[:7][-1]] if action in ("bet", "raise") else [None]
        answer = action, rng.choice(totals)
        table.act(*answer)
        reference.act(seat, *answer)


@pytest.mark.parametrize("unit", [1, 2**62 + 1, 10**96], ids=["small", "64-bit", "huge"])
@pytest.mark.parametrize(
    "game", [HOLDEM, pe.game("stud"), pe.game("hoyle-lowball"), TWO_HANDS], ids=lambda game: game.name
)
def test_betting_agrees_with_the_reference(game, unit):
    rng = random.Random(game.name)
    rounds = [step for step in game.steps if step.startswith("bet")]
    for seed in range(80):
        players = rng.choice(game.players[:5])
        blinds = [unit * blind for blind in rng.choice([(1, 2), (2, 4, 8), (3, 3), (0, 4), (4,)])[:players]]
        forced = rng.choice([{}, {"bring_in": unit}, {"blinds": blinds}, {"blinds": blinds, "big_blind_ante": unit}])
        stakes = {"limit": rng.choice(["no-limit", "pot-limit", "fixed-limit"]), "max_bets": rng.choice([2, 4, None])}
        stakes |= {"ante": unit * rng.randrange(3), "bet": 4 * unit, "open_pair": rng.random() < 0.5}
        table = game.start(random_stacks(rng, players, unit), seed=seed, **forced, **stakes)
        view = table.view(None)
        chips, expected = reference_betting.Chips(view["structure"], len(view["hands"]) // players), []
        for number, step in enumerate(rounds):
            while table.choice and table.choice.kind != "action":
                table.act()
            if len(chips.live) < 2:
                break
            is_limit, events = stakes["limit"] == "fixed-limit", table.events
            opening = [at for at, event in enumerate(events) if event.kind == "bet"][number]
            up = [[one.cards[0].rank for one in events[:opening] if one[:2] == ("deal", seat) and one.seen_by is None]
                  for seat in chips.live]  # fmt: skip
            min_bet = 4 * unit * (1 + (is_limit and number >= max(1, len(rounds) // 2)))
            is_paired = stakes["open_pair"] and any(len(ranks) == 2 and len(set(ranks)) == 1 for ranks in up)
            reference = reference_betting.Round(chips, min_bet, 8 * unit if is_paired else min_bet, "or-fold" in step)
            first = reference.post_blinds() if "blinds" in forced and not number else events[opening].seat
            reference.awaits_bring_in = reference.awaits_completion = "bring_in" in forced and not number
            check_round(table, reference, first, rng)
            expected += reference.events
        played_out(table, rng)
        assert [(one.kind, one.seat, one.detail) for one in table.events if one.kind in WAGER_KINDS] == expected
        assert sum(table.net) + table.pot == 0


def everything_in(table):
    choice = table.choice
    fields = choice and [getattr(choice, field.name) for field in dataclasses.fields(choice)[1:]]
    return fields, table.stacks, table.pot, table.events, [(str(result), result.net) for result in table.showdowns]


@pytest.mark.parametrize("game", [*plain_games(), *ODD_GAMES], ids=lambda game: game.name)
def test_the_engine_plays_as_the_steps_in_python_do(game):
    for seed in range(6):
        rng, players = random.Random(seed), game.players[-1] if seed % 3 == 0 else None
        deck = list(game.deal(2, seed=seed).stock)
        chosen = {"board": deck[-1:] if game.board else None, "seed": seed} if seed % 2 else {"seed": seed}
        tables = [any_table(one, random.Random(seed), players, **chosen) for one in (game, with_python_steps(game))]
        while True:
            assert everything_in(tables[0]) == everything_in(tables[1])
            if not (choice := tables[0].choice):
                break
            answer = any_answer(choice, rng) if seed or choice.kind != "action" else ()
            for table in tables:
                table.act(*answer)
        assert tables[0].view(0) == tables[1].view(0)
        assert tables[0].to_dict() | {"game": None} == tables[1].to_dict() | {"game": None}


def test_most_of_the_catalogue_is_plain():
    assert len(plain_games()) >= 69


@pytest.mark.parametrize("game", [HOLDEM, with_python_steps(HOLDEM)], ids=["engine", "python"])
class TestEitherWayOfPlaying:
    def test_seats_that_fold_can_still_share_a_side_pot(self, game):
        table = game.start([50, 50, 50, 3], blinds=(5, 5, 0, 20), seed=1)
        for _ in range(3):
            table.act("fold")
        assert table.net == (-5, -1, 0, 6)
        assert table.events[-1] == pe.Event("side-pot", 1, detail=4)
        assert pickle.loads(pickle.dumps(table.showdowns[0])).net == table.net

    def test_answers_that_stand_for_others(self, game):
        table = game.start([100, 100, 40], blinds=(1, 2), limit="pot-limit", seed=1)
        for answer in [("bet", 5), ("all-in",), ("call",), ("call",), ("call",), ("raise", np.int8(9)), ("all-in",)]:
            table.act(*answer)
        wagers = [(event.kind, event.detail) for event in table.events if event.kind in ("check", "call", "raise")]
        assert wagers == [
            ("raise", 5), ("raise", 17), ("call", 15), ("call", 12), ("check", None), ("raise", 9), ("raise", 23)
        ]  # fmt: skip
        assert table.to_dict()["answers"][::5] == [{"raise": 5}, {"bet": 9}]

    def test_all_in_calls_where_it_cannot_raise(self, game):
        table = game.start([10, 100], blinds=(1, 2), seed=1)
        table.act("raise", 50)
        with pytest.raises(pe.RuleError, match="take an amount"):
            table.act("all-in", 10)
        table.act("all-in")
        assert sorted(table.net) == [-10, 10]

    @pytest.mark.parametrize("amount", [0, -1, 3, 101, 10**400, 4.0, True, "4"])
    def test_a_bad_amount_changes_nothing(self, game, amount):
        table = game.start([100, 100], blinds=(1, 2), seed=1)
        with pytest.raises((pe.RuleError, TypeError)):
            table.act("raise", amount)
        assert table.pot == 3

    def test_a_choice_stays_as_it_was(self, game):
        table = game.start([100, 100], blinds=(1, 2), seed=1)
        choice, same = table.choice, table.copy().choice
        played_out(table, random.Random(1))
        assert (choice.pot, choice.board, len(choice.events)) == (3, (), 5)
        for other in (same, copy.copy(choice), *(pickle.loads(pickle.dumps(choice, way)) for way in (0, 5))):
            assert (other, hash(other), other.default) == (choice, hash(choice), "call")
        assert dataclasses.replace(choice, seat=0).hand == choice.hand
        with pytest.raises(dataclasses.FrozenInstanceError):
            choice.seat = 0

    def test_chosen_cards_are_dealt_and_saved(self, game):
        for seed in range(20):
            table = game.start([9, 9, 9], hands=["Ah ??", None, "?? Qd"], board="2c ?? 9s", seed=seed)
            table.act()
            table = pe.Table.from_dict(json.loads(json.dumps(table.to_dict())))
            while table.choice:
                table.act()
            cards = [str(card) for event in table.events for card in event.cards]
            assert [cards[place] for place in (0, 5, 6, 8)] == ["Ah", "Qd", "2c", "9s"]
            assert len(set(cards)) == 11

    @pytest.mark.parametrize(
        ("chosen", "named"),
        [({"hands": ["Ah Kh"]}, "each of the 2"), ({"hands": ["Ah Kh Qh", None]}, "at most 2"),
         ({"board": "2c 3c 4c 5c 6c 7c"}, "at most 5"), ({"hands": ["Ah", "Kh Ah"]}, "duplicate"),
         ({"hands": ["Ah Xx", None]}, "seat 0"), ({"board": {"2c", "3c"}}, "set"), ({"hands": "AhKh"}, "list"),
         ({"board": [52]}, "joker")],
    )  # fmt: skip
    def test_bad_chosen_cards(self, game, chosen, named):
        with pytest.raises((pe.PokerError, TypeError), match=named):
            game.start([9, 9], **chosen)


@pytest.mark.parametrize("name", ["razz", "badugi", "five-card-draw"])
def test_chosen_cards_follow_their_seat_whoever_folds_or_draws(name):
    game, rng = pe.game(name), random.Random(1)
    for seed in range(30):
        deck = rng.sample(range(52), 52)
        hands = [deck[7 * seat :][: rng.randint(0, 7)] for seat in range(5)]
        tables = [one.start([99] * 5, ante=1, hands=hands, seed=seed) for one in (game, with_python_steps(game))]
        events, others = (played_out(table, random.Random(seed)).events for table in tables)
        assert events == others
        before_reshuffle = events[: next((at for at, one in enumerate(events) if one.kind == "reshuffle"), None)]
        for seat, chosen in enumerate(hands):
            dealt = [
                card for one in before_reshuffle if one[:2] in (("deal", seat), ("draw", seat)) for card in one.cards
            ]
            assert dealt[: len(chosen)] == chosen[: len(dealt)]


def test_stakes_that_look_alike_are_still_checked():
    HOLDEM.start([9, 9], ante=1, blinds=(1, 2), open_pair=True)
    for wrong in ({"ante": True}, {"ante": 1.0}, {"blinds": (1.0, 2)}, {"blinds": (True, 2)}, {"open_pair": 1}):
        with pytest.raises((pe.RuleError, TypeError)):
            HOLDEM.start([9, 9], **{"ante": 1, "blinds": (1, 2), "open_pair": True} | wrong)
    for stacks in ([9, 0], [9, -1], [9, True], [9, 9.0]):
        with pytest.raises((pe.RuleError, TypeError), match="seat 1"):
            HOLDEM.start(stacks, ante=1, blinds=(1, 2), open_pair=True)
    assert HOLDEM.start(np.array([5, 7]), ante=1, blinds=(1, 2), open_pair=True).view(0)["structure"]["stacks"] == [
        5,
        7,
    ]


def test_raise_to_means_the_fraction_that_was_written():
    choice = HOLDEM.start([100, 100], ante=15).choice
    assert [choice.raise_to(part) for part in (0.3, 1 / 3, Fraction(1, 3), np.float32(0.1), 1e-9)] == [9, 10, 10, 3, 1]
    for wrong in (0, -1, float("nan"), float("inf"), "1"):
        with pytest.raises((pe.RuleError, TypeError), match="fraction"):
            choice.raise_to(wrong)
    table = HOLDEM.start([100, 50], blinds=(1, 2))
    table.act("all-in")
    with pytest.raises(pe.RuleError, match="may not bet or raise"):
        table.choice.raise_to(1)
