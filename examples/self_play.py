"""A small policy learns heads-up limit hold'em by playing itself, and is then measured against a player who calls."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import pokereval as pe

ROWS, UPDATES, LEARNING_RATE = 2048, 60, 0.1
CALL = 1
Array = NDArray[Any]
rng = np.random.default_rng(1)


def new_tables(rows: int, seed: int) -> pe.Tables:
    return pe.game("holdem").tables(rows, [200, 200], blinds=(1, 2), limit="fixed-limit", seed=seed)


def features(tables: pe.Tables) -> Array:
    """Returns the policy's inputs. A linear policy cannot see pairs by itself, so the cards are counted by rank."""
    seen, layout = tables.observe(), tables.observation_layout
    hand, board = (seen[:, layout[name]].reshape(-1, 13, 4).sum(axis=2) for name in ("hand", "board"))
    matches = hand * (hand + board - 1)  # The other cards of each hole card's rank.
    facing_a_bet = seen[:, layout["to_call"]] > 0
    return np.hstack([hand, matches, matches.sum(axis=1, keepdims=True), seen[:, layout["street"]], facing_a_bet])


def choose(weights: Array, inputs: Array, legal: Array) -> tuple[Array, Array]:
    """Returns a random action for each row, and the chance that each action had."""
    scores = np.where(legal, inputs @ weights, -1e9)
    chances = np.exp(scores - scores.max(axis=1, keepdims=True))
    return (scores + rng.gumbel(size=scores.shape)).argmax(axis=1), chances / chances.sum(axis=1, keepdims=True)


def gradient(weights: Array, tables: pe.Tables) -> Array:
    """Plays one hand in each row, and favours each action by the reward of the seat that took it (REINFORCE)."""
    tables.reset()
    turns = []
    while not tables.terminated.all():
        inputs, seats = features(tables), tables.current_player
        actions, chances = choose(weights, inputs, tables.legal_action_mask)
        rows = np.flatnonzero(seats >= 0)
        turns.append((rows, seats[rows], inputs[rows], (np.eye(3)[actions] - chances)[rows]))
        tables.step(actions)
    rewards = tables.rewards
    parts = [inputs.T @ (directions * rewards[rows, seats, None]) for rows, seats, inputs, directions in turns]
    return np.asarray(sum(parts))


def winnings_against_a_caller(weights: Array) -> Array:
    """Returns the chips that the policy wins in each of many hands against a player who always calls."""
    tables = new_tables(20_000, seed=2)
    ours = np.arange(len(tables)) % 2  # The policy has each seat in half of the rows.
    while not tables.terminated.all():
        actions, _ = choose(weights, features(tables), tables.legal_action_mask)
        tables.step(np.where(tables.current_player == ours, actions, CALL))
    return tables.rewards[np.arange(len(tables)), ours]


def main() -> None:
    tables = new_tables(ROWS, seed=1)
    weights = np.zeros((features(tables).shape[1], len(tables.actions)))
    mean_square = np.full_like(weights, 1e-9)
    for _ in range(UPDATES):
        step = gradient(weights, tables)
        # Each weight moves by its gradient divided by that gradient's usual size (RMSProp).
        mean_square = 0.9 * mean_square + 0.1 * step**2
        weights += LEARNING_RATE * step / np.sqrt(mean_square)
    won = winnings_against_a_caller(weights) / 2
    print(
        f"Against a caller it wins {won.mean():+.2f} big blinds a hand, give or take {won.std() / len(won) ** 0.5:.2f}."
    )


if __name__ == "__main__":
    main()
