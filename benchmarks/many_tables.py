"""Many tables at once, against OpenSpiel's universal_poker stepping one hand at a time."""

import random
from collections.abc import Iterator
from functools import partial

import numpy as np

import pokereval as pe
from benchmarks.hands import within
from benchmarks.harness import Case, Contender, repeated
from benchmarks.search import STACKS, open_spiel_holdem

ROWS, STEPS = 4096, 40


class Rehearsed:
    """Random legal play whose choices are made beforehand, so that the time of choosing counts for neither library."""

    def __init__(self, game: str, rows: int, steps: int, **stakes) -> None:
        self.new_tables = partial(pe.game(game).tables, rows, STACKS, seed=1, **stakes)
        tables, rng, self.actions = self.new_tables(), np.random.default_rng(1), []
        self.seen = tables.observe()
        for _ in range(steps):
            legal = tables.legal_action_mask
            self.actions.append((rng.random(legal.shape) * legal).argmax(axis=1))
            tables.step(self.actions[-1])
            tables.reset(tables.terminated)
        self.stacks = tables.stacks

    def run(self) -> pe.Tables:
        tables = self.new_tables()
        for actions in self.actions:
            tables.observe(out=self.seen), tables.legal_action_mask
            tables.step(actions)
            tables.rewards, tables.reset(tables.terminated)
        return tables

    def contender(self, name: str = "pokereval") -> Contender:
        return Contender(name, self.run, len(self.actions) * len(self.seen))

    def check(self) -> None:
        tables = self.run()
        assert (tables.stacks == self.stacks).all()
        assert all(tables.table(row).stacks == tuple(self.stacks[row]) for row in range(0, len(tables), 97))


def _open_spiel() -> Contender:
    """OpenSpiel is given the same actions as ours: fold, call, half the pot, the pot and all in."""
    game, rng, hands, steps = open_spiel_holdem(bettingAbstraction="fchpa"), random.Random(1), [], 0
    for _ in range(300):
        state = game.new_initial_state()
        while not state.is_terminal():
            steps += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        hands.append(state.history())

    def run() -> None:
        for history in hands:
            state = game.new_initial_state()
            for action in history:
                if not state.is_chance_node():
                    state.observation_tensor()
                state.legal_actions()
                state.apply_action(action)
            state.returns()

    return Contender("OpenSpiel", run, steps)


def many_tables() -> Iterator[Case]:
    """Each step observes, lists the legal actions, acts, reads the rewards and deals the next hands."""
    holdem = Rehearsed("holdem", ROWS, STEPS, blinds=(1, 2))
    yield Case("Tables, a step of 4,096 six-seat hands", holdem.contender(), [_open_spiel()], 50, holdem.check)
    neighbours = {
        "a million rows": Rehearsed("holdem", 2**20, 12, blinds=(1, 2)),
        "pot-limit Omaha": Rehearsed("omaha", ROWS, STEPS, blinds=(1, 2), limit="pot-limit"),
        "stud": Rehearsed("stud", ROWS, STEPS, ante=1, bring_in=1, limit="fixed-limit"),
        "triple draw": Rehearsed("deuce-to-seven-triple-draw", ROWS, STEPS, blinds=(1, 2), limit="fixed-limit"),
    }
    for name, other in neighbours.items():
        peer = holdem.contender("our 4,096 rows of hold'em")
        yield Case(f"Tables, a step of {name}", other.contender(), [peer], None, other.check)
    tables, rows = holdem.run(), np.random.default_rng(1).integers(ROWS, size=ROWS)

    def check_copies():
        assert (tables[rows].info_keys() == tables.info_keys()[rows]).all()

    yield within(1, "Tables, copying a row", repeated("pokereval", lambda: tables[rows], 20, ROWS), check_copies)
