"""Each seat's expected chips. A side pot is a question of its own, in which the other seats only hold cards."""

from collections.abc import Iterable

from pokereval import _core
from pokereval._equity.answer import SHORT_SECONDS, answer, choose, run
from pokereval._equity.result import Equity
from pokereval._equity.sampling import Limits, new_sampler
from pokereval._equity.tasks import ALONE, Workers
from pokereval._rules.rules import HasRules, Rules, rules_of
from pokereval._showdown.payouts import build_pots
from pokereval._showdown.pots import Seats
from pokereval._showdown.stakes import read_stakes
from pokereval._support.bits import bits_of
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed

# Each seat's unmatched chips and the pots, as `build_pots` gives them.
Pots = tuple[list[int], list[tuple[int, Seats, bool]]]


def pots_in_full(game: HasRules, seats: int, live: Seats, bets: Iterable[int] | None, dead_money: int) -> Pots:
    """For rare input, and for every error. The core's `quick_pots` takes the rest."""
    rules, stakes = rules_of(game), read_stakes(seats, bets, dead_money)
    if not rules.pot.payout.is_ordinary:
        raise RuleError(f"expected chips need an ordinary pot, which {rules.name} lacks: leave out bets and dead_money")
    return build_pots(rules, stakes, live)


def answer_for_chips(
    game: HasRules, spot: _core.Spot, live: Seats, pots: Pots, method: str, limits: Limits, seed: Seed, workers: Workers
) -> Equity:
    """`spot` has the `live` seats, and `pots` all of them."""
    returned, amounts = pots
    spots = {live: spot}
    for _, seats, _ in amounts:
        if seats != live and (len(seats) > 1 or _may_lose_alone(rules_of(game))):
            spots[seats] = _among(rules_of(game), spot, [live.index(seat) for seat in seats])
    if len(spots) == 1:
        short = _core.answer_within(spot, SHORT_SECONDS[method], limits.seconds) if workers is ALONE else None
        results = {live: short or answer(game, spot, method, limits, seed, workers)}
    else:
        results = _answer_alike(game, spots, method, limits, seed, workers)
    _core.add_chips(spot.rules, results, live, returned, amounts)
    return results[live]


def _may_lose_alone(rules: Rules) -> bool:
    """Whether the only seat in a pot still needs the right cards to take it."""
    return bool(rules.pot.must_qualify or rules.scoring.effects.void_cards)


def _answer_alike(
    game: HasRules, spots: dict[Seats, _core.Spot], method: str, limits: Limits, seed: Seed, workers: Workers
) -> dict[Seats, Equity]:
    """Samples every pot if any needs that, since the result is exact only if every part of it is."""
    if limits.seconds:
        limits = limits._replace(seconds=limits.seconds / len(spots))
    chosen = [choose(spot, method, limits, seed, workers) for spot in spots.values()]
    if _core.Sampler in map(type, chosen):
        chosen = [one if isinstance(one, _core.Sampler) else new_sampler(one.spot, limits, seed) for one in chosen]
    return {seats: run(game, one, limits, workers) for seats, one in zip(spots, chosen)}


def _among(rules: Rules, spot: _core.Spot, contenders: list[int]) -> _core.Spot:
    """Another seat is left out, with its known cards dead, unless what it holds could change the result."""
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
