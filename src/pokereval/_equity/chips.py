"""Each seat's expected chips. A side pot is a question of its own, in which the other seats only hold cards."""

from pokereval import _core
from pokereval._equity.answer import answer, choose, run
from pokereval._equity.result import Equity
from pokereval._equity.sampling import Limits, new_sampler
from pokereval._equity.tasks import Workers
from pokereval._rules.rules import HasRules, Rules, rules_of
from pokereval._showdown.payouts import build_pots
from pokereval._showdown.pots import Seats
from pokereval._showdown.stakes import Stakes
from pokereval._support.bits import bits_of
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed


def answer_for_chips(
    game: HasRules,
    spot: _core.Spot,
    live: Seats,
    stakes: Stakes,
    method: str,
    limits: Limits,
    seed: Seed,
    workers: Workers,
) -> Equity:
    """`spot` has the `live` seats, and `stakes` all of them."""
    rules = rules_of(game)
    if not rules.pot.payout.is_ordinary:
        raise RuleError(f"expected chips need an ordinary pot, which {rules.name} lacks: leave out bets and dead_money")
    returned, pots = build_pots(rules, stakes, live)
    spots = {live: spot}
    for _, seats, _ in pots:
        # A seat that is alone in a pot takes it, unless it needs a hand for that.
        if seats != live and (len(seats) > 1 or rules.pot.must_qualify or rules.scoring.effects.void_cards):
            spots[seats] = _among(rules, spot, [live.index(seat) for seat in seats])
    if len(spots) == 1:
        results = {live: answer(game, spot, method, limits, seed, workers)}
    else:
        results = _answer_alike(game, spots, method, limits, seed, workers)
    _core.add_chips(spot.rules, results, live, returned, pots)
    return results[live]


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
    can_leave = rules.scoring.is_plain and len(contenders) > 1
    kept = [seat for seat in range(len(spot.hands)) if seat in contenders or seat in ranges or not can_leave]
    hands = tuple(spot.hands[seat] for seat in kept)
    weights = tuple((number, ranges[seat]) for number, seat in enumerate(kept) if seat in ranges)
    bystanders = bits_of(number for number, seat in enumerate(kept) if seat not in contenders)
    return _core.Spot(
        spot.rules, hands, weights, spot.board, spot.markers, spot.exposed, spot.gone, spot.common, bystanders
    )
