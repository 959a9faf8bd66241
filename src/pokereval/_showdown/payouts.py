"""The kinds of payout. Showdowns, equity and matches all ask these who gets the pot."""

from typing import NamedTuple, cast

from pokereval._cards.deck_type import DeckType
from pokereval._rules.counts import Counts
from pokereval._rules.pot_rules import PayoutRule, PotRules
from pokereval._rules.sides import Side
from pokereval._showdown import pots
from pokereval._showdown.hands import BETWEEN, MATCHED
from pokereval._showdown.pots import CARRIED, Claim, Declared, PaidPot, Seats
from pokereval._showdown.stakes import Stakes
from pokereval._support.checks import resolve
from pokereval._support.errors import RuleError


class Contest(NamedTuple):
    """A showdown, once the cards have been valued."""

    hands: tuple[bytes | None, ...]
    values: list[list[int]]  # for each side and seat
    is_void: bool
    live: Seats
    declared: Declared


class Payment(NamedTuple):
    """Chips that move outside the pots."""

    payer: int
    payee: int | None  # None for the pot
    chips: int
    reason: str


class Paid(NamedTuple):
    returned: list[int]  # for each seat, the chips that nobody matched
    pots: list[PaidPot]
    payments: list[Payment]


class Payout(PayoutRule):
    """Unless a kind says otherwise, each side's winners get a share of each pot."""

    keeps_pot = False  # The pot stays on the table, whoever wins.

    def claims(self, rules: PotRules, winners: list[Seats], seats: Seats, is_void: bool) -> list[Claim]:
        """The shares of a pot that `seats` contest, given the `winners` of each side among them."""
        if is_void:
            return [CARRIED]
        if len(winners) == 1 and winners[0]:  # the usual case, kept quick
            return [Claim(0, winners[0])]
        if len(seats) == 1 and not rules.must_qualify and not all(winners):
            return [Claim(None, seats)]
        if not any(winners):
            return [CARRIED if rules.carries else Claim(None, seats)]
        return [
            Claim(side, won, rules.parts[side])
            for side, won in enumerate(winners)
            if won or side in rules.carried_sides
        ]

    def judge(self, rules: PotRules, contest: Contest, seats: Seats) -> list[Claim]:
        """The same, from the seats' values."""
        return self.claims(rules, pots.winners(contest.values, seats, contest.declared), seats, contest.is_void)

    def pay(self, rules: PotRules, runs: list[Contest], stakes: Stakes) -> Paid:
        """`runs` has a contest for each board, which only an ordinary pot can have several of."""
        contest = runs[0]
        returned, layers = pots.layers(stakes.bets, contest.live, stakes.dead_money + sum(stakes.antes))
        vacated = []
        if stakes.vacated_pots and not (contest.is_void or self.keeps_pot):
            vacated = [pots.shared_by(amount, seats) for amount, seats in stakes.vacated_pots]
            # `layers` has put these chips in the last pot, as it does with any that folded seats leave.
            layers[-1] = layers[-1][0] - sum(pot.amount for pot in vacated), layers[-1][1]
        if stakes.rake:
            layers = pots.raked(layers, stakes.rake)
        if len(runs) > 1:
            return Paid(returned, [self._pay_runs(rules, runs, amount, seats) for amount, seats in layers], [])
        paid = [self._pay_pot(rules, contest, amount, seats) for amount, seats in layers]
        if self.is_ordinary or contest.is_void:
            return Paid(returned, paid + vacated, [])
        total = sum(pot.amount for pot in paid)
        return Paid(returned, paid + vacated, self._charges(contest, min(total, rules.cap or total)))

    def _pay_runs(self, rules: PotRules, runs: list[Contest], amount: int, seats: Seats) -> PaidPot:
        each = [self._pay_pot(rules, run, share, seats) for run, share in zip(runs, pots.evenly(amount, len(runs)))]
        claims, chips = [claim for pot in each for claim in pot.claims], [won for pot in each for won in pot.chips]
        return PaidPot(amount, seats, claims, chips, [run for run, pot in enumerate(each) for _ in pot.claims])

    def _pay_pot(self, rules: PotRules, contest: Contest, amount: int, seats: Seats) -> PaidPot:
        claims = self.judge(rules, contest, seats)
        if rules.odd_chips_by_card:
            claims = [claim._replace(seats=_by_highest_card(contest, claim.seats)) for claim in claims]
        return PaidPot(amount, seats, claims, pots.divide(amount, claims))

    def _charges(self, contest: Contest, owed: int) -> list[Payment]:
        """What the losers pay besides their bets. `owed` is the amount of the pot, up to the game's cap."""
        return []


def _by_highest_card(contest: Contest, seats: Seats) -> Seats:
    return tuple(sorted(seats, key=lambda seat: -max(contest.hands[seat] or [0])))


def _winners_and_losers(contest: Contest) -> tuple[Seats, list[int]]:
    """Without a winner, nobody has lost."""
    best = pots.best_seats(contest.values[0], contest.live)
    return best, [seat for seat in contest.live if best and seat not in best]


class OrdinaryPot(Payout):
    name = "pot"
    is_ordinary = True


class MatchPot(Payout):
    name = "match-pot"
    summary = "the best hand takes the pot, and each loser matches it"
    takes_cap = True

    def _charges(self, contest: Contest, owed: int) -> list[Payment]:
        _, losers = _winners_and_losers(contest)
        return [Payment(seat, None, owed, "loses and matches the pot") for seat in losers]


class _PotStays(Payout):
    keeps_pot = True

    def _pay_pot(self, rules: PotRules, contest: Contest, amount: int, seats: Seats) -> PaidPot:
        return PaidPot(amount, seats, [CARRIED], [[]])


class PayWinner(_PotStays):
    name = "pay-winner"
    summary = "each loser pays the winner the amount of the pot, which stays"
    takes_cap = True

    def claims(self, rules: PotRules, winners: list[Seats], seats: Seats, is_void: bool) -> list[Claim]:
        return [CARRIED] if len(winners[0]) > 1 else super().claims(rules, winners, seats, is_void)

    def _charges(self, contest: Contest, owed: int) -> list[Payment]:
        best, losers = _winners_and_losers(contest)
        return [Payment(seat, best[0], owed, "loses") for seat in losers if len(best) == 1]


class LowestPays(_PotStays):
    name = "lowest-pays"
    summary = "every lowest seat pays 1 to the pot"
    is_contested = False

    def claims(self, rules: PotRules, winners: list[Seats], seats: Seats, is_void: bool) -> list[Claim]:
        return [CARRIED]

    def _charges(self, contest: Contest, owed: int) -> list[Payment]:
        values = contest.values[0]
        lowest = min((values[seat] for seat in contest.live), default=0)
        return [Payment(seat, None, 1, "is lowest") for seat in contest.live if values[seat] == lowest]


class Between(Payout):
    """Its sides `high` and `low` value the one seat's hand with a first-card ace counted each way."""

    name = "between"
    summary = "a third card between the first two wins the bet, outside loses it, and matching one loses double"
    is_contested = False
    is_against_pot = True

    def checked_sides(self, sides: tuple[Side, ...], counts: Counts, deck_type: DeckType) -> tuple[Side, ...]:
        super().checked_sides(sides, counts, deck_type)
        if counts.hole != (3, 3) or counts.board.most or deck_type.jokers:
            raise RuleError("'between' needs three hole cards, and no board or jokers")
        return Side("high", "between"), Side("low", "between", lowest=True)

    def judge(self, rules: PotRules, contest: Contest, seats: Seats) -> list[Claim]:
        if not seats:
            return [CARRIED]
        side, placing = self._placing(contest)
        return [Claim(side, seats if placing == BETWEEN else ())]

    def pay(self, rules: PotRules, runs: list[Contest], stakes: Stakes) -> Paid:
        contest, bets, dead_money = runs[0], stakes.bets, stakes.dead_money + sum(stakes.antes)
        if stakes.rake:
            ((dead_money, _),) = pots.raked([(dead_money, ())], stakes.rake)
        if not contest.live:
            return Paid(list(bets), [PaidPot(dead_money, (), [CARRIED], [[]])], [])
        if len(contest.live) > 1:
            raise RuleError(f"one seat plays against the pot, not {len(contest.live)}")
        (seat,) = contest.live
        stake = min(bets[seat], dead_money)  # The pot cannot match more, so the rest returns.
        returned = [bet - stake if other == seat else bet for other, bet in enumerate(bets)]
        (claim,) = self.judge(rules, contest, contest.live)
        pot = PaidPot(dead_money + stake, contest.live, [claim], [[2 * stake] if claim.seats else []])
        _, placing = self._placing(contest)
        payments = [Payment(seat, None, stake, "matches an end and loses double")] if placing == MATCHED else []
        return Paid(returned, [pot], payments)

    def _placing(self, contest: Contest) -> tuple[int, int]:
        """The side that the seat declared, and where its third card fell by that side."""
        seat = contest.live[0]
        side = int(contest.declared is not None and contest.declared[seat] == "low")
        return side, contest.values[side][seat]


_PAYOUTS = {kind.name: kind() for kind in (OrdinaryPot, MatchPot, PayWinner, LowestPays, Between)}


def payout_named(name: object) -> Payout:
    return _PAYOUTS[resolve("rule", name, _PAYOUTS)]


def payout_of(rules: PotRules) -> Payout:
    """The rules know their payout only by its base class, which is in an earlier layer."""
    return cast("Payout", rules.payout)
