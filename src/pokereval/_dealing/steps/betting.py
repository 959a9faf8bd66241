"""The steps in which seats bet, declare, ante and show down."""

from collections.abc import Generator
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, Any

from pokereval._cards.notation import ACE, JOKER
from pokereval._dealing.card_row import BLIND, UP, CardRow
from pokereval._dealing.prompt import NoCheck, Pause, Prompt, StepGenerator
from pokereval._dealing.steps.playable import Instruction, PlayableStep
from pokereval._rules.dry_run import DryRun, require
from pokereval._rules.rules import Rules
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer


class _CommitmentStep(PlayableStep):
    """A step in which seats stake something on their cards, so that it must come after a deal."""

    def dry_run(self, table: DryRun) -> None:
        table.require_cards()


class BetStep(_CommitmentStep):
    """A betting round. A word may say who acts first, instead of the first seat. With `or-fold`, nobody may check."""

    verb = "bet"
    word_sets = (("blinds", "high", "low", "bring-in"), ("or-fold",))
    has_betting = True
    is_closing = True

    def instructions(self) -> list[Instruction]:
        opener = next((word for word in self.words if word in ("high", "low", "bring-in")), None)
        return [Instruction("bet", opener=opener, nobody_checks="or-fold" in self.words)]

    def play(self, dealer: "Dealer") -> StepGenerator:
        if len(dealer.live) > 1:
            no_check = NoCheck.EVERYONE if "or-fold" in self.words else NoCheck.NOBODY
            yield from _betting_round(dealer, self._opener(dealer), no_check)

    def _opener(self, dealer: "Dealer") -> int:
        live, scoring = dealer.live, dealer.rules.scoring
        if self.words in ((), ("or-fold",)):
            return live[0]
        if "blinds" in self.words and dealer.betting_round:  # With chips, posting the blinds decides who acts first.
            return live[0]
        if "blinds" in self.words:
            # Heads-up, the button posts the small blind and acts first.
            first = 2 if len(dealer.hands) > 2 else 1
            return next((seat for seat in live if seat >= first), live[0])
        if "bring-in" in self.words:
            return bring_in_seat(dealer)
        evaluator = scoring.showing_low if "low" in self.words else scoring.showing
        return max(live, key=lambda seat: dealer.value_showing(seat, evaluator))


def bring_in_seat(dealer: "Dealer") -> int:
    """Returns the seat with the worst cards showing, which must bring in."""
    return min(dealer.live, key=partial(_bring_in_strength, dealer))


def _bring_in_strength(dealer: "Dealer", seat: int) -> tuple[int, int]:
    """Returns the key that orders seats for the bring-in. Only here do suits break ties, from clubs up to spades."""
    showing, top = dealer.rules.scoring.showing, max(dealer.hands[seat].facing(UP), default=0)
    return dealer.value_showing(seat, showing), -top if showing.rules.low else top


def _betting_round(dealer: "Dealer", opener: int, no_check: NoCheck) -> StepGenerator:
    return dealer.betting_round(opener, no_check) if dealer.betting_round else _stay_or_fold(dealer, opener)


def _stay_or_fold(dealer: "Dealer", opener: int) -> StepGenerator:
    """Plays a betting round without chips, in which each seat only stays or folds."""
    dealer.record("bet", opener)
    if dealer.nobody_folds:
        return
    at = dealer.live.index(opener)
    for seat in dealer.live[at:] + dealer.live[:at]:
        if len(dealer.live) > 1 and (yield Prompt("bet", seat, ("stay", "fold"))) == "fold":
            dealer.fold(seat)


class OpenStep(_CommitmentStep):
    """A betting round that only a seat with openers may start."""

    verb = "open"
    has_betting = True
    assumption = "the pot has been opened"

    def dry_run(self, table: DryRun) -> None:
        super().dry_run(table)
        require(table.can_open, "'open' needs `openers`, and either a `fallback` or unclaimed = 'carry'")

    def play(self, dealer: "Dealer") -> StepGenerator:
        for seat in dealer.live:
            known = dealer.hands[seat].known()
            may_open = bool(known) and meets_openers(dealer.rules, bytes(known))
            if may_open and (yield Prompt("open", seat, ("open", "pass"))) == "open":
                yield from _betting_round(dealer, seat, NoCheck.NOBODY if dealer.has_old_rules else NoCheck.OPENER)
                return
        dealer.record("passed-out")
        if dealer.rules.fallback is None:
            for seat in list(dealer.live):
                dealer.fold(seat, "nobody opened")
            dealer.departures.clear()  # The whole pot is carried, so the last to fold takes no side pot.
        else:
            dealer.switch_to_fallback()
            yield from BetStep().play(dealer)


def meets_openers(rules: Rules, cards: bytes) -> bool:
    """Returns whether the cards are good enough to open the pot. Any hand is, if the game names no openers."""
    value, openers = rules.scoring.showing.value(list(cards)), rules.plan.openers
    four_flush = any(sum(card < JOKER and card & 3 == suit for card in cards) >= 4 for suit in range(4))
    return not openers or any(four_flush if min_value is None else value >= min_value for min_value in openers)


def _ask_all(kind: ChoiceKind, seats: list[int], options: tuple[str, ...]) -> Generator[Prompt, Any, dict[int, str]]:
    """Asks every seat before any answer is announced, and returns the answers by seat."""
    answers = {}
    for seat in seats:
        answers[seat] = yield Prompt(kind, seat, options)
    return answers


class DeclareStep(_CommitmentStep):
    """Each seat declares high, low or both. Against the pot, a seat whose first card is an ace says how it counts."""

    verb = "declare"
    is_closing = True

    def play(self, dealer: "Dealer") -> StepGenerator:
        seats = dealer.live
        if dealer.rules.pot.payout.is_against_pot:
            seats = [seat for seat in seats if _starts_with_an_ace(dealer.hands[seat])]
        answers = yield from _ask_all("declare", seats, dealer.rules.pot.declarations)
        for seat, way in answers.items():
            dealer.declared[seat] = way
            dealer.record("declare", seat, detail=way)


def _starts_with_an_ace(hand: CardRow) -> bool:
    return hand.faces[0] != BLIND and hand.cards[0].rank == ACE


class StayStep(_CommitmentStep):
    """Each seat says whether it is in or out for the next showdown."""

    verb = "stay"
    assumption = "one showdown, with these seats in"

    def dry_run(self, table: DryRun) -> None:
        super().dry_run(table)
        require(table.pot.carries, "'stay' needs a pot that is carried when nobody is in")

    def play(self, dealer: "Dealer") -> StepGenerator:
        answers = yield from _ask_all("stay", dealer.live, ("in", "out"))
        dealer.sitting_out = [seat for seat, answer in answers.items() if answer == "out"]
        for seat, answer in answers.items():
            dealer.record("stay", seat, detail=answer)


class WagerStep(_CommitmentStep):
    """The seat bets against the pot. There are chips to bet only in a match or at a table."""

    verb = "wager"

    def dry_run(self, table: DryRun) -> None:
        super().dry_run(table)
        require(table.pot.payout.is_against_pot, "'wager' needs the payout 'between'")

    def play(self, dealer: "Dealer") -> StepGenerator:
        seat = dealer.live[0]
        if limit := dealer.bank.wager_limit(seat):
            dealer.wager = yield Prompt("wager", seat, range(limit + 1))
        dealer.record("wager", seat, detail=dealer.wager if limit else None)


class AnteStep(PlayableStep):
    """Everyone antes again, in a game with several showdowns."""

    verb = "ante"

    def play(self, dealer: "Dealer") -> StepGenerator:
        dealer.record("ante")
        yield Pause.ANTE


class ShowdownStep(PlayableStep):
    """The pot is paid. A deal that ends early skips straight to its next showdown."""

    verb = "showdown"
    is_closing = True
    plays_when_over = True

    def dry_run(self, table: DryRun) -> None:
        table.check_showdown()

    def instructions(self) -> list[Instruction]:
        return [Instruction("showdown")]

    def play(self, dealer: "Dealer") -> StepGenerator:
        if dealer.rules.scoring.sides[0].must_beat_markers and not (dealer.is_over or dealer.has_old_rules):
            _turn_markers_up(dealer)
        dealer.record("showdown")
        yield Pause.SHOWDOWN
        dealer.sitting_out = []


def _turn_markers_up(dealer: "Dealer") -> None:
    """Shows the players the hand that they have to beat. Each run of face-down markers makes one event."""
    markers = dealer.markers
    for is_up, run in groupby(range(len(markers.cards)), lambda place: markers.faces[place] == UP):
        if not is_up:
            places = list(run)
            dealer.record("flip-marker", cards=[markers.cards[place] for place in places], detail=places[0])
    markers.faces = [UP] * len(markers.cards)
