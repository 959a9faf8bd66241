"""The steps in which seats give up, swap or rearrange their down cards."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from pokereval._cards.card import Card
from pokereval._cards.card_sets import card_bits
from pokereval._cards.notation import ACE, cards_text
from pokereval._dealing.card_row import DOWN
from pokereval._dealing.prompt import Prompt, StepGenerator
from pokereval._dealing.steps.playable import Instruction, PlayableStep
from pokereval._rules.dry_run import DryRun, require
from pokereval._rules.rules import Rules
from pokereval._support.errors import RuleError
from pokereval._support.literals import ChoiceKind
from pokereval._support.wording import counted

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer


def _ask_for_down_cards(dealer: "Dealer", kind: ChoiceKind, seat: int, min_cards: int, max_cards: int) -> Prompt:
    """Returns a prompt that asks a seat for some of its down cards."""
    hidden = dealer.hands[seat].facing(DOWN)
    return Prompt(kind, seat, hidden, how_many=range(min_cards, min(max_cards, len(hidden)) + 1))


class DiscardStep(PlayableStep):
    """Each seat discards the given number of cards. With `optional`, a seat may pay to keep them."""

    verb = "discard"
    number_counts = (1,)
    word_sets = (("optional",),)
    assumption = "known discards: each seat keeps the cards given, and a random seat random ones"

    @property
    def min_cards(self) -> int:
        return 0 if "optional" in self.words else self.count

    def dry_run(self, table: DryRun) -> None:
        (table.discard if self.min_cards else table.give_up)(self.count)
        table.grow(-self.count, -self.min_cards)
        table.discards += self.min_cards

    def fee_kinds(self, rules: Rules) -> tuple[ChoiceKind, ...]:
        return () if self.min_cards else ("discard",)

    def instructions(self) -> list[Instruction]:
        return [Instruction("discard", self.count)] if self.min_cards else []

    def play(self, dealer: "Dealer") -> StepGenerator:
        price = 0 if self.min_cards else dealer.bank.fee("discard")
        for seat in dealer.live:
            can_keep = dealer.bank.can_pay(seat, price) or len(dealer.hands[seat].facing(DOWN)) < self.count
            prompt = _ask_for_down_cards(
                dealer, "discard", seat, self.min_cards if can_keep else self.count, self.count
            )
            cards = yield prompt._replace(price=price * can_keep)
            dealer.discard(seat, cards)
            if cards:
                dealer.record("discard", seat, cards, DOWN)
            else:
                dealer.bank.charge(seat, price)
                dealer.record("pay", seat, face=DOWN, detail="to keep its cards")


class DrawStep(PlayableStep):
    """Each seat exchanges cards, up to the step's first number, or up to its second if the seat keeps an ace."""

    verb = "draw"
    number_counts = (1, 2)
    takes_cards = True
    assumption = "one draw, in which a short hand is filled at random"

    def dry_run(self, table: DryRun) -> None:
        table.give_up(1)
        table.draws.append(self.count)

    def instructions(self) -> list[Instruction]:
        return [Instruction("draw", self.count, max(self.numbers))]

    def play(self, dealer: "Dealer") -> StepGenerator:
        for seat in dealer.live:
            aces = _count_aces(dealer.hands[seat].known())
            hidden = dealer.hands[seat].facing(DOWN)
            # The ace that allows the larger draw cannot be among the cards drawn.
            spare = len(hidden) - (_count_aces(hidden) == aces)
            prompt = _ask_for_down_cards(
                dealer, "draw", seat, 0, max(self.count, min(max(self.numbers), spare) * bool(aces))
            )
            cards = yield prompt._replace(
                check=partial(check_ace_is_kept, self.count, seat, dealer.hands[seat].known())
            )
            dealer.record("discard" if cards else "stand", seat, cards, DOWN)
            # A seat gets its own discards back only when there are no other cards.
            fresh = dealer.take(min(len(cards), dealer.cards_left), seat)
            dealer.discard(seat, cards)
            if cards:
                dealer.give(seat, fresh + dealer.take(len(cards) - len(fresh), seat), DOWN, "draw")


def check_ace_is_kept(usual_draw: int, seat: int, hand: Iterable[Card], cards: list[Card]) -> None:
    """Raises a RuleError if a seat exchanges more `cards` than the usual limit without keeping an ace."""
    if len(cards) > usual_draw and _count_aces(cards) == _count_aces(hand):
        raise RuleError(
            f"seat {seat} must keep an ace to draw more than {usual_draw}, but gave up {cards_text(cards)}: "
            f"keep an ace, or exchange at most {counted(usual_draw, 'card')}"
        )


def _count_aces(cards: Iterable[Card]) -> int:
    return sum(card.rank == ACE for card in cards)


class PassStep(PlayableStep):
    """Each seat passes cards to another. The first number counts the cards, and a second says how many seats away."""

    verb = "pass"
    number_counts = (1, 2)
    word_sets = (("left", "right"),)
    unmodelled_choice = "pass"

    def dry_run(self, table: DryRun) -> None:
        table.give_up(self.count)

    def play(self, dealer: "Dealer") -> StepGenerator:
        distance = self.numbers[1] if len(self.numbers) > 1 else 1
        if "right" in self.words:
            distance = -distance
        chosen = []  # Everyone chooses before any card moves.
        for seat in dealer.live:
            chosen.append((yield _ask_for_down_cards(dealer, "pass", seat, self.count, self.count)))
        for at, (seat, cards) in enumerate(zip(dealer.live, chosen)):
            dealer.pass_cards(seat, dealer.live[(at + distance) % len(dealer.live)], cards)


class TradeStep(PlayableStep):
    """Each seat may swap its card with the next seat's, unless that is a card that the step names, which is shown.

    The last seat swaps with the deck.
    """

    verb = "trade"
    names_cards = True
    takes_cards = True
    unmodelled_choice = "trade"

    def dry_run(self, table: DryRun) -> None:
        require(table.max_cards == table.hidden == 1, "each seat must hold one down card, and no other, to trade")
        card_bits(self.words, table.deck_type)
        table.give_up(1)
        table.turn_any_up()
        table.locked_cards += 1
        table.table_cards += 1

    def play(self, dealer: "Dealer") -> StepGenerator:
        blockers = card_bits(self.words, dealer.rules.scoring.deck_type)
        for seat, neighbour in zip(dealer.live, [*dealer.live[1:], None]):
            own = list(dealer.hands[seat].facing(DOWN))
            if not own or (yield Prompt("trade", seat, ("keep", "trade"))) == "keep":
                dealer.record("stand", seat)
            elif neighbour is None:
                fresh = dealer.take(1, seat)
                dealer.discard(seat, own)
                dealer.record("discard", seat, own, DOWN)
                dealer.give(seat, fresh, DOWN, "draw")
            elif blockers >> (theirs := dealer.hands[neighbour].cards[0]) & 1:
                dealer.turn_up(neighbour, 0)
            else:
                dealer.pass_cards(seat, neighbour, own)
                dealer.pass_cards(neighbour, seat, [theirs])


class StackStep(PlayableStep):
    """Seats put their down cards in the order in which they will show them."""

    verb = "stack"

    def dry_run(self, table: DryRun) -> None:
        table.give_up(1)
        table.is_stacked = True

    def play(self, dealer: "Dealer") -> StepGenerator:
        for seat in dealer.live:
            hand = dealer.hands[seat]
            places = [place for place, face in enumerate(hand.faces) if face == DOWN]
            cards = yield _ask_for_down_cards(dealer, "stack", seat, len(places), len(places))._replace(is_ordered=True)
            for place, card in zip(places, cards):
                hand.cards[place] = card
            dealer.record("stack", seat, cards, DOWN)


class RollStep(PlayableStep):
    """Each seat shows its next stacked card."""

    verb = "roll"

    def dry_run(self, table: DryRun) -> None:
        require(table.is_stacked and table.hidden > 0, "there is no stacked card left to show")
        table.turn_any_up()
        table.locked_cards += 1

    def play(self, dealer: "Dealer") -> None:
        for seat in dealer.live:
            if places := dealer.hands[seat].places_not_up():
                dealer.turn_up(seat, places[0])
