"""How a match goes on and ends: one class for each value of the field `ending`."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from pokereval import _core
from pokereval._dealing.bank import Bank, Fees
from pokereval._rules.counts import MOST_SEATS
from pokereval._rules.fields import GameFields, field
from pokereval._rules.phrase import Phrase, read_phrase
from pokereval._rules.rules import HasRules, rules_of
from pokereval._showdown import pots
from pokereval._showdown.payouts import Between, LowestPays, MatchPot, Payout, PayWinner, payout_named
from pokereval._showdown.settlement import Settlement
from pokereval._support.errors import RuleError


class Ledger(Bank):
    """The chips of a match, in which no stack runs out. Without `fees`, fees and prices are not collected."""

    def __init__(self, seats: int, ante: int, fees: Fees | None) -> None:
        self.ante, self.fees, self.collects = ante, 0 if fees is None else fees, fees is not None
        self.largest_wager = 0  # in this deal
        self.net, self.pot = [0] * seats, 0
        self.playing = list(range(seats))
        self.wins: Counter[int] = Counter()
        self.losses: Counter[int] = Counter()
        self.finished = False

    def on_the_table(self) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        return self.pot, (), ()

    def charge(self, seat: int, price: int) -> int:
        if self.collects:
            self._collect(seat, price)
        return price

    def wager_limit(self, seat: int) -> int:
        return self.largest_wager

    def collect_ante(self, seat: int) -> None:
        self._collect(seat, self.ante)

    def _collect(self, seat: int, chips: int) -> None:
        self.net[seat] -= chips
        self.pot += chips

    def collect_antes(self) -> None:
        for seat in self.playing:
            self.collect_ante(seat)

    def record(self, result: Settlement) -> None:
        self.net = [chips + change for chips, change in zip(self.net, result.net)]
        self.pot = result.carried

    def finish(self, seats: Sequence[int]) -> None:
        """These seats share what is left."""
        for seat, chips in zip(seats, _core.share_evenly(self.pot, len(seats))):
            self.net[seat] += chips
        self.pot, self.finished = 0, True

    def rotated(self, deal_number: int) -> list[int]:
        """The seats still playing, when the deal moves round."""
        first = deal_number % len(self.playing)
        return self.playing[first:] + self.playing[:first]


def outright_winners(result: Settlement) -> list[int]:
    shares = pots.fractions(result.claims(), len(result.net))
    return [seat for seat, share in enumerate(shares) if share == 1]


class Ending(Phrase):
    """The usual ending, which has no name: everyone antes for each deal, until one carries nothing."""

    payout: ClassVar[type[Payout]]  # the one that a named ending needs
    seats_take_turns: ClassVar[bool] = False  # So any number can play.

    @property
    def lives(self) -> int | None:
        """The rounds that a seat can lose before it is out, if that is how the match ends."""
        return None

    @property
    def wins_needed(self) -> int | None:
        """The outright wins that take the pot, if that is how the match ends."""
        return None

    def players(self, game: HasRules) -> range:
        """How many can play a match."""
        at_once = rules_of(game).plan.players
        return range(1, MOST_SEATS + 1) if self.seats_take_turns and at_once else at_once

    def dealt_in(self, ledger: Ledger, deal_number: int) -> list[int]:
        """The seats of the next deal, from the dealer's left."""
        return ledger.playing

    def collect_antes(self, ledger: Ledger) -> None:
        """Before a deal."""
        ledger.collect_antes()

    def antes_again(self, pot: int, result: Settlement) -> bool:
        """Whether everyone antes before the next showdown, after one that left this pot."""
        return not pot

    def wager_limit(self, ledger: Ledger, seat: int) -> int:
        """The most that the first seat may bet against the pot."""
        return 0

    def settle(self, ledger: Ledger, result: Settlement, is_last: bool) -> None:
        """After a showdown, which may be its deal's last."""
        ledger.record(result)
        live = result.contest.live
        if result.contest.is_void and len(live) == 1:
            ledger.finish(live)
            return
        ledger.finished = is_last and not ledger.pot
        if result.contest.is_void and live:  # Folding is for good.
            ledger.playing = list(live)


class _StandingPot(Ending):
    def collect_antes(self, ledger: Ledger) -> None:
        if not ledger.pot:
            ledger.collect_antes()


class Alone(_StandingPot):
    """Just one seat is in at a deal's last showdown."""

    verb = "alone"
    payout = MatchPot

    def antes_again(self, pot: int, result: Settlement) -> bool:
        return not (pot and result.contest.live)

    def settle(self, ledger: Ledger, result: Settlement, is_last: bool) -> None:
        ledger.record(result)
        ledger.finished = is_last and len(result.contest.live) == 1
        if not ledger.finished and self.antes_again(ledger.pot, result):
            ledger.collect_antes()


class Wins(_StandingPot):
    """A seat has won so many showdowns outright."""

    verb = "wins"
    number_counts = (1,)
    payout = PayWinner

    @property
    def wins_needed(self) -> int:
        return self.count

    def settle(self, ledger: Ledger, result: Settlement, is_last: bool) -> None:
        ledger.record(result)
        for seat in outright_winners(result):
            ledger.wins[seat] += 1
            if ledger.wins[seat] == self.wins_needed:
                ledger.finish([seat])


class Stacks(Ending):
    """One seat has not yet lost so many antes. With `grace`, each may lose one more round for free."""

    verb = "stacks"
    number_counts = (1,)
    word_sets = (("grace",),)
    payout = LowestPays

    @property
    def lives(self) -> int:
        return self.count + ("grace" in self.words)

    def dealt_in(self, ledger: Ledger, deal_number: int) -> list[int]:
        return ledger.rotated(deal_number)

    def collect_antes(self, ledger: Ledger) -> None:
        """Only losers pay."""

    def settle(self, ledger: Ledger, result: Settlement, is_last: bool) -> None:
        for seat in result.contest.live:
            if result.net[seat] < 0:
                ledger.losses[seat] += 1
                if ledger.losses[seat] <= self.count:
                    ledger.collect_ante(seat)
        left = [seat for seat in ledger.playing if ledger.losses[seat] < self.lives]
        if len(left) < 2:
            ledger.finish(left or ledger.playing)
        ledger.playing = left


class EmptyPot(_StandingPot):
    """The pot is gone."""

    verb = "empty-pot"
    payout = Between
    seats_take_turns = True

    def dealt_in(self, ledger: Ledger, deal_number: int) -> list[int]:
        return ledger.rotated(deal_number)[:1]

    def wager_limit(self, ledger: Ledger, seat: int) -> int:
        return ledger.pot if ledger.wins[seat] else 1  # A seat must win one chip before it may bet more.

    def settle(self, ledger: Ledger, result: Settlement, is_last: bool) -> None:
        ledger.wins.update(seat for seat in outright_winners(result) if result.net[seat])
        super().settle(ledger, result, is_last)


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
