"""The `features` and `features_many` functions, which describe a hand on a board in a player's terms."""

from dataclasses import dataclass
from typing import Any, ClassVar, NoReturn
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._cards.notation import Cards
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._rules.feature_finder import MADE, new_feature_finder
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.card_counts import wrong_count_error
from pokereval._showdown.reading import check_cards, read_named_cards
from pokereval._support.arrays import check_pad, read_hands, read_optional_cards
from pokereval._support.errors import CardError
from pokereval._support.rows import Rows

# The fields must match `pe_features` in kernels/training/features.h.
_RECORD = np.dtype(
    [("made", "i1"), ("flush_outs", "i1"), ("straight_outs", "i1"), ("backdoor_flush", "?"), ("nut_rank", "i2")]
)
_BOARD_SIZES = range(3, 6)
_ROWS_PER_TASK = 2048


@dataclass(frozen=True)
class Features:
    """A description of a hand on a board in a player's terms, as `features` returns it.

    Attributes:
        made: One of `MADE`, such as "top-pair" or "set". The manual's page on solvers and training defines them.
        flush_outs: How many unseen cards would let the hand make a flush with a hole card in it. It is 0 on the river,
            and if the hand is already that good.
        straight_outs: The same count for a straight. One card can be an out for both.
        backdoor_flush: On the flop, whether the hand has no flush and no flush outs, but two more cards could give it a
            flush with a hole card in it.
        nut_rank: 1 plus the number of different better values that an opponent's hand can have now.

    Examples:
        >>> pe.features("9h 8h", "Th 7h 2c")
        Features(made='high-card', flush_outs=9, straight_outs=8, backdoor_flush=False, nut_rank=77)
    """

    __module__ = "pokereval"

    MADE: ClassVar[tuple[str, ...]] = MADE

    made: str
    flush_outs: int
    straight_outs: int
    backdoor_flush: bool
    nut_rank: int


def features(hole: Cards, board: Cards, game: Game | str = "holdem") -> Features:
    """Finds how a high hand is made, what it draws to, and how far it is from the nuts.

    Args:
        hole: The seat's cards.
        board: Three to five cards.
        game: A game like hold'em or Omaha, without wild cards. Its rule for how many hole cards play is obeyed.

    Returns:
        The made hand, its outs and its distance from the nuts.

    Raises:
        CardError: A card is unknown or repeated, or the count is wrong.
        RuleError: The game does not fit.

    Examples:
        >>> pe.features("As Kd", "Ac 7h 2c").made
        'top-pair'
    """
    rules = rules_of(as_game(game))
    finder, hole_sizes = _finder(rules)
    held, shared = read_named_cards("hole", hole), read_named_cards("board", board)
    found = finder.find(held, shared) if len(held) in hole_sizes and len(shared) in _BOARD_SIZES else None
    if found is None:
        _raise_card_error(rules, held, shared)
    return Features(Features.MADE[found[0]], *found[1:])


def features_many(
    holes: ArrayLike, boards: ArrayLike, *, game: Game | str = "holdem", pad: int | None = None
) -> NDArray[Any]:
    """Finds the features of many hands, in C and without the GIL.

    Args:
        holes: An array `(..., cards)`, or a list of hands.
        boards: The board for each hand. The leading dimensions of the two arrays broadcast.
        game: As in `features`.
        pad: The number that marks a board card still to come.

    Returns:
        A structured array with the fields of `Features`, in which `made` is an index into `Features.MADE`.

    Raises:
        CardError: A row is bad. The message names the first.
        RuleError: The game does not fit.

    Examples:
        >>> pe.features_many(["9h 8h", "As Kd"], "Th 7h 2c")["flush_outs"].tolist()
        [9, 0]
    """
    rules, pad = rules_of(as_game(game)), check_pad(pad)
    finder, hole_sizes = _finder(rules)
    held = read_hands("holes", holes, pad).listed()
    shared = read_optional_cards("boards", boards, pad, unknown=True).listed()
    rows = Rows(holes=held.shape[:-1], boards=shared.shape[:-1])
    if rows.count and held.width not in hole_sizes:
        raise wrong_count_error(rules, "the hole", held.width, hole_sizes)
    if shared.width > _BOARD_SIZES[-1]:
        raise wrong_count_error(rules, "a row of boards", shared.width, _BOARD_SIZES)
    found = np.empty(rows.shape, _RECORD)

    def explain(row: int) -> NoReturn:
        hole, board = (given.present(rows.row(given.array, row)) for given in (held, shared))
        _raise_card_error(rules, read_named_cards("hole", hole), read_named_cards("board", board))

    rows.run(lambda run: finder.find_rows(rows, held, shared, found, run), _ROWS_PER_TASK, explain)
    return found


def _hole_sizes(rules: Rules) -> list[int]:
    """Returns the game's numbers of hole cards at which the most that may play is two."""
    max_used = rules.scoring.sides[0].use.max
    return [size for size in rules.scoring.counts.hole.numbers if size >= 2 and min(size, max_used) == 2]


def _raise_card_error(rules: Rules, hole: bytes, board: bytes) -> NoReturn:
    """Raises the CardError that says why the core refused these cards."""
    check_cards(rules.scoring, [hole], board=board)
    if len(hole) not in _hole_sizes(rules):
        raise wrong_count_error(rules, "the hole", len(hole), _hole_sizes(rules))
    if len(board) not in _BOARD_SIZES:
        raise wrong_count_error(rules, "the board", len(board), _BOARD_SIZES)
    raise CardError("every row of holes must have the same number of cards")


_finders: WeakKeyDictionary[Rules, tuple[_core.FeatureFinder, list[int]]] = WeakKeyDictionary()


def _finder(rules: Rules) -> tuple[_core.FeatureFinder, list[int]]:
    """Returns the game's cached feature finder, and the numbers of hole cards that it takes."""
    return _finders.get(rules) or _finders.setdefault(rules, (new_feature_finder(rules), _hole_sizes(rules)))
