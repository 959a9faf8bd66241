"""A Hand computes its fields on first use, yet behaves exactly like one that was given them all."""

import copy
import dataclasses
import pickle

import numpy as np
import pytest

import pokereval as pe

PLAYING = pe.cards("Ad As Kc Kd 9h")
WORDS = "Two pair, aces and kings with a nine"
EAGER = pe.Hand(pe.evaluate(PLAYING), "two-pair", PLAYING, PLAYING, WORDS, WORDS)
MAKERS = [
    lambda: pe.best_hand("Ad As Kc Kd 9h 3s 2c"),
    lambda: pe.game("holdem").best_hand("Ad As", "Kc Kd 9h 3s 2c"),
    lambda: pe.game("omaha").best_hand("Ad As 4c 7h", "Kc Kd 9h ?? 2c"),
    lambda: pe.game("stud").best_hand(iter(pe.cards("Ad As Kc Kd 9h 3s 2c")), exposed="Kc Kd 9h 3s"),
]
USES = [
    *(repr, str, hash, vars, dataclasses.asdict, pe.Hand.to_dict),
    lambda hand: hand.full_description,
    lambda hand: vars(copy.copy(hand)),
    lambda hand: vars(copy.deepcopy(hand)),
    lambda hand: vars(dataclasses.replace(hand, category="other")),
    *(lambda hand, protocol=protocol: vars(pickle.loads(pickle.dumps(hand, protocol))) for protocol in (0, 2, 5)),
]


@pytest.mark.parametrize("make", MAKERS)
def test_a_fresh_hand_behaves_like_one_that_was_given_every_field(make):
    for use in USES:
        assert use(make()) == use(EAGER)
    with pytest.raises(dataclasses.FrozenInstanceError):
        make().category = "flush"


def test_a_hand_does_not_follow_the_array_that_it_came_from():
    cards = np.array(pe.cards("Ad As Kc Kd 9h 3s 2c"))
    hands = pe.best_hand(cards), pe.game("holdem").best_hand(cards[:2], cards[2:])
    cards[:] = range(7)
    assert [hand.cards for hand in hands] == [PLAYING, PLAYING]


def test_of_two_equal_flushes_the_lower_suit_plays():
    assert pe.best_hand("As Ks Qs Js Ts Ad Kd Qd Jd Td").cards == pe.cards("Ad Kd Qd Jd Td")


def test_a_category_is_given_only_for_a_whole_number():
    high, value = pe.ranking("high"), pe.evaluate("As Ad")
    assert [high.category(form) for form in (value, np.uint16(value), value, 0)] == ["pair", "pair", "pair", None]
    with pytest.raises(TypeError, match="whole number"):
        high.category(float(value))
