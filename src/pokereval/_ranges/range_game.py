"""The few facts about a game that its ranges depend on."""

from typing import TYPE_CHECKING, NamedTuple

from pokereval import _core
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._games.game import Game


class RangeGame(NamedTuple):
    name: str
    size: int  # cards in a hand
    has_hand_order: bool  # The game has a table of its hands by strength, which percentages such as 15% need.


HOLDEM = RangeGame("holdem", 2, True)


def range_game(given: "Game | str") -> RangeGame:
    """Returns the RangeGame for a game or its name. Raises RuleError if the game's hands cannot make a range."""
    if type(given) is str and given == HOLDEM.name:  # Most programs that read ranges need not load any game.
        return HOLDEM
    from pokereval._games.files import as_game, game
    from pokereval._rules.rules import rules_of

    variant = as_game(given)
    scoring = rules_of(variant).scoring
    min_size, size = scoring.counts.hole
    if min_size == size == 2:
        return HOLDEM
    if not 2 < min_size == size <= _core.MAX_RANGE_HAND or scoring.deck_type.copies > 1 or "hole" in scoring.ordered:
        raise RuleError(
            f"a range holds hands of one size, from 2 to {_core.MAX_RANGE_HAND} different cards in any order, "
            f"so not those of {variant.name}: give cards, with ?? for unknown ones"
        )
    has_hand_order = variant.name in _core.ORDERED_GAMES and variant == game(variant.name)
    return RangeGame(variant.name, size, has_hand_order)
