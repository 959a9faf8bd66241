"""The `pokereval deal` command."""

import argparse

from pokereval._cli import output
from pokereval._cli.hand_display import print_showdown, print_streets
from pokereval._cli.options import Commands, add_command, add_deal_options, game_from_name, player_count

_DESCRIPTION = """\
Deal one hand of any game, and show each street and the showdown. No chips are
bet. To play for chips, use `pokereval play`.
"""
_EXAMPLES = """\
pokereval deal holdem
pokereval deal baseball --players 5 --seed 1
"""


def register(commands: Commands) -> None:
    parser = add_command(commands, "deal", run, "deal one hand of any game, street by street", _DESCRIPTION, _EXAMPLES)
    add_deal_options(parser)


def run(arguments: argparse.Namespace) -> None:
    game = game_from_name(arguments.game)
    dealt = game.deal(player_count(game.players, arguments), seed=arguments.seed)
    if arguments.json:
        output.print_json(dealt.to_dict() | {"showdown": dealt.showdown().to_dict()})
        return
    output.say(game.title)
    print_streets(dealt)
    print_showdown(dealt.showdown())
