"""The step in which seats turn their cards to beat the best hand showing."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from pokereval._cards.card_sets import card_bits, rank_bits
from pokereval._dealing.card_row import BLIND, DOWN
from pokereval._dealing.prompt import Prompt, StepGenerator
from pokereval._dealing.steps.betting import BetStep
from pokereval._dealing.steps.playable import PlayableStep
from pokereval._rules.dry_run import DryRun
from pokereval._rules.effects import Effects
from pokereval._rules.rules import Rules
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer


class BeatStep(PlayableStep):
    """Each seat in turn shows cards until it leads, and then all bet. A seat that trails with no cards left folds.

    A seat may pay to look at its blind cards, to make each wild rank wild for it, and to get an extra card when it
    turns one of the cards that the step names.
    """

    verb = "beat"
    has_betting = True
    names_cards = True
    assumption = "every wild is paid for, and no more cards are bought"

    def dry_run(self, table: DryRun) -> None:
        extras = card_bits(self.words, table.deck_type).bit_count() * table.deck_type.copies
        table.grow(0, extras)
        table.turn_any_up()
        table.locked_cards = table.min_cards
        table.table_cards += extras

    def fee_kinds(self, rules: Rules) -> tuple[ChoiceKind, ...]:
        is_charged: dict[ChoiceKind, bool] = {
            "wild": bool(rules.scoring.showing.wild),
            "extra": bool(self.words),
            "peek": any("blind" in step.words for step in rules.plan.steps) or self._repeats_after_extras(rules),
        }
        return tuple(kind for kind in is_charged if is_charged[kind])

    def _repeats_after_extras(self, rules: Rules) -> bool:
        """Returns whether an earlier `beat` sells extra cards. Those are dealt blind, so this step may sell a peek."""
        return any(
            isinstance(step, BeatStep) and step.words for step in rules.plan.steps[: rules.plan.steps.index(self)]
        )

    def play(self, dealer: "Dealer") -> StepGenerator:
        yield from _offer_peeks(dealer)
        offered = dict.fromkeys(dealer.live, 0)  # bits for the wild cards that each seat has had the chance to buy
        while not dealer.is_over and any(_must_turn(dealer, seat) for seat in dealer.live):
            for seat in list(dealer.live):
                yield from self._take_turn(dealer, seat, offered)

    def _take_turn(self, dealer: "Dealer", seat: int, offered: dict[int, int]) -> StepGenerator:
        scoring = dealer.rules.scoring
        extras = card_bits(self.words, scoring.deck_type)
        while not dealer.is_over and seat in dealer.live and _must_turn(dealer, seat):
            card = dealer.turn_up(seat, dealer.hands[seat].places_not_up()[0])
            if scoring.showing.wild & ~offered[seat] & 1 << card:
                offered[seat] |= rank_bits(card >> 2)
                if not (yield from _pays(dealer, Prompt("wild", seat, ("pay", "decline"), cards=(card,)))):
                    dealer.unpaid[seat] |= rank_bits(card >> 2)
            may_buy = extras >> card & 1 and dealer.cards_left
            if may_buy and (yield from _pays(dealer, Prompt("extra", seat, ("pay", "decline"), cards=(card,)))):
                dealer.give(seat, dealer.take(1, seat), BLIND)
            dealer.apply_table_rules()
            _fold_beaten_seats(dealer)
            if seat in dealer.live and _leads(dealer, seat):
                yield from BetStep((), ("high",)).play(dealer)
                return


def _pays(dealer: "Dealer", prompt: Prompt) -> Generator[Prompt, Any, bool]:
    """Offers something for a fee, if the seat can afford it. Returns whether the seat paid."""
    price = dealer.bank.fee(prompt.kind)
    if not dealer.bank.can_pay(prompt.seat, price) or (yield prompt._replace(price=price)) == "decline":
        return False
    dealer.bank.charge(prompt.seat, price)
    dealer.record("pay", prompt.seat, detail=f"for {prompt.kind}")
    return True


def _offer_peeks(dealer: "Dealer") -> StepGenerator:
    for seat in dealer.live:
        hand = dealer.hands[seat]
        if BLIND in hand.faces and (yield from _pays(dealer, Prompt("peek", seat, ("decline", "pay")))):
            hand.faces = [DOWN if face == BLIND else face for face in hand.faces]
            dealer.record("peek", seat, hand.facing(DOWN), DOWN)


def _values(dealer: "Dealer") -> dict[int, int]:
    return {seat: dealer.value_showing(seat, dealer.rules.scoring.showing) for seat in dealer.live}


def _leads(dealer: "Dealer", seat: int) -> bool:
    values = _values(dealer)
    return values.pop(seat) > max(values.values(), default=0)


def _must_turn(dealer: "Dealer", seat: int) -> bool:
    return bool(dealer.hands[seat].places_not_up()) and not _leads(dealer, seat)


def _fold_beaten_seats(dealer: "Dealer") -> None:
    """Folds the seats that trail with no cards left to turn.

    This is done only where such a seat is sure to lose every pot, so not in a game with another side, a hidden wild or
    a later card.
    """
    rules = dealer.rules
    scoring, later = rules.scoring, rules.plan.steps[dealer.step_number + 1 :]
    only_bars = scoring.effects._replace(wild_cards=0, barred_cards=0) == Effects()
    is_final = len(scoring.sides) == 1 and not scoring.counts.board.max and all(step.is_closing for step in later)
    if not (only_bars and is_final and scoring.sides[0].evaluator and rules.pot.payout.is_ordinary):
        return
    values = _values(dealer)
    for seat, value in values.items():
        opponents = [opponent for opponent in values if dealer.has_old_rules or dealer.bank.covers(opponent, seat)]
        if value < max(values[opponent] for opponent in opponents) and not dealer.hands[seat].places_not_up():
            dealer.fold(seat, "beaten")
