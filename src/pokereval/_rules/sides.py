"""Reads the sides of a pot. Each is won by a poker hand, a card of a suit, points, or a card between two others."""

from typing import NamedTuple

from pokereval._cards.card_sets import card_set_text
from pokereval._cards.notation import SUIT_WORDS
from pokereval._core import MAX_SIDES
from pokereval._rankings.evaluator import Evaluator
from pokereval._rankings.ranking import Ranking, evaluator_of
from pokereval._rules.counts import ANY_CARDS, Bounds, Counts, Places, read_bounds
from pokereval._rules.fields import GameFields, check_table, entries, field
from pokereval._rules.splits import POINTS_KEYS, Split
from pokereval._support.bits import bits_of
from pokereval._support.checks import check_bool, check_int, check_text, normalized, resolve_name
from pokereval._support.errors import RuleError
from pokereval._support.wording import quoted

_MAX_POINTS_PER_CARD = 40
_RANKS = 13


class Side(NamedTuple):
    """One way to win a share of the pot. kernels/game/game.h says what each field means to its kind."""

    name: str
    kind: str  # hand, suit, points or between
    evaluator: Evaluator | None = None
    groups: tuple[int, ...] = ()
    use: Bounds = ANY_CARDS
    board_number: int = 0  # which of several boards the side plays on, from 1; otherwise 0
    must_beat_markers: bool = False
    lowest: bool = False
    suit: int | None = None
    suit_from: Places = Places()
    lowest_under: int = 0
    down_only: bool = False
    points: tuple[int, ...] = (0,) * _RANKS  # for each rank; this and the fields below are in half points
    ace_bonus: int = 0
    target: int | None = None
    bust: int | None = None


def _half_points(number: object, limit: int = _MAX_POINTS_PER_CARD) -> int:
    """Checks a number of points and returns it doubled, so that half points are whole numbers."""
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise TypeError(f"expected a number, not {quoted(number)}")
    if not 0 <= number <= limit or number * 2 % 1:
        raise RuleError(f"points go in halves from 0 to {limit}, not {quoted(number)}")
    return int(number * 2)


def _read_points_side(name: str, given: object) -> Side:
    """Reads a side that is won by a total of points, as in Seven Twenty-Seven."""
    rules = check_table(given, POINTS_KEYS)
    with field("faces"):
        faces = [_half_points(points) for points in entries(rules.get("faces", 10))]
        if len(faces) not in (1, 3):
            raise RuleError(f"give one number, or three for jack, queen and king, not {len(faces)} numbers")
    with field("ace"):
        aces = sorted(_half_points(points) for points in entries(rules.get("ace", 1)))
        if len(aces) not in (1, 2):
            raise RuleError(f"give one number, or two to choose from, not {len(aces)} numbers")
    with field("bust"):
        bust = _half_points(rules["bust"], 500) if "bust" in rules else None
    with field("points"):
        goal = rules["points"]
        lowest = isinstance(goal, str) and resolve_name("goal", goal, ("highest", "lowest")) == "lowest"
        target = None if isinstance(goal, str) else _half_points(goal, 500)
    points = (*range(4, 22, 2), *(faces * 3)[:3], aces[0])
    return Side(name, "points", lowest=lowest, points=points, ace_bonus=aces[-1] - aces[0], target=target, bust=bust)


def _read_suit_side(given: object, counts: Counts) -> Side:
    """Reads the field `split_card`, whose side is won by one card of a suit, as in Chicago."""
    rules = check_table(given, ("suit", "lowest", "lowest_under", "down"))
    if "suit" not in rules:
        raise RuleError("the table needs a `suit` key, such as 'spades' or 'board 0'")
    place = counts.place(check_text("suit", rules["suit"]))
    under = _RANKS * check_bool("lowest", rules.get("lowest", False))
    if "lowest_under" in rules:
        if under or not place:
            raise RuleError("lowest_under needs a suit named by a place, and no `lowest`")
        under = check_int("lowest_under", rules["lowest_under"], 2, 14) - 2
    side = Side("split-card", "suit", lowest_under=under, down_only=check_bool("down", rules.get("down", False)))
    if place:
        return side._replace(suit_from=place)
    name = resolve_name("suit", rules["suit"], SUIT_WORDS, {word + "s": word for word in SUIT_WORDS})
    return side._replace(name=name, suit=SUIT_WORDS.index(name))


def read_deck(fields: GameFields, splits: list[Split]) -> Evaluator:
    """Returns an evaluator that has the game's deck. It is that of the first ranking, if the game has one."""
    evaluators = [evaluator_of(split.rule) for split in splits if isinstance(split.rule, Ranking)]
    if len({evaluator.deck_type for evaluator in evaluators}) > 1:
        names = " and ".join(split.name for split in splits)
        raise RuleError(f"{names}: their decks or jokers differ; set `deck` and `jokers` on the game")
    first = evaluators[0] if evaluators else Evaluator(deck=fields.deck, jokers=fields.jokers or 0)
    if first.deck_type.jokers and len(evaluators) < len(splits):
        raise RuleError("jokers: a joker has no points, so a game that counts points cannot have jokers")
    return first


def _read_side(split: Split, counts: Counts, wild_cards: int, groups: tuple[int, ...]) -> Side:
    """Checks one split against the game's counts, and returns it as a side."""
    has_board = split.board is not False
    if not isinstance(split.board, bool):
        if counts.boards == 1 and split.board != 1:
            raise RuleError(f"there is no board {quoted(split.board)}: say how many the game has with `boards`")
        check_int("board", split.board, 1, counts.boards)
    if not isinstance(split.rule, Ranking):
        if split.use is not None:
            raise RuleError("points count all the hole cards, so they take no `use`")
        return _read_points_side(split.name, split.rule)._replace(use=counts.use, board_number=_board_number(split))
    evaluator, use = evaluator_of(split.rule), counts.use if has_board else ANY_CARDS
    if wild_cards:
        evaluator = evaluator.replace(wild=card_set_text(evaluator.wild | wild_cards))
    if split.use is not None:
        with field("use"):
            use = read_bounds(split.use, 0, counts.hole.max)
    side = Side(split.name, "hand", evaluator, groups if has_board else (0,), use)
    return _on_board(side, _board_number(split), counts) if _board_number(split) else side


def _board_number(split: Split) -> int:
    """Returns the board that a split names, counting from 1, or 0 if it names none."""
    return 0 if isinstance(split.board, bool) else int(split.board)


def _on_board(side: Side, number: int, counts: Counts) -> Side:
    """Returns a copy of the side that plays only with the board of this number."""
    size = counts.board.max // counts.boards
    places = bits_of(range((number - 1) * size, number * size))
    return side._replace(board_number=number, groups=(places,) if counts.boards > 1 else side.groups)


def _for_each_board(sides: list[Side], splits: list[Split], counts: Counts) -> list[Side]:
    """Returns the sides, with one copy for each board of any that uses the board but names none."""
    repeated = [side for side, split in zip(sides, splits) if split.board is True]
    if any(side.evaluator is None for side in repeated):
        raise RuleError(
            "points cannot be played on each of several boards: list the sides in `splits`, and give the side with "
            "points `board = false`"
        )
    copies = [
        _on_board(side, number, counts)._replace(name=f"board-{number}" + f"-{side.name}" * (len(sides) > 1))
        for number in range(1, counts.boards + 1)
        for side in repeated
    ]
    at = sides.index(repeated[0]) if repeated else 0
    return sides[:at] + copies + [side for side in sides[at:] if side not in repeated]


def read_sides(
    fields: GameFields, splits: list[Split], counts: Counts, wild_cards: int, groups: tuple[int, ...]
) -> tuple[Side, ...]:
    """Returns all of a game's sides: its splits, repeated for each board, and then any split card."""
    sides = []
    for split in splits:
        with field(split.where):
            sides.append(_read_side(split, counts, wild_cards, groups))
    with field("beat_markers"):
        if check_bool("it", fields.beat_markers):
            counts.required_place("marker 0")
            sides[0] = sides[0]._replace(must_beat_markers=True)
    if counts.boards > 1:
        with field("boards"):
            if fields.groups or fields.split_card is not None:
                raise RuleError("several boards take no groups or split card: leave out `groups` and `split_card`")
            sides = _for_each_board(sides, splits, counts)
    if fields.split_card is not None:
        with field("split_card"):
            sides.append(_read_suit_side(fields.split_card, counts)._replace(use=counts.use))
    if len({normalized(side.name) for side in sides}) < len(sides) or len(sides) > MAX_SIDES:
        names = quoted(", ".join(side.name for side in sides))
        raise RuleError(f"splits: a game has at most {MAX_SIDES} sides, each with its own name, not {names}")
    return tuple(sides)


def parts_of(sides: tuple[Side, ...]) -> tuple[int, ...]:
    """Returns each side's part of the pot, as the index of the part's first side.

    The sides that play on one board make up one part, and any other side is a part by itself.
    """
    boards = [side.board_number for side in sides]
    return tuple(boards.index(board) if board else number for number, board in enumerate(boards))
