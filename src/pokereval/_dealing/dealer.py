"""The Dealer type, which holds the cards during a deal and moves them for the steps."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import cast

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.card_sets import card_set_text
from pokereval._cards.shuffler import Shuffler
from pokereval._dealing.bank import Bank
from pokereval._dealing.card_row import BLIND, DOWN, UP, CardRow
from pokereval._dealing.chosen_cards import BOARD, ChosenCards
from pokereval._dealing.event import Event
from pokereval._dealing.prompt import NoCheck, StepGenerator
from pokereval._rankings.evaluator import Evaluator
from pokereval._rules.rules import Rules, rules_of
from pokereval._rules.step import Step
from pokereval._showdown.table_cards import TableCards, table_effects
from pokereval._support.bits import bits_of
from pokereval._support.errors import RuleError
from pokereval._support.hints import pe
from pokereval._support.literals import EventKind


def out_of_cards_error(rules: Rules) -> RuleError:
    return RuleError(f"the deck has run out of cards for the steps of {rules.name}: deal to fewer players")


class Dealer:
    """The deck, the hands, the board and the events of one deal.

    `order` lists the seats that are dealt in, from the dealer's left.
    """

    def __init__(
        self, game: "pe.Game", seats: int, order: Iterable[int], shuffler: Shuffler, chosen: ChosenCards | None = None
    ) -> None:
        self.game, self.rules = game, rules_of(game)
        self.shuffler, self.chosen = shuffler, chosen
        self.dealt: Counter[int] = Counter()  # the cards taken for each seat and the board, if any are chosen
        self.stock = list(as_cards(shuffler.shuffled(self.rules.scoring.deck_type.numbers())))
        self.muck: list[Card] = []
        self.out_of_play: list[Card] = []  # These were seen before they were thrown away, so are never reshuffled.
        self.hands = [CardRow() for _ in range(seats)]
        self.board, self.markers = CardRow(), CardRow()
        self.market: list[Card] = []  # the cards that lie face up for sale
        self.exposed: list[Card] = []
        self.events: list[Event] = []

        self.step_number = 0
        self.live = list(order)
        self.sitting_out: list[int] = []  # the live seats that stay out of the next showdown
        self.departures: list[list[int]] = []  # the seats that have folded, in order, grouped if they went at once
        self.unpaid = [0] * seats  # wild cards that each seat declined, as bits
        self.thrown_out: defaultdict[int, Counter[Card]] = defaultdict(Counter)
        self.declared: list[str | None] = [None] * seats
        self.nobody_folds = False  # If this is set, a betting round without chips need not ask anyone.
        self.bank = Bank()
        # If there are chips to bet, this plays a round from its opener, given the seats that may not check.
        self.betting_round: Callable[[int, NoCheck], StepGenerator] | None = None
        self.wager = 0  # the chips bet against the pot
        self.has_old_rules = False  # A table that release 0.2 saved is played again under the rules that it had.

        self.watch: int | None = None  # the rank that turns a new marker when it is dealt up, or WATCH_PAIRS
        self.wild = self.killed = 0  # bits for the cards that those on the table have made wild, or have killed
        self.is_void = False

    def switch_to_fallback(self) -> None:
        """Plays the rest of the deal as the game's fallback, which it must have."""
        self.game = cast("pe.Game", self.rules.fallback)
        self.rules = rules_of(self.game)

    @property
    def step(self) -> Step:
        """The step that is being played."""
        return self.rules.plan.steps[self.step_number]

    def row(self, field: str) -> CardRow:
        return self.board if field == "board" else self.markers

    def seats_of_player(self, seat: int) -> tuple[int, ...]:
        """Returns all the seats of the player who holds this one."""
        hands = self.rules.plan.hands
        return (seat,) if hands == 1 else tuple(range(seat - seat % hands, seat - seat % hands + hands))

    def record(
        self,
        kind: EventKind,
        seat: int | None = None,
        cards: Iterable[Card] = (),
        face: int = UP,
        detail: str | int | None = None,
    ) -> None:
        """Adds an event. Its cards are known to whoever could see them if they lay with this `face`."""
        seen_by = None if face == UP else self.seats_of_player(seat) if face == DOWN and seat is not None else ()
        self.events.append(Event(kind, seat, tuple(cards), seen_by, detail))

    @property
    def cards_left(self) -> int:
        """The number of cards that can still be dealt, counting the muck, which can be reshuffled."""
        return len(self.stock) + len(self.muck)

    @property
    def has_spare_card(self) -> bool:
        """Whether an extra card can be taken, and still leave the later steps all that they may need."""
        later = self.rules.plan.cards_needed_after(self.step_number, len(self.live))
        to_refill = self.awaits_marker + (len(self.market) == 1) if later else 0
        return self.cards_left > later + to_refill

    def take(self, count: int, seat: int | None = None) -> list[Card]:
        """Takes cards from the stock, and reshuffles the muck if it is short. `seat` gets them, and may be BOARD."""
        if count > len(self.stock):
            if count > self.cards_left:
                raise out_of_cards_error(self.rules)
            self.stock += as_cards(self.shuffler.shuffled(bytes(self.muck)))
            self.muck = []
            self.record("reshuffle")
        if self.chosen:
            return [self._take_chosen(self.chosen, seat) for _ in range(count)]
        cards = self.stock[:count]
        del self.stock[:count]
        return cards

    def _take_chosen(self, chosen: ChosenCards, seat: int | None) -> Card:
        if seat is not None:
            self.dealt[seat] += 1
        card = chosen.next_card(self.stock, seat, self.dealt, self.live)
        self.stock.remove(card)
        return card

    def give(
        self, seat: int, cards: list[Card], face: int, kind: EventKind = "deal", detail: int | None = None
    ) -> None:
        self.hands[seat].add(cards, face)
        self.record(kind, seat, cards, face, detail)
        if face == UP:
            self.exposed += cards

    def discard(self, seat: int, cards: Iterable[Card], face: int = DOWN) -> None:
        for card in cards:
            self.hands[seat].remove(card, face)
            (self.out_of_play if face == UP else self.muck).append(card)

    def turn_up(self, seat: int, place: int) -> Card:
        hand = self.hands[seat]
        hand.faces[place] = UP
        self.exposed.append(hand.cards[place])
        self.record("show", seat, [hand.cards[place]])
        return hand.cards[place]

    def pass_cards(self, giver: int, taker: int, cards: list[Card]) -> None:
        for card in cards:
            self.hands[giver].remove(card)
        self.hands[taker].add(cards, DOWN)
        givers, takers = self.seats_of_player(giver), self.seats_of_player(taker)
        seen_by = givers if givers == takers and giver != taker else givers + takers
        self.events.append(Event("pass", giver, tuple(cards), seen_by, taker))

    def turn_common_card(self) -> None:
        cards = self.take(1, BOARD)
        self.board.add(cards, UP)
        self.exposed += cards
        self.record("board", cards=cards, detail=_core.COMMON_CARD)

    def fold(self, seat: int, reason: str | None = None) -> None:
        for face in (DOWN, UP, BLIND):
            self.discard(seat, self.hands[seat].facing(face), face)
        self.live.remove(seat)
        self.departures.append([seat])
        self.record("fold", seat, detail=reason)

    @property
    def awaits_marker(self) -> bool:
        """Whether an up card could turn the first marker, so that the deck must have one more card."""
        return self.watch is not None and not self.markers.cards

    @property
    def is_over(self) -> bool:
        return self.is_void or len(self.live) < self.rules.pot.min_seats

    def apply_table_rules(self) -> None:
        """Announces what the cards now showing make wild or dead, and folds the seats that they bar."""
        scoring = self.rules.scoring
        if scoring.is_plain:
            return
        now = table_effects(scoring, TableCards((), self.board.showing(), self.markers.showing(), bytes(self.exposed)))
        wild = now.wild & ~now.killed
        if now.killed != self.killed:
            self.record("kill", detail=card_set_text(now.killed & ~self.killed))
        if wild != self.wild:
            self.record("wild", detail=card_set_text(wild) or "none")
        self.wild, self.killed = wild, now.killed
        if now.killed:
            self._throw_out_killed_cards()
        if barred := (now.barred_if_shown | scoring.effects.barred_cards) & ~now.killed:
            self._fold_seats_showing(barred)
        if now.is_void and not self.is_void:
            self.record("void")
            self.is_void = True

    def _throw_out_killed_cards(self) -> None:
        for seat in self.live:
            dead = Counter(card for card in self.hands[seat].cards if self.killed >> card & 1)
            if fresh := dead - self.thrown_out[seat]:
                self.thrown_out[seat] = dead
                self.record("throw-out", seat, fresh.elements())

    def _fold_seats_showing(self, barred: int) -> None:
        seats = [seat for seat in self.live if barred & bits_of(self.hands[seat].facing(UP))]
        if seats == self.live and not self.rules.pot.carries:
            return  # Somebody must take the pot, so they stay in to share it.
        for seat in seats:
            self.fold(seat, "barred")
        if seats:
            self.departures[-len(seats) :] = [seats]

    def showing(self) -> tuple[tuple[Card, ...] | None, ...]:
        """Returns each seat's up cards, with None for a seat that is out."""
        if not self.exposed and len(self.live) == len(self.hands):  # This shortcut serves the usual case.
            return ((),) * len(self.hands)
        return tuple([hand.facing(UP) if seat in self.live else None for seat, hand in enumerate(self.hands)])

    def has_open_pair(self) -> bool:
        """Returns whether some live seat shows exactly two cards, and they are a pair."""
        showing = (self.hands[seat].facing(UP) for seat in self.live)
        return any(len(cards) == 2 and cards[0] >> 2 == cards[1] >> 2 for cards in showing)

    def open_wilds(self, seat: int) -> int:
        """Returns bits for the cards that everyone knows to be wild for a seat."""
        return (self.rules.scoring.showing.wild | self.wild) & ~self.unpaid[seat] & ~self.killed

    def known_wilds(self, seat: int) -> int:
        """Returns bits for the cards that a seat knows to be wild for it, including any that only it knows of."""
        hand, scoring = self.hands[seat], self.rules.scoring
        down = b"" if BLIND in hand.faces else bytes(hand.facing(DOWN))  # A blind card may be the lowest.
        own = scoring.scorer.own_wilds(down, self.killed, len(hand.cards) + len(self.board.cards))
        return self.open_wilds(seat) | own & ~self.killed

    def value_showing(self, seat: int, evaluator: Evaluator) -> int:
        """Returns the value of a seat's up cards. The board counts too, unless only some groups of it may play."""
        cards = self.hands[seat].facing(UP) + (() if self.rules.scoring.has_groups else self.board.facing(UP))
        return evaluator.value_under(
            bytes(card for card in cards if not self.killed >> card & 1), self.open_wilds(seat)
        )
