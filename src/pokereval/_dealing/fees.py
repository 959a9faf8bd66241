"""Reads the argument `fee`, which prices whatever a step makes a seat pay for."""

from collections.abc import Callable, Mapping

from pokereval._dealing.bank import Fees
from pokereval._dealing.steps.playable import playable_steps
from pokereval._rules.fields import check_table, field
from pokereval._rules.rules import Rules
from pokereval._support.errors import RuleError

_KINDS = ("wild", "extra", "peek", "face", "keep", "discard")


def read_fees(rules: Rules, fee: object, check_price: Callable[[str, object], int]) -> Fees:
    """Checks the argument `fee`, which is one price or a mapping from kinds of choice to prices.

    A mapping may have prices that this game never charges, so that one mapping can serve several games.
    """
    if not isinstance(fee, Mapping):
        return check_price("fee", fee)
    with field("fee"):
        prices = {kind: check_price(kind, price) for kind, price in check_table(fee, _KINDS).items()}
    charged = {kind for step in playable_steps(rules) for kind in step.fee_kinds(rules)}
    needed = [kind for kind in _KINDS if kind in charged]
    if missing := [kind for kind in needed if kind not in prices]:
        raise RuleError(
            f"fee has no price for {' or '.join(map(repr, missing))}: {rules.name} needs one for each of "
            f"{', '.join(map(repr, needed))}, or one number for all"
        )
    return prices
