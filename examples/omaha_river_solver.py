"""Solves a pot-limit Omaha river by counterfactual regret minimisation (CFR+), for all 270,725 hands at once.

The first seat checks to a showdown or bets the pot, and then the second seat folds or calls.
"""

import numpy as np
from numpy.typing import NDArray

import pokereval as pe

Floats = NDArray[np.float64]
BOARD = pe.Board("Kh 9d 4h 2s Js", "omaha")
BETTOR, CALLER = (pe.Range(text, "omaha").weights * (BOARD.values > 0) for text in ("15%", "25%"))
POT, ITERATIONS = 1.0, 60
# A value is in chips for each hand, summed over the opponent's hands. These two do not depend on any strategy.
CHECKING = POT / 2 * BOARD.showdown(CALLER)
DEALS = BETTOR @ BOARD.mass(CALLER)


def bettor_values(calls: Floats) -> Floats:
    """Returns the values of checking and of betting, given the chance that each of the caller's hands calls."""
    betting = POT / 2 * BOARD.mass(CALLER * (1 - calls)) + 1.5 * POT * BOARD.showdown(CALLER * calls)
    return np.array([CHECKING, betting])


def caller_values(bets: Floats) -> Floats:
    """Returns the values of folding and of calling, given the chance that each of the bettor's hands bets."""
    return np.array([-POT / 2 * BOARD.mass(BETTOR * bets), 1.5 * POT * BOARD.showdown(BETTOR * bets)])


def improve(regrets: Floats, chance: Floats, values: Floats) -> Floats:
    """Updates a seat's regrets, and returns its next chance of taking the second action."""
    regrets += values - (values[0] + chance * (values[1] - values[0]))
    np.maximum(regrets, 0, out=regrets)
    total = regrets.sum(axis=0)
    return np.asarray(np.divide(regrets[1], total, out=np.full_like(total, 0.5), where=total > 0))


def exploitability(bets: Floats, calls: Floats) -> float:
    """Returns what a perfect opponent would gain, averaged over both seats."""
    after_checks = POT / 2 * BOARD.showdown(BETTOR * (1 - bets))
    gains = BETTOR @ bettor_values(calls).max(axis=0) + CALLER @ (after_checks + caller_values(bets).max(axis=0))
    return float(gains / 2 / DEALS)


def main() -> None:
    regrets, means = np.zeros((2, 2, len(BETTOR))), np.zeros((2, len(BETTOR)))
    bets = calls = np.full(len(BETTOR), 0.5)
    for iteration in range(1, ITERATIONS + 1):
        bets = improve(regrets[0], bets, bettor_values(calls))
        calls = improve(regrets[1], calls, caller_values(bets))
        means += 2 / (iteration + 1) * (np.array([bets, calls]) - means)  # Later iterations count for more.
    print(f"The first seat bets {np.average(means[0], weights=BETTOR):.0%} of its hands")
    print(f"The second seat calls with {np.average(means[1], weights=CALLER):.0%}")
    print(f"Exploitability: {exploitability(*means) / POT:.3%} of the pot")


if __name__ == "__main__":
    main()
