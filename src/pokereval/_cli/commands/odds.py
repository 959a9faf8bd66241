"""The `pokereval odds` command."""

import argparse
from typing import TYPE_CHECKING, Any

from pokereval._cli import output
from pokereval._cli.mistakes import advice_for_seats, giving_advice
from pokereval._cli.options import Commands, add_command, add_dead_option, add_game_and_board_options
from pokereval._cli.ranking_options import add_ranking_options, game_from
from pokereval._cli.seat_options import GOAL_HELP, SEAT_HELP, TARGET_HELP, add_draws_option, parse_goal, read_seats
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._equity.odds import Odds

_DESCRIPTION = """\
Find the chance that one hand or range finishes in each category, such as a
pair or a flush. With --goal, also list the outs to that goal.
"""
_EXAMPLES = """\
pokereval odds AhKh --board 2h7h9c
pokereval odds AhKh --board 2h7h9c --goal flush
pokereval odds As2dQcKc -b 4h7dKs -g omaha-hi-lo --side low --goal 8
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "odds", run, "find one hand's chance of making a pair, a flush and so on", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument("seats", nargs="+", metavar="SEAT", help=f"one seat: {SEAT_HELP}")
    add_game_and_board_options(parser)
    add_dead_option(parser)
    parser.add_argument(
        "--side", help="in a split-pot game, the side to show, such as low (default: the game's first side)"
    )
    parser.add_argument(
        "--goal", metavar="HAND", help=f"show the chance of this hand or better, and its outs: {GOAL_HELP}"
    )
    add_draws_option(parser)
    parser.add_argument("--target", type=parse_goal, metavar="HAND", help=TARGET_HELP)
    add_ranking_options(parser)


def run(arguments: argparse.Namespace) -> None:
    from pokereval._equity.odds import odds

    game = game_from(arguments)
    options = {key: getattr(arguments, key) for key in ("dead", "side", "draws", "target")}
    with giving_advice(advice_for_seats(arguments, game, arguments.seats)):
        if len(arguments.seats) > 1:
            raise RuleError(f'odds takes one seat, not {len(arguments.seats)}; write its cards as AhKh or "Ah Kh"')
        result = odds(read_seats(arguments.seats, game)[0], arguments.board, game, **options)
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
    """Returns the chance of the goal and its outs. The outs are None where they cannot be listed, as for a range."""
    goal = parse_goal(text)
    figures: dict[str, Any] = {"goal": text, "at_least": result.at_least(goal), "outs": None, "nut_outs": None}
    try:
        figures["outs"] = list(map(str, result.outs(goal)))
        figures["nut_outs"] = list(map(str, result.nut_outs(goal)))
    except RuleError as error:
        output.note(str(error).partition(":")[0])
    return figures


def _print_categories(result: "Odds", show_side: bool) -> None:
    from pokereval._equity.odds import category_rows, describe_method

    rows = [
        [name, f"{chance:.2%}", f"{or_better:.2%}", output.bar(chance)]
        for name, chance, or_better in category_rows(result)
    ]
    heading = f"Category ({result.to_dict()['side']})" if show_side else "Category"
    output.print_table([heading, "Chance", "Or better", ""], rows, numeric=(1, 2))
    output.say(f"{describe_method(result).capitalize()}; {result.model}.")
