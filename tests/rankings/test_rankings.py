"""Every ranking orders, describes and counts hands as the brute-force reference does."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import numpy as np
import pytest
from helpers import all_hands
from ranking_cases import NAMES, NATURAL, WILD, each
from reference import JOKER, NOTHING, SPECIALS, Reference, assert_same_order

import pokereval as pe


def every_class(reference):
    """Yields each multiset of ranks in mixed suits, in one suit, and with each card in turn off the others' suit."""
    size, copies = reference.size, reference.copies
    for ranks in combinations_with_replacement(range(reference.lowest - 2, 13), size):
        suitings = [[place % 4 for place in range(size)], [0] * size]
        odd_places = range(size if "four-flush" in reference.specials or size < 5 else 0)
        for suits in suitings + [[int(place == odd) for place in range(size)] for odd in odd_places]:
            hand = [4 * rank + suit for rank, suit in zip(ranks, suits)]
            if max(map(hand.count, hand)) <= copies:
                yield hand


def samples(reference, count, max_wilds):
    """Yields hands of one to nine cards, with many flushes, pairs, aces and wild cards."""
    rng = random.Random(len(reference.cards))
    wilds = [card for card in reference.cards if card == JOKER or card in reference.wild]
    naturals = [card for card in reference.cards if card not in wilds]
    for number in range(count):
        size, suit, ranks = number % 9 + 1, rng.randrange(4), {12, *rng.sample(range(13), 3)}
        favoured = rng.choice([lambda c, s=suit: c & 3 == s, lambda c, r=ranks: c >> 2 in r, lambda c: c < 24, bool])
        likely = sorted(naturals, key=lambda card: rng.random() - 0.8 * favoured(card))
        hand = rng.sample(wilds, rng.randint(0, min(len(wilds), size, max_wilds)))
        hand += likely[: size - len(hand)]
        yield rng.sample(hand, size)


def check(ranking, reference, hands):
    values, scores = list(map(ranking.evaluate, hands)), list(map(reference.score, hands))
    assert_same_order(values, scores)
    for value, score in dict(zip(values, scores)).items():
        assert ranking.category(value) == (None if score == NOTHING else score[-1])
    padded = [hand + [-1] * (9 - len(hand)) for hand in hands]
    assert ranking.evaluate_many(np.array(padded), pad=-1).tolist() == values
    for size in (4, 5, 7):
        same_size = [at for at, hand in enumerate(hands) if len(hand) == size]
        rows = np.array([hands[at] for at in same_size], np.uint8).reshape(-1, size)
        assert ranking.evaluate_many(rows).tolist() == [values[at] for at in same_size]


def check_best_hands(ranking, reference, hands):
    for cards in hands:
        hand, score = ranking.best_hand(cards), reference.score(cards)
        assert (hand is None) == (score == NOTHING)
        if hand is None:
            continue
        assert not Counter(hand.cards) - Counter(cards)
        assert hand.value == ranking.evaluate(cards) == ranking.evaluate(hand.cards)
        assert all(card in (role, JOKER, *reference.wild) for card, role in zip(hand.cards, hand.plays_as))
        if not (reference.ace_low and reference.duplicates == "double-ace"):
            assert reference.natural(tuple(hand.plays_as))[0] == score, cards


@pytest.mark.mostly_slow(keep_every=8)
@each(NATURAL)
def test_natural_hands_agree_with_the_reference(name, options):
    ranking, reference = pe.ranking(name, **options), Reference(name, **options)
    sampled = list(samples(reference, 270, 0))
    check(ranking, reference, [*every_class(reference), *sampled])
    check_best_hands(ranking, reference, sampled)


@pytest.mark.mostly_slow(keep_every=8)
@each(WILD)
def test_wild_hands_agree_with_the_reference(name, options):
    ranking, reference = pe.ranking(name, **options), Reference(name, **options)
    hands = [*samples(reference, 90, 1), *(hand for hand in samples(reference, 45, 2) if len(hand) < 8)]
    hands += [hand for hand in samples(reference, 27, 3) if len(hand) < 6]
    check(ranking, reference, hands)
    check_best_hands(ranking, reference, hands)


@pytest.mark.parametrize(
    ("name", "options", "cards", "description", "plays_as"),
    [
        ("high", {}, "9c 5d 4h 3s 2c Ad", "Straight, five high", "5d 4h 3s 2c Ad"),
        ("high", {}, "6c 6d 6h Ks Kc Kd", "Full house, kings full of sixes", "Ks Kc Kd 6c 6d"),
        ("high", {}, "7c 7d 8h", "Pair of sevens with an eight", "7c 7d 8h"),
        ("high", {"wild": "2"}, "2c 2d 2h 2s", "Four of a kind, aces", "As Ah Ad Ac"),
        ("high", {"wild": "2"}, "2c 2d 2h 2s 9c", "Five nines", None),
        ("high", {"wild": "2", "jokers": 1}, "2c 2d 2h 2s Jk", "Five aces", None),
        ("high", {"wild": "2", "jokers": 1, "duplicates": "never"}, "2c 2d 2h 2s Jk", "Royal flush", "As Ks Qs Js Ts"),
        ("high", {"jokers": 1, "bug": True}, "Jk Kc Kd Kh 2s", "Three of a kind, kings with an ace", "Kc Kd Kh As 2s"),
        ("high", {"jokers": 1, "bug": True, "duplicates": "never"}, "Jk Ac Ad Ah As", "Four of a kind, aces", None),
        ("high", {"wild": "2", "duplicates": "double-ace"}, "Ad 2c 7d 5d 4d", "Double-ace flush", "Ad Ad 7d 5d 4d"),
        ("high", {"specials": "big cat"}, "Kc Jd Th 9s 8c", "Big tiger", None),
        ("high", {"specials": ["Pelter"]}, "9c 6c 5c 3c 2c", "Skeet flush", None),
        ("Kansas City", {}, "7c 5d 4h 3s 2c Kd", "Seven-five low", "7c 5d 4h 3s 2c"),
        ("A-5", {"jokers": 4}, "Jk Jk Jk Jk Kd", "King-four low", None),
        ("razz", {}, "Ac Ad Kh Ks 2c", "Two pair, kings and aces with a two", None),
        ("badugi", {}, "Ac 2d 3h 4h", "Three-card three-two", "3h 2d Ac"),
        ("badugi", {"jokers": 4}, "Jk Jk Jk Jk", "Four-three badugi", None),
    ],
)
def test_descriptions(name, options, cards, description, plays_as):
    hand = pe.ranking(name, **options).best_hand(cards)
    assert str(hand) == description
    assert plays_as is None or hand.plays_as == pe.cards(plays_as)


@pytest.mark.parametrize(("name", "options"), [*((name, {}) for name in NAMES), ("high", {"specials": SPECIALS})])
def test_long_hands_play_their_best_cards(name, options):
    ranking, reference = pe.ranking(name, jokers=8, **options), Reference(name, **options)
    rng = random.Random(1)
    for size in (10, 12, 15):
        for hand in (rng.sample(reference.cards, size), rng.sample(reference.cards + [JOKER] * 8, size)):
            assert ranking.evaluate(hand) == ranking.evaluate_many(list(combinations(hand, reference.size))).max()
    everything = pe.ranking(name, wild="T J Q K A", jokers=8, **options)
    assert everything.best_hand(reference.cards + [JOKER] * 8).value == everything.evaluate([JOKER] * reference.size)


def test_hands_order_by_value():
    assert pe.best_hand("As Kd") == pe.best_hand("Ah Kc") < pe.best_hand("2c 2d")


@pytest.mark.mostly_slow(keep_every=8)
@each([case for case in NATURAL + WILD if case[1].get("deck") != "royal"][::3])
def test_frequencies_equal_a_count_of_every_hand(name, options):
    ranking, cards = pe.ranking(name, **options), Reference(name, **options).cards
    size = 5 if len(cards) < 40 or "specials" in options or options.get("bug") else 4
    counts, expected = np.bincount(ranking.evaluate_many(all_hands(size, cards))), Counter()
    for value in np.flatnonzero(counts[1:]) + 1:
        expected[ranking.category(value)] += counts[value]
    assert list(ranking.frequencies(size).items()) == list(expected.items())


@pytest.mark.parametrize("size", [7, 8, 9])
def test_frequencies_of_longer_hands(size):
    ranking, reports = pe.ranking("high", deck="royal", wild="Js Qh"), []
    expected = Counter(map(ranking.category, ranking.evaluate_many(all_hands(size, range(32, 52))).tolist()))
    assert ranking.frequencies(size, progress=lambda *report: reports.append(report)) == expected
    assert reports[-1][0] == reports[-1][1]


@pytest.mark.parametrize(
    ("name", "options", "named"),
    [
        ("raz", {}, "did you mean razz"),
        ("high", {"specials": ["skeat"]}, "skeet"),
        ("high", {"deck": "pinocle"}, "pinochle"),
        ("high", {"duplicates": "twice"}, "never"),
        ("high", {"bug": True}, "needs a joker"),
        ("high", {"jokers": 9}, "jokers"),
        ("high", {"wild": "Jk"}, "jokers="),
        ("high", {"wild": "2 x"}, "'x'"),
        ("high", {"qualifier": 8}, "category"),
        ("high", {"order": ["blaze", "pair"]}, "no category 'blaze'"),
        ("high", {"order": ["pair", "pair"]}, "different"),
        ("short-deck", {"wild": "2"}, "not in the short deck"),
        ("short-deck", {"specials": ["skeet"]}, "cannot make"),
        ("razz", {"specials": ["blaze"]}, "high ranking"),
        ("razz", {"qualifier": "pair"}, "rank"),
        ("razz", {"qualifier": 4}, "no hand"),
        ("razz", {"low_ace": True}, "no straights"),
        ("badugi", {"order": ["two-card", "one-card"]}, "badugi"),
    ],
)
def test_rules_that_make_no_sense(name, options, named):
    with pytest.raises(pe.RuleError, match=named):
        pe.ranking(name, **options)


def test_other_bad_input():
    with pytest.raises(TypeError, match="rank or a card"):
        pe.ranking("high", wild=2)
    with pytest.raises(pe.RuleError, match="not a value"):
        pe.ranking("high").category(65535)
    with pytest.raises(pe.RuleError, match="1 to 10"):
        pe.ranking("high").frequencies(26)
    for ranking, hand in [
        (pe.ranking("pinochle"), "As As As"),
        (pe.ranking(jokers=1), "Jk Jk"),
        (pe.ranking("short-deck"), "5s"),
    ]:
        for evaluate in (
            ranking.evaluate,
            ranking.best_hand,
            lambda cards, r=ranking: r.evaluate_many([pe.cards(cards)]),
        ):
            with pytest.raises(pe.CardError, match=hand[:2]):
                evaluate(hand)
