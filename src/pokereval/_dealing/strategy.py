"""The built-in strategy: rules of thumb that use only what a Choice shows. It never folds to a bet."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any

from pokereval._cards.card import Card
from pokereval._cards.notation import ACE, JOKER
from pokereval._dealing.records import Choice
from pokereval._rankings.categories import ORDER
from pokereval._rankings.ranking import Ranking
from pokereval._rules.fields import bits_of
from pokereval._showdown.table_cards import TableCards

_JACK, _EIGHT, _SIX = 9, 6, 4
_MOST_SUBSETS = 10  # cards to choose among at once


def _known(cards: Iterable[Card | None]) -> list[Card]:
    return [card for card in cards if card is not None]


def _is_wild(choice: Choice, card: Card) -> bool:
    return card == JOKER or card in choice.wild


def _value(choice: Choice, ranking: Ranking, cards: list[Card]) -> int:
    return ranking._value_under(bytes(cards + _known(choice.board)[:5]), bits_of(choice.wild))


def _makes(choice: Choice, cards: list[Card], category: str) -> bool:
    ranking = choice.game._rules.showing
    made = ranking.category(_value(choice, ranking, cards))
    return not ranking._rules.low and made in ORDER and ORDER.index(made or "") >= ORDER.index(category)


def _low_cards(choice: Choice, cards: list[Card], ace_low: bool = True) -> list[Card]:
    """Wilds, and one card of each rank up to eight."""
    natural = {card >> 2: card for card in cards if not _is_wild(choice, card)}
    small = [card for rank, card in natural.items() if rank <= _EIGHT or (ace_low and rank == ACE)]
    return [card for card in cards if _is_wild(choice, card)] + small


def _goes_low(choice: Choice) -> bool:
    if choice.game.low is None or choice.game.high is None:
        return choice.game.high is None
    hand = _known(choice.hand)
    cards = hand + _known(choice.board)[:5]
    return len(_low_cards(choice, cards)) >= min(len(cards), 5) - 1 and not _makes(choice, hand, "three-of-a-kind")


def _aim(choice: Choice) -> Ranking:
    low = choice.game.low
    return low._with(qualifier=None) if isinstance(low, Ranking) and _goes_low(choice) else choice.game._rules.showing


def _worst(choice: Choice, options: list[Card], count: int) -> list[Card]:
    """The cards that the hand misses least."""
    ranking, hand = _aim(choice), _known(choice.hand)

    def left_without(cards: tuple[Card, ...]) -> int:
        return _value(choice, ranking, list((Counter(hand) - Counter(cards)).elements()))

    return list(max(combinations(options[: max(count, _MOST_SUBSETS)], count), key=left_without))


def _give_up(choice: Choice) -> list[Card]:
    assert choice.count is not None
    keeps = not choice.count[0] and _makes(choice, _known(choice.hand), "two-pair")
    return [] if keeps else _worst(choice, list(choice.options), choice.count[-1])


def _worth_keeping(choice: Choice) -> list[Card]:
    hand, ranking = _known(choice.hand), _aim(choice)
    if ranking._rules.badugi:
        best = ranking.best_hand(hand)
        return list(best.cards) if best else []
    if ranking._rules.low:
        small = _low_cards(choice, hand, ranking._rules.ace_low)
        spoiled = len(small) == len(hand) and ranking.category(_value(choice, ranking, hand)) != "high-card"
        return sorted(small)[:-1] if spoiled else small
    if _makes(choice, hand, "straight"):
        return hand
    ranks = Counter(card >> 2 for card in hand + _known(choice.board))
    kept = [card for card in hand if ranks[card >> 2] > 1 or _is_wild(choice, card)]
    suit, suited = Counter(card & 3 for card in hand).most_common(1)[0]
    return [card for card in hand if card & 3 == suit] if not kept and suited == 4 else kept or [max(hand)]


def _draw(choice: Choice) -> list[Card]:
    assert choice.count is not None
    unwanted = sorted((Counter(choice.options) - Counter(_worth_keeping(choice))).elements())
    limits = [step.numbers[0] for step in choice.game._rules.plan.steps if step.verb == "draw"]
    keeps_ace = any(card >> 2 == ACE for card in _known(choice.hand) if card not in unwanted)
    most = choice.count[-1] if keeps_ace else min(choice.count[-1], *limits)
    return (unwanted[::-1] if _goes_low(choice) else unwanted)[:most]


def _distances(choice: Choice) -> list[float]:
    """For each side of a points game, how many points the hand is under its target."""
    board, markers = (bytes(255 if card is None else card for card in row) for row in (choice.board, choice.markers))
    table = TableCards((bytes(_known(choice.hand)),), board, markers)
    distances = []
    for number, side in enumerate(choice.game._rules.sides):
        total = choice.game._details(table, number, 0)[4]
        ideal = 0 if side.lowest else len(choice.hand) * max(side.points) * 2 // 3
        distances.append(((ideal if side.target is None else side.target) - total) / 2 if total >= 0 else -99)
    return distances


def _declare(choice: Choice) -> str:
    if choice.game._rules.payout == "between":
        return "low"
    if any(side.kind == "points" for side in choice.game._rules.sides):
        high, low = _distances(choice)
        return "low" if abs(low) < (high if choice.game._rules.sides[0].target is None else abs(high)) else "high"
    low_hand = choice.game.best_hand(_known(choice.hand), choice.board, side="low") if _is_complete(choice) else None
    has_low = low_hand is not None and low_hand.category == "high-card" and _goes_low(choice)
    if low_hand and "both" in choice.options and _makes(choice, _known(choice.hand), "straight"):
        return "both" if len(_low_cards(choice, list(low_hand.cards))) == 5 else "high"
    return "low" if has_low else "high"


def _is_complete(choice: Choice) -> bool:
    rules = choice.game._rules
    known = len(_known(choice.hand)), len(_known(choice.board))
    return all(low <= count <= high for count, (low, high) in zip(known, (rules.hole, rules.board)))


def _hit(choice: Choice) -> str:
    distances = _distances(choice)
    close = any(abs(distance) <= 1 for distance in distances) or max(distances) <= 4
    return "stand" if close else "hit"


def _stay(choice: Choice) -> str:
    hand = _known(choice.hand)
    size = len(hand) + len(choice.board)
    if size <= 3 and any(card >> 2 == ACE for card in hand):
        return "in"
    return (
        "in" if _makes(choice, hand, "pair" if size <= 4 else "two-pair" if size <= 6 else "three-of-a-kind") else "out"
    )


def _helps(choice: Choice, card: Card | None) -> bool:
    if card is None:
        return False
    hand = _known(choice.hand)
    if _goes_low(choice):
        return len(_low_cards(choice, [*hand, card])) > len(_low_cards(choice, hand))
    return card >> 2 >= _JACK or any(card >> 2 == other >> 2 for other in hand)


def _replace(choice: Choice) -> list[Card]:
    return [] if len(_worth_keeping(choice)) >= len(choice.hand) else _worst(choice, list(choice.options), 1)


def _wager(choice: Choice) -> int:
    ranks = [card >> 2 for card in _known(choice.hand)]
    gap = abs(ranks[-1] - (-1 if ranks[0] == ACE else ranks[0])) - 1
    return int(choice.options[-1 if gap >= 10 else 1 if gap >= 7 else 0])


_RULES_OF_THUMB: dict[str, Callable[[Choice], Any]] = {
    "discard": _give_up,
    "pass": _give_up,
    "draw": _draw,
    "stack": lambda choice: sorted(choice.options),
    "declare": _declare,
    "hit": _hit,
    "stay": _stay,
    "buy": lambda choice: next((slot for slot, card in enumerate(choice.cards) if _helps(choice, card)), 0),
    "replace": _replace,
    "bid": lambda choice: choice.options[1] if choice.options[1] <= 3 and _helps(choice, choice.cards[0]) else 0,
    "keep": lambda choice: "keep" if _helps(choice, choice.cards[0]) else "pass",
    "trade": lambda choice: "trade" if (min(_known(choice.hand)) // 4 + 1) % 13 <= _SIX + 1 else "keep",
    "wager": _wager,
}


def sensible(choice: Choice) -> Any:
    """Without a rule of thumb, the first option."""
    rule = _RULES_OF_THUMB.get(choice.kind)
    return rule(choice) if rule else choice.options[0]
