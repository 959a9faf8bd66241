"""A batch gives each row the same result, whatever its size and container and whichever calls came before it."""

import gc
import weakref

import numpy as np
import pytest

import pokereval as pe

HOLDEM, INDEXER = pe.game("holdem"), pe.Indexer([2, 5])
CARDS = pe.Deck(seed=3).deal_many(5000, 9)
HOLES, BOARDS, SEATS = CARDS[:, :2], CARDS[:, 4:], CARDS[:, :4].reshape(-1, 2, 2)
BETS = np.random.default_rng(3).integers(0, 100, (len(CARDS), 2))

# Each call, with the arrays that it takes.
CALLS = {
    "evaluate_many": (pe.evaluate_many, HOLES, BOARDS),
    "Game.evaluate_many": (HOLDEM.evaluate_many, HOLES, BOARDS),
    "showdown_many": (lambda seats, boards, bets: HOLDEM.showdown_many(seats, boards, bets=bets), SEATS, BOARDS, BETS),
    "equity_many": (pe.equity_many, HOLES, BOARDS),
    "sampled": (lambda holes, boards: pe.equity_many(holes, boards, samples=9, seed=1), HOLES, BOARDS[:, :3]),
    "against a range": (lambda holes, boards: pe.equity_many(holes, boards, against="AA"), HOLES, BOARDS),
    "against cards": (
        lambda own, boards, others: pe.equity_many(own, boards, against=others),
        HOLES,
        BOARDS,
        SEATS[:, 1:],
    ),
    "features_many": (pe.features_many, HOLES, BOARDS),
    "index_many": (INDEXER.index_many, CARDS[:, :7]),
    "cards_many": (INDEXER.cards_many, BETS),
    "counts": (INDEXER.counts, BETS),
    "combo_index": (pe.combo_index, HOLES),
}
CONTAINERS = {
    **{name: lambda rows, name=name: rows.astype(name) for name in ("i1", "u2", "i4", "u8", ">i2", ">u8")},
    "columns first": np.asfortranarray,
    "backwards in memory": lambda rows: np.flip(np.flip(rows).astype(np.int32, order="C")),
    "lists": lambda rows: rows.tolist(),
    "list of arrays": list,
    "lists of NumPy integers": lambda rows: np.frompyfunc(np.uint8, 1, 1)(rows).tolist(),
}


@pytest.mark.parametrize("name", CALLS)
def test_a_few_rows_in_any_container_match_a_large_batch(name):
    call, *arrays = CALLS[name]
    expected = call(*arrays)
    for container in CONTAINERS.values():
        for count in (1, 10, 100):
            found = call(*(container(array[:count]) for array in arrays))
            assert (found.dtype, found.shape) == (expected.dtype, expected[:count].shape)
            assert found.tobytes() == expected[:count].tobytes()


@pytest.mark.parametrize("name", [name for name, (_, first, *_) in CALLS.items() if first is not BETS])
@pytest.mark.parametrize("number", [-1, 255, 256, 2**40])
def test_a_bad_row_is_named_after_a_good_call(name, number):
    call, *arrays = CALLS[name]
    first, *others = (array[:3].astype(np.int64) for array in arrays)
    call(first, *others)
    first[2].flat[0] = number
    for given in (first, first.tolist()):
        with pytest.raises(pe.CardError, match=f"^row 2.*{number}"):
            call(given, *others)


def test_one_question_does_not_answer_the_next():
    hole, board = "As Ks", "Qs 7d 2c 3h 9s"
    ranges = [f"{rank}{rank}" for rank in "23456789TJQKA"] + [f"A{rank}" for rank in "23456789"] + ["random"]
    for against in ranges * 2:
        for _ in range(2):
            found = pe.equity_many(hole, board, against=against)
            assert found == pytest.approx(pe.equity([hole, against], board).equity[0])
    assert np.isnan(pe.equity_many("As Ah", "Ad 7d 2c 3h 9s", against="AA"))


def test_what_a_batch_keeps_does_not_keep_its_game():
    game = HOLDEM.replace(name="passing")
    game.showdown_many(SEATS[:1], BOARDS[:1], bets=1)
    pe.equity_many(HOLES[:1], BOARDS[:1], game=game, against="AA")
    reference = weakref.ref(game)
    del game
    gc.collect()
    assert reference() is None
