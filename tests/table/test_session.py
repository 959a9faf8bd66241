"""Hand after hand: the button, carried pots, claims, endings and saving."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest
from random_games import any_legal_answer, random_game

import pokereval as pe

HOLDEM = pe.game("holdem")
ONE_CARD = {"hole": 1, "high": {"points": "highest", "faces": [11, 12, 13], "ace": 1}}


class Stacked:
    """An rng that puts these cards on top of the deck, with one text for each hand."""

    def __init__(self, *decks):
        self.decks = iter(decks)

    def shuffle(self, cards):
        top = list(map(int, pe.cards(next(self.decks, ""))))
        cards[:] = top + [card for card in cards if card not in top]


def finish(table, answer=lambda choice: None):
    while table.choice:
        table.act(answer(table.choice))
    return table


def staying(*seats):
    return lambda choice: "in" if choice.seat in seats else "out"


def reopened(session):
    return pe.Session.from_dict(json.loads(json.dumps(session.to_dict())))


def test_the_button_moves_and_the_minimum_bet_follows_the_blinds():
    session = HOLDEM.session([100, 100, 100], blinds=(1, 2), names=["A", "B", "C"], seed=1)
    assert (session.table, session.players) == (None, ())
    finish(session.deal(), lambda choice: "fold")
    finish(session.deal(blinds=(5, 10)), lambda choice: "fold")
    table = reopened(session).deal()
    assert (session.stacks, table.names, table.view(None)["structure"]["bet"]) == ((99, 96, 105), ("C", "A", "B"), 10)


def test_one_minimum_bet_serves_each_limit_in_turn():
    session, bets = HOLDEM.session([100, 100], blinds=(1, 2), bet=4), []
    for limit in ["fixed-limit", "no-limit", "fixed-limit"]:
        bets.append(finish(session.deal(limit=limit)).view(None)["structure"]["bet"])
        session = reopened(session)
    assert bets == [[4, 8], 4, [4, 8]]


def test_a_seed_gives_each_hand_the_cards_that_it_always_has():
    session = HOLDEM.session([100, 100], seed=7)
    for number in range(3):
        assert finish(session.deal()).events == finish(HOLDEM.start([100, 100], seed=7 + (number << 64))).events


def test_antes_go_by_player_and_straddles_stop_when_too_few_are_left():
    rng = Stacked("As Ad 2c 7h Kd Kc 3s 8d 9h Jc 4d")
    session = HOLDEM.session([50, 2, 50], ante=[1, 0, 3], blinds=(1, 2, 4), rng=rng)
    finish(session.deal())
    structure = session.deal().view(None)["structure"]
    assert (session.players, structure["ante"], structure["blinds"]) == ((2, 0), [3, 1], [1, 2])


@pytest.mark.parametrize("stakes", [{"ante": 1}, {"ante": [1, 2]}, {"blinds": (1, 2)}], ids=str)
def test_a_last_chip_that_two_hands_cannot_share_is_still_at_stake(stakes):
    loses, wins = "2c 2d 7h Kc 7s 3h As Ah 4c Ad Ac 3d", "As Ah 4c Ad Ac 3d 2c 2d 7h Kc 7s 3h"
    game = pe.game("double-trouble").replace(
        low=None, declare=False, steps=["hands 2", "deal 3 down", "bet", "board 5"]
    )
    for deal, has_won in [(loses, False), (wins, True)]:
        session = game.session([1, 20], rng=Stacked(f"{deal} Qs Jd 9c 8h 5s"), **stakes)
        session.deal()
        assert reopened(session).to_dict() == session.to_dict()
        finish(session.table)
        assert session.stacks[0] > 1 if has_won else session.stacks == (0, 21)


def test_a_refused_deal_changes_nothing():
    session = HOLDEM.session([100, 100], blinds=(1, 2), seed=1)
    before = session.to_dict()
    with pytest.raises(pe.RuleError, match="either blinds or a bring-in"):
        session.deal(bring_in=1)
    with pytest.raises(TypeError, match="'dead_money' is not one of a session's stakes"):
        session.deal(dead_money=5)
    assert session.to_dict() == before
    session.deal()
    with pytest.raises(pe.RuleError, match="under way"):
        session.deal(blinds=(5, 10))
    assert session.to_dict()["stakes"] == before["stakes"]


@pytest.mark.parametrize("begin", [HOLDEM.start, HOLDEM.session])
def test_nobody_starts_with_an_empty_stack(begin):
    with pytest.raises(pe.RuleError, match="seat 0 is empty"):
        begin([0, 5], dead_money=3)


@pytest.mark.parametrize("steps", [["deal 2 down", "bet"], ["deal 2 down", "ante", "bet"]], ids=["plain", "stepped"])
def test_an_all_in_player_wins_only_what_it_could_have_won(steps):
    game = pe.Game("pairs", hole=2, high={"ranking": "high", "qualifier": "pair"}, unclaimed="carry", steps=steps)
    rng = Stacked("2c 3c 4c 5c 6c 7d 8d 9d", "2c 3c 4c 5c 6c 7d 8d 9d", "As Ad Ks Kd Qs Qd 2c 7h")
    session, ante = game.session([1, 3, 50, 50], ante=5, rng=rng), 5 * (len(steps) - 1)
    finish(session.deal())
    finish(session.deal())
    assert (session.stacks, session.pot) == ((0, 0, 50 - 2 * ante, 50 - 2 * ante), 4 + 4 * ante)
    table = session.deal()
    assert session.players == (0, 1, 2, 3)
    assert table.view(0)["structure"]["carry_over"]["claims"] == [4, 10, 0, 0]
    opened = [table.copy(), pickle.loads(pickle.dumps(table)), pe.Table.from_dict(table.to_dict()), table]
    assert {finish(other).stacks for other in opened} == {(4, 6, 44 + 3 * ante, 50 - 3 * ante)}
    assert (session.stacks, session.pot) == (table.stacks, 0)
    assert table.showdowns[0].payouts == (4, 6, 6 * ante - 6, 0)
    assert pickle.loads(pickle.dumps(table.showdowns)) == table.showdowns


def test_a_table_with_a_claim_can_be_dealt_afresh():
    game = HOLDEM.replace(high={"ranking": "high", "qualifier": "straight-flush"}, unclaimed="carry")
    session = game.session([1, 50, 50], ante=2, seed=1)
    finish(session.deal())
    view = session.deal().view(0)
    assert view["stacks"][0] == 0
    assert session.table.redeal(0, seed=1).view(0) == pe.Table.from_view(view, game=game).view(0) == view
    with pytest.raises(pe.RuleError, match="a claim and no chips"):
        pe.Tables.from_table(session.table, 2)


def test_a_short_all_in_keeps_its_limit_between_the_showdowns_of_guts():
    table = pe.game("guts").start([1, 50, 50], ante=5, hands=["As Ad Ac", "2c 7d 9h", "3c 8d Jh"], seed=1)
    for answer in ["out", "out", "out", "in", "out", "out"]:
        table.act(answer)
    assert (table.showdowns[1].payouts, table.showdowns[1].carried) == ((3, 0, 0), 18)
    assert finish(table, staying(0)).stacks == (3, 40, 40)  # Winning its claim gives seat 0 no claim on the rest.


@pytest.mark.parametrize("first_answer", ["in", "out"], ids=["cannot pay", "its chips are won"])
def test_a_broke_player_does_not_ride_free_in_guts(first_answer):
    table = pe.game("guts").start([5, 50, 50], ante=5, hands=["2c 7d", "As Ad", "3c 8d"], seed=1)
    for answer in [first_answer, "in", "in"]:
        table.act(answer)
    assert pe.Event("fold", 0, detail="no chips") in table.events
    assert (table.choice.seat, table.pot) == (1, 15)


def test_paying_a_penalty_with_the_last_chip_keeps_a_claim():
    table = pe.game("guts").start([20, 50, 50], ante=5, hands=["2c 7d 7h", "As Ad", "3c 8d"], seed=1)
    for answer in ["in", "in", "out", "in", "out", "out"]:
        table.act(answer)
    assert table.showdowns[1].payouts == (15, 0, 0)


def test_guts_antes_for_a_hand_only_if_nobody_was_in_and_holds_the_button():
    session = pe.game("guts").session([500] * 3, ante=1, seed=1)
    finish(session.deal(), staying())
    assert (session.pot, session.deal().pot, session.players) == (12, 15, (0, 1, 2))
    finish(session.table, staying(0, 1))
    assert (session.pot, session.deal().pot, session.players) == (15, 15, (0, 1, 2))
    finish(session.table, staying(0))
    assert (session.pot, session.deal().pot, session.players) == (0, 3, (1, 2, 0))


def test_the_third_win_takes_the_pot_in_mid_hand():
    session = pe.game("six-seven-eight").session([50] * 3, ante=1, seed=1)
    session.deal()
    for answer in ["in", "out", "out"] * 2 + ["out"] * 3:
        session.table.act(answer)
    session = reopened(session)
    table = finish(session.deal(), staying(0))
    assert (len(table.showdowns), session.stacks, session.pot) == (1, (56, 47, 47), 0)
    assert len(finish(session.deal(), staying(2)).showdowns) == 3  # The new match counts from nothing.


def test_a_third_win_without_chips_takes_only_the_claim():
    session = pe.game("six-seven-eight").session([1, 50, 50], ante=1, seed=1)
    finish(session.deal(), staying(0))
    assert (session.stacks, session.pot) == ((3, 47, 47), 4)


def test_between_the_sheets_has_a_first_bet_of_one_and_an_end():
    session = pe.game("between-the-sheets").session([20] * 3, ante=2, rng=Stacked(*["2c Kd 7h"] * 5))
    limits = []
    for _ in range(5):
        limits.append((session.deal().choice.options[-1], *session.players))
        finish(session.table, lambda choice: choice.options[-1])
    assert limits == [(1, 0), (1, 1), (1, 2), (3, 0), (1, 1)]
    assert (session.stacks, session.pot) == ((20, 18, 17), 5)


def modest_strategy(seed):
    """Returns a strategy that answers at random, but keeps its wagers small so that the pot stays small too."""
    answer = any_legal_answer(random.Random(seed))
    return lambda choice: min(choice.options[-1], 9) if choice.kind == "wager" else answer(choice)


WITH_ENDINGS = [game for game in pe.games() if game.ending] + [pe.game("monostack").replace(ending="stacks 2 grace")]


@pytest.mark.parametrize("game", WITH_ENDINGS, ids=lambda game: game.ending)
def test_a_match_without_betting_is_the_one_that_play_gives(game):
    for seed in range(5):
        match = game.play(3, ante=5, rng=random.Random(seed), strategy=modest_strategy(seed), max_rounds=300)
        session, rounds = game.session([10**30] * 3, ante=5, rng=random.Random(seed)), 0
        strategy = modest_strategy(seed)
        while rounds < len(match.rounds):
            rounds += len(finish(session.deal(), strategy).showdowns)
        assert (rounds, session.pot) == (len(match.rounds), match.carried)
        assert tuple(stack - 10**30 for stack in session.stacks) == match.net


def test_a_player_who_cannot_pay_for_a_life_is_out():
    game = pe.Game("lives", **ONE_CARD, payout="lowest-pays", ending="stacks 3", steps=["deal 1 down"])
    session = game.session([7, 5, 50], ante=5, rng=Stacked("2c 2d Kh", "Kh Qh 2c", "9c 2d"))
    session.deal()
    assert (session.stacks, session.pot) == ((2, 0, 50), 10)
    session.deal()
    assert (session.players, session.stacks, session.pot) == ((1, 2, 0), (0, 0, 50), 12)
    session.deal()
    assert (session.players, session.stacks, session.pot) == ((2, 1), (0, 0, 62), 0)
    assert session.deal() is None


def test_a_seat_that_folded_in_a_void_deal_is_out_until_the_pot_is_won():
    game = pe.Game("voidable", **ONE_CARD, board=1, void="Qs", steps=["deal 1 down", "bet", "board 1"])
    session = game.session([50] * 3, ante=1, rng=Stacked("2c 3c 4c Qs", "Kc 3c 2d"))
    for answer in ["bet", "call", "fold"]:
        (session.table or session.deal()).act(answer)
    finish(session.deal())
    assert (session.players, session.stacks) == ((0, 1), (54, 47, 49))
    session.deal()
    assert session.players == (1, 2, 0)


def play_at_random(game, rng, hands):
    """Plays a session with short stacks, and returns how many hands were dealt to a player with only a claim."""
    players = 3 if game.ending == "empty-pot" else rng.choice(game.players[:3])
    stacks = [rng.choice([1, 2, 5, 9, 30]) for _ in range(players)]
    stakes = rng.choice([{"ante": 1}, {"ante": 3}, {"ante": 2, "blinds": (1, 2)}, {"ante": 2, "bring_in": 1}])
    session = game.session(stacks, seed=rng.randrange(10**9), **stakes)
    strategy, claims = any_legal_answer(rng), 0
    for _ in range(hands):
        if not (table := session.deal()):
            assert (session.pot, Counter(map(bool, session.stacks))[True]) == (0, 1) or game.players[0] > 2
            break
        if 0 in (start := table.view(None)["structure"])["stacks"]:
            claims += 1
            assert reopened(session).to_dict() == session.to_dict()
        finish(table, strategy)
        assert sum(session.stacks) + session.pot == sum(stacks)
        assert min(*session.stacks, session.pot) >= 0
        json.dumps([table.view(0), str(table.showdowns[0])])
        each = len(table.showdowns[0].payouts) // len(table.stacks)
        for seat, claim in enumerate(start.get("carry_over", {}).get("claims", ())):
            assert not claim or sum(table.showdowns[0].payouts[seat * each : (seat + 1) * each]) <= claim
    assert reopened(session).to_dict() == session.to_dict()
    return claims


@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_no_game_loses_or_strands_chips(game):
    play_at_random(game, random.Random(game.name), 12)


@pytest.mark.mostly_slow(keep_every=4)
@pytest.mark.parametrize("first", range(0, 400, 50))
def test_no_random_game_loses_or_strands_chips(first):
    games = [game for game in map(random_game, range(first, first + 50)) if game.players]
    assert sum(play_at_random(game, random.Random(game.name), 8) for game in games)


def session_with_a_claim():
    session = pe.game("jacks-or-better").session([1, 50, 50], ante=2, names=["A", "B", "C"], seed=1)
    finish(session.deal(), lambda choice: "pass")
    while session.deal().choice is None:
        pass
    return session


def test_copies_go_on_alike_and_apart():
    session = session_with_a_claim()
    saved = session.to_dict()
    others = [reopened(session), pickle.loads(pickle.dumps(session)), copy.copy(session), copy.deepcopy(session)]
    for other in others:
        finish(other.table)
        finish(other.deal())
    assert session.to_dict() == saved
    assert all(other.to_dict() == others[0].to_dict() for other in others)


def test_a_session_with_an_rng_saves_no_seed_and_takes_another():
    saved = HOLDEM.session([9, 9], rng=random.Random(1)).to_dict()
    assert saved["seed"] is None
    assert pe.Session.from_dict(saved, rng=Stacked("As Ah")).deal().choice.hand == pe.cards("As Ah")
    assert pe.Session.from_dict(saved).deal().to_dict()["seed"] is None


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"format": 2}, "saved sessions of format 1"),
        ({"pot": 1}, "saved with 101 chips"),
        ({"claims": [99, 0, 0]}, "more than the pot"),
        ({"claims": [3, 1, 0]}, "only a player without chips"),
        ({"claims": [2, 0, 0]}, "not the one that"),
        ({"order": [1, 2]}, "players who have chips or a claim"),
        ({"players": [0, 0, 1]}, "twice"),
        ({"players": [1, 2, 0]}, "not the one that"),
        ({"stacks": [0] * 1000}, "limit of"),
        ({"table": None}, "table: it is missing"),
        ({"table": HOLDEM.start([5, 5, 5]).to_dict()}, "another game"),
        ({"seed": 1}, "seed must be text"),
        ({"match": {}}, "'playing' is missing"),
    ],
)
def test_damage_is_named(changes, reason):
    with pytest.raises(pe.RuleError, match=reason):
        pe.Session.from_dict(session_with_a_claim().to_dict() | changes)
