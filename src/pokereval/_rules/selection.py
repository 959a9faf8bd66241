"""Checks the rules about how many hole cards play, and estimates the work of finding the best hand under them."""

from math import comb

from pokereval._rules.counts import Bounds, Counts
from pokereval._rules.sides import Side
from pokereval._support.errors import RuleError

MAX_LOOKUPS = 100_000
_MAX_COSTED_MARKERS = 20  # Valuing more markers than this takes no more work.


def check_use(hole: Bounds, sides: tuple[Side, ...]) -> None:
    """Raises a RuleError if a side's `use` rule cannot make a hand from the game's cards."""
    for side in sides:
        min_used, max_used = side.use
        if min_used > hole.min:
            raise RuleError(f"{min_used} hole cards must play, but a seat may hold only {hole.min}")
        if side.evaluator is None:
            continue
        size = side.evaluator.rules.size
        if min_used > size:
            raise RuleError(f"{min_used} hole cards must play, but a hand is {size} cards")
        if max_used < hole.max and max_used + min(map(int.bit_count, side.groups)) < size:
            raise RuleError(f"{max_used} hole cards and the board do not make a hand of {size}: let more cards play")


def side_lookups(side: Side, holes: int, markers: int) -> int:
    """Returns roughly how many table lookups it takes to value one seat for this side."""
    if side.evaluator is None:
        return 1
    shared, size = max(map(int.bit_count, side.groups)), side.evaluator.rules.size
    min_used, max_used = side.use.min, min(side.use.max, holes, size)
    if min_used > max(0, size - shared):
        each = sum(comb(holes, n) * comb(shared, size - n) for n in range(min_used, max_used + 1))
    elif max_used < min(holes, size):
        each = comb(holes, max_used) * side.evaluator.lookups(max_used + shared)
    else:
        each = side.evaluator.lookups(holes + shared)
    return each * len(side.groups) + side.must_beat_markers * side.evaluator.lookups(min(markers, _MAX_COSTED_MARKERS))


def count_lookups(sides: tuple[Side, ...], counts: Counts, chooses_wild: bool) -> int:
    """Returns roughly how many lookups one seat's costliest side takes. Raises a RuleError if that is too many."""
    holes = counts.hole.max
    work = max(side_lookups(side, holes, counts.markers.max) for side in sides)
    work *= holes + 1 if chooses_wild else 1
    if work > MAX_LOOKUPS:
        raise RuleError(
            f"hole, use and groups: a hand would take {work:,} lookups; the limit is {MAX_LOOKUPS:,}, "
            "so use fewer cards or groups"
        )
    return work
