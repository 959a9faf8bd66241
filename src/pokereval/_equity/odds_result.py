"""The Odds type."""

from dataclasses import dataclass
from math import fsum
from typing import Any

from pokereval._cards.card import Card, as_cards
from pokereval._equity.next_cards import SeatCards, can_be_beaten, next_values
from pokereval._games.game import Game
from pokereval._rankings.goals import Goal, read_goal
from pokereval._rankings.hand import Hand
from pokereval._rules.rules import rules_of
from pokereval._rules.sides import Side
from pokereval._showdown.hands import BETWEEN, MATCHED, category_of
from pokereval._support.checks import check_int, normalized
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted


@dataclass(frozen=True, repr=False)
class Odds:
    """How one seat ends on one side of the pot, from `odds`.

    A goal is the worst hand that will do: a category, a qualifier such as 8 or "J J", a whole hand, or a value.

    Attributes:
        samples: How many deals were drawn, or 0 if it is exact.
        model: What was assumed about choices still to come.

    Examples:
        >>> odds = pe.odds("AhKh", "2h 7h 9c 3s")
        >>> odds
        <Odds flush 19.57%, pair 34.78%, high-card 45.65% (exact)>
        >>> print(*odds.nut_outs("flush"))
        4h 5h 6h 8h Th Jh Qh
    """

    __module__ = "pokereval"

    samples: int
    model: str
    _game: Game
    _side_number: int
    _weights: tuple[tuple[int, float], ...]  # of each value, from the lowest
    _cards: tuple[bytes, bytes, bytes, bytes]  # SeatCards, as a plain tuple since stored results hold it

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
        total = self._weight_from(0)
        return {category: fsum(weights) / total for category, weights in found.items()}

    def at_least(self, goal: Goal) -> float:
        """Finds the chance of ending with the goal or a better hand.

        Args:
            goal: The worst hand that will do.

        Raises:
            RuleError: The goal cannot be read.

        Examples:
            >>> round(pe.odds("As 2d 3c 4h", game="razz").at_least(8), 4)
            0.7132
        """
        return self._weight_from(_least_value(self._side, goal)) / self._weight_from(0)

    def outs(self, goal: Goal) -> tuple[Card, ...]:
        """Lists the cards that leave the seat with the goal or better, if they come next.

        The next card goes to the hand if that is short, and otherwise to the board.

        Args:
            goal: The worst hand that will do.

        Returns:
            The cards from the lowest up. One that the deck holds twice may be there twice.

        Raises:
            RuleError: The goal cannot be read, the seat's cards are not known, or no card is still to come.

        Examples:
            >>> print(*pe.odds("9c8d", "7h 6s Kd").outs("straight"))
            5c 5d 5h 5s Tc Td Th Ts
        """
        return as_cards(bytes(card for card, _ in self._outs(goal)))

    def nut_outs(self, goal: Goal) -> tuple[Card, ...]:
        """Lists those outs after which no other seat can be ahead, with any cards that this one has not seen.

        Args:
            goal: The worst hand that will do.

        Raises:
            RuleError: As for `outs`; or other seats' cards change what is wild.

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
        """Gives the result as JSON types.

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

    def _weight_from(self, least: int) -> float:
        return fsum(weight for value, weight in self._weights if value >= least)

    def _outs(self, goal: Goal) -> list[tuple[int, int]]:
        least, values = (
            _least_value(self._side, goal),
            next_values(self._game, SeatCards(*self._cards), self._side_number),
        )
        return [(card, value) for card, value in values if value >= least]

    def __repr__(self) -> str:
        chances = ", ".join(f"{name} {chance:.2%}" for name, chance, _ in rows_of(self))
        return f"<Odds {chances} ({how_found(self)})>"

    def _repr_html_(self) -> str:
        from html import escape

        from pokereval._support.notebook import bar, block, table

        rows = [
            [escape(name), bar(chance, or_better - chance), f"{chance:.2%}", f"{or_better:.2%}"]
            for name, chance, or_better in rows_of(self)
        ]
        headings = [escape(self._side.name.capitalize()), "", "Chance", "Or better"]
        return block(table(headings, rows), escape(f"{how_found(self).capitalize()}; {self.model}"))


def rows_of(odds: Odds) -> list[tuple[str, float, float]]:
    """For display, from better to worse: each category, its chance, and the chance of that or a better one."""
    rows, or_better = [], 0.0
    for name, chance in reversed(odds.categories.items()):
        or_better += chance
        rows.append((name, chance, or_better))
    return [*rows, ("no qualifying hand", 1 - or_better, 1.0)] if or_better < 1 - 1e-12 else rows


def how_found(odds: Odds) -> str:
    return "exact" if odds.exact else f"{odds.samples:,} samples"


def _least_value(side: Side, goal: Goal) -> int:
    """A side that is not a poker hand has no ranking to read a goal, so its own categories and values must do."""
    if side.evaluator:
        return read_goal(side.evaluator, goal)
    if not isinstance(goal, str):
        return check_int(f"a goal on the side {side.name}", goal.value if isinstance(goal, Hand) else goal, 1)
    least_values = {str(category_of(side, value)): value for value in range(BETWEEN, MATCHED - 1, -1)}
    for category, value in least_values.items():
        if normalized(category) == normalized(goal):
            return value
    raise RuleError(
        f"cannot read the goal {quoted(goal)}: the side {side.name} is not a poker hand. "
        f"Give a category ({', '.join(least_values)}), a Hand from best_hand, or a value"
    )
