"""The result of a showdown, which explains itself."""

import copyreg
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import repeat
from typing import Any

from pokereval import _core
from pokereval._cards.card_sets import names_of
from pokereval._cards.notation import cards_text
from pokereval._rankings.hand import Hand
from pokereval._rules.rules import rules_of
from pokereval._showdown.card_counts import is_showdown
from pokereval._showdown.hands import hand_at, hand_to_beat
from pokereval._showdown.pots import PaidPot, fractions
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.stakes import Stakes
from pokereval._showdown.table_cards import TableCards


@dataclass(frozen=True)
class Award:
    """Chips that one seat takes from one pot.

    Attributes:
        seat: Who takes them.
        chips: How many.
        side: The side that it won, or None if no hand decided it.
        hand: The hand that won it, or None in the same case.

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
        amount: Its chips, less any rake.
        seats: Who could win it.
        awards: Who did, and with what.

    Examples:
        >>> result = pe.game("holdem").showdown(["As Ad", "Ks Kd", "Qs Qd"], "2c 7d 9h Js 3s", bets=[10, 30, 30])
        >>> [(pot.amount, pot.winners) for pot in result.pots]
        [(30, (0,)), (40, (1,))]
    """

    __module__ = "pokereval"

    amount: int
    seats: tuple[int, ...]
    awards: tuple[Award, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that took some of it."""
        return tuple(sorted({award.seat for award in self.awards}))

    @property
    def carried(self) -> int:
        """Its chips that stay on the table."""
        return self.amount - sum(award.chips for award in self.awards)


class Showdown(_core.ShowdownBase):
    """Who gets what, from `Game.showdown`. Always `sum(net) + carried + rake == dead_money`.

    Print it to hear the dealer's calls.

    Examples:
        >>> result = pe.game("holdem").showdown(["As Ad", "Ks Kd"], "2c 7d 9h Js 3s", bets=[10, 10])
        >>> result.payouts, result.net
        ((20, 0), (10, -10))
        >>> print(result)
        Pot of 20:
          Seat 0 wins 20: Pair of aces with a jack (As Ad Js 9h 7d)
    """

    __module__ = "pokereval"
    __slots__ = ()
    _totals: Settlement | _core.Totals

    @property
    def _settled(self) -> Settlement:
        """The record of each pot. Most callers want only the totals, so it is made when it is first needed."""
        totals = self._totals
        if isinstance(totals, Settlement):
            return totals
        stakes = Stakes(totals.bets, totals.dead_money, totals.antes if any(totals.antes) else (), totals.rake)
        settled = self._totals = Settlement(rules_of(self._game), [TableCards(*totals.cards)], None, stakes)
        return settled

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
        """Each seat's part of one pot, whatever the bets."""
        runs = [fractions(self._settled.claims(run), len(self.payouts)) for run in range(len(self._settled.runs))]
        return tuple(sum(shares, Fraction(0)) / len(runs) for shares in zip(*runs))

    @property
    def hands(self) -> dict[str, tuple[Hand | None, ...]]:
        """For each side, each seat's hand; None if it folded or has none."""
        return {
            self._side_name(run, side): tuple(self._hand(run, side, seat) for seat in range(len(self.payouts)))
            for run in range(len(self._settled.runs))
            for side in range(len(self._settled.rules.scoring.sides))
        }

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The main pot, then the side pots, less any rake."""
        return tuple(Pot(pot.amount, pot.seats, tuple(self._awards(pot))) for pot in self._settled.pots)

    def to_dict(self) -> dict[str, Any]:
        """Gives the result as JSON types, with each card and each share as text.

        Examples:
            >>> pe.game("holdem").showdown(["As Kd", "Ac Kh"], "2c 7d 9h Js 3s").to_dict()["shares"]
            ['1/2', '1/2']
        """
        shares, to_beat = self.shares, self._hand_to_beat()
        return {
            "game": self._settled.rules.name,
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
        """The best hand among the markers, if the first side had to beat it. A seat that is unopposed need not."""
        settled = self._settled
        is_contested = len(settled.contest.live) >= settled.rules.pot.fewest_seats and not settled.contest.is_void
        return hand_to_beat(settled.rules.scoring, settled.tables[0]) if is_contested else None

    def _side_name(self, run: int, side: int) -> str:
        names = self._settled.rules.scoring.side_names
        if len(self._settled.runs) == 1:
            return names[side]
        return f"run-{run + 1}" + f"-{names[side]}" * (len(names) > 1)

    def _hand(self, run: int, side: int, seat: int) -> Hand | None:
        return hand_at(self._settled.rules.scoring, self._settled.tables[run], side, seat)

    def _awards(self, pot: PaidPot) -> Iterator[Award]:
        for (side, seats, _), chips, run in zip(pot.claims, pot.chips, pot.runs or repeat(0)):
            for seat, won in zip(seats, chips):
                if side is None:
                    yield Award(seat, won, None, None)
                else:
                    yield Award(seat, won, self._side_name(run, side), self._hand(run, side, seat))

    def _who(self, seat: int, word: str = "Seat") -> str:
        return self._names[seat] if self._names else f"{word} {seat}"

    def _lines(self) -> Iterator[str]:
        all_pots, hands = self.pots, self.hands
        if all(run.is_void for run in self._settled.runs):
            yield "The deal is void."
        if to_beat := self._hand_to_beat():
            words = telling_words(to_beat, (hand for side in hands.values() for hand in side))
            yield f"The hand to beat is in the markers: {words} ({cards_text(to_beat.cards)})"
        for number, pot in enumerate(all_pots):
            title = "Pot" if len(all_pots) == 1 else f"Side pot {number}" if number else "Main pot"
            yield f"{title} of {pot.amount}:" if pot.amount else f"{title}:"
            for award in pot.awards:
                yield f"  {self._call(pot, award, hands)}"
            if pot.carried or not pot.awards:
                yield f"  {pot.carried} stays on the table" if pot.amount else "  Nobody takes it"
        if self.rake:
            yield f"The house takes a rake of {self.rake}"
        for seat, chips in enumerate(self._settled.returned):
            if chips:
                yield f"{self._who(seat)} takes back {chips} that nobody matched"
        for payer, payee, chips, reason in self._settled.payments:
            receiver = "the pot" if payee is None else self._who(payee, "seat")
            yield f"{self._who(payer)} {reason}: pays {chips} to {receiver}"

    def _call(self, pot: Pot, award: Award, hands: dict[str, tuple[Hand | None, ...]]) -> str:
        tied = len({other.seat for other in pot.awards if other.side == award.side}) > 1
        call = f"{self._who(award.seat)} " + (f"wins {award.chips}" if pot.amount else "ties" if tied else "wins")
        if award.hand is None or award.side is None:
            return f"{call}, as nobody has a winning hand" if tied else f"{call} unopposed"
        side = f" for {award.side}" if len(hands) > 1 else ""
        return f"{call}{side}: {telling_words(award.hand, hands[award.side])} ({cards_text(award.hand.cards)})"

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def __repr__(self) -> str:
        return (
            f"<Showdown of {self._settled.rules.name}: payouts={self.payouts}, net={self.net}, carried={self.carried}>"
        )

    def _repr_html_(self) -> str:
        from pokereval._showdown.notebook import showdown_html

        return showdown_html(self._settled, list(map(self._who, range(len(self.net)))), list(self._lines()))

    def _inputs(self) -> tuple[Any, ...]:
        settled = self._settled
        return self._game, tuple(settled.tables), settled.contest.declared, settled.stakes, self._names

    def __eq__(self, other: object) -> bool:
        return self._inputs() == other._inputs() if isinstance(other, Showdown) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._inputs())

    def __reduce__(self) -> tuple[Any, ...]:
        """As the public call that made it, which every later release can repeat."""
        settled, common_card = self._settled, self._settled.rules.plan.common_card
        if settled.stakes.departures or settled.stakes.limits or not is_showdown(settled.rules, settled.tables[0]):
            # Only a table has such side pots, or hands shown in part. No public call takes those, so this is its data.
            state = self._game, tuple(settled.tables[0]), settled.contest.declared, tuple(settled.stakes), self._names
            return copyreg.__newobj__, (Showdown,), state  # type: ignore[attr-defined]
        hands, board, markers, exposed, wilds = settled.tables[0]
        if common_card and not settled.rules.scoring.scorer.supplies(b"".join(filter(None, hands))):
            hands, board = common_card.split(hands)
        options: dict[str, Any] = {
            "markers": list(markers),
            "exposed": None if exposed is None else list(exposed),
            "wilds": wilds and [None if wild is None else names_of(wild) for wild in wilds],
            "declared": settled.contest.declared,
            "bets": settled.stakes.bets,
            "dead_money": settled.stakes.dead_money,
            "runs": [list(table.board) for table in settled.tables] if len(settled.tables) > 1 else None,
            "antes": settled.stakes.antes or None,
            "rake": self.rake,
            "names": self._names,
            "stacks": settled.stakes.stacks,
        }
        shared = None if options["runs"] else list(board)
        return partial(self._game.showdown, **options), ([hand and list(hand) for hand in hands], shared)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._game, cards, declared, stakes, self._names = state
        self._totals = Settlement(rules_of(self._game), [TableCards(*cards)], declared, Stakes(*stakes))


def telling_words(hand: Hand, rivals: Iterable[Hand | None]) -> str:
    """The hand's description; in full if a rival that it does not tie would get the same one."""
    is_alike = any(rival and rival != hand and rival.description == hand.description for rival in rivals)
    return hand.full_description if is_alike else hand.description


def settlement_of(showdown: Showdown) -> Settlement:
    """The way in for the other layers. It is a function so that Showdown needs no public name for it."""
    return showdown._settled  # noqa: SLF001
