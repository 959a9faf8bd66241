"""The Equity type."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from pokereval import _core

# One way a deal can go for a seat: its share of the pot, the same as a float, and how much comes from each side.
# It is a plain tuple, since stored results hold it.
Share = tuple[Fraction, float, tuple[float, ...]]


@dataclass(frozen=True, repr=False)
class Equity:
    """Each figure is a tuple with one entry a seat."""

    __module__ = "pokereval"

    stderr: tuple[float, ...]  # of the equity; 0 when exact
    samples: int  # 0 when exact
    method: str  # as docs/equity.md lists them
    model: str  # what was assumed about choices still to come
    _sides: tuple[str, ...]
    _odds: tuple[tuple[tuple[Share, float], ...], ...]
    chips: tuple[float, ...] | None = None  # the expected payout, if the question had bets or dead money

    @property
    def exact(self) -> bool:
        return self.method != "sample"

    @property
    def equity(self) -> tuple[float, ...]:
        """The expected share of the pot."""
        return _core.means(self._odds)

    @property
    def win(self) -> tuple[float, ...]:
        """The chance of the whole pot."""
        return _core.means(self._odds, lambda share: share[1] == 1)

    @property
    def tie(self) -> tuple[float, ...]:
        """The chance of a part of it."""
        return _core.means(self._odds, lambda share: 0 < share[1] < 1)

    @property
    def sides(self) -> dict[str, tuple[float, ...]]:
        """The equity that comes from each side of the pot."""
        return {name: self._from_side(side) for side, name in enumerate(self._sides)}

    def _from_side(self, side: int) -> tuple[float, ...]:
        return _core.means(self._odds, lambda share: share[2][side])

    @property
    def share_odds(self) -> tuple[dict[Fraction, float], ...]:
        """The chance of each share of the pot, largest first."""
        odds: list[dict[Fraction, float]] = [{} for _ in self._odds]
        for found, seat in zip(odds, self._odds):
            for share, chance in sorted(seat, reverse=True):
                found[share[0]] = found.get(share[0], 0.0) + chance
        return tuple(odds)

    def to_dict(self) -> dict[str, Any]:
        """As JSON types, with each share in `share_odds` as text."""
        by_seat = {key: list(getattr(self, key)) for key in ("equity", "win", "tie", "stderr")}
        return by_seat | {
            "sides": {name: list(shares) for name, shares in self.sides.items()},
            **{key: getattr(self, key) for key in ("exact", "samples", "method", "model")},
            "share_odds": [{str(share): chance for share, chance in seat.items()} for seat in self.share_odds],
            "chips": None if self.chips is None else list(self.chips),
        }

    def __repr__(self) -> str:
        how = "exact" if self.exact else f"{self.samples:,} samples, stderr {max(self.stderr):.2g}"
        return f"<Equity {', '.join(f'{equity:.2%}' for equity in self.equity)} ({how})>"


def with_chips(result: Equity, live: Sequence[int], chips: Sequence[float]) -> Equity:
    """For all the seats, from the result for those that are `live`."""
    nothing = (((Fraction(0), 0.0, (0.0,) * len(result._sides)), 1.0),)  # noqa: SLF001
    odds, errors = dict(zip(live, result._odds)), dict(zip(live, result.stderr))  # noqa: SLF001
    seats = range(len(chips))
    return dataclasses.replace(
        result,
        stderr=tuple(errors.get(seat, 0.0) for seat in seats),
        _odds=tuple(odds.get(seat, nothing) for seat in seats),
        chips=tuple(chips),
    )
