"""Redeals in which other seats hold hands from ranges."""

import random
from collections import Counter
from itertools import product

import pytest
from random_tables import played_out

import pokereval as pe

HOLDEM, OMAHA = pe.game("holdem"), pe.game("omaha")


def held(table, seat):
    """Returns the cards that the seat holds, or that it folded."""
    cards = []
    for event in table.events:
        if event.seat == seat and event.kind == "discard":
            cards = [card for card in cards if card not in event.cards]
        elif event.seat == seat:
            cards += event.cards
    return cards


def redeals(table, ranges, count=30):
    """Returns redeals for seat 0, after checking that they look the same to it and could have happened."""
    copies = [table.redeal(0, ranges, seed=seed) for seed in range(count)]
    for copy in copies[:30]:
        assert copy.view(0) == table.view(0)
        assert pe.Table.from_dict(copy.to_dict()).events == copy.events
    return copies


@pytest.mark.parametrize(
    ("game", "own", "weights"),
    [
        (HOLDEM, "As 2c", [{"AhAd": 1, "AsKs": 9, "KhKd": 0.5, "QhQd": 0.1}, {"AhKh": 1, "AdQd": 2, "7c7d": 0.2}]),
        (OMAHA, "As 2c 3c 4c", [{"AhAdKcQc": 1, "AsKs9c9d": 9, "KhKd8c8d": 0.3}, {"AhJhTh9h": 1, "7c7d6c6d": 0.2}]),
    ],
    ids=["holdem", "omaha"],
)
def test_hands_are_drawn_together_by_their_weights(game, own, weights):
    table = game.start([50] * 3, blinds=(1, 2), hands=[own, None, None])
    chances = {
        (frozenset(pe.cards(one)), frozenset(pe.cards(two))): weights[0][one] * weights[1][two]
        for one, two in product(*weights)
        if len({*pe.cards(one), *pe.cards(two), *pe.cards(own)}) == 3 * game.hole
    }
    ranges = {1: pe.Range(weights[0], game), 2: pe.Range(weights[1], game)}
    seen = Counter((frozenset(held(copy, 1)), frozenset(held(copy, 2))) for copy in redeals(table, ranges, 4000))
    assert set(seen) == set(chances)
    for deal, weight in chances.items():
        mean = 4000 * weight / sum(chances.values())
        assert abs(seen[deal] - mean) < 4 * mean**0.5


def test_a_wide_range_is_drawn_evenly_and_in_any_order():
    table, hands = OMAHA.start([50] * 2, hands=["As Ks 2c 3d", None]), pe.Range("AA,KK", OMAHA)
    drawn = [held(copy, 1) for copy in redeals(table, {1: "AA,KK"}, 2000)]
    assert all(hand in hands for hand in drawn)
    assert 900 < sum(sum(card.rank == 12 for card in hand) > 1 for hand in drawn) < 1100
    assert 900 < sum(hand[0] < hand[3] for hand in drawn) < 1100


def test_the_result_depends_on_no_hidden_card():
    one, other = (HOLDEM.start([50] * 3, hands=["As Kd", *rest]) for rest in (["AhAd", "AcKs"], ["7c2d", None]))
    for seed in range(20):
        first, second = (
            one.redeal(0, {1: "AA,KK", 2: "5%"}, seed=seed),
            other.redeal(0, {2: "5%", 1: "AA,KK"}, seed=seed),
        )
        assert played_out(first, random.Random(1)).events == played_out(second, random.Random(1)).events


def test_in_stud_a_range_is_the_first_down_cards_and_up_cards_are_seen():
    table = pe.game("stud").start([50] * 3, ante=1, hands=["2c 3c 4c", "?? ?? Ah", "?? ?? As"], seed=1)
    table = table.redeal(0, {1: "AA"}, seed=1)
    while len(table.choice.hand) < 7:
        table.act()
    copies = redeals(table, {1: "AA"})
    assert {frozenset(held(copy, 1)[:2]) for copy in copies} == {frozenset(pe.cards("Ac Ad"))}
    assert len({held(copy, 1)[6] for copy in copies}) > 5


def test_after_a_discard_or_a_draw_a_range_is_what_the_seat_holds_now():
    table = pe.game("crazy-pineapple").start([50] * 2, ante=1, seed=1)
    assert all(sum(card.rank == 5 for card in held(copy, 1)) >= 2 for copy in redeals(table, {1: "77"}))
    while len(held(table, 1)) == 3:
        table.act()
    assert {pe.starting_hand(held(copy, 1)) for copy in redeals(table, {1: "77"})} == {"77"}

    game = pe.game("five-card-draw").replace(steps=["deal 5 down", "draw 3 4", "bet"])
    table = game.start([50] * 2, ante=1, hands=["2c 3c 4c 5c 7d 8d", "As 2d 3d 4d 6h"], seed=1)
    table.act(["7d"])
    table.act(["2d", "3d", "4d", "6h"])
    for copy in redeals(table, {1: "77"}):
        assert held(copy, 1) in pe.Range("77", game)
        assert held(copy, 1)[0].rank == pe.Card("As").rank
    with pytest.raises(pe.RangeError, match="kept an ace"):
        table.redeal(0, {1: "KKKQQ"})


def test_a_folded_seat_takes_its_cards_out_of_play_and_a_shown_hand_stays():
    table = HOLDEM.start([50] * 3, blinds=(1, 2), hands=["2c 3d", "7h 8h", None], board="4c 5c 9d Td Jh")
    table.act("fold")
    while table.choice:
        table.act()
    for copy in redeals(table, {1: "KK", 2: "AA"}):
        assert (held(copy, 1), pe.starting_hand(held(copy, 2))) == (list(pe.cards("7h 8h")), "AA")


def test_ranges_that_nearly_always_clash_are_still_dealt():
    table, hands = HOLDEM.start([50] * 11, hands=["2c 3d", *[None] * 10]), pe.Range("TT+,AT+,KT+,QT+,JT")
    for copy in redeals(table, dict.fromkeys(range(1, 11), hands), 3):
        assert all(held(copy, seat) in hands for seat in range(1, 11))


@pytest.mark.parametrize(
    ("game", "ranges", "error", "message"),
    [
        ("holdem", {1: "AsAh"}, pe.RangeError, "seat 1 has no hand among the cards unseen by seat 0"),
        ("holdem", {1: "AA", 2: "AA"}, pe.RangeError, "seats 1, 2 a hand from its range"),
        ("omaha", {1: "AA", 2: "AA"}, pe.RangeError, "seats 1, 2 a hand from its range"),
        ("omaha", {2: "AAAA"}, pe.RangeError, "seat 2 has no hand"),
        ("short-deck", {1: "22"}, pe.RangeError, "no hand"),
        ("holdem", {1: "AZ"}, pe.RangeError, "the range of seat 1: "),
        ("omaha", {1: pe.Range("AA")}, pe.RangeError, "where 4 are needed"),
        ("five-card-stud", {1: "AA"}, pe.RangeError, "starts with 1 down card"),
        ("pinochle-holdem", {1: "AA"}, pe.RangeError, "single deck"),
        ("holdem", {0: "AA"}, pe.RuleError, "only for other seats"),
        ("holdem", {3: "AA"}, pe.RuleError, "from 0 to 2"),
        ("holdem", ["AA"], TypeError, "must map seats to ranges"),
    ],
)
def test_impossible_ranges_get_a_clear_error(game, ranges, error, message):
    with pytest.raises(error, match=message):
        pe.game(game).start([50] * 3, hands=["As", None, None], seed=1).redeal(0, ranges)
