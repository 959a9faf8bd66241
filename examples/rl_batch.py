"""Reinforcement learning on whole arrays: learn which hands to call an all-in with, from rewards alone."""

import numpy as np

import pokereval as pe

EPISODES, ROUNDS = 200_000, 10
STACK, BLIND = 10, 1


def observe(holes: np.ndarray) -> np.ndarray:
    """One of 169 states: suited hands on one side of a 13 by 13 grid, and the rest on the other."""
    low, high = np.sort(holes >> 2, axis=1).astype(int).T
    return np.where(holes[:, 0] & 3 == holes[:, 1] & 3, 13 * high + low, 13 * low + high)


def main() -> None:
    deck = pe.Deck(seed=1)
    values = np.empty((EPISODES, 2), np.uint16)
    rewards, visits = np.zeros(169), np.zeros(169)
    for _ in range(ROUNDS):
        cards = deck.deal_many(EPISODES, 9)
        holes, boards = cards[:, :4].reshape(-1, 2, 2), cards[:, None, 4:]
        pe.evaluate_many(holes, boards, out=values)  # Each board broadcasts over both seats.
        reward = STACK * np.sign(values[:, 0].astype(int) - values[:, 1])
        states = observe(holes[:, 0])
        rewards += np.bincount(states, reward, 169)
        visits += np.bincount(states, minlength=169)
    calls = rewards / visits > -BLIND
    every_hand = np.array(list(pe.Range("random")))
    print(f"Call with {pe.Range(calls[observe(every_hand)].astype(float))}")


if __name__ == "__main__":
    main()
