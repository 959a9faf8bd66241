"""The cards of a recorded hand, and the dealer that deals them."""

from collections import defaultdict, deque
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import chain

from pokereval._cards.card import CARDS, Card
from pokereval._cards.notation import JOKER
from pokereval._cards.shuffler import Shuffler
from pokereval._dealing.chosen_cards import BOARD
from pokereval._dealing.dealer import Dealer
from pokereval._games.game import Game
from pokereval._rankings.evaluator import Evaluator
from pokereval._rules.fields import field
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import quoted
from pokereval._table.phh.history import Action, History

# No variant of PHH has a joker, so inside the steps the joker can stand for a card that the file never names.
UNNAMED = CARDS[JOKER]
_MAX_HELD = 7
_MAX_BURN_CARDS = 6  # A dealer who burns cards reshuffles up to this many cards sooner than ours.


class MissingCards(RuleError):
    """The history lacks the next cards. This is not an error in a hand that is still in progress."""


def errors_at(action: Action) -> AbstractContextManager[None]:
    """Puts the action's number and text in front of any error."""
    return field(f"action {action.number}, {quoted(str(action))}")


def cards_of(action: Action) -> list[Card]:
    return [UNNAMED if "?" in name else Card(name) for name in action.card_names]


@dataclass(eq=False)
class _DealtCard:
    action: Action
    card: Card
    given_up: int | None = None  # the number of the action that discarded or folded it


def _dealt_cards(history: History, deck: set[Card]) -> dict[int | None, deque[_DealtCard]]:
    """Returns the cards dealt to each seat, with the board's under None.

    An unknown card gets its name if it is later shown or discarded.
    """
    dealt: dict[int | None, deque[_DealtCard]] = defaultdict(deque)
    held: dict[int | None, list[_DealtCard]] = defaultdict(list)
    for action in history.actions:
        hand = held[action.seat]
        if action.verb in ("dh", "db"):
            fresh = [_DealtCard(action, card) for card in cards_of(action)]
            dealt[action.seat] += fresh
            hand += fresh
            continue
        if action.verb == "sm" and not hand:
            continue  # A player may show what they folded.
        with errors_at(action):
            others = [] if action.verb == "f" else _without(hand, cards_of(action), is_discard=action.verb == "sd")
        if action.verb in ("sd", "f"):
            for one in hand:
                one.given_up = None if one in others else action.number
            hand[:] = others
    _check_deck(sorted(chain(*dealt.values()), key=lambda one: one.action.number), deck)
    return dealt


def _check_deck(in_order: list[_DealtCard], deck: set[Card]) -> None:
    """Raises a CardError for a card that the deck lacks, or that is dealt twice.

    A card may be dealt again only after it has been given up, and only once the deck has run low.
    """
    latest: dict[Card, _DealtCard] = {}
    for count, one in enumerate(in_order):
        before = latest.get(one.card)
        latest[one.card] = one
        is_back = before and before.given_up and before.given_up < one.action.number
        if one.card != UNNAMED and (
            one.card not in deck or (before and not (is_back and count >= len(deck) - _MAX_BURN_CARDS))
        ):
            with errors_at(one.action):
                raise CardError(f"{one.card} is dealt twice" if before else f"this deck has no {one.card}")


def _without(hand: list[_DealtCard], cards: list[Card], is_discard: bool) -> list[_DealtCard]:
    """Returns the hand without these cards. A card that the hand lacks is taken to be one of its unknown cards."""
    rest = list(hand)
    if len(hand) > _MAX_HELD:
        raise CardError(f"the player has been dealt {len(hand)} cards, but a hand has at most {_MAX_HELD}")
    if len(cards) > len(hand):
        raise CardError(f"the player holds only {len(hand)} cards, but the action names {len(cards)}")
    for card in cards:
        if card == UNNAMED and not is_discard:
            continue
        found = next((one for wanted in (card, UNNAMED) for one in rest if one.card == wanted), None)
        if found is None:
            raise CardError("the player holds no unknown card" if card == UNNAMED else f"the player holds no {card}")
        found.card = card
        rest.remove(found)
    return rest


class RecordedDealer(Dealer):
    """A dealer that takes each card from the history, and not from a deck."""

    def __init__(self, game: Game, history: History, is_partial: bool) -> None:
        seats = len(history.starting_stacks)
        super().__init__(game, seats, range(seats), Shuffler(0, None))
        self._to_deal = _dealt_cards(history, set(self.stock))
        self.latest_deal = 0  # the number of the latest action whose cards have been dealt
        self._is_partial = is_partial
        self._undealt_draw: MissingCards | None = None

    @property
    def cards_left(self) -> int:
        """The cards left, or 0 if a stud history deals to the board, which means that its deck ran short."""
        return 0 if self.rules.plan.common_card and self._to_deal[None] else len(self.stock)

    def next_deal(self) -> Action | None:
        """Returns the earliest action that still has a card to deal."""
        return min((cards[0].action for cards in self._to_deal.values() if cards), default=None)

    def take(self, count: int, seat: int | None = None) -> list[Card]:
        seat = None if seat == BOARD else seat
        if len(self._to_deal[seat]) < count:
            due = MissingCards(
                f"a card for {'the board' if seat is None else f'p{seat + 1}'} is due, but none is dealt"
            )
            if not (self._is_partial and self.step.verb == "draw"):
                raise due
            self._undealt_draw = due  # A history deals the new cards only after everyone has discarded.
            return [UNNAMED] * count
        taken = [self._to_deal[seat].popleft() for _ in range(count)]
        self.latest_deal = max([self.latest_deal, *(one.action.number for one in taken)])
        return [one.card for one in taken]

    def check_draws_are_dealt(self) -> None:
        if self._undealt_draw:
            raise self._undealt_draw

    def value_showing(self, seat: int, evaluator: Evaluator) -> int:
        return 0 if UNNAMED in self.exposed else super().value_showing(seat, evaluator)
