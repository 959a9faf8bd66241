"""The built-in strategy: rules of thumb that use only what a Choice shows. It never folds to a bet."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from pokereval._cards.card import Card
from pokereval._cards.notation import ACE, JOKER, UNKNOWN
from pokereval._dealing.card_row import SeenCards
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._rankings.categories import ORDER
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.hand import Hand
from pokereval._rules.rules import Rules
from pokereval._rules.scoring import Scoring
from pokereval._showdown.hands import hand_of_seat
from pokereval._showdown.reading import read_seat
from pokereval._showdown.table_cards import TableCards, seat_score

_JACK, _EIGHT, _SIX = 9, 6, 4
_MAX_CANDIDATES = 10  # Every subset of the cards that might be given up is tried, so their number is limited.


class Situation(NamedTuple):
    """The part of a Choice that this strategy looks at. It is much quicker to build than a whole Choice."""

    rules: Rules
    prompt: Prompt
    hand: SeenCards
    board: SeenCards
    markers: SeenCards
    wild: int  # bits for the cards that everyone knows to be wild

    @property
    def scoring(self) -> Scoring:
        return self.rules.scoring

    @property
    def how_many(self) -> range:
        assert self.prompt.how_many is not None
        return self.prompt.how_many


def _known(cards: Iterable[Card | None]) -> list[Card]:
    return [card for card in cards if card is not None]


def _is_wild(situation: Situation, card: Card) -> bool:
    return card == JOKER or bool(situation.wild >> card & 1)


def _value(situation: Situation, evaluator: Evaluator, cards: list[Card]) -> int:
    return evaluator.value_under(bytes(cards + _known(situation.board)[:5]), situation.wild)


def _makes(situation: Situation, cards: list[Card], category: str) -> bool:
    """Returns whether these cards and the board make a high hand of this category or a better one."""
    evaluator = situation.scoring.showing
    made = evaluator.category(_value(situation, evaluator, cards))
    return not evaluator.rules.low and made in ORDER and ORDER.index(made or "") >= ORDER.index(category)


def _low_cards(situation: Situation, cards: list[Card], ace_low: bool = True) -> list[Card]:
    """Returns the cards that help a low hand: the wilds, and one card of each rank up to eight."""
    natural = {card >> 2: card for card in cards if not _is_wild(situation, card)}
    small = [card for rank, card in natural.items() if rank <= _EIGHT or (ace_low and rank == ACE)]
    return [card for card in cards if _is_wild(situation, card)] + small


def _goes_low(situation: Situation) -> bool:
    if not (situation.scoring.has_high and situation.scoring.has_low):
        return situation.scoring.has_low
    hand = _known(situation.hand)
    cards = hand + _known(situation.board)[:5]
    is_near_low = len(_low_cards(situation, cards)) >= min(len(cards), 5) - 1
    return is_near_low and not _makes(situation, hand, "three-of-a-kind")


def _target_evaluator(situation: Situation) -> Evaluator:
    """Returns the evaluator of the side that the seat is playing for."""
    return situation.scoring.showing_low if _goes_low(situation) else situation.scoring.showing


def _worst_cards(situation: Situation, options: list[Card], count: int) -> list[Card]:
    """Returns the `count` cards whose loss leaves the best hand."""
    evaluator, hand = _target_evaluator(situation), _known(situation.hand)

    def left_without(cards: tuple[Card, ...]) -> int:
        return _value(situation, evaluator, list((Counter(hand) - Counter(cards)).elements()))

    return list(max(combinations(options[: max(count, _MAX_CANDIDATES)], count), key=left_without))


def _cards_to_give_up(situation: Situation) -> list[Card]:
    keeps = not situation.how_many[0] and _makes(situation, _known(situation.hand), "two-pair")
    return [] if keeps else _worst_cards(situation, list(situation.prompt.options), situation.how_many[-1])


def _worth_keeping(situation: Situation) -> list[Card]:
    hand, evaluator = _known(situation.hand), _target_evaluator(situation)
    if evaluator.rules.badugi:
        best = evaluator.best_hand(bytes(hand))
        return list(best.cards) if best else []
    if evaluator.rules.low:
        small = _low_cards(situation, hand, evaluator.rules.ace_low)
        spoiled = len(small) == len(hand) and evaluator.category(_value(situation, evaluator, hand)) != "high-card"
        return sorted(small)[:-1] if spoiled else small
    if _makes(situation, hand, "straight"):
        return hand
    ranks = Counter(card >> 2 for card in hand + _known(situation.board))
    kept = [card for card in hand if ranks[card >> 2] > 1 or _is_wild(situation, card)]
    suit, suited = Counter(card & 3 for card in hand).most_common(1)[0]
    return [card for card in hand if card & 3 == suit] if not kept and suited == 4 else kept or [max(hand)]


def _draw(situation: Situation) -> list[Card]:
    if not situation.prompt.options:  # A hand history may leave every card unknown.
        return []
    unwanted = sorted((Counter(situation.prompt.options) - Counter(_worth_keeping(situation))).elements())
    keeps_ace = any(card >> 2 == ACE for card in _known(situation.hand) if card not in unwanted)
    max_cards = situation.how_many[-1] if keeps_ace else min(situation.how_many[-1], *situation.rules.plan.draws)
    return (unwanted[::-1] if _goes_low(situation) else unwanted)[:max_cards]


def _distances(situation: Situation) -> list[float]:
    """Returns how many points the hand is under its target, for each side of a points game."""
    board, markers = (
        bytes(UNKNOWN if card is None else card for card in row) for row in (situation.board, situation.markers)
    )
    table = TableCards((bytes(_known(situation.hand)),), board, markers)
    distances = []
    for number, side in enumerate(situation.scoring.sides):
        total = seat_score(situation.scoring, table, number, 0).half_points
        ideal = 0 if side.lowest else len(situation.hand) * max(side.points) * 2 // 3
        distances.append(((ideal if side.target is None else side.target) - total) / 2 if total >= 0 else -99)
    return distances


def _declare(situation: Situation) -> str:
    if situation.rules.pot.payout.is_against_pot:
        return "low"
    if any(side.kind == "points" for side in situation.scoring.sides):
        high, low = _distances(situation)
        return "low" if abs(low) < (high if situation.scoring.sides[0].target is None else abs(high)) else "high"
    low_hand = _low_hand(situation)
    has_low = low_hand is not None and low_hand.category == "high-card" and _goes_low(situation)
    if low_hand and "both" in situation.prompt.options and _makes(situation, _known(situation.hand), "straight"):
        return "both" if len(_low_cards(situation, list(low_hand.cards))) == 5 else "high"
    return "low" if has_low else "high"


def _low_hand(situation: Situation) -> Hand | None:
    """Returns the seat's best low hand, or None if it cannot see enough cards to make one."""
    hand, counts = _known(situation.hand), situation.scoring.counts
    if len(hand) not in counts.hole.numbers or len(_known(situation.board)) not in counts.board.numbers:
        return None
    side = situation.rules.side_number("low")
    return hand_of_seat(situation.scoring, read_seat(situation.rules, side, hand, situation.board), side, 0)


def _hit(situation: Situation) -> str:
    distances = _distances(situation)
    close = any(abs(distance) <= 1 for distance in distances) or max(distances) <= 4
    return "stand" if close else "hit"


def _stay(situation: Situation) -> str:
    hand = _known(situation.hand)
    size = len(hand) + len(situation.board)
    if size <= 3 and any(card >> 2 == ACE for card in hand):
        return "in"
    needed = "pair" if size <= 4 else "two-pair" if size <= 6 else "three-of-a-kind"
    return "in" if _makes(situation, hand, needed) else "out"


def _helps(situation: Situation, card: Card | None) -> bool:
    if card is None:
        return False
    hand = _known(situation.hand)
    if _goes_low(situation):
        return len(_low_cards(situation, [*hand, card])) > len(_low_cards(situation, hand))
    return card >> 2 >= _JACK or any(card >> 2 == other >> 2 for other in hand)


def _buy(situation: Situation) -> int:
    slots: Sequence[int] = situation.prompt.options
    return next((slot for slot in slots if _helps(situation, situation.prompt.cards[slot])), slots[0])


def _replace(situation: Situation) -> list[Card]:
    if len(_worth_keeping(situation)) >= len(situation.hand):
        return []
    return _worst_cards(situation, list(situation.prompt.options), 1)


def _bid(situation: Situation) -> int:
    min_bid: int = situation.prompt.options[1]
    return min_bid if min_bid <= 3 and _helps(situation, situation.prompt.cards[0]) else 0


def _wager(situation: Situation) -> int:
    ranks = [card >> 2 for card in _known(situation.hand)]
    if not ranks:
        return 0
    gap = abs(ranks[-1] - (-1 if ranks[0] == ACE else ranks[0])) - 1
    return int(situation.prompt.options[-1 if gap >= 10 else 1 if gap >= 7 else 0])


def default_action(options: Sequence[str]) -> str:
    """Returns a call, a check or the bring-in, whatever the cards are. It bets only where checking is illegal."""
    return options[options[0] == "fold"]


_RULES_OF_THUMB: dict[str, Callable[[Situation], Any]] = {
    ACTION: lambda situation: default_action(situation.prompt.options),
    "discard": _cards_to_give_up,
    "pass": _cards_to_give_up,
    "draw": _draw,
    "stack": lambda situation: sorted(situation.prompt.options),
    "declare": _declare,
    "hit": _hit,
    "stay": _stay,
    "buy": _buy,
    "replace": _replace,
    "bid": _bid,
    "keep": lambda situation: "keep" if _helps(situation, situation.prompt.cards[0]) else "pass",
    "trade": lambda situation: "trade" if (min(_known(situation.hand)) // 4 + 1) % 13 <= _SIX + 1 else "keep",
    "wager": _wager,
}


def default_answer(situation: Situation) -> Any:
    """Returns the built-in answer, which is the first option in a kind of choice that has no rule of thumb."""
    rule = _RULES_OF_THUMB.get(situation.prompt.kind)
    return rule(situation) if rule else situation.prompt.options[0]
