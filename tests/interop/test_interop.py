"""The conversions in pokereval.interop agree with the libraries that they are for."""

import gc
import pickle
import random
from itertools import pairwise

import numpy as np
import pytest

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


def test_rlcard_masks():
    rlcard = pytest.importorskip("rlcard")
    table = rlcard.make("limit-holdem", config={"seed": 1})
    states = [table.reset()[0] for _ in range(60)]
    masks = interop.from_rlcard_mask(np.array([state["obs"][:52] for state in states]))
    for mask, state in zip(masks, states):
        assert np.flatnonzero(mask).tolist() == sorted(interop.from_rlcard(state["raw_obs"]["hand"]))


def test_bad_rlcard_masks():
    assert pe.cards(np.flatnonzero(interop.from_rlcard_mask(np.arange(52) % 50 == 0))) == pe.cards("Qc As")
    with pytest.raises(pe.CardError, match=r"\[\.\.\., :52\]"):
        interop.from_rlcard_mask(np.zeros(72))
    with pytest.raises(pe.CardError, match=r"row 1: .* not 2"):
        interop.from_rlcard_mask([[0] * 52, [1] * 51 + [2]])


@pytest.mark.slow
def test_the_evaluator_inside_numba():
    numba = pytest.importorskip("numba")
    high, razz = interop.numba_evaluator(), interop.numba_evaluator(pe.ranking("razz", jokers=1))

    @numba.njit(nogil=True)
    def both(hands):
        return [(high(hand), razz(hand)) for hand in hands]

    gc.collect()
    hands = pe.Deck(seed=1).deal_many(500, 7)
    for rows in (hands, np.asfortranarray(hands), hands[:, ::-2]):
        assert both(rows) == list(zip(pe.evaluate_many(rows), pe.ranking("razz").evaluate_many(rows)))
    assert both(np.array([[1, 1], [1, 200]], np.uint8)) == [(-1, -1)] * 2
    assert both(np.zeros((1, 0), np.uint8)) == both(np.zeros((1, 500), np.uint8)) == [(-1, -1)]
    with pytest.raises(numba.TypingError):
        both(hands.astype(np.int64))


class OnlyDLPack:
    def __init__(self, array):
        self.lend = np.asarray(array)

    def __dlpack__(self, **options):
        return self.lend.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.lend.__dlpack_device__()


def test_arrays_that_offer_only_dlpack():
    cards, game = pe.Deck(seed=1).deal_many(20, 9), pe.game("holdem")
    holes, boards, weights = cards[:, :2], cards[:, 4:], np.linspace(0, 1, 1326)
    for call, arrays in [
        (pe.evaluate_many, [cards]),
        (game.evaluate_many, [holes, boards]),
        (pe.equity_many, [holes, boards]),
        (pe.features_many, [holes, boards]),
        (pe.combo_index, [holes]),
        (pe.Indexer([2]).index_many, [holes]),
        (pe.Indexer([2]).cards_many, [np.arange(5)]),
        (pe.Board("2h 7h 9c Js").showdown, [weights]),
        (lambda given: pe.Range(given).weights, [weights]),
        (pe.ranking().category_many, [pe.evaluate_many(cards)]),
        (
            lambda *given: game.showdown_many(*given[:2], bets=given[2]),
            [cards[:, :4].reshape(-1, 2, 2), boards, [3, 4]],
        ),
    ]:
        assert np.array_equal(call(*map(OnlyDLPack, arrays)), call(*arrays))


def test_pokerkits_unknown_card_is_none():
    pokerkit = pytest.importorskip("pokerkit")
    theirs = (*pokerkit.Card.parse("As"), pokerkit.Card.UNKNOWN)
    assert interop.from_pokerkit(theirs) == (pe.Card("As"), None)
    assert interop.to_pokerkit(["As", None]) == interop.to_pokerkit("As ??") == theirs
    assert pe.equity([interop.from_pokerkit(theirs), "KK"], "2c 7d 9h") == pe.equity(["As??", "KK"], "2c 7d 9h")
    with pytest.raises(pe.CardError, match="A\\?"):
        interop.from_pokerkit(pokerkit.Card.parse("A?"))
