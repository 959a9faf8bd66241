"""Games that run over several rounds, played to their end."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pokereval._cards.deck import Shuffler, Shuffles
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.play import run, seat_count
from pokereval._dealing.records import Deal, Strategy
from pokereval._rules.rules import MOST_SEATS
from pokereval._rules.step import Step
from pokereval._showdown import pots
from pokereval._showdown.showdown import Showdown
from pokereval._support.checks import check_int
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    from pokereval._games.game import Game

_MOST_ROUNDS = 100_000
_LARGEST_POT = 10**90


@dataclass(frozen=True)
class Match:
    """Always `sum(net) + carried == 0`."""

    __module__ = "pokereval"

    rounds: tuple[tuple[Deal, Showdown], ...]
    net: tuple[int, ...]  # each seat's gain or loss, antes included
    carried: int
    finished: bool  # False if it was cut off with chips still on the table


class _Ledger:
    def __init__(self, game: "Game", seats: int, ante: int, shuffler: Shuffler, strategy: Strategy | None) -> None:
        self.game, self.seats, self.ante, self.shuffler, self.strategy = game, seats, ante, shuffler, strategy
        self.ending = game._rules.ending or Step("nothing-carried")
        self.net, self.pot = [0] * seats, 0
        self.wins: Counter[int] = Counter()
        self.losses: Counter[int] = Counter()
        self.playing = list(range(seats))
        self.finished = False

    def collect_antes(self) -> None:
        for seat in self.playing:
            self.net[seat] -= self.ante
            self.pot += self.ante

    def pay_pot(self, seats: list[int]) -> None:
        for seat, chips in zip(seats, pots.divide(self.pot, [pots.Claim(None, tuple(seats))])[0]):
            self.net[seat] += chips
        self.pot, self.finished = 0, True

    def next_dealer(self, number: int) -> Dealer:
        verb, order = self.ending.verb, self.playing
        if verb in ("stacks", "empty-pot"):  # Position matters most in these, so the deal moves round.
            order = order[number % len(order) :] + order[: number % len(order)]
        dealer = Dealer(
            self.game, self.seats, order[:1] if verb == "empty-pot" else order, self.shuffler, self.strategy
        )
        if verb != "stacks" and (not self.pot or verb == "nothing-carried"):
            self.collect_antes()
        if verb == "empty-pot":  # A seat must win one chip before it may bet more.
            dealer.wager_limit = self.pot if self.wins[order[0]] else 1
        return dealer

    def rounds(self) -> Iterator[tuple[Deal, Showdown]]:
        showdowns, number = sum(step.verb == "showdown" for step in self.game._rules.plan.steps), 0
        while True:
            dealer, played = self.next_dealer(number), 0
            number += 1
            for deal in run(dealer):
                if deal is None:
                    self.collect_antes()
                    continue
                played += 1
                bets = [dealer.wager * (hand is not None) for hand in deal.hands]
                result = deal.showdown(bets=bets, dead_money=self.pot)
                self.settle(deal, result, last=played == showdowns)
                yield deal, result

    def settle(self, deal: Deal, result: Showdown, last: bool) -> None:
        verb, live = self.ending.verb, [seat for seat, hand in enumerate(deal.hands) if hand is not None]
        if verb == "stacks":
            self.lose_stacks([seat for seat in live if result.net[seat] < 0])
            return
        self.net = [chips + change for chips, change in zip(self.net, result.net)]
        self.pot = result.carried
        self.wins.update(seat for seat in live if result.shares[seat] == 1 and (verb == "wins" or result.net[seat]))
        if verb == "wins":
            if winners := [seat for seat in live if self.wins[seat] == self.ending.numbers[0]]:
                self.pay_pot(winners)
        elif verb == "alone":
            self.finished = last and len(live) == 1
            if not self.finished and not (self.pot and live):
                self.collect_antes()
        elif result._settled.void and len(live) == 1:
            self.pay_pot(live)
        else:
            self.finished = not self.pot and last
            self.playing = live if result._settled.void and live else self.playing  # Folding is for good.

    def lose_stacks(self, losers: list[int]) -> None:
        stacks = self.ending.numbers[0]
        for seat in losers:
            self.losses[seat] += 1
            if self.losses[seat] <= stacks:  # A round of grace is free.
                self.net[seat] -= self.ante
                self.pot += self.ante
        left = [seat for seat in self.playing if self.losses[seat] < stacks + len(self.ending.words)]
        if len(left) < 2:
            self.pay_pot(left or self.playing)
        self.playing = left


def play(
    game: "Game", players: int, seed: Seed, rng: Shuffles | None, strategy: Strategy | None, ante: int, max_rounds: int
) -> Match:
    takes_turns = game._rules.ending is not None and game._rules.ending.verb == "empty-pot"
    seats = seat_count(game, players, range(1, MOST_SEATS + 1) if takes_turns else game.players, strategy)
    limit = check_int("max_rounds", max_rounds, 1, _MOST_ROUNDS)
    ledger = _Ledger(game, seats, check_int("ante", ante, 1, 10**18), Shuffler(seed, rng), strategy)
    rounds = []
    for played in ledger.rounds():
        rounds.append(played)
        if ledger.finished or len(rounds) == limit or ledger.pot > _LARGEST_POT:
            break
    return Match(tuple(rounds), tuple(ledger.net), ledger.pot, ledger.finished)
