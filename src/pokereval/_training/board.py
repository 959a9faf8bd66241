"""The `Board` class, which compares every hand with an opponent's weights on one board."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import Cards, cards_text
from pokereval._equity.each_hand import each_hand_spot
from pokereval._equity.model import model_of
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import SINGLE_THREAD, Workers, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.hand_index import hand_count
from pokereval._ranges.hand_index_arrays import hands_from_indexes
from pokereval._ranges.range import EVERY_COMBO
from pokereval._ranges.weights import MAX_WEIGHT
from pokereval._showdown.reading import read_named_cards
from pokereval._support.checks import check_int, check_positive
from pokereval._support.errors import RuleError
from pokereval._support.lazy import lazy_property
from pokereval._support.outputs import check_out
from pokereval._support.parallel import Progress
from pokereval._training.board_combos import BoardQuery, Floats, answer_for_combos, net_matrix
from pokereval._training.board_large_hands import answer_for_hands
from pokereval._training.combos import COMBOS
from pokereval._training.reach import Reach, Weights

_ROWS_PER_RUN = 64


def _new_sweep(game: Game, cards: bytes, dead: bytes) -> _core.BoardSweep | _core.HandSweep:
    """Returns the core's object that sorts the hands on this board, or raises a RuleError if the game does not fit."""
    model = model_of(game)
    if model.takes_large_hands and model.has_one_sure_side:
        return _core.HandSweep(each_hand_spot(game, "random", cards, dead, "a Board"), MAX_WEIGHT)
    spot = read_spot(game, [EVERY_COMBO] * 2, cards, dead) if model.takes_combos else None
    if spot is None or not spot.by_combos:
        raise RuleError(
            "a Board needs two hole cards, or up to five with a board, and one side that the best hand always wins, "
            f"which {game.name} lacks: use equity_many"
        )
    return _core.BoardSweep(spot, MAX_WEIGHT, np.empty)


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """Compares every hand with an opponent's range at once, on one board.

    A board sorts the hands once, when it is made, so keep it and reuse it.

    Its methods take the opponent's `reach`, which is a weight for each combo: a `Range`, the text of one, or an array
    `(..., 1326)`. None gives every combo the weight 1. Results have the same leading dimensions as the reach. Weight on
    a combo that the board or the dead cards block is ignored.

    With more than two hole cards, a combo is any whole hand, in the order of `Range.weights`. Omaha has 270,725.

    Args:
        cards: The board so far.
        game: A game with no jokers or markers, and with one side that the best hand always wins. It must have two hole
            cards, or up to five if the board has at least a flop.
        dead: Cards that are known to be out of play.

    Raises:
        CardError: A card is unknown or repeated, or there are too many.
        RuleError: The game does not fit.

    Examples:
        >>> board = pe.Board("2h 7h 9c")
        >>> round(float(board.equity("QQ+")[pe.combo_index("Ah Kh")]), 3)
        0.47
    """

    __module__ = "pokereval"

    cards: tuple[Card, ...]
    game: Game
    dead: tuple[Card, ...]
    _sweep: _core.BoardSweep | _core.HandSweep = field(compare=False)

    def __init__(self, cards: Cards | None = None, game: Game | str = "holdem", *, dead: Cards | None = None) -> None:
        game, known, dead_cards = as_game(game), read_named_cards("the board", cards), read_named_cards("dead", dead)
        vars(self).update(
            cards=as_cards(known), game=game, dead=as_cards(dead_cards), _sweep=_new_sweep(game, known, dead_cards)
        )

    @lazy_property
    def values(self) -> NDArray[np.uint16]:
        """Each combo's hand value, or 0 if the combo is blocked, as a read-only array.

        The board must be on a street where the game's `evaluate` gives a value.
        """
        size = len(self._sweep.spot.hands[0])
        values = np.zeros(hand_count(size), np.uint16)
        values[self._live] = self.game.evaluate_many(hands_from_indexes(self._live, size), self.cards or None)
        return np.frombuffer(values.tobytes(), np.uint16)

    def mass(self, reach: Weights, *, out: Floats | None = None) -> Floats:
        """Adds up, for each combo, the opponent's weight on the hands that share no card with it.

        The payoff of a fold is in proportion to this sum.

        Args:
            reach: The opponent's weights. A contiguous `float64` or `float32` array is quickest.
            out: A `float64` array of the same shape to fill, in place of a new one.

        Returns:
            A sum for each combo, or 0 where the combo is blocked.

        Raises:
            RangeError: The weights are bad, or not one for each combo.
            RuleError: `out` does not fit.

        Examples:
            >>> float(pe.Board("2h 7h 9c").mass("AA")[pe.combo_index("Ah Kh")])
            3.0
        """
        found = self._sweep.quick_mass(reach, out) if type(self._sweep) is _core.BoardSweep else None
        return self._sums_into("mass", reach, out) if found is None else found

    def showdown(self, reach: Weights, *, out: Floats | None = None) -> Floats:
        """Adds up the opponent's weight times P(win) - P(lose), over the run-outs that clash with neither hand.

        Args:
            reach: The opponent's weights, as for `mass`.
            out: An array to fill, as for `mass`.

        Returns:
            The weight that each combo beats less the weight that it loses to, or 0 where the combo is blocked.

        Raises:
            RangeError: The weights are bad, or not one for each combo.
            RuleError: `out` does not fit.

        Examples:
            >>> float(pe.Board("2h 7h 9c Js 3d").showdown("AA,88")[pe.combo_index("Ah Jh")])
            3.0
        """
        found = self._sweep.quick_showdown(reach, out) if type(self._sweep) is _core.BoardSweep else None
        return self._sums_into("showdown", reach, out) if found is None else found

    def equity(self, reach: Weights = None) -> Floats:
        """Finds each combo's share of the pot, which is `(mass + showdown) / (2 * mass)`.

        Args:
            reach: The opponent's weights.

        Returns:
            An equity for each combo, or NaN where the combo is blocked or blocks all the opponent's hands.

        Raises:
            RangeError: The weights are bad, or not one for each combo.

        Examples:
            >>> round(float(pe.Board("2h 7h 9c").equity()[pe.combo_index("Ah Kh")]), 3)
            0.707
        """
        weights = self._read_reach(reach)
        if isinstance(self._sweep, _core.HandSweep):
            return self._fill(BoardQuery("equity"), weights, np.empty(weights.array.shape))
        found = self._scaled_showdown(self._sweep, weights, np.empty(weights.array.shape))
        rows = found.reshape(-1, len(COMBOS))
        for run in weights.rows.runs(_ROWS_PER_RUN):
            mass = self.mass(weights.take(run)) * _core.WEIGHT_SCALE
            rows[run] = np.clip((mass + rows[run]) / np.where(mass > 0, 2 * mass, np.nan), 0, 1)
        return found

    def strength(
        self, reach: Weights = None, *, power: float = 1, threads: int = 1, progress: Progress | None = None
    ) -> Floats:
        """Averages each combo's final equity over the run-outs.

        A run-out that leaves the opponent no possible hand is not counted.

        Args:
            reach: The opponent's weights.
            power: Each equity is raised to this power first. 1 gives E[HS], and 2 gives E[HS²], which favours draws.
            threads: How many threads to use.
            progress: Called with `(done, total)` from time to time.

        Returns:
            A mean for each combo, or NaN where no run-out was counted.

        Raises:
            PokerError: The weights are bad, or the work would take too long.

        Examples:
            >>> round(float(pe.Board("2h 7h 9c").strength(power=2)[pe.combo_index("Ah Kh")]), 3)
            0.576
        """
        query, weights = BoardQuery("strength", check_positive("power", power)), self._read_reach(reach)
        return self._fill(query, weights, np.empty(weights.array.shape), checked_workers(threads, None, progress))

    def histogram(
        self, bins: int = 50, reach: Weights = None, *, threads: int = 1, progress: Progress | None = None
    ) -> Floats:
        """Sorts each combo's run-outs into bins by the combo's final equity.

        A run-out that leaves the opponent no possible hand is not counted.

        Args:
            bins: The number of bins, up to 1,000. Equity `e` is in bin `min(floor(e * bins), bins - 1)`.
            reach: The opponent's weights.
            threads: How many threads to use.
            progress: Called with `(done, total)` from time to time.

        Returns:
            The fraction of the run-outs in each bin, as `(..., combos, bins)`. A blocked combo has all zeros.

        Raises:
            PokerError: The weights are bad, or the work would take too long.

        Examples:
            >>> pe.Board("2h 7h 9c").histogram(4)[pe.combo_index("Ah Kh")].round(2).tolist()
            [0.02, 0.35, 0.1, 0.54]
        """
        query = BoardQuery("histogram", bins=check_int("bins", bins, 1, _core.MAX_BINS))
        weights = self._read_reach(reach)
        found = np.empty((*weights.array.shape, query.bins))
        return self._fill(query, weights, found, checked_workers(threads, None, progress))

    def matrix(self) -> NDArray[np.float32]:
        """Finds the equity of every combo against every other.

        Returns:
            An array `(1326, 1326)` of each row's equity against each column, with NaN where they cannot meet.

        Raises:
            RuleError: The hands have over two cards, or the work is too long, as with wild cards before the flop.

        Examples:
            >>> round(float(pe.Board().matrix()[pe.combo_index("Ah Kh"), pe.combo_index("Qs Qd")]), 4)
            0.4621
        """
        if isinstance(self._sweep, _core.HandSweep):
            raise RuleError(f"the matrix of {self.game.name} is too large, as hands have over two cards: use equity")
        if not self._sweep.has_net_rows:
            raise RuleError(f"the matrix of {self.game.name} takes too long with so many cards to come: use equity")
        equities = (net_matrix(self._sweep) if self._sweep.is_sorted else self._net).astype(np.float32)
        equities += 1
        equities /= 2
        bits = np.full(len(COMBOS), -1)
        bits[self._live] = (1 << COMBOS[self._live].astype(np.int64)).sum(axis=1)
        equities[bits[:, None] & bits != 0] = np.nan
        return equities

    @lazy_property
    def _live(self) -> NDArray[np.intp]:
        """The indices of the combos that the board and the dead cards do not block."""
        return np.array(self._sweep.live, np.intp)

    @lazy_property
    def _net(self) -> Floats:
        """The `net_matrix`. Before the flop there are too many run-outs to cache, so the board caches this instead."""
        assert isinstance(self._sweep, _core.BoardSweep)
        return net_matrix(self._sweep)

    def _read_reach(self, reach: Weights) -> Reach:
        return Reach(reach, self.game, self._live)

    def _fill(self, query: BoardQuery, reach: Reach, found: Floats, workers: Workers = SINGLE_THREAD) -> Floats:
        """Writes the answer to the query into `found`, a contiguous array, and returns that array."""
        if isinstance(self._sweep, _core.HandSweep):
            answer_for_hands(self._sweep, query, reach, found, workers)
        elif query.measure == "showdown" and not self._sweep.is_sorted:
            np.divide(self._scaled_showdown(self._sweep, reach, found), _core.WEIGHT_SCALE, out=found)
        else:
            answer_for_combos(self._sweep, query, reach, found, workers)
        return found

    def _sums_into(self, measure: str, reach: Weights, out: Floats | None) -> Floats:
        """Answers `mass` or `showdown` for the arguments that the core's fast path declines."""
        query, weights = BoardQuery(measure), self._read_reach(reach)
        if out is None:
            return self._fill(query, weights, np.empty(weights.array.shape))
        check_out(out, np.float64, weights.array.shape)
        if out.flags.carray and not np.may_share_memory(out, weights.array):
            return self._fill(query, weights, out)
        out[...] = self._fill(query, weights, np.empty(out.shape))
        return out

    def _scaled_showdown(self, sweep: _core.BoardSweep, reach: Reach, found: Floats) -> Floats:
        """Fills and returns `found` with the showdown sums times WEIGHT_SCALE, so that tiny sums keep their digits."""
        if sweep.is_sorted or not sweep.has_net_rows:
            answer_for_combos(sweep, BoardQuery("precise showdown"), reach, found, SINGLE_THREAD)
            return found
        for run in reach.rows.runs(_ROWS_PER_RUN):
            found.reshape(-1, len(COMBOS))[run] = (reach.checked(run) * _core.WEIGHT_SCALE) @ self._net.T
        return found

    def __repr__(self) -> str:
        dead = f", without {cards_text(self.dead)}" if self.dead else ""
        return f"<Board of {self.game.name}: {cards_text(self.cards) or 'no cards yet'}{dead}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Board, dead=self.dead), (self.cards, self.game)
