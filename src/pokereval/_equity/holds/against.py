"""The equity of each discard against one seat."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import BLANK, JOKER, UNKNOWN
from pokereval._equity.exact import refuse_if_long, run_exact
from pokereval._equity.holds.draw import DrawRule, check_stub, split_hand
from pokereval._equity.holds.one_sweep import plan_sweep, sweep_holds
from pokereval._equity.holds.tables import TABLES_KEPT, Hands, build_table
from pokereval._equity.model import model_of
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot_in_full
from pokereval._equity.tasks import Workers
from pokereval._games.game import Game
from pokereval._rules.rules import rules_of

# A side's digit in a code of kernels/equity/tally.h, for two seats. A code must fit in a byte.
_LOSS, _WIN, _TIE, _NOBODY = range(4)
_MAX_TABLE_SIDES = 4
_SWEEP_OVERHEAD = 3  # Its estimate leaves out the totals for every hand, which take long to write and to add up.


def equities_against(
    game: Game, draw: DrawRule, hand: bytes, seat: Seat, dead: bytes, workers: Workers
) -> dict[int, float]:
    """By the bits of the places discarded."""
    scoring, choices = rules_of(game).scoring, list(draw.discards(hand))
    # Errors call the opponent seat 1. Reading the question once also gives any warning about its range just once.
    spot = read_spot_in_full(game, [hand, seat], None, dead, None, None)
    check_stub(draw, hand, scoring.deck_type.size - len(spot.gone))
    theirs = spot.hands[1]
    fits_table = scoring.is_plain and len(scoring.sides) <= _MAX_TABLE_SIDES and len(hand) <= _core.MAX_HOLD_CARDS
    if fits_table and UNKNOWN not in theirs:
        table = _table_against(game, tuple(game.evaluate(theirs, side=side) for side in game.sides))
        values = table.values(hand, theirs + dead, draw.usual, draw.with_ace)
        return {places: values[places] for places in choices}

    questions = [(places, *case) for places in choices for case in _cases(game, spot, places)]
    seconds = sum(_core.Exact(case).seconds for _, _, case in questions)
    if (sweep := plan_sweep(spot, dead)) and _SWEEP_OVERHEAD * sweep.seconds < seconds:
        values = sweep_holds(game, sweep, hand, workers)
        return {places: values[places] for places in choices}

    refuse_if_long(seconds, workers, advice="give more of the opponent's cards, or sample each hold with equity")
    equities = dict.fromkeys(choices, 0.0)
    for done, (places, chance, case) in enumerate(questions, 1):
        equities[places] += chance * run_exact(game, _core.Exact(case), workers._replace(progress=None)).equity[0]
        if workers.progress:
            workers.progress(done, len(questions))
    return {places: min(equity, 1.0) for places, equity in equities.items()}


@lru_cache(TABLES_KEPT)
def _table_against(game: Game, their_values: tuple[int, ...]) -> _core.HoldTable:
    """A pat hand is a pay table, which pays each hand its share of the pot."""
    scoring = rules_of(game).scoring

    def codes_of(hands: Hands) -> NDArray[np.uint8]:
        codes = np.zeros(len(hands), np.uint8)
        for number, (side, theirs) in enumerate(zip(game.sides, their_values)):
            ours = game.evaluate_many(hands, side=side)
            digits = (ours > theirs) * np.uint8(_WIN) + (ours == theirs) * np.uint8(_TIE if theirs else _NOBODY)
            codes += digits * np.uint8(4**number)
        return codes

    shares = [model_of(game).share_of(2, code)[1] for code in range(4 ** len(their_values))]
    return build_table(scoring.deck_type.numbers(), scoring.counts.hole.most, codes_of, shares)


def _cases(game: Game, spot: _core.Spot, discards: int) -> Iterator[tuple[float, _core.Spot]]:
    """The questions whose mean is the equity of one discard, each with its chance.

    The quick method for two drawing seats takes no joker in the stub. So there is one question for each number of
    jokers that the seats can draw, in which those are already in their hands, and the other jokers are dead.
    """
    deck_type = rules_of(game).scoring.deck_type
    kept, thrown = split_hand(spot.hands[0], discards)
    theirs, known = spot.hands[1].replace(BLANK, b""), spot.gone.replace(BLANK, b"")
    size, jokers = len(spot.hands[0]), deck_type.jokers - known.count(JOKER)
    # A range holds no joker, so its cards are no places for one.
    their_draw = 0 if spot.ranges else size - len(theirs)
    undealt = deck_type.size - len(known) - (size - len(theirs)) - len(thrown)
    for to_us, to_them in product(range(min(jokers, len(thrown)) + 1), range(min(jokers, their_draw) + 1)):
        if 0 <= (unseen := jokers - to_us - to_them) <= undealt:
            ways = comb(len(thrown), to_us) * comb(their_draw, to_them) * comb(undealt, unseen)
            hands = tuple(
                (cards + bytes([JOKER] * drawn)).ljust(size, BLANK)
                for cards, drawn in ((kept, to_us), (theirs, to_them))
            )
            gone = known + bytes([JOKER] * jokers) + BLANK * b"".join(hands).count(UNKNOWN)
            case = _core.Spot(spot.rules, hands, spot.ranges, b"", b"", None, gone, b"")
            yield ways / comb(len(thrown) + their_draw + undealt, jokers), case
