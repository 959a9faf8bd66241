"""The `pokereval games` command."""

import argparse
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pokereval._cli import output
from pokereval._cli.hand_display import draw_board
from pokereval._cli.options import Commands, add_command, game_from_name, is_file_name
from pokereval._support.bits import bit_positions
from pokereval._support.checks import normalized
from pokereval._support.errors import RuleError
from pokereval._support.wording import alternatives

if TYPE_CHECKING:
    from pokereval._games.game import Game

_MAX_GROUPS_LISTED = 12

_DESCRIPTION = """\
List the built-in games, search them, or show the rules of one game.
"""
_EXAMPLES = """\
pokereval games
pokereval games omaha-hi-lo
pokereval games wild stud
pokereval games --search omaha
"""


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "games", run, "list or search the games, or show the rules of one", _DESCRIPTION, _EXAMPLES
    )
    parser.add_argument(
        "name", nargs="*", metavar="NAME", help="a game or a .toml game file to describe, or words to search for"
    )
    parser.add_argument(
        "-s", "--search", metavar="WORDS", help="search for these words, even if they are the name of a game"
    )


def run(arguments: argparse.Namespace) -> None:
    from pokereval._games import files

    name, found = " ".join(arguments.name), None
    if is_file_name(name):
        found = game_from_name(name)
    elif name:
        with suppress(RuleError):
            found = files.game(name)
    if found:
        _describe(found, arguments.json)
        return
    wanted = [normalized(word) for word in (arguments.search or name).split()]
    matches = [game for game in files.games() if all(word in _search_text(game) for word in wanted)]
    if not matches:
        files.game(arguments.search or name)  # This raises an error that suggests the nearest names.
    if arguments.json:
        output.print_json([_as_json(game) for game in matches])
    else:
        output.print_table(("Game", "Summary"), [(game.name, game.summary) for game in matches])


def _search_text(game: "Game") -> str:
    kinds = [*game.sides, "wild" if game.wild else "", "declare" if game.declare else ""]
    return " ".join(map(normalized, [game.name, game.title, game.summary, game.parent or "", *game.aliases, *kinds]))


def _as_json(game: "Game") -> dict[str, Any]:
    keys = ("name", "title", "aliases", "parent", "summary", "hole", "board", "use", "markers", "sides")
    return {key: getattr(game, key) for key in keys} | {"rules": dict(_rules(game))}


def _describe(game: "Game", as_json: bool) -> None:
    from pokereval._rules.rules import rules_of

    if as_json:
        output.print_json(_as_json(game))
        return
    output.say("\n".join(filter(None, [game.title, game.summary])) + "\n")
    output.print_table(("Rule", game.name), _rules(game))
    if rules_of(game).scoring.layout:
        output.say(
            "\nThe board, by place:\n"
            + draw_board(game, list(map(str, range(rules_of(game).scoring.counts.board.max))))
        )


def _as_text(value: Any) -> str:
    """Returns the value of one of a game's rules as plain text."""
    from pokereval._rankings.ranking import Ranking, evaluator_of

    if isinstance(value, Ranking):
        options = {key: option for key, option in evaluator_of(value).options.items() if key not in ("deck", "jokers")}
        return value.name + (f" ({_as_text(options)})" if options else "")
    if isinstance(value, dict):
        return "; ".join(f"{key.replace('_', ' ')}: {_as_text(item)}" for key, item in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(_as_text, value)) if isinstance(value, tuple | list) else str(value)


def _rules(game: "Game") -> Iterator[tuple[str, str]]:
    """Yields a label and a text for each rule that the game has."""
    from pokereval._rules.rules import rules_of

    rules = rules_of(game)
    counts, deck_type, pot = rules.scoring.counts, rules.scoring.deck_type, rules.pot
    hole, board, markers, use = (
        alternatives(bounds.numbers) for bounds in (counts.hole, counts.board, counts.markers, counts.use)
    )
    groups = ["-".join(map(str, bit_positions(group))) for group in rules.scoring.groups]
    values = {
        "Also called": game.aliases,
        "Parent": game.parent,
        "Players": alternatives(game.players) if game.players else "the deck is too small for two",
        "Deck": deck_type.name + (f", jokers: {deck_type.jokers}" if deck_type.jokers else ""),
        "Hole cards": hole + ("" if game.use is None or game.splits else f", of which {use} must play"),
        "Board": counts.board.max and board + (f", as {game.boards} boards" if counts.boards > 1 else ""),
        "Groups": game.groups
        and (groups if len(groups) <= _MAX_GROUPS_LISTED else f"{len(groups)}: {_as_text(game.groups)}"),
        "Markers": counts.markers.max and markers,
        "High": not pot.payout.is_against_pot and game.high,
        "Low": game.low,
        **{f"Side {split['name']}": {key: split[key] for key in split if key != "name"} for split in game.splits},
        "Split card": game.split_card,
        "Wild": game.wild,
        "Dead ranks": game.kill,
        "Cannot win with": game.bar,
        "Void if showing": game.void,
        "Opens with": game.openers,
        "If nobody opens": game.fallback,
        "Declare": pot.declarations,
        "High must beat": game.beat_markers and "the best hand among the markers",
        "Must qualify": game.must_qualify and "even the last seat in",
        "No winner": pot.carries and "the pot is carried",
        "Odd chips": pot.odd_chips_by_card and "by highest card and suit",
        "Payout": pot.payout.summary,
        "Losers pay at most": game.cap,
        "Royalties": game.royalties,
        "Ending": game.ending,
        "Steps": list(map(str, rules.plan.steps)),
    }
    return ((label, _as_text(value)) for label, value in values.items() if value)
