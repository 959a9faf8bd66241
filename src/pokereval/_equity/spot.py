"""Turns seats, board and dead cards into a checked question for the core."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from pokereval import _core
from pokereval._cards.notation import JOKER, UNKNOWN, Cards, CardsOrBlanks, words
from pokereval._games.game import Game
from pokereval._ranges.range import Range
from pokereval._rules.fields import set_bits
from pokereval._rules.rules import Rules
from pokereval._rules.step import Step
from pokereval._showdown.table_cards import check_cards, check_exposed, read_exposed, read_part, wrong_count
from pokereval._support.checks import check_list, with_context
from pokereval._support.errors import CardError, PokerError, RangeError, RuleError

Seat = CardsOrBlanks | Range
MOST_SEATS = 10
BLANK = bytes([UNKNOWN])

# What is assumed of each step that holds a choice. Without an assumption, only finished hands have an equity.
_MODELS = {
    "draw": "one draw, in which a short hand is filled at random",
    "discard": "known discards: each seat keeps the cards given, and a random seat random ones",
    "beat": "every wild is paid for, and no more cards are bought",
    "hit": "no more cards are taken",
    "stay": "one showdown, with these seats in",
    "open": "the pot has been opened",
    "or-up": "an optional card comes face down",
    "or-down": "an optional card comes face up",
}
_UNMODELLED = ("pass", "buy", "auction", "hit", "trade", "passable")


class Spot(NamedTuple):
    """The arguments of a Calculator, which can be pickled where a Calculator cannot."""

    game: Game
    hands: tuple[bytes, ...]
    ranges: tuple[tuple[int, bytes], ...]
    board: bytes
    markers: bytes
    exposed: bytes | None
    gone: bytes


class Traits(NamedTuple):
    model: str
    unmodelled: str | None
    takes_ranges: bool
    short_hands: bool


_traits: WeakKeyDictionary[Rules, Traits] = WeakKeyDictionary()


def traits(rules: Rules) -> Traits:
    if found := _traits.get(rules):
        return found
    parts = [part for step in rules.plan.steps for part in (step.verb, *step.words)]
    found = _traits[rules] = Traits(
        "; ".join(["cards speak", *(model for part, model in _MODELS.items() if part in parts)]),
        next((part for part in _UNMODELLED if part in parts), None),
        rules.hole == (2, 2) and rules.deck_type.copies == 1,
        not rules.board[1] or "draw" in parts or parts.count("deal") > 1,
    )
    return found


@lru_cache(256)
def _range(text: str) -> Range:
    return Range(text)


def read_seat(game: Game, seat: int, given: Seat) -> bytes | Range | None:
    """None for a random hand."""
    takes_ranges = traits(game._rules).takes_ranges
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
        if not (takes_ranges and (several or (cards == bytes([JOKER]) and not game._rules.deck_type.jokers))):
            return cards
    except CardError as error:
        if not takes_ranges:
            raise with_context(error, f"seat {seat} (ranges are for two-card games)") from None
    try:
        return _range(given)
    except PokerError as error:
        raise with_context(error, f"seat {seat}") from None


def _filled_hands(game: Game, seats: list[bytes | Range | None]) -> tuple[bytes, ...]:
    rules = game._rules
    size = rules.hole[0]
    if rules.payout != "pot":  # Here all hands grow together.
        size = max([size, *(len(seat) for seat in seats if isinstance(seat, bytes))])
    hands = []
    for number, seat in enumerate(seats):
        hand = seat if isinstance(seat, bytes) else BLANK * size
        if len(hand) > rules.hole[1] or (len(hand) < size and not traits(rules).short_hands):
            error = wrong_count(game, f"seat {number}", len(hand), range(rules.hole[0], rules.hole[1] + 1))
            advice = (
                "pass the cards it keeps, and its discards as dead" if len(hand) > size else "write ?? for any unknown"
            )
            raise CardError(f"{error}; {advice}")
        hands.append(hand.ljust(size, BLANK))
    return tuple(hands)


def _needs_common_card(game: Game, seats: list[bytes | Range | None], board: CardsOrBlanks | None, out: bytes) -> bool:
    rules = game._rules
    known = [seat for seat in seats if isinstance(seat, bytes)]
    # The rank after a queen depends on the order of up cards, in which a board has no place.
    if rules.effects.follow_rank is not None or any(len(hand) >= rules.hole[1] for hand in known):
        return False
    needed = len(seats) * rules.hole[1] + rules.plan.table_cards + len(set(out).difference(*known))
    return needed > rules.deck_type.size or len(read_part("the board", board, True)) == 1


@lru_cache(32)
def _with_common_card(stud: Game) -> Game:
    """The same game with its last card one for all, and a model that says so."""
    steps = list(stud._rules.plan.steps)
    steps[max(at for at, step in enumerate(steps) if step.verb == "deal")] = Step("board", (1,))
    game = stud.replace(hole=stud._rules.hole[1] - 1, board=1, steps=list(map(str, steps)))
    own = traits(game._rules)
    _traits[game._rules] = own._replace(model=f"{own.model}; one common last card, as the deck is short")
    return game


def _filled(game: Game, where: str, cards: CardsOrBlanks | None, limits: tuple[int, int]) -> bytes:
    places = read_part(where, cards, True) if cards is not None else b""
    if len(places) > limits[1]:
        raise wrong_count(game, where, len(places), range(limits[1] + 1))
    return places.ljust(limits[0], BLANK)


def _refuse_guesses(game: Game, hands: tuple[bytes, ...], markers: bytes) -> None:
    rules = game._rules
    if rules.payout in ("lowest-pays", "between"):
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
    rules = game._rules
    given = check_list("seats", seats, 1000)
    if not 2 <= len(given) <= MOST_SEATS:
        raise RuleError(f"equity needs 2 to {MOST_SEATS} seats, not {len(given)}")
    read = [read_seat(game, number, seat) for number, seat in enumerate(given)]
    out, showing = read_part("dead", dead), read_exposed(game, exposed)
    if rules.shares_last_card and _needs_common_card(game, read, board, out + (showing or b"")):
        game = _with_common_card(game)
        rules = game._rules
    hands = _filled_hands(game, read)
    shared, marked = (
        _filled(game, "the board", board, rules.board),
        _filled(game, "the markers", markers, rules.markers),
    )
    check_cards(game, hands, board=shared, markers=marked, dead=out)
    _refuse_guesses(game, hands, marked)
    if rules.effects.card_counts and (total := len(hands[0]) + len(shared)) not in set_bits(rules.street_counts[2]):
        raise wrong_count(game, "a hand with the board", total, set_bits(rules.street_counts[2]))

    gone = b"".join((*hands, shared, marked, out))
    check_exposed(game, hands, showing)
    if showing:
        gone += bytes((Counter(showing) - Counter(gone)).elements())
    spare = rules.plan.watch is not None and any(UNKNOWN in hand for hand in hands)
    if len(gone) + spare > rules.deck_type.size:
        raise RuleError(f"this deal needs {len(gone) + spare} cards, but the deck has {rules.deck_type.size}")
    ranges = [(number, seat) for number, seat in enumerate(read) if isinstance(seat, Range)]
    if len(ranges) > 1:  # Narrowest first, where a clash is cheapest to find.
        ranges.sort(key=lambda entry: len(entry[1]))
    return Spot(game, hands, tuple([(n, seat._packed) for n, seat in ranges]), shared, marked, showing, gone)


def checked_calculator(spot: Spot) -> _core.Calculator:
    calculator = _core.Calculator(*spot)
    if calculator.fits:
        return calculator
    for (seat, weights), size in zip(spot.ranges, calculator.range_sizes):
        if not size:
            fault = "has no hand that the deck can still supply" if any(weights) else "is empty"
            raise RangeError(f"the range of seat {seat} {fault}")
    seats = ", ".join(map(str, sorted(seat for seat, _ in spot.ranges)))
    raise RangeError(f"no deal gives each of seats {seats} a hand from its range: they need the same cards")
