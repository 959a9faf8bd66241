"""Declares and parses the arguments that several subcommands share."""

import argparse
import os
import re
import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from pokereval._support.checks import USE_CENTS
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from pokereval._games.game import Game

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"  # noqa: SLF001
ArgumentGroup: TypeAlias = "argparse._ActionsContainer"  # noqa: SLF001  # a parser, or one section of its help
GAME_HELP = "a name from `pokereval games`, or a .toml game file"
_DEFAULT_PLAYERS = 4
_IMAGE_FORMATS = ("png", "svg", "pdf")


def add_command(
    commands: Commands,
    name: str,
    run: Callable[[argparse.Namespace], None],
    summary: str,
    description: str,
    examples: str,
) -> argparse.ArgumentParser:
    """Adds a subcommand and returns its parser. The summary is its line in `pokereval --help`.

    The description and the examples are printed as they are written, so their lines must fit 80 columns.
    """
    parser = commands.add_parser(
        name,
        help=summary,
        description=description,
        epilog=examples_section(examples),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.set_defaults(run=run)
    parser.add_argument("--json", action="store_true", help="print the results as JSON")
    return parser


def examples_section(examples: str) -> str:
    return "examples:\n" + textwrap.indent(examples, "  ")


def add_game_and_board_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-g", "--game", default="holdem", help=f"{GAME_HELP} (default: %(default)s)")
    parser.add_argument(
        "-b", "--board", metavar="CARDS", help='the community cards, as one word (2h7h9c) or in quotes ("2h 7h 9c")'
    )


def add_table_options(parser: argparse.ArgumentParser, *, exposed: bool = True) -> None:
    """Adds the options for the game, and for the cards that lie on the table."""
    add_game_and_board_options(parser)
    parser.add_argument(
        "--markers", metavar="CARDS", help="table cards that nobody plays, such as one that makes its rank wild"
    )
    if exposed:
        parser.add_argument(
            "--exposed",
            metavar="CARDS",
            help="in stud games where the order matters, all the up cards as dealt, including those of folded seats",
        )


def add_dead_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dead", metavar="CARDS", help="cards that are known to be out of the deck")


def add_full_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--full", action="store_true", help="describe hands in full, with every kicker")


def add_seed_option(group: ArgumentGroup) -> None:
    group.add_argument("--seed", type=int, metavar="N", help="a random seed, to get the same deals on every run")


def add_threads_option(group: ArgumentGroup) -> None:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    group.add_argument(
        "--threads", type=int, default=cores, metavar="N", help="how many threads to use (default: one for each core)"
    )


def add_chip_options(parser: argparse.ArgumentParser) -> ArgumentGroup:
    """Adds the options for the pot and the players' names, and returns their section of the help."""
    group = parser.add_argument_group("chips and players")
    group.add_argument(
        "--bets", type=split_list, metavar="LIST", help="the total chips that each seat has put in, such as 10,30,30"
    )
    group.add_argument("--dead-money", default="0", metavar="CHIPS", help="chips that are in the pot besides the bets")
    group.add_argument("--names", type=split_list, metavar="LIST", help="a name for each seat, such as hero,villain")
    return group


def add_deal_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument(
        "-p",
        "--players",
        type=int,
        metavar="N",
        help=f"how many players to deal in (default: {_DEFAULT_PLAYERS}, or as many as fit)",
    )
    add_seed_option(parser)


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".toml") or (os.path.isfile(name) and any(mark in name for mark in "./\\"))


def game_from_name(name: str) -> "Game":
    """Returns the game with this name, or the one in this file."""
    from pokereval._games.files import game, load_game

    return load_game(name) if is_file_name(name) else game(name)


def plot_format(path: str) -> str:
    """Returns the image format that the file name given to --plot asks for."""
    extension = path.lower().rpartition(".")[2]
    if extension not in _IMAGE_FORMATS:
        raise RuleError(f"--plot needs a file name that ends in one of {', '.join(_IMAGE_FORMATS)}, not {quoted(path)}")
    return extension


def split_list(text: str) -> list[str]:
    """Splits a list at its commas, or at its spaces if it has no commas."""
    return [item.strip() for item in re.split("," if "," in text else r"\s+", text.strip())]


def parse_chips(what: str, text: str) -> int:
    """Parses a whole number of chips, which an error calls `what`. The caller checks that it is within its bounds."""
    if not re.fullmatch(r"-?[0-9]{1,101}", text.strip()):
        hint = f": {USE_CENTS}" if re.fullmatch(r"\W?[0-9]*[.,][0-9]+\W?", text.strip()) else ""
        raise RuleError(f"{what} must be a whole number of chips, not {quoted(text)}{hint}")
    return int(text)


def parse_amount(what: str, text: str) -> float:
    """Parses a number that may have a decimal point. A comma is refused: it could be that point or mark thousands."""
    if not re.fullmatch(r"([0-9]{1,101}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,3})?", text.strip()):
        raise RuleError(f"{what} must be 0 or more, in plain digits such as 4000 or 2.5, not {quoted(text)}")
    return float(text)


def parse_chips_by_seat(what: str, texts: list[str] | None) -> list[int] | None:
    if texts is None:
        return None
    return [parse_chips(f"the {what} of seat {seat}", text) for seat, text in enumerate(texts)]


def folded_as_none(words: list[str]) -> list[str | None]:
    """Returns the words with None in place of each that stands for a folded seat."""
    return [None if word.lower() in ("-", "", "fold", "folded", "none") else word for word in words]


def player_count(allowed: range, arguments: argparse.Namespace) -> int:
    """Returns --players, or else the default, lowered to the most that the game allows."""
    return min(_DEFAULT_PLAYERS, allowed.stop - 1) if arguments.players is None else int(arguments.players)
