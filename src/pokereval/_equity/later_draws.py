"""Reads an equity question that has several draws to come. kernels/equity/draws/later_draws.h plays the draws."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pokereval import _core
from pokereval._cards.card import Card
from pokereval._cards.notation import UNKNOWN, ranks_named
from pokereval._dealing.steps.exchanges import DrawStep
from pokereval._equity.model import model_of
from pokereval._equity.seat_ranges import cards_to_draw_from
from pokereval._equity.seats import Drawing, Seat, is_weights
from pokereval._equity.spot import read_spot_in_python
from pokereval._games.game import Game
from pokereval._ranges.range import Range
from pokereval._rankings.goals import Goal, read_goal
from pokereval._rules.counts import MAX_SEATS
from pokereval._rules.rules import Rules, rules_of
from pokereval._support.bits import bits_of
from pokereval._support.checks import check_int, check_list
from pokereval._support.errors import RuleError
from pokereval._support.wording import counted

MAX_DRAWS = 60  # No deck has cards for more.


class Target(NamedTuple):
    """The worst hand at which a seat stops drawing."""

    side: int
    value: int  # the lowest value that meets the target
    description: str


class DrawingSeat(NamedTuple):
    """A seat that draws to a target. The fields are those of the core's `pe_drawing_seat`."""

    seat: int
    side: int
    target: int
    lengths: int = 0
    keys: bytes = b""
    weights: bytes = b""


class Draws(NamedTuple):
    """The draws of a spot, as plain values that can be sent to another process."""

    draws: int
    seats: tuple[DrawingSeat, ...]
    model: str  # the assumptions, in words


def read_targets(game: Game, targets: Any, seats: int) -> list[Target | None]:
    """Returns each seat's target, from one target for all the seats or a list with one for each.

    A list of `Card`s is one target, a whole hand.
    """
    if isinstance(targets, str | bytes) or not hasattr(targets, "__iter__") or getattr(targets, "ndim", 1) == 0:
        return [read_target(game, targets)] * seats
    given = check_list("targets", targets, MAX_SEATS)
    if given and all(isinstance(target, Card) for target in given):
        return [read_target(game, given)] * seats
    if len(given) != seats:
        raise RuleError(
            f"targets has {len(given)} entries for {seats} seats: give one target for all, or a list with one for each"
        )
    return [read_target(game, target) for target in given]


def read_target(game: Game, target: Goal | None, first_side: int | None = None) -> Target | None:
    """Reads a target for the first side of the pot whose ranking can read it.

    A lone rank, such as "8", is tried on the low sides first. Apart from that, `first_side` is tried first.
    """
    if target is None:
        return None
    rules = rules_of(game)
    sides = [(number, side.evaluator) for number, side in enumerate(rules.scoring.sides) if side.evaluator]
    if not rules.plan.draws or not sides:
        raise RuleError(f"{rules.name} has no draw to a poker hand, so it takes no target: leave the target out")
    is_lone_rank = isinstance(target, str) and len(ranks_named(target)) == 1
    sides.sort(key=lambda side: (is_lone_rank and not side[1].rules.low, side[0] != first_side))
    errors = []
    for number, evaluator in sides:
        try:
            value = read_goal(evaluator, target, "target")
        except RuleError as error:
            errors.append(error)
            continue
        where = f" for {rules.scoring.side_names[number]}" if len(sides) > 1 else ""
        return Target(number, value, f"{evaluator.describe(value, True).lower()} or better{where}")
    raise errors[0]


def read_spot_with_draws(
    game: Game,
    seats: Sequence[Seat | None],
    cards: tuple[Any, Any, Any, Any],
    numbers: Sequence[int],
    draws: int,
    targets: Sequence[Target | None],
    min_seats: int = 2,
) -> _core.Spot:
    """Returns the checked spot for a question with `draws` draws to come.

    `cards` holds the board, the dead cards, the markers and the exposed cards. `numbers` lists the live seats.
    """
    rules, count = rules_of(game), _checked_draws(rules_of(game), draws)
    held = [_read_if_range(game, number, seats[number]) for number in numbers]
    spot = read_spot_in_python(game, held, *cards, numbers, min_seats=min_seats)
    if count == 1:
        return spot
    cards_left = cards_to_draw_from(held, rules.scoring.deck_type, spot.gone)
    drawing, descriptions = [], []
    for seat, (number, holding) in enumerate(zip(numbers, held)):
        if isinstance(holding, Range) or UNKNOWN not in spot.hands[seat]:
            continue
        target = targets[number]
        if target is None:
            raise RuleError(
                f"with {count} draws, seat {number} needs a target at which to stop drawing: "
                "give a category, a qualifier such as 8 or 'J J', a whole hand, or a value"
            )
        kept = holding.kept if isinstance(holding, Drawing) else None
        holdings = (bits_of(kept.lengths), *kept.for_later_draws(cards_left)) if kept else ()
        drawing.append(DrawingSeat(seat, target.side, target.value, *holdings))
        descriptions.append(target.description)
    if not drawing:
        return spot
    model = spot.model().replace(DrawStep.assumption, _assumption(count, descriptions))
    later = Draws(count, tuple(drawing), model)
    spot = _core.Spot(spot.rules, spot.hands, spot.ranges, b"", b"", None, spot.gone, b"", draws=later)
    if spot.later_draws and not spot.fits:
        raise RuleError(
            f"{count} draws could take {spot.later_draws.cards_needed} cards, but the deck has only "
            f"{rules.scoring.deck_type.size - len(spot.gone) + spot.gone.count(UNKNOWN)} left, and discards do not "
            "come back: ask about fewer draws or seats, or give more of the cards kept"
        )
    return spot


def refuse_if_only_sampled(spot: _core.Spot) -> None:
    """Raises a RuleError if no exact method can play the spot's draws."""
    if spot.later_draws and not spot.later_draws.can_be_exact:
        raise RuleError("several draws are exact only when up to six seats draw one card each; sample instead")


def _checked_draws(rules: Rules, draws: int) -> int:
    """Returns the number of draws, or raises a RuleError if equity cannot play that many in this game."""
    count, counts = check_int("draws", draws, 1, MAX_DRAWS), rules.scoring.counts
    if count == 1:
        return count
    if count > len(rules.plan.draws):
        has = counted(len(rules.plan.draws), "draw") if rules.plan.draws else "no draws"
        raise RuleError(
            f"draws is {count}, but {rules.name} has {has}: ask for fewer, or name a game that has more, "
            "such as deuce-to-seven-triple-draw"
        )
    is_fixed_hand = counts.hole.min == counts.hole.max <= _core.MAX_DRAW_HAND
    if counts.board.max or counts.markers.max or not (rules.scoring.is_plain and is_fixed_hand):
        raise RuleError(
            f"several draws need a game of poker hands of one size, up to {_core.MAX_DRAW_HAND} cards, with no board "
            f"or markers and fixed wild cards, which {rules.name} is not: ask about its last draw, with draws=1"
        )
    return count


def _read_if_range(game: Game, number: int, seat: Seat | None) -> Any:
    """Returns the seat as a `Range` or a `Drawing` if it reads as one, and otherwise returns it unchanged."""
    holding = model_of(game).seats.read(number, seat) if isinstance(seat, str) or is_weights(seat) else seat
    return holding if isinstance(holding, Range | Drawing) else seat


def _assumption(draws: int, descriptions: list[str]) -> str:
    """Describes how the seats are assumed to draw, for the `model` of the result."""
    targets = descriptions[0] if len(set(descriptions)) == 1 else ", ".join(descriptions)
    return (
        f"{draws} draws, in which a short hand draws until it reaches its target ({targets}), keeping the cards given "
        "and as many new ones as can be part of such a hand; no discard comes back"
    )
