"""Reads game files, finds games in the catalogue, and converts games to and from JSON types."""

import os
import tomllib
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any

from pokereval._games.game import Game
from pokereval._games.names import OTHER_NAMES, without_limit
from pokereval._games.standard_fields import with_defaults
from pokereval._rankings.ranking import Ranking, evaluator_of
from pokereval._rules.fields import DEFAULTS, check_table, field
from pokereval._support.checks import check_format, check_text, normalized
from pokereval._support.errors import PokerError, RuleError
from pokereval._support.wording import quoted, unknown_name

FORMAT = 1
MAX_BYTES = 64 * 1024
_CATALOGUE = os.path.join(os.path.dirname(__file__), "catalogue")
_NOT_INHERITED = {"title": "", "aliases": (), "summary": ""}


def _game_from_file(fields: dict[str, Any], default_name: str) -> Game:
    """Makes a Game from the keys of a game file, which may be `based_on` a game of the catalogue."""
    check_format("game files", fields.pop("format", FORMAT), FORMAT)
    check_table(fields, (*DEFAULTS, "based_on"))
    # TOML has no null, so false takes away what a base game has.
    fields |= {key: None for key, value in fields.items() if value is False and key in DEFAULTS}
    if fields.get("name") is None:
        fields["name"] = default_name
    if "based_on" in fields:
        with field("based_on"):
            base = game(fields.pop("based_on"))
        return base.replace(**_NOT_INHERITED | {"parent": base.name} | fields)
    if fields.get("hole") is None:
        raise RuleError("hole: this key is missing; it says how many cards a seat holds")
    return Game(**with_defaults(fields))


def load_game(path: str | os.PathLike[str]) -> Game:
    r"""Reads a game from a TOML file that has the fields of `Game`.

    Args:
        path: The file. The game is named after it, unless it has a `name`.

    Returns:
        The game.

    Raises:
        RuleError: The file is not a valid game. The message names the file and the key.
        OSError: The file cannot be opened.

    Examples:
        >>> with open("deuces.toml", "w") as file:
        ...     print('based_on = "holdem"', 'wild = "2"', sep="\n", file=file)
        >>> print(pe.load_game("deuces.toml").best_hand("As 2d", "Ac Kd 9h"))
        Three of a kind, aces with a king
    """
    from pokereval._support.toml import read_toml

    name = os.fsdecode(path)
    try:
        return _game_from_file(read_toml(path, MAX_BYTES), os.path.splitext(os.path.basename(name))[0])
    except (PokerError, TypeError) as error:
        raise RuleError(f"{name}: {error}") from None


@cache
def _slugs() -> dict[str, str]:
    """Maps each normalized name in the catalogue to its slug, which is the name of its file."""
    names = (file.removesuffix(".toml") for file in os.listdir(_CATALOGUE) if file.endswith(".toml"))
    return {normalized(slug): slug for slug in sorted(names)}


def _read_catalogue_file(slug: str) -> dict[str, Any]:
    """Parses a file of the catalogue. Those are our own UTF-8, so they skip the slow checks on users' files."""
    with open(os.path.join(_CATALOGUE, slug + ".toml"), "rb") as file:
        return tomllib.load(file)


@cache
def _aliases() -> dict[str, str]:
    """Maps each normalized title and alias in the catalogue to its game's slug."""
    files = {slug: _read_catalogue_file(slug) for slug in _slugs().values()}
    return {
        normalized(alias): slug for slug, file in files.items() for alias in (file["title"], *file.get("aliases", ()))
    }


@cache
def _catalogue_game(slug: str) -> Game:
    return _game_from_file(_read_catalogue_file(slug), slug)


def game(name: str) -> Game:
    """Finds a game of the catalogue.

    Args:
        name: The game's name or an alias, in any case, spacing or punctuation.

    Returns:
        The game.

    Raises:
        RuleError: There is no such game. The message suggests close names.

    Examples:
        >>> pe.game("Pot-Limit Omaha")
        <Game omaha>
    """
    return _find_game(check_text("the name of a game", name))


@lru_cache(256)
def _find_game(name: str) -> Game:
    if slug := _slug_of(normalized(name)) or _slug_of(without_limit(normalized(name))):
        return _catalogue_game(slug)
    if name.lower().endswith(".toml"):
        raise RuleError(f"unknown game {quoted(name)}; to read a game from a file, call load_game")
    raise unknown_name("game", name, _slugs().values(), _aliases())


def _slug_of(wanted: str) -> str | None:
    """Returns the slug for a normalized name, or None. Aliases are tried last, since that reads every file."""
    return _slugs().get(wanted) or OTHER_NAMES.get(wanted) or _aliases().get(wanted)


def games() -> tuple[Game, ...]:
    """Returns every game of the catalogue, in order of name.

    Examples:
        >>> [game.name for game in pe.games() if game.name.startswith("bad")]
        ['badacey', 'badeucy', 'badugi']
    """
    return tuple(map(_catalogue_game, _slugs().values()))


def as_game(given: Game | str) -> Game:
    """Returns a Game as it is, and looks a name up in the catalogue."""
    return given if isinstance(given, Game) else game(given)


def _as_json(value: Any) -> Any:
    if isinstance(value, Ranking):
        return {"ranking": value.name, **_as_json(evaluator_of(value).options)}
    if isinstance(value, Mapping):
        return {key: _as_json(item) for key, item in value.items()}
    return list(map(_as_json, value)) if isinstance(value, tuple | list) else value


def game_to_dict(given: Game) -> dict[str, Any]:
    """Returns the game's fields as JSON types, so that a saved game does not depend on the catalogue or a file."""
    return {key: _as_json(getattr(given, key)) for key, default in DEFAULTS.items() if getattr(given, key) != default}


def game_from_dict(data: object) -> Game:
    """Makes a Game from the result of `game_to_dict`."""
    fields = check_table(data, DEFAULTS)
    slug = _slugs().get(normalized(check_text("name", fields.get("name", ""))))
    if slug and game_to_dict(_catalogue_game(slug)) == fields:
        return _catalogue_game(slug)  # The cached game is much quicker than building it again.
    return Game(**fields)
