"""One hand for chips: the game's steps, with betting rounds, antes and showdowns wherever they stop for them."""

from typing import Any

from pokereval import _core
from pokereval._dealing.choice import Choice
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.endings import ending_of
from pokereval._dealing.event import Event
from pokereval._dealing.play import DealInProgress
from pokereval._dealing.prompt import ACTION, NoCheck, Pause, Prompt
from pokereval._dealing.steps.betting import Bet, bring_in_seat
from pokereval._dealing.steps.verb import Play
from pokereval._showdown.reading import read_table
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.showdown import Showdown
from pokereval._showdown.stakes import Stakes
from pokereval._showdown.table_cards import TableCards
from pokereval._support.checks import check_chips
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, span
from pokereval._table.betting import BettingRound
from pokereval._table.chips import Chips
from pokereval._table.refusals import why_not_action, why_not_total
from pokereval._table.structure import Structure

RAISES = ("bet", "raise")


class HandInProgress:
    """`prompt` is the choice that waits, or None once the hand is over. The shuffles and `answers` decide the rest."""

    betting: BettingRound  # the latest round, once there has been one
    awaits_cards = False  # Only a hand history can stop where no seat has a choice, and the hand is not over.

    def __init__(self, dealer: Dealer, structure: Structure) -> None:
        self.dealer, self.structure = dealer, structure
        self.game = dealer.game  # The dealer's may turn into its fallback.
        self.chips = dealer.bank = Chips(structure, dealer.rules.plan.hands)
        dealer.betting_round = self._betting_round
        self.answers: list[Any] = []
        self.showdowns: list[Showdown] = []
        self.rounds = 0  # of betting, so far
        steps = dealer.rules.plan.steps
        self._early_rounds = max(1, sum(step.has_betting for step in steps) // 2)
        word = "blinds" if structure.blinds else "bring-in"
        self._forced_step = next((n for n, step in enumerate(steps) if type(step) is Bet and word in step.words), 0)
        self._has_forced_bets = bool(structure.blinds or structure.bring_in)
        self._collect_antes()
        self._deal = DealInProgress(dealer)
        self._deal.start()
        self.prompt = self._run_to_choice()

    def who(self, seat: int) -> str:
        """What errors call a seat."""
        return f"seat {seat}"

    @property
    def events(self) -> list[Event]:
        return self.dealer.events

    def choice(self) -> Choice | None:
        return None if self.prompt is None else self._deal.choice(self.prompt)

    def events_seen_by(self, seat: int | None) -> tuple[Event, ...]:
        return self._deal.events_seen_by(seat)

    def checked(self, answer: Any, amount: Any = None) -> Any:
        """The answer as `act` takes it, which in a betting turn is (action, total). Changes nothing."""
        prompt = self.prompt
        if self.awaits_cards:
            raise RuleError("there is no choice to answer: the history stops before the next cards are dealt or shown")
        if prompt is None:
            raise RuleError("the hand is over: there is no choice to answer")
        try:
            answer = self._deal.default(prompt) if answer is None else prompt.checked(answer, "the answer")
        except RuleError as error:
            reason = prompt.kind == ACTION and why_not_action(self.betting, prompt, answer, self.who(prompt.seat))
            raise RuleError(f"{error}, since {reason}") if reason else error from None
        if prompt.kind == ACTION and answer in RAISES:
            total = prompt.amounts[0] if amount is None else check_chips("amount", amount)
            if total not in prompt.amounts:
                who = self.who(prompt.seat)
                raise RuleError(
                    f"{who} cannot {answer} to {quoted(total)}: the total must be {span(prompt.amounts)}, "
                    f"since {why_not_total(self.betting, prompt, total, who)}"
                )
            return answer, total
        if amount is not None:
            raise RuleError(f"only 'bet' and 'raise' take an amount, not {quoted(answer)}: give the answer alone")
        return (answer, 0) if prompt.kind == ACTION else answer

    def act(self, answer: Any) -> None:
        """Takes a checked answer, and goes on to the next choice."""
        self._deal.resume(answer)
        waiting = self._deal.waiting
        self.prompt = waiting if type(waiting) is Prompt else self._run_to_choice()
        self.answers.append(answer)

    def _run_to_choice(self) -> Prompt | None:
        while isinstance(waiting := self._deal.waiting, Pause):
            if waiting is Pause.SHOWDOWN:
                self._show_down()
            else:
                self._collect_antes()
            self._deal.resume(None)
        return waiting

    def antes_are_bets(self) -> bool:
        """Whether they count toward side pots. Otherwise they go to the main pot."""
        return self.structure.has_equal_antes and not self.dealer.rules.pot.payout.is_against_pot

    def _collect_antes(self) -> None:
        self.chips.collect_antes(self.structure.ante, self.dealer.live, self.antes_are_bets())

    def new_round(self, least_bet: int) -> BettingRound:
        return BettingRound(self.dealer, self.chips, self.structure, least_bet)

    def _betting_round(self, opener: int, no_check: NoCheck) -> Play:
        betting = self.betting = self.new_round(self.structure.least_bet(is_late=self.rounds >= self._early_rounds))
        betting.no_check = no_check
        self.rounds += 1
        if self._has_forced_bets and self.dealer.step_number >= self._forced_step:
            self._has_forced_bets = False
            if self.structure.blinds:
                opener = betting.post_blinds()
            else:
                opener = bring_in_seat(self.dealer)
                betting.require_bring_in()
        return betting.play(opener)

    def cards_at_showdown(self) -> TableCards:
        given = self._deal.showdown_arguments()
        del given["declared"]
        return read_table(self.dealer.rules, **given)

    def _departures(self) -> tuple[int, ...]:
        """The order in which the seats have left, which decides the side pots that no live seat is in."""
        dealer = self.dealer
        order = {seat: number for number, group in enumerate(dealer.departures, 1) for seat in group}
        order |= dict.fromkeys(dealer.sitting_out, _core.SAT_OUT)
        return tuple([order.get(seat, 0) for seat in range(len(dealer.hands))])

    def pays_vacated_pots(self) -> bool:
        return not self.dealer.has_old_rules

    def _show_down(self) -> None:
        dealer, chips, names = self.dealer, self.chips, self.structure.names
        if dealer.wager:
            seat = dealer.live[0]
            chips.bet(seat, min(dealer.wager, chips.stacks[seat // chips.hands]))
            dealer.wager = 0
        cards = self.cards_at_showdown()
        stakes = Stakes(
            bets=tuple(chips.bets),
            dead_money=chips.carried,
            antes=tuple(chips.paid) if any(chips.paid) else (),
            rake=0,
            stacks=tuple(chips.stacks) if dealer.rules.pot.has_payments else None,
            departures=self._departures() if self.pays_vacated_pots() else (),
        )
        settled = Settlement(dealer.rules, [cards], dealer.declared if any(dealer.declared) else None, stakes)
        result = Showdown(dealer.game, settled, names and tuple(name for name in names for _ in range(chips.hands)))
        chips.pay_out(result)
        self.showdowns.append(result)
        if settled.stakes.departures:
            self._announce_side_pots(result)
        later = dealer.rules.plan.steps[dealer.step_number + 1 :]
        if later and not dealer.is_over and later[0].verb != "ante" and self._antes_again(settled):
            dealer.record("ante")
            self._collect_antes()

    def _announce_side_pots(self, result: Showdown) -> None:
        """A seat that has folded shows no cards, so an event says why it takes chips."""
        for seat in (seat for group in self.dealer.departures for seat in group):
            if won := sum(award.chips for pot in result.pots for award in pot.awards if award.seat == seat):
                self.dealer.record("side-pot", seat, detail=won)

    def _antes_again(self, settled: Settlement) -> bool:
        if self.dealer.has_old_rules:
            return not self.chips.pot
        return ending_of(self.dealer.game).antes_again(self.chips.pot, settled)
