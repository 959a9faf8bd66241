"""Reads the arrays of equity_many as rows of seats and boards."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER, UNKNOWN
from pokereval._equity.model import model_of
from pokereval._equity.seat_ranges import CoreRanges, core_ranges
from pokereval._equity.seats import Drawing, is_weights
from pokereval._equity.spot import read_spot
from pokereval._games.game import Game
from pokereval._ranges.range import Range
from pokereval._rules.rules import rules_of
from pokereval._support.arrays import CardArray, checked_pad, read_hands, read_shared
from pokereval._support.checks import check_int
from pokereval._support.errors import CardError, PokerError, RangeError, RuleError
from pokereval._support.rows import Rows, as_numbers, read_integers

_MOST_OPPONENTS = _core.MOST_EQUITY_SEATS - 1
_ROWS_PER_RUN = 1 << 14


class Run(NamedTuple):
    """Some rows that follow one another, up to the first whose cards or count are bad."""

    first: int
    cards: NDArray[np.uint8]  # the hole, the opponents' cards if they are given, and the board
    opponents: NDArray[np.int64]
    first_bad: int | None

    def by_layout(self) -> Iterator[tuple[bytes, NDArray[np.int64]]]:
        """A key for each number of opponents and set of unknown places, with its rows, in the order of their first."""
        keys = np.column_stack([self.opponents.astype(np.uint8), np.packbits(self.cards == UNKNOWN, axis=1)])
        if not len(keys):
            return
        if (keys == keys[0]).all():  # the usual case, kept quick
            yield keys[0].tobytes(), np.arange(len(keys))
            return
        order = np.lexsort(keys.T)
        starts = np.flatnonzero((keys[order[1:]] != keys[order[:-1]]).any(axis=1)) + 1
        for places in sorted(np.split(order, starts), key=lambda places: int(places[0])):
            yield keys[places[0]].tobytes(), places


class EquityRows:
    def __init__(
        self,
        game: Game,
        holes: ArrayLike,
        boards: ArrayLike | None,
        opponents: ArrayLike,
        against: Any,
        pad: int | None,
    ) -> None:
        rules, pad = rules_of(game), checked_pad(pad)
        ordered = rules.scoring.ordered
        if isinstance(against, str) and against.strip().lower() == "random":
            against = None
        self.game, self.range = game, _read_range(game, against)
        self.holes = as_numbers(read_hands("holes", holes, pad, True, "hole" in ordered))
        self.boards = as_numbers(read_shared("boards", boards, pad, True, "board" in ordered))
        self.opponents = read_integers("opponents", opponents)
        self.others: CardArray | None = None
        if against is not None and self.range is None:
            self.others = as_numbers(read_hands("against", against, pad, True, "hole" in ordered))
            _check_others(self.others.array.shape, self.opponents)
        if rules.plan.common_card and self.boards.width() == 1:
            raise RuleError(f"a batch of {game.name} takes no common card as its board: use equity")
        self.rows = Rows(
            holes=self.holes.array.shape[:-1],
            boards=self.boards.array.shape[:-1],
            opponents=self.opponents.shape,
            against=self.others.array.shape[:-2] if self.others else (),
        )

    def runs(self) -> Iterator[Run]:
        for run in self.rows.runs(_ROWS_PER_RUN):
            parts = [self.rows.cards(self.holes, run), self.rows.cards(self.boards, run)]
            opponents = self.rows.numbers(self.opponents, run)
            if self.others:
                hands = self.rows.cards(self.others, run, 2)
                opponents = (hands != UNKNOWN).any(axis=2).sum(axis=1)
                parts.insert(1, hands.reshape(len(hands), -1))
            cards = np.hstack(parts)
            faults = np.flatnonzero((opponents < 0) | (opponents > _MOST_OPPONENTS))[:1].tolist()
            faults.append(_core.first_bad_cards(rules_of(self.game).scoring.scorer, cards))
            bad = min((place for place in faults if place is not None), default=None)
            yield Run(run.start, cards[:bad], opponents[:bad], None if bad is None else run.start + bad)

    def spot(self, row: int) -> _core.Spot:
        """One row, checked as `equity` would check it. A range may not fit. With no opponent, it has a random one."""
        seats: list[Any] = [self._hand(self.holes, self.rows.row(self.holes.array, row))]
        if self.others:
            hands = self.rows.row(self.others.array, row, 2)
            seats += [self._hand(self.others, hand) for hand in hands if self.others.present(hand)]
        else:
            seats += ["random"] * check_int("opponents", self.rows.row(self.opponents, row, 0), 0, _MOST_OPPONENTS)
        board = self.boards.places(self.rows.row(self.boards.array, row))
        spot = read_spot(self.game, seats if len(seats) > 1 else [*seats, "random"], board, None, None, None)
        if self.range is None:
            return spot
        # This row stands for all that are laid out like it, and those may leave in the deck a joker that it holds.
        gone, deck_type = spot.gone.replace(bytes([JOKER]), b"\0"), rules_of(self.game).scoring.deck_type
        ranges = core_ranges([None, *[self.range] * (len(spot.hands) - 1)], deck_type, gone)
        return _changed(spot, ranges, spot.gone)

    def checked_spot(self, row: int) -> _core.Spot:
        """The same, with the row named in any error."""
        try:
            return self.spot(row)
        except PokerError:
            self.rows.reject(row, self.spot)

    def without_blockers(self, spot: _core.Spot) -> _core.Spot:
        """As if the known cards were still in the deck. It is good only for estimating time."""
        return _changed(spot, spot.ranges, b"")

    def _hand(self, given: CardArray, row: list[int]) -> list[int | None]:
        places = given.places(row)
        # A stud hand that ends in cards to come is a short one, which may yet end in a common card.
        while rules_of(self.game).plan.common_card and places and places[-1] is None:
            places.pop()
        return places


def _changed(spot: _core.Spot, ranges: CoreRanges, gone: bytes) -> _core.Spot:
    return _core.Spot(spot.rules, spot.hands, ranges, spot.board, spot.markers, spot.exposed, gone, spot.common)


def _read_range(game: Game, against: Any) -> Range | Drawing | None:
    is_texts = isinstance(against, list | tuple) and all(isinstance(part, str) for part in against)
    if is_texts and not against:
        raise RangeError("the range is empty")
    if is_texts or isinstance(against, str | Range) or is_weights(against):
        return model_of(game).seats.range(against)
    return None


def _check_others(shape: tuple[int, ...], opponents: NDArray[Any]) -> None:
    if len(shape) < 2 or shape[-2] > _MOST_OPPONENTS:
        raise CardError(
            f"against must have the shape (..., seats, cards), with at most {_MOST_OPPONENTS} seats, not {shape}"
        )
    if opponents.ndim or opponents not in (1, shape[-2]):
        raise RuleError("the cards in against set the number of opponents, so leave opponents out")
