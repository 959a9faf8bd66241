"""What a game decides about its ranges."""

from typing import TYPE_CHECKING, NamedTuple

from pokereval import _core
from pokereval._support.errors import RuleError

if TYPE_CHECKING:
    from pokereval._games.game import Game


class RangeGame(NamedTuple):
    name: str
    size: int  # cards in a hand
    is_ordered: bool  # Percentages have an order of hands to go by.


HOLDEM = RangeGame("holdem", 2, True)


def range_game(given: "Game | str") -> RangeGame:
    """Raises if the game's hands cannot make a range."""
    if type(given) is str and given == HOLDEM.name:  # Most programs that read ranges need not load any game.
        return HOLDEM
    from pokereval._games.files import as_game, game
    from pokereval._rules.rules import rules_of

    found = as_game(given)
    scoring = rules_of(found).scoring
    fewest, size = scoring.counts.hole
    if fewest == size == 2:
        return HOLDEM
    if not 2 < fewest == size <= _core.MAX_RANGE_HAND or scoring.deck_type.copies > 1 or "hole" in scoring.ordered:
        raise RuleError(
            f"a range holds hands of one size, from 2 to {_core.MAX_RANGE_HAND} different cards in any order, "
            f"so not those of {found.name}: give cards, with ?? for unknown ones"
        )
    return RangeGame(found.name, size, found.name in _core.ORDERED_GAMES and found == game(found.name))
