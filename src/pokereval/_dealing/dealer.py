"""The state of the table during a deal, and the few ways in which it changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from pokereval._cards.card import CARDS, Card, as_cards
from pokereval._cards.card_sets import named
from pokereval._cards.deck import Shuffler
from pokereval._cards.notation import UNKNOWN, cards_text
from pokereval._dealing.records import Choice, Deal, Event, Seen, Strategy
from pokereval._dealing.strategy import sensible
from pokereval._rules.fields import set_bits
from pokereval._showdown.table_cards import TableCards, read_part
from pokereval._support.checks import alternatives, quoted, with_context
from pokereval._support.errors import PokerError, RuleError

if TYPE_CHECKING:
    from pokereval._games.game import Game

DOWN, UP, BLIND = range(3)


class Row:
    """Cards in order, each facing one way."""

    __slots__ = ("cards", "faces")

    def __init__(self) -> None:
        self.cards: list[Card] = []
        self.faces: list[int] = []

    def add(self, cards: Sequence[Card], face: int) -> None:
        self.cards += cards
        self.faces += [face] * len(cards)

    def facing(self, face: int) -> tuple[Card, ...]:
        return tuple([card for card, way in zip(self.cards, self.faces) if way == face])

    def seen(self, *faces: int) -> Seen:
        return tuple([card if way in faces else None for card, way in zip(self.cards, self.faces)])

    def showing(self) -> bytes:
        return bytes([card if way == UP else UNKNOWN for card, way in zip(self.cards, self.faces)])

    def remove(self, card: Card, face: int = DOWN) -> None:
        place = list(zip(self.cards, self.faces)).index((card, face))
        del self.cards[place], self.faces[place]


class Dealer:
    def __init__(
        self, game: "Game", seats: int, order: Iterable[int], shuffler: Shuffler, strategy: Strategy | None
    ) -> None:
        self.game, self.shuffler, self.strategy = game, shuffler, strategy
        self.stock = list(as_cards(shuffler.shuffled(game._rules.deck_type.numbers())))
        self.muck: list[Card] = []
        self.out_of_play: list[Card] = []  # thrown away after being seen, so never reshuffled
        self.hands = [Row() for _ in range(seats)]
        self.board, self.markers = Row(), Row()
        self.market: list[Card] = []  # face up and for sale
        self.live = list(order)  # from the dealer's left
        self.sitting_out: list[int] = []  # of one showdown only
        self.exposed: list[Card] = []
        self.unpaid = [0] * seats  # wild cards that each seat declined, as bits
        self.thrown_out: defaultdict[int, Counter[Card]] = defaultdict(Counter)
        self.declared: list[str | None] = [None] * seats
        self.events: list[Event] = []
        self.watch: int | None = None
        self.stopped = False
        self.wager_limit = self.wager = 0
        self.wild = self.killed = 0

    def record(
        self,
        kind: str,
        seat: int | None = None,
        cards: Iterable[Card] = (),
        face: int = UP,
        detail: str | int | None = None,
    ) -> None:
        seen_by = None if face == UP else (seat,) if face == DOWN and seat is not None else ()
        self.events.append(Event(kind, seat, tuple(cards), seen_by, detail))

    @property
    def supply(self) -> int:
        return len(self.stock) + len(self.muck)

    def take(self, count: int) -> list[Card]:
        """From the stock, which the muck is shuffled to refill."""
        if count > len(self.stock):
            if count > self.supply:
                raise RuleError(f"the deck has run out of cards for the steps of {self.game.name}")
            self.stock += as_cards(self.shuffler.shuffled(bytes(self.muck)))
            self.muck = []
            self.record("reshuffle")
        cards = self.stock[:count]
        del self.stock[:count]
        return cards

    def give(self, seat: int, cards: list[Card], face: int, kind: str = "deal", detail: int | None = None) -> None:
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

    def fold(self, seat: int, reason: str | None = None) -> None:
        for face in (DOWN, UP, BLIND):
            self.discard(seat, self.hands[seat].facing(face), face)
        self.live.remove(seat)
        self.record("fold", seat, detail=reason)

    @property
    def is_over(self) -> bool:
        rules = self.game._rules
        return self.stopped or len(self.live) < (1 if rules.must_qualify or rules.payout != "pot" else 2)

    def apply_table_rules(self) -> None:
        """Announces what the cards now showing make wild or dead, and folds the seats that they bar."""
        if self.game._rules.plain:
            return
        table = TableCards((), self.board.showing(), self.markers.showing(), bytes(self.exposed))
        wild, killed, _, barred_shown, void = self.game._effects(table)
        if killed != self.killed:
            self.record("kill", detail=named(killed & ~self.killed))
        if wild & ~killed != self.wild:
            self.record("wild", detail=named(wild & ~killed) or "none")
        self.wild, self.killed = wild & ~killed, killed
        for seat in self.live if killed else ():
            dead = Counter(card for card in self.hands[seat].cards if killed >> card & 1)
            if fresh := dead - self.thrown_out[seat]:
                self.thrown_out[seat] = dead
                self.record("throw-out", seat, fresh.elements())
        barred = (barred_shown | self.game._rules.effects.barred_cards) & ~killed
        for seat in list(self.live) if barred else ():
            if any(barred >> card & 1 for card in self.hands[seat].facing(UP)):
                self.fold(seat, "barred")
        if void and not self.stopped:
            self.record("void")
            self.stopped = True

    def wild_for(self, seat: int) -> int:
        return (self.game._rules.showing._wild | self.wild) & ~self.unpaid[seat] & ~self.killed

    def ask(
        self,
        kind: str,
        seat: int,
        options: tuple[Any, ...] | range,
        count: range | None = None,
        cards: Iterable[Card | None] = (),
    ) -> Any:
        """One of the options, or with `count` a list of so many cards among them."""
        # The built-in strategy has no use for the history or for other seats' cards, which take long to copy.
        seats = range(len(self.hands) if self.strategy else 0)
        choice = Choice(
            self.game,
            kind,
            seat,
            options,
            count,
            tuple(cards),
            self.hands[seat].seen(DOWN, UP),
            tuple(self.hands[other].facing(UP) if other in self.live else None for other in seats),
            self.board.seen(UP),
            self.markers.seen(UP),
            tuple(CARDS[card] for card in set_bits(self.wild_for(seat))),
            tuple(_as_seen(event, seat) for event in self.events) if self.strategy else (),
        )
        answer = self.strategy(choice) if self.strategy else None
        return sensible(choice) if answer is None else _legal(choice, answer)

    def snapshot(self) -> Deal:
        showing = [seat for seat in self.live if seat not in self.sitting_out]
        aside = [card for seat in self.sitting_out for card in self.hands[seat].cards]
        seats = range(len(self.hands))
        own_wilds = any(self.unpaid) and [named(self.wild_for(seat)) if self.unpaid[seat] else None for seat in seats]
        return Deal(
            self.game,
            tuple([tuple(self.hands[seat].cards) if seat in showing else None for seat in seats]),
            tuple(self.board.cards),
            tuple(self.markers.cards),
            tuple(self.stock),
            (*self.muck, *self.out_of_play, *self.market, *aside),
            tuple(self.exposed),
            tuple(own_wilds) if own_wilds else None,
            tuple(self.declared) if any(self.declared) else None,
            tuple(self.events),
        )


def _as_seen(event: Event, seat: int) -> Event:
    if event.seen_by is None or seat in event.seen_by:
        return event
    return event._replace(cards=(None,) * len(event.cards))


def _legal(choice: Choice, answer: Any) -> Any:
    who = f"the strategy's {choice.kind!r} for seat {choice.seat}"
    if choice.count is None:
        number = hasattr(answer, "__index__") and not isinstance(answer, bool) and not getattr(answer, "ndim", 0)
        if (number or isinstance(answer, str)) and (int(answer) if number else answer) in choice.options:
            return int(answer) if number else answer
        options = choice.options
        allowed = f"{options[0]} to {options[-1]}" if isinstance(options, range) else " or ".join(map(repr, options))
        raise RuleError(f"{who} is {quoted(answer)}, but must be {allowed}")
    try:
        cards = as_cards(read_part("cards", answer))
    except (PokerError, TypeError) as error:
        raise with_context(RuleError(error), who) from None
    if Counter(cards) - Counter(choice.options):
        raise RuleError(f"{who} is {cards_text(cards)}, but must come from {cards_text(choice.options)}")
    if len(cards) not in choice.count:
        raise RuleError(f"{who} has {len(cards)} of its cards, but must have {alternatives(choice.count)}")
    return list(cards)
