"""The Game type."""

import dataclasses
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from pokereval import _core
from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._cards.shuffler import Shuffler, Shuffles
from pokereval._dealing.steps import read_steps, with_default_table, with_other_hole, without_opening
from pokereval._dealing.steps.betting import meets_openers
from pokereval._games.standard_fields import changed_fields, standard_fields
from pokereval._rankings.hand import Hand
from pokereval._rules.fields import DEFAULTS, GameFields, field, frozen
from pokereval._rules.rules import HasRules, Rules, read_rules, rules_of
from pokereval._showdown.hands import hand_at
from pokereval._showdown.payouts import payout_named
from pokereval._showdown.reading import read_names, read_part, read_runs, read_seat, read_table
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.showdown import Showdown
from pokereval._showdown.stakes import chips_by_seat, read_stakes
from pokereval._showdown.table_cards import seat_score
from pokereval._support.checks import is_plain_call
from pokereval._support.errors import RuleError
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from pokereval._dealing.choice import Strategy
    from pokereval._dealing.deal import Deal
    from pokereval._dealing.endings import Ending
    from pokereval._dealing.match import Match
    from pokereval._dealing.simulation import Simulation
    from pokereval._table.table import Table

_COUNTS = ("hole", "board", "markers")


@dataclass(frozen=True, repr=False)
class Game(GameFields, HasRules):
    """An immutable description of a poker variant. docs/game-files.md explains each field."""

    __module__ = "pokereval"

    def __post_init__(self) -> None:
        for key, value in standard_fields(self._fields()).items():
            object.__setattr__(self, key, value)
        with field("payout"):
            payout = payout_named(self.payout)
        rules = read_rules(self, payout, read_steps)
        if self.fallback is not None:
            with field("fallback"):
                rules = dataclasses.replace(rules, fallback=self._passed_out(rules))
        object.__setattr__(self, "_rules", rules)
        HasRules.__init__(self, rules.scoring.scorer, partial(_evaluate_in_full, rules))
        if self.ending is not None:
            self._ending()

    @property
    def sides(self) -> tuple[str, ...]:
        """The parts of the pot."""
        return self._rules.scoring.side_names

    @property
    def players(self) -> range:
        """The table sizes that `deal` accepts."""
        return self._rules.plan.players

    def replace(self, **fields: Any) -> "Game":
        """A copy with some fields changed. Unless steps are given too, they are adapted to new counts of cards."""
        merged = changed_fields(self._fields(), fields)
        changed = {key for key in _COUNTS if frozen(merged[key]) != getattr(self, key)}
        if "steps" in fields or not changed or not self.steps:
            return Game(**merged)
        with suppress(RuleError):
            return Game(**merged)
        if changed == {"hole"} and not self._rules.scoring.cares_what_shows:
            for steps in with_other_hole(self._rules.plan.steps, self.hole, frozen(merged["hole"])):
                merged["steps"] = steps
                with suppress(RuleError):
                    return Game(**merged)
        merged["steps"] = ()
        fresh = Game(**merged)
        if "hole" not in changed:
            with suppress(RuleError):
                return fresh.replace(
                    steps=with_default_table(self._rules.plan.steps, rules_of(fresh).plan.steps, changed)
                )
        if self._rules.plan.up and rules_of(fresh).scoring.cares_what_shows:
            raise RuleError("steps: with these counts the old steps no longer say which cards are up; give new ones")
        return fresh

    def best_hand(
        self,
        hole: Cards,
        board: CardsOrBlanks | None = None,
        *,
        side: str | None = None,
        markers: CardsOrBlanks | None = None,
        exposed: Cards | None = None,
        wilds: Wild | None = None,
    ) -> Hand | None:
        """The cards that play for one side, or None if the seat cannot win it."""
        number = self._rules.side_number(side)
        return hand_at(
            self._rules.scoring, read_seat(self._rules, number, hole, board, markers, exposed, wilds), number, 0
        )

    def evaluate_many(
        self,
        holes: "ArrayLike",
        boards: "ArrayLike | None" = None,
        *,
        side: str | None = None,
        markers: "ArrayLike | None" = None,
        exposed: Cards | None = None,
        wilds: Wild | None = None,
        out: "NDArray[np.uint16] | None" = None,
        threads: int = 1,
        pad: int | None = None,
    ) -> "NDArray[np.uint16]":
        """`evaluate` for each row. Boards and markers broadcast; `exposed` and `wilds` apply to all rows."""
        if is_plain_call(out, threads, pad) and markers is None and exposed is None and wilds is None:
            scoring = self._rules.scoring
            values = _core.evaluate_small_batch(
                scoring.scorer, self._rules.side_number(side), scoring.lookups, holes, boards
            )
            if values is not None:
                return values
        from pokereval._games.batches import evaluate_seats

        return evaluate_seats(self._rules, holes, boards, markers, side, exposed, wilds, out, threads, pad)

    def showdown(
        self,
        hands: Iterable[Cards | None],
        board: Cards | None = None,
        *,
        markers: Cards | None = None,
        exposed: Cards | None = None,
        wilds: Iterable[Wild | None] | None = None,
        declared: Iterable[str | None] | None = None,
        bets: Iterable[int] | None = None,
        dead_money: int = 0,
        runs: Iterable[Cards] | None = None,
        antes: int | Iterable[int] | None = None,
        rake: int = 0,
        stacks: Iterable[int] | None = None,
        names: Iterable[str] | None = None,
    ) -> Showdown:
        """Pays the pots. `hands` has one entry a seat, starting left of the button; None has folded.

        `runs` is two or more whole boards in place of `board`, among which each pot is divided. `antes` go to the main
        pot whatever the `bets`, and `rake` comes out of the pots. With `stacks`, the chips that each player has left,
        no royalty or penalty takes more than that. docs/pots.md has the rules.
        """
        if runs is None:
            tables = [read_table(self._rules, hands, board, markers, exposed, wilds)]
        else:
            tables = read_runs(self._rules, hands, board, runs, markers, exposed, wilds)
        seats = len(tables[0].hands)
        stakes = read_stakes(seats, bets, dead_money, antes, rake)
        if stacks is not None:
            hands_each = 1 if seats % self._rules.plan.hands else self._rules.plan.hands
            stakes = stakes._replace(stacks=chips_by_seat("stacks", "the stack", stacks, seats // hands_each))
        settled = Settlement(self._rules, tables, declared, stakes)
        return Showdown(self, settled, None if names is None else read_names(names, seats))

    def showdown_many(
        self,
        holes: "ArrayLike",
        boards: "ArrayLike | None" = None,
        *,
        bets: "ArrayLike",
        live: "ArrayLike | None" = None,
        dead_money: "ArrayLike" = 0,
        markers: "ArrayLike | None" = None,
        threads: int = 1,
    ) -> "NDArray[np.int64]":
        """`showdown(...).payouts` for `holes` (..., seats, cards), with `bets` and `live` (..., seats)."""
        from pokereval._games.showdowns import pay_tables

        return pay_tables(self._rules, holes, boards, bets, live, dead_money, markers, threads)

    def can_open(self, hand: Cards) -> bool:
        """Whether a hand meets the game's `openers`. Any does if there are none."""
        return meets_openers(self._rules, read_part("hand", hand))

    def deal(
        self, players: int, *, seed: Seed = None, strategy: "Strategy | None" = None, rng: Shuffles | None = None
    ) -> "Deal":
        """Plays the dealing steps up to the first showdown. `strategy` makes the players' choices."""
        from pokereval._dealing.play import first_showdown, seat_count

        return first_showdown(
            self, seat_count(self._rules, players, self.players, strategy), Shuffler(seed, rng), strategy
        )

    def play(
        self,
        players: int,
        *,
        seed: Seed = None,
        strategy: "Strategy | None" = None,
        rng: Shuffles | None = None,
        ante: int = 1,
        fee: int | None = None,
        max_rounds: int = 1000,
    ) -> "Match":
        """Plays round after round, without betting, until the game's ending or until nothing is carried.

        Only antes are at stake, unless there is a `fee`. Then that and the steps' prices go in the pot too, and `ante`
        may be 0.
        """
        from pokereval._dealing.match import play_match

        return play_match(self, self._ending(), players, Shuffler(seed, rng), strategy, ante, fee, max_rounds)

    def start(
        self,
        stacks: Iterable[int],
        *,
        blinds: Iterable[int] = (),
        ante: int | Iterable[int] = 0,
        bring_in: int = 0,
        limit: str = "no-limit",
        bet: int | Iterable[int] | None = None,
        max_bets: int | None = 4,
        fee: int = 1,
        dead_money: int = 0,
        names: Iterable[str] | None = None,
        seed: Seed = None,
        rng: Shuffles | None = None,
    ) -> "Table":
        """Starts a hand for chips, and plays it to its first choice. `stacks` start on the button's left.

        `limit` is "no-limit", "pot-limit" or "fixed-limit". `bet` is the least bet, or in fixed limit the small and the
        big, of which a round has at most `max_bets`. `fee` is the price of whatever a step makes a seat pay for.
        docs/table.md has the rules.
        """
        from pokereval._table.structure import read_structure
        from pokereval._table.table import start_table

        structure = read_structure(
            self._rules, stacks, blinds, ante, bring_in, limit, bet, max_bets, fee, dead_money, names
        )
        return start_table(self, structure, seed, rng)

    def simulate(
        self,
        players: int,
        deals: int,
        *,
        seed: Seed = None,
        strategy: "Strategy | None" = None,
        progress: Progress | None = None,
    ) -> "Simulation":
        """Deals many times, and counts what wins and how the pot goes."""
        from pokereval._dealing.simulation import simulate

        return simulate(self, players, deals, seed, strategy, progress)

    def _passed_out(self, rules: Rules) -> "Game":
        """The game that a deal turns into when nobody opens."""
        deck_type = rules.scoring.deck_type
        changes: dict[str, Any] = {
            "high": None,
            "splits": (),
            "openers": (),
            "fallback": None,
            "must_qualify": False,
            "royalties": None,
        }
        steps = without_opening(rules.plan.steps)
        return self.replace(low=self.fallback, deck=deck_type.name, jokers=deck_type.jokers, steps=steps, **changes)

    def _ending(self) -> "Ending":
        from pokereval._dealing.endings import ending_of

        return ending_of(self)

    def _fields(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in DEFAULTS}

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Game, **{key: value for key, value in self._fields().items() if value != DEFAULTS[key]}), ()

    def __deepcopy__(self, memo: object) -> "Game":
        return self


def _evaluate_in_full(
    rules: Rules,
    hole: Cards,
    board: CardsOrBlanks | None,
    side: str | None,
    markers: CardsOrBlanks | None,
    exposed: Cards | None,
    wilds: Wild | None,
) -> int:
    """What the core leaves of `evaluate`: rarer input, and every error."""
    number = rules.side_number(side)
    return seat_score(rules.scoring, read_seat(rules, number, hole, board, markers, exposed, wilds), number, 0).value
