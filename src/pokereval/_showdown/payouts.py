"""The kinds of payout. Showdowns, equity and matches all ask these who gets the pot."""

from typing import NamedTuple, cast

from pokereval import _core
from pokereval._cards.deck_type import DeckType
from pokereval._core import Contest
from pokereval._rules.counts import Counts
from pokereval._rules.pot_rules import PayoutRule, PotRules
from pokereval._rules.rules import Rules
from pokereval._rules.sides import Side
from pokereval._showdown.hands import BETWEEN, MATCHED
from pokereval._showdown.pots import CARRIED, Claim, PaidPot, Seats, as_claims, vacated_pot
from pokereval._showdown.stakes import Stakes
from pokereval._support.checks import resolve
from pokereval._support.errors import RuleError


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

    def upheld(self, claims: list[Claim]) -> list[Claim]:
        """What becomes of the claims that the cards would give on an ordinary pot."""
        return claims

    def judge(self, contest: Contest) -> list[Claim]:
        """The shares of one pot that every live seat could win."""
        return self.upheld(as_claims(contest.claims(contest.live)))

    def pay(self, rules: Rules, runs: list[Contest], stakes: Stakes) -> Paid:
        """`runs` has a contest for each board, which only an ordinary pot can have several of."""
        contest = runs[0]
        if contest.is_void or self.keeps_pot:  # Every pot stays on the table, so no seat that has left takes one.
            stakes = stakes._replace(departures=())
        returned, pots = build_pots(rules, stakes, contest.live)
        paid = [
            vacated_pot(amount, seats) if is_vacated else self._pay_runs(runs, amount, seats)
            for amount, seats, is_vacated in pots
        ]
        if self.is_ordinary or contest.is_void:
            return Paid(returned, paid, [])
        total = self._played_for(contest, stakes, sum(pot.amount for pot in paid if not pot.is_vacated))
        return Paid(returned, paid, self._charges(contest, min(total, rules.pot.cap or total)))

    def _played_for(self, contest: Contest, stakes: Stakes, total: int) -> int:
        """How much of the `total` in the pots counts toward what the losers pay."""
        return total

    def _pay_runs(self, runs: list[Contest], amount: int, seats: Seats) -> PaidPot:
        if len(runs) == 1:
            return self._pay_pot(runs[0], amount, seats)
        each = [self._pay_pot(run, share, seats) for run, share in zip(runs, _core.share_evenly(amount, len(runs)))]
        claims, chips = [claim for pot in each for claim in pot.claims], [won for pot in each for won in pot.chips]
        return PaidPot(amount, seats, claims, chips, [run for run, pot in enumerate(each) for _ in pot.claims])

    def _pay_pot(self, contest: Contest, amount: int, seats: Seats) -> PaidPot:
        claims, chips = contest.divide(amount, seats)
        return PaidPot(amount, seats, as_claims(claims), chips)

    def _charges(self, contest: Contest, owed: int) -> list[Payment]:
        """What the losers pay besides their bets. `owed` is the amount of the pot, up to the game's cap."""
        return []


def build_pots(rules: Rules, stakes: Stakes, live: Seats) -> tuple[list[int], list[tuple[int, Seats, bool]]]:
    """Each seat's unmatched chips. Then each pot's amount, the seats that can win it, and whether it is vacated."""
    dead_money = stakes.dead_money + sum(stakes.antes)
    returned, pots = _core.build_pots(
        rules.scoring.scorer, stakes.bets, live, dead_money, stakes.rake, stakes.departures, stakes.limits
    )
    if not pots:
        raise _too_much_rake(stakes.rake, dead_money + sum(stakes.bets) - sum(returned))
    return returned, pots


def _too_much_rake(rake: int, total: int) -> RuleError:
    return RuleError(f"the rake of {rake} is more than the {total} in the pots")


def _winners_and_losers(contest: Contest) -> tuple[Seats, list[int]]:
    """Without a winner, nobody has lost."""
    best = _core.best_seats(contest.values[0])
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

    def _pay_pot(self, contest: Contest, amount: int, seats: Seats) -> PaidPot:
        return PaidPot(amount, seats, [CARRIED], [[]])


class PayWinner(_PotStays):
    name = "pay-winner"
    summary = "each loser pays the winner the amount of the pot, which stays"
    takes_cap = True

    def upheld(self, claims: list[Claim]) -> list[Claim]:
        return [CARRIED] if len(claims[0].seats) > 1 else claims

    def _played_for(self, contest: Contest, stakes: Stakes, total: int) -> int:
        best, _ = _winners_and_losers(contest)
        limit = stakes.limits[best[0]] if stakes.limits and best else None
        return total if limit is None else min(total, limit)

    def _charges(self, contest: Contest, owed: int) -> list[Payment]:
        best, losers = _winners_and_losers(contest)
        return [Payment(seat, best[0], owed, "loses") for seat in losers if len(best) == 1]


class LowestPays(_PotStays):
    name = "lowest-pays"
    summary = "every lowest seat pays 1 to the pot"
    is_contested = False

    def upheld(self, claims: list[Claim]) -> list[Claim]:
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

    def judge(self, contest: Contest) -> list[Claim]:
        if not contest.live:
            return [CARRIED]
        side, placing = self._placing(contest)
        return [Claim(side, contest.live if placing == BETWEEN else ())]

    def pay(self, rules: Rules, runs: list[Contest], stakes: Stakes) -> Paid:
        contest, bets, dead_money = runs[0], stakes.bets, stakes.dead_money + sum(stakes.antes)
        if stakes.rake > dead_money:
            raise _too_much_rake(stakes.rake, dead_money)
        dead_money -= stakes.rake
        if not contest.live:
            return Paid(list(bets), [PaidPot(dead_money, (), [CARRIED], [[]])], [])
        if len(contest.live) > 1:
            raise RuleError(f"one seat plays against the pot, not {len(contest.live)}")
        (seat,) = contest.live
        stake = min(bets[seat], dead_money)  # The pot cannot match more, so the rest returns.
        returned = [bet - stake if other == seat else bet for other, bet in enumerate(bets)]
        (claim,) = self.judge(contest)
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
