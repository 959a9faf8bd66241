"""Two bots play pot-limit Tahoe with blinds. PokerKit runs the betting; pokereval ranks the hands and finds equity."""

import random

from pokerkit import Automation, BettingStructure, Deck, Opening, State, Street

import pokereval as pe
from pokereval import interop

TAHOE = pe.game("tahoe")
SMALL_BLIND, BIG_BLIND, STACK = 1, 2, 200


def new_hand() -> State:
    def street(hole_cards: int, board_cards: int) -> Street:
        return Street(board_cards > 0, (False,) * hole_cards, board_cards, False, Opening.POSITION, BIG_BLIND, None)

    streets = (street(3, 0), street(0, 3), street(0, 1), street(0, 1))
    hand_types = (interop.pokerkit_hand_type(TAHOE),)
    blinds = (SMALL_BLIND, BIG_BLIND)
    return State(
        tuple(Automation), Deck.STANDARD, hand_types, streets, BettingStructure.POT_LIMIT, True, 0, blinds, 0, STACK, 2
    )


def play_by_equity(state: State, seat: int) -> None:
    """Bets the pot when well ahead of a random hand, and otherwise calls only at the right price."""
    hole = interop.from_pokerkit(state.hole_cards[seat])
    board = interop.from_pokerkit(state.get_board_cards(0))
    equity = pe.equity([hole, "random"], board, game=TAHOE, method="sample", samples=20_000, seed=1).equity[0]
    price = state.checking_or_calling_amount or 0
    if equity > 0.65 and state.can_complete_bet_or_raise_to():
        state.complete_bet_or_raise_to(state.max_completion_betting_or_raising_to_amount)
    elif price and equity < price / (state.total_pot_amount + price):
        state.fold()
    else:
        state.check_or_call()


def main(hands: int = 100) -> None:
    random.seed(1)  # PokerKit shuffles with this.
    won = 0
    for number in range(hands):
        state, our_seat = new_hand(), number % 2
        while state.status:
            if state.actor_index == our_seat:
                play_by_equity(state, our_seat)
            else:
                state.check_or_call()
        won += state.payoffs[our_seat]
    print(f"The equity bot made {won:+} chips in {hands} hands against a bot that always calls.")


if __name__ == "__main__":
    main()
