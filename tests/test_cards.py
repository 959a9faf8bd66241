import itertools

import numpy as np
import pytest

import pokereval as pe


@pytest.mark.parametrize(
    "written",
    [
        "Ah9c", "ah 9C", "AH,9C", "[Ah 9c]", "['Ah', '9c']", "A♥ 9♣", "A♥️9♣️", "A♡\u00a09♧", "\ufeffAh\r\n9c\u200b",
        ["Ah", "9c"], ["Ah9c"], ("Ah", 28), [np.int8(50), np.uint64(28)], np.array([50, 28]), np.array(["Ah", "9c"]),
        [pe.Card("Ah"), pe.Card(28)], bytes([50, 28]),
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
