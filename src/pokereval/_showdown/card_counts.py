"""Checks that the hands, the board and the markers have numbers of cards that the game allows."""

from collections.abc import Iterable
from typing import Any

from pokereval._cards.notation import UNKNOWN
from pokereval._rules.rules import Rules
from pokereval._showdown.table_cards import TableCards, table_effects
from pokereval._support.bits import bit_positions
from pokereval._support.errors import CardError
from pokereval._support.wording import alternatives, counted


def wrong_count_error(rules: Rules, where: str, count: int, allowed: Iterable[int]) -> CardError:
    """Returns the error for `count` cards where the game needs one of the `allowed` numbers."""
    return CardError(f"{where} has {counted(count, 'card')}, but {rules.name} needs {alternatives(allowed)}")


def _count_known(cards: bytes) -> int:
    return len(cards) - cards.count(UNKNOWN)


def check_street(rules: Rules, side: int, table: TableCards) -> None:
    """Raises a CardError unless one seat's cards make a street on which this side can be valued."""
    counts, hole, board = rules.scoring.counts, table.hands[0] or b"", table.board
    streets = rules.scoring.streets
    hole_counts, board_counts, totals = map(bit_positions, (streets.hole, streets.boards[side], streets.total))
    holes, boards = _count_known(hole), _count_known(board)
    if holes not in hole_counts or len(hole) > counts.hole.max:
        error = wrong_count_error(rules, "the hole", holes if holes not in hole_counts else len(hole), hole_counts)
        swapped = holes in board_counts and boards in hole_counts
        raise CardError(f"{error}; are hole and board swapped?") if swapped else error
    if boards not in board_counts or len(board) > counts.board.max:
        raise wrong_count_error(rules, "the board", boards if boards not in board_counts else len(board), board_counts)
    if holes + boards not in totals:
        raise wrong_count_error(rules, "the hole with the board", holes + boards, totals)
    if len(table.markers) > counts.markers.max:
        raise wrong_count_error(rules, "the set of markers", len(table.markers), range(counts.markers.max + 1))
    if counts.boards > 1 and board:
        size = counts.board.max // counts.boards
        showing = {_count_known(board[first : first + size]) for first in range(0, counts.board.max, size)}
        if len(showing) > 1 or len(board) < counts.board.max:
            raise CardError(
                f"each board takes {size} places and must be on the same street: write ?? for cards to come"
            )


def check_showdown(rules: Rules, table: TableCards) -> None:
    """Raises a CardError unless a deal could have ended with these numbers of cards."""
    error = _count_error(rules, table)
    if error and not _stopped_early(rules, table):
        raise error


def is_showdown(rules: Rules, table: TableCards) -> bool:
    """Returns whether `check_showdown` would pass."""
    return not _count_error(rules, table) or _stopped_early(rules, table)


def has_showdown_counts(rules: Rules, cards: tuple[Any, ...]) -> bool:
    """Returns whether any cards in these numbers make a showdown. `cards` has the fields of a TableCards.

    The core caches the answer by the numbers alone, so the answer is False where the cards themselves would matter:
    with stud's common card, and for a short deal in a game that can be void.
    """
    table = TableCards(*cards)
    if table.board and rules.plan.common_card:
        return False
    return not _count_error(rules, table) or (not rules.scoring.effects.void_cards and _stopped_early(rules, table))


def check_finished(rules: Rules, table: TableCards) -> None:
    """Raises a CardError unless these are the numbers of cards in a deal that was played to its end."""
    if error := _count_error(rules, table):
        raise error


def _count_error(rules: Rules, table: TableCards) -> CardError | None:
    """Returns the error that says why this deal was not played to its end, or None if it was."""
    counts, totals = rules.scoring.counts, rules.scoring.effects.card_counts
    sizes = {seat: len(hand) for seat, hand in enumerate(table.hands) if hand is not None}
    for seat, size in sizes.items():
        if not counts.hole.min <= size <= counts.hole.max:
            return wrong_count_error(rules, f"seat {seat}", size, counts.hole.numbers)
    if not counts.board.min <= len(table.board) <= counts.board.max:
        return wrong_count_error(rules, "the board", len(table.board), counts.board.numbers)
    if not counts.markers.min <= len(table.markers) <= rules.plan.max_markers:
        return wrong_count_error(rules, "the set of markers", len(table.markers), counts.markers.numbers)
    if not totals and not rules.hands_grow_together:
        return None
    for seat, size in sizes.items():
        if rules.hands_grow_together and size != (first := next(iter(sizes.values()))):
            return CardError(
                f"seat {seat} has {counted(size, 'card')}, but another seat has {first}: "
                f"all hands in {rules.name} must be the same size"
            )
        if totals and size + len(table.board) not in totals.numbers:
            return wrong_count_error(rules, f"seat {seat} with the board", size + len(table.board), totals.numbers)
    return None


def _stopped_early(rules: Rules, table: TableCards) -> bool:
    """Returns whether a deal could have stopped here, because it is void or because too few seats are left."""
    counts, plan = rules.scoring.counts, rules.plan
    live = [len(hand) for hand in table.hands if hand is not None]
    sizes = {*plan.hand_sizes, *counts.hole.numbers}
    if (
        max(live, default=0) > max(sizes)
        or len(table.board) > max(counts.board.max, plan.max_board)
        or len(table.markers) > plan.max_markers
    ):
        return False
    others_folded = len(live) < min(rules.pot.min_seats, len(table.hands))
    is_unshown = live == [0] and not rules.pot.must_qualify  # The last seat in need not show its cards.
    return (others_folded and (is_unshown or sizes.issuperset(live))) or table_effects(rules.scoring, table).is_void
