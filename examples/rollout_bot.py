"""A limit hold'em bot that chooses by rollouts, measured against a simple one: python rollout_bot.py [deals]"""

import random
import statistics
import sys

import pokereval as pe

HOLDEM = pe.game("holdem")
STACKS, BIG_BLIND = (12, 12), 2  # Short stacks are often all in, which is where `expected_net` helps.
ROLLOUTS = 60
rng = random.Random(1)


def simple_bot(choice: pe.Choice) -> str:
    """Raises with a pair or an ace, and otherwise calls until the river."""
    ranks = [card.rank for card in choice.hand]
    board = [card.rank for card in choice.board]
    is_good = ranks[0] == ranks[1] or pe.Card("As").rank in ranks or any(rank in board for rank in ranks)
    if is_good and choice.amounts:
        return "raise"
    return "fold" if choice.to_call and len(board) == 5 and not is_good else "call"


def rollout(table: pe.Table, seat: int, action: str) -> int:
    """Returns the seat's result if it takes this action, and both seats play as `simple_bot` from then on."""
    table.act(action)
    while choice := table.choice:
        table.act(simple_bot(choice))
    return table.net[seat]


def rollout_bot(table: pe.Table, choice: pe.Choice) -> str:
    """Returns the action that does best over many redeals of the cards that its seat has not seen."""
    has_raised = any(event.kind == "raise" and event.seat != choice.seat for event in choice.events)
    ranges = {1 - choice.seat: "22+,A2+,KT+,QT+,JT"} if has_raised and not choice.board else None
    totals = dict.fromkeys(choice.options, 0)
    for _ in range(ROLLOUTS):
        guess = table.redeal(choice.seat, ranges, seed=rng.getrandbits(32))
        for action in totals:
            totals[action] += rollout(guess.copy(), choice.seat, action)
    return str(max(totals, key=totals.__getitem__))


def play(deal: int, our_seat: int) -> float:
    """Returns the rollout bot's result in one deal, less the luck of any cards that came after an all-in."""
    table = HOLDEM.start(STACKS, blinds=(1, BIG_BLIND), limit="fixed-limit", seed=deal)
    while choice := table.choice:
        table.act(rollout_bot(table, choice) if choice.seat == our_seat else simple_bot(choice))
    return table.expected_net[our_seat]


def main(deals: int) -> None:
    # Each deal is played from both seats, so that good cards help both bots alike. The pair is one sample.
    results = [(play(deal, 0) + play(deal, 1)) / 2 / BIG_BLIND for deal in range(deals)]
    mean, error = statistics.fmean(results), statistics.stdev(results) / deals**0.5
    print(f"The rollout bot makes {mean:+.2f} big blinds a hand, give or take {2 * error:.2f} (two standard errors).")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 1000)
