"""Betting rounds that follow a hand history. docs/table.md lists what they accept that a Table would refuse."""

from collections import Counter, deque

from pokereval._betting.chips import Chips
from pokereval._betting.structure import FIXED_LIMIT, NO_LIMIT, Structure
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import ACTION, Prompt, StepGenerator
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
        """Returns whether the seat's stack is unknown, and the seat has exactly `after` more betting turns."""
        return self.history.starting_stacks[seat] is None and self.wagers_left[seat] == after


class RecordedRound:
    """Plays a betting round that has been opened, and allows some turns and raises that a Table would refuse.

    The round accepts the wagers that PokerKit accepts. If it `is_lenient`, it also accepts what card rooms record,
    whose rules differ from each other's and from PokerKit's.
    """

    def __init__(self, dealer: RecordedDealer, chips: Chips, moves: Moves, is_lenient: bool) -> None:
        self.dealer, self.chips, self.betting, self.moves = dealer, chips, chips.betting, moves
        self.structure: Structure = self.betting.stakes.structure
        self.is_lenient = is_lenient
        self.allows_the_pot = moves.history.variant == "FO/8"  # PokerKit plays this variant as pot limit.
        # Rooms disagree about the next raise after a short wager, so any raise up to the limit is then accepted.
        self.has_short_wager = self.betting.current_bet < self.betting.last_full_bet

    def play(self, first: int) -> StepGenerator:
        dealer, betting = self.dealer, self.betting
        dealer.events += betting.first_turn(self._opener(first))
        while (seat := self._next_turn()) is not None:
            action, total = yield self._prompt(seat)
            if total and self.is_lenient:
                self.has_short_wager |= total < betting.full_raise
                if total > betting.full_raise and self._may_be_paired():
                    betting.allow_big_bet()
            self.chips.take_turn(dealer, seat, action, total)
            if action == "bring-in":
                self.has_short_wager = betting.current_bet < self.structure.bring_in
        dealer.events += betting.close_round()

    def _opener(self, by_the_rules: int) -> int:
        """Returns the seat that acts first.

        The history decides if an up card is unknown, or if stud has a common card, which some rooms do not count.
        """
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
            if seat is None or (move and move.seat == seat) or not self._is_skipped(seat):
                return seat
            self.moves.all_in.add(seat)
            self.betting.declare_all_in(seat)

    def _may_volunteer(self, move: Action) -> bool:
        """Returns whether the history may give this move to a seat that the rules would skip.

        A seat whose bet covers all the others may still check. In a card room it may also raise, and a seat may fold
        when it is all in.
        """
        seat = move.seat or 0
        has_chips = self.betting.all_in_total(seat) > self.betting.wagers[seat]
        if move.verb == "f":
            return self.is_lenient and not has_chips
        is_allowed = move.verb == "cc" or (move.verb == "cbr" and self.is_lenient)
        return is_allowed and has_chips and seat not in self.betting.acted

    def _is_skipped(self, seat: int) -> bool:
        """Returns whether the history skips a seat whose turn it is, because its unknown stack has run out."""
        moves, dealer, betting = self.moves, self.dealer, self.betting
        if not (self.is_lenient and moves.may_be_all_in(seat) and betting.bets[seat]):
            return False
        has_more_actions = moves.history.actions[-1].number > max(moves.latest, dealer.latest_deal)
        if not (betting.current_bet or betting.acted or moves.wagers_left.total()):  # There is no more betting at all.
            return has_more_actions or not moves.is_partial
        last_wager = next((event.kind for event in dealer.events[::-1] if _is_turn_of(seat, event)), None)
        # Against one other player, a seat that was all in before this round would not have been bet into.
        opponents = sum(other != seat and other not in moves.all_in for other in dealer.live)
        return has_more_actions and last_wager in ("call", "raise") and (seat in betting.acted or opponents > 1)

    def _prompt(self, seat: int) -> Prompt:
        """Returns the seat's turn. At the end of the history, that offers only what the rules allow."""
        has_more_actions = bool(self.moves.waiting)
        options, to_call, amounts = self.betting.offer(seat, always_open=has_more_actions)
        if has_more_actions and self.is_lenient:
            options, amounts = options[: -1 if amounts else None], self._totals_in_a_room(seat)
            options += ("raise" if self.betting.current_bet else "bet",) * bool(amounts)
        elif has_more_actions and amounts and self.allows_the_pot:
            largest = min(self.betting.pot_raise(seat), self.betting.all_in_total(seat))
            amounts = range(amounts[0], max(amounts[-1], largest) + 1)
        return Prompt(ACTION, seat, options, to_call, amounts)

    def _totals_in_a_room(self, seat: int) -> range:
        """Returns the totals that some card room would let the seat bet or raise to."""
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
        """Returns the largest total that any card room would allow in a pot-limit or fixed-limit game."""
        betting = self.betting
        is_completion = betting.awaits_completion and not self.has_short_wager
        # A short blind counts in full.
        bet = betting.last_full_bet if is_completion else max(betting.current_bet, betting.last_full_bet)
        largest_bet = max(betting.min_bet, self.structure.min_bet(is_late=self._may_be_paired()))
        largest = max(betting.full_raise, bet + largest_bet)
        if self.structure.limit == FIXED_LIMIT and not self.allows_the_pot:
            return largest
        return max(largest, betting.pot_raise(seat) + 2 * (bet - betting.current_bet))

    def _may_be_paired(self) -> bool:
        return self.dealer.has_open_pair() or UNNAMED in self.dealer.exposed


def _is_turn_of(seat: int, event: Event) -> bool:
    return event.seat == seat and event.kind in ("check", "call", "raise", "bring-in")
