"""Deals without chips: each step, the games that rest on them, matches, simulations and the deck."""

import random
from collections import Counter

import numpy as np
import pytest
import reference_games
from helpers import Stacked, python

import pokereval as pe


def scripted(name, players, cards, **answers):
    """Deals stacked cards. Each keyword gives the answers to one kind of choice, in turn; the rest are defaults."""
    queues = {kind: iter(given) for kind, given in answers.items()}
    game = pe.game(name) if isinstance(name, str) else name
    return game.deal(players, rng=Stacked(cards), strategy=lambda c: next(queues.get(c.kind, iter([])), None))


def hands(deal):
    return [hand and " ".join(map(str, hand)) for hand in deal.hands]


def details(deal, kind):
    return [event.detail for event in deal.events if event.kind == kind]


def openers(deal):
    return [event.seat for event in deal.events if event.kind == "bet"]


def random_strategy(rng):
    """Returns a strategy that gives legal answers at random."""

    def strategy(choice):
        if choice.kind == "bet":
            return "fold" if rng.random() < 0.08 else "stay"
        if choice.count is None:
            return rng.choice(choice.options)
        usual = [
            count for count in choice.count if count < 4 or "draw 3 4" not in choice.game.steps or choice.kind != "draw"
        ]
        return rng.sample(choice.options, rng.choice(usual))

    return strategy


@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_no_card_or_chip_is_lost_at_any_table_size(game):
    deck = sorted(reference_games.RANKINGS.get(game.name, [reference_games.HIGH])[0].cards)
    rng = random.Random(game.name)
    for players in [*game.players, *[game.players[-1]] * 4]:
        for strategy in (None, random_strategy(rng)):
            deal = game.deal(players, seed=rng.randrange(10**9), strategy=strategy)
            held = [card for hand in deal.hands for card in hand or ()]
            assert sorted([*held, *deal.board, *deal.markers, *deal.stock, *deal.muck]) == deck
            result = deal.showdown(bets=[rng.randrange(9) for _ in deal.hands], dead_money=7)
            assert sum(result.net) + result.carried == 7
    assert str(result)
    assert game.deal(game.players[0], seed=1) == game.deal(game.players[0], seed=1)
    with pytest.raises(pe.RuleError, match="players"):
        game.deal(game.players[-1] + 1)


@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_a_strategy_sees_only_its_own_cards(game):
    choices = []
    deal = game.deal(min(3, game.players[-1]), seed=2, strategy=choices.append)
    for choice in choices:
        past = deal.events[: len(choice.events)]
        known = {
            card for event in past if event.seen_by is None or choice.seat in event.seen_by for card in event.cards
        }
        shown = [*choice.hand, *choice.board, *choice.markers, *(card for up in choice.showing for card in up or ())]
        shown += [card for event in choice.events for card in event.cards]
        assert set(shown) - {None} <= known
    assert all(event.seen_by == (event.seat,) for event in deal.events if event.kind == "draw")


def test_hole_cards_stay_hidden():
    choices = []
    deal = pe.game("holdem").deal(2, seed=1, strategy=choices.append)
    assert choices[0].seat == 1
    assert [event.cards for event in choices[0].events[:2]] == [(None, None), deal.hands[1]]


def test_who_opens():
    assert openers(pe.game("holdem").deal(6, seed=1)) == [2, 0, 0, 0]
    cards = "Ac Ad 3c 3d 4c 4d  9h 2s 2c  5h 2d Kh"
    assert openers(scripted("stud", 3, cards))[:2] == [2, 1]
    assert openers(scripted("razz", 3, cards))[:2] == [0, 0]


def test_folding_ends_the_deal():
    deal = scripted("holdem", 3, "As Ad Ks Kd Qs Qd", bet=["fold", "fold"])
    assert (hands(deal), deal.board) == ([None, "Ks Kd", None], ())
    assert deal.showdown(bets=[1, 2, 0]).net == (-1, 1, 0)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("pineapple", [(3, 0)]),
        ("crazy-pineapple", [(3, 3)]),
        ("irish", [(4, 3)]),
        ("fred-potato-poker", [(5, 3), (4, 4), (3, 5)]),
        ("thai-holdem", [(4, 0), (3, 3)]),
        ("sumatran-holdem", [(4, 3), (3, 4)]),
        ("pitch-two-after-the-flop", [(5, 0)]),
    ],
)
def test_when_cards_are_discarded(name, sizes):
    choices = []
    pe.game(name).deal(2, seed=1, strategy=choices.append)
    assert [(len(c.hand), len(c.board)) for c in choices if (c.kind, c.seat) == ("discard", 0)] == sizes


@pytest.mark.parametrize("name", ["fred-potato-poker", "thai-holdem"])
def test_discards_change_the_winner(name):
    spare = 3 if name == "fred-potato-poker" else 2
    first, second = ["As", "Ad", "2c", "3c", "4d"][: 2 + spare], ["Ks", "Kd", "2d", "3d", "4h"][: 2 + spare]
    cards = " ".join([*first, *second, "7h 9s Jc Qd 8c"])
    for thrown, shares in [(first[2:], (1, 0)), (first[:spare], (0, 1))]:
        discards = [card for pair in zip(thrown, second[2:]) for card in pair]
        assert scripted(name, 2, cards, discard=discards).showdown().shares == shares


def test_the_three_pyramids_differ():
    cards = "Ac Ad Ah As Kc  Qc Qd Qh Qs Jc  2c 3c 4c 4d 5c 6c  7c 8c 9c  4h Tc"
    plain, no_pair, slow = (scripted(name, 2, cards) for name in reference_games.PYRAMIDS)
    assert (details(plain, "wild"), details(plain, "kill")) == (["2 3"], ["4 5 6"])
    assert (details(no_pair, "kill"), no_pair.markers[3]) == (["4 5 6 T"], pe.Card("Tc"))
    assert details(slow, "kill") == ["4", "5", "6"]
    assert len(openers(slow)) == len(openers(plain)) + 3


def test_the_dealer_picks_elevator_cards_and_the_centre_is_last():
    assert details(scripted("elevator", 2, "", flip=[6, 0, 5]), "flip") == [6, 0, 5, 1, 2, 4, 3]


def test_moving_wilds():
    cards = "Ac Ad Kc Kd  Qh 7c  3d 4d  Qs 9c  5h 5s  Qd"
    assert details(scripted("follow-the-queen", 2, cards), "wild") == ["7", "none", "9"]
    spinner = scripted("spinner", 2, "Ac Ad Kc Kd  Qh 7c 2c  3d Qs 9c  5h 5s  6h 6s")
    assert (details(spinner, "wild"), spinner.markers) == (["7", "9"], pe.cards("9c"))
    assert hands(spinner)[1].startswith("Kc Kd 2c Qs")
    cards = "Ac Ad Kc Kd  2c 3c  2d 7h 4c  5c 6c  8c 9c  5d Jh Ts"
    assert details(scripted("dirty-schultz", 2, cards), "wild") == ["7", "J"]
    assert details(scripted("dirty-schultz", 2, cards, face=["down"]), "wild") == ["7"]


def test_good_bad_and_ugly():
    deal = scripted("good-bad-ugly", 3, "Ac Ad Kc Kd 9s Qd  2c 9c 4c  5h 5s 9h")
    assert (details(deal, "wild"), details(deal, "kill")) == (["5", "none"], ["5"])
    assert [hand is None for hand in deal.hands] == [False, True, False]


def test_mambo_voids_the_deal():
    deal = scripted("chicago-mambo", 2, "Ac Ad Kc Kd  2c 3c  Qs")
    assert deal.showdown(bets=[4, 4]).carried == 8
    cards = "Ac Ad Kc Kd  2c 3c 7d 8d 9h Jh 4h 5h  Qs"
    assert scripted("chicago-mambo", 2, cards).showdown(dead_money=8).carried == 0
    assert scripted("chicago-mambo", 2, cards, face=["up"]).showdown(dead_money=8).carried == 8


def test_a_seat_that_folded_stays_out_after_a_mambo():
    answers, rng = iter(["fold"]), Stacked("Ac Ad Kc Kd 9c 9d  2c 3c 4c  Qs")
    match = pe.game("mambo").play(3, rng=rng, strategy=lambda c: next(answers, None) if c.kind == "bet" else None)
    assert [[hand is None for hand in deal.hands] for deal, _ in match.rounds] == [[False, False, True]] * 2
    assert match.net[2] == -1


def test_killed_cards_are_thrown_out_for_all_to_see():
    deal = scripted("pig", 2, "3h 6c 6h 9s Kc  Ad Qc Qd Jh 3c  6d 3s 6s 2c 2d")
    thrown = [(event.seat, event.cards, event.seen_by) for event in deal.events if event.kind == "throw-out"]
    assert thrown == [(0, pe.cards("6c 6h"), None), (0, pe.cards("3h"), None), (1, pe.cards("3c"), None)]


def test_baseball():
    cards = "3c 4c 9d Ac Ad 2c 7d  Kc Kd Kh 5s 5c 8d Qh  4h 2d 2h 6c 6d 7c 7h  Js"
    deal = scripted("baseball", 3, cards, wild=["pay", "decline"])
    assert pe.Event("show", 0, pe.cards("Js")) in deal.events  # the extra card that the black four bought
    assert (deal.hands[0], deal.hands[2], deal.wilds[0]) == (None, None, "3")
    assert deal.showdown().shares == (0, 1, 0)
    assert scripted("baseball", 3, cards, extra=["decline"]).showdown().shares == (1, 0, 0)


def test_a_baseball_leader_turns_nothing_and_beaten_seats_fold():
    deal = scripted("baseball", 2, "Ac Ad 4h 2c 5c 7d 8d  Kc Qd Th 2s 5h 6d 7c")
    assert (deal.hands[1], details(deal, "fold"), deal.exposed.count(pe.Card("4h"))) == (None, ["beaten"], 0)
    assert deal.showdown().shares == (1, 0)
    for seed in range(300):
        deal = pe.game("baseball").deal(2 + seed % 3, seed=seed)
        assert sum(deal.showdown().shares) == 1  # The last seat in is never made to turn a red four.


def test_a_failed_both_wins_nothing():
    for name, hands, board in [("thai-low", ["Ac 2d", "Kc Kd"], "3c 4d 8h Ks Qs"),
                               ("sumatran-high-low", ["Ac 2d 7c", "Kc Kd Qs"], "3c 4d 8h Ks")]:  # fmt: skip
        assert pe.game(name).showdown(hands, board, declared=["both"] * 2, bets=[5, 5]).carried == 10


def test_a_player_sees_both_of_their_hands():
    choices = []
    deal = pe.game("double-trouble").deal(2, seed=1, strategy=choices.append)
    assert [event.cards for event in choices[0].events[:3]] == [deal.events[0].cards, deal.events[1].cards, (None,) * 3]


def test_a_last_card_down_is_paid_for_in_dirty_schultz():
    assert details(scripted("dirty-schultz", 2, "", face=["down", "up"]), "pay") == ["to take a card down"]


def test_no_draw_is_offered_that_cannot_be_taken():
    counts = []
    for name in ("spit-in-the-ocean", "five-card-draw"):
        pe.game(name).deal(
            2, rng=Stacked("As"), strategy=lambda c: counts.append(c.count) if c.kind == "draw" and not c.seat else None
        )
    assert counts == [range(4), range(5)]


def test_super_stud():
    choices = []
    deal = pe.game("super-stud").deal(8, seed=1, strategy=choices.append)
    discard = next(choice for choice in choices if choice.kind == "discard")
    assert (len(discard.hand), len(discard.options), discard.count, len(deal.board)) == (5, 4, range(2, 3), 1)


def test_anaconda_passes_right_and_the_dog_gets_the_rest():
    cards = "2c 3c 4c 5c 6c 7c 8c  2d 3d 4d 5d 6d 7d 8d  2h 3h 4h 5h 6h 7h 8h"
    passes = [" ".join(rank + suit for rank in ranks) for ranks in ("234", "56", "7") for suit in "cdh"]
    deal = scripted("junkyard-dog", 3, cards, discard=["8c 7d"], stack=["6d 5d 4d 3d 2d"], **{"pass": passes})
    assert hands(deal)[0] == "6d 5d 4d 3d 2d"
    assert deal.exposed[::3] == pe.cards("6d 5d 4d 3d")
    assert (len(deal.markers), deal.stock) == (37, ())


def test_auction_and_buy_a_card():
    deal = scripted("auction", 2, "2c 3c 4c 5c 6c  2d 3d 4d 5d 6d  As Ks Qs", bid=[1, 2, 0, 0, 0, 1, 0])
    assert [hand[14:] for hand in hands(deal)] == [" Qs", " As"]
    assert details(deal, "buy") == [2, 1]
    deal = scripted("buy-a-card", 2, "2c 2d  As Ks Qs Js", buy=[1, 2], replace=["2c", ""])
    assert details(deal, "buy")[:2] == [10, 15]
    assert hands(deal)[0].startswith("Ks")
    assert hands(deal)[1].startswith("2d Js")
    assert pe.Card("Js") not in deal.exposed


def test_puff_and_sluff():
    deal = scripted("puff-and-sluff", 3, "2c 2d 2h  Ks 3c 4c 5c", keep=["pass", "keep", "pass"])
    assert [hand[:5] for hand in hands(deal)] == ["2c 3c", "2d Ks", "2h 5c"]
    assert pe.Card("4c") in deal.muck


def test_stud_and_draw_variations():
    assert [
        len(pe.game(name).deal(2, seed=1).exposed) for name in ("five-card-stud", "fifth card down", "roll-em-draw")
    ] == [8, 6, 8]
    assert [len(openers(pe.game(name).deal(2, seed=1))) for name in ("five-card-stud", "pistol-stud")] == [4, 5]
    assert len(pe.game("double-trouble").deal(3, seed=1).hands) == 6


def test_opening_in_jacks_or_better():
    tens, jacks = "Tc Td Ah Ks Qc  2h 5h 7h 9h 3c", "Tc Td Ah Ks Qc  Jc Jd 2h 3s 4c"
    assert openers(scripted("jacks-or-better", 2, jacks))[0] == 1
    assert scripted("jacks-or-better", 2, tens).showdown(dead_money=4).carried == 4
    assert openers(scripted(pe.game("jacks-or-better").replace(openers=["J J", "four-flush"]), 2, tens))[0] == 1
    assert scripted("jacks-back", 2, tens, draw=["", ""]).showdown().shares == (0, 1)


def test_drawing():
    cards = "Ac 2d 4h 6s 8c  Kc 2h 4s 6c 8d  3c 3d 3h 3s"
    assert hands(scripted("five-card-draw", 2, cards, draw=["2d 4h 6s 8c", ""]))[0] == "Ac 3c 3d 3h 3s"
    for draws, named in [
        (["Ac 2d 4h 6s"], "keep an ace"),
        (["", "2h 4s 6c 8d"], "seat 1 has 4"),
        (["Kc"], "come from"),
    ]:
        with pytest.raises(pe.RuleError, match=named):
            scripted("five-card-draw", 2, cards, draw=draws)
    with pytest.raises(pe.RuleError, match="'raise', but must be 'stay' or 'fold'"):
        scripted("five-card-draw", 2, cards, bet=["raise"])


def test_when_the_deck_runs_out():
    deal = pe.game("lowball").deal(10, seed=1, strategy=lambda c: c.options if c.kind == "draw" else None)
    assert details(deal, "reshuffle")
    stud = pe.game("stud").deal(8, seed=1)
    assert (len(stud.board), {len(hand) for hand in stud.hands}) == (1, {6})
    assert stud.showdown().hands["high"][3] == pe.best_hand(stud.hands[3], stud.board)
    greedy = pe.game("7-27").deal(20, seed=1, strategy=lambda c: "hit" if c.kind == "hit" else None)
    assert not greedy.stock


def test_a_7_27_hand_is_set_once_it_stops():
    deal = scripted("7-27", 2, "2c 3c 2d 3d  4c 4d 5c 5d", hit=["hit", "stand", "stand", "hit", "hit", "stand"])
    assert hands(deal) == ["2c 2d 4c", "3c 3d 4d 5c"]


def test_monostack_trades():
    assert hands(scripted("monostack", 3, "2c 9d Kh 5s", trade=["trade", "trade"])) == ["9d", "2c", "Kh"]
    assert hands(scripted("monostack", 2, "2c 9d 5s", trade=["trade", "trade"])) == ["9d", "5s"]


@pytest.mark.parametrize("name", ["guts", "678", "monostack", "between-the-sheets", "jacks-or-better", "holdem"])
def test_matches_end_with_every_chip_paid(name):
    for seed in range(10):
        match = pe.game(name).play(4, seed=seed, ante=5)
        assert (match.finished, match.carried, sum(match.net)) == (True, 0, 0)
        last = match.rounds[-1][0]
        if name == "guts":
            assert [len(hand) for hand in last.hands if hand] == [5]
        elif name == "678":
            assert max(map(sum, zip(*(result.shares for _, result in match.rounds)))) == 3
        elif name == "monostack":
            assert sorted(match.net) in ([-15, -15, -15, 45], [-15, -15, 15, 15], [-15, 5, 5, 5])


def test_a_match_that_nobody_joins_is_cut_off():
    match = pe.game("guts").play(3, seed=1, strategy=lambda choice: "out", max_rounds=6)
    assert (match.finished, len(match.rounds), match.net, match.carried) == (False, 6, (-7, -7, -7), 21)


def test_simulation():
    result = pe.game("holdem").simulate(2, 3000, seed=1)
    assert sum(result.wins["high"].values()) == result.scooped + result.split == 3000
    assert result.split / 3000 == pytest.approx(0.0407, abs=0.015)  # the exact figure for two random hands
    assert pe.game("jacks-or-better").simulate(3, 100, seed=1).carried > 50


def test_a_showdown_loads_neither_the_dealer_nor_numpy():
    code = "import pokereval as pe, sys; pe.game('holdem').showdown(['As Ad', None]); print(*sys.modules)"
    assert not {b"pokereval._dealing.dealer", b"numpy", b"rich"} & set(python("-c", code).stdout.split())


def test_deck():
    deck = pe.Deck(seed=1)
    deck.remove("As Kd")
    dealt = deck.deal(5)
    assert (len(deck), "As" in deck, dealt[0] in deck) == (45, False, False)
    assert set(deck.deal_many(500, 7).ravel().tolist()) == set(deck)
    deck.shuffle()
    assert len(set(deck)) == 50
    deck.reset()
    assert sorted(deck.deal(52)) == list(range(52))
    assert list(pe.Deck(seed=2)) == list(pe.Deck(seed=2)) != list(pe.Deck(seed=3))
    assert Counter(pe.Deck("pinochle", jokers=1, rng=random.SystemRandom()))[51] == 2
    for bad in (deck.deal, lambda: deck.remove("As"), lambda: deck.deal_many(1, 1)):
        with pytest.raises(pe.CardError):
            bad()


def test_dealing_is_even():
    rows = pe.Deck("royal", seed=1).deal_many(200_000, 6).astype(int) - 32
    for first, second in [(0, 1), (2, 5), (4, 5)]:
        counts = np.bincount(rows[:, first] * 20 + rows[:, second], minlength=400)[~np.eye(20, dtype=bool).ravel()]
        assert 280 < ((counts - counts.mean()) ** 2 / counts.mean()).sum() < 480  # chi-squared, 379 degrees


def test_a_printed_deal_has_no_place_numbers():
    assert "board Ah 8d 6d" in str(pe.game("holdem").deal(2, seed=1)).splitlines()
    assert "flip 4c" in str(pe.game("elevator").deal(2, seed=1)).splitlines()
