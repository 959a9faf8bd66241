"""Defines Game: how one is built and changed, and its methods that deal. The others are in evaluation.py."""

import dataclasses
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from pokereval._cards.notation import CardsOrBlanks
from pokereval._cards.shuffler import Shuffler, SupportsShuffle
from pokereval._dealing.steps import read_steps, with_default_table, with_other_hole, without_opening
from pokereval._games.evaluation import EvaluationMixin, score_in_python
from pokereval._games.standard_fields import changed_fields, standard_fields
from pokereval._rankings.ranking import Ranking
from pokereval._rules.fields import DEFAULTS, GameFields, field, frozen
from pokereval._rules.rules import Rules, read_rules, rules_of
from pokereval._showdown.payouts import payout_named
from pokereval._support.errors import RuleError
from pokereval._support.hints import npt, pe
from pokereval._support.lazy import lazy_property
from pokereval._support.literals import Limit
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    from pokereval._betting.start import HandStarter
    from pokereval._dealing.endings import Ending

_COUNTS = ("hole", "board", "markers")
# Type checkers do not see a dataclass behind this name. They therefore take the arguments of Game from GameFields, and
# the narrower types of its attributes from Game itself.
_frozen_dataclass = dataclass(frozen=True, repr=False)


@_frozen_dataclass
class Game(GameFields, EvaluationMixin):
    """A poker variant, described as data. A Game cannot be changed, and each of its arguments is also an attribute.

    `pokereval.game` returns the games of the catalogue. To make your own, only `hole` is required. A count is a number,
    or a pair `(min, max)`. Where a list is wanted, one item may stand alone. The manual's page on game files has the
    longer forms.

    Args:
        name: What errors and results call the game.
        hole: The count of each seat's cards at the showdown.
        board: The count of common cards.
        use: The count of hole cards that must play. By default, any.
        high: A `Ranking`, its name, a table of `ranking` and its options, or a table of points. With neither this nor
            `low`, standard high.
        low: The ranking for the low half of the pot, in the same forms. Without `high`, the lowest hand takes all.
        splits: The sides in full, in place of `high` and `low`.
        deck: A name, or a list of cards such as "Js Qs Ks". It sets this option on every ranking.
        jokers: How many jokers the deck has. It sets this option on every ranking.
        boards: Splits `board` into two or three boards, each worth an equal part. With `high` and `low`, the sides are
            "board-1-high", "board-1-low" and so on.
        layout: The board's shape: "h", "cross", a grid such as "4x4", or a picture.
        groups: Which places may play together: lists of places; "rows", "columns" and "diagonals", the longest unbroken
            lines that way; or "connected 4", every four joined by edges.
        markers: The count of table cards that nobody plays.
        wild: Sources of wild cards, such as "2", "board 3" or "low hole".
        kill: Places, such as "marker 2", whose ranks leave all hands and the board.
        bar: A seat cannot win if it holds given cards ("4d 4h"), holds the rank at a place ("board 2"), or shows it
            ("showing marker 2").
        void: Cards that void the deal when face up.
        split_card: A side for one hole card. Its `suit` is a suit, or a place that names one. The highest wins, unless
            `lowest` is true, or the naming card is under `lowest_under`. With `down`, only down cards count.
        declare: True if seats declare high or low, or "both" to allow that too.
        unclaimed: "split" or "carry", for a pot that no hand wins.
        must_qualify: Whether even the last seat in needs a hand that can win.
        beat_markers: Whether the first side is carried unless it beats the best hand among the markers.
        odd_chips: Whether odd chips go to the lowest "seat", or to the highest "card".
        royalties: Chips that each other seat pays for a hand in a category.
        payout: "pot", "match-pot", "pay-winner", "lowest-pays" or "between".
        cap: The most that a loser pays under "match-pot" or "pay-winner".
        openers: The weakest hands that may open: ranks such as "J J", or "four-flush".
        fallback: The low ranking that a deal turns to when nobody opens.
        ending: When a match is over: "alone", "wins N", "stacks N" or "empty-pot".
        steps: How the game is dealt. By default the hole is dealt down, then the markers and board up.
        title: The game's name as it is shown to people.
        aliases: The game's other names.
        parent: The name of the game of which this is a variant.
        summary: The game's rules in one line.

    Raises:
        RuleError: A field is invalid, or the fields do not fit together. The message names the field.

    Examples:
        >>> game = pe.Game("three-card-holdem", hole=3, board=5, use=2)
        >>> print(game.best_hand("As Ad Ac", "Kc 9d 7h 4s 2c"))
        Pair of aces with a king
        >>> game.sides, game.players
        (('high',), range(2, 16))
    """

    __module__ = "pokereval"

    # These are the types of the fields once they are read. `| Any` lets a type checker assume the usual type without
    # ruling out the rare one.
    if TYPE_CHECKING:
        hole: int | Any  # or (min, max)
        board: int | Any
        markers: int | Any
        use: int | Any  # or None
        high: Ranking | Any  # or None, or a table of points
        low: Ranking | Any

    def __post_init__(self) -> None:
        for key, value in standard_fields(self._fields()).items():
            object.__setattr__(self, key, value)
        with field("payout"):
            payout = payout_named(self.payout)
        rules = read_rules(self, payout, read_steps)
        if self.fallback is not None:
            with field("fallback"):
                rules = dataclasses.replace(rules, fallback=self._fallback_game(rules))
        object.__setattr__(self, "_rules", rules)
        EvaluationMixin.__init__(self, rules.scoring.scorer, rules.scoring.ordered, partial(score_in_python, rules))
        if self.ending is not None:
            self._ending()  # Reading the ending here reports a bad one when the game is made.

    @property
    def sides(self) -> tuple[str, ...]:
        """The names of the ways to win a share of the pot, such as "high" and "low"."""
        return self._rules.scoring.side_names

    @property
    def players(self) -> range:
        """The table sizes that `deal` accepts."""
        return self._rules.plan.players

    def replace(self, **fields: Any) -> "Game":
        """Makes a changed copy.

        When `hole` changes, the first cards dealt down make up the difference. Other steps that no longer fit give way
        to the defaults.

        Args:
            **fields: Any arguments of `Game`. None resets a field to its default.

        Returns:
            The new game.

        Raises:
            RuleError: A field is unknown, or the fields no longer fit together.

        Examples:
            >>> pe.game("holdem").replace(low=pe.ranking("ace-to-five", qualifier=8)).sides
            ('high', 'low')
        """
        merged = changed_fields(self._fields(), fields)
        changed = {key for key in _COUNTS if frozen(merged[key]) != getattr(self, key)}
        if "steps" in fields or not changed or not self.steps:
            return Game(**merged)
        # The counts have changed, so the old steps may not fit. Each attempt below keeps less of them than the last.
        with suppress(RuleError):
            return Game(**merged)
        if changed == {"hole"} and not self._rules.scoring.up_cards_matter:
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
        if self._rules.plan.up and rules_of(fresh).scoring.up_cards_matter:
            raise RuleError("steps: with these counts the old steps no longer say which cards are up; give new ones")
        return fresh

    def deal(
        self,
        players: int,
        *,
        seed: Seed = None,
        strategy: "pe.typing.Strategy | None" = None,
        rng: SupportsShuffle | None = None,
    ) -> "pe.Deal":
        """Plays the dealing steps up to the first showdown, without chips.

        Args:
            players: One of the sizes in `players`.
            seed: Gives the same deal in every release.
            strategy: Gets every seat's `Choice`, and returns an answer. By default, nobody folds to a bet.
            rng: A generator to shuffle with, in place of ours.

        Returns:
            The table at that showdown. It comes sooner if the deal is void or one seat is left.

        Raises:
            RuleError: The deck cannot serve that many players, or the strategy gave an illegal answer.

        Examples:
            >>> deal = pe.game("stud").deal(3, seed=1)
            >>> print(*deal.hands[0])
            Td 5c 6d As Js Ac Qc
        """
        from pokereval._dealing.play import check_players, first_showdown

        return first_showdown(
            self, check_players(self._rules, players, self.players, strategy), Shuffler(seed, rng), strategy
        )

    def play(
        self,
        players: int,
        *,
        seed: Seed = None,
        strategy: "pe.typing.Strategy | None" = None,
        rng: SupportsShuffle | None = None,
        ante: int = 1,
        fee: int | Mapping[str, int] | None = None,
        max_rounds: int = 1000,
    ) -> "pe.Match":
        """Plays round after round, without betting, until the game's ending or until nothing is carried.

        Args:
            players: The number of players.
            seed: Gives the same match in every release.
            strategy: As in `deal`.
            rng: A generator to shuffle with, in place of ours.
            ante: What each player puts in. With a `fee`, it may be 0.
            fee: The price of whatever a step makes a seat pay for, as in `start`. With one, the steps' own prices and
                winning bids go in the pot too. Without, only antes are at stake.
            max_rounds: The number of rounds after which the match stops, even if it has not ended.

        Returns:
            The rounds, and each seat's gain or loss.

        Raises:
            RuleError: The game cannot be played by that many players, or the strategy gave an illegal answer.

        Examples:
            >>> len(pe.game("guts").play(4, seed=1).rounds)
            24
        """
        from pokereval._dealing.match import play_match

        return play_match(self, self._ending(), players, Shuffler(seed, rng), strategy, ante, fee, max_rounds)

    def start(
        self,
        stacks: Iterable[int],
        *,
        blinds: Iterable[int] = (),
        ante: int | Iterable[int] = 0,
        big_blind_ante: int = 0,
        bring_in: int = 0,
        limit: Limit = "no-limit",
        bet: int | Iterable[int] | None = None,
        max_bets: int | None = 4,
        open_pair: bool = False,
        fee: int | Mapping[str, int] = 1,
        dead_money: int = 0,
        names: Iterable[str] | None = None,
        hands: Iterable[CardsOrBlanks | None] | None = None,
        board: CardsOrBlanks | None = None,
        seed: Seed = None,
        rng: SupportsShuffle | None = None,
    ) -> "pe.Table":
        """Starts a hand for chips, and plays it to its first choice. The manual's page on tables has the rules.

        Args:
            stacks: Each player's chips, from the left of the button.
            blinds: The small blind, the big, then any straddles.
            ante: One number for all, or one each. Antes are posted before the blinds.
            big_blind_ante: An ante that the big blind posts for the table, after its blind. It goes to the main pot.
            bring_in: The forced first bet of a stud game, in place of blinds.
            limit: The betting structure.
            bet: The minimum bet: by default the big blind, or twice the bring-in, or 1. In fixed limit it is `(small,
                big)`, by default that and its double.
            max_bets: Full bets in a fixed-limit round, counting blinds from the big one on. None is no cap.
            open_pair: Whether a pair showing on fourth street of fixed-limit stud allows the big bet too.
            fee: The price of each thing that a step makes a seat pay for. A mapping gives one for each kind of choice
                that costs one: "wild", "extra", "peek", "face", "keep" and "discard".
            dead_money: The pot carried from the last hand.
            names: What to call each player.
            hands: For each seat, the cards to deal it, in order. `??`, None and later cards are left to the shuffle.
            board: The common cards to deal, in the same form.
            seed: Gives the same cards in every release.
            rng: A generator to shuffle with, in place of ours. Use `secrets.SystemRandom()` for anything at stake.

        Returns:
            A table that waits for the first answer.

        Raises:
            RuleError: A stack is empty, the deck cannot serve that many players, or the stakes do not fit together.
            CardError: A chosen card is unknown or repeated, or there are more than the game deals.

        Examples:
            >>> pe.game("omaha").start([100, 100, 100], blinds=(1, 2), limit="pot-limit").choice.amounts
            range(4, 8)
        """
        stakes = blinds, ante, bring_in, limit, bet, max_bets, fee, dead_money, names, big_blind_ante, open_pair
        return self._table_type(self._starter.start(self, stacks, stakes, seed, rng, hands, board))

    def session(
        self,
        stacks: Iterable[int],
        *,
        names: Iterable[str] | None = None,
        seed: Seed = None,
        rng: SupportsShuffle | None = None,
        **stakes: Any,
    ) -> "pe.Session":
        """Seats players for hand after hand with betting. The manual's page on sessions has the rules.

        Args:
            stacks: Each player's chips, from the left of the first button.
            names: What to call each player.
            seed: Gives the same cards in every release.
            rng: A generator to shuffle with, in place of ours. Use `secrets.SystemRandom()` for anything at stake.
            **stakes: The arguments of `start`, from `blinds` to `dead_money`. A list of antes goes by player.

        Returns:
            A session that waits for its first `deal`.

        Raises:
            RuleError: A stack is empty, the game cannot seat that many players, or the stakes do not fit together.

        Examples:
            >>> session = pe.game("holdem").session([100, 100, 100], blinds=(1, 2))
            >>> table = session.deal()
            >>> table.act("fold")
            >>> table.act("fold")
            >>> session.stacks
            (99, 101, 100)
        """
        from pokereval._betting.session_state import SessionState

        # Like a Table, a Session is in a later layer, and is known here only by name.
        session: pe.Session = pe.Session(
            SessionState(self, self._starter, self._ending(), stacks, names, seed, rng, stakes)
        )
        return session

    @lazy_property
    def _starter(self) -> "HandStarter":
        from pokereval._betting.start import HandStarter

        return HandStarter(self._rules)

    @lazy_property
    def _table_type(self) -> "type[pe.Table]":
        """The class Table. It is in a later layer, so it is looked up by its public name, and only once."""
        return pe.Table

    def tables(
        self, n: int, stacks: "npt.ArrayLike", *, sizes: Iterable[float] = (0.5, 1), seed: Seed = None, **stakes: Any
    ) -> "pe.Tables":
        """Starts many hands at once, to be stepped with arrays. The manual's page on many tables has the details.

        Args:
            n: The number of tables, up to 2**24.
            stacks: Each seat's chips, `(S,)` for all rows or `(n, S)`.
            sizes: The raises to offer besides all in, as fractions of the pot. Fixed limit has just one raise.
            seed: Gives the same hands in every release.
            **stakes: As in `start`, such as `blinds` and `limit`.

        Returns:
            Tables that wait for their first actions.

        Raises:
            RuleError: The game's steps are not plain, an amount is over 10**16, or the stakes do not fit together.

        Examples:
            >>> pe.game("omaha").tables(1000, [100] * 6, blinds=(1, 2), limit="pot-limit").observe().shape
            (1000, 196)
        """
        return pe.Tables(self, n, stacks, sizes=sizes, seed=seed, **stakes)

    def simulate(
        self,
        players: int,
        deals: int,
        *,
        seed: Seed = None,
        strategy: "pe.typing.Strategy | None" = None,
        progress: Progress | None = None,
    ) -> "pe.Simulation":
        """Deals many times, in constant memory, and counts what wins the first showdown.

        Args:
            players: One of the sizes in `players`.
            deals: The number of deals.
            seed: Gives the same counts in every release.
            strategy: As in `deal`.
            progress: Called with `(done, total)` from time to time.

        Returns:
            The counts.

        Raises:
            RuleError: The deck cannot serve that many players, or the strategy gave an illegal answer.

        Examples:
            >>> pe.game("holdem").simulate(6, 200, seed=1).wins["high"]["flush"]
            28
        """
        from pokereval._dealing.simulation import simulate

        return simulate(self, players, deals, seed, strategy, progress)

    def _fallback_game(self, rules: Rules) -> "Game":
        """Returns the game that a deal turns into when nobody opens."""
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


def starter_of(game: Game) -> "HandStarter":
    """Returns what starts the game's hands. Other layers call this, so that Game needs no public name for it."""
    return game._starter  # noqa: SLF001
