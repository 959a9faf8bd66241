"""Where each chip at a table is."""

from pokereval._dealing.bank import Bank
from pokereval._showdown.showdown import Showdown
from pokereval._table.structure import Structure


class Chips(Bank):
    """`stacks` go by player. The other lists go by seat, and each player has `hands` seats."""

    def __init__(self, structure: Structure, hands: int) -> None:
        self.hands, self.fees = hands, structure.fee
        self.stacks = list(structure.stacks)
        self.carried = structure.dead_money
        seats = len(self.stacks) * hands
        self.bets = [0] * seats  # since the last showdown; these decide the side pots
        self.paid = [0] * seats  # since then too, straight to the main pot
        self.wagers = [0] * seats  # the part of `bets` from the betting round under way

    @property
    def pot(self) -> int:
        return self.carried + sum(self.bets) + sum(self.paid)

    def can_pay(self, seat: int, price: int) -> bool:
        return self.stacks[seat // self.hands] >= price

    def charge(self, seat: int, price: int) -> int:
        chips = min(price, self.stacks[seat // self.hands])
        self.stacks[seat // self.hands] -= chips
        self.paid[seat] += chips
        return chips

    def wager_limit(self, seat: int) -> int:
        return min(self.pot, self.stacks[seat // self.hands])

    def bid_limit(self, seat: int) -> int:
        return self.stacks[seat // self.hands]

    def covers(self, rival: int, seat: int) -> bool:
        return self.bets[rival] >= self.bets[seat]

    def bet(self, seat: int, chips: int) -> None:
        """Moves chips from a stack to the bets, or back if they are negative."""
        self.stacks[seat // self.hands] -= chips
        self.bets[seat] += chips

    def collect_antes(self, antes: tuple[int, ...], live: list[int], as_bets: bool) -> None:
        """Each live hand pays its player's ante, or an equal share of a short stack."""
        for player, ante in enumerate(antes):
            seats = [seat for seat in live if seat // self.hands == player] if ante else []
            each = min(ante, self.stacks[player] // len(seats)) if seats else 0
            for seat in seats:
                (self.bet if as_bets else self.charge)(seat, each)

    def pay_out(self, result: Showdown) -> None:
        """After a showdown of these bets, with `paid` as its antes."""
        for seat, net in enumerate(result.net):
            self.stacks[seat // self.hands] += net + self.bets[seat] + self.paid[seat]
            self.bets[seat] = self.paid[seat] = 0
        self.carried = result.carried
