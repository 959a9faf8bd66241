"""The built-in strategy: rules of thumb that use only what a Choice shows. It never folds to a bet."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from pokereval._cards.card import Card
from pokereval._cards.notation import ACE, JOKER, UNKNOWN
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.row import Seen
from pokereval._rankings.categories import ORDER
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.hand import Hand
from pokereval._rules.rules import Rules
from pokereval._rules.scoring import Scoring
from pokereval._showdown.hands import hand_at
from pokereval._showdown.reading import read_seat
from pokereval._showdown.table_cards import TableCards, seat_score

_JACK, _EIGHT, _SIX = 9, 6, 4
_MAX_SUBSETS = 10  # cards to choose among at once


class View(NamedTuple):
    """The part of a Choice that this strategy looks at, which is much quicker to make."""

    rules: Rules
    prompt: Prompt
    hand: Seen
    board: Seen
    markers: Seen
    wild: int  # bits

    @property
    def scoring(self) -> Scoring:
        return self.rules.scoring

    @property
    def how_many(self) -> range:
        assert self.prompt.how_many is not None
        return self.prompt.how_many


def _known(cards: Iterable[Card | None]) -> list[Card]:
    return [card for card in cards if card is not None]


def _is_wild(view: View, card: Card) -> bool:
    return card == JOKER or bool(view.wild >> card & 1)


def _value(view: View, evaluator: Evaluator, cards: list[Card]) -> int:
    return evaluator.value_under(bytes(cards + _known(view.board)[:5]), view.wild)


def _makes(view: View, cards: list[Card], category: str) -> bool:
    evaluator = view.scoring.showing
    made = evaluator.category(_value(view, evaluator, cards))
    return not evaluator.rules.low and made in ORDER and ORDER.index(made or "") >= ORDER.index(category)


def _low_cards(view: View, cards: list[Card], ace_low: bool = True) -> list[Card]:
    """Wilds, and one card of each rank up to eight."""
    natural = {card >> 2: card for card in cards if not _is_wild(view, card)}
    small = [card for rank, card in natural.items() if rank <= _EIGHT or (ace_low and rank == ACE)]
    return [card for card in cards if _is_wild(view, card)] + small


def _goes_low(view: View) -> bool:
    if not (view.scoring.has_high and view.scoring.has_low):
        return view.scoring.has_low
    hand = _known(view.hand)
    cards = hand + _known(view.board)[:5]
    return len(_low_cards(view, cards)) >= min(len(cards), 5) - 1 and not _makes(view, hand, "three-of-a-kind")


def _aim(view: View) -> Evaluator:
    return view.scoring.showing_low if _goes_low(view) else view.scoring.showing


def _worst(view: View, options: list[Card], count: int) -> list[Card]:
    """The cards that the hand misses least."""
    evaluator, hand = _aim(view), _known(view.hand)

    def left_without(cards: tuple[Card, ...]) -> int:
        return _value(view, evaluator, list((Counter(hand) - Counter(cards)).elements()))

    return list(max(combinations(options[: max(count, _MAX_SUBSETS)], count), key=left_without))


def _give_up(view: View) -> list[Card]:
    keeps = not view.how_many[0] and _makes(view, _known(view.hand), "two-pair")
    return [] if keeps else _worst(view, list(view.prompt.options), view.how_many[-1])


def _worth_keeping(view: View) -> list[Card]:
    hand, evaluator = _known(view.hand), _aim(view)
    if evaluator.rules.badugi:
        best = evaluator.best_hand(bytes(hand))
        return list(best.cards) if best else []
    if evaluator.rules.low:
        small = _low_cards(view, hand, evaluator.rules.ace_low)
        spoiled = len(small) == len(hand) and evaluator.category(_value(view, evaluator, hand)) != "high-card"
        return sorted(small)[:-1] if spoiled else small
    if _makes(view, hand, "straight"):
        return hand
    ranks = Counter(card >> 2 for card in hand + _known(view.board))
    kept = [card for card in hand if ranks[card >> 2] > 1 or _is_wild(view, card)]
    suit, suited = Counter(card & 3 for card in hand).most_common(1)[0]
    return [card for card in hand if card & 3 == suit] if not kept and suited == 4 else kept or [max(hand)]


def _draw(view: View) -> list[Card]:
    if not view.prompt.options:  # A hand history may leave every card unknown.
        return []
    unwanted = sorted((Counter(view.prompt.options) - Counter(_worth_keeping(view))).elements())
    keeps_ace = any(card >> 2 == ACE for card in _known(view.hand) if card not in unwanted)
    most = view.how_many[-1] if keeps_ace else min(view.how_many[-1], *view.rules.plan.draws)
    return (unwanted[::-1] if _goes_low(view) else unwanted)[:most]


def _distances(view: View) -> list[float]:
    """For each side of a points game, how many points the hand is under its target."""
    board, markers = (bytes(UNKNOWN if card is None else card for card in row) for row in (view.board, view.markers))
    table = TableCards((bytes(_known(view.hand)),), board, markers)
    distances = []
    for number, side in enumerate(view.scoring.sides):
        total = seat_score(view.scoring, table, number, 0).half_points
        ideal = 0 if side.lowest else len(view.hand) * max(side.points) * 2 // 3
        distances.append(((ideal if side.target is None else side.target) - total) / 2 if total >= 0 else -99)
    return distances


def _declare(view: View) -> str:
    if view.rules.pot.payout.is_against_pot:
        return "low"
    if any(side.kind == "points" for side in view.scoring.sides):
        high, low = _distances(view)
        return "low" if abs(low) < (high if view.scoring.sides[0].target is None else abs(high)) else "high"
    low_hand = _low_hand(view)
    has_low = low_hand is not None and low_hand.category == "high-card" and _goes_low(view)
    if low_hand and "both" in view.prompt.options and _makes(view, _known(view.hand), "straight"):
        return "both" if len(_low_cards(view, list(low_hand.cards))) == 5 else "high"
    return "low" if has_low else "high"


def _low_hand(view: View) -> Hand | None:
    """None unless the seat can see a whole hand."""
    hand, counts = _known(view.hand), view.scoring.counts
    if len(hand) not in counts.hole.numbers or len(_known(view.board)) not in counts.board.numbers:
        return None
    side = view.rules.side_number("low")
    return hand_at(view.scoring, read_seat(view.rules, side, hand, view.board), side, 0)


def _hit(view: View) -> str:
    distances = _distances(view)
    close = any(abs(distance) <= 1 for distance in distances) or max(distances) <= 4
    return "stand" if close else "hit"


def _stay(view: View) -> str:
    hand = _known(view.hand)
    size = len(hand) + len(view.board)
    if size <= 3 and any(card >> 2 == ACE for card in hand):
        return "in"
    return (
        "in" if _makes(view, hand, "pair" if size <= 4 else "two-pair" if size <= 6 else "three-of-a-kind") else "out"
    )


def _helps(view: View, card: Card | None) -> bool:
    if card is None:
        return False
    hand = _known(view.hand)
    if _goes_low(view):
        return len(_low_cards(view, [*hand, card])) > len(_low_cards(view, hand))
    return card >> 2 >= _JACK or any(card >> 2 == other >> 2 for other in hand)


def _buy(view: View) -> int:
    slots: Sequence[int] = view.prompt.options
    return next((slot for slot in slots if _helps(view, view.prompt.cards[slot])), slots[0])


def _replace(view: View) -> list[Card]:
    return [] if len(_worth_keeping(view)) >= len(view.hand) else _worst(view, list(view.prompt.options), 1)


def _wager(view: View) -> int:
    ranks = [card >> 2 for card in _known(view.hand)]
    if not ranks:
        return 0
    gap = abs(ranks[-1] - (-1 if ranks[0] == ACE else ranks[0])) - 1
    return int(view.prompt.options[-1 if gap >= 10 else 1 if gap >= 7 else 0])


def default_action(options: Sequence[str]) -> str:
    """In a betting turn it calls, checks or brings in, whatever its cards. It bets only where it may not check."""
    return options[options[0] == "fold"]


_RULES_OF_THUMB: dict[str, Callable[[View], Any]] = {
    ACTION: lambda view: default_action(view.prompt.options),
    "discard": _give_up,
    "pass": _give_up,
    "draw": _draw,
    "stack": lambda view: sorted(view.prompt.options),
    "declare": _declare,
    "hit": _hit,
    "stay": _stay,
    "buy": _buy,
    "replace": _replace,
    "bid": lambda view: (
        view.prompt.options[1] if view.prompt.options[1] <= 3 and _helps(view, view.prompt.cards[0]) else 0
    ),
    "keep": lambda view: "keep" if _helps(view, view.prompt.cards[0]) else "pass",
    "trade": lambda view: "trade" if (min(_known(view.hand)) // 4 + 1) % 13 <= _SIX + 1 else "keep",
    "wager": _wager,
}


def default_answer(view: View) -> Any:
    """Without a rule of thumb, the first option."""
    rule = _RULES_OF_THUMB.get(view.prompt.kind)
    return rule(view) if rule else view.prompt.options[0]
