"""Works out how much of a carried pot a player who is all in may go on to win."""

from pokereval._showdown.settlement import Settlement

WinLimits = tuple[int | None, ...]
"""The most that each player can win of the chips that were carried. It is None for a player who has no such limit."""


def could_have_won(result: Settlement, seat: int) -> int:
    """Returns how many of the carried chips lay in pots that the seat had matched, even if it then folded."""
    stakes = result.stakes
    winnable = stakes.limits[seat] if stakes.limits else None
    if winnable is None:
        matched = stakes.bets[seat] - result.returned[seat]
        winnable = stakes.dead_money + sum(stakes.antes) + sum(min(bet, matched) for bet in stakes.bets)
    total = 0
    for pot in result.pots:  # The main pot is first, so the seat's chips reach through them in order.
        if within := min(winnable, pot.amount):
            total += (pot.amount - sum(map(sum, pot.chips))) * within // pot.amount
            winnable -= within
    return total


def limits_after(result: Settlement, stacks: tuple[int, ...]) -> WinLimits:
    """Returns the most that each player can win of the chips that this showdown carried.

    `stacks` are as the showdown left them. A player with no chips and a limit of 0 has nothing left to play for.
    """
    return tuple([_player_limit(result, player, stack) for player, stack in enumerate(stacks)])


def _player_limit(result: Settlement, player: int, stack: int) -> int | None:
    if result.rules.pot.payout.is_against_pot:  # A player without chips has lost its wager.
        return None if stack else 0
    hands = result.rules.plan.hands
    seats = range(player * hands, (player + 1) * hands)
    matched = max(could_have_won(result, seat) for seat in seats)
    # A player with chips may still have been all in, and have won only the main pot. Even so, that player can win the
    # penalties that were paid to the pot.
    if stack:
        limit = matched + sum(payment.chips for payment in result.payments if payment.payee is None)
        return limit if limit < result.carried else None
    debts = [(owed, paid) for owed, paid in zip(result.owed, result.payments) if owed.payer in seats and owed.chips]
    if any(owed != paid for owed, paid in debts):
        return 0
    has_refilled_the_pot = any(paid.payee is None for _, paid in debts)
    return result.carried if has_refilled_the_pot else matched
