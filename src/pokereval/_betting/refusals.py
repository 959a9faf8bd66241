"""Says why a betting turn does not allow an answer, so that an error gives more than the legal ones."""

from pokereval._betting.structure import FIXED_LIMIT
from pokereval._core import Betting
from pokereval._dealing.prompt import Prompt


def why_not_action(betting: Betting, prompt: Prompt, action: object, who: str) -> str | None:
    """For an action that is not among the options. None if it is no action at all."""
    if not isinstance(action, str) or action not in ("fold", "check", "call", "bring-in", "bet", "raise"):
        return None
    if action in ("bet", "raise"):
        return _why_no_raise(betting, prompt.seat, who)
    if betting.awaits_bring_in:
        return f"{who} shows the worst card and must start the betting"
    if action == "bring-in":
        return "no bring-in is due"
    if prompt.to_call:
        return f"{who} has {prompt.to_call} to call"
    if action == "check" or prompt.options == ("bet",):
        return "nobody may check in this round" if betting.nobody_checks else f"{who} has opened the pot"
    return "there is nothing to call"


def _why_no_raise(betting: Betting, seat: int, who: str) -> str:
    if betting.all_in_total(seat) <= betting.current_bet or betting.awaits_bring_in:
        return f"{who} has no chips beyond {'the bring-in' if betting.awaits_bring_in else 'a call'}"
    if not betting.rival_can_exceed(seat, betting.current_bet):
        return "no other player could call any more"
    if betting.is_capped:
        return f"the betting is capped at {betting.stakes.structure.max_bets} bets"
    if betting.raiser == seat // betting.stakes.hands:
        return "a player may not raise their own other hand"
    return f"{who} has acted already, and the all-in after it was too small to reopen the raising"


def why_not_total(betting: Betting, prompt: Prompt, total: int, who: str) -> str:
    """For a bet or raise to a total that is not among the amounts."""
    most = betting.all_in_total(prompt.seat)
    if total > most:
        return f"{who} is all in at {most}"
    if total <= betting.current_bet and betting.current_bet:
        return f"the bet is {betting.current_bet} already, and the amount is the total for this round"
    if total < prompt.amounts[0] == most:
        return "only an all-in may be less than a full bet or raise"
    if betting.stakes.structure.limit == FIXED_LIMIT:
        return "the game is fixed limit"
    if total > prompt.amounts[-1]:
        return "the limit is the size of the pot"
    if betting.current_bet and not betting.awaits_completion:
        return f"a raise must add at least {betting.min_raise} to the bet of {betting.current_bet}"
    return f"the least bet is {betting.min_bet}"
