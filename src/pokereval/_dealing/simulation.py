"""Deals a game many times and counts the outcomes."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from pokereval._cards.shuffler import Shuffler
from pokereval._dealing.choice import Strategy
from pokereval._dealing.play import check_players, first_showdown
from pokereval._rules.rules import rules_of
from pokereval._showdown.hands import category_of
from pokereval._showdown.pots import Claim
from pokereval._showdown.showdown import settlement_of
from pokereval._support.checks import check_int
from pokereval._support.hints import pe
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

_MAX_DEALS = 10**9
_DEALS_BETWEEN_REPORTS = 100


@dataclass(frozen=True)
class Simulation:
    """Counts of deals, from `Game.simulate`.

    Attributes:
        deals: The number of deals, which is the sum of `scooped`, `split` and `carried`.
        scooped: The deals in which one seat took the whole pot.
        split: The deals in which several seats shared the whole pot.
        carried: The deals in which some or all of the pot stayed on the table.

    Examples:
        >>> counts = pe.game("omaha-hi-lo").simulate(6, 100, seed=1)
        >>> counts.scooped, counts.split, counts.wins["high"]["flush"]
        (46, 54, 29)
    """

    __module__ = "pokereval"

    deals: int
    scooped: int
    split: int
    carried: int
    _wins: tuple[tuple[str, str, int], ...]

    @property
    def wins(self) -> dict[str, dict[str, int]]:
        """For each side, how many deals each category of hand won, from the worst category to the best.

        Examples:
            >>> sum(pe.game("holdem").simulate(2, 10).wins["high"].values())
            10
        """
        found: dict[str, dict[str, int]] = {}
        for side, category, count in self._wins:
            found.setdefault(side, {})[category] = count
        return found

    def to_dict(self) -> dict[str, Any]:
        """Returns the counts as JSON types.

        Examples:
            >>> pe.game("holdem").simulate(2, 10).to_dict()["deals"]
            10
        """
        return {key: getattr(self, key) for key in ("deals", "wins", "scooped", "split", "carried")}


def _outcome(claims: list[Claim]) -> str:
    if not all(claim.seats for claim in claims):
        return "carried"
    return "split" if len({seat for claim in claims for seat in claim.seats}) > 1 else "scooped"


def simulate(
    game: "pe.Game", players: int, deals: int, seed: Seed, strategy: Strategy | None, progress: Progress | None
) -> Simulation:
    """Checks the arguments of `Game.simulate`, deals, and returns the counts."""
    rules = rules_of(game)
    seats, shuffler = check_players(rules, players, rules.plan.players, strategy), Shuffler(seed, None)
    deals = check_int("deals", deals, 1, _MAX_DEALS)
    outcomes: Counter[str] = Counter()
    wins: Counter[tuple[str, str]] = Counter()
    order: dict[tuple[str, str], tuple[int, int]] = {}  # a side's number and a value, by which to sort each category
    for done in range(1, deals + 1):
        settled = settlement_of(first_showdown(game, seats, shuffler, strategy).showdown())
        claims = settled.claims()
        outcomes[_outcome(claims)] += 1
        for number, winners, _ in claims:
            if number is not None and winners:
                side, value = settled.rules.scoring.sides[number], settled.contest.values[number][winners[0]]
                key = side.name, category_of(side, value) or ""
                wins[key] += 1
                order[key] = number, value
        if progress and (done % _DEALS_BETWEEN_REPORTS == 0 or done == deals):
            progress(done, deals)
    listed = tuple((*key, wins[key]) for key in sorted(wins, key=order.__getitem__))
    return Simulation(deals, outcomes["scooped"], outcomes["split"], outcomes["carried"], listed)
