"""Implements `Game.evaluate_many`: checks the arrays against the game, and has the core value each row."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.card_sets import Wild, card_bits
from pokereval._cards.notation import Cards
from pokereval._core import CardArray
from pokereval._rankings.batches import evaluate_rows
from pokereval._rules.counts import Bounds
from pokereval._rules.rules import Rules
from pokereval._showdown.card_counts import wrong_count_error
from pokereval._showdown.reading import read_exposed, read_seat, refuse_sets
from pokereval._support.arrays import check_pad, read_hands, read_optional_cards
from pokereval._support.errors import RuleError


def evaluate_seats(
    rules: Rules,
    holes: ArrayLike,
    boards: ArrayLike | None,
    markers: ArrayLike | None,
    side: str | None,
    exposed: Cards | None,
    wilds: Wild | None,
    out: NDArray[np.uint16] | None,
    threads: int,
    pad: int | None,
) -> NDArray[np.uint16]:
    """Values a batch of any size and form. The arguments are those of `Game.evaluate_many`."""
    scoring, pad = rules.scoring, check_pad(pad)
    if holes is None:
        raise TypeError("holes must be an array, not None")
    refuse_sets(scoring, [], None, None, exposed)
    counts, ordered, up_cards = scoring.counts, scoring.ordered, read_exposed(scoring, exposed)
    arrays = (
        _check_width(rules, "holes", read_hands("holes", holes, pad, True, "hole" in ordered), counts.hole),
        _check_width(
            rules, "boards", read_optional_cards("boards", boards, pad, True, "board" in ordered), counts.board
        ),
        _check_width(
            rules, "markers", read_optional_cards("markers", markers, pad, True, "markers" in ordered), counts.markers
        ),
    )
    if rules.plan.common_card and arrays[1].usual_count() == 1:
        raise RuleError(f"in a batch of {rules.name}, put a common last card at the end of each row of holes")
    return evaluate_rows(
        scoring.scorer,
        arrays,
        partial(read_seat, rules, rules.side_number(side), exposed=up_cards),
        out=out,
        threads=threads,
        lookups=scoring.seat_cost,
        side=rules.side_number(side),
        exposed=up_cards,
        wild=None if wilds is None else card_bits(wilds, scoring.deck_type),
    )


def _check_width(rules: Rules, what: str, given: CardArray, bounds: Bounds) -> CardArray:
    """Returns the array, unless its padded rows have room for more cards than the game allows."""
    if given.pad is not None and not given.is_boolean and given.width > bounds.max:
        raise wrong_count_error(rules, f"a padded row of {what}", given.width, bounds.numbers)
    return given
