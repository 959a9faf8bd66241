"""The Bank type, through which the dealing steps take chips from a seat."""

from pokereval._support.literals import ChoiceKind

Fees = int | dict[str, int]  # one price for everything, or a price for each kind of choice
MAX_BID_WITHOUT_STACKS = 100


class Bank:
    """Says what each seat can pay, and takes its payments.

    This base class keeps no chips, and serves `Game.deal`: every seat can pay for anything, and the events say what it
    owes. `Ledger` keeps the chips of a match, and `Chips` those of a table.
    """

    fees: Fees = 0

    def fee(self, kind: ChoiceKind) -> int:
        """Returns the price of the answer that costs a fee in this kind of choice."""
        return self.fees if isinstance(self.fees, int) else self.fees[kind]

    def on_the_table(self) -> tuple[int, tuple[int, ...], tuple[int, ...]]:
        """Returns the pot, the stacks and the wagers, as a Choice shows them."""
        return 0, (), ()

    def can_pay(self, seat: int, price: int) -> bool:
        return True

    def charge(self, seat: int, price: int) -> int:
        """Moves the price to the pot, or as much of it as the seat has. Returns what was paid."""
        return price

    def wager_limit(self, seat: int) -> int:
        """Returns the largest bet that the seat may make against the pot."""
        return 0

    def bid_limit(self, seat: int) -> int:
        """Returns the largest bid that the seat may make in an auction."""
        return MAX_BID_WITHOUT_STACKS

    def covers(self, opponent: int, seat: int) -> bool:
        """Returns whether the opponent is in every pot that the seat is in."""
        return True
