"""Turns seats, board and dead cards into a checked question for the core."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from pokereval import _core
from pokereval._cards.notation import BLANK, JOKER, UNKNOWN, Cards, CardsOrBlanks, words
from pokereval._games.game import Game
from pokereval._ranges.range import Range, packed_weights
from pokereval._rules.counts import Bounds
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.card_counts import wrong_count
from pokereval._showdown.reading import check_cards, check_exposed, read_exposed, read_part, refuse_sets
from pokereval._support.checks import check_list
from pokereval._support.errors import CardError, PokerError, RangeError, RuleError
from pokereval._support.wording import with_context

Seat = CardsOrBlanks | Range


class Spot(NamedTuple):
    """The arguments of a Calculator, which can be pickled where a Calculator cannot."""

    game: Game
    hands: tuple[bytes, ...]
    ranges: tuple[tuple[int, bytes], ...]
    board: bytes
    markers: bytes
    exposed: bytes | None
    gone: bytes
    common: bytes  # stud's common card, if there is one

    def calculator(self) -> _core.Calculator:
        rules = rules_of(self.game)
        return _core.Calculator(rules.scoring.scorer, rules.scoring.place_kinds, rules.plan.distinct_markers, *self[1:])


class Traits(NamedTuple):
    model: str
    unmodelled: str | None
    takes_ranges: bool
    short_hands: bool
    shares: dict[tuple[int, int], Any]  # by the number of seats and a seat's code, as they come up


_traits: WeakKeyDictionary[Rules, Traits] = WeakKeyDictionary()


def traits(rules: Rules) -> Traits:
    if found := _traits.get(rules):
        return found
    steps, counts = rules.plan.steps, rules.scoring.counts
    found = _traits[rules] = Traits(
        "; ".join(["cards speak", *sorted({step.assumption for step in steps if step.assumption})]),
        next((step.unmodelled_choice for step in steps if step.unmodelled_choice), None),
        counts.hole == (2, 2) and rules.scoring.deck_type.copies == 1,
        not counts.board.most or rules.plan.hands_grow,
        {},
    )
    return found


@lru_cache(256)
def _range(text: str) -> Range:
    return Range(text)


def read_holding(game: Game, seat: int, given: Seat) -> bytes | Range | None:
    """None for a random hand."""
    takes_ranges = traits(rules_of(game)).takes_ranges
    if isinstance(given, Range):
        if not takes_ranges:
            raise RangeError(f"seat {seat}: a range holds two cards from a single deck, so not a hand of {game.name}")
        return given
    if given is None:
        raise TypeError(f"seat {seat} is None: leave a folded seat out, and pass its known cards as dead")
    if not isinstance(given, str):
        return read_part(f"seat {seat}", given, True)
    if given.strip().lower() == "random":
        return None
    try:
        cards = _core.read(given, True)
        # "AsKs,QsQd" and "JK" read as cards too.
        several = len(cards) > 2 and len(cards) == 2 * len(list(words(given)))
        if not (
            takes_ranges and (several or (cards == bytes([JOKER]) and not rules_of(game).scoring.deck_type.jokers))
        ):
            return cards
    except CardError as error:
        if not takes_ranges:
            raise with_context(error, f"seat {seat} (ranges are for two-card games)") from None
    try:
        return _range(given)
    except PokerError as error:
        raise with_context(error, f"seat {seat}") from None


def _filled_hands(rules: Rules, seats: list[bytes | Range | None], has_common_card: bool) -> tuple[bytes, ...]:
    size, most = rules.scoring.counts.hole
    if has_common_card:
        size = most = size - 1
    if rules.hands_grow_together:
        size = max([size, *(len(seat) for seat in seats if isinstance(seat, bytes))])
    hands = []
    for number, seat in enumerate(seats):
        hand = seat if isinstance(seat, bytes) else BLANK * size
        if len(hand) > most or (len(hand) < size and not traits(rules).short_hands):
            error = wrong_count(rules, f"seat {number}", len(hand), rules.scoring.counts.hole.numbers)
            advice = (
                "pass the cards it keeps, and its discards as dead" if len(hand) > most else "write ?? for any unknown"
            )
            raise CardError(f"{error}; {advice}")
        hands.append(hand.ljust(size, BLANK))
    return tuple(hands)


def _common_card(rules: Rules, seats: list[bytes | Range | None], board: bytes, out: bytes) -> bytes:
    """Stud's common card if it is given as the board, BLANK if the deck will run short, and otherwise nothing."""
    common_card, known = rules.plan.common_card, [seat for seat in seats if isinstance(seat, bytes)]
    if common_card is None or any(isinstance(seat, Range) or len(seat or b"") >= common_card.hole for seat in seats):
        return b""
    if len(board) == 1:
        return board
    needed = len(seats) * common_card.hole + rules.plan.table_cards + len(set(out).difference(*known))
    return BLANK if needed > rules.scoring.deck_type.size else b""


def _filled(rules: Rules, where: str, places: bytes, bounds: Bounds) -> bytes:
    if len(places) > bounds.most:
        raise wrong_count(rules, where, len(places), range(bounds.most + 1))
    return places.ljust(bounds.fewest, BLANK)


def _refuse_guesses(game: Game, hands: tuple[bytes, ...], markers: bytes) -> None:
    rules = rules_of(game)
    if not rules.pot.payout.is_contested:
        raise RuleError(f"{game.name} has no pot that seats compete for, so it has no equity")
    step = traits(rules).unmodelled
    if step and any(UNKNOWN in cards for cards in (*hands, markers)):
        raise RuleError(
            f"{game.name} has no equity for unfinished hands, since choices ({step}) decide the rest: "
            "give every seat's final cards, and any markers"
        )


def read_spot(
    game: Game,
    seats: Iterable[Seat],
    board: CardsOrBlanks | None,
    dead: Cards | None,
    markers: CardsOrBlanks | None,
    exposed: Cards | None,
) -> Spot:
    rules = rules_of(game)
    given = check_list("seats", seats, 1000)
    if not 2 <= len(given) <= _core.MOST_EQUITY_SEATS:
        raise RuleError(f"equity needs 2 to {_core.MOST_EQUITY_SEATS} seats, not {len(given)}")
    refuse_sets(rules.scoring, given, board, markers, exposed)
    read = [read_holding(game, number, seat) for number, seat in enumerate(given)]
    out, showing = read_part("dead", dead), read_exposed(rules.scoring, exposed)
    shared, marked = read_part("the board", board, True), read_part("the markers", markers, True)
    common = _common_card(rules, read, shared, out + (showing or b""))
    hands = _filled_hands(rules, read, bool(common))
    shared = _filled(rules, "the board", b"" if shared == common else shared, rules.scoring.counts.board)
    marked = _filled(rules, "the markers", marked, rules.scoring.counts.markers)
    check_cards(rules.scoring, hands, board=shared + common, markers=marked, dead=out)
    _refuse_guesses(game, (*hands, common), marked)
    totals = rules.scoring.effects.card_counts
    for hand in hands:
        if totals and (total := len(hand + shared + common)) not in totals.numbers:
            raise wrong_count(rules, "a hand with the board", total, totals.numbers)

    gone = b"".join((*hands, shared, common, marked, out))
    check_exposed(rules.scoring, hands, showing)
    if showing:
        gone += bytes((Counter(showing) - Counter(gone)).elements())
    spare = rules.plan.watch is not None and any(UNKNOWN in hand for hand in hands)
    if len(gone) + spare > rules.scoring.deck_type.size:
        raise RuleError(f"this deal needs {len(gone) + spare} cards, but the deck has {rules.scoring.deck_type.size}")
    ranges = [(number, seat) for number, seat in enumerate(read) if isinstance(seat, Range)]
    if len(ranges) > 1:  # Narrowest first, where a clash is cheapest to find.
        ranges.sort(key=lambda entry: len(entry[1]))
    return Spot(
        game, hands, tuple([(n, packed_weights(seat)) for n, seat in ranges]), shared, marked, showing, gone, common
    )


def checked_calculator(spot: Spot) -> _core.Calculator:
    calculator = spot.calculator()
    if calculator.fits:
        return calculator
    for (seat, weights), size in zip(spot.ranges, calculator.range_sizes):
        if not size:
            fault = "has no hand that the deck can still supply" if any(weights) else "is empty"
            raise RangeError(f"the range of seat {seat} {fault}")
    seats = ", ".join(map(str, sorted(seat for seat, _ in spot.ranges)))
    raise RangeError(f"no deal gives each of seats {seats} a hand from its range: they need the same cards")
