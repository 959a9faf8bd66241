"""Finds each seat's expected chips.

Each side pot is a separate equity question, in which the seats that cannot win the pot only hold cards.
"""

from collections.abc import Iterable

from pokereval import _core
from pokereval._equity.answer import SHORT_SECONDS, answer, choose_solver, run_solver
from pokereval._equity.equity_result import Equity
from pokereval._equity.sampling import Limits, new_sampler
from pokereval._equity.tasks import SINGLE_THREAD, Workers
from pokereval._games.game import Game
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.payouts import build_pots
from pokereval._showdown.pots import Seats
from pokereval._showdown.stakes import read_stakes
from pokereval._support.bits import bits_of
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed

# Each seat's unmatched chips and the pots, as `build_pots` gives them.
Pots = tuple[list[int], list[tuple[int, Seats, bool]]]


def build_pots_in_python(game: Game, seats: int, live: Seats, bets: Iterable[int] | None, dead_money: int) -> Pots:
    """Builds the pots for the input that the core's `quick_pots` declines, or raises an error if the input is bad."""
    rules, stakes = rules_of(game), read_stakes(seats, bets, dead_money)
    if not rules.pot.payout.is_ordinary:
        raise RuleError(f"expected chips need an ordinary pot, which {rules.name} lacks: leave out bets and dead_money")
    return build_pots(rules, stakes, live)


def answer_for_chips(
    game: Game, spot: _core.Spot, live: Seats, pots: Pots, method: str, limits: Limits, seed: Seed, workers: Workers
) -> Equity:
    """Returns the equity of the main pot, with each seat's expected chips over all the pots.

    `spot` holds only the `live` seats, while `pots` has an entry for every seat, folded or not.
    """
    returned, amounts = pots
    spots = {live: spot}
    for _, seats, _ in amounts:
        if seats != live and (len(seats) > 1 or _may_lose_alone(rules_of(game))):
            spots[seats] = _side_pot_spot(rules_of(game), spot, [live.index(seat) for seat in seats])
    if len(spots) == 1:
        short = _core.answer_within(spot, SHORT_SECONDS[method], limits.seconds) if workers is SINGLE_THREAD else None
        results = {live: short or answer(game, spot, method, limits, seed, workers)}
    else:
        results = _answer_all_pots(game, spots, method, limits, seed, workers)
    _core.add_chips(spot.rules, results, live, returned, amounts)
    return results[live]


def _may_lose_alone(rules: Rules) -> bool:
    """Returns whether the only seat in a pot still needs the right cards to win it."""
    return bool(rules.pot.must_qualify or rules.scoring.effects.void_cards)


def _answer_all_pots(
    game: Game, spots: dict[Seats, _core.Spot], method: str, limits: Limits, seed: Seed, workers: Workers
) -> dict[Seats, Equity]:
    """Returns the equity of each pot.

    If one pot needs sampling then all are sampled, since the total cannot be exact.
    """
    if limits.seconds:
        limits = limits._replace(seconds=limits.seconds / len(spots))
    solvers = [choose_solver(spot, method, limits, seed, workers) for spot in spots.values()]
    if _core.Sampler in map(type, solvers):
        solvers = [
            solver if isinstance(solver, _core.Sampler) else new_sampler(solver.spot, limits, seed)
            for solver in solvers
        ]
    return {seats: run_solver(game, solver, limits, workers) for seats, solver in zip(spots, solvers)}


def _side_pot_spot(rules: Rules, spot: _core.Spot, contenders: list[int]) -> _core.Spot:
    """Returns the spot for a pot that only the `contenders` can win.

    Every other seat is left out, with its known cards dead, unless what it holds could change the result.
    """
    ranges = dict(spot.ranges)
    can_leave = rules.scoring.is_plain and len(contenders) > 1 and spot.draws is None
    kept = [seat for seat in range(len(spot.hands)) if seat in contenders or seat in ranges or not can_leave]
    hands = tuple(spot.hands[seat] for seat in kept)
    weights = tuple((number, ranges[seat]) for number, seat in enumerate(kept) if seat in ranges)
    bystanders = bits_of(number for number, seat in enumerate(kept) if seat not in contenders)
    return _core.Spot(
        spot.rules,
        hands,
        weights,
        spot.board,
        spot.markers,
        spot.exposed,
        spot.gone,
        spot.common,
        bystanders,
        spot.draws,
    )
