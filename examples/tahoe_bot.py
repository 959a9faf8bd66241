"""Two bots play pot-limit Tahoe with blinds: one bets by its equity, and the other always calls."""

import pokereval as pe

TAHOE = pe.game("tahoe")
BLINDS, STACK = (1, 2), 200


def play_by_equity(table: pe.Table, choice: pe.Choice) -> None:
    """Bets the pot when well ahead of a random hand, and otherwise calls only at the right price."""
    result = pe.equity([choice.hand, "random"], choice.board, game=TAHOE, method="fastest", stderr=0.01, seed=1)
    equity = result.equity[0]
    if equity > 0.65 and choice.amounts:
        table.act("raise", choice.amounts[-1])
    elif equity < choice.to_call / (table.pot + choice.to_call):
        table.act("fold")
    else:
        table.act()  # With no action given, the seat checks or calls.


def main(hands: int = 100) -> None:
    won = 0
    for number in range(hands):
        table = TAHOE.start([STACK, STACK], blinds=BLINDS, limit="pot-limit", seed=number)
        our_seat = number % 2
        while choice := table.choice:
            if choice.seat == our_seat:
                play_by_equity(table, choice)
            else:
                table.act()
        won += table.net[our_seat]
    print(f"The equity bot made {won:+} chips in {hands} hands against a bot that always calls.")


if __name__ == "__main__":
    main()
