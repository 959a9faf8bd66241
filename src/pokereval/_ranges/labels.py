"""Finds how a two-card range hits a board. kernels/training/labels.c gives each hand its labels."""

from array import array
from functools import cache

from pokereval import _core
from pokereval._cards.notation import Cards
from pokereval._games.files import game
from pokereval._ranges.combo_weights import ComboWeights, RangeWeights
from pokereval._ranges.label_text import LABELS, select
from pokereval._rules.feature_finder import new_feature_finder
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.reading import check_cards, read_named_cards
from pokereval._support.errors import CardError, RangeError
from pokereval._support.wording import counted

_MAX_DEAD = 47  # A hand and its flop need the other five cards.


@cache
def _holdem() -> tuple[Rules, _core.FeatureFinder]:
    rules = rules_of(game("holdem"))
    return rules, new_feature_finder(rules)


def _two_card_weights(range_weights: RangeWeights) -> ComboWeights:
    if not isinstance(range_weights, ComboWeights):
        raise RangeError(
            f"labels are for hands of two cards, but this range's have {range_weights.size}: "
            "use features_many on its hands() instead"
        )
    return range_weights


def _read_cards(board: Cards | None, dead: Cards | None, needs_board: bool) -> tuple[bytes, bytes]:
    board_cards, dead_cards = read_named_cards("the board", board), read_named_cards("dead", dead)
    check_cards(_holdem()[0].scoring, [], board=board_cards, dead=dead_cards)
    if (board_cards or needs_board) and not 3 <= len(board_cards) <= 5:
        raise CardError(f"the board has {counted(len(board_cards), 'card')}, but labels need a board of 3, 4 or 5")
    if not board_cards and len(dead_cards) > _MAX_DEAD:
        raise CardError(f"{len(dead_cards)} dead cards leave too few for a hand and a flop: give at most {_MAX_DEAD}")
    return board_cards, dead_cards


def weigh_labels(range_weights: RangeWeights, board: Cards | None, dead: Cards | None) -> dict[str, float]:
    """Returns the total weight of the hands that have each label, for `Range.breakdown`."""
    weights, cards = _two_card_weights(range_weights), _read_cards(board, dead, needs_board=False)
    return dict(zip(LABELS, _holdem()[1].weigh_labels(weights.core, *cards)))


def with_labels(range_weights: RangeWeights, board: Cards, text: str, dead: Cards | None) -> ComboWeights:
    """Returns the weights of only the hands that have the labels in `text`, for `Range.where`."""
    weights, cards = _two_card_weights(range_weights), _read_cards(board, dead, needs_board=True)
    labels = array("I", _holdem()[1].label_combos(*cards))
    wanted = select(text, set(labels) - {0})  # A combo that the board or a dead card blocks has no labels.
    unwanted = array("d", [combo not in wanted for combo in labels])
    return weights.combined(ComboWeights(unwanted.tobytes()), "-")
