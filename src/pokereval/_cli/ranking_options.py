"""Declares and applies the options that describe a ranking, or that change the ranking of a game."""

import argparse
import re
from typing import TYPE_CHECKING, Any

from pokereval._cli.options import ArgumentGroup, game_from_name, parse_chips, split_list
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    from pokereval._games.game import Game
    from pokereval._rankings.ranking import Ranking

_OPTION_NAMES = ("wild", "jokers", "bug", "duplicates", "specials", "order", "deck", "low_ace", "qualifier")


def add_ranking_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("house rules", "These options change the deck, and how hands are ranked.")
    group.add_argument(
        "-r",
        "--ranking",
        metavar="NAME",
        help="high, razz, 2-7, badugi, short-deck or another ranking (default: the game's, or else high)",
    )
    group.add_argument("--wild", metavar="CARDS", help='wild ranks or cards, such as 2, "Js Jh" or one-eyed')
    group.add_argument("--jokers", type=int, metavar="N", help="how many wild jokers the deck has")
    group.add_argument(
        "--bug",
        action="store_true",
        default=None,
        help="make a joker count only as an ace, or to fill a straight or a flush",
    )
    group.add_argument(
        "--duplicates",
        metavar="RULE",
        help="when a wild card may copy a card in the hand: five-of-a-kind (the default), never or double-ace",
    )
    group.add_argument(
        "--specials",
        action="extend",
        type=split_list,
        metavar="LIST",
        help="special hands that count, such as tigers,skeet,blaze",
    )
    group.add_argument(
        "--order",
        type=split_list,
        metavar="LIST",
        help="categories to reorder, from worse to better; full-house,flush makes a flush the better",
    )
    group.add_argument("--deck", help='standard, short, piquet, royal, pinochle, or a list of cards such as "Js Qs Ks"')
    group.add_argument(
        "--low-ace", action=argparse.BooleanOptionalAction, help="whether an ace can be low in a straight"
    )
    group.add_argument(
        "--qualifier",
        metavar="HAND",
        help='the worst hand that counts: a rank such as 8 for a low, or a hand such as pair or "J J" for a high',
    )


def _given_options(arguments: argparse.Namespace) -> dict[str, Any]:
    return {key: getattr(arguments, key) for key in _OPTION_NAMES if getattr(arguments, key) is not None}


def ranking_from(arguments: argparse.Namespace) -> "Ranking":
    from pokereval._rankings.ranking import Ranking

    return Ranking(arguments.ranking or "high", **_given_options(arguments))


def add_royalties_option(group: ArgumentGroup) -> None:
    group.add_argument(
        "--royalties",
        type=split_list,
        metavar="LIST",
        help="bonuses that each other seat pays for a hand, such as four-of-a-kind=5,royal-flush=20",
    )


def _parse_royalties(entries: list[str]) -> dict[str, int]:
    pairs = [re.split("[=:]", entry, maxsplit=1) for entry in entries]
    if any(len(pair) != 2 for pair in pairs):
        raise RuleError("--royalties needs categories with their chips, such as four-of-a-kind=5,royal-flush=20")
    return {name.strip(): parse_chips(f"the royalty for {quoted(name)}", amount) for name, amount in pairs}


def game_from(arguments: argparse.Namespace) -> "Game":
    """Returns the game of --game with the options applied.

    The deck, the jokers and the wild cards apply to every side of the pot. The other options apply to the first side.
    """
    from pokereval._rules.fields import entries

    game, options = game_from_name(arguments.game), _given_options(arguments)
    changes: dict[str, Any] = {key: options[key] for key in ("deck", "jokers") if key in options}
    if "wild" in options:
        changes["wild"] = (*entries(game.wild), options.pop("wild"))
    if arguments.ranking or options.keys() - changes.keys():
        changes |= _with_first_ranking(game, arguments.ranking, options)
    if getattr(arguments, "royalties", None):
        changes["royalties"] = _parse_royalties(arguments.royalties)
    return game.replace(**changes) if changes else game


def _with_first_ranking(game: "Game", name: str | None, options: dict[str, Any]) -> dict[str, Any]:
    """Returns the fields of the game that must change to give its first side this ranking."""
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
