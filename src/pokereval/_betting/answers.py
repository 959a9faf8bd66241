"""Checks the arguments of `Table.act` against the choice that the hand has stopped at."""

from typing import Any

from pokereval import _core
from pokereval._betting.refusals import illegal_action_error, illegal_total_error
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.strategy import default_action
from pokereval._support.checks import check_chips
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

RAISES = ("bet", "raise")
ALL_IN = "all-in"


def hand_is_over_error() -> RuleError:
    return RuleError("the hand is over: there is no choice to answer, so call `act` only while `choice` is not None")


def checked_answer(prompt: Prompt, betting: _core.Betting, who: str, answer: Any, amount: Any) -> Any:
    """Returns the answer as the steps take it, which in a betting turn is (action, total).

    Errors call the seat `who`.
    """
    if prompt.kind != ACTION:
        answer = prompt.checked(answer, who)
        _refuse_amount(answer, amount)
        return answer
    if isinstance(answer, str) and answer == ALL_IN:
        _refuse_amount(answer, amount)
        return (prompt.options[-1], prompt.amounts[-1]) if prompt.amounts else (default_action(prompt.options), 0)
    action = _checked_action(prompt, betting, who, answer)
    if action not in RAISES:
        _refuse_amount(action, amount)
        return action, 0
    total = prompt.amounts[0] if amount is None else check_chips("amount", amount)
    if total not in prompt.amounts:
        raise illegal_total_error(betting, prompt, who, action, total)
    return action, total


def _checked_action(prompt: Prompt, betting: _core.Betting, who: str, answer: Any) -> Any:
    """Returns the option that the answer means.

    Programs seldom tell a call of nothing from a check, or a bet from a raise, so "call" also checks, and "bet" and
    "raise" stand for each other.
    """
    if isinstance(answer, str):
        if answer == "call" and "check" in prompt.options:
            return "check"
        if answer in RAISES and prompt.amounts:
            return prompt.options[-1]
        if answer in prompt.options:
            return prompt.checked(answer, who)
    raise illegal_action_error(betting, prompt, who, answer)


def _refuse_amount(answer: Any, amount: Any) -> None:
    if amount is not None:
        raise RuleError(
            f"only 'bet' and 'raise' take an amount, not {quoted(answer)}: "
            f"give the answer alone, without the amount {quoted(amount)}"
        )
