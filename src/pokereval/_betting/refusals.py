"""The errors for an illegal answer in a betting turn. Each says what is legal, and why the answer is not."""

from pokereval._betting.structure import FIXED_LIMIT
from pokereval._core import Betting
from pokereval._dealing.prompt import Prompt
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted, span

_ACTIONS = ("fold", "check", "call", "bring-in", "bet", "raise")
_MAX_TYPO_LENGTH = 20


def illegal_action_error(betting: Betting, prompt: Prompt, who: str, answer: object) -> RuleError:
    """Returns the error for an answer that is not among the options."""
    if not isinstance(answer, str) or answer not in _ACTIONS:
        return prompt.error(who, prompt.describe_wrong_option(answer) + _hint(prompt, answer))
    action = _ACTIONS[_ACTIONS.index(answer)]  # The answer may be a member of an Enum, which would print its name.
    verb, reason = action.replace("-", " "), _why_not_action(betting, prompt, action, who)
    return RuleError(f"{who} cannot {verb}, since {reason}: the answer {prompt.describe_wrong_option(action)}")


def illegal_total_error(betting: Betting, prompt: Prompt, who: str, action: str, total: int) -> RuleError:
    """Returns the error for a bet or raise to a total that is not among the amounts."""
    return RuleError(
        f"{who} cannot {action} to {quoted(total)}: the total must be {span(prompt.amounts)}, "
        f"since {_why_not_total(betting, prompt, total, who)}"
    )


def _hint(prompt: Prompt, answer: object) -> str:
    """Returns a guess at what was meant by an answer that is no action at all, or an empty string."""
    from difflib import get_close_matches  # This is slow to import, and only an error needs it.

    text = answer[:_MAX_TYPO_LENGTH].lower() if isinstance(answer, str) else ""
    has_amount = isinstance(answer, int | float | tuple) or (" " in text and text[-1].isdigit())
    if has_amount and prompt.amounts:
        example = f"act({prompt.options[-1]!r}, {prompt.amounts[0]})"
        return f"; give the action and the amount as two arguments, as in {example}"
    nearest = get_close_matches(text, [*prompt.options, "all-in"], n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def _why_not_action(betting: Betting, prompt: Prompt, action: str, who: str) -> str:
    if action in ("bet", "raise"):
        return _why_no_raise(betting, prompt.seat, who)
    if betting.awaits_bring_in:
        return f"{who} shows the worst card and must start the betting"
    if action == "bring-in":
        return "no bring-in is due"
    if prompt.to_call:
        return f"{who} has {prompt.to_call} to call"
    if action == "check" or prompt.options == ("bet",):
        return "nobody may check in this round" if betting.nobody_checks else f"{who} has opened the pot and must bet"
    return "there is nothing to call"


def _why_no_raise(betting: Betting, seat: int, who: str) -> str:
    if betting.all_in_total(seat) <= betting.current_bet or betting.awaits_bring_in:
        return f"{who} has no chips beyond {'the bring-in' if betting.awaits_bring_in else 'a call'}"
    if not betting.opponent_can_exceed(seat, betting.current_bet):
        return "no other player could call any more"
    if betting.is_capped:
        return f"the betting is capped at {betting.stakes.structure.max_bets} bets"
    if betting.raiser == seat // betting.stakes.hands:
        return "a player may not raise their own other hand"
    return f"{who} has acted already, and the all-in after it was too small to reopen the raising"


def _why_not_total(betting: Betting, prompt: Prompt, total: int, who: str) -> str:
    all_in = betting.all_in_total(prompt.seat)
    if total > all_in:
        return f"{who} has too few chips, and would be all in at {all_in}"
    if total <= betting.current_bet and betting.current_bet:
        return f"the bet is {betting.current_bet} already, and the amount is the total for this round"
    if total < prompt.amounts[0] == all_in:
        return "only an all-in may be less than a full bet or raise"
    if betting.stakes.structure.limit == FIXED_LIMIT:
        return "the game is fixed limit"
    if total > prompt.amounts[-1]:
        return "the game is pot limit, so a bet or raise may be at most the size of the pot"
    if betting.current_bet and not betting.awaits_completion:
        return f"a raise must add at least {betting.min_raise} to the bet of {betting.current_bet}"
    return f"the minimum bet is {betting.min_bet}"
