"""Checks the seats, board and dead cards of an equity question against its game, and builds the core's `Spot`."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from pokereval import _core
from pokereval._cards.notation import BLANK, UNKNOWN, Cards, CardsOrBlanks
from pokereval._core import Spot
from pokereval._equity.model import EquityModel, model_of
from pokereval._equity.seat_ranges import core_ranges
from pokereval._equity.seats import Holding, Seat
from pokereval._equity.stud import StudSeat
from pokereval._equity.suggestions import likely_board, likely_game
from pokereval._games.game import Game
from pokereval._rules.counts import Bounds
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.card_counts import wrong_count_error
from pokereval._showdown.reading import check_cards, check_exposed, read_exposed, read_named_cards, refuse_sets
from pokereval._support.checks import check_list
from pokereval._support.errors import CardError, RangeError, RuleError


def _too_many_cards_advice(rules: Rules, seats: dict[int, Holding], number: int, has_board: bool) -> str:
    """Returns the advice that ends the error for a seat with too many cards."""
    counts = [len(seat) if isinstance(seat, bytes) else None for seat in seats.values()]
    if name := likely_game(rules, counts):
        return f"for hands of {counts[0]} cards, name a game, as in game={name!r}"
    if not has_board and likely_board(rules, counts) == list(seats).index(number):
        return "if those cards are the board, pass them as `board`, after the list of seats"
    return "pass the cards it keeps, and its discards as dead"


def _padded_hands(
    rules: Rules, model: EquityModel, seats: dict[int, Holding], has_common_card: bool, has_board: bool
) -> tuple[bytes, ...]:
    """Returns each seat's hand, padded with blanks to its final size. A range or a random hand is all blanks."""
    size, max_size = rules.scoring.counts.hole
    if has_common_card:
        size = max_size = size - 1
    if rules.hands_grow_together:
        size = max([size, *(len(seat) for seat in seats.values() if isinstance(seat, bytes))])
    hands = []
    for number, seat in seats.items():
        hand = seat if isinstance(seat, bytes) else BLANK * size
        if len(hand) > max_size or (len(hand) < size and not model.takes_short_hands):
            error = wrong_count_error(rules, f"seat {number}", len(hand), rules.scoring.counts.hole.numbers)
            if len(hand) > max_size:
                raise CardError(f"{error}; {_too_many_cards_advice(rules, seats, number, has_board)}")
            raise CardError(f"{error}; write ?? for any unknown")
        hands.append(hand.ljust(size, BLANK))
    return tuple(hands)


def _common_card(rules: Rules, seats: Sequence[Holding], board: bytes, dead_cards: bytes) -> bytes:
    """Returns stud's common card if it is given as the board, BLANK if the deck will run short, or else no bytes."""
    common_card, known = rules.plan.common_card, [seat for seat in seats if isinstance(seat, bytes)]
    if common_card is None or any(
        seat is not None and (not isinstance(seat, bytes) or len(seat) >= common_card.hole) for seat in seats
    ):
        return b""
    if len(board) == 1:
        return board
    needed = len(seats) * common_card.hole + rules.plan.table_cards + len(set(dead_cards).difference(*known))
    return BLANK if needed > rules.scoring.deck_type.size else b""


def _padded(rules: Rules, where: str, places: bytes, bounds: Bounds) -> bytes:
    """Returns the board or the markers, padded with blanks for the cards to come."""
    if len(places) > bounds.max:
        raise wrong_count_error(rules, where, len(places), range(bounds.max + 1))
    return places.ljust(bounds.min, BLANK)


def _check_has_equity(rules: Rules, model: EquityModel, hands: tuple[bytes, ...], markers: bytes) -> None:
    """Raises a RuleError if the game has no shared pot, or if choices that equity cannot model decide the result."""
    if not rules.pot.payout.is_contested:
        raise RuleError(f"{rules.name} has no pot that seats compete for, so it has no equity")
    step = model.unmodelled_choice
    if step and any(UNKNOWN in cards for cards in (*hands, markers)):
        raise RuleError(
            f"{rules.name} has no equity for unfinished hands, since choices ({step}) decide the rest: "
            "give every seat's final cards, and any markers"
        )


def read_spot(
    game: Game,
    seats: Iterable[Seat | None],
    board: CardsOrBlanks | None,
    dead: Cards | None,
    markers: CardsOrBlanks | None = None,
    exposed: Cards | None = None,
    to_turn: int = 0,
) -> Spot:
    """Returns the checked spot for a question, or raises a PokerError if the input is bad or no deal is possible.

    The core reads ordinary input, and leaves the rest to `read_spot_in_python`. `to_turn` is how many more cards the
    caller will take from the deck before it asks for an answer.
    """
    in_python = partial(read_spot_in_python, to_turn=to_turn)
    return model_of(game).read_spot(in_python, game, seats, board, dead, markers, exposed)


def read_spot_in_python(
    game: Game,
    seats: Iterable[Seat | None],
    board: CardsOrBlanks | None,
    dead: Cards | None,
    markers: CardsOrBlanks | None,
    exposed: Cards | None,
    numbers: Sequence[int] = range(_core.MAX_EQUITY_SEATS),
    to_turn: int = 0,
    min_seats: int = 2,
) -> Spot:
    """Does the work of `read_spot` for any input, and words every error. Errors name the seats by their `numbers`."""
    rules, model, given = rules_of(game), model_of(game), check_list("seats", seats, 1000)
    if not min_seats <= len(given) <= _core.MAX_EQUITY_SEATS:
        raise RuleError(f"equity needs 2 to {_core.MAX_EQUITY_SEATS} seats, not {len(given)}")
    refuse_sets(rules.scoring, given, board, markers, exposed)
    read = [model.seats.read(number, seat) for number, seat in zip(numbers, given)]
    held = [seat.cards if isinstance(seat, StudSeat) else seat for seat in read]
    dead_cards, showing = read_named_cards("dead", dead), read_exposed(rules.scoring, exposed)
    shared, marked = read_named_cards("the board", board, True), read_named_cards("the markers", markers, True)
    common = _common_card(rules, held, shared, dead_cards + (showing or b""))
    hands = _padded_hands(rules, model, dict(zip(numbers, held)), bool(common), bool(shared))
    shared = _padded(rules, "the board", b"" if shared == common else shared, rules.scoring.counts.board)
    marked = _padded(rules, "the markers", marked, rules.scoring.counts.markers)
    numbered = [dict(zip(numbers, hands)).get(number) for number in range(numbers[len(hands) - 1] + 1)]
    check_cards(rules.scoring, numbered, board=shared + common, markers=marked, dead=dead_cards)
    _check_has_equity(rules, model, (*hands, common), marked)
    totals = rules.scoring.effects.card_counts
    for hand in hands:
        if totals and (total := len(hand + shared + common)) not in totals.numbers:
            raise wrong_count_error(rules, "a hand with the board", total, totals.numbers)

    gone = b"".join((*hands, shared, common, marked, dead_cards))
    check_exposed(rules.scoring, numbered, showing)
    if showing:
        gone += bytes((Counter(showing) - Counter(gone)).elements())
    spare = rules.plan.watch is not None and any(UNKNOWN in hand for hand in hands)
    if len(gone) + spare > rules.scoring.deck_type.size:
        raise RuleError(
            f"this deal needs {len(gone) + spare} cards, but the deck has {rules.scoring.deck_type.size}: "
            "give fewer seats or fewer dead cards"
        )
    ranges = core_ranges(read, rules.scoring.deck_type, gone, to_turn)
    spot = Spot(model, hands, ranges, shared, marked, showing, gone, common)
    if not spot.fits:
        raise _no_deal_error(spot, numbers)
    return spot


def _no_deal_error(spot: Spot, numbers: Sequence[int]) -> RangeError:
    """Returns the error that says which of the spot's ranges cannot be dealt."""
    for (seat, weights), size in zip(spot.ranges, spot.range_sizes):
        if not size:
            if any(weights) if isinstance(weights, bytes) else len(weights):
                fault = "has no hand that the deck can still supply: widen it, or check the other cards"
            else:
                fault = "is empty: give it at least one hand with a weight above 0"
            return RangeError(f"the range of seat {numbers[seat]} {fault}")
    seats = ", ".join(str(numbers[seat]) for seat, _ in spot.ranges)
    return RangeError(f"no deal gives each of seats {seats} a hand from its range: they need the same cards")
