"""The seats and options that equity, odds and outs share."""

import argparse
import os
import re
from typing import TYPE_CHECKING, cast

from pokereval._cli.options import add_table_options
from pokereval._support.errors import PokerError, RangeError
from pokereval._support.files import read_text
from pokereval._support.wording import with_context

if TYPE_CHECKING:
    from pokereval._equity.seats import Seat
    from pokereval._games.game import Game

_MAX_RANGE_FILE_BYTES = 32 * 1024 * 1024
SEAT_HELP = 'cards (AhKh, Ah??), a range (QQ+,AKs), @FILE with one, or random; in stud, also "(QQ+,AKs) Kd 9h"'
GOAL_HELP = 'a category, a qualifier such as 8 or "J J", or a whole hand'


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def add_spot_options(parser: argparse.ArgumentParser, *, exposed: bool) -> None:
    parser.add_argument("seats", nargs="*", metavar="SEAT", help=SEAT_HELP)
    add_table_options(parser, exposed=exposed)
    parser.add_argument("--dead", help="cards known to be out of play")
    parser.add_argument("--seed", type=int)
    add_threads_option(parser)


def add_threads_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--threads", type=int, default=_cores(), help="default: all cores")


def add_draws_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--draws", type=int, default=1, help="how many draws are to come; several need a --target")


def goal_from(text: str) -> int | str:
    """A goal or a target. Digits are ranks if they can be, as in 86, and otherwise a value."""
    from pokereval._cards.notation import ranks_named

    return int(text) if re.fullmatch("[0-9]{1,5}", text) and not ranks_named(text) else text


def read_seats(words: list[str], game: "Game") -> "list[Seat]":
    """With the range in a text, CSV or JSON file for each @path."""
    return [read_range_file(word[1:], game) if word.startswith("@") else word for word in words]


def read_range_file(path: str, game: "Game") -> "Seat":
    from pokereval._equity.model import model_of
    from pokereval._ranges.range_files import read_file_text

    if not path:
        raise RangeError("@ needs the path of a file that holds a range")
    try:
        text, seats = read_text(os.path.expanduser(path), _MAX_RANGE_FILE_BYTES), model_of(game).seats
        return cast("Seat", read_file_text(text, seats.range_game().size, seats.range))
    except PokerError as error:
        raise with_context(error, path) from None
