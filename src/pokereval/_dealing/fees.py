"""Reads the argument `fee`, which prices whatever a step makes a seat pay for."""

from collections.abc import Callable, Mapping
from typing import cast

from pokereval._dealing.bank import Fees
from pokereval._dealing.steps.verb import Verb
from pokereval._rules.fields import check_table, field
from pokereval._rules.rules import Rules
from pokereval._support.errors import RuleError

_KINDS = ("wild", "extra", "peek", "face", "keep", "discard")


def read_fees(rules: Rules, fee: object, check_price: Callable[[str, object], int]) -> Fees:
    """A mapping may price more than the game charges for, so that one mapping can serve an evening of games."""
    if not isinstance(fee, Mapping):
        return check_price("fee", fee)
    with field("fee"):
        prices = {kind: check_price(kind, price) for kind, price in check_table(fee, _KINDS).items()}
    charged = {kind for step in rules.plan.steps for kind in cast("Verb", step).fee_kinds(rules)}
    needed = [kind for kind in _KINDS if kind in charged]
    if missing := [kind for kind in needed if kind not in prices]:
        raise RuleError(
            f"fee has no price for {' or '.join(map(repr, missing))}: {rules.name} needs one for each of "
            f"{', '.join(map(repr, needed))}, or one number for all"
        )
    return prices
