"""The chips of a hand whose steps are in Python, as those steps see them."""

from operator import add

from pokereval import _core
from pokereval._dealing.bank import Bank
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.row import UP
from pokereval._showdown.carried import Limits
from pokereval._showdown.showdown import Showdown
from pokereval._support.checks import MAX_CHIPS


class Chips(Bank):
    def __init__(self, stakes: _core.TableStakes, stacks: tuple[int, ...]) -> None:
        self.betting = _core.SteppedBetting(stakes, stacks)
        self.fees = stakes.structure.fee
        self.limits = stakes.limits  # by seat, as the last showdown left them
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

    def limits_in_force(self) -> Limits:
        """As `Stakes` takes them. A seat that has since put in chips plays for the whole pot again."""
        if not self.limits:
            return ()
        put_in = map(add, self.betting.bets, self.betting.paid)
        limits = tuple([None if chips else limit for limit, chips in zip(self.limits, put_in)])
        return () if limits.count(None) == len(limits) else limits

    def covers(self, rival: int, seat: int) -> bool:
        bets, limits = self.betting.bets, self.limits_in_force()
        theirs, own = (limits[rival], limits[seat]) if limits else (None, None)
        return bets[rival] >= bets[seat] and (theirs is None or (own is not None and theirs >= own))

    def take_turn(self, dealer: Dealer, seat: int, action: str, total: int) -> None:
        """Carries out a checked answer to a betting turn."""
        events = self.betting.take_turn(seat, action, total)
        if action == "fold":
            dealer.fold(seat)  # The dealer mucks the cards, and records the event itself.
        else:
            dealer.events += events

    def pay_out(self, result: Showdown) -> None:
        """After a showdown of these bets, whose antes are what was paid straight to the main pot."""
        betting = self.betting
        stacks = list(betting.stacks)
        for seat, chips in enumerate(map(sum, zip(result.net, betting.bets, betting.paid))):
            stacks[seat // betting.stakes.hands] += chips
        betting.settle(stacks, result.carried)


def has_open_pair(dealer: Dealer) -> bool:
    """Whether some seat's first two up cards, which are all that it shows so far, are a pair."""
    showing = (dealer.hands[seat].facing(UP) for seat in dealer.live)
    return any(len(cards) == 2 and cards[0] >> 2 == cards[1] >> 2 for cards in showing)
