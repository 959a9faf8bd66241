"""Only the ratios of a reach's weights matter to an equity, however light or heavy they all are."""

import numpy as np
import pytest

import pokereval as pe

LIGHTEST = 5e-324
REACH = np.random.default_rng(1).integers(0, 4, 1326).astype(float)
SCALES = [LIGHTEST, 2.0**-1060, 2.0**330]
BOARDS = {
    "river": pe.Board("2h 7h 9c 3s Jd"),
    "turn": pe.Board("2h 7h 9c 3s"),
    "flop": pe.Board("2h 7h 9c"),
    "preflop": pe.Board(game="royal"),
    "wild preflop": pe.Board(game=pe.game("royal").replace(wild="T")),
}


@pytest.mark.parametrize("scale", SCALES)
@pytest.mark.parametrize("street", BOARDS)
def test_a_board_ignores_the_scale(street, scale):
    board = BOARDS[street]
    for ask in (board.equity, board.strength, lambda reach: board.histogram(7, reach)):
        np.testing.assert_allclose(ask(REACH * scale), ask(REACH), atol=1e-12)
    for ask in (board.mass, board.showdown):
        np.testing.assert_allclose(ask(REACH * scale) / scale, ask(REACH), atol=1e-9 + LIGHTEST / scale)


@pytest.mark.parametrize("street", BOARDS)
def test_a_hand_that_blocks_the_heaviest_weight_still_sees_the_lightest(street):
    board, light = BOARDS[street], pe.Range("QsQd,JsJh").weights
    mixed, blocker = light * LIGHTEST + pe.Range("AcKc").weights * 1e100, pe.combo_index("Ac Ad")
    for ask in (board.equity, board.strength):
        assert ask(mixed)[blocker] == pytest.approx(ask(light)[blocker], abs=1e-12)


@pytest.mark.parametrize("scale", SCALES)
def test_other_equities_ignore_the_scale(scale):
    for ask in (
        lambda reach: pe.equity(["AhKh", pe.Range(reach)], "2h 7h 9c").equity,
        lambda reach: pe.equity([pe.Range(reach)] * 2, "2h 7h 9c 3s").equity,
        lambda reach: pe.equity([pe.Range(reach)] * 3, method="sample", samples=2000, seed=1).equity,
        lambda reach: pe.combo_equity(pe.Range(reach), "2h 7h 9c 3s"),
        lambda reach: pe.equity_many([[51, 47]], "2h 7h 9c", against=pe.Range(reach)),
    ):
        np.testing.assert_allclose(ask(REACH * scale), ask(REACH), atol=1e-12)


def test_a_weight_that_is_too_heavy_is_refused():
    with pytest.raises(pe.RangeError, match="from 0 to 1e100"):
        BOARDS["flop"].equity(REACH * 1e300)
