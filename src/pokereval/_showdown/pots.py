"""Builds side pots from bets, finds each one's winners, and divides its chips."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

Seats = tuple[int, ...]
Declared = Sequence[str | None] | None


class Claim(NamedTuple):
    """One equal part of a pot."""

    side: int | None  # None when no hand decided it
    seats: Seats  # who share it; none if it is carried


CARRIED = Claim(None, ())


class PaidPot(NamedTuple):
    amount: int
    seats: Seats
    claims: list[Claim]
    chips: list[list[int]]  # for each claim and each of its seats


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


def _evenly(amount: int, ways: int) -> list[int]:
    each, odd = divmod(amount, ways or 1)
    return [each + 1] * odd + [each] * (ways - odd) if ways else []


def divide(amount: int, parts: list[Claim]) -> list[list[int]]:
    """Odd chips go to the first part, and within a part to its first seats."""
    if len(parts) == 1:
        return [_evenly(amount, len(parts[0].seats))]
    chips = [_evenly(share, len(part.seats)) for share, part in zip(_evenly(amount, len(parts)), parts)]
    # Among seats that won the same parts, one must not collect the odd chip of each.
    alike: dict[tuple[int, ...], list[int]] = {}
    for seat in dict.fromkeys(seat for part in parts for seat in part.seats):
        alike.setdefault(tuple(n for n, part in enumerate(parts) if seat in part.seats), []).append(seat)
    for numbers, seats in alike.items():
        turn = 0
        for number in numbers:
            places = [parts[number].seats.index(seat) for seat in seats]
            total = sum(chips[number][place] for place in places)
            for place, share in zip(places[turn:] + places[:turn], _evenly(total, len(places))):
                chips[number][place] = share
            turn = (turn + total) % len(places)
    return chips


def fractions(parts: list[Claim], seat_count: int) -> list[Fraction]:
    """Each seat's part of the pot."""
    shares = [Fraction(0)] * seat_count
    for part in parts:
        for seat in part.seats:
            shares[seat] += Fraction(1, len(parts) * len(part.seats))
    return shares
