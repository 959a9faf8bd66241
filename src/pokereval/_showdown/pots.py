"""Records how a pot was paid. The kernels in kernels/chips build and divide the pots."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from pokereval import _core

Seats = tuple[int, ...]
Declared = tuple[str | None, ...] | None


class Claim(NamedTuple):
    """A share of a pot. The pot is divided evenly among the parts that have a claim, and each among its claims."""

    side: int | None  # None when no hand decided it
    seats: Seats  # the seats that share it; empty if it is carried
    part: int = 0


CARRIED = Claim(None, ())


class PaidPot(NamedTuple):
    """A pot, with the seats that could win it and the chips that each claim took from it."""

    amount: int
    seats: Seats
    claims: list[Claim]
    chips: list[list[int]]  # for each claim and each of its seats
    runs: Sequence[int] = ()  # the number of each claim's run, if there are several
    is_vacated: bool = False  # No live seat could win the pot, so it went to the seats that left it last.


def as_claims(claims: Iterable[tuple[int | None, Seats, int]]) -> list[Claim]:
    """Converts the plain tuples that the core returns to Claims."""
    return list(map(Claim._make, claims))


def vacated_pot(amount: int, seats: Seats) -> PaidPot:
    """Shares a pot that no live seat can win among the `seats` that left it last. With none, it is carried."""
    return PaidPot(amount, seats, [Claim(None, seats)], [_core.share_evenly(amount, len(seats))], is_vacated=True)


def share_per_seat(claim: Claim, claims: list[Claim]) -> Fraction:
    """Returns the fraction of the whole pot that goes to each seat in `claim`, which is one of `claims`."""
    parts = [other.part for other in claims]
    return Fraction(1, len(set(parts)) * parts.count(claim.part) * len(claim.seats))


def fractions(claims: list[Claim], seat_count: int) -> list[Fraction]:
    """Returns each seat's fraction of a pot that has these claims."""
    shares = [Fraction(0)] * seat_count
    for claim in claims:
        for seat in claim.seats:
            shares[seat] += share_per_seat(claim, claims)
    return shares
