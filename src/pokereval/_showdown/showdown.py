"""The result of a showdown, which explains itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from pokereval._cards.card_sets import names_of
from pokereval._cards.notation import cards_text
from pokereval._rankings.hand import Hand
from pokereval._showdown.hands import hand_at
from pokereval._showdown.pots import PaidPot, fractions
from pokereval._showdown.settlement import Settlement


@dataclass(frozen=True)
class Award:
    """Chips that one seat takes from one pot. `side` and `hand` are None if no hand decided it."""

    __module__ = "pokereval"

    seat: int
    chips: int
    side: str | None
    hand: Hand | None


@dataclass(frozen=True)
class Pot:
    """The main pot or a side pot."""

    __module__ = "pokereval"

    amount: int
    seats: tuple[int, ...]  # who could win it
    awards: tuple[Award, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(sorted({award.seat for award in self.awards}))

    @property
    def carried(self) -> int:
        return self.amount - sum(award.chips for award in self.awards)


class Showdown:
    """Who gets what. Always `sum(net) + carried == dead_money`."""

    __module__ = "pokereval"
    __slots__ = ("_game", "_settled")

    def __init__(self, game: Any, settled: Settlement) -> None:
        self._game, self._settled = game, settled  # The Game is kept only to compare and to pickle.

    @property
    def payouts(self) -> tuple[int, ...]:
        """Chips that each seat takes from the pots, with any that nobody matched."""
        return self._settled.payouts

    @property
    def net(self) -> tuple[int, ...]:
        """Each seat's gain or loss, with bets, royalties and penalties."""
        return self._settled.net

    @property
    def carried(self) -> int:
        """Chips left on the table."""
        return self._settled.carried

    @property
    def shares(self) -> tuple[Fraction, ...]:
        """Each seat's part of one pot, whatever the bets."""
        return tuple(fractions(self._settled.claims(), len(self.payouts)))

    @property
    def hands(self) -> dict[str, tuple[Hand | None, ...]]:
        """For each side, each seat's hand; None if it folded or has none."""
        return {
            name: tuple(self._hand(side, seat) for seat in range(len(self.payouts)))
            for side, name in enumerate(self._sides)
        }

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot, then the side pots."""
        return tuple(Pot(pot.amount, pot.seats, tuple(self._awards(pot))) for pot in self._settled.pots)

    @property
    def _sides(self) -> tuple[str, ...]:
        return self._settled.rules.scoring.side_names

    def _hand(self, side: int, seat: int) -> Hand | None:
        return hand_at(self._settled.rules.scoring, self._settled.table, side, seat)

    def _awards(self, pot: PaidPot) -> Iterator[Award]:
        for (side, seats), chips in zip(pot.claims, pot.chips):
            for seat, won in zip(seats, chips):
                if side is None:
                    yield Award(seat, won, None, None)
                else:
                    yield Award(seat, won, self._sides[side], self._hand(side, seat))

    def _lines(self) -> Iterator[str]:
        all_pots = self.pots
        if self._settled.contest.is_void:
            yield "The deal is void."
        for number, pot in enumerate(all_pots):
            title = "Pot" if len(all_pots) == 1 else f"Side pot {number}" if number else "Main pot"
            yield f"{title} of {pot.amount}:" if pot.amount else f"{title}:"
            for award in pot.awards:
                yield f"  {self._call(pot, award)}"
            if pot.carried or not pot.awards:
                yield f"  {pot.carried} stays on the table" if pot.amount else "  Nobody takes it"
        for seat, chips in enumerate(self._settled.returned):
            if chips:
                yield f"Seat {seat} takes back {chips} that nobody matched"
        for payer, payee, chips, reason in self._settled.payments:
            yield f"Seat {payer} {reason}: pays {chips} to {'the pot' if payee is None else f'seat {payee}'}"

    def _call(self, pot: Pot, award: Award) -> str:
        tied = sum(other.side == award.side for other in pot.awards) > 1
        call = f"Seat {award.seat} " + (f"wins {award.chips}" if pot.amount else "ties" if tied else "wins")
        if award.hand is None:
            return f"{call}, as nobody has a winning hand" if tied else f"{call} unopposed"
        side = f" for {award.side}" if len(self._sides) > 1 else ""
        return f"{call}{side}: {award.hand} ({cards_text(award.hand.cards)})"

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def __repr__(self) -> str:
        return (
            f"<Showdown of {self._settled.rules.name}: payouts={self.payouts}, net={self.net}, carried={self.carried}>"
        )

    def _inputs(self) -> tuple[Any, ...]:
        settled = self._settled
        return self._game, settled.table, settled.contest.declared, settled.bets, settled.dead_money

    def __eq__(self, other: object) -> bool:
        return self._inputs() == other._inputs() if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._inputs())

    def __reduce__(self) -> tuple[Any, ...]:
        """As the public call that made it, which every later release can repeat."""
        settled, common_card = self._settled, self._settled.rules.plan.common_card
        hands, board, markers, exposed, wilds = settled.table
        if common_card and not settled.rules.scoring.scorer.supplies(b"".join(filter(None, hands))):
            hands, board = common_card.split(hands)
        options: dict[str, Any] = {
            "markers": list(markers),
            "exposed": None if exposed is None else list(exposed),
            "wilds": wilds and [None if wild is None else names_of(wild) for wild in wilds],
            "declared": settled.contest.declared,
            "bets": settled.bets,
            "dead_money": settled.dead_money,
        }
        return partial(self._game.showdown, **options), ([hand and list(hand) for hand in hands], list(board))


def settlement_of(showdown: Showdown) -> Settlement:
    """The way in for the other layers. It is a function so that Showdown needs no public name for it."""
    return showdown._settled  # noqa: SLF001
