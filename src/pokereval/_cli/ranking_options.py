"""The options that describe a ranking, or change a game's."""

import argparse
from typing import TYPE_CHECKING, Any

from pokereval._cli.options import game_named, split
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._games.game import Game
    from pokereval._rankings.ranking import Ranking

_KEYS = ("wild", "jokers", "bug", "duplicates", "specials", "order", "deck", "low_ace", "qualifier")


def add_ranking_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("ranking")
    group.add_argument("-r", "--ranking", help="high (the default), razz, 2-7, badugi, short-deck and others")
    group.add_argument("--wild", help='ranks and cards, such as "2", "Js Jh" or one-eyed')
    group.add_argument("--jokers", type=int, help="how many the deck has")
    group.add_argument(
        "--bug", action="store_true", default=None, help="a joker is an ace, or fills a straight or flush"
    )
    group.add_argument("--duplicates", help="five-of-a-kind, never or double-ace")
    group.add_argument("--specials", action="extend", type=split, help="such as tigers,skeet,blaze")
    group.add_argument("--order", type=split, help="categories that trade places, worse to better")
    group.add_argument("--deck", help="standard, short, piquet, royal or pinochle")
    group.add_argument("--low-ace", action=argparse.BooleanOptionalAction, help="an ace ends the lowest straight")
    group.add_argument("--qualifier", help="a rank for a low, a category for a high")


def _given(arguments: argparse.Namespace) -> dict[str, Any]:
    return {key: getattr(arguments, key) for key in _KEYS if getattr(arguments, key) is not None}


def ranking_from(arguments: argparse.Namespace) -> "Ranking":
    from pokereval._rankings.ranking import Ranking

    return Ranking(arguments.ranking or "high", **_given(arguments))


def game_from(arguments: argparse.Namespace) -> "Game":
    """--game, with the options applied. The deck, jokers and wild cards are for all sides, and the rest the first's."""
    from pokereval._rankings.ranking import Ranking, with_options
    from pokereval._rules.fields import entries

    game, options = game_named(arguments.game), _given(arguments)
    changes: dict[str, Any] = {key: options.pop(key) for key in ("deck", "jokers") if key in options}
    if "wild" in options:
        changes["wild"] = (*entries(game.wild), options.pop("wild"))
    if options or arguments.ranking:
        side = "high" if game.high is not None else "low"
        own = getattr(game, side)
        if not isinstance(own, Ranking):
            raise RuleError(f"{game.name} is not won by a poker hand, so it takes no ranking options")
        options |= {key: changes[key] for key in ("deck", "jokers") if key in changes}
        changes[side] = Ranking(arguments.ranking, **options) if arguments.ranking else with_options(own, **options)
    return game.replace(**changes) if changes else game
