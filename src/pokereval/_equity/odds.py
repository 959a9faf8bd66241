"""The odds function."""

from collections.abc import Mapping

from pokereval import _core
from pokereval._cards.notation import BLANK, Cards, CardsOrBlanks
from pokereval._equity.answer import CHEAP_SECONDS
from pokereval._equity.draws import read_spot_with_draws, read_target
from pokereval._equity.odds_result import Odds
from pokereval._equity.sampling import usual_deals
from pokereval._equity.seats import Seat
from pokereval._equity.tasks import TASK_SECONDS, cut
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._rankings.goals import Goal
from pokereval._rules.rules import rules_of
from pokereval._rules.scoring import Scoring

_MAX_CARDS_COUNTED_BY_SUIT = 7  # Longer hands take the ranking too long to count.


def odds(
    seat: Seat,
    board: CardsOrBlanks | None = None,
    game: Game | str = "holdem",
    *,
    dead: Cards | None = None,
    side: str | None = None,
    draws: int = 1,
    target: Goal | None = None,
) -> Odds:
    """Finds how one seat ends: exactly if that takes under half a second, and otherwise by sampling.

    Sampling takes a million deals, or about two seconds' worth in slow games, and gives the same result every time.

    Args:
        seat: Cards, "random" or a range, as for `equity`.
        board: The common cards so far.
        game: A `Game`, or the name of one.
        dead: Cards that are known to be out of play, such as discards and other seats' up cards.
        side: One of the game's `sides`. By default, the first.
        draws: How many draws are still to come, as for `equity`.
        target: With several draws, the worst hand at which the seat stops drawing.

    Returns:
        The chance of each category and of any goal, and the outs.

    Raises:
        CardError: A card is unknown or repeated, or there are too many.
        RangeError: The range cannot be read, or none of it can be dealt.
        RuleError: The game has no equity, no such side or too few draws, or the target cannot be read.

    Examples:
        >>> round(pe.odds("AhKh", "2h 7h 9c").at_least("flush"), 4)
        0.3497
        >>> len(pe.odds("As 2d Qc Kc", "4h 7d Ks", "omaha-hi-lo", side="low").outs(8))
        16
        >>> round(pe.odds("7d 5c 4h 2s", game="deuce-to-seven-triple-draw", draws=3, target=8).at_least(8), 4)
        0.5872
    """
    game = as_game(game)
    rules = rules_of(game)
    number = rules.side_number(side)
    targets = [read_target(game, target, number)]
    spot = read_spot_with_draws(game, [seat], (board, dead, None, None), [0], draws, targets, fewest_seats=1)
    weights, samples = _weigh_values(rules.scoring, spot, number)
    alone = "; no other seat's cards show" if _others_matter(game) else ""
    cards = spot.hands[0], spot.board, spot.common, spot.gone
    return Odds(samples, spot.model() + alone, game, number, tuple(sorted(weights.items())), cards)


def _others_matter(game: Game) -> bool:
    rules = rules_of(game)
    effects = rules.scoring.effects
    return effects.follow_rank is not None or bool(effects.void_cards) or rules.plan.watch is not None


def _weigh_values(scoring: Scoring, spot: _core.Spot, number: int) -> tuple[Mapping[int, float], int]:
    """The weight of each value on this side, and the number of samples."""
    side, places = scoring.sides[number], spot.hands[0] + spot.board
    has_no_board = scoring.is_plain and side.groups == (0,)
    any_cards_play = (
        scoring.scorer.plays_all(number, len(spot.board))
        and not (side.use.fewest or spot.markers or spot.common or spot.draws)
        and side.use.most >= len(spot.hands[0])
    )
    is_any_hand = any_cards_play and not spot.ranges and not spot.gone.strip(BLANK)
    if side.evaluator and is_any_hand and len(places) <= _MAX_CARDS_COUNTED_BY_SUIT:
        return side.evaluator.count_hands(len(places), 1, lambda done, total: None), 0
    counts = _core.ValueCounts(spot, number, merges_draws=any_cards_play, leaves_table=has_no_board)
    if counts.seconds <= CHEAP_SECONDS:
        for task in cut(counts.steps, int(TASK_SECONDS * counts.steps / counts.seconds)):
            counts.enumerate(*task)
        return counts.weights(), 0
    seconds_each, stream_deals = counts.start_sampling()
    deals = usual_deals(seconds_each, stream_deals)
    for task in cut(deals, int(TASK_SECONDS / seconds_each), grain=stream_deals):
        counts.sample(*task)
    return counts.weights(), deals
