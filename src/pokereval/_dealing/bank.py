"""Where the steps send the chips that a seat pays."""

from pokereval._support.literals import ChoiceKind

Fees = int | dict[str, int]  # one price for everything, or a price for each kind of choice
MAX_BID_WITHOUT_STACKS = 100


class Bank:
    """This one keeps no chips, as in `deal`: every seat can pay for anything, and the events say what it owes."""

    fees: Fees = 0

    def fee(self, kind: ChoiceKind) -> int:
        """The price of the answer that costs a fee in this kind of choice."""
        return self.fees if isinstance(self.fees, int) else self.fees[kind]

    def on_the_table(self) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        """The pot, the stacks and the wagers, as a Choice shows them."""
        return 0, (), ()

    def can_pay(self, seat: int, price: int) -> bool:
        return True

    def charge(self, seat: int, price: int) -> int:
        """Moves the price to the pot, or as much of it as the seat has. Returns what was paid."""
        return price

    def wager_limit(self, seat: int) -> int:
        """The most that the seat may bet against the pot."""
        return 0

    def bid_limit(self, seat: int) -> int:
        """The most that the seat may bid in an auction."""
        return MAX_BID_WITHOUT_STACKS

    def covers(self, rival: int, seat: int) -> bool:
        """Whether the rival is in every pot that the seat is in."""
        return True
