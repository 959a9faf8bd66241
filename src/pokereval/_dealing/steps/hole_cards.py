"""The steps that deal cards to the seats."""

from typing import TYPE_CHECKING

from pokereval import _core
from pokereval._cards.card import Card
from pokereval._dealing.card_row import BLIND, DOWN, UP
from pokereval._dealing.prompt import Prompt, StepGenerator
from pokereval._dealing.steps.betting import BetStep
from pokereval._dealing.steps.playable import Instruction, PlayableStep
from pokereval._dealing.steps.table import turn_marker_if_watched
from pokereval._rules.dry_run import DryRun, require
from pokereval._rules.rules import Rules
from pokereval._showdown.table_cards import TableCards
from pokereval._support.bits import bits_of
from pokereval._support.literals import ChoiceKind

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer

_MAX_HANDS = 4


class HandsStep(PlayableStep):
    """Each player holds the given number of hands, and each hand has its own seat."""

    verb = "hands"
    number_counts = (1,)

    def dry_run(self, table: DryRun) -> None:
        require(
            not table.max_cards and self.count <= _MAX_HANDS,
            f"this step must come before any deal, and give at most {_MAX_HANDS} hands to a player",
        )
        table.hands = self.count


class DealStep(PlayableStep):
    """Each seat gets the given number of cards. With `paid`, a seat must pay to take a card the other way up."""

    verb = "deal"
    number_counts = (1,)
    word_sets = (("down", "up", "blind"), ("or-up", "or-down", "passable"), ("paid",))
    takes_cards = True

    def __init__(self, numbers: tuple[int, ...], words: tuple[str, ...]) -> None:
        super().__init__(numbers, words)
        self.face = UP if "up" in words else BLIND if "blind" in words else DOWN
        self.is_optional = "or-up" in words or "or-down" in words
        self.is_passable = "passable" in words

    @property
    def deals_one_card(self) -> bool:
        return self.count == 1

    @property
    def assumption(self) -> str | None:
        return f"an optional card comes face {'up' if self.face == UP else 'down'}" if self.is_optional else None

    @property
    def unmodelled_choice(self) -> str | None:
        return "passable" if self.is_passable else None

    def dry_run(self, table: DryRun) -> None:
        is_up = self.face == UP
        require(
            is_up or not ("or-down" in self.words or self.is_passable),
            "or-down and passable need an up card: write 'up or-down' or 'up passable'",
        )
        require(not (is_up and "or-up" in self.words), "or-up needs a down card: write 'down or-up' or 'up or-down'")
        require(
            self.is_optional or "paid" not in self.words,
            "paid needs or-up or or-down, which offers the choice to pay for",
        )
        places = bits_of(range(table.max_cards, table.max_cards + min(self.count, _core.MAX_HOLE)))
        if is_up and table.min_cards == table.max_cards:
            table.up |= places
            table.always_up |= 0 if self.is_optional else places & ~bits_of(range(table.max_held))
        if is_up and self.is_optional:
            table.maybe_up |= places
        if self.face != DOWN or self.is_optional:
            table.locked_cards += self.count
        (table.grow_showing if is_up or self.is_optional else table.grow)(self.count, self.count)
        table.deals += 1
        table.seat_cards += self.count
        if self.is_passable:  # The last seat may pass its card to nobody.
            table.table_cards += self.count

    def fee_kinds(self, rules: Rules) -> tuple[ChoiceKind, ...]:
        return ("keep",) if self.is_passable else ("face",) if "paid" in self.words else ()

    def instructions(self) -> list[Instruction]:
        if self.face == BLIND or self.is_optional or self.is_passable:
            return []
        return [Instruction("deal up" if self.face == UP else "deal down", self.count)]

    def play(self, dealer: "Dealer") -> StepGenerator:
        common_card = dealer.rules.plan.common_card
        needed = len(dealer.live) * self.count + self.is_passable + dealer.awaits_marker
        if common_card and common_card.step_number == dealer.step_number and dealer.cards_left < needed:
            dealer.turn_common_card()
        elif self.is_passable:
            for _ in range(self.count):
                yield from _deal_passable(dealer)
        elif self.face != UP and not self.is_optional:
            for seat in dealer.live:
                dealer.give(seat, dealer.take(self.count, seat), self.face)
        else:
            yield from self._deal_one_by_one(dealer)

    def _deal_one_by_one(self, dealer: "Dealer") -> StepGenerator:
        """Deals one card at a time, since an up card may bar its seat, turn a marker or void the deal."""
        price = dealer.bank.fee("face") if "paid" in self.words else 0
        for seat in dealer.live * self.count:
            if dealer.is_void or seat not in dealer.live:
                continue
            face = self.face
            if self.is_optional and dealer.bank.can_pay(seat, price):
                answer = yield Prompt("face", seat, ("up", "down") if face == UP else ("down", "up"), price=price)
                face = UP if answer == "up" else DOWN
                if "paid" in self.words and (face == UP) != (self.face == UP):
                    dealer.bank.charge(seat, price)
                    dealer.record("pay", seat, detail=f"to take a card {answer}")
            earlier = dealer.hands[seat].facing(UP)
            (card,) = dealer.take(1, seat)
            dealer.give(seat, [card], face)
            if face == UP:
                turn_marker_if_watched(dealer, card, earlier)
            dealer.apply_table_rules()


def _deal_passable(dealer: "Dealer") -> StepGenerator:
    """Deals each seat an up card. A seat may pay to pass it to the next seat, but must keep its replacement."""
    passed: list[Card] = []
    price = dealer.bank.fee("keep")
    for seat in dealer.live:
        offered = passed or dealer.take(1, seat)
        prompt = Prompt("keep", seat, ("keep", "pass"), price=price, cards=tuple(offered))
        passed = offered if dealer.bank.can_pay(seat, price) and (yield prompt) == "pass" else []
        if passed:
            dealer.bank.charge(seat, price)
            dealer.record("refuse", seat, passed)
        dealer.give(seat, dealer.take(1, seat) if passed else offered, UP)
    dealer.out_of_play += passed


class HitStep(PlayableStep):
    """Seats take up cards, with a betting round after each turn round the table, until nobody takes one.

    A seat that stands after it has taken a card is not asked again.
    """

    verb = "hit"
    has_betting = True
    assumption = "no more cards are taken"
    unmodelled_choice = "hit"

    def dry_run(self, table: DryRun) -> None:
        table.grow_showing(0, max(0, table.counts.hole.max - table.max_cards))

    def play(self, dealer: "Dealer") -> StepGenerator:
        started: set[int] = set()
        finished: set[int] = set()
        anyone_hit = True
        while anyone_hit and not dealer.is_over:
            anyone_hit = False
            for seat in dealer.live:
                is_full = len(dealer.hands[seat].cards) >= dealer.rules.scoring.counts.hole.max
                if seat in finished or is_full or not dealer.has_spare_card:
                    continue
                # A bust hand is not asked, but it stands like any other, so that nobody learns that it is bust.
                if not _is_bust(dealer, seat) and (yield Prompt("hit", seat, ("hit", "stand"))) == "hit":
                    anyone_hit = True
                    started.add(seat)
                    dealer.give(seat, dealer.take(1, seat), UP, "hit")
                else:
                    finished |= started & {seat}
                    dealer.record("stand", seat)
            yield from BetStep().play(dealer)


def _is_bust(dealer: "Dealer", seat: int) -> bool:
    """Returns whether the cards that the seat can see are bust on every side."""
    hand = dealer.hands[seat]
    values, _ = dealer.rules.scoring.scorer.values(TableCards((bytes(hand.known()),)))
    return bool(hand.known()) and not any(map(any, values))
