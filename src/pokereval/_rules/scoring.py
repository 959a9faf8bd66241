"""Holds the part of a game's rules that says what a seat's cards are worth."""

from dataclasses import dataclass
from typing import NamedTuple

from pokereval import _core
from pokereval._cards.deck_type import DeckType
from pokereval._rankings.evaluator import Evaluator
from pokereval._rules.counts import ANY_CARDS, Bounds, Counts, Places
from pokereval._rules.effects import Effects
from pokereval._rules.layouts import Layout
from pokereval._rules.plan import Plan
from pokereval._rules.sides import Side
from pokereval._support.bits import bit_positions, bits_of
from pokereval._support.lazy import lazy_property


class Streets(NamedTuple):
    """The numbers of cards with which a seat can be valued. Bit n of each field is set if n cards are allowed."""

    hole: int
    boards: tuple[int, ...]  # for each side
    total: int


class PlaceKinds(NamedTuple):
    """A number for each place. Places with the same number may swap their cards without changing any value."""

    hole: bytes
    board: bytes
    markers: bytes


@dataclass(frozen=True)
class Scoring:
    """How a game values the cards at its showdown."""

    counts: Counts
    layout: Layout
    groups: tuple[int, ...]
    has_groups: bool  # The game lists groups. Otherwise `groups` is just the whole board.
    effects: Effects
    sides: tuple[Side, ...]
    showing: Evaluator  # judges what a seat shows or keeps: the first ranking, without any qualifier
    has_high: bool
    has_low: bool
    low: Evaluator | None  # if the low is a poker hand
    up_cards_matter: bool
    is_plain: bool  # Every side is a poker hand, and the table changes no card.
    lookups: int  # roughly how many table lookups it takes to value one seat
    streets: Streets
    place_kinds: PlaceKinds
    scorer: _core.Scorer

    @property
    def deck_type(self) -> DeckType:
        return self.showing.deck_type

    @lazy_property
    def seat_cost(self) -> int:
        """The rough cost of one seat in a batch, in lookups. A game that is not plain takes a slower route."""
        return self.lookups if self.is_plain else 8 * self.lookups

    @lazy_property
    def wild_joker(self) -> int:
        """The joker's bit if the deck has a wild joker, and otherwise 0."""
        return 1 << _core.JOKER if self.deck_type.jokers and not self.showing.rules.bug else 0

    @lazy_property
    def side_names(self) -> tuple[str, ...]:
        return tuple(side.name for side in self.sides)

    @lazy_property
    def ordered(self) -> frozenset[str]:
        """The names of the arguments, such as "board", in which the order of the cards matters."""
        kinds = self.place_kinds._replace(hole=self.place_kinds.hole[: self.counts.hole.max])._asdict()
        found = {name for name, places in kinds.items() if len(set(places)) > 1}
        return frozenset(found if self.effects.follow_rank is None else {*found, "exposed"})

    @lazy_property
    def showing_low(self) -> Evaluator:
        """Like `showing`, but for the low if that is a poker hand. It is built only when a deal needs it."""
        return self.low.replace(qualifier=None) if self.low else self.showing


def is_plain(effects: Effects, sides: tuple[Side, ...]) -> bool:
    """Returns whether every side is a poker hand, and the table makes no card wild, dead or barred."""
    only_hands = all(side.evaluator and not side.must_beat_markers for side in sides)
    return only_hands and effects._replace(wild_cards=0) == Effects()


def find_streets(counts: Counts, totals: Bounds, sides: tuple[Side, ...], hand_size: int, plan: Plan | None) -> Streets:
    """Returns the numbers of cards that can be valued.

    `plan` is None for a game that gives no steps, and then a board of any size can be valued.
    """
    hole, board = counts.hole, counts.board
    if plan is None:
        min_hole, boards = hole.min if board.max else 1, set(range(board.max + 1))
    else:
        min_hole, boards = min({hole.min, *plan.hand_sizes} - {0}), {*board.numbers, *plan.streets}

    def boards_for(use: Bounds) -> int:
        needs_board = use.min > 0 or use.max < min(hole.max, 5)
        min_board = min((hand_size - min(use.max, hole.max)) * counts.boards, board.min) if needs_board else 0
        return bits_of(count for count in boards if min_board <= count <= board.max)

    min_hole = max(min_hole, *(side.use.min for side in sides))
    by_side = tuple(boards_for(ANY_CARDS if side.groups == (0,) else side.use) for side in sides)
    return Streets(bits_of(range(min_hole, hole.max + 1)), by_side, bits_of(totals.numbers))


def find_place_kinds(
    counts: Counts, effects: Effects, sides: tuple[Side, ...], plan: Plan, up_cards_matter: bool
) -> PlaceKinds:
    """Returns which places may swap their cards without changing any value."""
    places = range(_core.MAX_HOLE)
    if any(side.kind == "between" for side in sides):
        hole = bytes(places)
    elif effects.follow_rank is not None:  # The order of the up cards matters.
        hole = bytes(place + 1 if plan.up >> place & 1 else 0 for place in places)
    elif up_cards_matter or plan.watch is not None:
        hole = bytes(plan.up >> place & 1 for place in places)
    else:
        hole = bytes(len(places))

    # Two places on the table are alike if every rule names both or neither.
    named = [effects.wild_ranks, effects.killed_ranks, effects.barred_held, effects.barred_shown]
    named += [side.suit_from for side in sides]
    named += [Places(board=group) for side in sides for group in side.groups]
    apart = range(counts.markers.max) if effects.last_marker_wild else bit_positions(plan.distinct_markers)
    named += [Places(markers=1 << place) for place in apart]
    board = _number_alike_places([some.board for some in named], counts.board.max)
    return PlaceKinds(hole, board, _number_alike_places([some.markers for some in named], counts.markers.max))


def _number_alike_places(sets: list[int], size: int) -> bytes:
    """Numbers each place by the first place that belongs to exactly the same `sets`."""
    signatures = [[places >> place & 1 for places in sets] for place in range(size)]
    return bytes(map(signatures.index, signatures))
