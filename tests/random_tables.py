"""Tables with random stakes, and random legal answers."""

from functools import cache

from random_games import any_legal_answer

import pokereval as pe

VARIANTS = {
    "NT": ("holdem", "no-limit"),
    "FT": ("holdem", "fixed-limit"),
    "NS": ("short-deck", "no-limit"),
    "PO": ("omaha", "pot-limit"),
    "FO/8": ("omaha-hi-lo", "fixed-limit"),
    "F7S": ("stud", "fixed-limit"),
    "F7S/8": ("stud-hi-lo", "fixed-limit"),
    "FR": ("razz", "fixed-limit"),
    "N2L1D": ("deuce-to-seven", "no-limit"),
    "F2L3D": ("deuce-to-seven-triple-draw", "fixed-limit"),
    "FB": ("badugi", "fixed-limit"),
}
# Games with plain steps, in shapes that the catalogue lacks.
ODD_GAMES = [
    pe.Game("interleaved", hole=3, steps=["deal 1 down", "deal 2 up", "deal 1 down", "bet low", "discard 1", "bet"]),
    pe.game("stud").replace(name="wild-stud", wild="after Q", jokers=2),
    pe.game("five-card-draw").replace(name="qualifying-draw", must_qualify=True, unclaimed="carry", jokers=1),
    pe.game("pinochle-holdem").replace(
        name="pinochle-draw", use=None, board=0, hole=5, steps=["deal 5 down", "draw 5", "draw 5"]
    ),
]


def random_stacks(rng, players, unit=1):
    """Many are short, and some cannot even cover the blinds."""
    return [unit * rng.randint(1, rng.choice([6, 30, 200])) for _ in range(players)]


def is_plain(game):
    """Whether the engine plays all its steps, as `redeal` needs."""
    try:
        game.start([9] * game.players[0]).redeal(0)
    except pe.RuleError:
        return False
    return True


@cache
def plain_games():
    return [game for game in pe.games() if is_plain(game)]


def with_python_steps(game):
    """The same game, with a step that changes nothing but is not plain."""
    return game.replace(steps=["hands 1", *game.steps])


def any_table(game, rng, players=None, /, **options):
    players = players or rng.choice(game.players[:5])
    forced = rng.choice([{}, {"blinds": (1, 2)}, {"blinds": (1, 2, 4)[: max(players, 2)]}, {"bring_in": 1}])
    if "blinds" in forced:
        forced["big_blind_ante"] = rng.choice([0, 0, 2])
    return game.start(
        random_stacks(rng, players),
        open_pair=rng.random() < 0.5,
        ante=rng.choice([0, 1, 3, [rng.randint(0, 3) for _ in range(players)]]),
        limit=rng.choice(["no-limit", "pot-limit", "fixed-limit"]),
        fee=rng.choice([0, 1, 5, {"wild": 1, "extra": 2, "peek": 5, "face": 0, "keep": 3, "discard": 4}]),
        dead_money=rng.choice([0, 7]),
        **forced,
        **(options or {"seed": rng.getrandbits(32)}),
    )


def variant_table(variant, rng, unit=1):
    """One that PHH can describe."""
    name, limit = VARIANTS[variant]
    game = pe.game(name)
    players = rng.choice(game.players[:7])
    if name in ("stud", "stud-hi-lo", "razz"):
        forced = {"bring_in": unit, "bet": 3 * unit, "ante": unit * rng.randint(0, 1)}
    else:
        blinds = (2 * unit, 4 * unit, 8 * unit)[: min(players, rng.choice([2, 2, 2, 3]))]
        forced = {"blinds": blinds, "ante": rng.choice([0, unit, [0, 4 * unit] + [0] * (players - 2)])}
    return game.start(random_stacks(rng, players, unit), limit=limit, seed=rng.getrandbits(32), **forced)


def any_answer(choice, rng, unit=1):
    """The arguments of `act`."""
    if choice.kind != "action":
        return (any_legal_answer(rng)(choice),)
    weights = {"fold": 1, "check": 4, "call": 4, "bring-in": 4, "bet": 2, "raise": 2}
    (answer,) = rng.choices(choice.options, [weights[option] for option in choice.options])
    if answer not in ("bet", "raise"):
        return (answer,)
    amounts = choice.amounts[::unit]
    return answer, rng.choice([amounts[0], amounts[0], rng.choice(amounts), amounts[-1]])


def played_out(table, rng, unit=1):
    while table.choice:
        table.act(*any_answer(table.choice, rng, unit))
    return table
