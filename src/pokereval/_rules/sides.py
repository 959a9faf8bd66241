"""The sides of a pot: a poker hand, a card of some suit, a total of points, or a card between two others."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pokereval._cards.notation import SUIT_WORDS
from pokereval._rankings.ranking import Ranking
from pokereval._rules.effects import Places, Stage
from pokereval._rules.fields import entries, field, table
from pokereval._support.checks import check_bool, check_int, check_text, quoted, resolve
from pokereval._support.errors import RuleError

_RANKING_KEYS = ("ranking", "wild", "jokers", "bug", "duplicates", "specials", "order", "deck", "low_ace", "qualifier")
_MOST_POINTS_A_CARD = 40
_RANKS = 13


class Side(NamedTuple):
    """Points are counted in halves."""

    name: str
    kind: str
    ranking: Ranking | None = None
    groups: tuple[int, ...] = ()
    must_beat_markers: bool = False
    lowest: bool = False
    suit: int | None = None
    suit_from: Places = Places()
    lowest_under: int = 0
    down_only: bool = False
    points: tuple[int, ...] = (0,) * _RANKS
    ace_bonus: int = 0
    target: int | None = None
    bust: int | None = None


def is_points(given: object) -> bool:
    return isinstance(given, Mapping) and "points" in given


def as_ranking(given: object, overrides: dict[str, Any]) -> Ranking:
    """From a Ranking, a name, or a table of `ranking` and its options."""
    if isinstance(given, Ranking):
        return given._with(**overrides) if overrides else given
    options = {"ranking": given} if isinstance(given, str) else dict(table(given, (*_RANKING_KEYS, "points")))
    if "ranking" not in options:
        raise RuleError("the table needs a `ranking` or a `points` key")
    return Ranking(options.pop("ranking"), **options | overrides)


def _halves(number: object, most: int = _MOST_POINTS_A_CARD) -> int:
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise TypeError(f"expected a number, not {quoted(number)}")
    if not 0 <= number <= most or number * 2 % 1:
        raise RuleError(f"points go in halves from 0 to {most}, not {quoted(number)}")
    return int(number * 2)


def points_side(name: str, given: object) -> Side:
    rules = table(given, ("points", "faces", "ace", "bust"))
    with field("faces"):
        faces = [_halves(points) for points in entries(rules.get("faces", 10))]
        if len(faces) not in (1, 3):
            raise RuleError("give one number, or three for jack, queen and king")
    with field("ace"):
        aces = sorted(_halves(points) for points in entries(rules.get("ace", 1)))
        if len(aces) not in (1, 2):
            raise RuleError("give one number, or two to choose from")
    with field("bust"):
        bust = _halves(rules["bust"], 500) if "bust" in rules else None
    with field("points"):
        goal = rules["points"]
        lowest = isinstance(goal, str) and resolve("goal", goal, ("highest", "lowest")) == "lowest"
        target = None if isinstance(goal, str) else _halves(goal, 500)
    points = (*range(4, 22, 2), *(faces * 3)[:3], aces[0])
    return Side(name, "points", lowest=lowest, points=points, ace_bonus=aces[-1] - aces[0], target=target, bust=bust)


def suit_side(given: object, stage: Stage) -> Side:
    rules = table(given, ("suit", "lowest", "lowest_under", "down"))
    if "suit" not in rules:
        raise RuleError("the table needs a `suit` key")
    place = stage.place(check_text("suit", rules["suit"]))
    under = _RANKS * check_bool("lowest", rules.get("lowest", False))
    if "lowest_under" in rules:
        if under or not place:
            raise RuleError("lowest_under needs a suit named by a place, and no `lowest`")
        under = check_int("lowest_under", rules["lowest_under"], 2, 14) - 2
    side = Side("split-card", "suit", lowest_under=under, down_only=check_bool("down", rules.get("down", False)))
    if place:
        return side._replace(suit_from=place)
    name = resolve("suit", rules["suit"], SUIT_WORDS, {word + "s": word for word in SUIT_WORDS})
    return side._replace(name=name, suit=SUIT_WORDS.index(name))
