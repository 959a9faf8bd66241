"""Tests `odds` against a count of every deal."""

import json
import pickle
from collections import Counter
from itertools import combinations

import pytest

import pokereval as pe


def left(*known):
    return [card for card in range(52) if card not in pe.cards(" ".join(known))]


@pytest.mark.parametrize(
    ("name", "side", "hand", "board", "dead"),
    [
        ("holdem", "high", "AhKh", "2h7h9c", "Qh"),
        ("omaha-hi-lo", "high", "As2d3cKc", "4h7dKs", ""),
        ("omaha-hi-lo", "low", "As2d3cKc", "4h7dKs", "5c"),
        ("stud-hi-lo", "low", "As2d3c9h9s", "", "4c 4d"),
        ("badugi", "low", "As2d", "", "Kc Kd"),
        ("drawmaha", "draw", "AsAd7c", "2h7h9cTsJs", ""),
        ("drawmaha", "omaha", "AsAd7c8d", "2h7h9cTs", ""),
        ("spit-in-the-ocean", "high", "AsKs9d", "", ""),
    ],
)
def test_categories(name, side, hand, board, dead):
    game, counts = pe.game(name), Counter()
    stub, held, shared = left(hand, board, dead), pe.cards(hand), pe.cards(board)
    for own in combinations(stub, game.hole - len(held)):
        for more in combinations([card for card in stub if card not in own], game.board - len(shared)):
            best = game.best_hand([*held, *own], [*shared, *more], side=side)
            counts[best and best.category] += 1
    odds = pe.odds(hand, board, game, side=side, dead=dead)
    assert odds.exact
    assert odds.samples == 0
    assert odds.categories == pytest.approx({name: count / counts.total() for name, count in counts.items() if name})


def test_a_range_is_the_mean_of_its_hands():
    pair, suited = pe.odds("9s9d", "Ah7h9c"), pe.odds("KhQh", "Ah7h9c")
    mean = (pair.at_least("flush") + 0.5 * suited.at_least("flush")) / 1.5
    assert pe.odds("9s9d,KhQh:0.5,AhAd", "Ah7h9c").at_least("flush") == pytest.approx(mean)


def test_any_hand_is_counted_as_the_ranking_counts_it():
    assert pe.odds("random").categories["full-house"] == pytest.approx(3_473_184 / 133_784_560)
    assert pe.odds("random", game="five-card-draw").at_least("royal-flush") == pytest.approx(4 / 2_598_960)


def test_a_long_question_is_sampled_repeatably():
    odds = pe.odds("random", dead="2c")
    assert not odds.exact
    assert odds.samples == 1_000_000
    assert odds == pe.odds("random", dead="2c")
    assert odds.categories["pair"] == pytest.approx(0.437, abs=0.005)


@pytest.mark.slow
@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_every_game_with_equity_has_odds(game):
    deal = game.deal(min(game.players), seed=1)
    hands, board = [hand for hand in deal.hands if hand], deal.board[:-1]
    try:
        pe.equity(hands, board, game=game, samples=1)
    except pe.PokerError:
        pytest.skip("this deal has no equity")
    found = [pe.odds(hands[0], board, game, side=side).categories for side in game.sides]
    assert all(0 < chance <= 1 for categories in found for chance in categories.values())
    assert all(sum(categories.values()) < 1 + 1e-9 for categories in found)


@pytest.mark.parametrize(
    ("name", "side", "hand", "board", "goal", "rival_cards"),
    [
        ("holdem", "high", "Th9h", "8h7h2c", "straight", 2),
        ("holdem", "high", "AhAd", "8h7h2c2d", "two-pair", 2),
        ("omaha-hi-lo", "high", "JsTd7c6c", "9h8h2s", "straight", 2),
        ("omaha-hi-lo", "low", "As3dQcKc", "2h7dKs", 8, 2),
        ("badugi", "low", "As2d3c", "", "J", 4),
        ("razz", "low", "As2d3c4h", "", 7, 5),
    ],
)
def test_outs_and_nut_outs(name, side, hand, board, goal, rival_cards):
    game = pe.game(name)
    dead = pe.cards("") if board else [card for card in left(hand) if card // 4 in range(6, 12) and card % 4 != 2]
    stub = [card for card in left(hand, board) if card not in dead]
    worst = {"straight": "5c4d3h2sAc", "two-pair": "3c3d2h2s4c", 8: "8c7d6h5s4c", "J": "JcTd9h8s", 7: "7c6d5h4s3c"}[
        goal
    ]
    ranking = pe.ranking("high" if side == "high" else "badugi" if name == "badugi" else "razz")

    def value(hole, shared):
        if name != "omaha-hi-lo":
            return ranking.evaluate([*hole, *shared])
        return max(ranking.evaluate(two + three) for two in combinations(hole, 2) for three in combinations(shared, 3))

    outs, nuts = [], []
    for card in stub:
        hole, shared = (pe.cards(hand), (*pe.cards(board), card)) if board else ((*pe.cards(hand), card), ())
        if (own := value(hole, shared)) >= ranking.evaluate(worst):
            outs.append(card)
            rivals = combinations([other for other in stub if other != card], rival_cards)
            nuts += [card] * all(value(rival, shared) <= own for rival in rivals)
    odds = pe.odds(hand, board, game, side=side, dead=dead)
    assert (list(odds.outs(goal)), list(odds.nut_outs(goal))) == (outs, nuts)


def test_a_second_board_does_not_deal_the_first_one_out():
    game = pe.game("holdem").replace(boards=2, board=10, steps=())
    double = pe.odds("AhKh", "2h7h9c???? 3c4c5c????", game)
    assert double.nut_outs("flush") == pe.odds("AhKh", "2h7h9c", dead="3c4c5c").nut_outs("flush")


def test_a_side_that_is_not_a_poker_hand():
    game = pe.game("chicago")
    odds = pe.odds("3sKd2c3c4c9h", game=game, side=game.sides[1])
    assert odds.at_least(game.sides[1]) == 1
    assert odds.nut_outs(game.sides[1]) == pe.cards("2s")  # The lowest spade wins.
    with pytest.raises(pe.RuleError, match=f"'flush'.*Give a category \\({game.sides[1]}\\)"):
        odds.at_least("flush")


@pytest.mark.parametrize(
    ("seat", "board", "message"),
    [("QQ+", "2h7h9c", "own cards"), ("Ah??", "2h7h9c", "own cards"), ("AhKh", "2h7h9c3s4s", "no card is still")],
)
def test_outs_that_cannot_be_listed(seat, board, message):
    with pytest.raises(pe.RuleError, match=message):
        pe.odds(seat, board).outs("flush")


def test_the_result_travels():
    odds = pe.odds("As2dQcKc", "4h7dKs", "omaha-hi-lo", side="low")
    copy = pickle.loads(pickle.dumps(odds))
    assert copy == odds
    assert hash(copy) == hash(odds)
    assert copy.nut_outs(8) == odds.nut_outs(8)
    assert json.loads(json.dumps(odds.to_dict()))["categories"] == odds.categories
    assert "no qualifying hand" in odds._repr_html_()
