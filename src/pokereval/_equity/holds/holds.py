"""The `holds` and `holds_many` functions, and the result `Hold`."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import Cards
from pokereval._cards.notebook import cards_html
from pokereval._equity.holds.against import equities_against
from pokereval._equity.holds.draw_rule import check_cards_left, last_draw, read_hand, split_hand
from pokereval._equity.holds.pay_table import table_for
from pokereval._equity.seats import Seat
from pokereval._equity.tasks import checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._rules.rules import rules_of
from pokereval._showdown.reading import read_named_cards
from pokereval._support import notebook
from pokereval._support.arrays import read_hands
from pokereval._support.errors import RuleError
from pokereval._support.parallel import Progress
from pokereval._support.rows import Rows

_ROWS_PER_TASK = 1 << 13
_TIE_DIGITS = 12  # Values that agree to this many significant digits differ only by rounding.


class Hold(NamedTuple):
    """One way to play a hand in the draw.

    Attributes:
        keep: The cards that stay, in the order of the hand.
        discard: The cards that are exchanged, in the same order.
        value: The equity against the other seat, or the mean payment under the pay table.

    Examples:
        >>> best = pe.holds("Js 7d 5c 4h 2s", "deuce-to-seven", against="9c 8d 6h 4s 3c")[0]
        >>> print(*best.discard, round(best.value, 4))
        Js 0.2857
    """

    keep: tuple[Card, ...]
    discard: tuple[Card, ...]
    value: float


Hold.__module__ = "pokereval"


class _HoldsTuple(tuple[Hold, ...]):
    """The tuple that `holds` returns, which a notebook draws as a table."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        best = max((hold.value for hold in self), default=0) or 1
        rows = [
            (cards_html(keep), cards_html(discard), f"{value:.4f}", notebook.bar(value / best, 0))
            for keep, discard, value in self
        ]
        return notebook.block(notebook.table(("Keep", "Discard", "Value", ""), rows))

    def __reduce__(self) -> tuple[type[tuple[Hold, ...]], tuple[tuple[Hold, ...]]]:
        """Pickles as a plain tuple, so that the pickle names no private class."""
        return tuple, (tuple(self),)


def holds(
    hand: Cards,
    game: Game | str,
    *,
    against: Seat | None = None,
    pays: Mapping[Any, float] | None = None,
    dead: Cards | None = None,
    threads: int = 1,
    progress: Progress | None = None,
) -> tuple[Hold, ...]:
    """Finds the exact value of each discard that the game's draw allows, with one draw to come.

    Args:
        hand: All the cards before the draw.
        game: A `Game` with a draw and no board, or the name of one. Video poker is "cardroom-draw".
        against: One opponent, as a seat of `equity`: a pat hand, the cards that it keeps, "random" or a range.
        pays: In place of an opponent, the payment for each kind of hand. A key is a category, such as "flush" or
            "royal-flush"; a qualifier, such as "J J" or 8, for that or better; or a range pattern, such as "2222". A
            hand gets the largest payment whose key it meets, or 0 if it meets none.
        dead: Cards that are known to be out of play.
        threads: How many threads to use against an opponent whose cards are not all known.
        progress: Called with `(done, total)` from time to time during that work.

    Returns:
        The holds, best first. Among holds of equal value, the one that draws fewer cards comes first.

    Raises:
        PokerError: The cards, the range or the pay table are bad, the game does not fit, or the work would take too
            long.

    Examples:
        >>> pays = {"four-of-a-kind": 25, "full-house": 9, "three-of-a-kind": 3, "two-pair": 2, "J J": 1}
        >>> best = pe.holds("Js Jd Qs Ks 4c", "cardroom-draw", pays=pays)[0]
        >>> print(*best.keep, round(best.value, 4))
        Js Jd 1.5365
        >>> print(*pe.holds("Kc As 2d 3c", "badugi", against="Qh 8c 6d 4s")[0].discard)
        Kc
    """
    game, workers = as_game(game), checked_workers(threads, None, progress)
    rules, dead_cards = rules_of(game), read_named_cards("dead", dead)
    draw = last_draw(rules)
    cards = read_hand(rules, hand, dead_cards)
    if against is not None and pays is None:
        values = equities_against(game, draw, cards, against, dead_cards, workers)
    elif pays is not None and against is None:
        check_cards_left(draw, cards, rules.scoring.deck_type.size - len(cards + dead_cards))
        means = table_for(game, pays).values(cards, dead_cards, draw.max_cards, draw.max_cards_with_ace)
        values = {places: means[places] for places in draw.discards(cards)}
    else:
        raise RuleError("holds needs one way to value a hand: give either an opponent as `against`, or `pays`")
    order = sorted(values, key=lambda places: -float(f"{values[places]:.{_TIE_DIGITS}g}"))
    parts = ((split_hand(cards, places), values[places]) for places in order)
    return _HoldsTuple([Hold(as_cards(kept), as_cards(discarded), value) for (kept, discarded), value in parts])


def holds_many(
    hands: ArrayLike,
    game: Game | str,
    *,
    pays: Mapping[Any, float],
    threads: int = 1,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """Finds the mean payment of every discard from many hands, in C and without the GIL.

    Args:
        hands: Integers of the shape `(..., k)`, or a list of hands.
        game: As in `holds`.
        pays: As in `holds`.
        threads: How many threads to use.
        progress: Called with `(done, total)` from time to time.

    Returns:
        An array `(..., 2**k)`. Bit `i` of the last index is set if the hand's card `i` is discarded, so index 0 stands
            pat. A discard that the draw does not allow is NaN.

    Raises:
        CardError: A row is bad. The message names the first.
        RuleError: The pay table cannot be read, or the game does not fit.

    Examples:
        >>> values = pe.holds_many(["As Ks Qs Js 2d", "2d As Ks Qs Js"], "cardroom-draw", pays={"royal-flush": 47})
        >>> values.argmax(axis=1).tolist(), values.max(axis=1).tolist()
        ([16, 1], [1.0, 1.0])
    """
    game, workers = as_game(game), checked_workers(threads, None, progress)
    rules = rules_of(game)
    draw, given = last_draw(rules), read_hands("hands", hands, None, ordered=True)
    table, rows = table_for(game, pays), Rows(hands=given.shape[:-1])
    values = np.empty((*rows.shape, 1 << draw.hand_size))
    rows.run(
        lambda run: table.value_rows(rows, given, draw.max_cards, draw.max_cards_with_ace, values, run),
        _ROWS_PER_TASK,
        lambda row: read_hand(rules, given.present(rows.row(given.array, row))),
        workers.threads,
        progress,
    )
    return values
