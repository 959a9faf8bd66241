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
from pokereval._rules.rules import rules_of
from pokereval._showdown import pots
from pokereval._showdown.payouts import Between, LowestPays, MatchPot, Payout, PayWinner, payout_named
from pokereval._showdown.settlement import Settlement
from pokereval._support.errors import RuleError
from pokereval._support.hints import pe


@dataclass(slots=True)
class Standing:
    """The state of a match, apart from its chips."""

    playing: list[int]  # the players who are still in it, from the left of the first dealer
    scores: Counter[int] = dataclass_field(default_factory=Counter)  # the wins or losses that the ending counts
    deals: int = 0  # the number of finished deals
    antes_due: bool = True  # If this is set, everyone antes next, even if a pot has been carried over.
    takers: Sequence[int] | None = None  # Once the match is over, these players share what is left of the pot.

    @property
    def is_over(self) -> bool:
        return self.takers is not None


def _outright_winners(result: Settlement) -> list[int]:
    shares = pots.fractions(result.claims(), len(result.net))
    return [seat for seat, share in enumerate(shares) if share == 1]


def _losers(result: Settlement) -> list[int]:
    """Returns the live seats that owe more than they are owed, whether or not they can pay."""
    debts: Counter[int | None] = Counter()
    for payment in result.owed:
        debts[payment.payer] += payment.chips
        debts[payment.payee] -= payment.chips
    return [seat for seat in result.contest.live if debts[seat] > 0]


class Ending(Phrase):
    """The default ending: everyone antes for each deal, and the match ends when a deal carries no pot over."""

    payout: ClassVar[type[Payout]]  # the payout that a game must have to use a named ending
    has_name: ClassVar[bool] = False
    moves_button: ClassVar[bool] = False  # The button moves after every deal, even if a pot is carried over.
    seats_take_turns: ClassVar[bool] = False  # One player is dealt in at a time, so any number can play.

    @property
    def lives(self) -> int | None:
        """The number of rounds that a player can lose before being out, or None if the ending does not count them."""
        return None

    def players(self, game: "pe.Game") -> range:
        """Returns the numbers of players that a match can have."""
        at_once = rules_of(game).plan.players
        return range(1, MAX_SEATS + 1) if self.seats_take_turns and at_once else at_once

    def order(self, standing: Standing) -> list[int]:
        """Returns the players who are still in the match, from the left of the next dealer."""
        first = standing.deals % len(standing.playing) if self.moves_button else 0
        return standing.playing[first:] + standing.playing[:first]

    def dealt_in(self, standing: Standing) -> list[int]:
        """Returns the players of the next deal, from the left of its dealer."""
        return self.order(standing)[: 1 if self.seats_take_turns else None]

    def opens_with_antes(self, standing: Standing, pot: int) -> bool:
        """Returns whether everyone antes before the next deal."""
        return True

    def antes_again(self, pot: int, result: Settlement) -> bool:
        """Returns whether everyone antes before the next showdown, after one that left this pot."""
        return not pot

    def wager_limit(self, standing: Standing, player: int, pot: int) -> int:
        """Returns the largest bet that the player may make against the pot."""
        return 0

    def update_standing(
        self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool
    ) -> list[int]:
        """Updates the standing after a showdown. `is_last` says whether that was the last showdown of its deal.

        `owners` has the player in each seat. Returns the players who must pay an ante for a lost life.
        """
        live = list(dict.fromkeys(owners[seat] for seat in result.contest.live))
        if result.contest.is_void and len(live) == 1:
            standing.takers = live
        elif is_last and not result.carried:
            standing.takers = ()
        elif result.contest.is_void and live:  # A player who folded stays out when the hand is dealt again.
            standing.playing = live
        return []


class _NamedEnding(Ending):
    """An ending that a game names in its field `ending`. Nobody antes for a deal while a pot is carried over."""

    has_name = True

    def opens_with_antes(self, standing: Standing, pot: int) -> bool:
        return standing.antes_due or not pot


class AloneEnding(_NamedEnding):
    """The match ends when only one seat is in at a deal's last showdown."""

    verb = "alone"
    payout = MatchPot

    def antes_again(self, pot: int, result: Settlement) -> bool:
        return not (pot and result.contest.live)

    def update_standing(
        self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool
    ) -> list[int]:
        if is_last and len(result.contest.live) == 1:
            standing.takers = ()
        standing.antes_due = not standing.is_over and self.antes_again(result.carried, result)
        return []


class WinsEnding(_NamedEnding):
    """The match ends when a player has won the given number of showdowns outright."""

    verb = "wins"
    number_counts = (1,)
    payout = PayWinner

    def update_standing(
        self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool
    ) -> list[int]:
        for seat in _outright_winners(result):
            standing.scores[owners[seat]] += 1
            if standing.scores[owners[seat]] >= self.count:
                standing.takers = [owners[seat]]
        return []


class StacksEnding(_NamedEnding):
    """The match ends when all players but one have lost the given number of antes.

    With the word `grace`, each player may lose one more round without paying.
    """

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

    def update_standing(
        self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool
    ) -> list[int]:
        losers = list(dict.fromkeys(owners[seat] for seat in _losers(result)))
        standing.scores.update(losers)
        left = [player for player in standing.playing if standing.scores[player] < self.lives]
        if len(left) < 2:
            standing.takers = left or standing.playing
        standing.playing = left
        return [player for player in losers if standing.scores[player] <= self.count]


class EmptyPotEnding(_NamedEnding):
    """The match ends when the pot is empty."""

    verb = "empty-pot"
    payout = Between
    moves_button = seats_take_turns = True

    def wager_limit(self, standing: Standing, player: int, pot: int) -> int:
        return pot if standing.scores[player] else 1  # A player must win one chip before it may bet more.

    def update_standing(
        self, standing: Standing, result: Settlement, owners: Sequence[int], is_last: bool
    ) -> list[int]:
        standing.scores.update(owners[seat] for seat in _outright_winners(result) if result.net[seat])
        return super().update_standing(standing, result, owners, is_last)


def ending_of(game: GameFields) -> Ending:
    """Reads the field `ending` of a game."""
    if game.ending is None:
        return Ending()
    kinds: list[type[Ending]] = [AloneEnding, WinsEnding, StacksEnding, EmptyPotEnding]
    with field("ending"):
        ending = read_phrase("ending", game.ending, kinds)
        if not isinstance(payout_named(game.payout), ending.payout):
            name = ending.payout.name
            raise RuleError(f"{ending.verb!r} needs the payout {name!r}: set payout = {name!r}, or remove the ending")
    return ending
