"""The reader of cards gives the same numbers for every container and spelling."""

import random
from array import array
from collections import deque
from itertools import islice, repeat

import numpy as np
import pytest

import pokereval as pe

SUITS = ["cC♣♧", "dD♦♢", "hH♥♡❤", "sS♠♤"]
NUMBER_CONTAINERS = [
    *(list, tuple, iter, deque, bytes, bytearray),
    *(lambda cards, code=code: array(code, cards) for code in "bBhiIlq"),
    *(lambda cards, kind=kind: np.array(cards, kind) for kind in ("u1", "i1", "i2", ">u2", ">i4", "i8", ">u8", "O")),
    lambda cards: np.array(cards[::-1])[::-1],
    lambda cards: np.repeat(cards, 3)[::3],
    lambda cards: np.frombuffer(b"\0" + np.array(cards, "i8").tobytes(), "i8", offset=1),
    lambda cards: [np.dtype(kind).type(card) for kind, card in zip("bBhIlqQ", cards)],
]
TEXT_CONTAINERS = [
    *(list, tuple, iter, np.array, " ".join, ", ".join, "\n".join),
    *(lambda names, kind=kind: np.array(names, kind) for kind in ("U9", ">U9", "O")),
    lambda names: list(np.array(names)),
    lambda names: np.str_("/".join(names)),
    lambda names: "[“" + "”, “".join(names) + "”]",
]


def spelled(card, rng):
    letter = "23456789TJQKA"[card // 4]
    rank, suit = rng.choice([letter, letter.lower(), str(card // 4 + 2)]), rng.choice(SUITS[card % 4])
    suit += "" if suit.isascii() else rng.choice(["", "\ufe0e", "\ufe0f"])
    return rng.choice([rank + suit, suit + rank])


def test_every_container_and_spelling_gives_the_same_cards():
    rng, holdem = random.Random(1), pe.game("holdem")
    for _ in range(40):
        cards = rng.sample(range(52), 7)
        names, value = [spelled(card, rng) for card in cards], pe.evaluate(cards)
        for items, containers in ((cards, NUMBER_CONTAINERS), (names, TEXT_CONTAINERS)):
            for container in containers:
                assert list(pe.cards(container(items))) == cards
                assert pe.evaluate(container(items)) == value
                assert holdem.evaluate(container(items[:2]), container(items[2:])) == value


@pytest.mark.parametrize("kind", ["i2", ">i2", "i4", ">i8"])
@pytest.mark.parametrize("number", [-1, 53, 256, 257, -256])
def test_every_byte_of_a_number_counts(kind, number):
    for cards in (np.array([7, number], kind), list(np.array([7, number], kind))):
        with pytest.raises(pe.CardError, match=f"{number} is not a card"):
            pe.evaluate(cards)


def test_an_iterator_is_read_once_even_when_part_of_it_is_rare_or_wrong():
    assert pe.cards(iter(["As", "king of hearts", 0])) == pe.cards("As Kh 2c")
    with pytest.raises(pe.CardError, match="'Kx' is not a card"):
        pe.evaluate(iter(["As", "Kx", "2c"]))
    with pytest.raises(pe.CardError, match="As appears twice"):
        pe.game("holdem").evaluate(iter(["As", "Kd"]), iter(["As", "2c", "3c"]))


def test_a_class_cannot_pass_for_an_array_by_its_name():
    with pytest.raises(TypeError, match="an iterable of cards"):
        pe.evaluate(type("numpy.ndarray", (), {})())


def test_an_error_inside_an_iterator_names_the_argument():
    with pytest.raises(pe.CardError, match="hole: 'Xx' is not a card"):
        pe.game("holdem").evaluate(map(pe.Card, ["As", "Xx"]), "2c 3c 4c")


def test_a_card_is_one_object_however_it_is_named():
    forms = ("Th", "10♥", "h10", " [th] ", "ten of hearts", 34, np.uint8(34), np.array(34))
    assert all(pe.Card(form) is pe.Card(card=34) for form in forms)


@pytest.mark.parametrize("kind", [str, object])
def test_text_in_an_array_of_no_dimensions_is_cards(kind):
    hole, board = np.array("Ah Kh", kind), np.array("4c 9s 3h", kind)
    assert pe.features(hole, board) == pe.features("Ah Kh", "4c 9s 3h")
    assert pe.game("holdem").evaluate(hole, board) == pe.evaluate("Ah Kh 4c 9s 3h")
    assert pe.equity([hole, "Qs Qd"], board) == pe.equity(["Ah Kh", "Qs Qd"], "4c 9s 3h")


def test_iterators_that_share_a_deck_are_read_seats_first():
    holdem, cards = pe.game("holdem"), list(range(3, 52, 3))
    deck = iter(cards)
    paid = holdem.showdown([islice(deck, 2), islice(deck, 2)], islice(deck, 5), bets=[5, 5])
    assert str(paid) == str(holdem.showdown([cards[:2], cards[2:4]], cards[4:9], bets=[5, 5]))
    deck = iter(cards)
    found = pe.equity([islice(deck, 2), islice(deck, 2)], board=islice(deck, 3), dead=islice(deck, 2))
    assert found == pe.equity([cards[:2], cards[2:4]], board=cards[6:9], dead=cards[4:6])


@pytest.mark.parametrize("container", [set, deque, iter])
@pytest.mark.parametrize("bets", [None, [5, 9]])
def test_equity_reads_cards_that_must_be_iterated(container, bets):
    hole, board, dead = ["Ah", "Kh"], ["2h", "7h", "9c", "3s"], ["4h"]
    expected = pe.equity([hole, "QQ+"], board, dead, bets=bets)
    assert pe.equity(iter([container(hole), "QQ+"]), container(board), container(dead), bets=bets) == expected
    assert pe.equity([container(hole), "QQ+"], container(board), container(["four of hearts"]), bets=bets) == expected


def test_equity_explains_iterators_that_are_too_long_and_sets_that_need_an_order():
    with pytest.raises(pe.RuleError, match="2 to 10 seats, not 100"):
        pe.equity(repeat("random", 100))
    with pytest.raises(pe.CardError, match="seat 0: too many cards"):
        pe.equity([repeat(1), "random"])
    with pytest.raises(TypeError, match="cannot be a set"):
        pe.equity([{"As", "Ks", "Qs"}, "2c 3c 4c"], game="chicago")


def test_a_list_of_rows_of_zeros_and_ones_is_named_as_a_mask():
    with pytest.raises(pe.CardError, match=r"^cards has 52 zeros and ones"):
        pe.evaluate_many(list(np.eye(52, dtype=int)[:2]))
