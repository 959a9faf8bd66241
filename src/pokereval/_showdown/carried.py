"""How much of a carried pot a player who is all in may go on to win."""

from pokereval._showdown.settlement import Settlement

Limits = tuple[int | None, ...]
"""The most that each player can win of the chips that were carried. It is None for a player who has chips."""


def could_have_won(result: Settlement, seat: int) -> int:
    """The carried chips that lay in pots which the seat had matched, even if it was not in at the showdown."""
    stakes = result.stakes
    reach = stakes.limits[seat] if stakes.limits else None
    if reach is None:
        matched = stakes.bets[seat] - result.returned[seat]
        reach = stakes.dead_money + sum(stakes.antes) + sum(min(bet, matched) for bet in stakes.bets)
    total = 0
    for pot in result.pots:  # The main pot is first, so the seat's chips reach through them in order.
        if within := min(reach, pot.amount):
            total += (pot.amount - sum(map(sum, pot.chips))) * within // pot.amount
            reach -= within
    return total


def limits_after(result: Settlement, stacks: tuple[int, ...]) -> Limits:
    """`stacks` are as the showdown left them. A player whose limit is 0 has nothing left to play for."""
    return tuple([None if stack else _limit(result, player) for player, stack in enumerate(stacks)])


def _limit(result: Settlement, player: int) -> int:
    hands = result.rules.plan.hands
    seats = range(player * hands, (player + 1) * hands)
    debts = [(owed, paid) for owed, paid in zip(result.owed, result.payments) if owed.payer in seats and owed.chips]
    if result.rules.pot.payout.is_against_pot or any(owed != paid for owed, paid in debts):
        return 0  # It has lost its wager, or could not pay a penalty.
    if any(paid.payee is None for _, paid in debts):
        return result.carried  # It has put in all that was asked of it.
    return max(could_have_won(result, seat) for seat in seats)
