"""Reads a pay table, and finds what it pays each finished hand."""

from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import ranks_named
from pokereval._equity.holds.hold_table import MAX_CACHED_TABLES, HandRows, build_table
from pokereval._equity.holds.patterns import PatternCodes, matching_hands
from pokereval._games.game import Game
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.goals import ROYAL_FLUSH, find_category, goal_categories, read_qualifier
from pokereval._rules.rules import rules_of
from pokereval._support.checks import check_int
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.wording import quoted

_MAX_KEYS = 100
_MAX_PAYMENT = 1e12
Entries = tuple[tuple[str | int, float], ...]


def table_for(game: Game, pays: Mapping[Any, float]) -> _core.HoldTable:
    """Checks a user's pay table, and returns the core's table for it."""
    if not isinstance(pays, Mapping):
        raise TypeError(f"pays must be a dict such as {{'flush': 6, 'J J': 1}}, not {quoted(pays)}")
    if not 0 < len(pays) <= _MAX_KEYS:
        raise RuleError(f"pays must have 1 to {_MAX_KEYS} keys, not {len(pays)}")
    return _build_pay_table(
        game, tuple([(_checked_key(key), _checked_payment(key, paid)) for key, paid in pays.items()])
    )


def _checked_key(key: object) -> str | int:
    return key if isinstance(key, str) else check_int("a key of pays that is not text", key, None)


def _checked_payment(key: object, paid: Any) -> float:
    if isinstance(paid, bool) or not isinstance(paid, Real | Decimal):
        raise TypeError(f"the payment for {quoted(key)} must be a number, not {quoted(paid)}")
    # Comparing a Decimal NaN by size raises an error, so NaN is found first by its inequality with itself.
    if paid != paid or not 0 <= paid <= _MAX_PAYMENT:  # type: ignore[operator]
        raise RuleError(f"the payment for {quoted(key)} must be from 0 to {_MAX_PAYMENT:,.0f}, not {quoted(paid)}")
    return float(paid)


@lru_cache(MAX_CACHED_TABLES)
def _build_pay_table(game: Game, entries: Entries) -> _core.HoldTable:
    """Builds the core's table from checked entries.

    A payment's code is its position among the sorted payments, so a hand is paid by the highest code that it meets.
    """
    scoring = rules_of(game).scoring
    evaluator, size = scoring.sides[0].evaluator, scoring.counts.hole.max
    if evaluator is None or size > _core.MAX_HOLD_CARDS:
        raise RuleError(
            f"a pay table needs a poker hand of up to {_core.MAX_HOLD_CARDS} cards as the game's first side, which "
            f"{game.name} lacks: use holds with `against`"
        )
    payments = sorted({0.0, *(paid for _, paid in entries)})
    by_value, patterns = np.zeros(1 << 16, np.uint8), None
    for key, paid in entries:
        code = payments.index(paid)
        try:
            if (values := _values_meeting(evaluator, key)) is not None:
                by_value[values] = np.maximum(by_value[values], code)
            else:
                patterns = patterns or PatternCodes(size, scoring.deck_type.jokers)
                patterns.add(matching_hands(game, str(key)), code)
        except PokerError as error:
            raise _bad_key_error(evaluator, key, error) from None

    def codes_of(hands: HandRows) -> NDArray[np.uint8]:
        codes = by_value.take(game.evaluate_many(hands))
        return codes if patterns is None else np.maximum(codes, patterns.look_up(hands))

    return build_table(scoring.deck_type.numbers(), size, codes_of, payments)


def _values_meeting(evaluator: Evaluator, key: str | int) -> slice | list[int] | None:
    """Returns the hand values that meet a key, or None if the key is neither a category nor a qualifier."""
    if isinstance(key, int):
        return slice(read_qualifier(evaluator, key), None)
    if category := find_category(evaluator.rules, key):
        named = "straight-flush" if category == ROYAL_FLUSH else category
        values = [value for value, own, _ in evaluator.scale.outline() if own == named]
        return list(filter(evaluator.is_royal, values)) if category == ROYAL_FLUSH else values
    return slice(read_qualifier(evaluator, key), None) if len(key.split()) > 1 and ranks_named(key) else None


def _bad_key_error(evaluator: Evaluator, key: str | int, error: PokerError) -> RuleError:
    qualifier = "8 or '8 6'" if evaluator.rules.low else "'J J'"
    return RuleError(
        f"cannot read the key {quoted(key)} of the pay table: {error}. Give a category "
        f"({', '.join(goal_categories(evaluator.rules))}), a qualifier such as {qualifier} for that or better, "
        "or a range pattern such as '2222'"
    )
