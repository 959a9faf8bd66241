"""Who pays whom: the pots, and the payments that some games add to them or have instead."""

from collections.abc import Sequence
from operator import sub
from typing import NamedTuple

from pokereval._rules.rules import Rules
from pokereval._showdown import pots
from pokereval._showdown.hands import BETWEEN, MATCHED, category_of
from pokereval._showdown.pots import Claim, Declared, Judged, Seats
from pokereval._showdown.table_cards import TableCards
from pokereval._support.errors import RuleError


class Payment(NamedTuple):
    payer: int
    payee: int | None  # None for the pot
    chips: int
    reason: str


class Settlement:
    def __init__(
        self,
        rules: Rules,
        table: TableCards,
        scored: tuple[list[list[int]], bool],
        declared: Declared,
        bets: Sequence[int],
        dead_money: int,
    ) -> None:
        self.rules, self.table, self.declared = rules, table, declared
        self.values, self.void = scored
        self.live: Seats = tuple([seat for seat, hand in enumerate(table.hands) if hand is not None])
        if not self.live and not rules.carries and not self.void:
            raise RuleError("every seat has folded, but this game needs a winner")
        self.payments: list[Payment] = []
        if rules.payout == "between":
            self._bet_against_pot(bets, dead_money)
        else:
            self.returned, layers = pots.layers(bets, self.live, dead_money)
            self.pots = [self._judge(amount, seats) for amount, seats in layers]
            if rules.payout != "pot" and not self.void:
                self._charge_losers(sum(amount for amount, _ in layers))
        if rules.royalties:
            self._pay_royalties()

        payouts = list(self.returned)
        for pot in self.pots:
            for claim, chips in zip(pot.claims, pot.chips):
                for seat, won in zip(claim.seats, chips):
                    payouts[seat] += won
        net = list(map(sub, payouts, bets))
        self.carried = dead_money + sum(bets) - sum(payouts)
        for payer, payee, amount, _ in self.payments:
            net[payer] -= amount
            if payee is None:
                self.carried += amount
            else:
                net[payee] += amount
        self.payouts, self.net = tuple(payouts), tuple(net)

    def overall(self) -> list[Claim]:
        """The claims on one pot that every live seat could win."""
        if self.rules.payout == "between":
            return [Claim(self._way(), self.live if self._placing() == BETWEEN else ())]
        if self.rules.payout == "lowest-pays":
            return [Claim(None, ())]
        claims = pots.judge(self.rules, self.values, self.live, self.declared, self.void)
        return [Claim(None, ())] if self.rules.payout == "pay-winner" and len(claims[0].seats) > 1 else claims

    def _judge(self, amount: int, seats: Seats) -> Judged:
        if self.rules.payout in ("pay-winner", "lowest-pays"):
            return Judged(amount, seats, [Claim(None, ())], [[]])
        claims = pots.judge(self.rules, self.values, seats, self.declared, self.void)
        if self.rules.odd_chips_by_card:
            claims = [claim._replace(seats=self._by_highest_card(claim.seats)) for claim in claims]
        return Judged(amount, seats, claims, pots.divide(amount, claims))

    def _by_highest_card(self, seats: Seats) -> Seats:
        return tuple(sorted(seats, key=lambda seat: -max(self.table.hands[seat] or [0])))

    def _charge_losers(self, pot: int) -> None:
        values, owed = self.values[0], min(pot, self.rules.cap or pot)
        best = pots.best_seats(values, self.live)
        losers = [seat for seat in self.live if seat not in best] if best else []
        if self.rules.payout == "match-pot":
            self.payments += [Payment(seat, None, owed, "loses and matches the pot") for seat in losers]
        elif self.rules.payout == "pay-winner" and len(best) == 1:
            self.payments += [Payment(seat, best[0], owed, "loses") for seat in losers]
        elif self.rules.payout == "lowest-pays":
            lowest = min((values[seat] for seat in self.live), default=0)
            self.payments += [Payment(seat, None, 1, "is lowest") for seat in self.live if values[seat] == lowest]

    def _way(self) -> int:
        """The side that counts a first-card ace as it was declared."""
        return int(self.declared is not None and self.declared[self.live[0]] == "low")

    def _placing(self) -> int:
        return self.values[self._way()][self.live[0]]

    def _bet_against_pot(self, bets: Sequence[int], pot: int) -> None:
        if len(self.live) != 1:
            raise RuleError(f"one seat plays against the pot, not {len(self.live)}")
        seat = self.live[0]
        stake = min(bets[seat], pot)  # The pot cannot match more, so the rest returns.
        self.returned = [bet - stake * (other == seat) for other, bet in enumerate(bets)]
        claims = self.overall()
        self.pots = [Judged(pot + stake, self.live, claims, [[2 * stake] * len(claims[0].seats)])]
        if self._placing() == MATCHED:
            self.payments.append(Payment(seat, None, stake, "matches an end and loses double"))

    def _pay_royalties(self) -> None:
        for seat in self.live:
            category = category_of(self.rules.sides[0], self.values[0][seat])
            if chips := self.rules.royalties.get(category or ""):
                others = (other for other in range(len(self.table.hands)) if other != seat)
                self.payments += [Payment(other, seat, chips, f"owes a royalty for {category}") for other in others]
