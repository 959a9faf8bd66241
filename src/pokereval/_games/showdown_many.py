"""Implements `Game.showdown_many`: checks the arrays against the game, and has the core pay each table."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._core import NumberArray
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.rules import Rules
from pokereval._showdown.card_counts import check_finished
from pokereval._showdown.reading import read_table
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.stakes import read_stakes
from pokereval._showdown.table_cards import TableCards
from pokereval._support.arrays import as_array, read_hands, read_integers, read_optional_cards
from pokereval._support.errors import CardError, RuleError
from pokereval._support.rows import Rows


def pay_tables(
    rules: Rules,
    payers: dict[tuple[int, int, int], _core.TablePayer],
    holes: ArrayLike,
    boards: ArrayLike | None,
    bets: ArrayLike,
    live: ArrayLike | None,
    dead_money: ArrayLike,
    markers: ArrayLike | None,
    threads: int,
    hands_per_task: int,
) -> NDArray[np.int64]:
    """Pays a batch of any size and form, in runs of about `hands_per_task` hands.

    `payers` is the game's cache of compiled payers, which gains one for each new shape of table. The other arguments
    are those of `Game.showdown_many`.
    """
    if not rules.pot.payout.is_ordinary:
        raise RuleError(f"showdown_many needs an ordinary pot, which {rules.name} lacks: use showdown for each table")
    ordered = rules.scoring.ordered
    hands = read_hands("holes", holes, None, False, "hole" in ordered).listed()
    shared = read_optional_cards("boards", boards, None, False, "board" in ordered).listed()
    marked = read_optional_cards("markers", markers, None, False, "markers" in ordered).listed()
    shape = hands.shape
    if len(shape) < 2 or not 1 <= shape[-2] <= MAX_SEATS:
        raise CardError(f"holes must have the shape (..., seats, cards), with 1 to {MAX_SEATS} seats, not {shape}")
    seats, widths = shape[-2], (hands.width, shared.width, marked.width)
    payer = payers.get(widths) or payers.setdefault(widths, _new_payer(rules, *widths))
    chips = read_integers("bets", bets)
    bet_rows = _rows_of_seats("bets", chips, seats)
    dead, still_in = read_integers("dead_money", dead_money), _core.quick_live(live) or _read_live(live)
    rows = Rows(
        holes=shape[:-2],
        boards=shared.shape[:-1],
        markers=marked.shape[:-1],
        bets=bet_rows,
        live=_rows_of_seats("live", still_in, seats),
        dead_money=dead.shape,
    )
    payouts = np.empty((*rows.shape, seats), np.int64)

    def work(run: slice) -> int | None:
        return payer.pay(rows, seats, hands, shared, marked, still_in, chips, dead, payouts, run)

    def each_seat(given: NumberArray, row: int) -> list[int]:
        return list(rows.row(np.broadcast_to(given.array, (*given.shape[:-1], seats)), row))

    def explain(row: int) -> None:
        """Raises the error for a row that the core refused, by paying that table as `Game.showdown` would."""
        held = [
            hands.present(hand) if is_in else None
            for hand, is_in in zip(rows.row(hands.array, row, 2), each_seat(still_in, row))
        ]
        board, marks = (given.present(rows.row(given.array, row)) for given in (shared, marked))
        stakes = read_stakes(seats, each_seat(chips, row), rows.row(dead.array, row, 0))
        Settlement(rules, [read_table(rules, held, board, marks, None, None)], None, stakes)
        if max(stakes.dead_money, *stakes.bets) > _core.MAX_BATCH_CHIPS:
            raise RuleError("a batch takes at most 10**17 chips from a seat or as dead money: use showdown for more")
        raise CardError("every live hand, the board and the markers must fill their rows")

    rows.run(work, max(16, hands_per_task // seats), explain, threads)
    return payouts


def _new_payer(rules: Rules, holes: int, boards: int, markers: int) -> _core.TablePayer:
    """Returns a payer for tables with these numbers of cards. Raises a CardError if they make no showdown."""
    common = rules.plan.common_card
    is_common = common is not None and common.is_board((bytes(holes),), bytes(boards))
    check_finished(rules, TableCards((bytes(holes + is_common),), bytes(boards - is_common), bytes(markers)))
    return _core.TablePayer(rules.scoring.scorer, is_common, holes, boards, markers)


def _read_live(live: ArrayLike | None) -> NumberArray:
    """Reads the argument `live`, which may hold booleans, or ones and zeros."""
    array = as_array("live", live)
    is_zero_or_one = array.dtype.kind in "iu" and NumberArray(array).are_zeros_and_ones()
    if array.size and array.dtype.kind != "b" and not is_zero_or_one:
        raise TypeError(f"live must be True or False for each seat, or 1 or 0, not other values of {array.dtype}")
    return NumberArray(array.astype(bool, copy=False))


def _rows_of_seats(what: str, given: NumberArray, seats: int) -> tuple[int, ...]:
    """Returns the leading dimensions of an array that has an entry for each seat, or one for them all."""
    shape = given.shape
    if shape and shape[-1] not in (1, seats):
        raise RuleError(f"{what} must have the shape (..., {seats}), with one entry a seat, not {shape}")
    return shape[:-1]
