"""Reads a goal or a target, which names the worst acceptable hand, as the lowest value that meets it."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import SupportsIndex

from pokereval import _core
from pokereval._cards.notation import ACE, RANKS, Cards, ranks_named
from pokereval._rankings.categories import ACE_FACE, ALIASES, GROUPS, LOW_ACE_FACE
from pokereval._rankings.classes import CATEGORY, KEY_PREFIX, canonical
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.hand import Hand
from pokereval._rankings.rules import RankingRules
from pokereval._support.checks import check_int, normalized
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import counted, quoted

Goal = Cards | Hand | SupportsIndex
"""The worst acceptable hand: a category, a qualifier such as 8 or `"J J"`, a whole hand, or a value."""

ROYAL_FLUSH = "royal-flush"
_QUALIFIER_NUMBERS = range(2, ACE_FACE + 1)


def goal_categories(rules: RankingRules) -> tuple[str, ...]:
    """Returns the categories that a goal may name, from worse to better, with the royal flush if there is one."""
    if rules.low or "straight-flush" not in rules.order or rules.size != 5:
        return rules.worse_to_better
    after = rules.order.index("straight-flush") + 1
    return (*rules.order[:after], ROYAL_FLUSH, *rules.order[after:])


def find_category(rules: RankingRules, text: str) -> str | None:
    """Returns the one of `goal_categories` that the text names, in any spelling, or None."""
    known = goal_categories(rules)
    spellings = {name: name for name in known} | ALIASES | {"royal": ROYAL_FLUSH, "badugi": "four-card"}
    wanted = normalized(text)
    return next(
        (name for spelling, name in spellings.items() if normalized(spelling) == wanted and name in known), None
    )


def read_goal(evaluator: Evaluator, goal: Goal, what: str = "goal") -> int:
    """Returns the lowest value that meets the goal, which is never 0. `what` is the goal's name in errors.

    In a low ranking, a number up to 14 is a qualifier. It could also be a value, but none of those is a useful goal.
    """
    try:
        if isinstance(goal, Hand):
            return _hand_goal(evaluator, goal)
        if isinstance(goal, SupportsIndex) and not getattr(goal, "ndim", 0):
            return _number_goal(evaluator, check_int(f"the {what}", goal, None))
        if isinstance(goal, str) and (category := find_category(evaluator.rules, goal)):
            return _category_goal(evaluator, category)
        if isinstance(goal, str) and (ranks := ranks_named(goal.replace("-", " "))):
            return _ranks_goal(evaluator, ranks)
        return _cards_goal(evaluator, goal)
    except (RuleError, CardError) as error:
        raise RuleError(f"cannot read the {what} {quoted(goal)}: {error}. {_goal_advice(evaluator.rules)}") from None


def read_qualifier(evaluator: Evaluator, qualifier: int | str) -> int:
    """Returns the lowest value that meets a qualifier, which is a number or some ranks.

    Its errors give only the reason, since the caller adds what may be written instead.
    """
    if isinstance(qualifier, str):
        return _ranks_goal(evaluator, ranks_named(qualifier))
    if not evaluator.rules.low or qualifier not in _QUALIFIER_NUMBERS:
        raise RuleError(f"a number is a qualifier only in a low ranking, and only from 2 to {ACE_FACE}")
    return _number_goal(evaluator, qualifier)


def _goal_advice(rules: RankingRules) -> str:
    qualifier = "8 or '8 6'" if rules.low else "'J J'"
    categories = ", ".join(goal_categories(rules))
    return f"Give a category ({categories}), a qualifier such as {qualifier}, a whole hand, or a value"


def _hand_goal(evaluator: Evaluator, hand: Hand) -> int:
    """Returns the hand's value. Its description is checked too, since another ranking may use the same number."""
    if hand.value not in evaluator.scale.values or evaluator.describe(hand.value) != hand.description:
        raise RuleError("that Hand was ranked by other rules, so use this game's own best_hand, or the hand's cards")
    return hand.value


def _number_goal(evaluator: Evaluator, number: int) -> int:
    if number not in _QUALIFIER_NUMBERS:
        evaluator.scale.meaning(number)  # This raises if no hand has that value.
        return number
    if evaluator.rules.low:
        return _ranks_goal(evaluator, [number - 2])
    if number not in evaluator.scale.values or len(evaluator.scale.meaning(number).ranks) < evaluator.rules.size:
        raise RuleError("a number is a qualifier only in a low ranking, and this one is high")
    return number


def _cards_goal(evaluator: Evaluator, goal: Goal) -> int:
    if not isinstance(goal, Iterable):
        raise TypeError(f"a goal or target must be text, cards or a whole number, not {quoted(goal)}")
    try:
        cards = _core.read_cards(goal)
    except CardError:
        if isinstance(goal, str):
            raise RuleError("it is not a category of this ranking, nor ranks, nor cards") from None
        raise
    if len(cards) < evaluator.rules.size:
        raise RuleError(f"it has {counted(len(cards), 'card')}, and a whole hand has {evaluator.rules.size}")
    return _without_qualifier(evaluator).value(cards)


def _without_qualifier(evaluator: Evaluator) -> Evaluator:
    """Returns an evaluator with the same values, which also gives them to the hands that do not qualify."""
    return evaluator if evaluator.rules.qualifier is None else evaluator.replace(qualifier=None)


def _category_goal(evaluator: Evaluator, category: str) -> int:
    rules = evaluator.rules
    if category == ROYAL_FLUSH:
        return _min_value_with_prefix(evaluator, bytes([0, rules.order.index("straight-flush"), 0, ACE_FACE]))
    place = rules.order.index(category)
    cards_short = rules.size - 1 - place if rules.badugi else 0
    return _min_value_with_prefix(evaluator, bytes([cards_short, place]))


def _ranks_goal(evaluator: Evaluator, ranks: list[int]) -> int:
    """Returns the value of the worst hand that starts with these ranks. In razz, "8 6" gives that of 8 6 5 4 3."""
    rules = evaluator.rules
    if len(ranks) > rules.size:
        raise RuleError(f"it has {len(ranks)} ranks, and a hand has {rules.size}")
    if min(ranks) < rules.deck_type.lowest_rank:
        raise RuleError(f"the deck has no {RANKS[min(ranks)]}")
    faces = canonical(bytes(LOW_ACE_FACE if rules.ace_low and rank == ACE else rank + 2 for rank in ranks))
    groups = tuple(count for face in dict.fromkeys(faces) if (count := faces.count(face)) > 1)
    if groups and (rules.badugi or groups[0] > 4):
        raise RuleError("no hand has those ranks")
    if not rules.low or len(ranks) == rules.size:
        in_mixed_suits = bytes(4 * rank + place % 4 for place, rank in enumerate(sorted(ranks)))
        return _without_qualifier(evaluator).value_under(in_mixed_suits, 0)
    grouping = list(GROUPS.values()).index(groups)
    category = "four-card" if rules.badugi else list(GROUPS)[grouping]
    return _min_value_with_prefix(evaluator, bytes([0, rules.order.index(category), grouping]) + faces)


def _min_value_with_prefix(evaluator: Evaluator, prefix: bytes) -> int:
    """Returns the lowest value whose key begins with `prefix`, or with a better one. classes.py explains keys."""
    scale, is_low = evaluator.scale, evaluator.rules.low

    def reaches(place: int) -> bool:
        head = scale.key_at(place)[: len(prefix)]
        return head <= prefix if is_low else head >= prefix

    place = bisect_left(range(len(scale.values)), True, key=reaches)
    if place == len(scale.values) or (len(prefix) > KEY_PREFIX and scale.key_at(place)[CATEGORY] != prefix[CATEGORY]):
        raise RuleError("no hand is that good")
    return scale.values[place]
