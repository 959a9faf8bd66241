"""Steps in which players commit themselves. The chips stay with the caller."""

from functools import lru_cache
from typing import TYPE_CHECKING

from pokereval._cards.card_sets import card_bits, rank_bits
from pokereval._cards.notation import ACE
from pokereval._dealing.dealer import BLIND, DOWN, UP, Dealer
from pokereval._rules.step import Step

if TYPE_CHECKING:
    from pokereval._games.game import Game
    from pokereval._rankings.ranking import Ranking


@lru_cache(32)
def _low_ranking(game: "Game") -> "Ranking":
    low = game._rules.sides[-1].ranking if game.low is not None else None
    return (low or game._rules.showing)._with(qualifier=None)


def _value_showing(dealer: Dealer, seat: int, ranking: "Ranking") -> int:
    cards = dealer.hands[seat].facing(UP) + (dealer.board.facing(UP) if not dealer.game.groups else ())
    return ranking._value_under(bytes(card for card in cards if not dealer.killed >> card & 1), dealer.wild_for(seat))


def _opener(dealer: Dealer, rule: str) -> int:
    live, ranking = dealer.live, dealer.game._rules.showing
    if rule == "blinds":
        # Heads-up, the button posts the small blind and speaks first.
        first = 2 if len(dealer.hands) > 2 else 1
        return next((seat for seat in live if seat >= first), live[0])
    if rule == "bring-in":
        # The worst card showing. Here alone suits break ties, from clubs up to spades.
        way = -1 if ranking._rules.low else 1

        def strength(seat: int) -> tuple[int, int]:
            return _value_showing(dealer, seat, ranking), way * max(dealer.hands[seat].facing(UP), default=0)

        return min(live, key=strength)
    if rule in ("high", "low"):
        ranking = _low_ranking(dealer.game) if rule == "low" else ranking
        return max(live, key=lambda seat: _value_showing(dealer, seat, ranking))
    return live[0]


def _round(dealer: Dealer, opener: int) -> None:
    dealer.record("bet", opener)
    if dealer.strategy is None:  # The built-in one never folds.
        return
    at = dealer.live.index(opener)
    for seat in dealer.live[at:] + dealer.live[:at]:
        if len(dealer.live) > 1 and dealer.ask("bet", seat, ("stay", "fold")) == "fold":
            dealer.fold(seat)


def bet(dealer: Dealer, step: Step) -> None:
    if len(dealer.live) > 1:
        _round(dealer, _opener(dealer, "".join(step.words)))


def open_betting(dealer: Dealer, step: Step) -> None:
    for seat in dealer.live:
        if dealer.game.can_open(dealer.hands[seat].cards) and dealer.ask("open", seat, ("open", "pass")) == "open":
            _round(dealer, seat)
            return
    dealer.record("passed-out")
    if dealer.game.fallback is None:
        for seat in list(dealer.live):
            dealer.fold(seat, "nobody opened")
    else:
        dealer.game = dealer.game._passed_out
        bet(dealer, Step("bet"))


def declare(dealer: Dealer, step: Step) -> None:
    rules, seats = dealer.game._rules, dealer.live
    if rules.payout == "between":
        seats = [seat for seat in seats if dealer.hands[seat].cards[0].rank == ACE]
    # Everyone chooses before anyone hears.
    for seat, way in [(seat, dealer.ask("declare", seat, rules.declarations)) for seat in seats]:
        dealer.declared[seat] = way
        dealer.record("declare", seat, detail=way)


def stay(dealer: Dealer, step: Step) -> None:
    answers = [(seat, dealer.ask("stay", seat, ("in", "out"))) for seat in dealer.live]
    dealer.sitting_out = [seat for seat, answer in answers if answer == "out"]
    for seat, answer in answers:
        dealer.record("stay", seat, detail=answer)


def wager(dealer: Dealer, step: Step) -> None:
    if dealer.wager_limit:  # Only a match has a pot to bet against.
        dealer.wager = dealer.ask("wager", dealer.live[0], range(dealer.wager_limit + 1))
    dealer.record("wager", dealer.live[0], detail=dealer.wager if dealer.wager_limit else None)


def beat(dealer: Dealer, step: Step) -> None:
    """In turn, each seat shows cards until it beats the best hand showing, and then all bet."""
    rules = dealer.game._rules
    extras, settled = card_bits(step.words, rules.deck_type), dict.fromkeys(dealer.live, 0)

    def pays(seat: int, kind: str, cards: list[int]) -> bool:
        options = ("decline", "pay") if kind == "peek" else ("pay", "decline")
        if dealer.ask(kind, seat, options, cards=[dealer.hands[seat].cards[place] for place in cards]) == "decline":
            return False
        dealer.record("pay", seat, detail=f"for {kind}")
        return True

    def hidden(seat: int) -> list[int]:
        return [place for place, face in enumerate(dealer.hands[seat].faces) if face != UP]

    def best_other(seat: int) -> int:
        return max((_value_showing(dealer, other, rules.showing) for other in dealer.live if other != seat), default=0)

    for seat in dealer.live:
        hand = dealer.hands[seat]
        if BLIND in hand.faces and pays(seat, "peek", []):
            hand.faces = [DOWN if face == BLIND else face for face in hand.faces]
            dealer.record("peek", seat, hand.facing(DOWN), DOWN)
    while not dealer.is_over and any(map(hidden, dealer.live)):
        for seat in [seat for seat in dealer.live if hidden(seat)]:
            while not dealer.is_over and seat in dealer.live and (places := hidden(seat)):
                card = dealer.turn_up(seat, places[0])
                if rules.showing._wild & ~settled[seat] & 1 << card:
                    settled[seat] |= rank_bits(card >> 2)
                    dealer.unpaid[seat] |= 0 if pays(seat, "wild", places[:1]) else rank_bits(card >> 2)
                if extras >> card & 1 and dealer.supply and pays(seat, "extra", places[:1]):
                    dealer.give(seat, dealer.take(1), BLIND)
                dealer.apply_table_rules()
                if seat in dealer.live and _value_showing(dealer, seat, rules.showing) > best_other(seat):
                    bet(dealer, Step("bet", (), ("high",)))
                    break
