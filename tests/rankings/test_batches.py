"""evaluate_many agrees with evaluate for every form of array, and explains bad input."""

import tracemalloc

import numpy as np
import pytest

import pokereval as pe

HANDS = pe.Deck(seed=2).deal_many(600, 7)
VALUES = list(map(pe.evaluate, HANDS.tolist()))


def masks(hands):
    found = np.zeros((len(hands), 52), bool)
    np.put_along_axis(found, hands.astype(int), True, axis=1)
    return found


@pytest.mark.parametrize("dtype", ["i1", "u1", "<i2", ">u2", "<u4", ">i4", "<i8", ">i8", "u8"])
def test_any_integer_type_and_stride(dtype):
    hands = HANDS.astype(dtype)
    wide = np.full((600, 21), 99, dtype)
    wide[:, 2:9] = hands
    unaligned = np.frombuffer(b"\0" + hands.tobytes(), dtype, offset=1).reshape(hands.shape)
    for form in (hands, np.asfortranarray(hands), hands[:, ::-1], wide[:, 2:9], hands.repeat(2, 1)[:, ::2], unaligned):
        assert pe.evaluate_many(form).tolist() == VALUES
    assert pe.evaluate_many(hands[::-3]).tolist() == VALUES[::-3]
    assert pe.evaluate_many(hands[:, :2], hands[:, 2:]).tolist() == VALUES


def test_masks_lists_and_text():
    texts = [" ".join(map(str, pe.cards(hand))) for hand in HANDS]
    for form in (masks(HANDS), HANDS.tolist(), texts, np.array(texts), [text.split() for text in texts]):
        assert pe.evaluate_many(form).tolist() == VALUES
    assert pe.evaluate_many(masks(HANDS[:, :2]), HANDS[:, 2:]).tolist() == VALUES
    assert pe.evaluate_many([[51], [51, 50]]).tolist() == [pe.evaluate("As"), pe.evaluate("As Ah")]
    assert pe.evaluate_many(np.ones((1, 52), bool))[0] == pe.evaluate("As Ks Qs Js Ts")


def test_shapes_and_broadcasting():
    assert pe.evaluate_many(HANDS.reshape(20, 30, 7)).ravel().tolist() == VALUES
    assert pe.evaluate_many(HANDS.reshape(20, 30, 7).swapaxes(0, 1)).T.ravel().tolist() == VALUES
    assert pe.evaluate_many(HANDS[0]) == VALUES[0]
    assert pe.evaluate_many(HANDS[:0]).shape == (0,)
    tables = pe.Deck(seed=3).deal_many(100, 17)
    holes, boards = tables[:, :12].reshape(100, 6, 2), tables[:, None, 12:]
    expected = [[pe.evaluate(hole, board[0]) for hole in seats] for seats, board in zip(holes, boards)]
    assert (
        pe.evaluate_many(holes, boards).tolist() == pe.game("holdem").evaluate_many(holes, boards).tolist() == expected
    )
    assert pe.evaluate_many(holes[0], " ".join(map(str, pe.cards(boards[0, 0])))).tolist() == expected[0]


@pytest.mark.parametrize("seats", [1, 2, 3, 6, 8, 9, 23, 255, 256, 257, 600])
@pytest.mark.parametrize("form", ["u1", "i8", "mask"])
def test_a_board_is_broadcast_to_any_number_of_seats(seats, form):
    tables = 1500 // seats + 1
    rng, decks = np.random.default_rng(seats), pe.Deck(seed=seats).deal_many(tables, 52)
    places = rng.integers(0, 23, (tables, seats, 1)) * 2 + [5, 6]
    holes, boards = np.take_along_axis(decks[:, None], places, axis=2), decks[:, None, :5]
    expected = pe.evaluate_many(holes, boards.repeat(seats, axis=1))
    given = (boards[..., None] == np.arange(52)).any(axis=2) if form == "mask" else boards.astype(form)
    assert np.array_equal(pe.evaluate_many(holes, given), expected)
    assert np.array_equal(pe.evaluate_many(given, holes[None]), expected[None])
    holes[-1, -1, 0] = boards[-1, 0, 0]
    with pytest.raises(pe.CardError, match="duplicate"):
        pe.evaluate_many(holes, given)


@pytest.mark.parametrize(("dtype", "pad"), [("i1", -1), ("i8", -1), (">i4", -1), ("u1", 255), ("u1", -1), ("i2", 52)])
def test_padding(dtype, pad):
    kept = np.random.default_rng(0).random(HANDS.shape) < 0.8
    kept[:, 3] = True
    padded = np.where(kept, HANDS.astype(int), pad).astype(dtype)
    expected = [pe.evaluate(hand[keep]) for hand, keep in zip(HANDS, kept)]
    assert pe.evaluate_many(padded, pad=pad).tolist() == expected
    with pytest.raises(pe.CardError, match="row"):
        pe.evaluate_many(padded)


def test_padded_streets_of_a_game():
    omaha, rows = pe.game("omaha"), pe.Deck(seed=4).deal_many(300, 9).astype(int)
    rows[::2, 8] = rows[::4, 7] = -1
    expected = [omaha.evaluate(row[:4], row[4:][row[4:] >= 0]) for row in rows]
    assert omaha.evaluate_many(rows[:, :4], rows[:, 4:], pad=-1).tolist() == expected
    rows[120, 6] = -1
    with pytest.raises(pe.CardError, match="row 120: the board has 2 cards"):
        omaha.evaluate_many(rows[:, :4], rows[:, 4:], pad=-1)


@pytest.mark.parametrize("widths", [(33, 32), (64, 1), (1, 64), (64, 64)])
@pytest.mark.parametrize("name", ["high", "razz", "badugi"])
def test_arrays_that_are_together_wider_than_any_hand(name, widths):
    ranking, rng = pe.ranking(name), np.random.default_rng(1)
    rows = np.full((70, sum(widths)), -1)
    for row, hand in zip(rows, HANDS):
        row[rng.choice(len(row), 7, replace=False)] = hand
    values = ranking.evaluate_many(rows[:, : widths[0]], rows[:, widths[0] :], pad=-1)
    assert values.tolist() == list(map(ranking.evaluate, HANDS[:70]))


def test_rows_whose_widest_parts_are_in_different_rows():
    holes, boards = [list(range(40)), [51]], [[51], list(range(10, 50))]
    expected = list(map(pe.evaluate, holes, boards))
    assert pe.evaluate_many(holes, boards).tolist() == expected
    as_masks = [np.array([np.isin(range(52), row) for row in part]) for part in (holes, boards)]
    assert pe.evaluate_many(*as_masks).tolist() == expected


def test_255_is_not_padding_unless_it_is_the_pad():
    board = np.array([[40, 41, 255]], np.uint8)
    for holes, options in [(masks(np.array([[0, 1]])), {}), (np.array([[0, 1]]), {"pad": 99})]:
        with pytest.raises(pe.CardError, match="255"):
            pe.evaluate_many(holes, board, **options)


def test_threads_and_out():
    hands = np.tile(HANDS, (200, 1))
    out = np.zeros(2 * len(hands), np.uint16)[::2]
    assert pe.evaluate_many(hands, out=out, threads=3) is out
    assert out.tolist() == VALUES * 200
    hands[[70_001, 110_000], 0] = 99
    with pytest.raises(pe.CardError, match="row 70001: 99"):
        pe.evaluate_many(hands, threads=4)


def test_a_batch_copies_nothing():
    hands, out = np.tile(HANDS.astype(int), (300, 1)), np.empty(180_000, np.uint16)
    pe.evaluate_many(hands[:9])
    tracemalloc.start()
    pe.evaluate_many(hands[:, :2], hands[:, 2:], out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000


@pytest.mark.parametrize(
    ("arguments", "error", "named"),
    [
        ({"cards": HANDS.astype(float)}, TypeError, "float64"),
        ({"cards": [[True, 2, 3]]}, TypeError, "True"),
        ({"cards": np.ma.masked_equal(HANDS, 7)}, TypeError, "masked"),
        ({"cards": 5}, pe.CardError, "shape"),
        ({"cards": HANDS.T}, pe.CardError, "shape"),
        ({"cards": HANDS[:, :0]}, pe.CardError, "no cards"),
        ({"cards": HANDS > 9}, pe.CardError, "52"),
        ({"cards": np.zeros((2, 52), bool)}, pe.CardError, "row 0: no cards"),
        ({"cards": [[1, 2], [3, 2**70]]}, pe.CardError, "row 1"),
        ({"cards": ["As Kd", "As Kx"]}, pe.CardError, "row 1.*Kx"),
        ({"cards": ["As Kd", "As ??"]}, pe.CardError, "row 1"),
        ({"cards": [[[1, 2], [3, 3]]]}, pe.CardError, r"row \(0, 1\).*2s"),
        ({"cards": HANDS[:, :2], "board": HANDS[:5, 2:]}, pe.CardError, "matching rows"),
        ({"cards": HANDS[:, :2], "board": HANDS[:, 1:]}, pe.CardError, "row 0: duplicate"),
        ({"cards": HANDS, "out": np.empty(600, np.int16)}, TypeError, "uint16"),
        ({"cards": HANDS, "out": np.empty(599, np.uint16)}, pe.RuleError, "shape"),
        ({"cards": HANDS, "out": np.broadcast_to(np.uint16(0), 600)}, pe.RuleError, "writable"),
        ({"cards": (wide := HANDS.astype(np.uint16)), "out": wide[:, 0]}, pe.RuleError, "share memory"),
        ({"cards": HANDS, "threads": 0}, pe.RuleError, "threads"),
        ({"cards": HANDS, "pad": 0}, pe.RuleError, "is a card"),
    ],
)
def test_bad_input(arguments, error, named):
    with pytest.raises(error, match=named):
        pe.evaluate_many(**arguments)
