"""The SteppedHand type: a hand for chips whose steps are played in Python."""

from collections import Counter
from typing import Any

from pokereval import _core
from pokereval._betting.answers import checked_answer, hand_is_over_error
from pokereval._betting.chips import Chips
from pokereval._betting.program import forced_bet_step
from pokereval._betting.shuffles import RecordingShuffler
from pokereval._betting.structure import Structure
from pokereval._dealing.card_row import TableRows
from pokereval._dealing.choice import Choice
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.endings import Standing, ending_of
from pokereval._dealing.event import Event
from pokereval._dealing.play import DealInProgress
from pokereval._dealing.prompt import ACTION, NoCheck, Pause, Prompt, StepGenerator
from pokereval._dealing.steps.betting import bring_in_seat
from pokereval._showdown.carried import limits_after
from pokereval._showdown.reading import read_table
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.showdown import Showdown
from pokereval._showdown.stakes import Stakes
from pokereval._showdown.table_cards import TableCards


class SteppedHand:
    """Plays a game's steps, and supplies the betting rounds, antes and showdowns that they stop for.

    `prompt` is the choice that the hand has stopped at, or None once it is over. The shuffles and the answers decide
    everything that happens.
    """

    awaits_cards = False  # Only a hand history can stop before the hand is over with no seat to choose.
    has_deck = True  # A hand history has no deck, and takes each card from its file.
    events_before_last_answer: int | None = None

    def __init__(self, dealer: Dealer, stakes: _core.TableStakes, stacks: tuple[int, ...]) -> None:
        self.dealer, self.stakes, self.first_stacks, self.chosen = dealer, stakes, stacks, dealer.chosen
        self.structure: Structure = stakes.structure._replace(stacks=stacks)
        self.game = dealer.game  # This stays the same when the dealer switches to the fallback game.
        self.chips = dealer.bank = Chips(stakes, stacks)
        self.betting = self.chips.betting
        dealer.betting_round, dealer.has_old_rules = self._betting_round, stakes.has_old_rules
        self.showdowns: tuple[Showdown, ...] = ()
        self._answers: list[Any] = []
        self._is_mid_step = False
        self._has_forced_bets = bool(self.structure.blinds or self.structure.bring_in)
        self._forced_step = forced_bet_step(dealer.rules, "blinds" if self.structure.blinds else "bring-in")
        self._standing = self._standing_in_session()
        if self.structure.carry_over is None or self.structure.carry_over.opens_with_antes:
            self.betting.collect_antes(dealer.live)
        if self.structure.carry_over:
            self._ante_odd_stacks()
        self._deal = DealInProgress(dealer)
        self._deal.start()
        self.prompt = self._run_to_choice()

    def _standing_in_session(self) -> Standing | None:
        """Returns the session's standing, or None for a hand that is not part of a session.

        Only a hand in a session follows the game's ending, which may limit its wager or end it early.
        """
        if self.structure.carry_over is None:
            return None
        scores, ending = self.structure.carry_over.scores, ending_of(self.game)
        standing = Standing(list(range(len(scores))), Counter(dict(enumerate(scores))))
        if ending.seats_take_turns:
            self.chips.largest_wager = ending.wager_limit(standing, 0, self.structure.dead_money)
        return standing

    def _ante_odd_stacks(self) -> None:
        """Antes the whole stack of a player with fewer chips than hands, who could otherwise never bet or lose it."""
        for player, stack in enumerate(self.first_stacks):
            if 0 < stack < self.stakes.hands:
                self.betting.put_in(player * self.stakes.hands, stack, self.stakes.antes_are_bets)

    def who(self, seat: int) -> str:
        """Returns what errors call a seat."""
        return f"seat {seat}"

    @property
    def events(self) -> list[Event]:
        return self.dealer.events

    @property
    def killed(self) -> int:
        """Bits for the cards that the table has put out of play."""
        return self.dealer.killed

    @property
    def _shuffler(self) -> RecordingShuffler:
        assert isinstance(self.dealer.shuffler, RecordingShuffler)
        return self.dealer.shuffler

    @property
    def seed(self) -> int | None:
        """The seed of the shuffles, or None if they came from an rng."""
        return self._shuffler.seed

    def decisions(self) -> tuple[list[bytes], list[Any]]:
        """Returns the shuffles and the checked answers so far, from which the hand can be played again."""
        return self._shuffler.made, self._answers

    def rows(self) -> TableRows:
        dealer = self.dealer
        hands = [row if seat in dealer.live else None for seat, row in enumerate(dealer.hands)]
        return TableRows(dealer.game, hands, dealer.board, dealer.markers)

    def choice(self) -> Choice | None:
        return None if self.prompt is None else self._deal.choice(self.prompt)

    def events_seen_by(self, seat: int | None) -> tuple[Event, ...]:
        return self._deal.events_seen_by(seat)

    def checked(self, answer: Any, amount: Any) -> Any:
        """Checks the arguments of `Table.act`, and returns them as one answer for `act`. The hand does not change."""
        prompt = self.prompt
        if prompt is None:
            raise hand_is_over_error()
        answer = self._deal.default(prompt) if answer is None else answer
        return checked_answer(prompt, self.betting, self.who(prompt.seat), answer, amount)

    def after(self, answer: Any, amount: Any) -> "SteppedHand":
        """Plays the arguments of `Table.act`, and returns the hand at its next choice. Callers keep only that hand."""
        self.act(self.checked(answer, amount))
        return self

    def act(self, answer: Any) -> None:
        """Plays a checked answer, and goes on to the next choice."""
        self._is_mid_step, self.events_before_last_answer = True, len(self.dealer.events)
        self._deal.resume(answer)
        waiting = self._deal.waiting
        self.prompt = waiting if type(waiting) is Prompt else self._run_to_choice()
        self._answers.append(answer)
        self._is_mid_step = False

    def copy(self) -> "SteppedHand":
        """Returns another hand at the same point. A generator cannot be copied, so the hand is played again."""
        seats = len(self.dealer.hands)
        dealer = Dealer(self.game, seats, range(seats), self._shuffler.rewound(), self.chosen)
        again = SteppedHand(dealer, self.stakes, self.first_stacks)
        for answer in self._answers:
            again.act(answer)
        return again

    def restored(self) -> "SteppedHand":
        """Returns the hand as it was before an error, since Ctrl-C or an rng can raise in the middle of a step."""
        return self.copy() if self._is_mid_step else self

    def _run_to_choice(self) -> Prompt | None:
        while isinstance(waiting := self._deal.waiting, Pause):
            if waiting is Pause.SHOWDOWN:
                self._show_down()
            else:
                self.betting.collect_antes(self.dealer.live)
            self._deal.resume(None)
        return waiting

    def _betting_round(self, opener: int, no_check: NoCheck) -> StepGenerator:
        dealer, betting = self.dealer, self.betting
        is_paired = self.structure.open_pair and dealer.has_open_pair()
        betting.open_round(dealer.live, no_check is NoCheck.OPENER, no_check is NoCheck.EVERYONE, is_paired)
        if self._has_forced_bets and dealer.step_number >= self._forced_step:
            self._has_forced_bets = False
            if self.structure.blinds:
                opener, events = betting.post_blinds()
                dealer.events += events
            else:
                opener = bring_in_seat(dealer)
                betting.require_bring_in()
        return self.play_round(opener)

    def play_round(self, first: int) -> StepGenerator:
        """Plays a betting round from the seat `first`, until no seat has anything to answer."""
        dealer, betting = self.dealer, self.betting
        dealer.events += betting.first_turn(first)
        while (seat := betting.find_turn()) is not None:
            action, total = yield Prompt(ACTION, seat, *betting.offer(seat))
            self.chips.take_turn(dealer, seat, action, total)
        dealer.events += betting.close_round()

    def cards_at_showdown(self) -> TableCards:
        given = self._deal.showdown_arguments()
        del given["declared"]
        return read_table(self.dealer.rules, **given)

    def _departures(self) -> tuple[int, ...]:
        """Returns each seat's place in the order of folding, or 0 if it is live.

        That order decides who takes a side pot that no live seat is in.
        """
        dealer = self.dealer
        order = {seat: number for number, group in enumerate(dealer.departures, 1) for seat in group}
        order |= dict.fromkeys(dealer.sitting_out, _core.SAT_OUT)
        return tuple([order.get(seat, 0) for seat in range(len(dealer.hands))])

    def pays_vacated_pots(self) -> bool:
        """Returns whether a side pot that no live seat is in goes to the last seat that left it."""
        return not self.dealer.has_old_rules

    def _show_down(self) -> None:
        dealer, betting, names = self.dealer, self.betting, self.structure.names
        if dealer.wager:
            betting.put_in(dealer.live[0], dealer.wager, as_bet=True)
            dealer.wager = 0
        cards = self.cards_at_showdown()
        bets, paid = betting.bets, betting.paid
        stakes = Stakes(
            bets=bets,
            dead_money=betting.pot - sum(bets) - sum(paid),
            antes=paid if any(paid) else (),
            rake=0,
            stacks=betting.stacks if dealer.rules.pot.has_payments else None,
            departures=self._departures() if self.pays_vacated_pots() else (),
            limits=self.chips.limits_in_force(),
        )
        settled = Settlement(dealer.rules, [cards], dealer.declared if any(dealer.declared) else None, stakes)
        seat_names = names and tuple(name for name in names for _ in range(self.stakes.hands))
        result = Showdown(dealer.game, settled, seat_names)
        self.chips.pay_out(result)
        self.showdowns += (result,)
        if settled.stakes.departures:
            self._announce_side_pots(result)
        later = dealer.rules.plan.steps[dealer.step_number + 1 :]
        if not later or dealer.is_over:
            return
        if self._ends_the_match(settled):
            self._deal.skip_the_rest()
            return
        if not dealer.has_old_rules:
            self._limit_all_in_players(settled)
        if not dealer.is_over and later[0].verb != "ante" and self._antes_again(settled):
            dealer.record("ante")
            betting.collect_antes(dealer.live)

    def _ends_the_match(self, settled: Settlement) -> bool:
        if self._standing is None:
            return False
        owners = [seat // self.stakes.hands for seat in range(len(self.dealer.hands))]
        ending_of(self.game).update_standing(self._standing, settled, owners, is_last=False)
        return self._standing.is_over

    def _limit_all_in_players(self, settled: Settlement) -> None:
        """Limits each all-in player to the carried chips that it could have won, and folds it if there are none."""
        by_player = limits_after(settled, self.betting.stacks)
        self.chips.limits = tuple([limit for limit in by_player for _ in range(self.stakes.hands)])
        for seat in self.dealer.live.copy():
            if self.chips.limits[seat] == 0 and not self.betting.stack_of(seat):
                self.dealer.fold(seat, "no chips")

    def _announce_side_pots(self, result: Showdown) -> None:
        """Records an event for each folded seat that takes a side pot, since no cards explain its chips."""
        for seat in (seat for group in self.dealer.departures for seat in group):
            if won := sum(award.chips for pot in result.pots for award in pot.awards if award.seat == seat):
                self.dealer.record("side-pot", seat, detail=won)

    def _antes_again(self, settled: Settlement) -> bool:
        if self.dealer.has_old_rules:
            return not self.betting.pot
        return ending_of(self.dealer.game).antes_again(self.betting.pot, settled)
