"""pokereval odds."""

import argparse
from typing import TYPE_CHECKING, Any

from pokereval._cli import output
from pokereval._cli.options import GAME_HELP, Commands, add_command
from pokereval._cli.ranking_options import add_ranking_options, game_from
from pokereval._cli.seats import GOAL_HELP, SEAT_HELP, add_draws_option, goal_from, read_seats
from pokereval._cli.slips import advising, guess_for_seats
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._equity.odds_result import Odds


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "odds", odds, "how one seat ends, and its outs")
    parser.add_argument("seats", nargs="+", metavar="SEAT", help=SEAT_HELP)
    parser.add_argument("-g", "--game", default="holdem", help=GAME_HELP)
    parser.add_argument("-b", "--board", help='in one word or in quotes: 2h7h9c or "2h 7h 9c"')
    parser.add_argument("--dead", help="cards known to be out of play")
    parser.add_argument("--side", help="such as low (default: the game's first)")
    parser.add_argument("--goal", help=f"show the chance of this or better, and its outs: {GOAL_HELP}")
    add_draws_option(parser)
    parser.add_argument("--target", type=goal_from, help=f"the worst hand at which it stops drawing: {GOAL_HELP}")
    add_ranking_options(parser)


def odds(arguments: argparse.Namespace) -> None:
    from pokereval._equity.odds import odds as find_odds

    game = game_from(arguments)
    options = {key: getattr(arguments, key) for key in ("dead", "side", "draws", "target")}
    with advising(guess_for_seats(arguments, game, arguments.seats)):
        if len(arguments.seats) > 1:
            raise RuleError(f'odds takes one seat, not {len(arguments.seats)}; write its cards as AhKh or "Ah Kh"')
        result = find_odds(read_seats(arguments.seats, game)[0], arguments.board, game, **options)
    goal = {} if arguments.goal is None else _goal_figures(result, arguments.goal)
    if arguments.json:
        output.print_json({"game": game.name, "seat": arguments.seats[0]} | result.to_dict() | goal)
        return
    _print_categories(result, len(game.sides) > 1)
    if goal:
        side = f" for {result.to_dict()['side']}" if len(game.sides) > 1 else ""
        output.say(f"\n{output.one_line(goal['goal'])} or better{side}: {goal['at_least']:.2%}")
        for label, cards in (("Outs", goal["outs"]), ("Nut outs", goal["nut_outs"])):
            if cards is not None:
                output.say(f"{label} ({len(cards)}): {' '.join(reversed(cards)) or 'none'}")


def _goal_figures(result: "Odds", text: str) -> dict[str, Any]:
    """The outs are None where they cannot be listed, as for a range. The goal's chance is still worth showing."""
    goal = goal_from(text)
    figures: dict[str, Any] = {"goal": text, "at_least": result.at_least(goal), "outs": None, "nut_outs": None}
    try:
        figures["outs"] = list(map(str, result.outs(goal)))
        figures["nut_outs"] = list(map(str, result.nut_outs(goal)))
    except RuleError as error:
        output.note(str(error).partition(":")[0])
    return figures


def _print_categories(result: "Odds", names_side: bool) -> None:
    from pokereval._equity.odds_result import how_found, rows_of

    rows = [[name, f"{own:.2%}", f"{or_better:.2%}", output.bar(own)] for name, own, or_better in rows_of(result)]
    heading = f"Category ({result.to_dict()['side']})" if names_side else "Category"
    output.print_table([heading, "Chance", "Or better", ""], rows, numeric=(1, 2))
    output.say(f"{how_found(result).capitalize()}; {result.model}.")
