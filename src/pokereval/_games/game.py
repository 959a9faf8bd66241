"""The Game type."""

import dataclasses
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from pokereval import _core
from pokereval._cards.card_sets import Wild, card_bits
from pokereval._cards.deck_type import deck_named
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._rankings.hand import Hand
from pokereval._rankings.ranking import HIGH, Ranking
from pokereval._rules import sides
from pokereval._rules.fields import entries, field, frozen, table
from pokereval._rules.rules import Rules
from pokereval._rules.step import with_table_steps
from pokereval._showdown.hands import hand_at
from pokereval._showdown.showdown import Showdown, settle
from pokereval._showdown.table_cards import read_exposed, read_part, read_seat, read_table, wrong_count
from pokereval._support.checks import check_text, resolve
from pokereval._support.errors import RuleError
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from pokereval._cards.deck import Shuffles
    from pokereval._dealing.match import Match
    from pokereval._dealing.records import Deal, Strategy
    from pokereval._dealing.simulation import Simulation

Count = int | Sequence[int]
Phrases = str | Sequence[str]
Scoring = Ranking | str | Mapping[str, Any]
_SHAPE = ("hole", "board", "markers")


@dataclass(frozen=True, repr=False)
class Game(_core.Scorer):
    """An immutable description of a poker variant. docs/game-files.md explains each field."""

    __module__ = "pokereval"

    name: str = "custom"
    _: KW_ONLY
    hole: Count
    board: Count = 0
    use: Count | None = None
    high: Scoring | None = None
    low: Scoring | None = None
    deck: str | None = None
    jokers: int | None = None
    boards: int = 1
    layout: Phrases | None = None
    groups: str | Sequence[str | Sequence[int]] = ()
    markers: Count = 0
    wild: Phrases = ()
    kill: Phrases = ()
    bar: Phrases = ()
    void: Phrases = ()
    split_card: Mapping[str, Any] | None = None
    declare: bool | str = False
    unclaimed: str = "split"
    must_qualify: bool = False
    beat_markers: bool = False
    odd_chips: str = "seat"
    royalties: Mapping[str, int] | None = None
    payout: str = "pot"
    cap: int | None = None
    openers: Phrases = ()
    fallback: Scoring | None = None
    ending: str | None = None
    steps: Sequence[str] = ()
    title: str = ""
    aliases: Sequence[str] = ()
    parent: str | None = None
    summary: str = ""

    def __post_init__(self) -> None:
        assign = partial(object.__setattr__, self)
        for key, value in self._fields().items():
            with field(key):
                assign(key, frozen(value))
        for key in ("name", "title", "summary"):
            check_text(key, getattr(self, key))
        if not self.name.strip():
            raise RuleError("name: it is empty")
        with field("aliases"):
            assign("aliases", tuple(check_text("each alias", alias) for alias in entries(self.aliases)))
        check_text("parent", "" if self.parent is None else self.parent)
        assign("title", self.title or self.name)
        if self.high is None and self.low is None:
            assign("high", HIGH)
        with field("deck and jokers"):
            deck_named("standard" if self.deck is None else self.deck, 0 if self.jokers is None else self.jokers)
        deck = {key: value for key, value in (("deck", self.deck), ("jokers", self.jokers)) if value is not None}
        for key in ("high", "low"):
            if (given := getattr(self, key)) is not None and not sides.is_points(given):
                with field(key):
                    assign(key, sides.as_ranking(given, deck))
        self._start(Rules(self))
        if self.fallback is not None:
            with field("fallback"):
                _ = self._passed_out

    @property
    def sides(self) -> tuple[str, ...]:
        """The parts of the pot."""
        return tuple(side.name for side in self._rules.sides)

    @property
    def players(self) -> range:
        """The table sizes that `deal` accepts."""
        return range(1 if self._rules.payout == "between" else 2, self._rules.most_players + 1)

    def replace(self, **fields: Any) -> "Game":
        """A copy with some fields changed. Unless steps are given too, they are adapted to new counts of cards."""
        own = self._fields()
        table(fields, own)
        if "name" in fields:
            own |= {"title": "", "aliases": ()}
        changed = {key for key in _SHAPE if frozen(fields.get(key, own[key])) != own[key]}
        if "steps" in fields or not changed or not self.steps:
            return Game(**own | fields)
        with suppress(RuleError):
            return Game(**own | fields)
        fresh = self.replace(**fields, steps=())
        if "hole" not in changed:
            with suppress(RuleError):
                return fresh.replace(steps=with_table_steps(self._rules.plan.steps, fresh._rules.plan.steps, changed))
        if self._rules.plan.up and fresh._rules.cares_what_shows:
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
        return hand_at(self, read_seat(self, hole, board, markers, exposed, wilds), self._side_number(side), 0)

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
        from pokereval._support.batches import checked_pad, evaluate_rows, operand

        rules, pad = self._rules, checked_pad(pad)
        parts = {"holes": holes, "boards": boards, "markers": markers}
        operands = [None if cards is None else operand(what, cards, pad, True) for what, cards in parts.items()]
        if operands[1] and rules.shares_last_card and operands[1].width() == 1:
            raise RuleError(f"in a batch of {self.name}, put a common last card at the end of each row of holes")
        if operands[0] is None:
            raise TypeError("holes must be an array, not None")
        for what, given, kinds, limits in zip(
            parts, operands, rules.place_kinds, (rules.hole, rules.board, rules.markers)
        ):
            if given and given.is_mask and len(set(kinds)) > 1:
                raise RuleError(f"{what} cannot be a boolean mask: in {self.name} the order of these cards matters")
            if given and not given.is_mask and given.pad is not None and given.width() > limits[1]:
                raise wrong_count(self, f"a padded row of {what}", given.width(), range(limits[0], limits[1] + 1))
        return evaluate_rows(
            self,
            operands,
            lambda hole, board, marked: read_seat(self, hole, board, marked, None, None),
            out=out,
            threads=threads,
            lookups=rules.lookups if rules.plain else 8 * rules.lookups,
            side=self._side_number(side),
            exposed=read_exposed(self, exposed),
            wild=None if wilds is None else card_bits(wilds, rules.deck_type),
        )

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
    ) -> Showdown:
        """Pays the pots. `hands` has one entry a seat, starting left of the button; None has folded."""
        return settle(self, read_table(self, hands, board, markers, exposed, wilds), declared, bets, dead_money)

    def can_open(self, hand: Cards) -> bool:
        """Whether a hand meets the game's `openers`. Any does if there are none."""
        cards, rules = read_part("hand", hand), self._rules
        value = rules.showing.evaluate(cards)
        four_flush = any(sum(card < 52 and card & 3 == suit for card in cards) >= 4 for suit in range(4))
        return not rules.openers or any(four_flush if least is None else value >= least for least in rules.openers)

    def deal(
        self, players: int, *, seed: Seed = None, strategy: "Strategy | None" = None, rng: "Shuffles | None" = None
    ) -> "Deal":
        """Plays the dealing steps up to the first showdown. `strategy` makes the players' choices."""
        from pokereval._dealing.play import deal

        return deal(self, players, seed, rng, strategy)

    def play(
        self,
        players: int,
        *,
        seed: Seed = None,
        strategy: "Strategy | None" = None,
        rng: "Shuffles | None" = None,
        ante: int = 1,
        max_rounds: int = 1000,
    ) -> "Match":
        """Plays round after round, for antes alone, until the game's ending or until nothing is carried."""
        from pokereval._dealing.match import play

        return play(self, players, seed, rng, strategy, ante, max_rounds)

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

    def _evaluate_in_full(
        self,
        hole: Cards,
        board: CardsOrBlanks | None,
        side: str | None,
        markers: CardsOrBlanks | None,
        exposed: Cards | None,
        wilds: Wild | None,
    ) -> int:
        return self._details(read_seat(self, hole, board, markers, exposed, wilds), self._side_number(side), 0)[0]

    @cached_property
    def _passed_out(self) -> "Game":
        """The game that a deal turns into when nobody opens."""
        steps = ["bet" if step.verb == "open" else str(step) for step in self._rules.plan.steps]
        dropped = {"high": None, "openers": (), "fallback": None, "must_qualify": False, "royalties": None}
        deck_type = self._rules.deck_type
        return self.replace(low=self.fallback, deck=deck_type.name, jokers=deck_type.jokers, steps=steps, **dropped)

    def _side_number(self, side: str | None) -> int:
        return 0 if side is None else self.sides.index(resolve(f"side of {self.name}:", side, self.sides))

    def _fields(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in FIELDS}

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Game, **{key: value for key, value in self._fields().items() if value != FIELDS[key]}), ()

    def __deepcopy__(self, memo: object) -> "Game":
        return self


FIELDS = {one.name: one.default for one in dataclasses.fields(Game)}
