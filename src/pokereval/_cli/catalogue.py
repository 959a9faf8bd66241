"""pokereval games."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pokereval._cli import output
from pokereval._cli.options import Commands, add_command, game_named, is_file_name
from pokereval._support.bits import set_bits
from pokereval._support.checks import normalized
from pokereval._support.errors import RuleError
from pokereval._support.wording import alternatives

if TYPE_CHECKING:
    from pokereval._games.game import Game

_GROUPS_LISTED = 12


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "games", games, "list and search the games, or state the rules of one")
    parser.add_argument("name", nargs="*", help="a game or game file to describe, or words to search for")
    parser.add_argument("-s", "--search", metavar="WORDS", help="search, even for words that name a game")


def games(arguments: argparse.Namespace) -> None:
    from pokereval._games import files

    name, found = " ".join(arguments.name), None
    if is_file_name(name):
        found = game_named(name)
    elif name:
        with suppress(RuleError):
            found = files.game(name)
    if found:
        _describe(found, arguments.json)
        return
    wanted = [normalized(word) for word in (arguments.search or name).split()]
    matches = [game for game in files.games() if all(word in _searchable(game) for word in wanted)]
    if not matches:
        files.game(arguments.search or name)  # for its error, which suggests the nearest names
    if arguments.json:
        output.print_json([_as_json(game) for game in matches])
    else:
        output.print_table(("Game", "Summary"), [(game.name, game.summary) for game in matches])


def _searchable(game: "Game") -> str:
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
            + draw_board(game, list(map(str, range(rules_of(game).scoring.counts.board.most))))
        )


def draw_board(game: "Game", labels: Sequence[str]) -> str:
    """The layout, with a label in each place that has one."""
    from pokereval._rules.rules import rules_of

    rows = (
        " ".join("    " if place is None or place >= len(labels) else f"[{labels[place]:>2}]" for place in row)
        for row in rules_of(game).scoring.layout or [range(len(labels))]
    )
    return "\n".join(f"  {row}".rstrip() for row in rows if row.strip())


def _words(value: Any) -> str:
    from pokereval._rankings.ranking import Ranking, evaluator_of

    if isinstance(value, Ranking):
        options = {key: option for key, option in evaluator_of(value).options.items() if key not in ("deck", "jokers")}
        return value.name + (f" ({_words(options)})" if options else "")
    if isinstance(value, dict):
        return "; ".join(f"{key.replace('_', ' ')}: {_words(item)}" for key, item in value.items())
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(map(_words, value)) if isinstance(value, tuple | list) else str(value)


def _rules(game: "Game") -> Iterator[tuple[str, str]]:
    from pokereval._rules.rules import rules_of

    rules = rules_of(game)
    counts, deck_type, pot = rules.scoring.counts, rules.scoring.deck_type, rules.pot
    hole, board, markers, use = (
        alternatives(bounds.numbers) for bounds in (counts.hole, counts.board, counts.markers, counts.use)
    )
    groups = ["-".join(map(str, set_bits(group))) for group in rules.scoring.groups]
    stated = {
        "Also called": game.aliases,
        "Parent": game.parent,
        "Players": alternatives(game.players) if game.players else "the deck is too small for two",
        "Deck": deck_type.name + (f", jokers: {deck_type.jokers}" if deck_type.jokers else ""),
        "Hole cards": hole + ("" if game.use is None or game.splits else f", of which {use} must play"),
        "Board": counts.board.most and board + (f", as {game.boards} boards" if counts.boards > 1 else ""),
        "Groups": game.groups
        and (groups if len(groups) <= _GROUPS_LISTED else f"{len(groups)}: {_words(game.groups)}"),
        "Markers": counts.markers.most and markers,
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
    return ((label, _words(value)) for label, value in stated.items() if value)
