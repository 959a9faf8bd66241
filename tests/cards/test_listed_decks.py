"""Decks that are given as a list of cards, and the two research games that have them."""

import pickle
import random
from collections import Counter
from itertools import combinations, permutations

import numpy as np
import pytest
from reference import Reference, assert_same_order

import pokereval as pe

KUHN = "Js Qs Ks"
UNEVEN = "2c 2d 3c 4c 4h 5c 5s 6c 9d 9h 9s Th Jh Qh Kh Kd Ac Ah"
DOUBLED = "Th Jh Js Qh Kh Kd Ah " * 2


def text(cards):
    return " ".join(str(pe.Card(card)) for card in cards)


def test_the_order_and_form_of_the_list_do_not_matter():
    for form in ("Ks Js Qs", "qsksjs", ["Ks", "Qs", "Js"], set(pe.cards(KUHN)), np.array([47, 39, 43])):
        assert pe.Game(hole=1, deck=form) == pe.Game(hole=1, deck=KUHN)
        assert pe.ranking(deck=form) == pe.ranking(deck=KUHN)
        assert list(pe.Deck(form, seed=3)) == list(pe.Deck(KUHN, seed=3))
    assert sorted(pe.Deck(KUHN)) == sorted(pe.cards(KUHN))


@pytest.mark.parametrize("name", ["standard", "short", "piquet", "royal", "pinochle"])
def test_the_cards_of_a_named_deck_are_that_deck(name):
    cards = text(pe.Deck(name))
    assert pe.Game(hole=2, deck=cards) == pe.Game(hole=2, deck=name)
    assert list(pe.Deck(cards, seed=1)) == list(pe.Deck(name, seed=1))


def test_jokers_in_the_list_are_the_option():
    for make in (pe.ranking, lambda **options: pe.Game(hole=1, **options)):
        assert make(deck=f"Joker {KUHN}") == make(deck=KUHN, jokers=1) == make(deck=f"{KUHN} Joker", jokers=1)
    assert len(pe.Deck(f"{KUHN} Joker Joker")) == 5


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"deck": "Js Js Qs"}, "Js twice and Qs once"),
        ({"deck": "Js Js Js"}, "Js 3 times"),
        ({"deck": "2c 2c"}, "nines and up"),
        ({"deck": "Js Qx"}, "Qx"),
        ({"deck": "shrot"}, "short"),
        ({"deck": "Joker"}, "no card with a rank"),
        ({"deck": []}, "no card with a rank"),
        ({"deck": "Js" + " Joker" * 9}, "jokers"),
        ({"deck": "Js Joker", "jokers": 2}, "lists 1 joker"),
    ],
)
def test_bad_lists(options, named):
    for make in (pe.Deck, pe.ranking, lambda **options: pe.Game(hole=1, **options)):
        with pytest.raises(pe.RuleError, match=named):
            make(**options)


def test_everything_is_stored_whole(tmp_path):
    game = pe.Game(hole=1, board=1, deck=f"{UNEVEN} Joker", wild="9", steps=pe.game("leduc").steps)
    lines = ["format = 1", 'name = "custom"', "hole = 1", "board = 1", f'deck = "Joker {UNEVEN}"', 'wild = "9"']
    (tmp_path / "game.toml").write_text("\n".join([*lines, f"steps = {list(game.steps)}"]), "utf-8")
    assert pe.load_game(tmp_path / "game.toml") == pickle.loads(pickle.dumps(game)) == game
    assert pickle.loads(pickle.dumps(game.high)) == game.high
    deck, table = pe.Deck(DOUBLED, seed=1), game.start([9, 9], ante=1, seed=1)
    copy = pickle.loads(pickle.dumps(deck))
    deck.reset(), copy.reset()
    assert list(copy) == list(deck)
    assert pe.Table.from_dict(table.to_dict()).to_dict() == pickle.loads(pickle.dumps(table)).to_dict()


@pytest.mark.parametrize(
    ("name", "options"),
    [
        *((name, {"deck": UNEVEN}) for name in ("high", "deuce-to-seven", "badugi")),
        ("high", {"deck": UNEVEN, "wild": "3"}),
        ("high", {"deck": DOUBLED}),
        ("high", {"deck": "5c 5d 6c 7c 8c 8h 9h Kc Ac As", "low_ace": True}),
        ("three-card", {"deck": "Jh Js Qh Qs Kh Ks", "jokers": 1}),
    ],
)
def test_values_and_frequencies_agree_with_the_reference(name, options):
    ranking, reference = pe.ranking(name, **options), Reference(name, **options)
    hands = list(combinations(reference.cards, 5))
    values = ranking.evaluate_many(np.array(hands, np.uint8)).tolist()
    assert ranking.frequencies(5) == Counter(map(ranking.category, values))
    some = random.Random(1).sample(hands, min(len(hands), 300))
    assert_same_order(map(ranking.evaluate, some), map(reference.score, some))
    assert values == list(map(ranking.evaluate, hands))


@pytest.mark.parametrize("width", [5, 7])
@pytest.mark.parametrize("dtype", ["u1", "i8"])
def test_a_card_that_is_not_listed_is_refused_everywhere(width, dtype):
    game = pe.game("holdem").replace(deck=UNEVEN)
    rows = pe.Deck(UNEVEN, seed=1).deal_many(1000, width).astype(dtype)
    rows[300, 0] = pe.Card("7d")
    hole, board = rows[300, :2], rows[300, 2:]
    for call in (
        lambda: game.high.evaluate(text(rows[300])),
        lambda: game.high.evaluate(rows[300].tolist()),
        lambda: game.high.evaluate_many(rows),
        lambda: game.evaluate(hole, board),
        lambda: game.evaluate_many(rows[:, :2], rows[:, 2:]),
        lambda: game.showdown(["7d 2c", "2d 3c"], "Th Jh Qh Kh Kd"),
        lambda: game.showdown_many(np.array([[pe.cards("7d 2c"), pe.cards("2d 3c")]]), "Th Jh Qh Kh Kd", bets=1),
        lambda: game.start([9, 9], ante=1, hands=[text(hole), None]),
        lambda: pe.equity([text(hole), "random"], text(board), game=game),
        lambda: pe.equity_many(rows[:, :2], rows[:, 2:], game=game),
        lambda: pe.features_many(rows[:, :2], rows[:, 2:], game=game),
        lambda: pe.Board("7d 2c 2d", game),
    ):
        with pytest.raises(pe.CardError, match="7d is not in the deck"):
            call()


def test_openers_need_not_be_in_the_deck():
    game = pe.game("jacks-or-better").replace(deck=UNEVEN)
    hands = ["Kh Kd 2c 3c 4h", "9d 9h 5c 6c Th"]
    table = game.start([9, 9], ante=1, hands=hands)
    assert table.choice.options == ("open", "pass")
    assert game.start([9, 9], ante=1, hands=hands[::-1]).choice.seat == 1


def test_a_deck_that_is_too_small_for_the_game():
    for name in ("holdem", "junkyard-dog"):
        with pytest.raises(pe.RuleError, match="the deck has only 3 cards"):
            pe.game(name).replace(deck=KUHN)


def test_an_indexer_needs_whole_ranks():
    assert pe.Indexer([2], text(range(12, 52))).size == 100
    with pytest.raises(pe.RuleError, match="all four suits"):
        pe.Indexer([1], KUHN)


@pytest.mark.parametrize(
    ("name", "seats", "board"),
    [
        ("holdem", ["Ac Kd", "9d 9h"], None),
        ("holdem", ["Ac Kd", "random"], None),
        ("holdem", ["Ac Kd", "99, KQs, A2s"], None),
        ("holdem", ["22+", "A2+, KQ"], "Th"),
        ("holdem", ["22+", "A2+", "KQ, 54"], "Th Jh 3c"),
        ("omaha", ["Ac 2d Kh Kd", "random"], "Th Jh 3c"),
        ("omaha-hi-lo", ["Ac 2d Kh Kd", "9d 9h 4c 5c"], None),
    ],
)
def test_equity_is_as_if_the_other_cards_were_dead(name, seats, board):
    game, dead = pe.game(name).replace(deck=UNEVEN), set(range(52)) - set(pe.cards(UNEVEN))
    wanted = pe.equity(seats, board, game=name, dead=dead, method="exact").equity
    assert pe.equity(seats, board, game=game, method="exact").equity == pytest.approx(wanted)
    sampled = pe.equity(seats, board, game=game, method="sample", samples=20_000, seed=1)
    assert sampled.equity == pytest.approx(wanted, abs=0.02)


@pytest.mark.slow
def test_equity_with_uneven_suits_agrees_with_the_reference():
    game, reference = pe.game("holdem").replace(deck=UNEVEN), Reference(deck=UNEVEN)
    hole, board = pe.cards("Ac Kd"), pe.cards("Th Jh 3c")
    left, shares = set(reference.cards) - {*hole, *board}, []
    for more in combinations(left, 2):
        own = reference.score([*hole, *board, *more])
        for other in combinations(left - set(more), 2):
            score = reference.score([*other, *board, *more])
            shares.append((own > score) + (own == score) / 2)
    wanted = pytest.approx(np.mean(shares))
    assert pe.equity([hole, "random"], board, game=game).equity[0] == wanted
    assert pe.Board(board, game).equity(None)[pe.combo_index(hole)] == wanted


def test_the_preflop_table_is_not_for_a_deck_that_lacks_a_card():
    game = pe.game("holdem").replace(deck=[card for card in range(52) if card != pe.Card("7h")])
    seats = ["Ah Kh", "Qs Qd"]
    assert pe.equity(seats, game=game).equity == pytest.approx(pe.equity(seats, dead="7h").equity)
    assert pe.equity(seats, game=game).equity[0] < pe.equity(seats).equity[0]


def test_equity_in_the_research_games():
    assert pe.equity(["Qs", "??"], game="kuhn").equity == (0.5, 0.5)
    assert pe.equity(["Js", "Kh"], game="leduc").equity == (0.25, 0.75)


@pytest.mark.parametrize(
    ("name", "stakes", "wanted"),
    [("kuhn", {"bet": 1, "max_bets": 1}, (12, 30, 42)), ("leduc", {"bet": (2, 4), "max_bets": 2}, (936, 5520, 32880))],
)
def test_the_research_games_have_their_known_trees(name, stakes, wanted):
    game, states, endings = pe.game(name), set(), {}

    def walk(table, hands, board, actions):
        choice = table.choice
        if choice is None:
            endings[hands, board, actions] = abs(table.net[0])
            return
        states.add((tuple(choice.hand), tuple(choice.board), actions))
        for answer in choice.options:
            branch = table.copy()
            branch.act(answer)
            walk(branch, hands, tuple(choice.board), (*actions, answer))

    for first, second, *board in permutations(pe.cards(game.deck), 2 + game.board):
        table = game.start([100, 100], ante=1, limit="fixed-limit", hands=[[first], [second]], board=board, **stakes)
        walk(table, (first, second), (), ())
    assert (len(states), len(endings), sum(endings.values())) == wanted
