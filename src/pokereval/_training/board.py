"""The Board type."""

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
from pokereval._equity.tasks import ALONE, Workers, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.place_arrays import hands_at
from pokereval._ranges.places import hand_count
from pokereval._ranges.range import EVERY_COMBO
from pokereval._ranges.weights import HEAVIEST
from pokereval._showdown.reading import read_part
from pokereval._support.checks import check_int, check_positive
from pokereval._support.errors import RuleError
from pokereval._support.lazy import lazy_property
from pokereval._support.outputs import check_out
from pokereval._support.parallel import Progress
from pokereval._training.combos import COMBOS
from pokereval._training.large_hands import answer_for_hands
from pokereval._training.reach import Reach, Weights
from pokereval._training.run_outs import Floats, Question, answer, net_matrix

_ROWS_AT_ONCE = 64


def _new_sweep(game: Game, cards: bytes, dead: bytes) -> _core.BoardSweep | _core.HandSweep:
    model = model_of(game)
    if model.takes_large_hands and model.has_one_sure_side:
        return _core.HandSweep(each_hand_spot(game, "random", cards, dead, "a Board"), HEAVIEST)
    spot = read_spot(game, [EVERY_COMBO] * 2, cards, dead, None, None) if model.takes_combos else None
    if spot is None or not spot.by_combos:
        raise RuleError(
            "a Board needs two hole cards, or up to five with a board, and one side that the best hand always wins, "
            f"which {game.name} lacks: use equity_many"
        )
    return _core.BoardSweep(spot, HEAVIEST, np.empty)


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """Answers for every hand at once, on one board. It orders them once, so keep it and ask again.

    Its methods take the opponent's `reach`: a `Range`, its text, or weights `(..., 1326)`, with None for all ones.
    Results have the same leading dimensions. Weight on a combo that the board or the dead cards block is ignored.
    With larger hands, a combo is any whole hand, in the order of `Range.weights`: 270,725 of them in Omaha.

    Args:
        cards: The board so far.
        game: One with no jokers or markers, and one side that the best hand always wins. It has two hole cards, or from
            the flop on up to five.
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
        game, known, out = as_game(game), read_part("the board", cards), read_part("dead", dead)
        vars(self).update(cards=as_cards(known), game=game, dead=as_cards(out), _sweep=_new_sweep(game, known, out))

    @lazy_property
    def values(self) -> NDArray[np.uint16]:
        """Each combo's value now, on a street where the game's `evaluate` gives one; 0 if blocked. Read-only."""
        size = len(self._sweep.spot.hands[0])
        values = np.zeros(hand_count(size), np.uint16)
        values[self._live] = self.game.evaluate_many(hands_at(self._live, size), self.cards or None)
        return np.frombuffer(values.tobytes(), np.uint16)

    def mass(self, reach: Weights, *, out: Floats | None = None) -> Floats:
        """Adds up the opponent's weight that does not clash with each combo. A fold pays in proportion to it.

        Args:
            reach: The opponent's weights. A packed `float64` or `float32` array is quickest.
            out: A `float64` array of the same shape to fill, in place of a new one.

        Returns:
            A sum for each combo, or 0 where it is blocked.

        Raises:
            RangeError: The weights are bad, or not one for each combo.
            RuleError: `out` does not fit.

        Examples:
            >>> float(pe.Board("2h 7h 9c").mass("AA")[pe.combo_index("Ah Kh")])
            3.0
        """
        found = self._sweep.quick_mass(reach, out) if type(self._sweep) is _core.BoardSweep else None
        return self._ask_into("mass", reach, out) if found is None else found

    def showdown(self, reach: Weights, *, out: Floats | None = None) -> Floats:
        """Adds up the opponent's weight times P(win) - P(lose), over the run-outs that clash with neither hand.

        Args:
            reach: The opponent's weights. A packed `float64` or `float32` array is quickest.
            out: A `float64` array of the same shape to fill, in place of a new one.

        Returns:
            A sum for each combo, or 0 where it is blocked.

        Raises:
            RangeError: The weights are bad, or not one for each combo.
            RuleError: `out` does not fit.

        Examples:
            >>> float(pe.Board("2h 7h 9c Js 3d").showdown("AA,88")[pe.combo_index("Ah Jh")])
            3.0
        """
        found = self._sweep.quick_showdown(reach, out) if type(self._sweep) is _core.BoardSweep else None
        return self._ask_into("showdown", reach, out) if found is None else found

    def equity(self, reach: Weights = None) -> Floats:
        """Finds each combo's share of the pot, which is `(mass + showdown) / (2 * mass)`.

        Args:
            reach: The opponent's weights.

        Returns:
            An equity for each combo, or NaN where it is blocked or leaves the opponent nothing.

        Raises:
            RangeError: The weights are bad, or not one for each combo.

        Examples:
            >>> round(float(pe.Board("2h 7h 9c").equity()[pe.combo_index("Ah Kh")]), 3)
            0.707
        """
        weights = self._read(reach)
        if isinstance(self._sweep, _core.HandSweep):
            return self._ask(Question("equity"), weights, np.empty(weights.array.shape))
        found = self._scaled_showdown(self._sweep, weights, np.empty(weights.array.shape))
        rows = found.reshape(-1, len(COMBOS))
        for run in weights.rows.runs(_ROWS_AT_ONCE):
            mass = self.mass(weights.take(run)) * _core.WEIGHT_SCALE
            rows[run] = np.clip((mass + rows[run]) / np.where(mass > 0, 2 * mass, np.nan), 0, 1)
        return found

    def strength(
        self, reach: Weights = None, *, power: float = 1, threads: int = 1, progress: Progress | None = None
    ) -> Floats:
        """Averages each combo's final equity over the run-outs. Those that leave the opponent nothing are left out.

        Args:
            reach: The opponent's weights.
            power: Raises each equity first: 1 gives E[HS], and 2 gives E[HS²], which favours draws.
            threads: How many to use.
            progress: Called with `(done, total)` from time to time.

        Returns:
            A mean for each combo, or NaN where there is none.

        Raises:
            PokerError: The weights are bad, or the work would take too long.

        Examples:
            >>> round(float(pe.Board("2h 7h 9c").strength(power=2)[pe.combo_index("Ah Kh")]), 3)
            0.576
        """
        question, weights = Question("strength", check_positive("power", power)), self._read(reach)
        return self._ask(question, weights, np.empty(weights.array.shape), checked_workers(threads, None, progress))

    def histogram(
        self, bins: int = 50, reach: Weights = None, *, threads: int = 1, progress: Progress | None = None
    ) -> Floats:
        """Sorts each combo's run-outs by its final equity. Those that leave the opponent nothing are left out.

        Args:
            bins: Up to 1,000. Equity `e` is in bin `min(floor(e * bins), bins - 1)`.
            reach: The opponent's weights.
            threads: How many to use.
            progress: Called with `(done, total)` from time to time.

        Returns:
            The part of the run-outs in each bin, as `(..., combos, bins)`. A blocked combo has all zeros.

        Raises:
            PokerError: The weights are bad, or the work would take too long.

        Examples:
            >>> pe.Board("2h 7h 9c").histogram(4)[pe.combo_index("Ah Kh")].round(2).tolist()
            [0.02, 0.35, 0.1, 0.54]
        """
        question = Question("histogram", bins=check_int("bins", bins, 1, _core.MAX_BINS))
        weights = self._read(reach)
        found = np.empty((*weights.array.shape, question.bins))
        return self._ask(question, weights, found, checked_workers(threads, None, progress))

    def matrix(self) -> NDArray[np.float32]:
        """Finds the equity of every combo against every other.

        Returns:
            An array `(1326, 1326)` of each row's equity against each column, with NaN where they cannot meet.

        Raises:
            RuleError: The hands have over two cards, or it would take too long, as with wild cards before the flop.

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
        return np.array(self._sweep.live, np.intp)

    @lazy_property
    def _net(self) -> Floats:
        """Before the flop there are too many run-outs to keep, so the board keeps this instead."""
        assert isinstance(self._sweep, _core.BoardSweep)
        return net_matrix(self._sweep)

    def _read(self, reach: Weights) -> Reach:
        return Reach(reach, self.game, self._live)

    def _ask(self, question: Question, reach: Reach, found: Floats, workers: Workers = ALONE) -> Floats:
        """Fills `found`, which is packed, and returns it."""
        if isinstance(self._sweep, _core.HandSweep):
            answer_for_hands(self._sweep, question, reach, found, workers)
        elif question.measure == "showdown" and not self._sweep.is_sorted:
            np.divide(self._scaled_showdown(self._sweep, reach, found), _core.WEIGHT_SCALE, out=found)
        else:
            answer(self._sweep, question, reach, found, workers)
        return found

    def _ask_into(self, measure: str, reach: Weights, out: Floats | None) -> Floats:
        question, weights = Question(measure), self._read(reach)
        if out is None:
            return self._ask(question, weights, np.empty(weights.array.shape))
        check_out(out, np.float64, weights.array.shape)
        if out.flags.carray and not np.may_share_memory(out, weights.array):
            return self._ask(question, weights, out)
        out[...] = self._ask(question, weights, np.empty(out.shape))
        return out

    def _scaled_showdown(self, sweep: _core.BoardSweep, reach: Reach, found: Floats) -> Floats:
        """The sums times WEIGHT_SCALE, so that those of the lightest weights keep all their digits."""
        if sweep.is_sorted or not sweep.has_net_rows:
            answer(sweep, Question("careful showdown"), reach, found, ALONE)
            return found
        for run in reach.rows.runs(_ROWS_AT_ONCE):
            found.reshape(-1, len(COMBOS))[run] = (reach.checked(run) * _core.WEIGHT_SCALE) @ self._net.T
        return found

    def __repr__(self) -> str:
        dead = f", without {cards_text(self.dead)}" if self.dead else ""
        return f"<Board of {self.game.name}: {cards_text(self.cards) or 'no cards yet'}{dead}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Board, dead=self.dead), (self.cards, self.game)
