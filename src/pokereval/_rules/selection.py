"""Rules about how many hole cards play: whether they can be met, and what they cost."""

from math import comb

from pokereval._rules.counts import Bounds, Counts
from pokereval._rules.sides import Side
from pokereval._support.errors import RuleError

MAX_LOOKUPS = 100_000
_COSTLIEST_PILE = 20  # cards; a longer one takes no more work


def check_use(hole: Bounds, sides: tuple[Side, ...]) -> None:
    for side in sides:
        fewest, most = side.use
        if fewest > hole.fewest:
            raise RuleError(f"{fewest} hole cards must play, but a seat may hold only {hole.fewest}")
        if side.evaluator is None:
            continue
        size = side.evaluator.rules.size
        if fewest > size:
            raise RuleError(f"{fewest} hole cards must play, but a hand is {size} cards")
        if most < hole.most and most + min(map(int.bit_count, side.groups)) < size:
            raise RuleError(f"{most} hole cards and the board do not make a hand of {size}")


def side_lookups(side: Side, holes: int, markers: int) -> int:
    if side.evaluator is None:
        return 1
    shared, size = max(map(int.bit_count, side.groups)), side.evaluator.rules.size
    fewest, most = side.use.fewest, min(side.use.most, holes, size)
    if fewest > max(0, size - shared):
        each = sum(comb(holes, n) * comb(shared, size - n) for n in range(fewest, most + 1))
    elif most < min(holes, size):
        each = comb(holes, most) * side.evaluator.lookups(most + shared)
    else:
        each = side.evaluator.lookups(holes + shared)
    return each * len(side.groups) + side.must_beat_markers * side.evaluator.lookups(min(markers, _COSTLIEST_PILE))


def lookups(sides: tuple[Side, ...], counts: Counts, chooses_wild: bool) -> int:
    """Roughly the work of valuing one seat for its costliest side."""
    holes = counts.hole.most
    work = max(side_lookups(side, holes, counts.markers.most) for side in sides)
    work *= holes + 1 if chooses_wild else 1
    if work > MAX_LOOKUPS:
        raise RuleError(f"hole, use and groups: a hand would take {work:,} lookups; the limit is {MAX_LOOKUPS:,}")
    return work
