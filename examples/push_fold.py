"""Solves heads-up push or fold, in which the small blind goes all in or folds, and the big blind calls or folds."""

import numpy as np

import pokereval as pe

STACK = 10  # in big blinds
ITERATIONS = 400  # rounds of fictitious play


def main() -> None:
    equities = pe.Board().matrix()
    can_meet = (~np.isnan(equities)).astype(np.float32)
    all_in = np.nan_to_num(STACK * (2 * equities - 1))  # what each row's hand wins from each column's hand
    push, call = np.ones((2, 1326), np.float32)
    for done in range(1, ITERATIONS + 1):
        # Each seat moves toward its best response to the other seat's average strategy so far.
        pushing = all_in @ call + can_meet @ (1 - call)
        push += ((pushing > -0.5 * can_meet.sum(axis=1)) - push) * 2 / (done + 1)
        call += ((all_in @ push > -can_meet @ push) - call) * 2 / (done + 1)
    for action, chances in (("Push", push), ("Call", call)):
        print(f"{action} {pe.Range(chances > 0.5)} ({chances.mean():.1%} of hands)")


if __name__ == "__main__":
    main()
