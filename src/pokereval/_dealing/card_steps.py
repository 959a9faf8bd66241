"""Steps in which the dealer lays cards out and turns them over."""

from pokereval._cards.card import Card
from pokereval._cards.notation import JOKER
from pokereval._dealing.dealer import BLIND, DOWN, UP, Dealer
from pokereval._rules.plan import WATCH_PAIRS
from pokereval._rules.step import Step


def deal(dealer: Dealer, step: Step) -> None:
    face = UP if "up" in step.words else BLIND if "blind" in step.words else DOWN
    count = step.numbers[0]
    spare = ("passable" in step.words) + (dealer.watch is not None and not dealer.markers.cards)
    needed = len(dealer.live) * count + spare
    if dealer.supply < needed and dealer.game._rules.shares_last_card:
        shared = dealer.take(1)
        dealer.board.add(shared, UP)
        dealer.exposed += shared
        dealer.record("board", cards=shared, detail="for all, as the deck is short")
    elif "passable" in step.words:
        for _ in range(count):
            _deal_passable(dealer)
    elif face != UP and "or-up" not in step.words:
        for seat in dealer.live:
            dealer.give(seat, dealer.take(count), face)
    else:
        for seat in dealer.live * count:
            if not dealer.stopped:
                _deal_showing(dealer, seat, face, chooses="or-up" in step.words or "or-down" in step.words)


def _deal_showing(dealer: Dealer, seat: int, face: int, chooses: bool) -> None:
    if seat not in dealer.live:
        return
    if chooses:
        face = UP if dealer.ask("face", seat, ("up", "down") if face == UP else ("down", "up")) == "up" else DOWN
    earlier = dealer.hands[seat].facing(UP)
    (card,) = dealer.take(1)
    dealer.give(seat, [card], face)
    if face == UP and _turns_marker(dealer.watch, card, earlier):
        dealer.muck += dealer.markers.cards
        dealer.markers.cards, dealer.markers.faces = dealer.take(1), [UP]
        dealer.record("marker", cards=dealer.markers.cards, detail=0)
    dealer.apply_table_rules()


def _turns_marker(watch: int | None, card: Card, earlier: tuple[Card, ...]) -> bool:
    if card == JOKER:
        return False
    return any(other.rank == card.rank for other in earlier) if watch == WATCH_PAIRS else card.rank == watch


def _deal_passable(dealer: Dealer) -> None:
    """A seat that passes its card to the next must keep the one that replaces it."""
    passed: list[Card] = []
    for seat in dealer.live:
        offered = passed or dealer.take(1)
        passed = offered if dealer.ask("keep", seat, ("keep", "pass"), cards=offered) == "pass" else []
        if passed:
            dealer.record("refuse", seat, passed)
        dealer.give(seat, dealer.take(1) if passed else offered, UP)
    dealer.out_of_play += passed


def lay(dealer: Dealer, step: Step) -> None:
    row = dealer.board if step.verb == "board" else dealer.markers
    face = BLIND if "down" in step.words else UP
    cards = dealer.take(step.numbers[0])
    dealer.record(step.verb, cards=cards, face=face, detail=len(row.cards))
    row.add(cards, face)


def flip(dealer: Dealer, step: Step) -> None:
    on_board = "marker" not in step.words
    row = dealer.board if on_board else dealer.markers
    places = [place for place in step.numbers if row.faces[place] != UP]
    if "any" in step.words and len(places) > 1:
        places = [dealer.ask("flip", dealer.live[-1], tuple(places))]
    for count, place in enumerate(places):
        row.faces[place] = UP
        dealer.record("flip" if on_board else "flip-marker", cards=[row.cards[place]], detail=place)
        taken = [row.cards[earlier].rank for earlier in places[:count]] if "distinct" in step.words else []
        # With no card left to try, the pair stands.
        while row.cards[place].rank in taken and dealer.supply:
            dealer.out_of_play.append(row.cards[place])
            (row.cards[place],) = dealer.take(1)
            dealer.record("marker", cards=[row.cards[place]], detail=place)


def watch(dealer: Dealer, step: Step) -> None:
    dealer.watch = dealer.game._rules.plan.watch


def drop(dealer: Dealer, step: Step) -> None:
    card, face = dealer.board.cards.pop(0), dealer.board.faces.pop(0)
    dealer.out_of_play.append(card)
    dealer.record("drop", cards=[card], face=face)


def pile(dealer: Dealer, step: Step) -> None:
    cards, dealer.stock, dealer.muck = dealer.stock + dealer.muck, [], []
    dealer.record("marker", cards=cards, face=BLIND, detail=len(dealer.markers.cards))
    dealer.markers.add(cards, BLIND)


def roll(dealer: Dealer, step: Step) -> None:
    for seat in dealer.live:
        hidden = [place for place, face in enumerate(dealer.hands[seat].faces) if face != UP]
        for place in hidden[:1]:
            dealer.turn_up(seat, place)
