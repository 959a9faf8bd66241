"""Solves Leduc hold'em by counterfactual regret minimisation (CFR+), a whole level of the game tree at a time."""

from itertools import permutations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import pokereval as pe

ITERATIONS, ACTIONS = 1000, 3
Array = NDArray[Any]


class Level(NamedTuple):
    """The nodes at one depth, and the edges from them to the nodes of the next."""

    seats: Array  # Who acts at each node, or -1 where the hand is over.
    states: Array  # The number of each node's information state.
    rewards: Array  # Seat 0's reward at each node.
    parents: Array  # The node that each edge leaves.
    actions: Array  # The action of each edge.


def build_tree() -> tuple[list[Level], Array]:
    """Plays every action from every deal. Also returns the legal actions of each information state."""
    deals = np.array(list(permutations(pe.cards("Jh Js Qh Qs Kh Ks"), 3)))
    tables = pe.game("leduc").tables(len(deals), [100, 100], ante=1, limit="fixed-limit", bet=(2, 4), max_bets=2)
    tables.reset(hands=deals[:, :2, None], boards=deals[:, 2:])
    levels, masks, known = [], [], 0
    while len(tables):
        _, examples, states = np.unique(tables.info_keys(), return_index=True, return_inverse=True)
        parents, actions = np.nonzero(tables.legal_action_mask)
        levels.append(Level(tables.current_player, known + states, tables.rewards[:, 0], parents, actions))
        masks.append(tables.legal_action_mask[examples])
        known += len(examples)
        tables = tables[parents]
        tables.step(actions)
    return levels, np.concatenate(masks)


def as_policy(weights: Array, legal: Array) -> Array:
    """Scales each state's weights to sum to 1. A state with no weight plays its legal actions equally often."""
    weights = np.where(weights.any(axis=1, keepdims=True), weights, legal)
    return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-300))


def walk(levels: list[Level], policy: Array, seat: int) -> tuple[float, Array, Array]:
    """Returns the seat's mean reward, its regret for each state and action, and how often it plays to each state."""
    chances = [policy[level.states[level.parents], level.actions] for level in levels]
    reaches = [np.ones((2, len(levels[0].seats)))]  # Each seat's own chance of playing to each node.
    for level, chance in zip(levels, chances):
        reaches.append(reaches[-1][:, level.parents] * np.where(level.seats[level.parents] == [[0], [1]], chance, 1))
    regrets, visits, below = np.zeros_like(policy), np.zeros(len(policy)), np.zeros(0)
    for level, chance, reach in reversed(list(zip(levels, chances, reaches))):
        values = (1 - 2 * seat) * level.rewards + np.bincount(level.parents, chance * below, len(level.seats))
        is_own = level.seats == seat
        gains = (is_own * reach[1 - seat])[level.parents] * (below - values[level.parents])
        cells = level.states[level.parents] * ACTIONS + level.actions
        regrets += np.bincount(cells, gains, policy.size).reshape(policy.shape)
        visits += np.bincount(level.states, is_own * reach[seat], len(policy))
        below = values
    return float(below.mean()), regrets, visits


def main() -> None:
    levels, legal = build_tree()
    regrets, played = np.zeros(legal.shape), np.zeros(legal.shape)
    for iteration in range(1, ITERATIONS + 1):
        for seat in range(2):
            policy = as_policy(regrets, legal)
            _, new_regrets, visits = walk(levels, policy, seat)
            regrets = np.maximum(regrets + new_regrets, 0)
            played += iteration * visits[:, None] * policy
    value, _, _ = walk(levels, as_policy(played, legal), 0)
    print(f"{legal.any(axis=1).sum()} information states. The first player's value is {value:.4f}.")


if __name__ == "__main__":
    main()
