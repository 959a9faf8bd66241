"""Seeded play must never change, so these tests pin a digest of it in every game, and the sizes of small game trees.

After adding a game, write its digest with `PYTHONPATH=tests python tests/table/test_pinned_play.py`.
"""

import hashlib
import json
import random
from collections import Counter
from pathlib import Path

import pytest

import pokereval as pe

DIGESTS = Path(__file__).with_name("pinned_play.json")
CHOICE_FIELDS = "kind seat options count cards hand showing board markers wild events to_call amounts price default"
VIEW_KEYS = "stacks pot wagers hands board markers turn events showdowns over"


def pick(rng, options):
    """Picks an option with `random()`, which alone is promised to give the same numbers in every version of Python."""
    return options[int(rng.random() * len(options))]


def seeded_table(game, rng):
    players = pick(rng, game.players[:8])
    forced = pick(rng, [{}, {"blinds": (1, 2)}, {"blinds": (2, 4, 8)[: max(players, 2)]}, {"bring_in": 1, "bet": 4}])
    return game.start(
        [pick(rng, range(1, pick(rng, [8, 40, 400]))) for _ in range(players)],
        ante=pick(rng, [0, 1, 3, [pick(rng, range(4)) for _ in range(players)]]),
        big_blind_ante=pick(rng, [0, 0, 2]) if "blinds" in forced else 0,
        limit=pick(rng, ["no-limit", "pot-limit", "fixed-limit"]),
        open_pair=pick(rng, [False, True]),
        dead_money=pick(rng, [0, 7]),
        seed=pick(rng, range(10**9)),
        **forced,
    )


def seeded_answer(choice, rng):
    if choice.kind == "draw":
        return (choice.options[pick(rng, range(3)) :][: pick(rng, choice.count[:4])],)
    if choice.kind != "action":
        return (pick(rng, choice.options) if choice.count is None and rng.random() < 0.5 else None,)
    answer = pick(rng, [*choice.options, choice.default, choice.default])
    if answer not in ("bet", "raise"):
        return (answer,)
    return answer, pick(rng, [choice.amounts[0], choice.amounts[0], pick(rng, choice.amounts), choice.amounts[-1]])


def digest(game, hands=8):
    rng, seen = random.Random(game.name), hashlib.sha256()
    for _ in range(hands):
        table = seeded_table(game, rng)
        while choice := table.choice:
            seen.update(repr([getattr(choice, field) for field in CHOICE_FIELDS.split()] + [table.stacks]).encode())
            table.act(*seeded_answer(choice, rng))
        view = table.view(0)
        ending = [view[key] for key in VIEW_KEYS.split()], table.events, list(map(str, table.showdowns))
        seen.update(repr(ending).encode())
    return seen.hexdigest()[:16]


@pytest.mark.parametrize("game", pe.games(), ids=lambda game: game.name)
def test_seeded_play_is_unchanged(game):
    assert digest(game) == json.loads(DIGESTS.read_text())[game.name]


def tree_size(table):
    """Counts the choices and the endings that can follow, and the chips that seat 0 wins or loses over all endings."""
    choice = table.choice
    if choice is None:
        return Counter(endings=1, chips=abs(table.net[0]))
    size = Counter(choices=1)
    for answer in choice.options if choice.kind == "action" else [None]:
        for amount in choice.amounts if answer in ("bet", "raise") else [None]:
            branch = table.copy()
            branch.act(answer, amount)
            size += tree_size(branch)
    return size


TREES = [
    ("holdem", [7, 9], {"blinds": (1, 2)}, (508, 746, 4347)),
    ("holdem", [4, 7, 5], {"blinds": (1, 2), "big_blind_ante": 1}, (324, 386, 1213)),
    ("omaha", [9, 3, 6], {"blinds": (1, 2), "limit": "pot-limit"}, (723, 1016, 3716)),
    ("omaha-hi-lo", [7, 3, 8], {"blinds": (1, 2), "limit": "fixed-limit", "max_bets": 3}, (446, 486, 1799)),
    ("stud", [6, 2, 9], {"ante": 1, "bring_in": 1, "bet": 4, "limit": "fixed-limit"}, (111, 116, 459)),
    ("hoyle-lowball", [5, 2, 6], {"ante": 1}, (203, 143, 517)),
    ("double-trouble", [3, 4], {}, (2781, 1333, 1920)),
]


@pytest.mark.parametrize(("name", "stacks", "stakes", "size"), TREES, ids=[tree[0] for tree in TREES])
def test_small_game_trees_keep_their_sizes(name, stacks, stakes, size):
    found = tree_size(pe.game(name).start(stacks, seed=1, **stakes))
    assert (found["choices"], found["endings"], found["chips"]) == size


if __name__ == "__main__":
    known = json.loads(DIGESTS.read_text())
    DIGESTS.write_text(json.dumps({game.name: known.get(game.name) or digest(game) for game in pe.games()}, indent=0))
