import pickle
import random
from itertools import pairwise

import numpy as np
import pytest
from helpers import ROOT, python

import pokereval as pe
from pokereval import interop

DECK = pe.cards(range(52))
HANDS = pe.Deck(seed=1).deal_many(2000, 7)


def test_treys():
    treys = pytest.importorskip("treys")
    assert interop.to_treys(DECK) == [treys.Card.new(str(card)) for card in DECK]
    assert interop.from_treys(interop.to_treys(DECK)) == DECK
    evaluator = treys.Evaluator()
    expected = [evaluator.evaluate(interop.to_treys(hand), []) for hand in HANDS]
    assert interop.to_cactus_kev(pe.evaluate_many(HANDS)).tolist() == expected


def test_phevaluator_numbers_cards_as_we_do():
    evaluate = pytest.importorskip("phevaluator").evaluate_cards
    assert all(interop.to_cactus_kev(pe.evaluate(hand)) == evaluate(*hand) for hand in HANDS.tolist())


def test_eval7():
    eval7 = pytest.importorskip("eval7")
    assert interop.to_eval7(DECK) == [eval7.Card(str(card)) for card in DECK]
    assert sorted(interop.from_eval7(eval7.Deck().cards)) == list(DECK)


def test_rlcard():
    utils = pytest.importorskip("rlcard.utils")
    theirs = utils.init_54_deck()
    assert sorted(interop.from_rlcard(theirs)) == [*DECK, 52, 52]
    assert interop.to_rlcard(interop.from_rlcard(theirs[:53])) == [card.get_index() for card in theirs[:53]]


@pytest.mark.parametrize(
    ("name", "side", "theirs"),
    [
        ("omaha", None, "OmahaHoldemHand"),
        ("omaha-hi-lo", "low", "OmahaEightOrBetterLowHand"),
        ("razz", None, "RegularLowHand"),
    ],
)
def test_pokerkit_hand_types_order_as_its_own_do(name, side, theirs):
    pokerkit = pytest.importorskip("pokerkit")
    assert interop.from_pokerkit(interop.to_pokerkit(DECK)) == DECK
    game, rng, pairs = pe.game(name), random.Random(1), []
    kinds = interop.pokerkit_hand_type(game, side), getattr(pokerkit, theirs)
    for _ in range(80):
        cards = interop.to_pokerkit(rng.sample(DECK, game.hole + game.board))
        ours, other = (kind.from_game_or_none(cards[: game.hole], cards[game.hole :]) for kind in kinds)
        assert (ours is None) == (other is None)
        pairs += [(ours, other)] * (ours is not None)
    assert all((a < b, a == b) == (c < d, c == d) for (a, c), (b, d) in pairwise(pairs))
    assert pickle.loads(pickle.dumps(pairs[0][0])) == pairs[0][0]


def test_what_cannot_be_converted():
    for convert, given in [(interop.to_treys, "Jk"), (interop.from_treys, [51]), (interop.from_rlcard, ["AS"])]:
        with pytest.raises(pe.CardError):
            convert(given)
    for value in (0, -1, 2**70, pe.evaluate("As Kd"), np.array([65535])):
        with pytest.raises(pe.RuleError):
            interop.to_cactus_kev(value)


def test_the_examples_run():
    assert b"Call with 22+,A2s+" in python(ROOT / "examples/rl_batch.py").stdout
    pytest.importorskip("pokerkit")
    assert b"made +" in python(ROOT / "examples/tahoe_bot.py").stdout
