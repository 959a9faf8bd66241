"""Betting rounds that follow a hand history. docs/table.md lists what they take that a Table would not offer."""

from collections import Counter, deque

from pokereval._dealing.event import Event
from pokereval._dealing.steps.verb import Play
from pokereval._table.betting import NO_AMOUNTS, BettingRound, has_open_pair
from pokereval._table.chips import Chips
from pokereval._table.phh.history import Action, History
from pokereval._table.phh.recorded_cards import UNNAMED, RecordedDealer
from pokereval._table.structure import FIXED_LIMIT, NO_LIMIT, Structure

_WAGERS = ("f", "cc", "cbr", "pb")


class Moves:
    """The players' actions that are still to be played, and what those reveal about unknown stacks."""

    def __init__(self, history: History, is_partial: bool) -> None:
        self.history, self.is_partial = history, is_partial
        self.waiting = deque(action for action in history.actions if action.verb not in ("dh", "db", "sm"))
        self.wagers_left = Counter(move.seat for move in self.waiting if move.verb in _WAGERS)
        self.latest = 0  # the number of the last move played
        self.all_in: set[int] = set()  # the seats with unknown stacks that have turned out to be all in

    def pop(self) -> Action:
        move = self.waiting.popleft()
        self.wagers_left[move.seat] -= move.verb in _WAGERS
        self.latest = move.number
        return move

    def may_be_all_in(self, seat: int, after: int = 0) -> bool:
        """Whether its stack is unknown, and it never bets again after so many more turns."""
        return self.history.starting_stacks[seat] is None and self.wagers_left[seat] == after


class PokerKitRound(BettingRound):
    """Under our old rules, which were PokerKit's, it takes the wagers that PokerKit takes.

    A short blind or bring-in is called for what was posted, since a call in PHH names no amount.
    """

    dealer: RecordedDealer

    def __init__(
        self, dealer: RecordedDealer, chips: Chips, structure: Structure, least_bet: int, moves: Moves
    ) -> None:
        super().__init__(dealer, chips, structure, least_bet)
        self.moves = moves
        self.allows_the_pot = moves.history.variant == "FO/8"  # PokerKit plays this one as pot limit.

    def post_blinds(self) -> int:
        super().post_blinds()
        self.level, self.least_raise = max(self.wagers), self.least_bet
        blinds = self.moves.history.blinds_or_straddles or ()
        posted = {self.structure.poster(number): blind for number, blind in enumerate(blinds)}
        return 1 + max(posted, key=lambda seat: (self.wagers[seat] * (1 if posted[seat] > 0 else -1), seat))

    def post_bring_in(self, seat: int) -> None:
        super().post_bring_in(seat)
        self.level = self.wagers[seat]

    def play(self, first: int) -> Play:
        """The history says who opens if an up card is unknown, or if stud has a common card, which some leave out."""
        dealer, moves = self.dealer, self.moves.waiting
        is_unclear = UNNAMED in dealer.exposed or (dealer.exposed and dealer.board.cards)
        return super().play((moves[0].seat or 0) if is_unclear and moves else first)

    def next_verb(self, seat: int) -> str | None:
        """What the seat does next, if that comes before any other move and any more cards."""
        move, deal = next(iter(self.moves.waiting), None), self.dealer.next_deal()
        return move.verb if move and move.seat == seat and not (deal and deal.number < move.number) else None

    def must_act(self, seat: int) -> bool:
        """A seat whose bet already covers all the others may be given a turn or not."""
        return super().must_act(seat) or (self.has_spare_turn(seat) and self.next_verb(seat) == "cc")

    def has_spare_turn(self, seat: int) -> bool:
        return seat not in self.acted_at and self.most(seat) > self.wagers[seat]

    def is_open_to(self, seat: int) -> bool:
        return bool(self.moves.waiting) or super().is_open_to(seat)

    def amounts(self, seat: int, most: int) -> range:
        usual = super().amounts(seat, most)
        if usual and self.allows_the_pot and self.moves.waiting:
            return range(usual[0], max(usual[-1], min(self.pot_raise(seat), most)) + 1)
        return usual


class CardRoomRound(PokerKitRound):
    """Also takes what card rooms record, though their rules differ from each other's and from PokerKit's."""

    has_short_wager = False  # Rooms disagree about the next raise after one, so any is taken up to the limit.

    def post_blinds(self) -> int:
        first = super().post_blinds()
        self.has_short_wager = self.level < self.last_full_bet
        return first

    def post_bring_in(self, seat: int) -> None:
        super().post_bring_in(seat)
        self.has_short_wager = self.level < self.structure.bring_in

    def raise_to(self, seat: int, total: int) -> None:
        self.has_short_wager |= total < self.full_raise()
        if total > self.full_raise():
            self.largest_bet = self._largest_limit_bet()
        super().raise_to(seat, total)

    def _largest_limit_bet(self) -> int:
        may_be_paired = has_open_pair(self.dealer) or UNNAMED in self.dealer.exposed
        return max(self.least_bet, self.structure.least_bet(is_late=may_be_paired))

    def most(self, seat: int) -> int:
        return self.wagers[seat] if seat in self.moves.all_in else super().most(seat)

    def must_act(self, seat: int) -> bool:
        """A seat may also raise where nobody can call, and fold though it is all in."""
        verb = self.next_verb(seat)
        if super().must_act(seat):
            if verb is None and self._is_passed_over(seat):
                self.moves.all_in.add(seat)
            return seat not in self.moves.all_in
        return self.has_spare_turn(seat) if verb == "cbr" else verb == "f" and self.most(seat) == self.wagers[seat]

    def _is_passed_over(self, seat: int) -> bool:
        """Whether the history goes on without a seat whose turn it is, because its unknown stack has run out."""
        moves, dealer = self.moves, self.dealer
        if not moves.may_be_all_in(seat) or not self.chips.bets[seat]:
            return False
        goes_on = moves.history.actions[-1].number > max(moves.latest, dealer.latest_deal)
        if not self.level and not self.acted_at and not moves.wagers_left.total():  # There is no more betting at all.
            return goes_on or not moves.is_partial
        last_wager = next((event.kind for event in dealer.events[::-1] if _is_turn_of(seat, event)), None)
        # Against one other player, a seat that was all in before this round would not have been bet into.
        rivals = sum(other != seat and other not in moves.all_in for other in dealer.live)
        return goes_on and last_wager in ("call", "raise") and (seat in self.acted_at or rivals > 1)

    def amounts(self, seat: int, most: int) -> range:
        if not self.moves.waiting:  # The history stops here, so the choice shows what the rules allow.
            return super().amounts(seat, most)
        if most <= self.level:
            return NO_AMOUNTS
        is_any_size = self.has_short_wager or self.moves.may_be_all_in(seat, after=1)
        largest_call = max(self.most(other) for other in self.dealer.live if other != seat)
        least = 0 if is_any_size else min(self.full_raise(), most, largest_call)
        return range(max(least, self.level + 1), min(self._limit(seat, most), most) + 1)

    def _limit(self, seat: int, most: int) -> int:
        """The largest total that any room would allow."""
        if self.structure.limit == NO_LIMIT:
            return most
        bet = self.last_full_bet if not self.has_short_wager and self.awaits_completion else self.level
        bet = max(bet, self.last_full_bet)  # which is the whole of a short blind
        largest = max(self.full_raise(), bet + self._largest_limit_bet())
        if self.structure.limit == FIXED_LIMIT and not self.allows_the_pot:
            return largest
        return max(largest, self.pot_raise(seat) + 2 * (bet - self.level))


def _is_turn_of(seat: int, event: Event) -> bool:
    return event.seat == seat and event.kind in ("check", "call", "raise", "bring-in")
