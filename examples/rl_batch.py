"""Reinforcement learning on whole arrays: learn which hands to call an all-in with, from rewards alone."""

import numpy as np

import pokereval as pe

EPISODES, ROUNDS = 200_000, 10
STACK, BLIND = 10, 1
GAME, STATES = pe.game("holdem"), pe.Indexer([2])  # Hands that differ only by suits are one state, of 169.


def main() -> None:
    deck = pe.Deck(seed=1)
    rewards, visits = np.zeros(STATES.size), np.zeros(STATES.size)
    for _ in range(ROUNDS):
        cards = deck.deal_many(EPISODES, 9)
        holes, boards = cards[:, :4].reshape(-1, 2, 2), cards[:, 4:]
        reward = GAME.showdown_many(holes, boards, bets=[STACK, STACK])[:, 0] - STACK
        states = STATES.index_many(holes[:, 0])
        rewards += np.bincount(states, reward, STATES.size)
        visits += np.bincount(states, minlength=STATES.size)
    calls = rewards / visits > -BLIND
    print(f"Call with {pe.Range(calls[STATES.index_many(pe.COMBOS)])}")


if __name__ == "__main__":
    main()
