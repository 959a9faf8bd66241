"""Sets up the game, stakes and actions that all the rows of a `Tables` share."""

from fractions import Fraction
from typing import NamedTuple

from pokereval import _core
from pokereval._betting.structure import FIXED_LIMIT, Structure
from pokereval._games.game import Game, starter_of
from pokereval._rules.rules import rules_of
from pokereval._support.errors import RuleError
from pokereval._training.table_arguments import raise_name, too_many_chips


class TablesSetup(NamedTuple):
    """What the rows of a `Tables` share with each other and with their copies."""

    game: Game
    sizes: tuple[Fraction, ...]
    plan: _core.TablesPlan
    actions: tuple[str, ...]


def set_up(game: Game, stakes: _core.TableStakes, sizes: tuple[Fraction, ...]) -> TablesSetup:
    """Returns the setup for a game, or raises a RuleError if `Tables` cannot play that game at these stakes.

    The stacks in `stakes` are ignored, since hands share their stakes and the stacks may be another hand's.
    """
    program = starter_of(game).program
    if program is None:
        raise RuleError(
            f"many tables need a game with plain steps, like hold'em, stud or draw, and {game.name} has others: "
            "use `start` for each hand"
        )
    if stakes.limits:
        raise RuleError(
            "many tables cannot seat a player who began with a claim and no chips: "
            "play copies of that table one at a time, from its `copy` or `redeal`"
        )
    _check_amounts(stakes.structure)
    kinds = rules_of(game).scoring.place_kinds.board
    kinds_from_zero = bytes(map(list(dict.fromkeys(kinds)).index, kinds))
    plan = _core.TablesPlan(program, stakes, sizes, kinds_from_zero)
    raises = ["raise"] if stakes.structure.limit == FIXED_LIMIT else [*map(raise_name, sizes), "all-in"]
    return TablesSetup(
        game, sizes, plan, ("fold", "call", *raises, *(f"discard {n}" for n in range(plan.discard_actions)))
    )


def _check_amounts(structure: Structure) -> None:
    bets = structure.min_bet(is_late=False), structure.min_bet(is_late=True)
    others = structure.bring_in, structure.big_blind_ante, structure.dead_money
    if max(*structure.blinds, *structure.ante, *bets, *others) > _core.MAX_TABLES_CHIPS:
        raise too_many_chips("a blind, an ante, a bet or the dead money")
