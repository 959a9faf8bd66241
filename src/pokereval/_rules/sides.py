"""The sides of a pot: a poker hand, a card of some suit, a total of points, or a card between two others."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from pokereval._cards.card_sets import names_of
from pokereval._cards.notation import SUIT_WORDS
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.ranking import Ranking, evaluator_of, with_options
from pokereval._rules.counts import Counts, Places
from pokereval._rules.fields import GameFields, check_table, entries, field
from pokereval._support.bits import bits_of
from pokereval._support.checks import check_bool, check_int, check_text, resolve
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

_RANKING_KEYS = ("ranking", "wild", "jokers", "bug", "duplicates", "specials", "order", "deck", "low_ace", "qualifier")
_MOST_POINTS_A_CARD = 40
_RANKS = 13


class Side(NamedTuple):
    """One part of a pot, and what wins it. kernels/game/game.h says what each field means to its kind."""

    name: str
    kind: str  # hand, suit, points or between
    evaluator: Evaluator | None = None
    groups: tuple[int, ...] = ()
    must_beat_markers: bool = False
    lowest: bool = False
    suit: int | None = None
    suit_from: Places = Places()
    lowest_under: int = 0
    down_only: bool = False
    points: tuple[int, ...] = (0,) * _RANKS  # in halves, as are the rest
    ace_bonus: int = 0
    target: int | None = None
    bust: int | None = None


def is_points(given: object) -> bool:
    return isinstance(given, Mapping) and "points" in given


def as_ranking(given: object, overrides: dict[str, Any]) -> Ranking:
    """From a Ranking, a name, or a table of `ranking` and its options."""
    if isinstance(given, Ranking):
        return with_options(given, **overrides) if overrides else given
    options = {"ranking": given} if isinstance(given, str) else dict(check_table(given, (*_RANKING_KEYS, "points")))
    if "ranking" not in options:
        raise RuleError("the table needs a `ranking` or a `points` key")
    return Ranking(options.pop("ranking"), **options | overrides)


def _halves(number: object, most: int = _MOST_POINTS_A_CARD) -> int:
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise TypeError(f"expected a number, not {quoted(number)}")
    if not 0 <= number <= most or number * 2 % 1:
        raise RuleError(f"points go in halves from 0 to {most}, not {quoted(number)}")
    return int(number * 2)


def _points_side(name: str, given: object) -> Side:
    rules = check_table(given, ("points", "faces", "ace", "bust"))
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


def _suit_side(given: object, counts: Counts) -> Side:
    rules = check_table(given, ("suit", "lowest", "lowest_under", "down"))
    if "suit" not in rules:
        raise RuleError("the table needs a `suit` key")
    place = counts.place(check_text("suit", rules["suit"]))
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


def read_deck(fields: GameFields) -> Evaluator:
    """An evaluator with the game's deck: that of its first ranking, if it has one."""
    given = [side for side in (fields.high, fields.low) if side is not None]
    evaluators = [evaluator_of(side) for side in given if isinstance(side, Ranking)]
    if len({evaluator.deck_type for evaluator in evaluators}) > 1:
        raise RuleError("high and low: their decks or jokers differ; set `deck` and `jokers` on the game")
    first = evaluators[0] if evaluators else Evaluator(deck=fields.deck, jokers=fields.jokers or 0)
    if first.deck_type.jokers and len(evaluators) < len(given):
        raise RuleError("jokers: a joker has no points")
    return first


def _hand_side(name: str, evaluator: Evaluator, wild_cards: int, groups: tuple[int, ...]) -> Side:
    if wild_cards:
        evaluator = evaluator.replace(wild=names_of(evaluator.wild | wild_cards))
    return Side(name, "hand", evaluator, groups)


def _one_for_each_board(side: Side, counts: Counts) -> list[Side]:
    size = counts.board.most // counts.boards
    places = [bits_of(range(first, first + size)) for first in range(0, counts.board.most, size)]
    return [side._replace(name=f"board-{number}", groups=(group,)) for number, group in enumerate(places, 1)]


def read_sides(fields: GameFields, counts: Counts, wild_cards: int, groups: tuple[int, ...]) -> tuple[Side, ...]:
    sides = []
    for name, given in (("high", fields.high), ("low", fields.low)):
        with field(name):
            if isinstance(given, Ranking):
                sides.append(_hand_side(name, evaluator_of(given), wild_cards, groups))
            elif given is not None:
                sides.append(_points_side(name, given))
    with field("beat_markers"):
        if check_bool("it", fields.beat_markers):
            counts.required_place("marker 0")
            sides[0] = sides[0]._replace(must_beat_markers=True)
    if fields.split_card is not None:
        with field("split_card"):
            sides.append(_suit_side(fields.split_card, counts))
    if counts.boards > 1:
        if len(sides) > 1 or fields.groups or sides[0].evaluator is None:
            raise RuleError("boards: several boards need one ranking, and no groups or split card")
        sides = _one_for_each_board(sides[0], counts)
    return tuple(sides)
