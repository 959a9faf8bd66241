"""Arguments that several subcommands share."""

import argparse
import os
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from pokereval._support.checks import USE_CENTS
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from pokereval._games.game import Game

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"  # noqa: SLF001
GAME_HELP = "a name from `pokereval games`, or a game file"
_PICTURES = ("png", "svg", "pdf")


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


def picture_format(path: str) -> str:
    """For the file name that --plot was given."""
    ending = path.lower().rpartition(".")[2]
    if ending not in _PICTURES:
        raise RuleError(f"--plot needs a file name that ends in one of {', '.join(_PICTURES)}")
    return ending


def split(text: str) -> list[str]:
    """A list written with commas, or with spaces if it has none."""
    return [item.strip() for item in re.split("," if "," in text else r"\s+", text.strip())]


def chips(what: str, text: str) -> int:
    """Whether the number is too large or below 0 is for the caller to say."""
    if not re.fullmatch(r"-?[0-9]{1,101}", text.strip()):
        hint = f": {USE_CENTS}" if re.fullmatch(r"\W?[0-9]*[.,][0-9]+\W?", text.strip()) else ""
        raise RuleError(f"{what} must be a whole number of chips, not {quoted(text)}{hint}")
    return int(text)


def amount(what: str, text: str) -> float:
    """A number that may have a decimal point. A comma could be that point or could part thousands, so it is refused."""
    if not re.fullmatch(r"([0-9]{1,101}(\.[0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,3})?", text.strip()):
        raise RuleError(f"{what} must be 0 or more, in plain digits such as 4000 or 2.5, not {quoted(text)}")
    return float(text)


def chips_by_seat(what: str, texts: list[str] | None) -> list[int] | None:
    return None if texts is None else [chips(f"the {what} of seat {seat}", text) for seat, text in enumerate(texts)]


def or_none(words: list[str]) -> list[str | None]:
    """With None for each word that stands for a folded seat."""
    return [None if word.lower() in ("-", "", "fold", "folded", "none") else word for word in words]


def add_chip_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--bets", type=split, help="each seat's total chips, such as 10,30,30")
    parser.add_argument("--dead-money", default="0", help="chips already in the pot")
    parser.add_argument("--names", type=split, help="one for each seat")
