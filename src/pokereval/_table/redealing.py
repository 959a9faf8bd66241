"""Builds hands that look the same to one seat, for `Table.redeal` and `Table.from_view`."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from pokereval import _core
from pokereval._betting.plain_hand import PlainHand
from pokereval._betting.start import HandInProgress
from pokereval._betting.structure import Structure, read_structure, table_stakes
from pokereval._betting.views import view_of
from pokereval._games.files import as_game
from pokereval._games.game import Game, starter_of
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.fields import check_table, field
from pokereval._rules.rules import rules_of
from pokereval._showdown.reading import one_per_seat, read_named_cards
from pokereval._support.bits import bits_of
from pokereval._support.checks import check_chips, check_int, check_list, check_text
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.seeds import Seed, seed_number
from pokereval._support.wording import quoted

_MAX_EVENTS = 1_000_000
# A view must agree with the hand that is rebuilt from it in these keys. The others follow from them.
_CHECKED_KEYS = ("events", "hands", "board", "stacks", "pot", "wagers", "turn", "showdowns", "over")


def _program(game: Game, call: str) -> _core.Program:
    """Returns the engine's program for the game, or raises an error that names the `call` that needs one."""
    program = starter_of(game).program
    if program is None:
        raise RuleError(
            f"{call} needs a game with plain steps, like hold'em, stud or draw, and {game.name} has others: "
            "start a new table with chosen `hands` instead"
        )
    return program


def redeal_hand(hand: HandInProgress, seat: int, ranges: object, seed: Seed) -> PlainHand:
    """Checks the arguments of `Table.redeal`, and returns the new hand."""
    seat = check_int("seat", seat, 0, len(hand.first_stacks) - 1)
    if not isinstance(hand, PlainHand):  # A hand history has no deck, so it is first rebuilt with one.
        _program(hand.game, "redeal")
        hand = hand_from_view(view_of(hand, seat), hand.game, seed=0)
    return hand.redealt(seat, None if ranges is None else _range_reader()(hand, seat, ranges), seed_number(seed))


@cache
def _range_reader() -> Callable[[PlainHand, int, object], dict[int, bytes | _core.HandSet]]:
    """Returns `read_seat_ranges`, which is imported late so that only a program that gives ranges loads them."""
    from pokereval._table.seat_ranges import read_seat_ranges

    return read_seat_ranges


def hand_from_view(view: object, game: Game | str | None, seed: Seed) -> PlainHand:
    """Checks the arguments of `Table.from_view`, and returns a hand that has this view."""
    if not isinstance(view, Mapping):
        raise TypeError(f"a view is the dict that Table.view gave, not {quoted(view)}")
    for key in ("game", "seat", "structure", *_CHECKED_KEYS):
        if key not in view:
            raise RuleError(f"the view lacks the key {key!r}: pass all that Table.view gave")
    variant, number = _game_of(view) if game is None else as_game(game), seed_number(seed)
    program = _program(variant, "from_view")
    try:
        return _rebuild(view, variant, program, number)
    except (PokerError, TypeError) as error:
        raise RuleError(f"this is no view of a table of {variant.name}: {error}") from None


def _game_of(view: Mapping[str, Any]) -> Game:
    try:
        return as_game(check_text("the view's game", view["game"]))
    except (RuleError, TypeError) as error:
        raise RuleError(f"{error}; pass `game` for a game that is not in the catalogue") from None


def _rebuild(view: Mapping[str, Any], game: Game, program: _core.Program, seed: int) -> PlainHand:
    with field("structure"):
        given = dict(check_table(view["structure"], Structure._fields))
        structure = read_structure(rules_of(game), given.pop("stacks", ()), **given)
    seats = len(structure.stacks)
    seat = None if view["seat"] is None else check_int("seat", view["seat"], 0, seats - 1)
    events = []
    for number, event in enumerate(check_list("events", view["events"], _MAX_EVENTS), 1):
        with field(f"event {number}"):
            events.append(_read_event(event, seats))
    stakes, known = table_stakes(rules_of(game), structure), _known_hands(view, seats)
    hand = PlainHand.from_events(game, program, stakes, structure.stacks, events, seat, known, seed)
    if hand is None:
        raise RuleError("its events and hands do not fit the rules, the stakes or each other")
    rebuilt = view_of(hand, seat)
    for key in _CHECKED_KEYS:
        if _without_results(key, rebuilt[key]) != _without_results(key, view[key]):
            raise RuleError(f"its key {key!r} does not agree with the hand that its cards and answers lead to")
    return hand


def _without_results(key: str, value: Any) -> Any:
    """Returns one value of a view, without any showdown's "result".

    A result names its game, and the caller's `game` may have another name, so only the cards and chips are compared.
    """
    if key != "showdowns" or not isinstance(value, list):
        return value
    return [{**result, "result": None} if isinstance(result, Mapping) else result for result in value]


def _read_event(given: object, seats: int) -> tuple[str, int | None, bytes, object, object]:
    event = check_table(given, ("kind", "seat", "cards", "seen_by", "detail"))
    kind, seat, detail = check_text("kind", event.get("kind")), event.get("seat"), event.get("detail")
    if kind == "raise":
        detail = check_chips("the total", detail)
    elif kind == "flip":
        detail = check_int("the place", detail, 0, _core.MAX_BOARD)
    cards = read_named_cards("cards", event.get("cards"), unknown=True)
    return kind, None if seat is None else check_int("seat", seat, 0, seats - 1), cards, event.get("seen_by"), detail


def _known_hands(view: Mapping[str, Any], seats: int) -> list[tuple[bytes, int] | None]:
    """Returns each live seat's cards as far as the view has them, with bits for the places that were dealt up."""
    showdowns = check_list("showdowns", view["showdowns"], MAX_SEATS)
    result = showdowns[0] if showdowns and isinstance(showdowns[0], Mapping) else {"cards": [None] * seats}
    known: list[tuple[bytes, int] | None] = []
    for seat, (held, shown) in enumerate(zip(one_per_seat("hands", view["hands"], seats), _shown(result, seats))):
        cards = read_named_cards(f"seat {seat}", held, unknown=True)
        if len(cards) > _core.MAX_HELD:
            raise RuleError(f"seat {seat} holds {len(cards)} cards, but a hand has at most {_core.MAX_HELD}")
        if seat == view["seat"]:  # The viewer's own cards are all in its events.
            cards = b""
        up = bits_of(place for place, card in enumerate(cards) if card != _core.UNKNOWN)
        # A shown hand may end with stud's common card, which the seat does not hold.
        known.append((shown[: len(cards)] or cards, up) if cards else None)
    return known


def _shown(result: Mapping[str, Any], seats: int) -> list[bytes]:
    return [
        read_named_cards("a shown hand", cards)
        for cards in one_per_seat("a showdown's cards", result.get("cards", ()), seats)
    ]
