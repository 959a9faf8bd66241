"""The `pokereval simulate` command."""

import argparse

from pokereval._cli import output
from pokereval._cli.options import Commands, add_command, add_deal_options, game_from_name, player_count

_DESCRIPTION = """\
Deal many hands of a game. Chart how often each category of hand wins, and how
often the pot is scooped, split or carried over.
"""
_EXAMPLES = """\
pokereval simulate holdem
pokereval simulate stud-hi-lo --players 6 --deals 2000 --seed 1
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "simulate", run, "deal many hands, and chart which hands win", _DESCRIPTION, _EXAMPLES
    )
    add_deal_options(parser)
    parser.add_argument(
        "-n", "--deals", type=int, default=10_000, metavar="N", help="how many hands to deal (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> None:
    game = game_from_name(arguments.game)
    players = player_count(game.players, arguments)
    with output.progress_bar("Dealing") as progress:
        result = game.simulate(players, arguments.deals, seed=arguments.seed, progress=progress)
    outcomes = {"scooped": result.scooped, "split": result.split, "carried": result.carried}
    if arguments.json:
        output.print_json({"game": game.name, "players": players} | result.to_dict())
        return
    output.say(f"{game.title}: {result.deals:,} deals to {players}")
    charts = {f"Wins {side}": dict(reversed(wins.items())) for side, wins in result.wins.items()} | {"Pot": outcomes}
    for title, counts in charts.items():
        largest = max(counts.values())
        rows = [(name, f"{n:,}", f"{n / result.deals:.2%}", output.bar(n / largest)) for name, n in counts.items()]
        output.say()
        output.print_table((title, "Deals", "Share", ""), rows, numeric=(1, 2))
