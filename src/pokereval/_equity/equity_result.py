"""The `Equity` class, which is the result of `equity`."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from pokereval import _core
from pokereval._support.lazy import LazyFields, lazy_fields
from pokereval._support.literals import MethodUsed

# A Share is one outcome for a seat: its share of the pot, the same share as a float, and the part from each side.
# It is a plain tuple because pickles hold it.
Share = tuple[Fraction, float, tuple[float, ...]]


@lazy_fields
@dataclass(frozen=True, repr=False)
class Equity(LazyFields):
    """The result of `equity`. Each figure is a tuple with one entry for each seat.

    Attributes:
        stderr: The standard error of `equity`, or 0 if the result is exact.
        samples: How many deals were sampled, or 0 if the result is exact.
        method: The method that found the result.
        model: What was assumed about choices still to come.
        chips: The expected payout, ignoring odd chips. It is None unless the question had bets or dead money.

    Examples:
        >>> result = pe.equity(["AhKh", "AsKd"], "2h 7h 9c")
        >>> [round(share, 3) for share in result.equity], round(result.tie[0], 3)
        ([0.682, 0.318], 0.636)
        >>> result.exact, round(result.win[0], 3)
        (True, 0.364)
        >>> {share: round(chance, 3) for share, chance in result.share_odds[0].items()}
        {Fraction(1, 1): 0.364, Fraction(1, 2): 0.636}
        >>> round(result.sides["high"][0], 3)
        0.682
    """

    __module__ = "pokereval"

    stderr: tuple[float, ...]
    samples: int
    method: MethodUsed
    model: str
    _sides: tuple[str, ...]
    _odds: tuple[tuple[tuple[Share, float], ...], ...]
    chips: tuple[float, ...] | None = None

    __dict__ = property(LazyFields.__getstate__)  # This makes `vars` show the fields that are not yet built.

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return self.method != "sample"

    @property
    def equity(self) -> tuple[float, ...]:
        """The expected share of the pot. The shares sum to less than 1 in a game where a pot can be carried over."""
        # A new result holds only the core's numbers, in its recipe. Reading them there saves building the fields.
        recipe: tuple[object, _core.EquityNumbers] | None = getattr(self, "_recipe", None)
        return recipe[1].equity if recipe else _core.mean_shares(self._odds)

    @property
    def win(self) -> tuple[float, ...]:
        """The chance of winning the whole pot."""
        return _core.mean_shares(self._odds, lambda share: share[1] == 1)

    @property
    def tie(self) -> tuple[float, ...]:
        """The chance of winning only a part of the pot."""
        return _core.mean_shares(self._odds, lambda share: 0 < share[1] < 1)

    @property
    def sides(self) -> dict[str, tuple[float, ...]]:
        """The equity that comes from each side. A pot that nobody wins counts toward the first."""
        return {name: self._from_side(side) for side, name in enumerate(self._sides)}

    def _from_side(self, side: int) -> tuple[float, ...]:
        return _core.mean_shares(self._odds, lambda share: share[2][side])

    @property
    def share_odds(self) -> tuple[dict[Fraction, float], ...]:
        """The chance of each share of the pot, largest first: scoops, halves and quarters."""
        odds: list[dict[Fraction, float]] = [{} for _ in self._odds]
        for found, seat in zip(odds, self._odds):
            for share, chance in sorted(seat, reverse=True):
                found[share[0]] = found.get(share[0], 0.0) + chance
        return tuple(odds)

    def to_dict(self) -> dict[str, Any]:
        """Returns the result as a dict of JSON types, with each share in `share_odds` as text.

        Examples:
            >>> pe.equity(["AsAd", "KsKd"], "2c 7d 9h Js 3s").to_dict()["equity"]
            [1.0, 0.0]
        """
        by_seat = {key: list(getattr(self, key)) for key in ("equity", "win", "tie", "stderr")}
        return by_seat | {
            "sides": {name: list(shares) for name, shares in self.sides.items()},
            **{key: getattr(self, key) for key in ("exact", "samples", "method", "model")},
            "share_odds": [{str(share): chance for share, chance in seat.items()} for seat in self.share_odds],
            "chips": None if self.chips is None else list(self.chips),
        }

    def _describe_method(self) -> str:
        return "exact" if self.exact else f"{self.samples:,} samples, stderr {max(self.stderr):.2g}"

    def __repr__(self) -> str:
        return f"<Equity {', '.join(f'{equity:.2%}' for equity in self.equity)} ({self._describe_method()})>"

    def _repr_html_(self) -> str:
        from html import escape

        from pokereval._support.notebook import bar, block, table

        shares = {"Equity": self.equity, "Win": self.win, "Tie": self.tie}
        columns = [*shares.items(), *(self.sides.items() if len(self._sides) > 1 else ())]
        rows = [
            [f"Seat {seat}", bar(win, equity - win), *(f"{figures[seat]:.2%}" for _, figures in columns)]
            for seat, (equity, win) in enumerate(zip(self.equity, self.win))
        ]
        for row, chips in zip(rows, self.chips or ()):
            row.append(f"{chips:,.1f}")
        headings = ["", "", *(escape(name) for name, _ in columns), *(["Chips"] if self.chips else [])]
        return block(table(headings, rows), escape(f"{self._describe_method().capitalize()}; {self.model}"))
