"""Where the steps send the chips that a seat pays."""


class Bank:
    """This one keeps no chips, as in `deal`: every seat can pay for anything, and the events say what it owes."""

    fee = 0  # the price of each thing that a step names no price for

    def can_pay(self, seat: int, price: int) -> bool:
        return True

    def charge(self, seat: int, price: int) -> int:
        """Moves the price to the pot, or as much of it as the seat has. Returns what was paid."""
        return price

    def wager_limit(self, seat: int) -> int:
        """The most that the seat may bet against the pot."""
        return 0
