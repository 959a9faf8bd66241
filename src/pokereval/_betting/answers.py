"""Checks the arguments of `Table.act` against the choice that waits."""

from typing import Any

from pokereval import _core
from pokereval._betting.refusals import why_not_action, why_not_total
from pokereval._dealing.prompt import ACTION, Prompt
from pokereval._dealing.strategy import default_action
from pokereval._support.checks import check_chips
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, span

RAISES = ("bet", "raise")
ALL_IN = "all-in"


def hand_is_over() -> RuleError:
    return RuleError("the hand is over: there is no choice to answer")


def checked_answer(prompt: Prompt, betting: _core.Betting, who: str, answer: Any, amount: Any) -> Any:
    """The answer as the steps take it, which in a betting turn is (action, total). Errors call the seat `who`."""
    if prompt.kind != ACTION:
        answer = prompt.checked(answer, "the answer")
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
        raise RuleError(
            f"{who} cannot {action} to {quoted(total)}: the total must be {span(prompt.amounts)}, "
            f"since {why_not_total(betting, prompt, total, who)}"
        )
    return action, total


def _checked_action(prompt: Prompt, betting: _core.Betting, who: str, answer: Any) -> Any:
    """Programs seldom tell a call of nothing from a check, or a bet from a raise, so each stands for the other."""
    if isinstance(answer, str) and answer == "call" and "check" in prompt.options:
        return "check"
    if isinstance(answer, str) and answer in RAISES and prompt.amounts:
        return prompt.options[-1]
    try:
        return prompt.checked(answer, "the answer")
    except RuleError as error:
        reason = why_not_action(betting, prompt, answer, who)
        raise RuleError(f"{error}, since {reason}") if reason else error from None


def _refuse_amount(answer: Any, amount: Any) -> None:
    if amount is not None:
        raise RuleError(f"only 'bet' and 'raise' take an amount, not {quoted(answer)}: give the answer alone")
