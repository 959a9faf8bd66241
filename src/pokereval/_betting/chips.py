"""The Chips type, which is the Bank of a hand whose steps are played in Python."""

from operator import add

from pokereval import _core
from pokereval._dealing.bank import Bank
from pokereval._dealing.dealer import Dealer
from pokereval._showdown.carried import WinLimits
from pokereval._showdown.showdown import Showdown
from pokereval._support.checks import MAX_CHIPS


class Chips(Bank):
    """Lets the steps take chips from the stacks, which the core's betting state holds."""

    def __init__(self, stakes: _core.TableStakes, stacks: tuple[int, ...]) -> None:
        self.betting = _core.SteppedBetting(stakes, stacks)
        self.fees = stakes.structure.fee
        self.limits = stakes.limits  # For each seat, this limits what it can win of a carried pot.
        self.largest_wager = MAX_CHIPS  # An ending may allow less.

    def on_the_table(self) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        return self.betting.pot, self.betting.stacks, self.betting.wagers

    def can_pay(self, seat: int, price: int) -> bool:
        return self.betting.stack_of(seat) >= price

    def charge(self, seat: int, price: int) -> int:
        return self.betting.put_in(seat, price, as_bet=False)

    def wager_limit(self, seat: int) -> int:
        return min(self.betting.pot, self.betting.stack_of(seat), self.largest_wager)

    def bid_limit(self, seat: int) -> int:
        return self.betting.stack_of(seat)

    def limits_in_force(self) -> WinLimits:
        """Returns the limits as `Stakes` takes them.

        A seat that has put in more chips plays for the whole pot again.
        """
        if not self.limits:
            return ()
        put_in = map(add, self.betting.bets, self.betting.paid)
        limits = tuple([None if chips else limit for limit, chips in zip(self.limits, put_in)])
        return () if limits.count(None) == len(limits) else limits

    def covers(self, opponent: int, seat: int) -> bool:
        bets, limits = self.betting.bets, self.limits_in_force()
        theirs, own = (limits[opponent], limits[seat]) if limits else (None, None)
        return bets[opponent] >= bets[seat] and (theirs is None or (own is not None and theirs >= own))

    def take_turn(self, dealer: Dealer, seat: int, action: str, total: int) -> None:
        """Carries out a checked answer to a betting turn."""
        events = self.betting.take_turn(seat, action, total)
        if action == "fold":
            dealer.fold(seat)  # The dealer mucks the cards, and records the event itself.
        else:
            dealer.events += events

    def pay_out(self, result: Showdown) -> None:
        """Moves the chips that a showdown awarded to the stacks, and leaves what it carried in the pot."""
        betting = self.betting
        stacks = list(betting.stacks)
        # A seat's net counts its bets and payments as losses, but those have already left its stack.
        for seat, chips in enumerate(map(sum, zip(result.net, betting.bets, betting.paid))):
            stacks[seat // betting.stakes.hands] += chips
        betting.settle(stacks, result.carried)
