"""Defines one class for each kind of payout. Showdowns, equity and matches all ask these who gets the pot."""

from typing import NamedTuple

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
from pokereval._support.checks import resolve_name
from pokereval._support.errors import RuleError


class Payment(NamedTuple):
    """Chips that a seat pays outside the pots, such as a royalty or a penalty."""

    payer: int
    payee: int | None  # None for the pot
    chips: int
    reason: str


class PayoutResult(NamedTuple):
    """All the chips that a payout moves at one showdown."""

    returned: list[int]  # for each seat, the chips that nobody matched
    pots: list[PaidPot]
    payments: list[Payment]


class Payout(PayoutRule):
    """The base of the payouts. Unless a subclass says otherwise, each side's winners get a share of each pot."""

    keeps_pot = False  # The pot stays on the table, whoever wins.

    def adjust_claims(self, claims: list[Claim]) -> list[Claim]:
        """Returns the claims under this payout, given those that the cards would have on an ordinary pot."""
        return claims

    def judge(self, contest: Contest) -> list[Claim]:
        """Returns how a pot would be shared if every live seat could win it."""
        return self.adjust_claims(as_claims(contest.claims(contest.live)))

    def pay(self, rules: Rules, runs: list[Contest], stakes: Stakes) -> PayoutResult:
        """Builds and pays the pots. `runs` has a contest for each run of the board.

        Only a game with an ordinary pot can have several runs.
        """
        contest = runs[0]
        if contest.is_void or self.keeps_pot:  # Every pot stays on the table, so no seat that has left takes one.
            stakes = stakes._replace(departures=())
        returned, pots = build_pots(rules, stakes, contest.live)
        paid = [
            vacated_pot(amount, seats) if is_vacated else self._pay_runs(runs, amount, seats)
            for amount, seats, is_vacated in pots
        ]
        if self.is_ordinary or contest.is_void:
            return PayoutResult(returned, paid, [])
        total = self._amount_at_stake(contest, stakes, sum(pot.amount for pot in paid if not pot.is_vacated))
        return PayoutResult(returned, paid, self._penalties(contest, min(total, rules.pot.cap or total)))

    def _amount_at_stake(self, contest: Contest, stakes: Stakes, total: int) -> int:
        """Returns how much of the `total` in the pots counts toward what the losers pay."""
        return total

    def _pay_runs(self, runs: list[Contest], amount: int, seats: Seats) -> PaidPot:
        """Divides one pot evenly among the runs of the board, and pays each share."""
        if len(runs) == 1:
            return self._pay_pot(runs[0], amount, seats)
        each = [self._pay_pot(run, share, seats) for run, share in zip(runs, _core.share_evenly(amount, len(runs)))]
        claims, chips = [claim for pot in each for claim in pot.claims], [won for pot in each for won in pot.chips]
        return PaidPot(amount, seats, claims, chips, [run for run, pot in enumerate(each) for _ in pot.claims])

    def _pay_pot(self, contest: Contest, amount: int, seats: Seats) -> PaidPot:
        claims, chips = contest.divide(amount, seats)
        return PaidPot(amount, seats, as_claims(claims), chips)

    def _penalties(self, contest: Contest, owed: int) -> list[Payment]:
        """Returns what the losers pay besides their bets. `owed` is the amount of the pot, up to the game's cap."""
        return []


def build_pots(rules: Rules, stakes: Stakes, live: Seats) -> tuple[list[int], list[tuple[int, Seats, bool]]]:
    """Returns each seat's unmatched chips, and the pots.

    Each pot is its amount, the seats that can win it, and whether all the seats that paid into it have left.
    """
    dead_money = stakes.dead_money + sum(stakes.antes)
    returned, pots = _core.build_pots(
        rules.scoring.scorer, stakes.bets, live, dead_money, stakes.rake, stakes.departures, stakes.limits
    )
    if not pots:
        raise _rake_error(stakes.rake, dead_money + sum(stakes.bets) - sum(returned))
    return returned, pots


def _rake_error(rake: int, total: int) -> RuleError:
    return RuleError(f"the rake of {rake} is more than the {total} in the pots: take a smaller rake")


def _winners_and_losers(contest: Contest) -> tuple[Seats, list[int]]:
    """Returns the winners of the first side, and the other live seats. If nobody wins, nobody loses."""
    best = _core.best_seats(contest.values[0])
    return best, [seat for seat in contest.live if best and seat not in best]


class OrdinaryPot(Payout):
    """The usual payout, in which the winners take the pot and nothing else is paid."""

    name = "pot"
    is_ordinary = True


class MatchPot(Payout):
    name = "match-pot"
    summary = "the best hand takes the pot, and each loser matches it"
    takes_cap = True

    def _penalties(self, contest: Contest, owed: int) -> list[Payment]:
        _, losers = _winners_and_losers(contest)
        return [Payment(seat, None, owed, "loses and matches the pot") for seat in losers]


class _PotStays(Payout):
    """The base of the payouts in which nobody takes the pot at a showdown."""

    keeps_pot = True

    def _pay_pot(self, contest: Contest, amount: int, seats: Seats) -> PaidPot:
        return PaidPot(amount, seats, [CARRIED], [[]])


class PayWinner(_PotStays):
    name = "pay-winner"
    summary = "each loser pays the winner the amount of the pot, which stays"
    takes_cap = True

    def adjust_claims(self, claims: list[Claim]) -> list[Claim]:
        return [CARRIED] if len(claims[0].seats) > 1 else claims

    def _amount_at_stake(self, contest: Contest, stakes: Stakes, total: int) -> int:
        best, _ = _winners_and_losers(contest)
        limit = stakes.limits[best[0]] if stakes.limits and best else None
        return total if limit is None else min(total, limit)

    def _penalties(self, contest: Contest, owed: int) -> list[Payment]:
        best, losers = _winners_and_losers(contest)
        return [Payment(seat, best[0], owed, "loses") for seat in losers if len(best) == 1]


class LowestPays(_PotStays):
    name = "lowest-pays"
    summary = "every lowest seat pays 1 to the pot"
    is_contested = False

    def adjust_claims(self, claims: list[Claim]) -> list[Claim]:
        return [CARRIED]

    def _penalties(self, contest: Contest, owed: int) -> list[Payment]:
        values = contest.values[0]
        lowest = min((values[seat] for seat in contest.live), default=0)
        return [Payment(seat, None, 1, "is lowest") for seat in contest.live if values[seat] == lowest]


class Between(Payout):
    """The payout of Between the Sheets, in which one seat plays against the pot.

    Its sides `high` and `low` value that seat's hand with a first-card ace counted high and low.
    """

    name = "between"
    summary = "a third card between the first two wins the bet, outside loses it, and matching one loses double"
    is_contested = False
    is_against_pot = True

    def checked_sides(self, sides: tuple[Side, ...], counts: Counts, deck_type: DeckType) -> tuple[Side, ...]:
        super().checked_sides(sides, counts, deck_type)
        if counts.hole != (3, 3) or counts.board.max or deck_type.jokers:
            raise RuleError("'between' needs three hole cards, and no board or jokers")
        return Side("high", "between"), Side("low", "between", lowest=True)

    def judge(self, contest: Contest) -> list[Claim]:
        if not contest.live:
            return [CARRIED]
        side, outcome = self._outcome(contest)
        return [Claim(side, contest.live if outcome == BETWEEN else ())]

    def pay(self, rules: Rules, runs: list[Contest], stakes: Stakes) -> PayoutResult:
        contest, bets, dead_money = runs[0], stakes.bets, stakes.dead_money + sum(stakes.antes)
        if stakes.rake > dead_money:
            raise _rake_error(stakes.rake, dead_money)
        dead_money -= stakes.rake
        if not contest.live:
            return PayoutResult(list(bets), [PaidPot(dead_money, (), [CARRIED], [[]])], [])
        if len(contest.live) > 1:
            raise RuleError(f"one seat plays against the pot, not {len(contest.live)}: give None for the others")
        (seat,) = contest.live
        stake = min(bets[seat], dead_money)  # The pot cannot match more, so the rest returns.
        returned = [bet - stake if other == seat else bet for other, bet in enumerate(bets)]
        (claim,) = self.judge(contest)
        pot = PaidPot(dead_money + stake, contest.live, [claim], [[2 * stake] if claim.seats else []])
        _, outcome = self._outcome(contest)
        payments = [Payment(seat, None, stake, "matches an end and loses double")] if outcome == MATCHED else []
        return PayoutResult(returned, [pot], payments)

    def _outcome(self, contest: Contest) -> tuple[int, int]:
        """Returns the side that the seat declared, and where its third card fell on that side."""
        seat = contest.live[0]
        side = int(contest.declared is not None and contest.declared[seat] == "low")
        return side, contest.values[side][seat]


_PAYOUTS = {kind.name: kind() for kind in (OrdinaryPot, MatchPot, PayWinner, LowestPays, Between)}


def payout_named(name: object) -> Payout:
    """Returns the payout that the field `payout` names."""
    return _PAYOUTS[resolve_name("rule", name, _PAYOUTS)]


def payout_of(rules: PotRules) -> Payout:
    """Returns the game's payout with the methods that move chips, which the rules' own layer cannot name."""
    return _PAYOUTS[rules.payout.name]
