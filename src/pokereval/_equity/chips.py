"""Each seat's expected chips. A side pot is a question of its own, in which the other seats only hold cards."""

from pokereval import _core
from pokereval._equity.answer import answer, is_cheap
from pokereval._equity.result import Equity, with_chips
from pokereval._equity.sampling import Limits
from pokereval._equity.tasks import Workers
from pokereval._rules.rules import HasRules, Rules, rules_of
from pokereval._showdown.pots import Seats, layers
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
    returned, pots = layers(stakes.bets, live, stakes.dead_money)
    may_lose_alone = rules.pot.must_qualify or rules.scoring.effects.void_cards
    contested = [seats for _, seats in pots if seats != live and (len(seats) > 1 or may_lose_alone)]
    spots = {live: spot} | {seats: _among(rules, spot, [live.index(seat) for seat in seats]) for seats in contested}
    if limits.seconds:
        limits = limits._replace(seconds=limits.seconds / len(spots))
    # The result is exact only if every part of it is.
    if method == "auto" and not all(is_cheap(_core.Exact(one).seconds, limits) for one in spots.values()):
        method = "sample"
    results = {seats: answer(game, one, method, limits, seed, workers) for seats, one in spots.items()}
    chips = list(map(float, returned))
    for amount, seats in pots:
        for seat, share in zip(seats, results[seats].equity if seats in results else [1.0]):
            chips[seat] += amount * share
    return with_chips(results[live], live, chips)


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
