"""Computes and prints the 13 by 13 grid of starting hands, for the equity and range commands."""

import argparse
from typing import TYPE_CHECKING

from pokereval._cli import output
from pokereval._cli.options import plot_format
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._equity.grid import Cell
    from pokereval._equity.seats import Seat
    from pokereval._games.game import Game


def find_grid(game: "Game", seats: "list[Seat]", arguments: argparse.Namespace) -> "list[list[Cell]]":
    """Returns the equity of each starting hand in one seat's range against the other seat, and saves any --plot."""
    from pokereval._equity.combo_equity import combo_equity
    from pokereval._equity.grid import grid, mean_by_combo, plot_grid
    from pokereval._equity.model import model_of
    from pokereval._ranges.range import Range

    if len(arguments.seats) != 2:
        raise RuleError(f"a grid needs exactly two seats, not {len(arguments.seats)}: give a range and its opponent")
    image_format = arguments.plot and plot_format(arguments.plot)
    hero, villain = arguments.seats
    model = model_of(game)
    if not (model.takes_combos or model.takes_large_hands):
        raise RuleError(
            f"a grid needs a game of two hole cards from a single deck, which {game.name} is not, or one like Omaha"
        )
    first, second = (model.seats.read(seat, given) for seat, given in enumerate(seats))
    if isinstance(first, bytes):
        hero, villain, first, seats = villain, hero, second, seats[::-1]
    if isinstance(first, bytes):
        raise RuleError("a grid needs one seat to be a range, or random")
    if first is not None and not isinstance(first, Range):
        raise RuleError("a grid needs a range of whole hands, not of the cards kept for a draw")
    hands = Range("random", game) if first is None else first
    with output.progress_bar("Filling the grid") as progress:
        options = {"dead": arguments.dead, "threads": arguments.threads, "progress": progress}
        equities = combo_equity(seats[1], arguments.board, game, **options)
    if model.takes_large_hands:
        equities, hands = mean_by_combo(equities, hands)
    if arguments.plot:
        title = f"{hero} against {villain}" + (f" on {arguments.board}" if arguments.board else "")
        with output.atomic_write(arguments.plot, "wb") as file:
            plot_grid(equities, hands, title=output.printable(title)).savefig(file, format=image_format)
    return grid(equities, hands)


def print_grid(cells: "list[list[Cell]]", are_weights: bool = False) -> None:
    """Prints the grid in colour. Its values are equities, or with `are_weights` the weights of a range."""
    from rich.text import Text

    from pokereval._equity.grid import shading_for

    shading = shading_for(cells, are_weights)
    output.say()
    for row in cells:
        names, values = zip(*row)
        styles = [
            "dim" if value is None else "black on rgb({},{},{})".format(*shading.colour(value)) for value in values
        ]
        for labels in (names, ["." if value is None else shading.write(value) for value in values]):
            output.print_styled(
                Text.assemble(*((f"{label:^5}", style) for label, style in zip(labels, styles))), wrap=False
            )
