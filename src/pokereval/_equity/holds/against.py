"""Finds the equity of each discard against one opponent."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import BLANK, JOKER, UNKNOWN
from pokereval._equity.exact import refuse_slow_exact, run_exact
from pokereval._equity.holds.draw_rule import DrawRule, check_cards_left, split_hand
from pokereval._equity.holds.hold_table import MAX_CACHED_TABLES, HandRows, build_table
from pokereval._equity.holds.one_sweep import plan_sweep, sweep_holds
from pokereval._equity.model import model_of
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot_in_python
from pokereval._equity.tasks import Workers
from pokereval._games.game import Game
from pokereval._rules.rules import rules_of

# These are one side's digit in an outcome code of kernels/equity/tally.h, when there are two seats.
_LOSS, _WIN, _TIE, _NOBODY = range(4)
_MAX_TABLE_SIDES = 4  # A code has a digit for each side, and must fit in a byte.
_SWEEP_OVERHEAD = 3  # A sweep's own estimate leaves out the time to write and add up the totals of every hand.


def equities_against(
    game: Game, draw: DrawRule, hand: bytes, seat: Seat, dead: bytes, workers: Workers
) -> dict[int, float]:
    """Returns the equity of each legal discard. A key has a bit for each position of the hand that is discarded."""
    scoring, choices = rules_of(game).scoring, list(draw.discards(hand))
    # The question is read just once, so that a warning about the opponent's range is given once. Errors call it seat 1.
    spot = read_spot_in_python(game, [hand, seat], None, dead, None, None)
    check_cards_left(draw, hand, scoring.deck_type.size - len(spot.gone))
    theirs = spot.hands[1]
    fits_table = scoring.is_plain and len(scoring.sides) <= _MAX_TABLE_SIDES and len(hand) <= _core.MAX_HOLD_CARDS
    if fits_table and UNKNOWN not in theirs:
        table = _table_against(game, tuple(game.evaluate(theirs, side=side) for side in game.sides))
        values = table.values(hand, theirs + dead, draw.max_cards, draw.max_cards_with_ace)
        return {places: values[places] for places in choices}

    questions = [(places, *case) for places in choices for case in _joker_cases(game, spot, places)]
    seconds = sum(_core.ExactEquity(case).seconds for _, _, case in questions)
    if (sweep := plan_sweep(spot, dead)) and _SWEEP_OVERHEAD * sweep.seconds < seconds:
        values = sweep_holds(game, sweep, hand, workers)
        return {places: values[places] for places in choices}

    refuse_slow_exact(seconds, workers, advice="give more of the opponent's cards, or sample each hold with equity")
    equities = dict.fromkeys(choices, 0.0)
    for done, (places, chance, case) in enumerate(questions, 1):
        equities[places] += chance * run_exact(game, _core.ExactEquity(case), workers._replace(progress=None)).equity[0]
        if workers.progress:
            workers.progress(done, len(questions))
    return {places: min(equity, 1.0) for places, equity in equities.items()}


@lru_cache(MAX_CACHED_TABLES)
def _table_against(game: Game, their_values: tuple[int, ...]) -> _core.HoldTable:
    """Returns the table for an opponent who stands pat, which pays each finished hand its share of the pot."""
    scoring = rules_of(game).scoring

    def codes_of(hands: HandRows) -> NDArray[np.uint8]:
        codes = np.zeros(len(hands), np.uint8)
        for number, (side, theirs) in enumerate(zip(game.sides, their_values)):
            ours = game.evaluate_many(hands, side=side)
            digits = (ours > theirs) * np.uint8(_WIN) + (ours == theirs) * np.uint8(_TIE if theirs else _NOBODY)
            codes += digits * np.uint8(4**number)
        return codes

    shares = [model_of(game).share_of(2, code)[1] for code in range(4 ** len(their_values))]
    return build_table(scoring.deck_type.numbers(), scoring.counts.hole.max, codes_of, shares)


def _joker_cases(game: Game, spot: _core.Spot, discards: int) -> Iterator[tuple[float, _core.Spot]]:
    """Yields spots with their chances, whose weighted mean equity is the equity of one discard.

    The fast method for two drawing seats allows no joker in the deck. So there is one spot for each number of jokers
    that each seat can draw. In that spot, those jokers are already in the hands, and the other jokers are dead.
    """
    deck_type = rules_of(game).scoring.deck_type
    kept, discarded = split_hand(spot.hands[0], discards)
    theirs, known = spot.hands[1].replace(BLANK, b""), spot.gone.replace(BLANK, b"")
    size, jokers = len(spot.hands[0]), deck_type.jokers - known.count(JOKER)
    # A range holds no jokers, so an opponent with a range draws none.
    their_draw = 0 if spot.ranges else size - len(theirs)
    undealt = deck_type.size - len(known) - (size - len(theirs)) - len(discarded)
    for to_us, to_them in product(range(min(jokers, len(discarded)) + 1), range(min(jokers, their_draw) + 1)):
        if 0 <= (unseen := jokers - to_us - to_them) <= undealt:
            ways = comb(len(discarded), to_us) * comb(their_draw, to_them) * comb(undealt, unseen)
            hands = tuple(
                (cards + bytes([JOKER] * drawn)).ljust(size, BLANK)
                for cards, drawn in ((kept, to_us), (theirs, to_them))
            )
            gone = known + bytes([JOKER] * jokers) + BLANK * b"".join(hands).count(UNKNOWN)
            case = _core.Spot(spot.rules, hands, spot.ranges, b"", b"", None, gone, b"")
            yield ways / comb(len(discarded) + their_draw + undealt, jokers), case
