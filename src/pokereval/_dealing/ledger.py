"""The Ledger type, which keeps the chips of `Game.play`."""

from collections.abc import Iterable, Sequence

from pokereval import _core
from pokereval._dealing.bank import Bank, Fees
from pokereval._showdown.settlement import Settlement


class Ledger(Bank):
    """The chips of a match, in which no stack runs out. Without `fees`, fees and prices are not collected."""

    def __init__(self, seats: int, ante: int, fees: Fees | None) -> None:
        self.ante, self.fees, self.collects = ante, 0 if fees is None else fees, fees is not None
        self.largest_wager = 0  # the largest bet against the pot that this deal allows
        self.net, self.pot = [0] * seats, 0

    def on_the_table(self) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        return self.pot, (), ()

    def charge(self, seat: int, price: int) -> int:
        if self.collects:
            self._collect(seat, price)
        return price

    def wager_limit(self, seat: int) -> int:
        return self.largest_wager

    def _collect(self, seat: int, chips: int) -> None:
        self.net[seat] -= chips
        self.pot += chips

    def collect_antes(self, seats: Iterable[int]) -> None:
        for seat in seats:
            self._collect(seat, self.ante)

    def record(self, result: Settlement) -> None:
        self.net = [chips + change for chips, change in zip(self.net, result.net)]
        self.pot = result.carried

    def share_pot(self, seats: Sequence[int]) -> None:
        for seat, chips in zip(seats, _core.share_evenly(self.pot, len(seats))):
            self._collect(seat, -chips)
