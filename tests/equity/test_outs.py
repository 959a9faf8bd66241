"""Tests the chance of each out, and the leaders on each side."""

import math
import pickle
from collections import Counter
from itertools import product

import pytest
from helpers import ROOT

import pokereval as pe


def brute_chances(seats, board, game, dead=""):
    """Returns each card's chance of coming next, from every deal of the ranges and then every card that is left."""
    gone, ranges = set(pe.cards(f"{board} {dead}")), [pe.Range(seat, game) for seat in seats]
    deck, found = set(range(16 if game == "short-deck" else 0, 52)) - gone, Counter()
    for hands in product(*([(hand, one.weight(hand)) for hand in one if set(hand) <= deck] for one in ranges)):
        held = [card for hand, _ in hands for card in hand]
        if len(set(held)) == len(held):
            found.update(dict.fromkeys(deck.difference(held), math.prod(weight for _, weight in hands)))
    return {card: weight / found.total() for card, weight in found.items()}


@pytest.mark.parametrize(
    ("seats", "board", "game", "dead"),
    [
        (["AhQh", "KK,99,AK:0.3"], "Kh9h4c", "holdem", "Ad"),
        (["AA,AKs:0.5", "KK+,AQ"], "Kh9h4c2d", "holdem", ""),
        (["AA,KK:0.2", "AK,QQ", "AQs,KQ", "JJ+"], "Kh9h4c2d", "holdem", ""),
        (["AhKh", "AsKs,AsQs"], "Jh9h4c2d", "holdem", ""),
        (["AhKh", "22+,A5s"], "Jh9h6c7d", "short-deck", ""),
        (["AAKK", "AKQJ:xxxy"], "Kh9h4c2d", "omaha", ""),
    ],
)
def test_chances_are_those_of_every_deal(seats, board, game, dead):
    outs = pe.outs(seats, board, game, dead=dead)
    assert {card: out.chance for card, out in outs.items()} == pytest.approx(brute_chances(seats, board, game, dead))


@pytest.mark.parametrize(
    ("seats", "board", "game", "error"),
    [
        (["AhKh", "random"], "Kd9h4c", "holdem", 1e-9),
        (["15%", "40%"], "Kd9h4c", "holdem", 1e-9),
        (["15%", "40%", "60%"], "Kd9h4c2s", "holdem", 1e-4),
        (["AA", "KK,QQ"], "Kd9h4c2s", "omaha", 1e-3),
        (["(As Ad) 7c 8c 2h 2d", "(KK,AK) Kd 9h 3s 4s"], None, "stud", 1e-9),
        (["AhKhJs", "QsQdTd"], "Ah9hTc", "pinochle-holdem", 1e-9),
        (["AhKh", "QsQd"], "Kd9h4c", pe.game("holdem").replace(jokers=2), 1e-9),
    ],
)
def test_the_outs_average_to_the_equity(seats, board, game, error):
    outs = pe.outs(seats, board, game).values()
    assert sum(out.chance for out in outs) == pytest.approx(1)
    mean = sum(out.chance * out.equity[0] for out in outs)
    assert mean == pytest.approx(pe.equity(seats, board, game=game, method="exact").equity[0], abs=error)


def test_each_side_has_its_leaders():
    game, seats, board = pe.game("omaha-hi-lo"), ["As2dQcJc", "KhKd9s9c"], "4h7dKsTc"
    outs = pe.outs(seats, board, game)
    for card, out in outs.items():
        assert list(out.sides) == ["high", "low"]
        for side, leaders in out.sides.items():
            values = [game.evaluate(seat, f"{board} {card}", side=side) for seat in seats]
            assert leaders == tuple(seat for seat, value in enumerate(values) if value == max(values) > 0)
    against_a_range = pe.outs([seats[0], "KK99"], board, game)
    assert against_a_range[pe.Card("3c")].sides == {"high": (1,), "low": (0,)}
    assert against_a_range[pe.Card("Qd")].sides == {"high": (0,), "low": ()}


def test_pickles_keep_the_new_fields_and_may_lack_them():
    outs, card = pe.outs(["AhKh", "QsQd"], "2h 7h 9c 3s"), pe.Card("Jh")
    copy = pickle.loads(pickle.dumps(outs))
    assert (type(copy), copy[card].chance, copy[card].sides) == (dict, 1 / 44, {"high": (0,)})
    stored = pickle.loads((ROOT / "tests/stored/0.1.pickle").read_bytes())["outs"]
    assert stored == outs
    assert hash(stored[card]) == hash(outs[card])
    assert math.isnan(stored[card].chance)
    assert stored[card].sides == {}


@pytest.mark.parametrize(
    ("seats", "game", "exact"),
    [
        (["AhKh", "QsQd"], "holdem", True),
        (["15%", "100%"], "holdem", True),
        (["15%", "10%", "20%"], "holdem", True),
        (["60%", "70%", "80%"], "holdem", False),
        (["AhKhQsJs", "AA"], "omaha", True),
        (["AA", "KK,QQ"], "omaha", False),
    ],
)
def test_an_out_whose_chance_is_sampled_is_not_exact(seats, game, exact):
    assert {out.exact for out in pe.outs(seats, "Kd9h4c2s", game).values()} == {exact}
