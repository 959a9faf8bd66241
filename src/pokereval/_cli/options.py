"""Arguments that several subcommands share."""

import argparse
import os
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from pokereval._games.game import Game

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"  # noqa: SLF001
GAME_HELP = "a name from `pokereval games`, or a game file"


def add_command(
    commands: Commands, name: str, run: Callable[[argparse.Namespace], Any], purpose: str
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
    parser.set_defaults(run=run)
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def add_table_options(parser: argparse.ArgumentParser, *, exposed: bool = True) -> None:
    """The game, and the cards that lie on the table."""
    parser.add_argument("-g", "--game", default="holdem", help=GAME_HELP)
    parser.add_argument("-b", "--board", help='in one word or in quotes: 2h7h9c or "2h 7h 9c"')
    parser.add_argument("--markers", help="table cards that nobody plays")
    if exposed:
        parser.add_argument("--exposed", help="all up cards in the order dealt, folded seats' too")


def is_file_name(name: str) -> bool:
    return name.lower().endswith(".toml") or (os.path.isfile(name) and any(mark in name for mark in "./\\"))


def game_named(name: str) -> "Game":
    from pokereval._games.files import game, load_game

    return load_game(name) if is_file_name(name) else game(name)


def split(text: str) -> list[str]:
    """A list written with commas, or with spaces if it has none."""
    return [item.strip() for item in re.split("," if "," in text else r"\s+", text.strip())]
