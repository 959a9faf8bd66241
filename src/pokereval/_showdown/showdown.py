"""Defines Showdown, which is the result of `Game.showdown`, and its Pots and Awards."""

import copyreg
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import repeat
from typing import Any

from pokereval import _core
from pokereval._cards.card_sets import card_set_text
from pokereval._cards.notation import cards_text
from pokereval._rankings.hand import Hand
from pokereval._rules.rules import rules_of
from pokereval._showdown.card_counts import is_showdown
from pokereval._showdown.hands import hand_of_seat, hand_to_beat
from pokereval._showdown.pots import PaidPot, fractions
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.stakes import Stakes
from pokereval._showdown.table_cards import TableCards


@dataclass(frozen=True)
class Award:
    """Chips that one seat takes from one pot.

    Attributes:
        seat: The seat that takes the chips.
        chips: How many chips it takes.
        side: The side that the seat won, or None if no hand decided it.
        hand: The winning hand, or None if no hand decided it.

    Examples:
        >>> result = pe.game("holdem").showdown(["As Ad", "Ks Kd"], "2c 7d 9h Js 3s", bets=[10, 10])
        >>> award = result.pots[0].awards[0]
        >>> award.seat, award.chips, award.side
        (0, 20, 'high')
    """

    __module__ = "pokereval"

    seat: int
    chips: int
    side: str | None
    hand: Hand | None


@dataclass(frozen=True)
class Pot:
    """The main pot or a side pot.

    Attributes:
        amount: The chips in the pot, less any rake.
        seats: The seats that could win the pot.
        awards: The chips that each winner took, and with which hand.

    Examples:
        >>> result = pe.game("holdem").showdown(["As Ad", "Ks Kd", "Qs Qd"], "2c 7d 9h Js 3s", bets=[10, 30, 30])
        >>> [(pot.amount, pot.winners) for pot in result.pots]
        [(30, (0,)), (40, (1,))]
        >>> result.pots[0].carried
        0
    """

    __module__ = "pokereval"

    amount: int
    seats: tuple[int, ...]
    awards: tuple[Award, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that took some of the pot."""
        return tuple(sorted({award.seat for award in self.awards}))

    @property
    def carried(self) -> int:
        """The pot's chips that stay on the table."""
        return self.amount - sum(award.chips for award in self.awards)


class Showdown(_core.ShowdownBase):
    """The result of `Game.showdown`, which says who gets what.

    Printing it gives the dealer's calls. No chip is lost: `sum(net) + carried + rake == dead_money`.

    Examples:
        >>> result = pe.game("holdem").showdown(["As Ad", "Ks Kd"], "2c 7d 9h Js 3s", bets=[10, 10])
        >>> result.payouts, result.net
        ((20, 0), (10, -10))
        >>> print(result)
        Pot of 20:
          Seat 0 wins 20: Pair of aces with a jack (As Ad Js 9h 7d)
        >>> result.shares, result.rake, result.carried, len(result.pots)
        ((Fraction(1, 1), Fraction(0, 1)), 0, 0, 1)
        >>> print(result.hands["high"][1])
        Pair of kings with a jack
    """

    __module__ = "pokereval"
    __slots__ = ()
    _totals: Settlement | _core.ShowdownTotals

    @property
    def _settlement(self) -> Settlement:
        """The record of each pot. Most callers want only the totals, so it is made when first needed."""
        totals = self._totals
        if isinstance(totals, Settlement):
            return totals
        stakes = Stakes(totals.bets, totals.dead_money, totals.antes if any(totals.antes) else (), totals.rake)
        settlement = self._totals = Settlement(rules_of(self._game), [TableCards(*totals.cards)], None, stakes)
        return settlement

    @property
    def payouts(self) -> tuple[int, ...]:
        """Chips that each seat takes from the pots, with any that nobody matched."""
        return self._totals.payouts

    @property
    def net(self) -> tuple[int, ...]:
        """Each seat's gain or loss, with bets, antes, royalties and penalties."""
        return self._totals.net

    @property
    def carried(self) -> int:
        """Chips left on the table."""
        return self._totals.carried

    @property
    def rake(self) -> int:
        """Chips that the house took."""
        return self._totals.rake

    @property
    def shares(self) -> tuple[Fraction, ...]:
        """The fraction that each seat would take of a pot that every live seat could win."""
        runs = [fractions(self._settlement.claims(run), len(self.payouts)) for run in range(len(self._settlement.runs))]
        return tuple(sum(shares, Fraction(0)) / len(runs) for shares in zip(*runs))

    @property
    def hands(self) -> dict[str, tuple[Hand | None, ...]]:
        """For each side, each seat's hand; None if it folded or has none."""
        return {
            self._side_name(run, side): tuple(self._hand(run, side, seat) for seat in range(len(self.payouts)))
            for run in range(len(self._settlement.runs))
            for side in range(len(self._settlement.rules.scoring.sides))
        }

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot, then the side pots, less any rake."""
        return tuple(Pot(pot.amount, pot.seats, tuple(self._awards(pot))) for pot in self._settlement.pots)

    def to_dict(self) -> dict[str, Any]:
        """Returns the result as JSON types, with each card and each share as text.

        Examples:
            >>> pe.game("holdem").showdown(["As Kd", "Ac Kh"], "2c 7d 9h Js 3s").to_dict()["shares"]
            ['1/2', '1/2']
        """
        shares, to_beat = self.shares, self._hand_to_beat()
        return {
            "game": self._settlement.rules.name,
            "names": self._names and list(self._names),
            "hands": {side: [hand and hand.to_dict() for hand in hands] for side, hands in self.hands.items()},
            "winners": [seat for seat, share in enumerate(shares) if share],
            "shares": list(map(str, shares)),
            "payouts": list(self.payouts),
            "net": list(self.net),
            "carried": self.carried,
            "rake": self.rake,
            "pots": [
                {
                    "amount": pot.amount,
                    "seats": list(pot.seats),
                    "awards": [{"seat": award.seat, "chips": award.chips, "side": award.side} for award in pot.awards],
                }
                for pot in self.pots
            ],
        } | ({"hand_to_beat": to_beat.to_dict()} if to_beat else {})

    def _hand_to_beat(self) -> Hand | None:
        """Returns the best hand among the markers if the first side had to beat it. An unopposed seat need not."""
        settlement = self._settlement
        is_contested = len(settlement.contest.live) >= settlement.rules.pot.min_seats and not settlement.contest.is_void
        return hand_to_beat(settlement.rules.scoring, settlement.tables[0]) if is_contested else None

    def _side_name(self, run: int, side: int) -> str:
        names = self._settlement.rules.scoring.side_names
        if len(self._settlement.runs) == 1:
            return names[side]
        return f"run-{run + 1}" + f"-{names[side]}" * (len(names) > 1)

    def _hand(self, run: int, side: int, seat: int) -> Hand | None:
        return hand_of_seat(self._settlement.rules.scoring, self._settlement.tables[run], side, seat)

    def _awards(self, pot: PaidPot) -> Iterator[Award]:
        for (side, seats, _), chips, run in zip(pot.claims, pot.chips, pot.runs or repeat(0)):
            for seat, won in zip(seats, chips):
                if side is None:
                    yield Award(seat, won, None, None)
                else:
                    yield Award(seat, won, self._side_name(run, side), self._hand(run, side, seat))

    def _seat_name(self, seat: int, word: str = "Seat") -> str:
        return self._names[seat] if self._names else f"{word} {seat}"

    def _lines(self) -> Iterator[str]:
        """Yields the dealer's calls, one line at a time."""
        all_pots, hands = self.pots, self.hands
        if all(run.is_void for run in self._settlement.runs):
            yield "The deal is void."
        if to_beat := self._hand_to_beat():
            words = distinct_description(to_beat, (hand for side in hands.values() for hand in side))
            yield f"The hand to beat is in the markers: {words} ({cards_text(to_beat.cards)})"
        for number, pot in enumerate(all_pots):
            title = "Pot" if len(all_pots) == 1 else f"Side pot {number}" if number else "Main pot"
            yield f"{title} of {pot.amount}:" if pot.amount else f"{title}:"
            for award in pot.awards:
                yield f"  {self._award_text(pot, award, hands)}"
            if pot.carried or not pot.awards:
                yield f"  {pot.carried} stays on the table" if pot.amount else "  Nobody takes it"
        if self.rake:
            yield f"The house takes a rake of {self.rake}"
        for seat, chips in enumerate(self._settlement.returned):
            if chips:
                yield f"{self._seat_name(seat)} takes back {chips} that nobody matched"
        for payer, payee, chips, reason in self._settlement.payments:
            receiver = "the pot" if payee is None else self._seat_name(payee, "seat")
            yield f"{self._seat_name(payer)} {reason}: pays {chips} to {receiver}"

    def _award_text(self, pot: Pot, award: Award, hands: dict[str, tuple[Hand | None, ...]]) -> str:
        """Returns the dealer's call for one award, such as "Seat 0 wins 20 unopposed"."""
        tied = len({other.seat for other in pot.awards if other.side == award.side}) > 1
        call = f"{self._seat_name(award.seat)} " + (f"wins {award.chips}" if pot.amount else "ties" if tied else "wins")
        if award.hand is None or award.side is None:
            return f"{call}, as nobody has a winning hand" if tied else f"{call} unopposed"
        side = f" for {award.side}" if len(hands) > 1 else ""
        return f"{call}{side}: {distinct_description(award.hand, hands[award.side])} ({cards_text(award.hand.cards)})"

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def __repr__(self) -> str:
        name = self._settlement.rules.name
        return f"<Showdown of {name}: payouts={self.payouts}, net={self.net}, carried={self.carried}>"

    def _repr_html_(self) -> str:
        from pokereval._showdown.notebook import showdown_html

        return showdown_html(self._settlement, list(map(self._seat_name, range(len(self.net)))), list(self._lines()))

    def _inputs(self) -> tuple[Any, ...]:
        """Returns everything that decided this result. Two results are equal if these are."""
        settlement = self._settlement
        return self._game, tuple(settlement.tables), settlement.contest.declared, settlement.stakes, self._names

    def __eq__(self, other: object) -> bool:
        return self._inputs() == other._inputs() if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._inputs())

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickles the result as the public call that made it, which every later release can repeat."""
        settlement, common_card = self._settlement, self._settlement.rules.plan.common_card
        if (
            settlement.stakes.departures
            or settlement.stakes.limits
            or not is_showdown(settlement.rules, settlement.tables[0])
        ):
            # Only a Table makes such side pots, or hands that are shown in part. No public call takes those, so the
            # data itself is pickled.
            state = (
                self._game,
                tuple(settlement.tables[0]),
                settlement.contest.declared,
                tuple(settlement.stakes),
                self._names,
            )
            return copyreg.__newobj__, (Showdown,), state  # type: ignore[attr-defined]
        hands, board, markers, exposed, wilds = settlement.tables[0]
        if common_card and not settlement.rules.scoring.scorer.deck_holds(b"".join(filter(None, hands))):
            hands, board = common_card.split(hands)
        options: dict[str, Any] = {
            "markers": list(markers),
            "exposed": None if exposed is None else list(exposed),
            "wilds": wilds and [None if wild is None else card_set_text(wild) for wild in wilds],
            "declared": settlement.contest.declared,
            "bets": settlement.stakes.bets,
            "dead_money": settlement.stakes.dead_money,
            "runs": [list(table.board) for table in settlement.tables] if len(settlement.tables) > 1 else None,
            "antes": settlement.stakes.antes or None,
            "rake": self.rake,
            "names": self._names,
            "stacks": settlement.stakes.stacks,
        }
        shared = None if options["runs"] else list(board)
        return partial(self._game.showdown, **options), ([hand and list(hand) for hand in hands], shared)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._game, cards, declared, stakes, self._names = state
        self._totals = Settlement(rules_of(self._game), [TableCards(*cards)], declared, Stakes(*stakes))


def distinct_description(hand: Hand, opponents: Iterable[Hand | None]) -> str:
    """Returns the hand's description, in full if the short one would also fit an opponent's different hand."""
    is_alike = any(opponent and opponent != hand and opponent.description == hand.description for opponent in opponents)
    return hand.full_description if is_alike else hand.description


def settlement_of(showdown: Showdown) -> Settlement:
    """Returns a showdown's full record. Other layers call this, so that Showdown needs no public name for it."""
    return showdown._settlement  # noqa: SLF001
