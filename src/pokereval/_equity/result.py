"""Adds up the core's counts, and reads equities from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import cast

from pokereval._equity.spot import Spot, traits
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.payouts import payout_of

# One way a deal can go for a seat: its share of the pot, the same as a float, and how much comes from each side.
Share = tuple[Fraction, float, tuple[float, ...]]


@dataclass(frozen=True, repr=False)
class Equity:
    """Each figure is a tuple with one entry a seat."""

    __module__ = "pokereval"

    stderr: tuple[float, ...]  # of the equity; 0 when exact
    samples: int  # 0 when exact
    method: str  # enumeration, rank-multisets, sweep or sample
    model: str  # what was assumed about choices still to come
    _sides: tuple[str, ...]
    _odds: tuple[tuple[tuple[Share, float], ...], ...]

    def _mean(self, worth: Callable[[Share], float]) -> tuple[float, ...]:
        return tuple([sum([worth(share) * chance for share, chance in seat]) for seat in self._odds])

    @property
    def exact(self) -> bool:
        return self.method != "sample"

    @property
    def equity(self) -> tuple[float, ...]:
        """The expected share of the pot."""
        return self._mean(lambda share: share[1])

    @property
    def win(self) -> tuple[float, ...]:
        """The chance of the whole pot."""
        return self._mean(lambda share: share[1] == 1)

    @property
    def tie(self) -> tuple[float, ...]:
        """The chance of a part of it."""
        return self._mean(lambda share: 0 < share[1] < 1)

    @property
    def sides(self) -> dict[str, tuple[float, ...]]:
        """The equity that comes from each side of the pot."""
        return {name: self._from_side(side) for side, name in enumerate(self._sides)}

    def _from_side(self, side: int) -> tuple[float, ...]:
        return self._mean(lambda share: share[2][side])

    @property
    def share_odds(self) -> tuple[dict[Fraction, float], ...]:
        """The chance of each share of the pot, largest first."""
        odds: list[dict[Fraction, float]] = [{} for _ in self._odds]
        for found, seat in zip(odds, self._odds):
            for share, chance in sorted(seat, reverse=True):
                found[share[0]] = found.get(share[0], 0.0) + chance
        return tuple(odds)

    def __repr__(self) -> str:
        how = "exact" if self.exact else f"{self.samples:,} samples, stderr {max(self.stderr):.2g}"
        return f"<Equity {', '.join(f'{equity:.2%}' for equity in self.equity)} ({how})>"


def _share(rules: Rules, seats: int, code: int) -> Share:
    known = traits(rules).shares
    if (seats, code) not in known:
        known[seats, code] = _read_code(rules, seats, code)
    return cast("Share", known[seats, code])


def _read_code(rules: Rules, seats: int, code: int) -> Share:
    """Stages a code of kernels/equity/tally.h for the game's payout: the seat is number 0, beside enough others."""
    sides, base = len(rules.scoring.sides), seats + 2
    digits = [code // base**side % base for side in range(sides)]
    winners = [() if digit > seats else tuple(range(digit)) or (1,) for digit in digits]
    claims = payout_of(rules.pot).claims(rules.pot, winners, tuple(range(seats)), is_void=code == base**sides)
    parts = [Fraction(0)] * sides
    for claim in claims:
        if 0 in claim.seats:
            parts[claim.side or 0] = Fraction(1, len(claims) * len(claim.seats))
    total = sum(parts, Fraction(0))
    return total, float(total), tuple(map(float, parts))


class Tally:
    def __init__(self, spot: Spot) -> None:
        self.game, self.seats = spot.game, len(spot.hands)
        self.model = traits(rules_of(spot.game)).model + "; one common last card, as the deck is short" * bool(
            spot.common
        )
        self.cells: dict[tuple[int, int], tuple[float, float]] = {}
        self.weight = self.square = 0.0

    def add(self, cells: Iterable[tuple[int, int, float, float]]) -> None:
        for seat, code, weight, square in cells:
            before = self.cells.get((seat, code), (0.0, 0.0))
            self.cells[seat, code] = before[0] + weight, before[1] + square
            if not seat:
                self.weight += weight
                self.square += square

    def effective_samples(self) -> float:
        return self.weight**2 / self.square if self.square else 0.0

    def errors(self) -> tuple[float, ...]:
        """Standard errors of the weighted means, by the delta method."""
        shares = {(seat, code): _share(rules_of(self.game), self.seats, code)[1] for seat, code in self.cells}
        means, spreads = [0.0] * self.seats, [0.0] * self.seats
        for key, (weight, _) in self.cells.items():
            means[key[0]] += shares[key] * weight / self.weight
        for key, (_, square) in self.cells.items():
            spreads[key[0]] += square / self.weight * (shares[key] - means[key[0]]) ** 2 / self.weight
        # An outcome that has not come up yet may still be possible, so the error is never under one sample's worth.
        unseen = 1 / max(self.effective_samples(), 1.0)
        return tuple(sqrt(spread + unseen**2) for spread in spreads)

    def result(self, method: str, samples: int = 0) -> Equity:
        rules, seats = rules_of(self.game), self.seats
        odds: list[list[tuple[Share, float]]] = [[] for _ in range(seats)]
        for (seat, code), (weight, _) in self.cells.items():
            odds[seat].append((_share(rules, seats, code), weight / self.weight))
        errors = self.errors() if samples else (0.0,) * seats
        return Equity(errors, samples, method, self.model, self.game.sides, tuple(map(tuple, odds)))
