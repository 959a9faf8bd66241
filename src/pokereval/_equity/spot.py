"""Checks the seats, board and dead cards of an equity question against its game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from pokereval import _core
from pokereval._cards.notation import BLANK, UNKNOWN, Cards, CardsOrBlanks
from pokereval._core import Spot
from pokereval._equity.model import Model, model_of
from pokereval._equity.seat_ranges import core_ranges
from pokereval._equity.seats import Holding, Seat
from pokereval._equity.slips import likely_board, likely_game
from pokereval._equity.stud import StudSeat
from pokereval._rules.counts import Bounds
from pokereval._rules.rules import HasRules, Rules, rules_of
from pokereval._showdown.card_counts import wrong_count
from pokereval._showdown.reading import check_cards, check_exposed, read_exposed, read_part, refuse_sets
from pokereval._support.checks import check_list
from pokereval._support.errors import CardError, RangeError, RuleError


def _advice(rules: Rules, seats: dict[int, Holding], number: int, has_board: bool) -> str:
    """For a seat with too many cards."""
    counts = [len(seat) if isinstance(seat, bytes) else None for seat in seats.values()]
    if name := likely_game(rules, counts):
        return f"for hands of {counts[0]} cards, name a game, as in game={name!r}"
    if not has_board and likely_board(rules, counts) == list(seats).index(number):
        return "if those cards are the board, pass them as `board`, after the list of seats"
    return "pass the cards it keeps, and its discards as dead"


def _filled_hands(
    rules: Rules, model: Model, seats: dict[int, Holding], has_common_card: bool, has_board: bool
) -> tuple[bytes, ...]:
    size, most = rules.scoring.counts.hole
    if has_common_card:
        size = most = size - 1
    if rules.hands_grow_together:
        size = max([size, *(len(seat) for seat in seats.values() if isinstance(seat, bytes))])
    hands = []
    for number, seat in seats.items():
        hand = seat if isinstance(seat, bytes) else BLANK * size
        if len(hand) > most or (len(hand) < size and not model.takes_short_hands):
            error = wrong_count(rules, f"seat {number}", len(hand), rules.scoring.counts.hole.numbers)
            advice = _advice(rules, seats, number, has_board) if len(hand) > most else "write ?? for any unknown"
            raise CardError(f"{error}; {advice}")
        hands.append(hand.ljust(size, BLANK))
    return tuple(hands)


def _common_card(rules: Rules, seats: Sequence[Holding], board: bytes, out: bytes) -> bytes:
    """Stud's common card if it is given as the board, BLANK if the deck will run short, and otherwise nothing."""
    common_card, known = rules.plan.common_card, [seat for seat in seats if isinstance(seat, bytes)]
    if common_card is None or any(
        seat is not None and (not isinstance(seat, bytes) or len(seat) >= common_card.hole) for seat in seats
    ):
        return b""
    if len(board) == 1:
        return board
    needed = len(seats) * common_card.hole + rules.plan.table_cards + len(set(out).difference(*known))
    return BLANK if needed > rules.scoring.deck_type.size else b""


def _filled(rules: Rules, where: str, places: bytes, bounds: Bounds) -> bytes:
    if len(places) > bounds.most:
        raise wrong_count(rules, where, len(places), range(bounds.most + 1))
    return places.ljust(bounds.fewest, BLANK)


def _refuse_guesses(rules: Rules, model: Model, hands: tuple[bytes, ...], markers: bytes) -> None:
    if not rules.pot.payout.is_contested:
        raise RuleError(f"{rules.name} has no pot that seats compete for, so it has no equity")
    step = model.unmodelled_choice
    if step and any(UNKNOWN in cards for cards in (*hands, markers)):
        raise RuleError(
            f"{rules.name} has no equity for unfinished hands, since choices ({step}) decide the rest: "
            "give every seat's final cards, and any markers"
        )


def read_spot(
    game: HasRules,
    seats: Iterable[Seat | None],
    board: CardsOrBlanks | None,
    dead: Cards | None,
    markers: CardsOrBlanks | None,
    exposed: Cards | None,
    to_turn: int = 0,
) -> Spot:
    """A spot in which some deal is possible.

    `to_turn` is how many more cards the caller will take from the deck before it asks for an answer.
    """
    in_full = partial(read_spot_in_full, to_turn=to_turn)
    return model_of(game).read_spot(in_full, game, seats, board, dead, markers, exposed)


def read_spot_in_full(
    game: HasRules,
    seats: Iterable[Seat | None],
    board: CardsOrBlanks | None,
    dead: Cards | None,
    markers: CardsOrBlanks | None,
    exposed: Cards | None,
    numbers: Sequence[int] = range(_core.MAX_EQUITY_SEATS),
    to_turn: int = 0,
    fewest_seats: int = 2,
) -> Spot:
    """The same for rare input, and for every error. Errors call the seats by their `numbers`."""
    rules, model, given = rules_of(game), model_of(game), check_list("seats", seats, 1000)
    if not fewest_seats <= len(given) <= _core.MAX_EQUITY_SEATS:
        raise RuleError(f"equity needs 2 to {_core.MAX_EQUITY_SEATS} seats, not {len(given)}")
    refuse_sets(rules.scoring, given, board, markers, exposed)
    read = [model.seats.read(number, seat) for number, seat in zip(numbers, given)]
    held = [seat.cards if isinstance(seat, StudSeat) else seat for seat in read]
    out, showing = read_part("dead", dead), read_exposed(rules.scoring, exposed)
    shared, marked = read_part("the board", board, True), read_part("the markers", markers, True)
    common = _common_card(rules, held, shared, out + (showing or b""))
    hands = _filled_hands(rules, model, dict(zip(numbers, held)), bool(common), bool(shared))
    shared = _filled(rules, "the board", b"" if shared == common else shared, rules.scoring.counts.board)
    marked = _filled(rules, "the markers", marked, rules.scoring.counts.markers)
    numbered = [dict(zip(numbers, hands)).get(number) for number in range(numbers[len(hands) - 1] + 1)]
    check_cards(rules.scoring, numbered, board=shared + common, markers=marked, dead=out)
    _refuse_guesses(rules, model, (*hands, common), marked)
    totals = rules.scoring.effects.card_counts
    for hand in hands:
        if totals and (total := len(hand + shared + common)) not in totals.numbers:
            raise wrong_count(rules, "a hand with the board", total, totals.numbers)

    gone = b"".join((*hands, shared, common, marked, out))
    check_exposed(rules.scoring, numbered, showing)
    if showing:
        gone += bytes((Counter(showing) - Counter(gone)).elements())
    spare = rules.plan.watch is not None and any(UNKNOWN in hand for hand in hands)
    if len(gone) + spare > rules.scoring.deck_type.size:
        raise RuleError(f"this deal needs {len(gone) + spare} cards, but the deck has {rules.scoring.deck_type.size}")
    ranges = core_ranges(read, rules.scoring.deck_type, gone, to_turn)
    spot = Spot(model, hands, ranges, shared, marked, showing, gone, common)
    if not spot.fits:
        raise _why_no_deal(spot, numbers)
    return spot


def _why_no_deal(spot: Spot, numbers: Sequence[int]) -> RangeError:
    for (seat, weights), size in zip(spot.ranges, spot.range_sizes):
        if not size:
            fault = (
                "has no hand that the deck can still supply"
                if (any(weights) if isinstance(weights, bytes) else len(weights))
                else "is empty"
            )
            return RangeError(f"the range of seat {numbers[seat]} {fault}")
    seats = ", ".join(str(numbers[seat]) for seat, _ in spot.ranges)
    return RangeError(f"no deal gives each of seats {seats} a hand from its range: they need the same cards")
