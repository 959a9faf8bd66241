"""The calls that take cards, each with arguments cut from a deal."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np

import pokereval as pe
from benchmarks.harness import dealt
from benchmarks.holdem_equity import WIDE
from benchmarks.sweep.forms import Form, batch_forms, hand_forms, number_forms

DEALS = 100
BATCH_ROWS = (1, 10, 100)
# The parts of a deal of nine cards.
HOLE, OTHER, FOUR, SEVEN = slice(0, 2), slice(2, 4), slice(0, 4), slice(0, 7)
FLOP, TURN, BOARD = slice(4, 7), slice(4, 8), slice(4, 9)


class EntryPoint(NamedTuple):
    name: str
    call: Callable[..., Any]
    arguments: list[list[np.ndarray]]  # There is one list of arguments for each call.
    forms: list[Form]
    read: Callable[[Any], Any]  # This turns a result into something that compares by value.


def _single_calls() -> Iterator[EntryPoint]:
    holdem, omaha, wide, forms = pe.game("holdem"), pe.game("omaha"), pe.Range(WIDE), hand_forms()

    def entry(name, call, *parts, read=lambda result: result, deals=DEALS):
        return EntryPoint(name, call, [[deal[part] for part in parts] for deal in dealt(9, deals)], forms, read)

    def pay(first, second, board):
        return holdem.showdown([first, second], board, bets=[5, 5]).payouts

    def against_wide(hole, board, dead):
        return pe.equity([hole, wide], board, dead)

    value, equities = attrgetter("value"), attrgetter("equity")
    yield entry("cards", pe.cards, SEVEN, read=sorted)
    yield entry("evaluate", pe.evaluate, SEVEN)
    yield entry("evaluate with a board", pe.evaluate, HOLE, BOARD)
    yield entry("Ranking.evaluate", pe.ranking("razz").evaluate, SEVEN)
    yield entry("Game.evaluate in hold'em", holdem.evaluate, HOLE, BOARD)
    yield entry("Game.evaluate in Omaha", omaha.evaluate, FOUR, BOARD)
    yield entry("best_hand", pe.best_hand, SEVEN, read=value)
    yield entry("Game.best_hand", omaha.best_hand, FOUR, BOARD, read=value)
    yield entry("showdown", pay, HOLE, OTHER, BOARD)
    yield entry("equity of two hands", lambda a, b, turn: pe.equity([a, b], turn), HOLE, OTHER, TURN, read=equities)
    yield entry("equity against a range", against_wide, HOLE, BOARD, OTHER, read=equities, deals=20)
    yield entry("outs", lambda a, b, turn: pe.outs([a, b], turn), HOLE, OTHER, TURN, read=repr, deals=2)
    yield entry("combo_equity", lambda board: pe.combo_equity(wide, board), BOARD, read=np.ndarray.tobytes, deals=5)
    yield entry("Board", pe.Board, BOARD, read=lambda board: board.values.tobytes(), deals=5)
    yield entry("features", pe.features, HOLE, FLOP, deals=20)
    yield entry("Indexer.index", pe.Indexer([7]).index, SEVEN)
    yield entry("combo_index", pe.combo_index, HOLE)
    yield entry("starting_hand", pe.starting_hand, HOLE)
    yield entry("Range.weight", wide.weight, HOLE)
    yield entry("Range.without", wide.without, BOARD, deals=20)


def _batches(rows: int) -> Iterator[EntryPoint]:
    holdem, indexer, high = pe.game("holdem"), pe.Indexer([2, 5]), pe.ranking("high")
    batches = dealt(9, max(DEALS // 5, rows)).reshape(-1, rows, 9)

    def entry(name, call, *parts, forms=batch_forms):
        arguments = [[part(batch) if callable(part) else batch[:, part] for part in parts] for batch in batches]
        return EntryPoint(f"{name}, {rows} row{'s' * (rows > 1)}", call, arguments, forms(), np.ndarray.tobytes)

    def pay(seats, boards):
        return holdem.showdown_many(seats, boards, bets=[5, 5])

    yield entry("evaluate_many", pe.evaluate_many, SEVEN)
    yield entry("Game.evaluate_many", holdem.evaluate_many, HOLE, BOARD)
    yield entry("showdown_many", pay, lambda batch: batch[:, FOUR].reshape(-1, 2, 2), BOARD)
    yield entry("equity_many", pe.equity_many, HOLE, BOARD)
    yield entry("features_many", pe.features_many, HOLE, FLOP)
    yield entry("index_many", indexer.index_many, SEVEN)
    yield entry("combo_index", pe.combo_index, HOLE)
    yield entry("category_many", high.category_many, pe.evaluate_many, forms=number_forms)
    yield entry("cards_many", indexer.cards_many, lambda batch: indexer.index_many(batch[:, SEVEN]), forms=number_forms)


def entry_points() -> Iterator[EntryPoint]:
    yield from _single_calls()
    for rows in BATCH_ROWS:
        yield from _batches(rows)
