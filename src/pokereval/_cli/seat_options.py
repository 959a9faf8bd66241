"""Declares and parses the seats, and the options that go with them, for equity, odds, outs and holds."""

import argparse
import os
import re
from typing import TYPE_CHECKING, cast

from pokereval._cli.options import add_dead_option, add_table_options
from pokereval._support.errors import PokerError, RangeError
from pokereval._support.files import read_text
from pokereval._support.wording import with_context

if TYPE_CHECKING:
    from pokereval._equity.seats import Seat
    from pokereval._games.game import Game

_MAX_RANGE_FILE_BYTES = 32 * 1024 * 1024
SEAT_HELP = (
    "cards (AhKh, or Ah?? with an unknown card), a range (QQ+,AKs or 15%%), @FILE for a range in a file, or random. "
    'In stud, a range for the down cards goes in brackets: "(QQ+,AKs) Kd 9h"'
)
GOAL_HELP = 'a category such as flush, a qualifier such as 8 or "J J", or a whole hand'
TARGET_HELP = f"the worst hand with which a seat stands pat: {GOAL_HELP}"


def add_spot_options(parser: argparse.ArgumentParser, *, exposed: bool) -> None:
    """Adds the seats, the game and the cards that are known."""
    parser.add_argument("seats", nargs="*", metavar="SEAT", help=f"each player: {SEAT_HELP}")
    add_table_options(parser, exposed=exposed)
    add_dead_option(parser)


def add_draws_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--draws",
        type=int,
        default=1,
        metavar="N",
        help="in a draw game, how many draws are still to come (default: 1); more than one needs a --target",
    )


def parse_goal(text: str) -> int | str:
    """Parses a goal or a target. Digits are ranks if they can be, as in 86, and otherwise a hand's value."""
    from pokereval._cards.notation import ranks_named

    return int(text) if re.fullmatch("[0-9]{1,5}", text) and not ranks_named(text) else text


def read_seats(words: list[str], game: "Game") -> "list[Seat]":
    """Returns the seats, with each @path replaced by the range in that text, CSV or JSON file."""
    return [read_range_file(word[1:], game) if word.startswith("@") else word for word in words]


def read_range_file(path: str, game: "Game") -> "Seat":
    from pokereval._equity.model import model_of
    from pokereval._ranges.range_files import read_file_text

    if not path:
        raise RangeError("@ needs the path of a file that holds a range, as in @opening.txt")
    try:
        text, seats = read_text(os.path.expanduser(path), _MAX_RANGE_FILE_BYTES), model_of(game).seats
        return cast("Seat", read_file_text(text, seats.range_game().size, seats.range))
    except PokerError as error:
        raise with_context(error, path) from None
