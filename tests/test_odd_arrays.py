"""Arrays and memoryviews of odd shapes, at every call that takes cards or numbers."""

import numpy as np
import pytest

import pokereval as pe

HOLE, BOARD, HAND = np.array([51, 47]), np.array([0, 5, 10, 15, 24]), np.array([51, 47, 43, 39, 35])
SEATS, WEIGHTS = np.array([[51, 47], [50, 46]]), np.ones(1326)
HOLDEM, INDEXER, RIVER = pe.game("holdem"), pe.Indexer([2]), pe.Board("2h 7h 9c 3s Jd")

# Each call has an argument that suits it, to which any number of leading dimensions may be added.
BATCHES = {
    "evaluate_many": (pe.evaluate_many, HAND),
    "evaluate_many board": (lambda given: pe.evaluate_many(HOLE, given), BOARD),
    "evaluate_many mask": (pe.evaluate_many, np.arange(52) < 5),
    "game holes": (lambda given: HOLDEM.evaluate_many(given, BOARD), HOLE),
    "game boards": (lambda given: HOLDEM.evaluate_many(HOLE, given), BOARD),
    "category_many": (pe.ranking("high").category_many, np.array([pe.evaluate(HAND)])),
    "showdown holes": (lambda given: HOLDEM.showdown_many(given, BOARD, bets=5), SEATS),
    "showdown boards": (lambda given: HOLDEM.showdown_many(SEATS, given, bets=5), BOARD),
    "showdown bets": (lambda given: HOLDEM.showdown_many(SEATS, BOARD, bets=given), np.array([5, 5])),
    "showdown live": (lambda given: HOLDEM.showdown_many(SEATS, BOARD, bets=5, live=given), np.array([True, True])),
    "dead_money": (lambda given: HOLDEM.showdown_many(SEATS, BOARD, bets=5, dead_money=given), np.array([2])),
    "equity holes": (lambda given: pe.equity_many(given, BOARD), HOLE),
    "equity boards": (lambda given: pe.equity_many(HOLE, given), BOARD),
    "opponents": (lambda given: pe.equity_many(HOLE, BOARD, opponents=given), np.array([1])),
    "features holes": (lambda given: pe.features_many(given, BOARD), HOLE),
    "features boards": (lambda given: pe.features_many(HOLE, given), BOARD),
    "combo_index": (pe.combo_index, HOLE),
    "index_many": (INDEXER.index_many, HOLE),
    "cards_many": (INDEXER.cards_many, np.array([3])),
    "counts": (INDEXER.counts, np.array([3])),
    "mass": (RIVER.mass, WEIGHTS),
    "showdown": (RIVER.showdown, WEIGHTS),
    "equity": (RIVER.equity, WEIGHTS),
    "strength": (RIVER.strength, WEIGHTS),
    "histogram": (lambda given: RIVER.histogram(2, given), WEIGHTS),
    "from_rlcard_mask": (pe.interop.from_rlcard_mask, np.arange(52) < 5),
    "to_cactus_kev": (pe.interop.to_cactus_kev, np.array([pe.evaluate(HAND)])),
}
# These take one row only.
SINGLES = {
    "cards": (pe.cards, HAND),
    "evaluate": (pe.evaluate, HAND),
    "best_hand": (pe.best_hand, HAND),
    "game evaluate": (lambda given: HOLDEM.evaluate(given, BOARD), HOLE),
    "showdown hand": (lambda given: HOLDEM.showdown([given, SEATS[1]], BOARD), HOLE),
    "showdown board": (lambda given: HOLDEM.showdown(SEATS, given), BOARD),
    "showdown bets": (lambda given: HOLDEM.showdown(SEATS, BOARD, bets=given), np.array([5, 5])),
    "equity seat": (lambda given: pe.equity([given, "QQ"], BOARD), HOLE),
    "equity seats": (lambda given: pe.equity(given, BOARD), SEATS),
    "equity board": (lambda given: pe.equity(SEATS, given), BOARD),
    "equity dead": (lambda given: pe.equity(["QQ", "JJ"], BOARD, dead=given), HOLE),
    "equity weights": (lambda given: pe.equity([HOLE, given], BOARD), WEIGHTS),
    "combo_equity": (lambda given: pe.combo_equity(given, BOARD), WEIGHTS),
    "outs": (lambda given: pe.outs([given, SEATS[1]], BOARD[:4]), HOLE),
    "Range": (pe.Range, WEIGHTS),
    "from_hands": (pe.Range.from_hands, SEATS),
    "from_hands weights": (lambda given: pe.Range.from_hands(SEATS, given), np.ones(2)),
    "weight": (pe.Range("AKs").weight, HOLE),
    "without": (pe.Range("AKs").without, HOLE),
    "Board": (pe.Board, BOARD),
    "features": (lambda given: pe.features(given, BOARD), HOLE),
    "index": (INDEXER.index, HOLE),
    "Indexer": (pe.Indexer, np.array([2, 3])),
    "starting_hand": (pe.starting_hand, HOLE),
    "start": (HOLDEM.start, np.array([50, 50])),
    "to_treys": (pe.interop.to_treys, HOLE),
    "from_treys": (pe.interop.from_treys, np.array(pe.interop.to_treys(HOLE))),
}


def with_dimensions(array, count):
    try:
        return array.reshape((1,) * (count - array.ndim) + array.shape)
    except ValueError:
        pytest.skip("NumPy 1 has no arrays of so many dimensions")


@pytest.mark.parametrize("name", BATCHES)
@pytest.mark.parametrize("dimensions", [31, 32, 33, 40, 64])
def test_a_batch_of_many_dimensions_is_answered_or_told_the_limit(name, dimensions):
    call, usual = BATCHES[name]
    try:
        found = np.asarray(call(with_dimensions(usual, dimensions))).tobytes()
    except pe.PokerError as error:
        found = str(error)
    is_refused = dimensions > 31 and isinstance(found, str) and f"has {dimensions} dimensions" in found
    assert is_refused or found == np.asarray(call(usual)).tobytes()


@pytest.mark.parametrize("name", BATCHES)
def test_a_batch_reads_a_memoryview_as_an_array(name):
    call, usual = BATCHES[name]
    rows = np.stack([usual] * 3)
    assert call(memoryview(rows)).tobytes() == call(rows).tobytes()


@pytest.mark.parametrize("name", SINGLES)
@pytest.mark.parametrize(("dimensions", "form"), [(3, memoryview), (40, np.asarray), (40, memoryview)])
def test_one_row_cannot_have_more_dimensions(name, dimensions, form):
    call, usual = SINGLES[name]
    if (name, dimensions) == ("from_hands", 3):
        dimensions = 33  # It takes hands in any shape.
    with pytest.raises((pe.PokerError, TypeError), match=r"cannot|must|limit|needs"):
        call(form(with_dimensions(usual, dimensions)))


def test_a_memoryview_of_one_hand():
    assert pe.combo_index(memoryview(bytes([51, 50]))) == 1325
    assert pe.cards(memoryview(HOLE)) == (51, 47)
    with pytest.raises(TypeError, match="memoryview of 2 dimensions"):
        pe.cards(memoryview(SEATS))
    with pytest.raises(TypeError, match="memoryview of the format"):
        pe.cards(memoryview(HOLE.astype(">i4")))
