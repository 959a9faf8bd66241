"""One hand for chips: the game's steps, with betting rounds, antes and showdowns wherever they stop for them."""

from typing import Any

from pokereval._dealing.choice import Choice
from pokereval._dealing.dealer import Dealer
from pokereval._dealing.event import Event
from pokereval._dealing.play import DealInProgress
from pokereval._dealing.prompt import ACTION, Pause, Prompt
from pokereval._dealing.steps.betting import Bet, bring_in_seat
from pokereval._dealing.steps.verb import Play
from pokereval._showdown.showdown import Showdown
from pokereval._support.checks import check_chips
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, span
from pokereval._table.betting import BettingRound
from pokereval._table.chips import Chips
from pokereval._table.structure import Structure

RAISES = ("bet", "raise")


class HandInProgress:
    """`prompt` is the choice that waits, or None once the hand is over. The shuffles and `answers` decide the rest."""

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
        self.prompt = self._run_to_choice()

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
        if prompt is None:
            raise RuleError("the hand is over: there is no choice to answer")
        answer = self._deal.default(prompt) if answer is None else prompt.checked(answer, "the answer")
        if prompt.kind == ACTION and answer in RAISES:
            total = prompt.amounts[0] if amount is None else check_chips("amount", amount)
            if total not in prompt.amounts:
                legal = span(prompt.amounts)
                raise RuleError(f"seat {prompt.seat} cannot {answer} to {quoted(total)}: the total must be {legal}")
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

    def _betting_round(self, opener: int) -> Play:
        betting = self.new_round(self.structure.least_bet(is_late=self.rounds >= self._early_rounds))
        self.rounds += 1
        if self._has_forced_bets and self.dealer.step_number >= self._forced_step:
            self._has_forced_bets = False
            if self.structure.blinds:
                opener = betting.post_blinds()
            else:
                opener = bring_in_seat(self.dealer)
                betting.require_bring_in()
        return betting.play(opener)

    def cards_at_showdown(self) -> dict[str, Any]:
        """As `Game.showdown` takes them."""
        return self._deal.showdown_arguments()

    def _show_down(self) -> None:
        dealer, chips = self.dealer, self.chips
        if dealer.wager:
            seat = dealer.live[0]
            chips.bet(seat, min(dealer.wager, chips.stacks[seat // chips.hands]))
            dealer.wager = 0
        names = self.structure.names
        result = dealer.game.showdown(
            **self.cards_at_showdown(),
            bets=chips.bets,
            antes=chips.paid if any(chips.paid) else None,
            dead_money=chips.carried,
            stacks=chips.stacks if dealer.rules.pot.has_payments else None,
            names=names and [name for name in names for _ in range(chips.hands)],
        )
        chips.pay_out(result)
        self.showdowns.append(result)
        later = dealer.rules.plan.steps[dealer.step_number + 1 :]
        if later and not dealer.is_over and not chips.pot and later[0].verb != "ante":
            dealer.record("ante")  # The next showdown would otherwise be for nothing.
            self._collect_antes()
