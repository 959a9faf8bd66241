"""Game.evaluate_many: checks the arrays against the game, and has the core value each row."""

from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.card_sets import Wild, card_bits
from pokereval._cards.notation import Cards
from pokereval._rules.counts import Bounds
from pokereval._rules.rules import Rules
from pokereval._showdown.card_counts import wrong_count
from pokereval._showdown.reading import read_exposed, read_seat
from pokereval._support.arrays import CardArray, checked_pad, read_array
from pokereval._support.batches import evaluate_rows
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
    scoring, pad = rules.scoring, checked_pad(pad)
    if holes is None:
        raise TypeError("holes must be an array, not None")
    counts, kinds, showing = scoring.counts, scoring.place_kinds, read_exposed(scoring, exposed)
    arrays = [
        _read(rules, "holes", holes, pad, counts.hole, kinds.hole),
        _read(rules, "boards", boards, pad, counts.board, kinds.board),
        _read(rules, "markers", markers, pad, counts.markers, kinds.markers),
    ]
    return evaluate_rows(
        scoring.scorer,
        arrays,
        partial(read_seat, rules, exposed=showing),
        out=out,
        threads=threads,
        lookups=scoring.lookups if scoring.is_plain else 8 * scoring.lookups,
        side=rules.side_number(side),
        exposed=showing,
        wild=None if wilds is None else card_bits(wilds, scoring.deck_type),
    )


def _read(
    rules: Rules, what: str, cards: ArrayLike | None, pad: int | None, bounds: Bounds, kinds: bytes
) -> CardArray | None:
    if cards is None:
        return None
    given = read_array(what, cards, pad, True)
    if what == "boards" and rules.plan.common_card and given.width() == 1:
        raise RuleError(f"in a batch of {rules.name}, put a common last card at the end of each row of holes")
    if given.is_mask and len(set(kinds)) > 1:
        raise RuleError(f"{what} cannot be a boolean mask: in {rules.name} the order of these cards matters")
    if not given.is_mask and given.pad is not None and given.width() > bounds.most:
        raise wrong_count(rules, f"a padded row of {what}", given.width(), bounds.numbers)
    return given
