"""Implements `evaluate_many`, for a ranking or for one side of a game."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._core import CardArray
from pokereval._rankings.evaluator import Evaluator
from pokereval._support.arrays import NO_CARDS, check_pad, read_hands, read_optional_cards
from pokereval._support.errors import CardError, RuleError
from pokereval._support.outputs import check_out
from pokereval._support.parallel import thread_count
from pokereval._support.rows import Rows

_LOOKUPS_PER_TASK = 1 << 20  # a few milliseconds of work
_MIN_ROWS_PER_THREAD = 1 << 14
_BLOCK = 256  # The kernels value this many rows at a time, so a task is a whole number of blocks.


def evaluate_hands(
    evaluator: Evaluator,
    evaluate: Callable[[list[int]], object],
    cards: ArrayLike,
    board: ArrayLike | None,
    out: NDArray[np.uint16] | None,
    threads: int,
    pad: int | None,
) -> NDArray[np.uint16]:
    """Returns the value of each row under a ranking. `evaluate` values one hand, and is used to explain a bad row."""
    pad = check_pad(pad)
    hands, shared = read_hands("cards", cards, pad), read_optional_cards("board", board, pad)
    lookups = evaluator.lookups(hands.usual_count() + shared.usual_count())

    def explain(*rows: list[int | None]) -> None:
        evaluate([card for row in rows for card in row if card is not None])

    return evaluate_rows(evaluator, (hands, shared, NO_CARDS), explain, out=out, threads=threads, lookups=lookups)


def evaluate_rows(
    rules: "_core.EvaluatorBase | _core.Scorer",
    arrays: tuple[CardArray, CardArray, CardArray],
    explain: Callable[..., object],
    *,
    out: Any,
    threads: int,
    lookups: int,
    side: int = 0,
    exposed: bytes | None = None,
    wild: int | None = None,
) -> NDArray[np.uint16]:
    """Returns the value of each row of `arrays`, which are the hole cards, the boards and the markers.

    `explain` takes one row of each array, and raises what is wrong with it. `lookups` is roughly the cost of a row,
    which sets the size of a task.
    """
    threads, (holes, boards, markers) = thread_count(threads), arrays
    try:
        rows = Rows(holes=holes.shape[:-1], boards=boards.shape[:-1], markers=markers.shape[:-1])
    except CardError:
        shapes = " and ".join(str(given.shape) for given in arrays if given is not NO_CARDS)
        raise CardError(f"arrays of the shapes {shapes} do not have matching rows") from None
    values = np.empty(rows.shape, np.uint16) if out is None else _checked_output(out, rows, arrays)
    if not rows.count:
        return values

    def explain_row(row: int) -> None:
        explain(*(given.places(rows.row(given.array, row)) for given in arrays))

    size = min(max(1, _LOOKUPS_PER_TASK // lookups), max(_MIN_ROWS_PER_THREAD, rows.count // threads + _BLOCK))
    size -= size % _BLOCK if size > _BLOCK else 0
    rows.run(
        _core.EvaluationBatch(rules, side, rows, np.asarray(values), *arrays, exposed, wild).run,
        size,
        explain_row,
        threads,
    )
    return values


def _checked_output(out: NDArray[np.uint16], rows: Rows, arrays: tuple[CardArray, ...]) -> NDArray[np.uint16]:
    check_out(out, np.uint16, rows.shape)
    if any(np.may_share_memory(out, given.array) for given in arrays if given is not NO_CARDS):
        raise RuleError("out must not share memory with the cards: pass a separate array")
    return out
