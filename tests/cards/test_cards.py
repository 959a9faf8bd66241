"""Cards are read in every notation, bad ones are named, and decks can be copied."""

import copy
import itertools
import pickle
import random

import numpy as np
import pytest

import pokereval as pe


@pytest.mark.parametrize(
    "written",
    [
        "Ah9c", "ah 9C", "AH,9C", "[Ah 9c]", "['Ah', '9c']", "A♥ 9♣", "A♥️9♣️", "A♡\u00a09♧", "\ufeffAh\r\n9c\u200b",
        ["Ah", "9c"], ["Ah9c"], ("Ah", 28), [np.int8(50), np.uint64(28)], np.array([50, 28]), np.array(["Ah", "9c"]),
        [pe.Card("Ah"), pe.Card(28)], bytes([50, 28]), "HA C9", "hac9", "♥A ♣9", "14h 9c", "Ah/9c",
        "\U0001f0b1\U0001f0d9",
        "Ace of Hearts, 9 of clubs", ["ace_of_hearts", "nine of clubs"],
    ],
    ids=ascii,
)  # fmt: skip
def test_every_spelling_reads_alike(written):
    assert pe.cards(written) == (50, 28)
    assert pe.evaluate(written) == pe.game("holdem").evaluate(written) == pe.evaluate(iter([50, 28]))


def test_any_short_text_evaluates_as_its_cards():
    """The fast reader of text must accept and refuse just what the general one does."""

    def outcome(read, text):
        try:
            return pe.evaluate(read(text))
        except pe.CardError:
            return None

    for length in range(6):
        for pieces in itertools.product(["As", "Kd", "2c", " ", ",", "A", "s"], repeat=length):
            text = "".join(pieces)
            assert outcome(str, text) == outcome(pe.cards, text), text


def test_numbers_and_names():
    for number, (rank, suit) in enumerate(itertools.product("23456789TJQKA", "cdhs")):
        card = pe.Card(rank + suit)
        assert (card, str(card), card.rank, card.suit) == (number, rank + suit, number // 4, number % 4)
        assert pe.evaluate(f"{rank}{suit}") == pe.evaluate([number])
    assert pe.cards("10h Jk joker") == (34, 52, 52)
    assert (f"{pe.Card(51):>3}", f"{pe.Card(51):d}", repr(pe.Card(52))) == (" As", "51", "Card('Jk')")


@pytest.mark.parametrize(
    ("bad", "named"),
    [
        ("As As", "As appears twice"), ("As Kx", "Kx"), ("AsK", "'K' in"), ("As ??", r"\?\?"), ("As\0Kd", "x00"),
        ("1s", "1s"), ("As Jk", "Jk is a joker"), ("Aſ", "A"), ("", "no cards"), ([], "no cards"), (["As", ""], "''"),
        ([53], "53"), ([-1], "-1"), ([256], "256"), ([2**30 + 1], str(2**30 + 1)), ([2**64], str(2**64)),
        ([10**5000], "bits"), (np.array([0, 257]), "257"), (itertools.repeat(0), "too many"), ("As" * 99, "too many"),
    ],
    ids=lambda value: type(value).__name__,
)  # fmt: skip
def test_bad_cards_are_named(bad, named):
    with pytest.raises(pe.CardError, match=named):
        pe.evaluate(bad)


@pytest.mark.parametrize("bad", [None, 5, [1.0], [True], [None], [[1]], np.array([1.0]), np.ones(2, bool), [np.True_]])
def test_wrong_types(bad):
    with pytest.raises(TypeError):
        pe.evaluate(bad)


def test_a_card_is_one_card():
    with pytest.raises(pe.CardError, match="not one card"):
        pe.Card("As Kd")
    with pytest.raises(TypeError):
        pe.Card(True)


def test_arguments_by_name():
    high = pe.ranking("high")
    assert pe.evaluate(board="Kd", cards="As") == high.evaluate("As", board="Kd") == pe.evaluate("As Kd", None)
    for call in (pe.evaluate, high.evaluate, pe.game("holdem").evaluate):
        for arguments, named in [((), {}), (("As", "Kd", "Qh"), {}), (("As Kd",), {"bored": "2c"})]:
            with pytest.raises(TypeError):
                call(*arguments, **named)


def test_rarer_forms():
    assert pe.cards("0S H10 D0 11c 12c 13c S14 deuce of spades") == pe.cards("Ts Th Td Jc Qc Kc As 2s")
    glyphs = "".join(chr(0x1F0A0 + 16 * suit + rank) for rank in (*range(2, 12), 13, 14, 1) for suit in (3, 2, 1, 0))
    assert pe.cards(glyphs + "\U0001f0cf") == tuple(range(53))
    for bad in ("\U0001f0ac", "15s", "S1", "AsSK", "duke of spades"):
        with pytest.raises(pe.CardError):
            pe.cards(bad)


def test_every_card_is_true():
    assert all(map(pe.Card, range(53)))


def test_a_one_hot_row_gets_a_hint():
    row = np.isin(range(52), pe.cards("As Ks Qs Js Ts")).astype(np.uint8)
    holdem = pe.game("holdem")
    for call in (pe.evaluate, pe.evaluate_many, holdem.evaluate, holdem.evaluate_many, pe.equity_many):
        with pytest.raises(pe.CardError, match="bool"):
            call(row)
    with pytest.raises(pe.CardError, match="bool"):
        pe.evaluate_many(np.tile(row, (1000, 1)))


@pytest.mark.parametrize("kind", ["nan", "NA"])
def test_what_pandas_has_for_none_counts_as_none(kind):
    pandas = pytest.importorskip("pandas")
    holdem, board = pe.game("holdem"), "2c 7d 9h Js 3s"
    for call in (
        lambda none: pe.evaluate("As Kd", none),
        lambda none: pe.best_hand("As Kd", none),
        lambda none: holdem.evaluate("As Kd", ["2c", "7d", "9h", none], markers=none, exposed=none, wilds=none),
        lambda none: pe.evaluate_many(["As Kd", "Qh Qs"], pandas.Series([none, board])).tolist(),
        lambda none: pe.evaluate_many(["As Kd", "Qh Qs"], pandas.Series([none, none])).tolist(),
        lambda none: holdem.evaluate_many([[51, 45]], [[0, 21, 30, none]]).tolist(),
        lambda none: holdem.showdown(["As Kd", none, "Qh Qs"], board, bets=[2, 1, 2]).net,
        lambda none: pe.equity([["As", none], "Qh Qs"], board, dead=none).equity,
        lambda none: pe.equity(["As Kd", "Qh Qs"], none).equity,
    ):
        assert call(np.nan if kind == "nan" else pandas.NA) == call(None)
    with pytest.raises(TypeError):
        pe.evaluate(np.nan)


@pytest.mark.parametrize("rng", [random.SystemRandom(), random, np.random], ids=["SystemRandom", "random", "NumPy"])
@pytest.mark.parametrize("copier", [copy.copy, copy.deepcopy, lambda deck: pickle.loads(pickle.dumps(deck))])
def test_a_deck_with_a_stateless_rng_can_be_copied(rng, copier):
    deck = pe.Deck(rng=rng)
    deck.deal(3)
    first, second = copier(deck), copier(deck)
    assert list(first) == list(deck)
    first.shuffle(), second.shuffle()
    assert sorted(first) == list(range(52))
    assert list(first) != list(second)
    assert b"pokereval._" not in pickle.dumps(deck)
