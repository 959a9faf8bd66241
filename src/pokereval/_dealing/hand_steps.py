"""Steps in which players change their hands."""

from pokereval._cards.card import Card
from pokereval._cards.card_sets import card_bits
from pokereval._cards.notation import ACE, cards_text
from pokereval._dealing.betting_steps import bet
from pokereval._dealing.dealer import DOWN, UP, Dealer
from pokereval._dealing.records import Event
from pokereval._rules.step import Step
from pokereval._showdown.table_cards import TableCards
from pokereval._support.errors import RuleError

_HIGHEST_BID = 100


def _pick(dealer: Dealer, kind: str, seat: int, fewest: int, most: int) -> list[Card]:
    hidden = dealer.hands[seat].facing(DOWN)
    picked: list[Card] = dealer.ask(kind, seat, hidden, range(fewest, min(most, len(hidden)) + 1))
    return picked


def discard(dealer: Dealer, step: Step) -> None:
    for seat in dealer.live:
        cards = _pick(dealer, "discard", seat, 0 if "optional" in step.words else step.numbers[0], step.numbers[0])
        dealer.discard(seat, cards)
        dealer.record("discard" if cards else "pay", seat, cards, DOWN, None if cards else "to keep its cards")


def draw(dealer: Dealer, step: Step) -> None:
    usual, with_ace = step.numbers[0], step.numbers[-1]
    for seat in dealer.live:
        hand = dealer.hands[seat]
        aces = sum(card.rank == ACE for card in hand.cards)
        cards = _pick(dealer, "draw", seat, 0, max(usual, with_ace if aces else 0))
        if len(cards) > usual and sum(card.rank == ACE for card in cards) == aces:
            raise RuleError(f"seat {seat} must keep an ace to draw more than {usual}, but gave up {cards_text(cards)}")
        dealer.record("discard" if cards else "stand", seat, cards, DOWN)
        # A seat gets its own discards back only when there are no other cards.
        fresh = dealer.take(min(len(cards), dealer.supply))
        dealer.discard(seat, cards)
        if cards:
            dealer.give(seat, fresh + dealer.take(len(cards) - len(fresh)), DOWN, "draw")


def pass_cards(dealer: Dealer, step: Step) -> None:
    count, distance = (*step.numbers, 1)[:2]
    distance *= -1 if "right" in step.words else 1
    passed = [_pick(dealer, "pass", seat, count, count) for seat in dealer.live]
    for at, (seat, cards) in enumerate(zip(dealer.live, passed)):
        _hand_over(dealer, seat, dealer.live[(at + distance) % len(dealer.live)], cards)


def _hand_over(dealer: Dealer, giver: int, taker: int, cards: list[Card]) -> None:
    for card in cards:
        dealer.hands[giver].remove(card)
    dealer.hands[taker].add(cards, DOWN)
    dealer.events.append(Event("pass", giver, tuple(cards), (giver, taker), taker))


def stack(dealer: Dealer, step: Step) -> None:
    for seat in dealer.live:
        hand = dealer.hands[seat]
        places = [place for place, face in enumerate(hand.faces) if face == DOWN]
        cards = _pick(dealer, "stack", seat, len(places), len(places))
        for place, card in zip(places, cards):
            hand.cards[place] = card
        dealer.record("stack", seat, cards, DOWN)


def buy(dealer: Dealer, step: Step) -> None:
    """Two cards lie face up, cheapest first, and the dearest is the unseen top of the stock."""
    for seat in dealer.live:
        if "replace" in step.words:
            hand = dealer.hands[seat]
            unwanted = dealer.ask("replace", seat, tuple(hand.cards), range(2))
            if not unwanted:
                continue
            face = hand.faces[hand.cards.index(unwanted[0])]
            dealer.discard(seat, unwanted, face)
            dealer.record("discard", seat, unwanted, face)
        for_sale = dealer.take(2 - len(dealer.market))
        dealer.market += for_sale
        if for_sale:
            dealer.record("offer", cards=dealer.market)
        slot = dealer.ask("buy", seat, (0, 1, 2), cards=[*dealer.market, None])
        cards, face = (dealer.take(1), DOWN) if slot == 2 else ([dealer.market.pop(slot)], UP)
        dealer.give(seat, cards, face, "buy", step.numbers[slot])


def auction(dealer: Dealer, step: Step) -> None:
    """Bids rise one chip at a time, and a seat that passes is out of the bidding for that card."""
    for card in dealer.take(step.numbers[0]):
        dealer.record("offer", cards=[card])
        bidders, leader, price = list(dealer.live), None, 0
        while bidders and bidders[0] != leader and price < _HIGHEST_BID:
            seat = bidders.pop(0)
            if dealer.ask("bid", seat, (0, price + 1), cards=[card]):
                leader, price = seat, price + 1
                bidders.append(seat)
                dealer.record("bid", seat, detail=price)
        if leader is None:
            dealer.out_of_play.append(card)
        else:
            dealer.give(leader, [card], UP, "buy", price)


def hit(dealer: Dealer, step: Step) -> None:
    """A seat may wait before its first card, but once it stops after taking one, its hand is set."""
    started: set[int] = set()
    finished: set[int] = set()
    while not dealer.is_over:
        cards_before = len(dealer.exposed)
        for seat in dealer.live:
            hand = dealer.hands[seat].cards
            room = dealer.supply and len(hand) < dealer.game._rules.hole[1]
            if seat in finished or not room or not any(map(any, dealer.game._values(TableCards((bytes(hand),)))[0])):
                continue
            if dealer.ask("hit", seat, ("hit", "stand")) == "hit":
                started.add(seat)
                dealer.give(seat, dealer.take(1), UP, "hit")
            else:
                finished |= started & {seat}
                dealer.record("stand", seat)
        bet(dealer, Step("bet"))
        if len(dealer.exposed) == cards_before:
            return


def trade(dealer: Dealer, step: Step) -> None:
    """Each seat may swap with the next, unless that one shows a blocking card. The last swaps with the deck."""
    blockers = card_bits(step.words, dealer.game._rules.deck_type)
    for seat, neighbour in zip(dealer.live, [*dealer.live[1:], None]):
        own = list(dealer.hands[seat].facing(DOWN))
        if not own or dealer.ask("trade", seat, ("keep", "trade")) == "keep":
            dealer.record("stand", seat)
        elif neighbour is None:
            fresh = dealer.take(1)
            dealer.discard(seat, own)
            dealer.record("discard", seat, own, DOWN)
            dealer.give(seat, fresh, DOWN, "draw")
        elif blockers >> (theirs := dealer.hands[neighbour].cards[0]) & 1:
            dealer.turn_up(neighbour, 0)
        else:
            _hand_over(dealer, seat, neighbour, own)
            _hand_over(dealer, neighbour, seat, [theirs])
