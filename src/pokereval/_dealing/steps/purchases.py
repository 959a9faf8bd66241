"""The steps in which seats buy cards."""

from collections.abc import Generator
from typing import TYPE_CHECKING, Any

from pokereval._dealing.bank import MAX_BID_WITHOUT_STACKS
from pokereval._dealing.card_row import DOWN, UP
from pokereval._dealing.prompt import Prompt, StepGenerator
from pokereval._dealing.steps.playable import PlayableStep
from pokereval._rules.dry_run import DryRun, require

if TYPE_CHECKING:
    from pokereval._dealing.dealer import Dealer

_MARKET_SIZE = 2


class BuyStep(PlayableStep):
    """Each seat buys one of two up cards, or the unseen top card of the stock. The step's numbers are the prices.

    With `replace`, a seat buys only if it first gives a card up. Without that word every seat needs a card, so a seat
    that can afford none gets the cheapest for all of its chips.
    """

    verb = "buy"
    number_counts = (3,)
    min_number = 0
    word_sets = (("replace",),)
    takes_cards = True
    unmodelled_choice = "buy"

    def dry_run(self, table: DryRun) -> None:
        if "replace" in self.words:
            require(table.min_cards > 0, "there is nothing to replace: deal some cards before this step")
            table.turn_any_up()
            table.move_cards()
        else:
            table.grow_showing(1, 1)
        table.locked_cards = min(table.min_cards, table.locked_cards + 1)
        table.seat_cards += 1
        if not table.has_market:
            table.has_market = True
            table.table_cards += _MARKET_SIZE

    def play(self, dealer: "Dealer") -> StepGenerator:
        for seat in dealer.live:
            slots = tuple(slot for slot, price in enumerate(self.numbers) if dealer.bank.can_pay(seat, price))
            if "replace" in self.words and not (slots and (yield from _gives_one_up(dealer, seat))):
                continue
            if len(dealer.market) < _MARKET_SIZE:
                dealer.market += dealer.take(_MARKET_SIZE - len(dealer.market))
                dealer.record("offer", cards=dealer.market)
            cheapest = self.numbers.index(min(self.numbers))
            slot = (yield Prompt("buy", seat, slots, cards=(*dealer.market, None))) if slots else cheapest
            cards, face = (dealer.take(1, seat), DOWN) if slot == _MARKET_SIZE else ([dealer.market.pop(slot)], UP)
            dealer.give(seat, cards, face, "buy", dealer.bank.charge(seat, self.numbers[slot]))


def _gives_one_up(dealer: "Dealer", seat: int) -> Generator[Prompt, Any, bool]:
    """Lets the seat discard one card that it can see. Returns whether it did."""
    hand = dealer.hands[seat]
    unwanted = (yield Prompt("replace", seat, hand.known(), how_many=range(2))) if hand.known() else []
    if unwanted:
        face = hand.faces[hand.seen_by_holder().index(unwanted[0])]
        dealer.discard(seat, unwanted, face)
        dealer.record("discard", seat, unwanted, face)
    return bool(unwanted)


class AuctionStep(PlayableStep):
    """Cards are auctioned one at a time. Each bid must beat the last, and a seat that passes cannot bid again."""

    verb = "auction"
    number_counts = (1,)
    takes_cards = True
    unmodelled_choice = "auction"

    def dry_run(self, table: DryRun) -> None:
        table.grow_showing(0, self.count)
        table.table_cards += self.count

    def play(self, dealer: "Dealer") -> StepGenerator:
        for card in dealer.take(self.count):
            dealer.record("offer", cards=[card])
            bidders, leader, price = list(dealer.live), None, 0
            while bidders and bidders[0] != leader:
                seat = bidders.pop(0)
                limit = dealer.bank.bid_limit(seat)
                bids = range(price + 1, (min(limit, MAX_BID_WITHOUT_STACKS) if dealer.has_old_rules else limit) + 1)
                if bids and (bid := (yield Prompt("bid", seat, (0, bids[0]), amounts=bids, cards=(card,)))):
                    leader, price = seat, bid
                    bidders.append(seat)
                    dealer.record("bid", seat, detail=price)
            if leader is None:
                dealer.out_of_play.append(card)
            else:
                dealer.give(leader, [card], UP, "buy", dealer.bank.charge(leader, price))
