"""One round of betting for chips. docs/table.md states its rules."""

from pokereval._dealing.dealer import Dealer
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.steps.verb import Play
from pokereval._support.literals import EventKind
from pokereval._table.chips import Chips
from pokereval._table.structure import FIXED_LIMIT, NO_LIMIT, Structure

NO_AMOUNTS = range(0)


class BettingRound:
    """A player with several hands bets on each in its turn, and never more on one than the others can match."""

    def __init__(self, dealer: Dealer, chips: Chips, structure: Structure, least_bet: int) -> None:
        self.dealer, self.chips, self.structure, self.least_bet = dealer, chips, structure, least_bet
        self.wagers = chips.wagers
        self.level = 0  # the total for this round that a seat must reach to stay in
        self.least_raise = least_bet
        self.full_bets = 0
        self.acted_at: dict[int, int] = {}  # the level after each seat's last turn, since the last full raise
        self.raiser: int | None = None  # the player who set the level
        self.awaits_bring_in = self.awaits_completion = False

    def post_blinds(self) -> int:
        """Returns the seat after the last blind."""
        blinds, hands = self.structure.blinds, self.chips.hands
        for number, blind in enumerate(blinds):
            for seat in self._live_hands(self.structure.poster(number) * hands):
                if chips := min(blind, self.most(seat)):
                    self._put(seat, chips, "blind", chips)
        self.level = max(blinds)
        self.full_bets = len({blind for blind in blinds[1:] if blind}) or 1
        if self.structure.limit != FIXED_LIMIT:
            self.least_raise = max(self.least_raise, self.level)
        return (self.structure.poster(len(blinds) - 1) + 1) * hands

    def require_bring_in(self) -> None:
        self.awaits_bring_in = self.awaits_completion = True

    def play(self, first: int) -> Play:
        """Goes round from `first` until no seat has anything to answer."""
        live, seats = self.dealer.live, len(self.wagers)
        first = next((seat for seat in live if seat >= first), live[0])
        self.dealer.record("bet", first)
        seat, passed_over = first, 0
        while passed_over < seats and len(live) > 1:
            passed_over += 1
            if seat in live and self.must_act(seat):
                action, amount = yield self._prompt(seat)
                self._act(seat, action, amount)
                passed_over = 1
            seat = (seat + 1) % seats
        self._refund()

    def _live_hands(self, seat: int) -> list[int]:
        return [own for own in self.dealer.seats_of_player(seat) if own in self.dealer.live]

    def most(self, seat: int) -> int:
        """The total for this round at which the seat is all in."""
        chips = self.chips
        if chips.hands == 1:
            return chips.stacks[seat] + self.wagers[seat]
        own = self._live_hands(seat)
        return (chips.stacks[seat // chips.hands] + sum(self.wagers[hand] for hand in own)) // len(own)

    def _rival_can_pass(self, seat: int, total: int) -> bool:
        """Whether another player has put in more than this total, or could."""
        hands = self.chips.hands
        for other in self.dealer.live:  # noqa: SIM110 - This runs on every turn, so it makes no generator.
            if other // hands != seat // hands and self.most(other) > total:
                return True
        return False

    def must_act(self, seat: int) -> bool:
        wager = self.wagers[seat]
        if (seat in self.acted_at and wager >= self.level) or self.most(seat) <= wager:
            return False
        if self._rival_can_pass(seat, wager):
            return True
        return self.chips.hands > 1 and any(self.wagers[own] > wager for own in self._live_hands(seat))

    def is_open_to(self, seat: int) -> bool:
        """Whether the action so far lets the seat raise."""
        structure = self.structure
        if structure.limit == FIXED_LIMIT and structure.max_bets is not None and self.full_bets >= structure.max_bets:
            return False
        if seat in self.acted_at and self.level - self.acted_at[seat] < self.least_raise:
            return False
        return self.raiser != seat // self.chips.hands

    def _full_raise(self) -> int:
        """The least total that is a full bet or raise."""
        return self.least_bet if self.awaits_completion else self.level + self.least_raise

    def amounts(self, seat: int, most: int) -> range:
        """The totals that the seat may bet or raise to, if it has `most` in all."""
        limit = self.structure.limit
        if most <= self.level or not self.is_open_to(seat) or not self._rival_can_pass(seat, self.level):
            return NO_AMOUNTS
        least = min(self._full_raise(), most)
        if limit == NO_LIMIT:
            return range(least, most + 1)
        if limit == FIXED_LIMIT:
            return range(least, least + 1)
        return range(least, max(least, min(self.pot_raise(seat), most)) + 1)

    def pot_raise(self, seat: int) -> int:
        """The total of a call, and then a raise of the pot."""
        return self.level + self.chips.pot + self.level - self.wagers[seat]

    def _prompt(self, seat: int) -> Prompt:
        most = self.most(seat)
        amounts, to_call = self.amounts(seat, most), min(self.level, most) - self.wagers[seat]
        options: tuple[str, ...] = ("fold", "call") if to_call else ("check",)
        if self.awaits_bring_in:
            options = ("bring-in",)
        if amounts:
            options += ("raise",) if self.level else ("bet",)
        return Prompt(ACTION, seat, options, to_call, amounts)

    def _act(self, seat: int, action: str, amount: int) -> None:
        if action == "check":
            self.dealer.events.append(Event("check", seat))
        elif action == "call":
            chips = min(self.level, self.most(seat)) - self.wagers[seat]
            self._put(seat, chips, "call", chips)
        elif action == "fold":
            self.dealer.fold(seat)
        elif action == "bring-in":
            self.level = min(self.structure.bring_in, self.most(seat))
            self._put(seat, self.level, "bring-in", self.level)
        else:
            self._raise(seat, amount)
        self.awaits_bring_in = False
        self.acted_at[seat] = self.level

    def _raise(self, seat: int, total: int) -> None:
        if total >= self._full_raise():
            self.full_bets += 1
            self.acted_at.clear()
        self.least_raise = max(self.least_raise, total - self.level)
        self.level, self.raiser, self.awaits_completion = total, seat // self.chips.hands, False
        self._put(seat, total - self.wagers[seat], "raise", total)

    def _put(self, seat: int, chips: int, kind: EventKind, detail: int) -> None:
        self.chips.bet(seat, chips)
        self.wagers[seat] += chips
        self.dealer.events.append(Event(kind, seat, (), None, detail))

    def _refund(self) -> None:
        """What nobody matched goes back at once, since its owner may have a fee to pay before the showdown."""
        *_, second, largest = sorted(self.wagers)
        if largest > second:
            self._put(self.wagers.index(largest), second - largest, "refund", largest - second)
        self.wagers[:] = [0] * len(self.wagers)
