"""The `odds` function and its result `Odds`, which give one seat's chance of making each hand."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import fsum
from typing import Any

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import BLANK, Cards, CardsOrBlanks
from pokereval._equity.answer import MAX_AUTO_EXACT_SECONDS
from pokereval._equity.later_draws import read_spot_with_draws, read_target
from pokereval._equity.next_cards import SeatCards, can_be_beaten, next_values
from pokereval._equity.sampling import default_deals
from pokereval._equity.seats import Seat
from pokereval._equity.tasks import TASK_SECONDS, split_into_tasks
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._rankings.goals import Goal, read_goal
from pokereval._rankings.hand import Hand
from pokereval._rules.rules import rules_of
from pokereval._rules.scoring import Scoring
from pokereval._rules.sides import Side
from pokereval._showdown.hands import BETWEEN, MATCHED, category_of
from pokereval._support.checks import check_int, normalized
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

_MAX_CARDS_COUNTED_BY_SUIT = 7  # A ranking takes too long to count the hands of more cards than this.


@dataclass(frozen=True, repr=False)
class Odds:
    """One seat's chance of making each hand on one side of the pot, as `odds` returns it.

    Some methods take a goal, which is the worst hand that counts as a success. A goal is a category, a qualifier such
    as 8 or "J J", a whole hand, or a value.

    Attributes:
        samples: How many deals were sampled, or 0 if the result is exact.
        model: What was assumed about choices still to come.

    Examples:
        >>> odds = pe.odds("AhKh", "2h 7h 9c 3s")
        >>> odds
        <Odds flush 19.57%, pair 34.78%, high-card 45.65% (exact)>
        >>> print(*odds.nut_outs("flush"))
        4h 5h 6h 8h Th Jh Qh
        >>> odds.exact, round(odds.categories["flush"], 3)
        (True, 0.196)
    """

    __module__ = "pokereval"

    samples: int
    model: str
    _game: Game
    _side_number: int
    _weights: tuple[tuple[int, float], ...]  # each hand value with its weight, from the lowest value up
    _cards: tuple[bytes, bytes, bytes, bytes]  # This is a SeatCards, kept as a plain tuple since pickles hold it.

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return not self.samples

    @property
    def categories(self) -> dict[str, float]:
        """The chance of ending in each category that came up, from worse to better.

        A hand that does not qualify has no category, so these may sum to less than 1.
        """
        side, found = self._side, dict[str, list[float]]()
        for value, weight in self._weights:
            if category := category_of(side, value):
                found.setdefault(category, []).append(weight)
        total = self._weight_at_least(0)
        return {category: fsum(weights) / total for category, weights in found.items()}

    def at_least(self, goal: Goal) -> float:
        """Finds the chance of ending with the goal or a better hand.

        Args:
            goal: The worst hand that counts as a success.

        Raises:
            RuleError: The goal cannot be read.

        Examples:
            >>> round(pe.odds("As 2d 3c 4h", game="razz").at_least(8), 4)
            0.7132
        """
        return self._weight_at_least(_min_value(self._side, goal)) / self._weight_at_least(0)

    def outs(self, goal: Goal) -> tuple[Card, ...]:
        """Lists the cards that leave the seat with the goal or better, if they come next.

        The next card goes to the hand if that is short, and otherwise to the board.

        Args:
            goal: The worst hand that counts as a success.

        Returns:
            The cards from the lowest up. A card that the deck holds twice may be listed twice.

        Raises:
            RuleError: The goal cannot be read, the seat's cards are not known, or no card is still to come.

        Examples:
            >>> print(*pe.odds("9c8d", "7h 6s Kd").outs("straight"))
            5c 5d 5h 5s Tc Td Th Ts
        """
        return as_cards(bytes(card for card, _ in self._outs(goal)))

    def nut_outs(self, goal: Goal) -> tuple[Card, ...]:
        """Lists the outs that give the seat the nuts, so that no hand of the unseen cards can be ahead of it.

        Args:
            goal: The worst hand that counts as a success.

        Raises:
            RuleError: `outs` would raise it, or other seats' cards change what is wild.

        Examples:
            >>> print(*pe.odds("6c5d", "7h 8s Kd").nut_outs("straight"))
            4c 4d 4h 4s
        """
        cards = SeatCards(*self._cards)
        nuts = (
            card
            for card, value in self._outs(goal)
            if not can_be_beaten(self._game, cards.with_next(card), self._side_number, value)
        )
        return as_cards(bytes(nuts))

    def to_dict(self) -> dict[str, Any]:
        """Returns the result as a dict of JSON types.

        Examples:
            >>> pe.odds("AsAd", "Kc Kd 9h 3s 2c").to_dict()["categories"]
            {'two-pair': 1.0}
        """
        return {"side": self._side.name} | {
            key: getattr(self, key) for key in ("categories", "exact", "samples", "model")
        }

    @property
    def _side(self) -> Side:
        return rules_of(self._game).scoring.sides[self._side_number]

    def _weight_at_least(self, min_value: int) -> float:
        return fsum(weight for value, weight in self._weights if value >= min_value)

    def _outs(self, goal: Goal) -> list[tuple[int, int]]:
        """Returns each out with the value that it gives the seat."""
        min_value = _min_value(self._side, goal)
        values = next_values(self._game, SeatCards(*self._cards), self._side_number)
        return [(card, value) for card, value in values if value >= min_value]

    def __repr__(self) -> str:
        chances = ", ".join(f"{name} {chance:.2%}" for name, chance, _ in category_rows(self))
        return f"<Odds {chances} ({describe_method(self)})>"

    def _repr_html_(self) -> str:
        from html import escape

        from pokereval._support.notebook import bar, block, table

        rows = [
            [escape(name), bar(chance, or_better - chance), f"{chance:.2%}", f"{or_better:.2%}"]
            for name, chance, or_better in category_rows(self)
        ]
        headings = [escape(self._side.name.capitalize()), "", "Chance", "Or better"]
        return block(table(headings, rows), escape(f"{describe_method(self).capitalize()}; {self.model}"))


def category_rows(odds: Odds) -> list[tuple[str, float, float]]:
    """Returns rows to display, best category first: its name, its chance, and the chance of it or a better one."""
    rows, or_better = [], 0.0
    for name, chance in reversed(odds.categories.items()):
        or_better += chance
        rows.append((name, chance, or_better))
    return [*rows, ("no qualifying hand", 1 - or_better, 1.0)] if or_better < 1 - 1e-12 else rows


def describe_method(odds: Odds) -> str:
    """Returns "exact", or the number of samples in words."""
    return "exact" if odds.exact else f"{odds.samples:,} samples"


def _min_value(side: Side, goal: Goal) -> int:
    """Returns the lowest value that meets the goal.

    A side that is not a poker hand has no ranking to read the goal, so it takes only its own categories and values.
    """
    if side.evaluator:
        return read_goal(side.evaluator, goal)
    if not isinstance(goal, str):
        return check_int(f"a goal on the side {side.name}", goal.value if isinstance(goal, Hand) else goal, 1)
    min_values = {str(category_of(side, value)): value for value in range(BETWEEN, MATCHED - 1, -1)}
    for category, value in min_values.items():
        if normalized(category) == normalized(goal):
            return value
    raise RuleError(
        f"cannot read the goal {quoted(goal)}: the side {side.name} is not a poker hand. "
        f"Give a category ({', '.join(min_values)}), a Hand from best_hand, or a value"
    )


def odds(
    seat: Seat,
    board: CardsOrBlanks | None = None,
    game: Game | str = "holdem",
    *,
    dead: Cards | None = None,
    side: str | None = None,
    draws: int = 1,
    target: Goal | None = None,
) -> Odds:
    """Finds one seat's chance of making each hand.

    The answer is exact if that takes under half a second, and is otherwise sampled.

    Sampling takes a million deals, or about two seconds' worth in slow games, and gives the same result every time.

    Args:
        seat: Cards, "random" or a range, as for `equity`.
        board: The common cards so far.
        game: A `Game`, or the name of one.
        dead: Cards that are known to be out of play, such as discards and other seats' up cards.
        side: One of the game's `sides`. The default is the first.
        draws: How many draws are still to come, as for `equity`.
        target: With several draws, the worst hand at which the seat stops drawing.

    Returns:
        The chance of each category and of any goal, and the outs.

    Raises:
        CardError: A card is unknown or repeated, or there are too many.
        RangeError: The range cannot be read, or none of it can be dealt.
        RuleError: The game has no equity, no such side or too few draws, or the target cannot be read.

    Examples:
        >>> round(pe.odds("AhKh", "2h 7h 9c").at_least("flush"), 4)
        0.3497
        >>> len(pe.odds("As 2d Qc Kc", "4h 7d Ks", "omaha-hi-lo", side="low").outs(8))
        16
        >>> round(pe.odds("7d 5c 4h 2s", game="deuce-to-seven-triple-draw", draws=3, target=8).at_least(8), 4)
        0.5872
    """
    game = as_game(game)
    rules = rules_of(game)
    number = rules.side_number(side)
    targets = [read_target(game, target, number)]
    spot = read_spot_with_draws(game, [seat], (board, dead, None, None), [0], draws, targets, min_seats=1)
    weights, samples = _weigh_values(rules.scoring, spot, number)
    alone = "; no other seat's cards show" if _other_seats_matter(game) else ""
    cards = spot.hands[0], spot.board, spot.common, spot.gone
    return Odds(samples, spot.model() + alone, game, number, tuple(sorted(weights.items())), cards)


def _other_seats_matter(game: Game) -> bool:
    """Returns whether the cards of other seats could change this seat's hand, as by making a rank wild."""
    rules = rules_of(game)
    effects = rules.scoring.effects
    return effects.follow_rank is not None or bool(effects.void_cards) or rules.plan.watch is not None


def _weigh_values(scoring: Scoring, spot: _core.Spot, number: int) -> tuple[Mapping[int, float], int]:
    """Returns the weight of each hand value on side `number`, and the number of samples, which is 0 if exact."""
    side, places = scoring.sides[number], spot.hands[0] + spot.board
    has_no_board = scoring.is_plain and side.groups == (0,)
    any_cards_play = (
        scoring.scorer.plays_all(number, len(spot.board))
        and not (side.use.min or spot.markers or spot.common or spot.draws)
        and side.use.max >= len(spot.hands[0])
    )
    is_any_hand = any_cards_play and not spot.ranges and not spot.gone.strip(BLANK)
    if side.evaluator and is_any_hand and len(places) <= _MAX_CARDS_COUNTED_BY_SUIT:
        return side.evaluator.count_hands(len(places), 1, lambda done, total: None), 0
    counts = _core.ValueCounts(spot, number, merges_draws=any_cards_play, leaves_table=has_no_board)
    if counts.seconds <= MAX_AUTO_EXACT_SECONDS:
        for task in split_into_tasks(counts.steps, int(TASK_SECONDS * counts.steps / counts.seconds)):
            counts.enumerate(*task)
        return counts.weights(), 0
    seconds_each, stream_deals = counts.start_sampling()
    deals = default_deals(seconds_each, stream_deals)
    for task in split_into_tasks(deals, int(TASK_SECONDS / seconds_each), multiple_of=stream_deals):
        counts.sample(*task)
    return counts.weights(), deals
