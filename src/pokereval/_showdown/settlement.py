"""Works out who pays whom at one showdown: the pots, other payments, and each seat's total."""

from collections.abc import Iterable, Iterator, Sequence
from operator import add, sub

from pokereval import _core
from pokereval._rules.pot_rules import ROYAL_FLUSH
from pokereval._rules.rules import Rules
from pokereval._showdown.hands import category_of
from pokereval._showdown.payouts import Payment, payout_of
from pokereval._showdown.pots import Claim, Declared
from pokereval._showdown.reading import one_per_seat
from pokereval._showdown.stakes import Stakes
from pokereval._showdown.table_cards import TableCards
from pokereval._support.checks import resolve_name
from pokereval._support.errors import RuleError


class Settlement:
    """The full record of a showdown. Making one values the cards, and has the game's payout move the chips.

    `tables` has the cards of each run of the board.
    """

    def __init__(
        self, rules: Rules, tables: list[TableCards], declared: Iterable[str | None] | None, stakes: Stakes
    ) -> None:
        self.rules, self.tables = rules, tables
        declarations = None if declared is None else _read_declared(rules, tables[0], declared)
        self.runs = [_core.Contest(rules.scoring.scorer, table, declarations) for table in tables]
        self.contest = self.runs[0]
        if not self.contest.live and not rules.pot.carries and not self.contest.is_void:
            raise RuleError("every seat has folded, but this game needs a winner: give at least one hand")
        self.returned, self.pots, self.payments = payout_of(rules.pot).pay(rules, self.runs, stakes)
        # The order in which seats left is dropped if it changed nothing, so that the result equals `Game.showdown`'s.
        if stakes.departures and not any(pot.is_vacated for pot in self.pots):
            stakes = stakes._replace(departures=())
        self.stakes, self.rake = stakes, stakes.rake
        if rules.pot.royalties:
            self.payments += self._royalties()
        self._add_up()

    def claims(self, run: int = 0) -> list[Claim]:
        """Returns how a pot would be shared on this run if every live seat could win it."""
        return payout_of(self.rules.pot).judge(self.runs[run])

    def _royalties(self) -> Iterator[Payment]:
        """Yields the royalties that are owed. A seat is paid once, for its best-paid hand on any run."""
        for seat in self.contest.live:
            chips, name = max(self._royalty(run.values[0][seat]) for run in self.runs)
            others = (other for other in range(len(self.contest.hands)) if other != seat and chips)
            yield from (Payment(other, seat, chips, f"owes a royalty for {name}") for other in others)

    def _royalty(self, value: int) -> tuple[int, str]:
        """Returns the royalty for a value of the first side, and the name of its category."""
        side, royalties = self.rules.scoring.sides[0], self.rules.pot.royalties
        is_royal = ROYAL_FLUSH in royalties and value and side.evaluator and side.evaluator.is_royal(value)
        name = ROYAL_FLUSH if is_royal else category_of(side, value) or ""
        return royalties.get(name, 0), name

    def _add_up(self) -> None:
        """Sets each seat's totals, and the chips that are carried, from the pots and the payments."""
        payouts, (bets, dead_money, antes, rake, *_) = list(self.returned), self.stakes
        for pot in self.pots:
            for claim, chips in zip(pot.claims, pot.chips):
                for seat, won in zip(claim.seats, chips):
                    payouts[seat] += won
        net = list(map(sub, payouts, map(add, bets, antes) if antes else bets))
        self.carried = dead_money - sum(net) - rake
        self.owed = self.payments  # the payments in full, whatever the payers can afford
        if self.stakes.stacks is not None:
            self.payments = list(self._limit_to_stacks(self.stakes.stacks, payouts))
        for payment in self.payments:
            net[payment.payer] -= payment.chips
            if payment.payee is None:
                self.carried += payment.chips
            else:
                net[payment.payee] += payment.chips
        self.payouts, self.net = tuple(payouts), tuple(net)

    def _limit_to_stacks(self, stacks: Sequence[int], payouts: list[int]) -> Iterator[Payment]:
        """Yields the payments in turn, each reduced to what its payer has by then."""
        hands = len(payouts) // len(stacks)
        chips = [stack + sum(payouts[player * hands : (player + 1) * hands]) for player, stack in enumerate(stacks)]
        for payment in self.payments:
            paid = min(payment.chips, chips[payment.payer // hands])
            chips[payment.payer // hands] -= paid
            if payment.payee is not None:
                chips[payment.payee // hands] += paid
            yield payment._replace(chips=paid)


def _read_declared(rules: Rules, table: TableCards, declared: Iterable[str | None]) -> Declared:
    """Returns each seat's declaration, or None if no seat has declared and so cards speak."""
    given = one_per_seat("declared", declared, len(table.hands))
    if all(map(_core.is_missing, given)):
        return None
    declarations = tuple(
        None if _core.is_missing(declaration) else _read_declaration(rules, seat, declaration)
        for seat, declaration in enumerate(given)
    )
    for seat, declaration in enumerate(declarations):
        if declaration is None and table.hands[seat] is not None:
            raise RuleError(
                f"seat {seat} is still in but has not declared, as others have: declare for every live seat, "
                "or for none"
            )
    return declarations


def _read_declaration(rules: Rules, seat: int, given: object) -> str:
    declaration = resolve_name(f"declaration from seat {seat}:", given, ("high", "low", "both"))
    allowed = rules.pot.declarations
    if declaration not in allowed:
        rule = f"allows only {' or '.join(allowed)}" if allowed else "has no declarations: cards speak"
        raise RuleError(f"seat {seat} declared {declaration}, but {rules.name} {rule}")
    return declaration
