"""The result of a showdown, which explains itself."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from numbers import Number
from typing import TYPE_CHECKING, Any

from pokereval._cards.notation import cards_text
from pokereval._rankings.hand import Hand
from pokereval._showdown.hands import hand_at
from pokereval._showdown.pots import Judged, fractions
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.table_cards import TableCards, per_seat
from pokereval._support.checks import check_int, quoted, resolve
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._games.game import Game

_MOST_CHIPS = 10**100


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
    __slots__ = ("_game", "_given", "_settled")

    def __init__(self, game: "Game", settled: Settlement, given: tuple[Any, ...]) -> None:
        self._game, self._settled, self._given = game, settled, given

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
        return tuple(fractions(self._settled.overall(), len(self.payouts)))

    @property
    def hands(self) -> dict[str, tuple[Hand | None, ...]]:
        """For each side, each seat's hand; None if it folded or has none."""
        return {
            name: tuple(hand_at(self._game, self._settled.table, side, seat) for seat in range(len(self.payouts)))
            for side, name in enumerate(self._game.sides)
        }

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot, then the side pots."""
        return tuple(Pot(pot.amount, pot.seats, tuple(self._awards(pot))) for pot in self._settled.pots)

    def _awards(self, pot: Judged) -> Iterator[Award]:
        for (side, seats), chips in zip(pot.claims, pot.chips):
            for seat, won in zip(seats, chips):
                if side is None:
                    yield Award(seat, won, None, None)
                else:
                    yield Award(seat, won, self._game.sides[side], hand_at(self._game, self._settled.table, side, seat))

    def _lines(self) -> Iterator[str]:
        all_pots = self.pots
        if self._settled.void:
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
        side = f" for {award.side}" if len(self._game.sides) > 1 else ""
        return f"{call}{side}: {award.hand} ({cards_text(award.hand.cards)})"

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def __repr__(self) -> str:
        return f"<Showdown of {self._game.name}: payouts={self.payouts}, net={self.net}, carried={self.carried}>"

    def _inputs(self) -> tuple[Any, ...]:
        return self._game, self._settled.table, self._settled.declared, *self._given

    def __eq__(self, other: object) -> bool:
        return self._inputs() == other._inputs() if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._inputs())

    def __reduce__(self) -> tuple[Any, ...]:
        """As the public call that made it, which every later release can repeat."""
        from pokereval._cards.card_sets import named

        hands, board, markers, exposed, wilds = self._settled.table
        live = [hand for hand in hands if hand]
        if not self._game._supplies(b"".join(live)):  # stud's common last card
            hands, board = tuple(hand and hand[:-1] for hand in hands), live[0][-1:]
        options: dict[str, Any] = {
            "markers": list(markers),
            "exposed": None if exposed is None else list(exposed),
            "wilds": wilds and [None if wild is None else named(wild) for wild in wilds],
            "declared": self._settled.declared,
            "bets": self._given[0],
            "dead_money": self._given[1],
        }
        return partial(self._game.showdown, **options), ([hand and list(hand) for hand in hands], list(board))


def settle(
    game: "Game", table: TableCards, declared: Iterable[str | None] | None, bets: Iterable[int] | None, dead_money: int
) -> Showdown:
    seats = len(table.hands)
    chips = (0,) * seats if bets is None else per_seat("bets", bets, seats)
    if not all(type(bet) is int and 0 <= bet <= _MOST_CHIPS for bet in (*chips, dead_money)):
        chips = tuple(_chips(f"the bet of seat {seat}", bet) for seat, bet in enumerate(chips))
        dead_money = _chips("dead_money", dead_money)
    ways = None if declared is None else _declarations(game, table, per_seat("declared", declared, seats))
    settled = Settlement(game._rules, table, game._values(table), ways, chips, dead_money)
    return Showdown(game, settled, (chips, dead_money))


def _chips(what: str, amount: Any) -> int:
    if isinstance(amount, Number) and not hasattr(amount, "__index__"):
        raise RuleError(f"{what} must be a whole number of chips, given as an int, not {quoted(amount)}")
    chips = check_int(what, amount)
    if chips > _MOST_CHIPS:
        raise RuleError(f"{what} is more than the limit of 10**100 chips")
    return chips


def _declarations(game: "Game", table: TableCards, declared: tuple[Any, ...]) -> tuple[str | None, ...] | None:
    if all(way is None for way in declared):
        return None
    allowed = game._rules.declarations
    ways: list[str | None] = []
    for seat, way in enumerate(declared):
        way = None if way is None else resolve(f"declaration from seat {seat}:", way, ("high", "low", "both"))
        if way is not None and way not in allowed:
            rule = f"allows only {' or '.join(allowed)}" if allowed else "has no declarations: cards speak"
            raise RuleError(f"seat {seat} declared {way}, but {game.name} {rule}")
        ways.append(way)
    for seat, way in enumerate(ways):
        if way is None and table.hands[seat] is not None:
            raise RuleError(f"seat {seat} is still in but has not declared, as others have")
    return tuple(ways)
