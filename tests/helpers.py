import os
import subprocess
import sys
from itertools import chain, combinations
from pathlib import Path

import numpy as np

import pokereval as pe

ROOT = Path(__file__).parent.parent


def python(*words, check=True, stdin=None, **environment):
    """Runs another interpreter."""
    command = [sys.executable, *map(str, words)]
    done = subprocess.run(command, input=stdin, capture_output=True, env=os.environ | environment, timeout=600)
    assert not check or done.returncode == 0, (done.stdout + done.stderr).decode(errors="replace")
    return done


def all_hands(size, cards=range(52)):
    return np.fromiter(chain.from_iterable(combinations(cards, size)), np.uint8).reshape(-1, size)


def top(counts):
    return counts if isinstance(counts, int) else counts[1]


def least(counts):
    return counts if isinstance(counts, int) else counts[0]


def random_table(game, seats, rng, deck=range(52)):
    """Hands, board and markers of the sizes that a showdown has."""
    cards = rng.sample(list(deck), len(deck))
    hole = rng.randint(least(game.hole), min(top(game.hole), 8))
    board = (
        rng.randint(max(least(game.board), 6 - hole), min(3, 8 - hole)) if game.payout == "pay-winner" else game.board
    )
    markers = rng.randint(least(game.markers), min(top(game.markers), 8))
    *hands, shared, marked = ([cards.pop() for _ in range(size)] for size in [hole] * seats + [board, markers])
    return hands, shared, marked


class Stacked:
    """An rng that puts these cards on top of the deck."""

    def __init__(self, cards):
        self.top = list(pe.cards(cards))

    def shuffle(self, cards):
        for card in self.top:
            cards.remove(card)
        cards[:0], self.top = self.top, []
