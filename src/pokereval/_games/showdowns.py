"""Game.showdown_many: checks the arrays against the game, and has the core pay each table."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._rules.counts import MOST_SEATS
from pokereval._rules.rules import Rules
from pokereval._showdown.card_counts import check_finished
from pokereval._showdown.reading import read_table
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.stakes import read_stakes
from pokereval._showdown.table_cards import TableCards
from pokereval._support.arrays import as_array, read_hands, read_shared
from pokereval._support.errors import CardError, RuleError
from pokereval._support.parallel import thread_count
from pokereval._support.rows import Rows, as_numbers, read_integers

_LOOKUPS_PER_TASK = 1 << 16


def pay_tables(
    rules: Rules,
    holes: ArrayLike,
    boards: ArrayLike | None,
    bets: ArrayLike,
    live: ArrayLike | None,
    dead_money: ArrayLike,
    markers: ArrayLike | None,
    threads: int,
) -> NDArray[np.int64]:
    scoring, threads = rules.scoring, thread_count(threads)
    if not rules.pot.payout.is_ordinary:
        raise RuleError(f"showdown_many needs an ordinary pot, which {rules.name} lacks: use showdown for each table")
    hands = as_numbers(read_hands("holes", holes, None, ordered="hole" in scoring.ordered))
    shared = as_numbers(read_shared("boards", boards, None, ordered="board" in scoring.ordered))
    marked = as_numbers(read_shared("markers", markers, None, ordered="markers" in scoring.ordered))
    if hands.array.ndim < 2 or not 1 <= hands.array.shape[-2] <= MOST_SEATS:
        shape = hands.array.shape
        raise CardError(f"holes must have the shape (..., seats, cards), with 1 to {MOST_SEATS} seats, not {shape}")
    seats = hands.array.shape[-2]
    has_common_card = _check_widths(rules, hands.width(), shared.width(), marked.width())
    chips, dead = _per_seat("bets", read_integers("bets", bets), seats), read_integers("dead_money", dead_money)
    still_in = _per_seat("live", _read_live(live), seats)
    rows = Rows(
        holes=hands.array.shape[:-2],
        boards=shared.array.shape[:-1],
        markers=marked.array.shape[:-1],
        bets=chips.shape[:-1],
        live=still_in.shape[:-1],
        dead_money=dead.shape,
    )
    payouts = np.empty((rows.count, seats), np.int64)

    def work(run: slice) -> int | None:
        cards = rows.cards(hands, run, 2), rows.cards(shared, run), rows.cards(marked, run)
        stakes = rows.take(still_in, run).copy(), rows.numbers(chips, run, 1), rows.numbers(dead, run)
        return _core.pay_tables(scoring.scorer, rules.pot, has_common_card, *cards, *stakes, payouts[run])

    def explain(row: int) -> None:
        held = [
            hands.present(hand) if is_in else None
            for hand, is_in in zip(rows.row(hands.array, row, 2), rows.row(still_in, row))
        ]
        board, marks = (given.present(rows.row(given.array, row)) for given in (shared, marked))
        stakes = read_stakes(seats, *amounts(row))
        Settlement(rules, [read_table(rules, held, board, marks, None, None)], None, stakes)
        if max(stakes.dead_money, *stakes.bets) > _core.MOST_BATCH_CHIPS:
            raise RuleError("a batch takes at most 10**17 chips from a seat or as dead money: use showdown for more")
        raise CardError("every live hand, the board and the markers must fill their rows")

    def amounts(row: int) -> tuple[list[int], int]:
        return rows.row(chips, row), rows.row(dead, row, 0)

    lookups = seats * scoring.lookups * (1 if scoring.is_plain else 8)
    rows.run(work, max(16, _LOOKUPS_PER_TASK // lookups), explain, threads)
    return payouts.reshape(*rows.shape, seats)


def _check_widths(rules: Rules, holes: int, boards: int, markers: int) -> bool:
    """Returns whether the board is stud's common card."""
    common = rules.plan.common_card
    is_common = common is not None and common.is_board((bytes(holes),), bytes(boards))
    check_finished(
        rules, TableCards((bytes(holes + is_common),), bytes(boards - is_common), bytes(markers), None, None)
    )
    return is_common


def _read_live(live: ArrayLike | None) -> NDArray[np.bool_]:
    array = as_array("live", True if live is None else live)
    is_zero_or_one = array.dtype.kind in "iu" and array.size and 0 <= array.min() <= array.max() <= 1
    if array.size and array.dtype.kind != "b" and not is_zero_or_one:
        raise TypeError(f"live must be True or False for each seat, or 1 or 0, not other values of {array.dtype}")
    return array.astype(bool, copy=False)


def _per_seat(what: str, array: NDArray[Any], seats: int) -> NDArray[Any]:
    if array.ndim and array.shape[-1] not in (1, seats):
        raise RuleError(f"{what} must have the shape (..., {seats}), with one entry a seat, not {array.shape}")
    return np.broadcast_to(array, (*array.shape[:-1], seats))
