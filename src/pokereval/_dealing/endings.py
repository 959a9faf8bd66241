"""How a match goes on and ends: one class for each value of the field `ending`.

An ending keeps the score and says who is dealt in, who antes and who takes the pot. It moves no chips, so that
`Game.play`, whose stacks never run out, and a `Session`, whose stacks do, can both follow it.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from dataclasses import field as dataclass_field
from typing import ClassVar

from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.fields import GameFields, field
from pokereval._rules.phrase import Phrase, read_phrase
from pokereval._rules.rules import HasRules, rules_of
from pokereval._showdown import pots
from pokereval._showdown.payouts import Between, LowestPays, MatchPot, Payout, PayWinner, payout_named
from pokereval._showdown.settlement import Settlement
from pokereval._support.errors import RuleError


@dataclass(slots=True)
class Standing:
    """How a match stands, apart from its chips."""

    playing: list[int]  # the players who are still in it, from the left of the first dealer
    scores: Counter[int] = dataclass_field(default_factory=Counter)  # the wins or losses that the ending counts
    deals: int = 0  # those that are finished
    antes_due: bool = True  # Everyone antes next, even if a pot stands.
    takers: Sequence[int] | None = None  # Once it is over, these players share what is left of the pot.

    @property
    def is_over(self) -> bool:
        return self.takers is not None


def _outright_winners(result: Settlement) -> list[int]:
    shares = pots.fractions(result.claims(), len(result.net))
    return [seat for seat, share in enumerate(shares) if share == 1]


def _losers(result: Settlement) -> list[int]:
    """The live seats that owe more than they are owed, whether or not they can pay."""
    debts: Counter[int | None] = Counter()
    for payment in result.owed:
        debts[payment.payer] += payment.chips
        debts[payment.payee] -= payment.chips
    return [seat for seat in result.contest.live if debts[seat] > 0]


class Ending(Phrase):
    """The usual ending, which has no name: everyone antes for each deal, until one carries nothing."""

    payout: ClassVar[type[Payout]]  # the one that a named ending needs
    has_name: ClassVar[bool] = False
    moves_button: ClassVar[bool] = False  # The deal moves round, even while a pot stands.
    seats_take_turns: ClassVar[bool] = False  # So any number can play.

    @property
    def lives(self) -> int | None:
        """The rounds that a player can lose before it is out, if that is how the match ends."""
        return None

    def players(self, game: HasRules) -> range:
        """How many can play a match."""
        at_once = rules_of(game).plan.players
        return range(1, MAX_SEATS + 1) if self.seats_take_turns and at_once else at_once

    def order(self, standing: Standing) -> list[int]:
        """The players who are still in the match, from the left of the next dealer."""
        first = standing.deals % len(standing.playing) if self.moves_button else 0
        return standing.playing[first:] + standing.playing[:first]

    def dealt_in(self, standing: Standing) -> list[int]:
        """Those of them who play the next deal."""
        return self.order(standing)[: 1 if self.seats_take_turns else None]

    def opens_with_antes(self, standing: Standing, pot: int) -> bool:
        """Whether everyone antes before the next deal."""
        return True

    def antes_again(self, pot: int, result: Settlement) -> bool:
        """Whether everyone antes before the next showdown, after one that left this pot."""
        return not pot

    def wager_limit(self, standing: Standing, player: int, pot: int) -> int:
        """The most that the player may bet against the pot."""
        return 0

    def follow(self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool) -> list[int]:
        """Brings the standing up to date after a showdown, which may be its deal's last.

        `owners` has the player in each seat. Returns the players who must pay an ante for a lost life.
        """
        live = list(dict.fromkeys(owners[seat] for seat in result.contest.live))
        if result.contest.is_void and len(live) == 1:
            standing.takers = live
        elif is_last and not result.carried:
            standing.takers = ()
        elif result.contest.is_void and live:  # Folding is for good.
            standing.playing = live
        return []


class _NamedEnding(Ending):
    """Nobody antes for a deal while the pot stands."""

    has_name = True

    def opens_with_antes(self, standing: Standing, pot: int) -> bool:
        return standing.antes_due or not pot


class Alone(_NamedEnding):
    """Just one seat is in at a deal's last showdown."""

    verb = "alone"
    payout = MatchPot

    def antes_again(self, pot: int, result: Settlement) -> bool:
        return not (pot and result.contest.live)

    def follow(self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool) -> list[int]:
        if is_last and len(result.contest.live) == 1:
            standing.takers = ()
        standing.antes_due = not standing.is_over and self.antes_again(result.carried, result)
        return []


class Wins(_NamedEnding):
    """A player has won so many showdowns outright."""

    verb = "wins"
    number_counts = (1,)
    payout = PayWinner

    def follow(self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool) -> list[int]:
        for seat in _outright_winners(result):
            standing.scores[owners[seat]] += 1
            if standing.scores[owners[seat]] >= self.count:
                standing.takers = [owners[seat]]
        return []


class Stacks(_NamedEnding):
    """One player has not yet lost so many antes. With `grace`, each may lose one more round for free."""

    verb = "stacks"
    number_counts = (1,)
    word_sets = (("grace",),)
    payout = LowestPays
    moves_button = True

    @property
    def lives(self) -> int:
        return self.count + ("grace" in self.words)

    def opens_with_antes(self, standing: Standing, pot: int) -> bool:
        return False  # Only losers pay.

    def follow(self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool) -> list[int]:
        losers = list(dict.fromkeys(owners[seat] for seat in _losers(result)))
        standing.scores.update(losers)
        left = [player for player in standing.playing if standing.scores[player] < self.lives]
        if len(left) < 2:
            standing.takers = left or standing.playing
        standing.playing = left
        return [player for player in losers if standing.scores[player] <= self.count]


class EmptyPot(_NamedEnding):
    """The pot is gone."""

    verb = "empty-pot"
    payout = Between
    moves_button = seats_take_turns = True

    def wager_limit(self, standing: Standing, player: int, pot: int) -> int:
        return pot if standing.scores[player] else 1  # A player must win one chip before it may bet more.

    def follow(self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool) -> list[int]:
        standing.scores.update(owners[seat] for seat in _outright_winners(result) if result.net[seat])
        return super().follow(standing, result, owners, is_last)


def ending_of(game: GameFields) -> Ending:
    """Reads the field `ending` of a game."""
    if game.ending is None:
        return Ending()
    kinds: list[type[Ending]] = [Alone, Wins, Stacks, EmptyPot]
    with field("ending"):
        ending = read_phrase("ending", game.ending, kinds)
        if not isinstance(payout_named(game.payout), ending.payout):
            raise RuleError(f"it needs the payout {ending.payout.name!r}")
    return ending
