"""The exact methods, and what each would cost. Costs are fixed figures, so every machine chooses alike."""

from array import array
from itertools import combinations, permutations
from math import comb, factorial, prod
from typing import TYPE_CHECKING

from pokereval import _core
from pokereval._cards.notation import BLANK, UNKNOWN
from pokereval._equity.result import Tally
from pokereval._equity.spot import Spot, traits
from pokereval._equity.tasks import Job, Workers, all_results
from pokereval._ranges.combos import COMBOS, renamed
from pokereval._rules.rules import rules_of
from pokereval._support.bits import set_bits

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_NANOSECOND = 1e-9
_SEAT_BY_RANKS = {3: 8e-6, 4: 4e-5, 5: 1.5e-4}  # by the number of board cards to come
_NOT_WORTH_PLANNING = 2e-4


def deal_seconds(spot: Spot) -> float:
    """To value one deal."""
    rules = rules_of(spot.game)
    lookups = (
        min(rules.scoring.lookups, 4)
        if rules.scoring.counts.use == (2, 2) and rules.scoring.is_plain and rules.scoring.counts.board.most <= 5
        else rules.scoring.lookups
    )
    each = 3 * lookups if rules.scoring.is_plain else 30 + 3 * lookups
    return (4 + len(spot.hands) * len(rules.scoring.sides) * each) * _NANOSECOND


def _enumeration(spot: Spot, calculator: _core.Calculator, by_ranks: bool) -> Job:
    left, steps = calculator.stub_size - 2 * len(calculator.range_sizes), prod(calculator.range_sizes)
    for size in calculator.draw_sizes[: -1 if by_ranks else None]:
        steps *= comb(left, size)
        left -= size
    each = deal_seconds(spot) + 10 * _NANOSECOND
    if by_ranks:
        each = _SEAT_BY_RANKS[calculator.draw_sizes[-1]] * len(spot.hands) * len(rules_of(spot.game).scoring.sides)
    return Job(spot, calculator, "enumerate", (by_ranks,), steps, steps * each)


def cheapest(spot: Spot, calculator: _core.Calculator) -> Job:
    best = _enumeration(spot, calculator, False)
    if best.seconds < _NOT_WORTH_PLANNING:
        return best
    if calculator.by_ranks and calculator.draw_sizes[-1] in _SEAT_BY_RANKS:
        best = min(best, _enumeration(spot, calculator, True), key=lambda job: job.seconds)
    # The sweep subtracts blocked weight, which is too coarse when nearly all of it is blocked.
    if can_sweep(spot) and any(UNKNOWN in hand for hand in spot.hands) and calculator.joint_successes(1000):
        best = min(best, sweep_job(spot), key=lambda job: job.seconds)
    return best


def method_name(job: Job) -> str:
    return "sweep" if job.call == "sweep" else "rank-multisets" if job.arguments[0] else "enumeration"


def can_sweep(spot: Spot) -> bool:
    rules = rules_of(spot.game)
    side = rules.scoring.sides[0]
    simple = (
        rules.scoring.is_plain
        and len(rules.scoring.sides) == 1
        and side.groups == ((1 << rules.scoring.counts.board.most) - 1,)
    )
    everyone_qualifies = side.evaluator is not None and side.evaluator.rules.qualifier is None
    heads_up = len(spot.hands) == 2 and traits(rules).takes_ranges and not rules.scoring.deck_type.jokers
    return simple and everyone_qualifies and heads_up and not spot.markers and not spot.common


def _as_ranges(spot: Spot) -> Spot:
    """Known and partly known hands as ranges too."""
    given, gone, ranges = dict(spot.ranges), bytearray(spot.gone), []
    for seat, hand in enumerate(spot.hands):
        known = set(hand) - {UNKNOWN}
        for card in known:
            gone.remove(card)
        weights = given.get(seat) or array("d", [known.issubset(combo) for combo in COMBOS]).tobytes()
        ranges.append((seat, weights))
    return spot._replace(hands=(BLANK * 2,) * 2, ranges=tuple(ranges), gone=bytes(gone))


def _suit_classes(spot: Spot) -> bytes:
    """For each suit, the first with which it can trade places and leave the question the same."""
    classes = [0, 1, 2, 3]
    if spot.board.count(UNKNOWN) < 3:
        return bytes(classes)
    ranking = rules_of(spot.game).scoring.sides[0].evaluator
    card_sets = [set(spot.board), set(spot.gone), set(set_bits(ranking.wild if ranking else 0))]
    vectors = [array("d", weights).tolist() for _, weights in spot.ranges]
    for first, second in combinations(range(4), 2):
        swap = tuple({first: second, second: first}.get(suit, suit) for suit in range(4))
        same_cards = all(
            card == UNKNOWN or card & ~3 | swap[card & 3] in cards for cards in card_sets for card in cards
        )
        if same_cards and all([vector[number] for number in renamed(swap)] == vector for vector in vectors):
            classes[second] = classes[first]
    return bytes(classes)


def sweep_job(spot: Spot) -> Job:
    spot = _as_ranges(spot)
    calculator, classes = spot.calculator(), _suit_classes(spot)
    boards = comb(calculator.stub_size, spot.board.count(UNKNOWN))
    symmetries = prod(factorial(classes.count(number)) for number in set(classes))
    rules = rules_of(spot.game)
    per_combo = (
        12 if rules.scoring.counts.use.fewest == 0 and rules.scoring.lookups == 1 else 40 + 3 * rules.scoring.lookups
    )
    per_board = 20 + (500 + per_combo * min(sum(calculator.range_sizes), 1081)) * min(1, 1.25 / symmetries)
    return Job(spot, calculator, "sweep", (classes,), boards, boards * per_board * _NANOSECOND)


def swept(job: Job, workers: Workers) -> "NDArray[np.float64]":
    """For each of the first seat's combos, the weight that it beats, that it beats or ties, and that it meets."""
    import numpy as np

    totals = np.zeros((len(COMBOS), 3))
    for part in all_results(job, workers):
        totals += np.frombuffer(part).reshape(totals.shape)
    classes = job.arguments[0]
    symmetries = [suits for suits in permutations(range(4)) if bytes(classes[suit] for suit in suits) == classes]
    return sum((totals[renamed(suits)] for suits in symmetries[1:]), totals)


def run_exact(job: Job, workers: Workers) -> Tally:
    tally = Tally(job.spot)
    if job.call != "sweep":
        if job.seconds < _NOT_WORTH_PLANNING and workers.progress is None:
            tally.add(job.calculator.enumerate(job.arguments[0], 0, job.steps))
        else:
            for cells in all_results(job, workers):
                tally.add(cells)
        return tally
    import numpy as np

    hero = np.frombuffer(job.spot.ranges[0][1])
    beats, holds, meets = ((hero / hero.max())[:, None] * swept(job, workers)).sum(axis=0).tolist()
    # Subtracting blockers can leave rounding dust where there should be nothing.
    win, tie, loss = (weight * (weight > 1e-13 * meets) for weight in (beats, holds - beats, meets - holds))
    outcomes = [(0, 1, win), (0, 2, tie), (0, 0, loss), (1, 0, win), (1, 2, tie), (1, 1, loss)]
    tally.add([(seat, code, weight, 0.0) for seat, code, weight in outcomes if weight])
    return tally
