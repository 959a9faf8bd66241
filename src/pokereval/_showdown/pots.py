"""Builds side pots from bets, finds each one's winners, and divides its chips."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pokereval._support.errors import RuleError

Seats = tuple[int, ...]
Declared = Sequence[str | None] | None


class Claim(NamedTuple):
    """A share of a pot. The pot is divided evenly among the parts that have a claim, and each among its claims."""

    side: int | None  # None when no hand decided it
    seats: Seats  # who share it; none if it is carried
    part: int = 0


CARRIED = Claim(None, ())


class PaidPot(NamedTuple):
    amount: int
    seats: Seats
    claims: list[Claim]
    chips: list[list[int]]  # for each claim and each of its seats
    runs: Sequence[int] = ()  # the number of each claim's run, if there are several


def layers(bets: Sequence[int], live: Seats, dead_money: int) -> tuple[list[int], list[tuple[int, Seats]]]:
    """The chips that return unmatched, and each pot's amount with the seats that can win it."""
    ceiling = sorted(bets)[-2] if len(bets) > 1 else 0
    if all(bets[seat] == ceiling for seat in live) and max(bets) == ceiling:  # the usual case, kept quick
        return [0] * len(bets), [(sum(bets) + dead_money, live)]
    matched = [min(bet, ceiling) for bet in bets]
    returned = [bet - kept for bet, kept in zip(bets, matched)]
    levels = sorted({matched[seat] for seat in live}) or [0]
    pots, taken = [], -dead_money
    for level in levels:
        # The last pot also takes what folded seats put in above every live bet.
        reached = sum(matched) if level == levels[-1] else sum([min(bet, level) for bet in matched])
        if reached > taken or level == levels[-1]:
            pots.append((reached - taken, tuple([seat for seat in live if matched[seat] >= level])))
        taken = reached
    return returned, pots


def vacated_pots(bets: Sequence[int], covered: int, claimants: Sequence[Sequence[int]]) -> list[tuple[int, Seats]]:
    """The side pots of the matched bets above `covered`, which no seat at the showdown has put in.

    `claimants` lists groups of seats. Each pot goes to the seats in it from the last group that has any.
    """
    ceiling = sorted(bets)[-2] if len(bets) > 1 else 0
    found: list[tuple[int, Seats]] = []
    for level in sorted({bet for bet in bets if covered < bet <= ceiling}):
        groups = (tuple(seat for seat in group if bets[seat] >= level) for group in reversed(claimants))
        amount, seats = (level - covered) * sum(bet >= level for bet in bets), next(filter(None, groups), ())
        if found and found[-1][1] == seats:
            amount += found.pop()[0]
        found.append((amount, seats))
        covered = level
    return found


def shared_by(amount: int, seats: Seats) -> PaidPot:
    """A pot that no hand decides. With no seats, it is carried."""
    return PaidPot(amount, seats, [Claim(None, seats)], [evenly(amount, len(seats))])


def best_seats(values: Sequence[int], seats: Sequence[int]) -> Seats:
    """Those of the seats that have the best value; none if all have 0."""
    best = 1
    found: Seats = ()
    for seat in seats:
        if values[seat] >= best:
            found = (*found, seat) if values[seat] == best else (seat,)
            best = values[seat]
    return found


def winners(values: list[list[int]], seats: Seats, declared: Declared) -> list[Seats]:
    """For each side. A seat that declares both ways, and fails at either, drops out of both."""
    if declared is None:
        return [best_seats(side, seats) for side in values]

    def among(competing: Sequence[int]) -> list[Seats]:
        entered = [[seat for seat in competing if declared[seat] in (way, "both")] for way in ("high", "low")]
        return list(map(best_seats, values, entered))

    high, low = among(seats)
    return among([seat for seat in seats if declared[seat] != "both" or (seat in high and seat in low)])


def raked(pots: list[tuple[int, Seats]], rake: int) -> list[tuple[int, Seats]]:
    """Each pot pays in proportion, rounded down, and the rest comes from the first that can pay it."""
    total = sum(amount for amount, _ in pots)
    if rake > total:
        raise RuleError(f"the rake of {rake} is more than the {total} in the pots")
    amounts = [amount - rake * amount // total for amount, _ in pots]
    owed = sum(amounts) - (total - rake)
    for number, amount in enumerate(amounts):
        amounts[number], owed = max(amount - owed, 0), max(owed - amount, 0)
    return [(amount, seats) for amount, (_, seats) in zip(amounts, pots)]


def evenly(amount: int, ways: int) -> list[int]:
    """Odd chips go to the first."""
    each, odd = divmod(amount, ways or 1)
    return [each + 1] * odd + [each] * (ways - odd) if ways else []


def _amounts(amount: int, claims: list[Claim]) -> list[int]:
    sizes = Counter(claim.part for claim in claims)
    shares = {part: evenly(share, size) for (part, size), share in zip(sizes.items(), evenly(amount, len(sizes)))}
    return [shares[claim.part].pop(0) for claim in claims]


def divide(amount: int, claims: list[Claim]) -> list[list[int]]:
    """Odd chips go to the first part, within it to the first claim, and within that to its first seats."""
    if len(claims) == 1:
        return [evenly(amount, len(claims[0].seats))]
    chips = [evenly(share, len(claim.seats)) for share, claim in zip(_amounts(amount, claims), claims)]
    # Among seats that won the same sides, one must not collect the odd chip of each.
    alike: dict[tuple[int, ...], list[int]] = {}
    for seat in dict.fromkeys(seat for claim in claims for seat in claim.seats):
        alike.setdefault(tuple(n for n, claim in enumerate(claims) if seat in claim.seats), []).append(seat)
    for numbers, seats in alike.items():
        turn = 0
        for number in numbers:
            places = [claims[number].seats.index(seat) for seat in seats]
            total = sum(chips[number][place] for place in places)
            for place, share in zip(places[turn:] + places[:turn], evenly(total, len(places))):
                chips[number][place] = share
            turn = (turn + total) % len(places)
    return chips


def each_seats_share(claim: Claim, claims: list[Claim]) -> Fraction:
    """Of the whole pot, for a seat in one of its claims."""
    parts = [other.part for other in claims]
    return Fraction(1, len(set(parts)) * parts.count(claim.part) * len(claim.seats))


def fractions(claims: list[Claim], seat_count: int) -> list[Fraction]:
    """Each seat's share of the pot."""
    shares = [Fraction(0)] * seat_count
    for claim in claims:
        for seat in claim.seats:
            shares[seat] += each_seats_share(claim, claims)
    return shares
