"""Rules about how many hole cards play: whether they can be met, and what they cost."""

from math import comb

from pokereval._rules.fields import Span
from pokereval._rules.sides import Side
from pokereval._support.errors import RuleError

MOST_LOOKUPS = 100_000
_COSTLIEST_PILE = 20  # cards; a longer one takes no more work


def check_use(use: Span, hole: Span, sides: tuple[Side, ...]) -> None:
    fewest, most = use
    if fewest > hole[0]:
        raise RuleError(f"{fewest} hole cards must play, but a seat may hold only {hole[0]}")
    for side in sides:
        if side.ranking is None:
            continue
        size = side.ranking._rules.size
        if fewest > size:
            raise RuleError(f"{fewest} hole cards must play, but a hand is {size} cards")
        if most < hole[1] and most + min(map(int.bit_count, side.groups)) < size:
            raise RuleError(f"{most} hole cards and the board do not make a hand of {size}")


def _side_lookups(side: Side, use: Span, holes: int, markers: int) -> int:
    if side.ranking is None:
        return 1
    shared, size = max(map(int.bit_count, side.groups)), side.ranking._rules.size
    fewest, most = use[0], min(use[1], holes, size)
    if fewest > max(0, size - shared):
        each = sum(comb(holes, n) * comb(shared, size - n) for n in range(fewest, most + 1))
    elif most < min(holes, size):
        each = comb(holes, most) * side.ranking._lookups(most + shared)
    else:
        each = side.ranking._lookups(holes + shared)
    return each * len(side.groups) + side.must_beat_markers * side.ranking._lookups(min(markers, _COSTLIEST_PILE))


def lookups(sides: tuple[Side, ...], use: Span, holes: int, markers: int, chooses_wild: bool) -> int:
    """Roughly the work of valuing one seat for its costliest side."""
    work = max(_side_lookups(side, use, holes, markers) for side in sides) * (holes + 1 if chooses_wild else 1)
    if work > MOST_LOOKUPS:
        raise RuleError(f"hole, use and groups: a hand would take {work:,} lookups; the limit is {MOST_LOOKUPS:,}")
    return work
