"""Who pays whom at one showdown: the pots, other payments, and each seat's total."""

from collections.abc import Iterable, Iterator
from operator import sub

from pokereval import _core
from pokereval._rules.rules import Rules
from pokereval._showdown.hands import category_of
from pokereval._showdown.payouts import Contest, Payment, payout_of
from pokereval._showdown.pots import Claim, Declared
from pokereval._showdown.reading import per_seat
from pokereval._showdown.table_cards import TableCards
from pokereval._support.checks import MOST_CHIPS, check_chips, resolve
from pokereval._support.errors import RuleError


class Settlement:
    """Checks the chips and declarations that a caller gives, and has the game's payout move the chips."""

    def __init__(
        self,
        rules: Rules,
        table: TableCards,
        declared: Iterable[str | None] | None,
        bets: Iterable[int] | None,
        dead_money: int,
    ) -> None:
        self.rules, self.table = rules, table
        self.bets, self.dead_money = _read_chips(bets, dead_money, len(table.hands))
        ways = None if declared is None else _read_declared(rules, table, declared)
        values, is_void = rules.scoring.scorer.values(table)
        live = tuple([seat for seat, hand in enumerate(table.hands) if hand is not None])
        if not live and not rules.pot.carries and not is_void:
            raise RuleError("every seat has folded, but this game needs a winner")
        self.contest = Contest(table.hands, values, is_void, live, ways)
        self.returned, self.pots, self.payments = payout_of(rules.pot).pay(
            rules.pot, self.contest, self.bets, self.dead_money
        )
        if rules.pot.royalties:
            self.payments += self._royalties()
        self._add_up()

    def claims(self) -> list[Claim]:
        """The parts of one pot that every live seat could win."""
        return payout_of(self.rules.pot).judge(self.rules.pot, self.contest, self.contest.live)

    def _royalties(self) -> Iterator[Payment]:
        for seat in self.contest.live:
            category = category_of(self.rules.scoring.sides[0], self.contest.values[0][seat])
            if chips := self.rules.pot.royalties.get(category or ""):
                others = (other for other in range(len(self.table.hands)) if other != seat)
                yield from (Payment(other, seat, chips, f"owes a royalty for {category}") for other in others)

    def _add_up(self) -> None:
        payouts = list(self.returned)
        for pot in self.pots:
            for claim, chips in zip(pot.claims, pot.chips):
                for seat, won in zip(claim.seats, chips):
                    payouts[seat] += won
        net = list(map(sub, payouts, self.bets))
        self.carried = self.dead_money + sum(self.bets) - sum(payouts)
        for payment in self.payments:
            net[payment.payer] -= payment.chips
            if payment.payee is None:
                self.carried += payment.chips
            else:
                net[payment.payee] += payment.chips
        self.payouts, self.net = tuple(payouts), tuple(net)


def _read_chips(bets: Iterable[int] | None, dead_money: int, seats: int) -> tuple[tuple[int, ...], int]:
    chips = (0,) * seats if bets is None else per_seat("bets", bets, seats)
    if all(type(bet) is int and 0 <= bet <= MOST_CHIPS for bet in (*chips, dead_money)):
        return chips, dead_money
    checked = tuple(check_chips(f"the bet of seat {seat}", bet) for seat, bet in enumerate(chips))
    return checked, check_chips("dead_money", dead_money)


def _read_declared(rules: Rules, table: TableCards, declared: Iterable[str | None]) -> Declared:
    given = per_seat("declared", declared, len(table.hands))
    if all(map(_core.is_missing, given)):
        return None
    ways = tuple(None if _core.is_missing(way) else _declaration(rules, seat, way) for seat, way in enumerate(given))
    for seat, way in enumerate(ways):
        if way is None and table.hands[seat] is not None:
            raise RuleError(f"seat {seat} is still in but has not declared, as others have")
    return ways


def _declaration(rules: Rules, seat: int, given: object) -> str:
    way, allowed = resolve(f"declaration from seat {seat}:", given, ("high", "low", "both")), rules.pot.declarations
    if way not in allowed:
        rule = f"allows only {' or '.join(allowed)}" if allowed else "has no declarations: cards speak"
        raise RuleError(f"seat {seat} declared {way}, but {rules.name} {rule}")
    return way
