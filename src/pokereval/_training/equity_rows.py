"""Reads the arrays of `equity_many` as rows of seats, boards and dead cards."""

from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from pokereval import _core
from pokereval._cards.notation import JOKER
from pokereval._core import CardArray, NumberArray
from pokereval._equity.model import model_of
from pokereval._equity.seat_ranges import CoreRanges, core_ranges
from pokereval._equity.seats import Drawing, is_weights
from pokereval._equity.spot import read_spot
from pokereval._games.game import Game
from pokereval._ranges.range import Range
from pokereval._rules.rules import rules_of
from pokereval._support.arrays import read_hands, read_integers, read_optional_cards
from pokereval._support.checks import check_int
from pokereval._support.errors import CardError, PokerError, RangeError, RuleError
from pokereval._support.rows import Rows

_MAX_OPPONENTS = _core.MAX_EQUITY_SEATS - 1


class Against(NamedTuple):
    """What the opponents hold: one range, or their cards as they were given. With neither, they hold random cards."""

    range: Range | Drawing | None = None
    hands: Any = None


_RANDOM_HANDS = Against()


class EquityRows:
    """The arguments of `equity_many`, broadcast together into rows."""

    def __init__(
        self,
        game: Game,
        holes: ArrayLike,
        boards: ArrayLike | None,
        dead: ArrayLike | None,
        opponents: ArrayLike,
        against: Against,
        pad: int | None,
    ) -> None:
        rules = rules_of(game)
        ordered = rules.scoring.ordered
        self.game, self.rules, self.range = game, rules, against.range
        self.holes = read_hands("holes", holes, pad, True, "hole" in ordered).listed()
        self.boards = read_optional_cards("boards", boards, pad, True, "board" in ordered).listed()
        self.dead = read_optional_cards("dead", dead, pad).listed()
        self.opponents = read_integers("opponents", opponents)
        self.others: CardArray | None = None
        if against.hands is not None:
            self.others = read_hands("against", against.hands, pad, True, "hole" in ordered).listed()
            _check_opponent_cards(self.others.shape, self.opponents)
        if self.boards.width == 1 and rules.plan.common_card:
            raise RuleError(f"a batch of {game.name} takes no common card as its board: use equity")
        self.rows = Rows(
            holes=self.holes.shape[:-1],
            boards=self.boards.shape[:-1],
            dead=self.dead.shape[:-1],
            opponents=self.opponents.shape,
            against=self.others.shape[:-2] if self.others else (),
        )

    def read(self, run: slice) -> _core.EquityRun:
        """Copies some rows, checks their cards, and groups them by layout."""
        scorer = self.rules.scoring.scorer
        return _core.EquityRun(scorer, self.rows, self.holes, self.others, self.boards, self.dead, self.opponents, run)

    def spot(self, row: int) -> _core.Spot:
        """Returns the spot of one row, checked as `equity` would check it.

        The spot's ranges may have no possible deal. A row with no opponent is given a random one, so that it can be
        checked.
        """
        seats: list[Any] = [self._hand(self.holes, self.rows.row(self.holes.array, row))]
        if self.others:
            hands = self.rows.row(self.others.array, row, 2)
            seats += [self._hand(self.others, hand) for hand in hands if self.others.present(hand)]
        else:
            opponents = self.rows.row(self.opponents.array, row, 0)
            seats += ["random"] * check_int("opponents", opponents, 0, _MAX_OPPONENTS)
        board = self.boards.places(self.rows.row(self.boards.array, row))
        dead = self.dead.present(self.rows.row(self.dead.array, row))
        spot = read_spot(self.game, seats if len(seats) > 1 else [*seats, "random"], board, dead)
        if self.range is None:
            return spot
        # This row stands for every row of its layout, and another row may leave in the deck a joker that this one has.
        gone, deck_type = spot.gone.replace(bytes([JOKER]), b"\0"), self.rules.scoring.deck_type
        ranges = core_ranges([None, *[self.range] * (len(spot.hands) - 1)], deck_type, gone)
        return _replace_in_spot(spot, ranges, spot.gone)

    def checked_spot(self, row: int) -> _core.Spot:
        """Returns `spot(row)`, and adds the row's number to any error."""
        try:
            return self.spot(row)
        except PokerError:
            self.rows.reject(row, self.spot)

    def without_blockers(self, spot: _core.Spot) -> _core.Spot:
        """Returns the spot as if its known cards were still in the deck. Use the result only to estimate time."""
        return _replace_in_spot(spot, spot.ranges, b"")

    def _hand(self, given: CardArray, row: list[int]) -> list[int | None]:
        places = given.places(row)
        # Padding is dropped from the end of a stud hand, since its last card may turn out to be a common card.
        while self.rules.plan.common_card and places and places[-1] is None:
            places.pop()
        return places


def _replace_in_spot(spot: _core.Spot, ranges: CoreRanges, gone: bytes) -> _core.Spot:
    return _core.Spot(spot.rules, spot.hands, ranges, spot.board, spot.markers, spot.exposed, gone, spot.common)


def read_against(game: Game, against: Any) -> Against:
    """Reads the argument `against` as random cards, one range, or the opponents' cards."""
    if against is None or (isinstance(against, str) and against.strip().lower() == "random"):
        return _RANDOM_HANDS
    is_texts = isinstance(against, (list, tuple)) and all(isinstance(part, str) for part in against)
    if is_texts and not against:
        raise RangeError("the range is empty: give `against` at least one hand, or leave it out for random cards")
    if is_texts or isinstance(against, (Range, str)) or is_weights(against):
        return Against(model_of(game).seats.range(against))
    return Against(hands=against)


def _check_opponent_cards(shape: tuple[int, ...], opponents: NumberArray) -> None:
    """Raises unless the opponents' cards have a valid shape, which agrees with the argument `opponents`."""
    if len(shape) < 2 or shape[-2] > _MAX_OPPONENTS:
        raise CardError(
            f"against must have the shape (..., seats, cards), with at most {_MAX_OPPONENTS} seats, not {shape}"
        )
    if opponents.shape or opponents.array.item() not in (1, shape[-2]):
        raise RuleError("the cards in against set the number of opponents, so leave opponents out")
