"""The options that describe a ranking, or change a game's."""

import argparse
import re
from typing import TYPE_CHECKING, Any

from pokereval._cli.options import chips, game_named, split
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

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
    group.add_argument("--deck", help="standard, short, piquet, royal, pinochle, or cards such as 'Js Qs Ks'")
    group.add_argument("--low-ace", action=argparse.BooleanOptionalAction, help="an ace ends the lowest straight")
    group.add_argument("--qualifier", help="a rank for a low, a category for a high")


def _given(arguments: argparse.Namespace) -> dict[str, Any]:
    return {key: getattr(arguments, key) for key in _KEYS if getattr(arguments, key) is not None}


def ranking_from(arguments: argparse.Namespace) -> "Ranking":
    from pokereval._rankings.ranking import Ranking

    return Ranking(arguments.ranking or "high", **_given(arguments))


def add_royalties_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--royalties", type=split, help="such as four-of-a-kind=5,royal-flush=20")


def _royalties(entries: list[str]) -> dict[str, int]:
    pairs = [re.split("[=:]", entry, maxsplit=1) for entry in entries]
    if any(len(pair) != 2 for pair in pairs):
        raise RuleError("--royalties needs categories with their chips, such as four-of-a-kind=5,royal-flush=20")
    return {name.strip(): chips(f"the royalty for {quoted(name)}", amount) for name, amount in pairs}


def game_from(arguments: argparse.Namespace) -> "Game":
    """--game, with the options applied. The deck, jokers and wild cards are for all sides, and the rest the first's."""
    from pokereval._rules.fields import entries

    game, options = game_named(arguments.game), _given(arguments)
    changes: dict[str, Any] = {key: options[key] for key in ("deck", "jokers") if key in options}
    if "wild" in options:
        changes["wild"] = (*entries(game.wild), options.pop("wild"))
    if arguments.ranking or options.keys() - changes.keys():
        changes |= _with_first_ranking(game, arguments.ranking, options)
    if getattr(arguments, "royalties", None):
        changes["royalties"] = _royalties(arguments.royalties)
    return game.replace(**changes) if changes else game


def _with_first_ranking(game: "Game", name: str | None, options: dict[str, Any]) -> dict[str, Any]:
    """The fields that change."""
    from pokereval._rankings.ranking import Ranking, evaluator_of, with_options
    from pokereval._rules.splits import read_splits

    first, *others = read_splits(game)
    if not isinstance(first.rule, Ranking):
        raise RuleError(f"{game.name} is not won by a poker hand, so it takes no ranking options")
    ranking = Ranking(name, **options) if name else with_options(first.rule, **options)
    if game.splits:
        return {"splits": [{**game.splits[0], "ranking": ranking}, *game.splits[1:]]}
    if others:
        return {first.name: ranking}
    return {"high": None, "low": None} | {"low" if evaluator_of(ranking).rules.low else "high": ranking}
