"""Tests `holds` and `holds_many` against a brute force that deals out every draw."""

import pickle
import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

import pokereval as pe

DRAW = pe.game("cardroom-draw")
JACKS = {
    "royal-flush": 800, "straight-flush": 50, "four-of-a-kind": 25, "full-house": 9, "flush": 6, "straight": 4,
    "three-of-a-kind": 3, "two-pair": 2, "J J": 1,
}  # fmt: skip
DEUCES = {
    "AxKxQxJxTx": 800, "2222": 200, "royal-flush": 25, "five-of-a-kind": 15, "straight-flush": 9, "four-of-a-kind": 5,
    "full-house": 3, "flush": 2, "straight": 2, "three-of-a-kind": 1,
}  # fmt: skip


def others(cards, jokers=0):
    """Returns the rest of the deck."""
    return list((Counter([*range(52), *[52] * jokers]) - Counter(pe.cards(cards))).elements())


def jacks_pay(game, cards):
    hand = game.best_hand(cards)
    if hand.description == "Royal flush":
        return 800
    pairs = [rank for rank, count in Counter(card >> 2 for card in hand.plays_as).items() if count == 2]
    return JACKS.get(hand.category, hand.category == "five-of-a-kind" or (hand.category == "pair" and pairs[0] >= 9))


def deuces_pay(game, cards):
    hand, deuces = game.best_hand(cards), sum(card < 4 for card in cards)
    if deuces == 4:
        return 200
    if hand.description == "Royal flush":
        return 25 if deuces or 52 in cards else 800
    return DEUCES.get(hand.category, 0)


@pytest.mark.parametrize(
    ("options", "pays", "pay", "hand", "stub"),
    [
        ({}, JACKS, jacks_pay, "Js Jd Qs Ks 4c", "As Ts 9s Jh Jc 4d Qd 2c 4s"),
        ({"jokers": 2}, JACKS, jacks_pay, "Js Jk Qs 7d 4c", "As Ts Ks Jk Jc 4d 7s 2c"),
        ({"wild": "2"}, DEUCES, deuces_pay, "2s Ah 2d Kh 4c", "2h 2c Qh Jh Th 4d 9s Ad 7c"),
        ({"wild": "2", "jokers": 2}, DEUCES, deuces_pay, "Jk Ah 2d Kh 2s", "2h 2c Qh Jh Th Jk 9s"),
    ],
)
def test_a_pay_table_with_few_cards_left(options, pays, pay, hand, stub):
    game = DRAW.replace(**options)
    found = pe.holds(hand, game, pays=pays, dead=others(f"{hand} {stub}", options.get("jokers", 0)))
    assert len(found) == 32
    for keep, discard, value in found:
        assert value == pytest.approx(
            np.mean([pay(game, keep + drawn) for drawn in combinations(pe.cards(stub), len(discard))])
        )
    assert [hold.value for hold in found] == sorted((hold.value for hold in found), reverse=True)


@pytest.mark.parametrize(
    ("game", "pays", "published"), [(DRAW, JACKS, 0.995439), (DRAW.replace(wild="2"), DEUCES, 1.00762)]
)
def test_the_published_returns(game, pays, published):
    indexer = pe.Indexer((5,))
    classes = np.arange(indexer.size)
    best = pe.holds_many(indexer.cards_many(classes), game, pays=pays, threads=2).max(axis=1)
    assert np.average(best, weights=indexer.counts(classes)) == pytest.approx(published, abs=5e-7)


def test_low_qualifiers_and_fractions():
    found = {hold.keep: hold.value for hold in pe.holds("Kc As 2d 3c 4h", "lowball", pays={8: 0.1, "6 4": 2.5})}
    assert found[pe.cards("As 2d 3c 4h")] == pytest.approx((8 * 2.5 + 8 * 0.1) / 47)


def test_a_deck_with_two_of_each_card():
    pinochle = pe.holds("As As Ah Kd Kd", DRAW.replace(deck="pinochle"), pays={"four-of-a-kind": 1})
    assert len(pinochle) == 18
    assert {hold.keep: hold.value for hold in pinochle}[pe.cards("As As Ah")] == pytest.approx(5 * 38 / (43 * 21))


def brute_equity(game, keep, theirs, stub):
    size, shares = game.hole, []
    for drawn in combinations(range(len(stub)), size - len(keep)):
        rest = [card for place, card in enumerate(stub) if place not in drawn]
        for their_draw in combinations(rest, size - len(theirs)):
            hands = [[*keep, *(stub[place] for place in drawn)], [*theirs, *their_draw]]
            shares.append(float(game.showdown(hands).shares[0]))
    return np.mean(shares)


HI_LO = DRAW.replace(low=pe.ranking("ace-to-five", qualifier=8))


@pytest.mark.parametrize("their_draw", [0, 2])
@pytest.mark.parametrize(
    ("game", "jokers"),
    [
        (pe.game("deuce-to-seven"), 0),
        (pe.game("badugi"), 0),
        (HI_LO, 0),
        (HI_LO.replace(jokers=2), 2),
        (DRAW.replace(wild="low hole"), 0),
    ],
    ids=["low", "badugi", "split", "jokers", "not-plain"],
)
def test_against_a_seat_with_few_cards_left(game, jokers, their_draw):
    cards = random.Random(their_draw).sample([*range(24), *range(48, 52)], 2 * game.hole + 7 - jokers)
    hand, theirs = cards[: game.hole], cards[game.hole : 2 * game.hole - their_draw]
    stub = cards[2 * game.hole :] + [52] * jokers
    for keep, _, value in pe.holds(hand, game, against=theirs, dead=others(hand + theirs + stub, jokers)):
        assert value == pytest.approx(brute_equity(game, keep, theirs, stub))


@pytest.mark.parametrize("seat", ["9c 8d 6h 4s 3c", "8632", "98765,87642", "8632,863"])
def test_each_hold_is_the_equity_of_the_cards_kept(seat):
    dead, calls = pe.cards("Ks Kd Kh Kc Qs Qd Qh Qc As Ad Ah Ac Ts Td Th Tc Jd Jh"), []
    found = pe.holds(
        "Js 7d 5c 4h 2s", "deuce-to-seven", against=seat, dead=dead, progress=lambda *call: calls.append(call)
    )
    for keep, discard, value in found[::5]:
        held = [*keep, *[None] * len(discard)]
        expected = pe.equity([held, seat], dead=dead + discard, game="deuce-to-seven", method="exact")
        assert value == pytest.approx(expected.equity[0])
    assert " " in seat or calls[-1] == (32, 32)


@pytest.mark.parametrize(
    ("game", "hand", "seat", "dead"),
    [
        ("badugi", "Kc As 2d 3c", "random", ""),
        ("badugi", "3c 2d Kc 3s", "random", "Ah 4h 9d"),
        ("badugi", "Kc As 2d 3c", "*,A*@25", "4h"),
        (pe.game("badugi").replace(jokers=1), "Kc As 2d 3c", "random", "Jk"),
        (pe.game("badugi").replace(deck="royal", jokers=1), "Kc As Jk Tc", "random", ""),
        (pe.game("badeucy").replace(deck="royal"), "Kc As Td Jc Js", "random", ""),
    ],
)
def test_each_hold_against_a_wide_range_is_the_equity_of_the_cards_kept(game, hand, seat, dead):
    for keep, discard, value in pe.holds(hand, game, against=seat, dead=dead)[::2]:
        held = [*keep, *[None] * len(discard)]
        expected = pe.equity([held, seat], dead=pe.cards(dead) + discard, game=game, method="exact")
        assert value == pytest.approx(expected.equity[0])


def test_an_error_from_progress_stops_the_work_against_any_hand():
    def stop(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        pe.holds("Kc As 2d 3c", "badugi", against="random", progress=stop)


@pytest.mark.parametrize(("hand", "count"), [("Ks 9d 7c 4h 2s", 26), ("9d As 7c 4h 2s", 27), ("As Ad 7c 4h 2s", 28)])
def test_four_cards_are_drawn_only_to_an_ace(hand, count):
    cards, values = pe.cards(hand), pe.holds_many(hand, "five-card-draw", pays=JACKS)
    allowed = {
        tuple(card for place, card in enumerate(cards) if bits >> place & 1): value
        for bits, value in enumerate(values)
        if not np.isnan(value)
    }
    assert len(allowed) == count
    assert {hold.discard: hold.value for hold in pe.holds(hand, "five-card-draw", pays=JACKS)} == allowed


def test_arrays_of_any_shape_and_their_bad_rows():
    hands = pe.Deck(seed=1).deal_many(6, 5)
    flat = pe.holds_many(hands, DRAW, pays=JACKS)
    assert np.array_equal(
        pe.holds_many(np.asfortranarray(hands.reshape(2, 3, 5), ">i4"), DRAW, pays=JACKS)[1], flat[3:]
    )
    assert pe.holds_many([], DRAW, pays=JACKS).shape == (0, 32)
    hands[4, 0] = hands[4, 1]
    with pytest.raises(pe.CardError, match=r"row \(1, 1\): duplicate card"):
        pe.holds_many(hands.reshape(2, 3, 5), DRAW, pays=JACKS)
    for bad in ("As Ks Qs Js", "As Ks Qs Js Ts 9s", "As Ks Qs Js Jk"):
        with pytest.raises(pe.CardError, match="row 1"):
            pe.holds_many(["As Ks Qs Js Ts", bad], DRAW, pays=JACKS)


@pytest.mark.parametrize("key", ["flsh", "jacks", "BONUS", "jacks or better", "AAAAA", "AA@50", "", 8, "J J J J J J"])
def test_a_key_that_cannot_be_read(key):
    with pytest.raises(pe.RuleError, match=f"cannot read the key {key!r} .*full-house.*range pattern"):
        pe.holds("Js Jd Qs Ks 4c", DRAW, pays={key: 1})


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("holdem", {"pays": JACKS}, "has no draw"),
        ("drawmaha", {"against": "random"}, "use equity"),
        (DRAW, {}, "either an opponent"),
        (DRAW, {"pays": JACKS, "against": "random"}, "either an opponent"),
        (DRAW, {"pays": {}}, "1 to 100 keys"),
        (DRAW, {"pays": {"flush": float("nan")}}, "payment for 'flush'"),
        (DRAW, {"pays": {"flush": -1}}, "payment for 'flush'"),
        (DRAW, {"pays": JACKS, "dead": "Js"}, "duplicate card"),
        (DRAW, {"against": "Js 2c"}, "duplicate card"),
        (DRAW, {"pays": JACKS, "dead": others("Js Jd Qs Ks 4c")[4:]}, "only 4 left"),
    ],
)
def test_questions_that_are_refused(game, options, message):
    with pytest.raises(pe.PokerError, match=message):
        pe.holds("Js Jd Qs Ks 4c", game, **options)


def test_the_result_is_a_tuple_that_draws_itself():
    found = pe.holds("Js Jd Qs Ks 4c", DRAW, pays=JACKS)
    assert isinstance(found, tuple)
    assert pickle.loads(pickle.dumps(found)) == found
    assert found._repr_html_().count("<tr>") == 33
