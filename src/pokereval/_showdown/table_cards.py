"""Reads and checks the cards in front of the players."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from pokereval import _core
from pokereval._cards.card_sets import Wild, card_bits
from pokereval._cards.notation import JOKER, NAMES, UNKNOWN, Cards, CardsOrBlanks
from pokereval._rules.fields import Span, set_bits
from pokereval._rules.rules import MOST_SEATS
from pokereval._support.checks import alternatives, check_list, counted, with_context
from pokereval._support.errors import CardError, PokerError, RuleError

if TYPE_CHECKING:
    from pokereval._games.game import Game


class TableCards(NamedTuple):
    """Card numbers, in the order that the core expects."""

    hands: tuple[bytes | None, ...]
    board: bytes = b""
    markers: bytes = b""
    exposed: bytes | None = None
    wilds: tuple[int | None, ...] | None = None


def read_part(where: str, cards: CardsOrBlanks | None, unknown: bool = False) -> bytes:
    try:
        return _core.read(cards, unknown)
    except (PokerError, TypeError) as error:
        raise with_context(error, where) from None


def read_exposed(game: "Game", exposed: Cards | None) -> bytes | None:
    if exposed is None:
        return None
    cards = read_part("exposed", exposed)
    game._rules.deck_type.check({"exposed": cards})
    return cards


def check_exposed(game: "Game", hands: Iterable[bytes | None], exposed: bytes | None) -> None:
    """Refuses a list of up cards that the hands contradict."""
    rules = game._rules
    if not exposed or not rules.cares_what_shows or not rules.plan.up or rules.deck_type.copies > 1:
        return
    up = set_bits(rules.plan.up)
    stay_down = 0 if rules.plan.has("roll", "beat") or "or-up" in str(rules.plan.steps[: up[0]]) else up[0]
    for seat, hand in enumerate(hands):
        for place, card in enumerate(hand or b""):
            if card < JOKER and place < stay_down and card in exposed:
                raise CardError(f"exposed lists {NAMES[card]}, but seat {seat} was dealt that card face down")
            if place in up and card >> 2 == rules.effects.follow_rank and card not in exposed:
                raise CardError(
                    f"exposed must list every up card in the order dealt, but lacks seat {seat}'s {NAMES[card]}"
                )


def check_cards(game: "Game", hands: Iterable[bytes | None], **others: bytes) -> None:
    """One card in two places, or one that the deck lacks."""
    held = list(hands)
    if not game._supplies(b"".join([*filter(None, held), *others.values()])):
        seats = {f"seat {seat}" if len(held) > 1 else "hole": hand or b"" for seat, hand in enumerate(held)}
        game._rules.deck_type.check(seats | others)


def per_seat(what: str, values: Iterable[Any], seats: int) -> tuple[Any, ...]:
    found = check_list(what, values, MOST_SEATS)
    if len(found) != seats:
        raise RuleError(f"{what} needs one entry for each of the {counted(seats, 'seat')}, not {len(found)}")
    return found


def wrong_count(game: "Game", where: str, count: int, allowed: Iterable[int]) -> CardError:
    return CardError(f"{where} has {counted(count, 'card')}, but {game.name} needs {alternatives(allowed)}")


def read_seat(
    game: "Game",
    hole: CardsOrBlanks,
    board: CardsOrBlanks | None,
    markers: CardsOrBlanks | None,
    exposed: Cards | None,
    wilds: Wild | None,
) -> TableCards:
    """One seat's cards, on any street. `??` and None hold the place of a card that is not there yet."""
    rules = game._rules
    if hole is None:
        raise TypeError("hole must be cards, not None")
    held, shared, marked = (read_part(*part, True) for part in (("hole", hole), ("board", board), ("markers", markers)))
    check_cards(game, [held], board=shared, markers=marked)
    wild = None if wilds is None else (card_bits(wilds, rules.deck_type),)
    table = TableCards((held,), shared, marked, read_exposed(game, exposed), wild)
    if len(shared) == 1 and UNKNOWN not in shared and rules.shares_last_card:
        table = _with_shared_card(game, table)
        held, shared = table.hands[0] or b"", table.board
    holes, boards = (len(cards) - cards.count(UNKNOWN) for cards in (held, shared))
    hole_counts, board_counts, total_counts = map(set_bits, rules.street_counts)
    if holes not in hole_counts or len(held) > rules.hole[1]:
        error = wrong_count(game, "the hole", holes if holes not in hole_counts else len(held), hole_counts)
        swapped = holes in board_counts and boards in hole_counts
        raise CardError(f"{error}; are hole and board swapped?") if swapped else error
    if boards not in board_counts or len(shared) > rules.board[1]:
        raise wrong_count(game, "the board", boards if boards not in board_counts else len(shared), board_counts)
    if holes + boards not in total_counts:
        raise wrong_count(game, "the hole with the board", holes + boards, total_counts)
    if len(marked) > rules.markers[1]:
        raise wrong_count(game, "the set of markers", len(marked), range(rules.markers[1] + 1))
    if rules.several_boards and shared:
        size = rules.board[1] // game.boards
        known = {len(shared[at : at + size].replace(bytes([UNKNOWN]), b"")) for at in range(0, rules.board[1], size)}
        if len(known) > 1 or len(shared) < rules.board[1]:
            raise CardError(
                f"each board takes {size} places and must be on the same street: write ?? for cards to come"
            )
    return table


def read_table(
    game: "Game",
    hands: Iterable[Cards | None],
    board: Cards | None,
    markers: Cards | None,
    exposed: Cards | None,
    wilds: Iterable[Wild | None] | None,
) -> TableCards:
    """Everyone's cards at a showdown."""
    held = tuple([
        None if hand is None else read_part(f"seat {seat}", hand)
        for seat, hand in enumerate(check_list("hands", hands, MOST_SEATS))
    ])  # fmt: skip
    if not held:
        raise RuleError("hands is empty: a showdown needs seats")
    shared, marked = read_part("board", board), b"" if markers is None else read_part("markers", markers)
    check_cards(game, held, board=shared, markers=marked)
    own_wilds = None if wilds is None else _own_wilds(game, per_seat("wilds", wilds, len(held)))
    table = TableCards(held, shared, marked, read_exposed(game, exposed), own_wilds)
    check_exposed(game, held, table.exposed)
    if len(shared) == 1 and game._rules.shares_last_card:
        table = _with_shared_card(game, table)
    _check_counts(game, table)
    return table


def _own_wilds(game: "Game", wilds: tuple[Wild | None, ...]) -> tuple[int | None, ...]:
    found = []
    for seat, wild in enumerate(wilds):
        try:
            found.append(None if wild is None else card_bits(wild, game._rules.deck_type))
        except (PokerError, TypeError) as error:
            raise with_context(error, f"the wilds of seat {seat}") from None
    return tuple(found)


def _with_shared_card(game: "Game", table: TableCards) -> TableCards:
    """When a stud game's deck runs short, one common up card is everybody's last."""
    live = [hand for hand in table.hands if hand is not None]
    if any(len(hand) != game._rules.hole[1] - 1 for hand in live):
        return table
    exposed = table.exposed
    if exposed is None:
        exposed = bytes(hand[place] for place in set_bits(game._rules.plan.up) for hand in live if place < len(hand))
    exposed += table.board * (table.board not in exposed)
    hands = tuple(None if hand is None else hand + table.board for hand in table.hands)
    return table._replace(hands=hands, board=b"", exposed=exposed)


def _check_counts(game: "Game", table: TableCards) -> None:
    rules = game._rules
    (fewest, most), live = rules.hole, [len(hand) for hand in table.hands if hand is not None]
    complete = (
        rules.board[0] <= len(table.board) <= rules.board[1]
        and rules.markers[0] <= len(table.markers) <= rules.markers[1]
        and (not live or fewest <= min(live) <= max(live) <= most)
    )
    if not complete:
        _check_unfinished(game, table, len(live))
    if rules.payout == "pot" and not rules.effects.card_counts:
        return
    totals = set_bits(rules.street_counts[2])
    for seat, hand in enumerate(table.hands):
        if hand is not None and rules.payout != "pot" and len(hand) != live[0]:
            raise CardError(f"seat {seat} has {counted(len(hand), 'card')}, but another seat has {live[0]}")
        if hand is not None and complete and len(hand) + len(table.board) not in totals:
            raise wrong_count(game, f"seat {seat} with the board", len(hand) + len(table.board), totals)


def _check_unfinished(game: "Game", table: TableCards, live: int) -> None:
    """A deal may stop early once it is void or no two seats are left in it. Otherwise some count is wrong."""
    rules = game._rules
    sizes = {*rules.plan.held, *range(rules.hole[0], rules.hole[1] + 1)}
    possible = len(table.board) <= rules.board[1] and all(
        len(hand) in sizes for hand in table.hands if hand is not None
    )
    unopposed = live < 2 and len(table.hands) > 1 and rules.payout == "pot" and not (live and rules.must_qualify)
    stopped = unopposed or (possible and game._effects(table)[4])

    def check(where: str, cards: bytes, limits: Span, earlier: Iterable[int]) -> None:
        final = range(limits[0], limits[1] + 1)
        if len(cards) not in final and not (stopped and len(cards) in earlier):
            raise wrong_count(game, where, len(cards), final)

    for seat, hand in enumerate(table.hands):
        if hand is not None:
            check(f"seat {seat}", hand, rules.hole, sizes)
    check("the board", table.board, rules.board, range(rules.board[0]))
    check("the set of markers", table.markers, rules.markers, range(rules.markers[0]))
