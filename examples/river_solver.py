"""Solves a river by counterfactual regret minimisation (CFR+), for all 1,326 combos at once.

Each seat may check or bet the pot, and then the other may fold or call.
"""

import numpy as np
from numpy.typing import NDArray

import pokereval as pe

Floats = NDArray[np.float64]
BOARD = pe.Board("Kh 9d 4h 2s Js")
RANGES = [pe.Range(text).weights * (BOARD.values > 0) for text in ("25%", "40%")]
POT, BET, ITERATIONS = 1.0, 1.0, 300
# A history is the actions so far: k for check, b for bet, f for fold and c for call.
ACTIONS = {"": "kb", "k": "kb", "b": "fc", "kb": "fc"}


def payoffs(history: str, seat: int, their_reach: Floats) -> Floats:
    """Returns the payoff of each of the seat's combos at the end of a hand, summed over the opponent's combos."""
    if history.endswith("f"):
        has_folded = len(history) % 2 != seat
        return (-POT if has_folded else POT) / 2 * BOARD.mass(their_reach)
    return (POT / 2 + BET * history.endswith("c")) * BOARD.showdown(their_reach)


def total(rows: Floats | list[Floats]) -> Floats:
    """Sums over the actions."""
    return np.asarray(np.sum(rows, axis=0))


def normalised(weights: Floats) -> Floats:
    """Scales each combo's weights so that they sum to 1 over the actions."""
    weights = weights + 1e-30  # If all the weights are 0, this makes the actions equally likely.
    return weights / total(weights)


class Solver:
    """Holds the regrets and the summed strategy of each history, with a row for each action."""

    def __init__(self) -> None:
        self.regrets = {history: np.zeros((2, 1326)) for history in ACTIONS}
        self.played = {history: np.zeros((2, 1326)) for history in ACTIONS}

    def train(self, history: str, seat: int, own_reach: Floats, their_reach: Floats) -> Floats:
        """Updates the seat's regrets from this history on, and returns the value of each of its combos there."""
        if history not in ACTIONS:
            return payoffs(history, seat, their_reach)
        strategy = normalised(self.regrets[history])
        branches = [(history + action, chance) for action, chance in zip(ACTIONS[history], strategy)]
        if len(history) % 2 != seat:
            return total([self.train(after, seat, own_reach, their_reach * chance) for after, chance in branches])
        values = np.array([self.train(after, seat, own_reach * chance, their_reach) for after, chance in branches])
        value = total(strategy * values)
        self.regrets[history] = np.maximum(self.regrets[history] + values - value, 0)
        self.played[history] += own_reach * strategy
        return value

    def best_response(self, history: str, seat: int, their_reach: Floats) -> Floats:
        """Returns the value of each of the seat's combos if it plays perfectly against the other's average strategy."""
        if history not in ACTIONS:
            return payoffs(history, seat, their_reach)
        if len(history) % 2 == seat:
            first, second = (self.best_response(history + action, seat, their_reach) for action in ACTIONS[history])
            return np.maximum(first, second)
        branches = zip(ACTIONS[history], normalised(self.played[history]))
        return total([self.best_response(history + move, seat, their_reach * chance) for move, chance in branches])

    def exploitability(self) -> float:
        """Returns what a perfect opponent would gain, averaged over both seats."""
        gains = sum(RANGES[seat] @ self.best_response("", seat, RANGES[1 - seat]) for seat in (0, 1))
        return float(gains / 2 / (RANGES[0] @ BOARD.mass(RANGES[1])))


def main() -> None:
    solver = Solver()
    for iteration in range(1, ITERATIONS + 1):
        for seat in (0, 1):
            solver.train("", seat, iteration * RANGES[seat], RANGES[1 - seat])  # Later iterations count for more.
    bets = normalised(solver.played[""])[1] * RANGES[0]
    print(f"The first seat mostly bets {pe.Range(bets > 0.5)}")
    print(f"Exploitability: {solver.exploitability() / POT:.3%} of the pot")


if __name__ == "__main__":
    main()
