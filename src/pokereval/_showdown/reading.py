"""Reads the cards that a caller gives for one seat or a whole table, and checks them against the game."""

from collections.abc import Iterable, Sequence
from typing import Any

from pokereval import _core
from pokereval._cards.card_sets import Wild, card_bits
from pokereval._cards.deck_type import DeckType
from pokereval._cards.notation import BLANK, NAMES, Cards, CardsOrBlanks
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.rules import Rules
from pokereval._rules.scoring import Scoring
from pokereval._showdown.card_counts import check_finished, check_showdown, check_street
from pokereval._showdown.table_cards import TableCards
from pokereval._support.checks import check_list, check_text, refuse_set
from pokereval._support.errors import CardError, PokerError, RuleError
from pokereval._support.wording import counted, with_context

MAX_RUNS, MAX_NAME_LENGTH = 64, 1000


def read_named_cards(where: str, cards: CardsOrBlanks | None, unknown: bool = False) -> bytes:
    """Returns the cards as numbers, and names `where` in any error. With `unknown`, they may include `??`."""
    try:
        return _core.read_cards(cards, unknown)
    except (PokerError, TypeError) as error:
        raise with_context(error, where) from None


def refuse_sets(scoring: Scoring, hands: Iterable[object], board: object, markers: object, exposed: object) -> None:
    """Raises an error if cards whose order matters were given as a set, which has no order."""
    for name in sorted(scoring.ordered):
        for cards in hands if name == "hole" else [{"board": board, "markers": markers, "exposed": exposed}[name]]:
            refuse_set(name, cards)


def read_exposed(scoring: Scoring, exposed: Cards | None) -> bytes | None:
    """Returns the list of up cards, checked against the deck, or None if the caller gave no list."""
    if _core.is_missing(exposed):
        return None
    cards = read_named_cards("exposed", exposed)
    if cards:
        scoring.deck_type.check({"exposed": cards})
    return cards


def check_exposed(scoring: Scoring, hands: Iterable[bytes | None], exposed: bytes | None) -> None:
    """Raises a CardError if the hands contradict the list of up cards."""
    if not exposed:
        return
    for seat, hand in enumerate(hands):
        card = scoring.scorer.misplaced_card(hand or b"", exposed)
        if card is None:
            continue
        if card in exposed:
            raise CardError(f"exposed lists {NAMES[card]}, but seat {seat} was dealt that card face down")
        raise CardError(f"exposed must list every up card in the order dealt, but lacks seat {seat}'s {NAMES[card]}")


def check_cards(scoring: Scoring, hands: Sequence[bytes | None], **others: bytes) -> None:
    """Raises a CardError if a card is in two places, or is not in the deck."""
    if not scoring.scorer.deck_holds(b"".join([*filter(None, hands), *others.values()])):
        seats = {f"seat {seat}" if len(hands) > 1 else "hole": hand or b"" for seat, hand in enumerate(hands)}
        scoring.deck_type.check(seats | others)


def one_per_seat(what: str, values: Iterable[Any], seats: int) -> tuple[Any, ...]:
    """Returns the values as a tuple, after checking that there is one for each seat."""
    found = check_list(what, values, MAX_SEATS)
    if len(found) != seats:
        raise RuleError(f"{what} needs one entry for each of the {counted(seats, 'seat')}, not {len(found)}")
    return found


def read_seat(
    rules: Rules,
    side: int,
    hole: CardsOrBlanks,
    board: CardsOrBlanks | None,
    markers: CardsOrBlanks | None = None,
    exposed: Cards | None = None,
    wilds: Wild | None = None,
) -> TableCards:
    """Reads and checks one seat's cards, on any street. `??` and None stand for cards that are still to come."""
    scoring = rules.scoring
    if _core.is_missing(hole):
        raise TypeError("hole must be cards, not None")
    refuse_sets(scoring, [hole], board, markers, exposed)
    held, shared, marked = (
        read_named_cards("hole", hole, True),
        read_named_cards("board", board, True),
        read_named_cards("markers", markers, True),
    )
    check_cards(scoring, [held], board=shared, markers=marked)
    own_wilds = None if _core.is_missing(wilds) else (card_bits(wilds, scoring.deck_type),)
    table = TableCards((held,), shared, marked, read_exposed(scoring, exposed), own_wilds)
    check_exposed(scoring, table.hands, table.exposed)
    table = with_common_card(rules, table)
    check_street(rules, side, table)
    return table


def read_table(
    rules: Rules,
    hands: Iterable[Cards | None],
    board: Cards | None,
    markers: Cards | None,
    exposed: Cards | None,
    wilds: Iterable[Wild | None] | None,
) -> TableCards:
    """Reads and checks everyone's cards at a showdown."""
    scoring, given = rules.scoring, check_list("hands", hands, MAX_SEATS)
    if not given:
        raise RuleError("hands is empty: a showdown needs seats")
    if scoring.ordered:
        refuse_sets(scoring, given, board, markers, exposed)
    held = _read_hands(given)
    shared, marked = read_named_cards("board", board), b"" if markers is None else read_named_cards("markers", markers)
    check_cards(scoring, held, board=shared, markers=marked)
    own_wilds = None if wilds is None else _read_own_wilds(scoring.deck_type, one_per_seat("wilds", wilds, len(held)))
    table = TableCards(held, shared, marked, read_exposed(scoring, exposed), own_wilds)
    check_exposed(scoring, held, table.exposed)
    table = with_common_card(rules, table)
    check_showdown(rules, table)
    return table


def read_runs(
    rules: Rules,
    hands: Iterable[Cards | None],
    board: Cards | None,
    runs: Iterable[Cards],
    markers: Cards | None,
    exposed: Cards | None,
    wilds: Iterable[Wild | None] | None,
) -> list[TableCards]:
    """Does the same as `read_table` for each of several runs of the board."""
    boards = check_list("runs", runs, MAX_RUNS)
    if not rules.scoring.counts.board.max or not rules.pot.payout.is_ordinary:
        raise RuleError(f"runs need a board and an ordinary pot, which {rules.name} lacks: give one board")
    if len(boards) < 2 or read_named_cards("board", board):
        raise RuleError("runs must be two or more whole boards, in place of `board`")
    # The arguments may be iterators, so they are read once here, and not once for each run.
    given = check_list("hands", hands, MAX_SEATS)
    refuse_sets(rules.scoring, given, None, markers, exposed)
    held = _read_hands(given)
    others = read_named_cards("markers", markers), read_exposed(rules.scoring, exposed)
    own_wilds = None if wilds is None else one_per_seat("wilds", wilds, len(held))
    tables = []
    for number, shared in enumerate(boards, 1):
        try:
            tables.append(read_table(rules, held, shared, *others, own_wilds))
            check_finished(rules, tables[-1])
        except (PokerError, TypeError) as error:
            raise with_context(error, f"run {number}") from None
    return tables


def read_names(names: Iterable[str], seats: int) -> tuple[str, ...]:
    """Returns the names of the seats, after checking that each seat has one."""
    found = tuple(check_text("each name", name) for name in one_per_seat("names", names, seats))
    if max(map(len, found)) > MAX_NAME_LENGTH:
        raise RuleError(f"a name may have at most {MAX_NAME_LENGTH} characters, not {max(map(len, found))}")
    return found


def _read_hands(hands: Iterable[Cards | None]) -> tuple[bytes | None, ...]:
    return tuple(
        [None if _core.is_missing(hand) else read_named_cards(f"seat {seat}", hand) for seat, hand in enumerate(hands)]
    )


def _read_own_wilds(deck_type: DeckType, wilds: tuple[Wild | None, ...]) -> tuple[int | None, ...]:
    found = []
    for seat, wild in enumerate(wilds):
        try:
            found.append(None if _core.is_missing(wild) else card_bits(wild, deck_type))
        except (PokerError, TypeError) as error:
            raise with_context(error, f"the wilds of seat {seat}") from None
    return tuple(found)


def with_common_card(rules: Rules, table: TableCards) -> TableCards:
    """Returns the table with stud's common card moved from the board into the hands, if it has one."""
    common = rules.plan.common_card
    if common is None or table.board == BLANK or not common.is_board(table.hands, table.board):
        return table
    hands, exposed = common.join(table.hands, table.board, table.exposed)
    return table._replace(hands=hands, board=b"", exposed=exposed)
