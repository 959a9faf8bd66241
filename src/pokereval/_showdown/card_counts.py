"""Checks that the hands, the board and the markers have numbers of cards that the game allows."""

from collections.abc import Iterable
from typing import Any

from pokereval._cards.notation import UNKNOWN
from pokereval._rules.rules import Rules
from pokereval._showdown.table_cards import TableCards, table_effects
from pokereval._support.bits import set_bits
from pokereval._support.errors import CardError
from pokereval._support.wording import alternatives, counted


def wrong_count(rules: Rules, where: str, count: int, allowed: Iterable[int]) -> CardError:
    return CardError(f"{where} has {counted(count, 'card')}, but {rules.name} needs {alternatives(allowed)}")


def _known(cards: bytes) -> int:
    return len(cards) - cards.count(UNKNOWN)


def check_street(rules: Rules, side: int, table: TableCards) -> None:
    """For one seat, on any street on which this side can be valued."""
    counts, hole, board = rules.scoring.counts, table.hands[0] or b"", table.board
    streets = rules.scoring.streets
    hole_counts, board_counts, totals = map(set_bits, (streets.hole, streets.boards[side], streets.total))
    holes, boards = _known(hole), _known(board)
    if holes not in hole_counts or len(hole) > counts.hole.most:
        error = wrong_count(rules, "the hole", holes if holes not in hole_counts else len(hole), hole_counts)
        swapped = holes in board_counts and boards in hole_counts
        raise CardError(f"{error}; are hole and board swapped?") if swapped else error
    if boards not in board_counts or len(board) > counts.board.most:
        raise wrong_count(rules, "the board", boards if boards not in board_counts else len(board), board_counts)
    if holes + boards not in totals:
        raise wrong_count(rules, "the hole with the board", holes + boards, totals)
    if len(table.markers) > counts.markers.most:
        raise wrong_count(rules, "the set of markers", len(table.markers), range(counts.markers.most + 1))
    if counts.boards > 1 and board:
        size = counts.board.most // counts.boards
        showing = {_known(board[first : first + size]) for first in range(0, counts.board.most, size)}
        if len(showing) > 1 or len(board) < counts.board.most:
            raise CardError(
                f"each board takes {size} places and must be on the same street: write ?? for cards to come"
            )


def check_showdown(rules: Rules, table: TableCards) -> None:
    """For all seats, at the end of a deal."""
    fault = _unfinished(rules, table)
    if fault and not _stopped_early(rules, table):
        raise fault


def is_showdown(rules: Rules, table: TableCards) -> bool:
    """Whether `check_showdown` would pass."""
    return not _unfinished(rules, table) or _stopped_early(rules, table)


def has_showdown_counts(rules: Rules, cards: tuple[Any, ...]) -> bool:
    """Whether any cards in these numbers make a showdown as they stand: with no common card, and void or not."""
    table = TableCards(*cards)
    if table.board and rules.plan.common_card:
        return False
    return not _unfinished(rules, table) or (not rules.scoring.effects.void_cards and _stopped_early(rules, table))


def check_finished(rules: Rules, table: TableCards) -> None:
    """For a deal that must have been played out."""
    if fault := _unfinished(rules, table):
        raise fault


def _unfinished(rules: Rules, table: TableCards) -> CardError | None:
    """What keeps these from being the cards of a deal that was played out, if anything does."""
    counts, totals = rules.scoring.counts, rules.scoring.effects.card_counts
    sizes = {seat: len(hand) for seat, hand in enumerate(table.hands) if hand is not None}
    for seat, size in sizes.items():
        if not counts.hole.fewest <= size <= counts.hole.most:
            return wrong_count(rules, f"seat {seat}", size, counts.hole.numbers)
    if not counts.board.fewest <= len(table.board) <= counts.board.most:
        return wrong_count(rules, "the board", len(table.board), counts.board.numbers)
    if not counts.markers.fewest <= len(table.markers) <= rules.plan.most_markers:
        return wrong_count(rules, "the set of markers", len(table.markers), counts.markers.numbers)
    if not totals and not rules.hands_grow_together:
        return None
    for seat, size in sizes.items():
        if rules.hands_grow_together and size != (first := next(iter(sizes.values()))):
            return CardError(f"seat {seat} has {counted(size, 'card')}, but another seat has {first}")
        if totals and size + len(table.board) not in totals.numbers:
            return wrong_count(rules, f"seat {seat} with the board", size + len(table.board), totals.numbers)
    return None


def _stopped_early(rules: Rules, table: TableCards) -> bool:
    """Whether a deal could have stopped like this: between steps with too few seats left, or anywhere if void."""
    counts, plan = rules.scoring.counts, rules.plan
    live = [len(hand) for hand in table.hands if hand is not None]
    sizes = {*plan.hand_sizes, *counts.hole.numbers}
    if (
        max(live, default=0) > max(sizes)
        or len(table.board) > max(counts.board.most, plan.longest_board)
        or len(table.markers) > plan.most_markers
    ):
        return False
    others_folded = len(live) < min(rules.pot.fewest_seats, len(table.hands))
    is_unshown = live == [0] and not rules.pot.must_qualify  # The last seat in need not show its cards.
    return (others_folded and (is_unshown or sizes.issuperset(live))) or table_effects(rules.scoring, table).is_void
