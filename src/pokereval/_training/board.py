"""The Board type."""

from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import Cards, cards_text
from pokereval._equity.model import model_of
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import ALONE, Workers, checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.range import EVERY_COMBO
from pokereval._ranges.weights import HEAVIEST
from pokereval._showdown.reading import read_part
from pokereval._support.batches import check_out
from pokereval._support.checks import check_int, check_positive
from pokereval._support.errors import RuleError
from pokereval._support.parallel import Progress
from pokereval._training.combos import COMBOS
from pokereval._training.reach import Reach, Weights
from pokereval._training.run_outs import Floats, Question, answer, net_matrix

_ROWS_AT_ONCE = 64


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """All 1,326 combos on one board, on any street, against an opponent's `reach`.

    That is a Range, its text, or weights (..., 1326); None is all ones. Results have the same leading dimensions.
    """

    __module__ = "pokereval"

    cards: tuple[Card, ...]
    game: Game
    dead: tuple[Card, ...]
    _sweep: _core.BoardSweep = field(compare=False)

    def __init__(self, cards: Cards | None = None, game: Game | str = "holdem", *, dead: Cards | None = None) -> None:
        game, known, out = as_game(game), read_part("the board", cards), read_part("dead", dead)
        spot = read_spot(game, [EVERY_COMBO] * 2, known, out, None, None) if model_of(game).takes_combos else None
        if spot is None or not spot.by_combos:
            raise RuleError(
                f"a Board needs two hole cards, and one side that the best hand always wins, which {game.name} lacks: "
                "use equity_many"
            )
        sweep = _core.BoardSweep(spot, HEAVIEST, np.empty)
        vars(self).update(cards=as_cards(known), game=game, dead=as_cards(out), _sweep=sweep)

    @cached_property
    def values(self) -> NDArray[np.uint16]:
        """Each combo's value now, or 0 where it is blocked. Read-only."""
        values = np.zeros(len(COMBOS), np.uint16)
        values[self._live] = self.game.evaluate_many(COMBOS[self._live], self.cards or None)
        return np.frombuffer(values.tobytes(), np.uint16)

    def mass(self, reach: Weights) -> Floats:
        """For each combo, the opponent's weight that does not clash with it."""
        return self._ask(Question("mass"), Reach(reach, self._live))

    def showdown(self, reach: Weights, *, out: Floats | None = None) -> Floats:
        """For each combo, the sum over the opponent's of its weight times P(win) - P(lose)."""
        found = self._sweep.quick_showdown(reach, out)
        if found is not None:
            return found
        weights = Reach(reach, self._live)
        if out is None:
            return self._showdown("showdown", weights, np.empty(weights.array.shape))
        check_out(out, np.float64, weights.array.shape)
        if out.flags.carray and not np.may_share_memory(out, weights.array):
            return self._showdown("showdown", weights, out)
        out[...] = self._showdown("showdown", weights, np.empty(out.shape))
        return out

    def equity(self, reach: Weights = None) -> Floats:
        """Each combo's share of the pot, or NaN where it is blocked or leaves the opponent nothing."""
        weights = Reach(reach, self._live)
        found = self._showdown("careful showdown", weights, np.empty(weights.array.shape))
        rows = found.reshape(-1, len(COMBOS))
        for run in weights.rows.runs(_ROWS_AT_ONCE):
            mass = self.mass(weights.take(run))
            rows[run] = np.clip((mass + rows[run]) / np.where(mass > 0, 2 * mass, np.nan), 0, 1)
        return found

    def strength(
        self, reach: Weights = None, *, power: float = 1, threads: int = 1, progress: Progress | None = None
    ) -> Floats:
        """The mean over run-outs of each combo's final equity to a power: E[HS], or with 2, E[HS²]."""
        question = Question("strength", check_positive("power", power))
        return self._ask(question, Reach(reach, self._live), checked_workers(threads, None, progress))

    def histogram(
        self, bins: int = 50, reach: Weights = None, *, threads: int = 1, progress: Progress | None = None
    ) -> Floats:
        """An array (..., 1326, bins): the part of each combo's run-outs whose final equity falls in each bin."""
        question = Question("histogram", bins=check_int("bins", bins, 1, _core.MOST_BINS))
        weights = Reach(reach, self._live)
        found = np.empty((*weights.array.shape, question.bins))
        answer(self._sweep, question, weights, found, checked_workers(threads, None, progress))
        return found

    def matrix(self) -> NDArray[np.float32]:
        """The equity of each row's combo against each column's, or NaN where they cannot meet."""
        if not self._sweep.has_net_rows:
            raise RuleError(f"the matrix of {self.game.name} takes too long with so many cards to come: use equity")
        equities = (net_matrix(self._sweep) if self._sweep.is_sorted else self._net).astype(np.float32)
        equities += 1
        equities /= 2
        bits = np.full(len(COMBOS), -1)
        bits[self._live] = (1 << COMBOS[self._live].astype(np.int64)).sum(axis=1)
        equities[bits[:, None] & bits != 0] = np.nan
        return equities

    @cached_property
    def _live(self) -> NDArray[np.intp]:
        return np.array(self._sweep.live, np.intp)

    @cached_property
    def _net(self) -> Floats:
        """Before the flop there are too many run-outs to keep, so the board keeps this instead."""
        return net_matrix(self._sweep)

    def _ask(self, question: Question, reach: Reach, workers: Workers = ALONE) -> Floats:
        found = np.empty(reach.array.shape)
        answer(self._sweep, question, reach, found, workers)
        return found

    def _showdown(self, measure: str, reach: Reach, found: Floats) -> Floats:
        if self._sweep.is_sorted or not self._sweep.has_net_rows:
            answer(self._sweep, Question(measure), reach, found, ALONE)
            return found
        for run in reach.rows.runs(_ROWS_AT_ONCE):
            found.reshape(-1, len(COMBOS))[run] = reach.checked(run) @ self._net.T
        return found

    def __repr__(self) -> str:
        dead = f", without {cards_text(self.dead)}" if self.dead else ""
        return f"<Board of {self.game.name}: {cards_text(self.cards) or 'no cards yet'}{dead}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Board, dead=self.dead), (self.cards, self.game)
