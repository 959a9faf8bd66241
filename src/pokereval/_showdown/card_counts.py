"""Checks that the hands, the board and the markers have numbers of cards that the game allows."""

from collections.abc import Iterable

from pokereval._cards.notation import UNKNOWN
from pokereval._rules.counts import Bounds
from pokereval._rules.rules import Rules
from pokereval._showdown.table_cards import TableCards, table_effects
from pokereval._support.bits import set_bits
from pokereval._support.errors import CardError
from pokereval._support.wording import alternatives, counted


def wrong_count(rules: Rules, where: str, count: int, allowed: Iterable[int]) -> CardError:
    return CardError(f"{where} has {counted(count, 'card')}, but {rules.name} needs {alternatives(allowed)}")


def _known(cards: bytes) -> int:
    return len(cards) - cards.count(UNKNOWN)


def check_street(rules: Rules, table: TableCards) -> None:
    """For one seat, on any street that can be valued."""
    counts, hole, board = rules.scoring.counts, table.hands[0] or b"", table.board
    hole_counts, board_counts, totals = map(set_bits, rules.scoring.streets)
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
        streets = {_known(board[first : first + size]) for first in range(0, counts.board.most, size)}
        if len(streets) > 1 or len(board) < counts.board.most:
            raise CardError(
                f"each board takes {size} places and must be on the same street: write ?? for cards to come"
            )


def check_showdown(rules: Rules, table: TableCards) -> None:
    """For all seats, at the end of a deal."""
    counts, live = rules.scoring.counts, [len(hand) for hand in table.hands if hand is not None]
    complete = (
        counts.board.fewest <= len(table.board) <= counts.board.most
        and counts.markers.fewest <= len(table.markers) <= counts.markers.most
        and (not live or counts.hole.fewest <= min(live) <= max(live) <= counts.hole.most)
    )
    if not complete:
        _check_unfinished(rules, table, len(live))
    ordinary = rules.pot.payout.is_ordinary
    if ordinary and not rules.scoring.effects.card_counts:
        return
    totals = rules.scoring.effects.totals.numbers
    for seat, hand in enumerate(table.hands):
        if hand is not None and not ordinary and len(hand) != live[0]:
            raise CardError(f"seat {seat} has {counted(len(hand), 'card')}, but another seat has {live[0]}")
        if hand is not None and complete and len(hand) + len(table.board) not in totals:
            raise wrong_count(rules, f"seat {seat} with the board", len(hand) + len(table.board), totals)


def _check_unfinished(rules: Rules, table: TableCards, live: int) -> None:
    """A deal may stop early once it is void or no two seats are left in it. Otherwise some count is wrong."""
    counts = rules.scoring.counts
    sizes = {*rules.plan.hand_sizes, *counts.hole.numbers}
    possible = len(table.board) <= counts.board.most and all(
        len(hand) in sizes for hand in table.hands if hand is not None
    )
    unopposed = live < rules.pot.fewest_seats and len(table.hands) > 1 and rules.pot.payout.is_ordinary
    stopped = unopposed or (possible and table_effects(rules.scoring, table).is_void)

    def check(where: str, cards: bytes, final: Bounds, earlier: Iterable[int]) -> None:
        if len(cards) not in final.numbers and not (stopped and len(cards) in earlier):
            raise wrong_count(rules, where, len(cards), final.numbers)

    for seat, hand in enumerate(table.hands):
        if hand is not None:
            check(f"seat {seat}", hand, counts.hole, sizes)
    check("the board", table.board, counts.board, range(counts.board.fewest))
    check("the set of markers", table.markers, counts.markers, range(counts.markers.fewest))
