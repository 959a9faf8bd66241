"""Betting rounds that follow a hand history. docs/table.md lists what they take that a Table would not offer."""

from collections import Counter, deque

from pokereval._betting.chips import Chips, has_open_pair
from pokereval._betting.structure import FIXED_LIMIT, NO_LIMIT, Structure
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.steps.verb import Play
from pokereval._table.phh.history import Action, History
from pokereval._table.phh.recorded_cards import UNNAMED, RecordedDealer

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


class RecordedRound:
    """Drives a round that has been opened, with the engine's options for turns and raises that a Table would refuse.

    It takes the wagers that PokerKit takes. With `takes_room_habits` it also takes what card rooms record, though their
    rules differ from each other's and from PokerKit's.
    """

    def __init__(self, dealer: RecordedDealer, chips: Chips, moves: Moves, takes_room_habits: bool) -> None:
        self.dealer, self.chips, self.betting, self.moves = dealer, chips, chips.betting, moves
        self.structure: Structure = self.betting.stakes.structure
        self.takes_room_habits = takes_room_habits
        self.allows_the_pot = moves.history.variant == "FO/8"  # PokerKit plays this one as pot limit.
        # Rooms disagree about the next raise after a short wager, so any is then taken up to the limit.
        self.has_short_wager = self.betting.current_bet < self.betting.last_full_bet

    def play(self, first: int) -> Play:
        dealer, betting = self.dealer, self.betting
        dealer.events += betting.first_turn(self._opener(first))
        while (seat := self._next_turn()) is not None:
            action, total = yield self._prompt(seat)
            if total and self.takes_room_habits:
                self.has_short_wager |= total < betting.full_raise
                if total > betting.full_raise and self._may_be_paired():
                    betting.allow_big_bet()
            self.chips.take_turn(dealer, seat, action, total)
            if action == "bring-in":
                self.has_short_wager = betting.current_bet < self.structure.bring_in
        dealer.events += betting.close_round()

    def _opener(self, by_the_rules: int) -> int:
        """The history says who opens if an up card is unknown, or if stud has a common card, which some leave out."""
        dealer, moves, wagers = self.dealer, self.moves.waiting, self.betting.wagers
        if moves and (UNNAMED in dealer.exposed or (dealer.exposed and dealer.board.cards)):
            return moves[0].seat or 0
        if not self.betting.last_full_bet:
            return by_the_rules
        # In PHH the seat after the largest blind acts first, and a negative blind is posted out of turn.
        blinds = self.moves.history.blinds_or_straddles or ()
        posted = {self.structure.poster(number): blind for number, blind in enumerate(blinds)}
        return 1 + max(posted, key=lambda seat: (wagers[seat] * (1 if posted[seat] > 0 else -1), seat))

    def _next_turn(self) -> int | None:
        move, deal = next(iter(self.moves.waiting), None), self.dealer.next_deal()
        if move and (move.seat is None or (deal and deal.number < move.number)):
            move = None
        while True:
            seat = self.betting.find_turn([move.seat or 0] if move and self._may_volunteer(move) else [])
            if seat is None or (move and move.seat == seat) or not self._is_passed_over(seat):
                return seat
            self.moves.all_in.add(seat)
            self.betting.declare_all_in(seat)

    def _may_volunteer(self, move: Action) -> bool:
        """A seat whose bet covers all the others may still check. In a room it may raise too, or fold when all in."""
        seat = move.seat or 0
        has_chips = self.betting.all_in_total(seat) > self.betting.wagers[seat]
        if move.verb == "f":
            return self.takes_room_habits and not has_chips
        is_allowed = move.verb == "cc" or (move.verb == "cbr" and self.takes_room_habits)
        return is_allowed and has_chips and seat not in self.betting.acted

    def _is_passed_over(self, seat: int) -> bool:
        """Whether the history goes on without a seat whose turn it is, because its unknown stack has run out."""
        moves, dealer, betting = self.moves, self.dealer, self.betting
        if not (self.takes_room_habits and moves.may_be_all_in(seat) and betting.bets[seat]):
            return False
        goes_on = moves.history.actions[-1].number > max(moves.latest, dealer.latest_deal)
        if not (betting.current_bet or betting.acted or moves.wagers_left.total()):  # There is no more betting at all.
            return goes_on or not moves.is_partial
        last_wager = next((event.kind for event in dealer.events[::-1] if _is_turn_of(seat, event)), None)
        # Against one other player, a seat that was all in before this round would not have been bet into.
        rivals = sum(other != seat and other not in moves.all_in for other in dealer.live)
        return goes_on and last_wager in ("call", "raise") and (seat in betting.acted or rivals > 1)

    def _prompt(self, seat: int) -> Prompt:
        """Where the history stops, the choice shows just what the rules allow."""
        goes_on = bool(self.moves.waiting)
        options, to_call, amounts = self.betting.offer(seat, always_open=goes_on)
        if goes_on and self.takes_room_habits:
            options, amounts = options[: -1 if amounts else None], self._totals_in_a_room(seat)
            options += ("raise" if self.betting.current_bet else "bet",) * bool(amounts)
        elif goes_on and amounts and self.allows_the_pot:
            largest = min(self.betting.pot_raise(seat), self.betting.all_in_total(seat))
            amounts = range(amounts[0], max(amounts[-1], largest) + 1)
        return Prompt(ACTION, seat, options, to_call, amounts)

    def _totals_in_a_room(self, seat: int) -> range:
        betting = self.betting
        all_in = betting.all_in_total(seat)
        if all_in <= betting.current_bet:
            return range(0)
        is_any_size = self.has_short_wager or self.moves.may_be_all_in(seat, after=1)
        largest_call = max(betting.all_in_total(other) for other in self.dealer.live if other != seat)
        smallest = 0 if is_any_size else min(betting.full_raise, all_in, largest_call)
        largest = all_in if self.structure.limit == NO_LIMIT else min(all_in, self._limit_in_a_room(seat))
        return range(max(smallest, betting.current_bet + 1), largest + 1)

    def _limit_in_a_room(self, seat: int) -> int:
        """The largest total that any room would allow."""
        betting = self.betting
        is_completion = betting.awaits_completion and not self.has_short_wager
        # A short blind counts in full.
        bet = betting.last_full_bet if is_completion else max(betting.current_bet, betting.last_full_bet)
        largest_bet = max(betting.min_bet, self.structure.least_bet(is_late=self._may_be_paired()))
        largest = max(betting.full_raise, bet + largest_bet)
        if self.structure.limit == FIXED_LIMIT and not self.allows_the_pot:
            return largest
        return max(largest, betting.pot_raise(seat) + 2 * (bet - betting.current_bet))

    def _may_be_paired(self) -> bool:
        return has_open_pair(self.dealer) or UNNAMED in self.dealer.exposed


def _is_turn_of(seat: int, event: Event) -> bool:
    return event.seat == seat and event.kind in ("check", "call", "raise", "bring-in")
