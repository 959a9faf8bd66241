"""One round of betting for chips. docs/table.md states its rules."""

from pokereval._dealing.dealer import Dealer
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, NoCheck, Prompt
from pokereval._dealing.row import UP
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
        self.no_check = NoCheck.NOBODY
        self.opener = 0
        self.last_full_bet = 0  # the level after the last wager that counted as a full bet or raise
        self.unposted = 0  # what short stacks could not post of the blinds
        self.largest_bet = least_bet  # In fixed limit, an open pair makes this the big bet.
        if structure.open_pair and structure.limit == FIXED_LIMIT and has_open_pair(dealer):
            self.largest_bet = max(least_bet, structure.least_bet(is_late=True))
        self.has_old_rules = dealer.has_old_rules

    @property
    def has_half_bet_rule(self) -> bool:
        """Whether an all-in for half of a bet or raise counts as a full one."""
        return self.structure.limit == FIXED_LIMIT and not self.has_old_rules

    def post_blinds(self) -> int:
        """Returns the seat after the last blind."""
        blinds, hands = self.structure.blinds, self.chips.hands
        for number, blind in enumerate(blinds):
            for seat in self._live_hands(self.structure.poster(number) * hands):
                if chips := min(blind, self.most(seat)):
                    self._put(seat, chips, "blind", chips)
                self.unposted += blind - chips
        if self.structure.big_blind_ante:
            for seat in self._live_hands(self.structure.big_blind * hands):
                if chips := self.chips.charge(seat, self.structure.big_blind_ante):
                    self.dealer.record("ante", seat, detail=chips)
        self.level = self.last_full_bet = max(blinds)
        self.full_bets = len({blind for blind in blinds[1:] if blind}) or 1
        if self.structure.limit != FIXED_LIMIT:
            self.least_raise = max(self.least_raise, self.level)
        return (self.structure.poster(len(blinds) - 1) + 1) * hands

    def require_bring_in(self) -> None:
        self.awaits_bring_in = self.awaits_completion = True

    def play(self, first: int) -> Play:
        """Goes round from `first` until no seat has anything to answer."""
        live, seats = self.dealer.live, len(self.wagers)
        first = self.opener = next((seat for seat in live if seat >= first), live[0])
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

    def rival_can_exceed(self, seat: int, total: int) -> bool:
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
        if self.rival_can_exceed(seat, wager):
            return True
        return self.chips.hands > 1 and any(self.wagers[own] > wager for own in self._live_hands(seat))

    @property
    def is_capped(self) -> bool:
        structure = self.structure
        return (
            structure.limit == FIXED_LIMIT and structure.max_bets is not None and self.full_bets >= structure.max_bets
        )

    def is_open_to(self, seat: int) -> bool:
        """Whether the action so far lets the seat raise."""
        if self.is_capped:
            return False
        if seat in self.acted_at:
            faced = self.level - self.acted_at[seat]
            if (2 * faced if self.has_half_bet_rule else faced) < self.least_raise:
                return False
        return self.raiser != seat // self.chips.hands

    def full_raise(self) -> int:
        """The least total that is a full bet or raise. Under the half-bet rule, it completes a smaller all-in."""
        if self.has_half_bet_rule:
            return self.last_full_bet + self.least_raise
        return self.least_bet if self.awaits_completion else self.level + self.least_raise

    def amounts(self, seat: int, most: int) -> range:
        """The totals that the seat may bet or raise to, if it has `most` in all."""
        limit = self.structure.limit
        if most <= self.level or not self.is_open_to(seat) or not self.rival_can_exceed(seat, self.level):
            return NO_AMOUNTS
        if self.awaits_bring_in and most < self.structure.bring_in and not self.has_old_rules:
            return NO_AMOUNTS  # All of its chips are the bring-in, which the others must call in full.
        least = min(self.full_raise(), most)
        if limit == NO_LIMIT:
            return range(least, most + 1)
        if limit == FIXED_LIMIT:
            has_choice = self.largest_bet > self.least_raise
            largest = min(self.last_full_bet + self.largest_bet, most) if has_choice else least
            return range(least, largest + 1, largest - least or 1)
        return range(least, max(least, min(self.pot_raise(seat), most)) + 1)

    def pot_raise(self, seat: int) -> int:
        """The total of a call, and then a raise of the pot, in which short blinds count in full."""
        pot = self.chips.pot + (0 if self.has_old_rules else self.unposted)
        return self.level + pot + self.level - self.wagers[seat]

    def _prompt(self, seat: int) -> Prompt:
        most = self.most(seat)
        amounts, to_call = self.amounts(seat, most), min(self.level, most) - self.wagers[seat]
        options: tuple[str, ...] = ("fold", "call") if to_call else self._options_with_nothing_to_call(seat, amounts)
        if amounts:
            options += ("raise",) if self.level else ("bet",)
        return Prompt(ACTION, seat, options, to_call, amounts)

    def _options_with_nothing_to_call(self, seat: int, amounts: range) -> tuple[str, ...]:
        """Those besides a bet or raise."""
        if self.awaits_bring_in:
            return ("bring-in",)
        if self.no_check is NoCheck.EVERYONE:  # A blind has bet already, so it may stay in for no more.
            return ("fold",) if amounts and not self.level else ("call",)
        if self.no_check is NoCheck.OPENER and seat == self.opener and amounts and not self.level:
            return ()
        return ("check",)

    def _act(self, seat: int, action: str, amount: int) -> None:
        if action == "check":
            self.dealer.events.append(Event("check", seat))
        elif action == "call":
            chips = min(self.level, self.most(seat)) - self.wagers[seat]
            self._put(seat, chips, "call", chips)
        elif action == "fold":
            self.dealer.fold(seat)
        elif action == "bring-in":
            self.post_bring_in(seat)
        else:
            self.raise_to(seat, amount)
        self.awaits_bring_in = False
        self.acted_at[seat] = self.level

    def post_bring_in(self, seat: int) -> None:
        """A short stack posts what it has, and the others still call in full."""
        chips = min(self.structure.bring_in, self.most(seat))
        self.level = chips if self.has_old_rules else self.structure.bring_in
        self._put(seat, chips, "bring-in", chips)

    def raise_to(self, seat: int, total: int) -> None:
        if self.has_half_bet_rule:
            self._count_limit_raise(total)
        else:
            if total >= self.full_raise():
                self.full_bets += 1
                self.acted_at.clear()
            self.least_raise, self.awaits_completion = max(self.least_raise, total - self.level), False
        self.level, self.raiser = total, seat // self.chips.hands
        self._put(seat, total - self.wagers[seat], "raise", total)

    def _count_limit_raise(self, total: int) -> None:
        """Small all-ins add up, so each is measured from the last full bet."""
        added = total - self.last_full_bet
        if 2 * added < self.least_raise:
            return
        # Otherwise `is_open_to` reopens the raising only to the seats that face half a bet.
        if added >= self.least_raise or self.awaits_completion:
            self.acted_at.clear()
        if added > self.least_raise and 2 * added >= self.largest_bet:  # The big bet is made on an open pair.
            self.least_raise = self.largest_bet
        self.full_bets, self.last_full_bet, self.awaits_completion = self.full_bets + 1, total, False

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


def has_open_pair(dealer: Dealer) -> bool:
    """Whether some seat's first two up cards, which are all that it shows so far, are a pair."""
    showing = (dealer.hands[seat].facing(UP) for seat in dealer.live)
    return any(len(cards) == 2 and cards[0] >> 2 == cards[1] >> 2 for cards in showing)
