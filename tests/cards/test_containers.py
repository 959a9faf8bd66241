"""Containers whose iteration is not their content must raise, and never be read as something else."""

import random

import numpy as np
import pytest
from numpy.lib.stride_tricks import as_strided
from random_games import random_game

import pokereval as pe

HOLDEM, BOARD = pe.game("holdem"), "2c 7d 9h Js 3s"
TAKES_CARDS = {
    "cards": pe.cards,
    "evaluate": pe.evaluate,
    "best_hand": pe.best_hand,
    "a row": lambda hand: pe.evaluate_many([hand, "Qs Qd Qh"]),
    "a game": HOLDEM.evaluate,
    "a showdown": lambda hand: HOLDEM.showdown([hand, "Qs Qd"], BOARD),
    "a seat": lambda hand: pe.equity([hand, "QsQd"], BOARD),
    "dead": lambda hand: pe.equity(["KsKd", "QsQd"], BOARD, hand),
    "a deck": pe.Deck().remove,
    "treys": pe.interop.to_treys,
}
TAKES_A_LIST = {
    "bets": lambda given: HOLDEM.showdown(["As Ad", "Ks Kd"], BOARD, bets=given),
    "hands": lambda given: HOLDEM.showdown(given, BOARD),
    "seats": lambda given: pe.equity(given, BOARD),
    "treys": pe.interop.from_treys,
}


@pytest.mark.parametrize("call", TAKES_CARDS.values(), ids=TAKES_CARDS)
def test_keys_are_cards_only_if_they_say_so(call):
    for keys in ([8, 9], np.array([8, 9])):
        with pytest.raises(TypeError, match="numbers as keys"):
            call(dict(zip(keys, ["As", "Ad"])))
    if call is not TAKES_CARDS["a deck"]:
        expected = np.array(call("As Ad"), object).tolist()
        for keys in (["As", "Ad"], pe.cards("As Ad")):
            assert np.array(call(dict.fromkeys(keys)), object).tolist() == expected


@pytest.mark.parametrize("call", [*TAKES_CARDS.values(), *TAKES_A_LIST.values()], ids=[*TAKES_CARDS, *TAKES_A_LIST])
def test_a_data_frame_is_not_its_labels(call):
    pandas = pytest.importorskip("pandas")
    with pytest.raises(TypeError, match="data frame"):
        call(pandas.DataFrame([[51, 49]], columns=[8, 9]))


@pytest.mark.parametrize("call", TAKES_A_LIST.values(), ids=TAKES_A_LIST)
def test_a_dict_is_not_a_list(call):
    with pytest.raises(TypeError):
        call(dict.fromkeys(range(1326 if call is pe.Range else 2), 5))


def test_a_data_frame_is_a_batch_and_its_row_a_hand():
    frame = pytest.importorskip("pandas").DataFrame([[51, 49], [0, 4]])
    assert pe.evaluate_many(frame).tolist() == [pe.evaluate(frame.iloc[row]) for row in (0, 1)]


def test_a_set_is_taken_only_where_any_order_gives_the_same():
    rng, taken, refused = random.Random(1), 0, 0
    for game in [*pe.games(), *map(random_game, range(300))]:
        for players in game.players[:1]:
            deal = game.deal(players, seed=1)
            given = {"hole": next(filter(None, deal.hands), ()), "board": deal.board, "markers": deal.markers}
            given["exposed"] = deal.exposed
            try:
                values = [game.evaluate(**given, side=side) for side in game.sides]
            except pe.CardError:  # The deal stopped early.
                continue
            for name, cards in given.items():
                if len(set(cards)) < max(2, len(cards)):
                    continue
                try:
                    game.evaluate(**given | {name: set(cards)})
                except TypeError:
                    refused += 1
                    continue
                taken += 1
                shuffled = given | {name: rng.sample(cards, len(cards))}
                assert [game.evaluate(**shuffled, side=side) for side in game.sides] == values, (game.steps, name)
    assert min(taken, refused) > 50


def test_every_call_refuses_a_set_whose_order_matters():
    game, board, hands = pe.game("forty-four"), {"Kh", "9d", "7s", "3h"}, ["As Ad 3c 4c", "Qs Qd 5c 6c"]
    for call in (
        lambda: game.best_hand(hands[0], board),
        lambda: game.evaluate_many(hands, [board, board]),
        lambda: game.showdown(hands, board),
        lambda: pe.equity(hands, board, game=game),
    ):
        with pytest.raises(TypeError, match="order"):
            call()
    with pytest.raises(pe.RuleError, match="order"):
        pe.game("roll-em-draw").deal(2, strategy=lambda choice: set(choice.options) if choice.kind == "stack" else None)


@pytest.mark.parametrize("evaluate_many", [pe.evaluate_many, HOLDEM.evaluate_many])
def test_rows_that_are_not_what_they_seem(evaluate_many):
    masked = np.ma.masked_equal([51, 47], 47)
    for rows in ([masked, masked], [[masked], [masked]], [[0, 1], masked]):
        with pytest.raises(TypeError, match="masked"):
            evaluate_many(rows)
    for rows in (["As Ks", None], [[51, 47], None], np.array(["As Ks", None], object)):
        with pytest.raises(TypeError, match=r"row 1 .*None"):
            evaluate_many(rows, "2c 3d 4h")
    for board in (None, "2c 3d 4h", [], np.empty((0, 3), int)):
        assert evaluate_many([], board).shape == (0,)
    assert evaluate_many(["As Ks", "Qd Qc"], ["2c 3d 4h", None])[1] == pe.evaluate("Qd Qc")


def test_none_among_single_cards_is_a_place_and_not_a_row():
    game, hole, board = pe.game("elevator"), "Ac 9d 9h 3s 4s", ["Ad", None, "2c", None, "Ah"]
    assert game.evaluate_many([hole], board).tolist() == [game.evaluate(hole, board)]


def test_out_is_refused_exactly_when_it_overlaps_itself():
    rng, hands = random.Random(1), pe.Deck(seed=1).deal_many(12, 7).reshape(2, 3, 2, 7)
    for _ in range(400):
        strides = [rng.randint(-14, 14) for _ in range(3)]
        out = as_strided(np.zeros(200, np.uint16)[100:], (2, 3, 2), strides)
        offsets = sorted(np.dot(index, strides) for index in np.ndindex(out.shape))
        if min(np.diff(offsets)) >= 2:
            assert np.array_equal(pe.evaluate_many(hands, out=out), pe.evaluate_many(hands))
        else:
            with pytest.raises(pe.RuleError, match="place of its own"):
                pe.evaluate_many(hands, out=out)


def test_a_shuffle_must_be_in_place():
    class Pure:
        def shuffle(self, cards):
            return cards[::-1]

    class InPlace:
        def shuffle(self, cards):
            cards.reverse()
            return cards

    for start in (lambda rng: list(pe.Deck(rng=rng)), lambda rng: HOLDEM.deal(2, rng=rng).hands[0]):
        assert start(InPlace())[0] == 51
        with pytest.raises(pe.RuleError, match="returned another"):
            start(Pure())
