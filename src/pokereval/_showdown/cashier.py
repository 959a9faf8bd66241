"""Sets up `Game.showdown`. The core pays the usual showdown, and hands rarer input and every error to Python."""

from collections.abc import Iterable
from functools import partial

from pokereval import _core
from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards
from pokereval._rules.rules import Rules, rules_of
from pokereval._showdown.card_counts import has_showdown_counts
from pokereval._showdown.reading import read_names, read_runs, read_table
from pokereval._showdown.settlement import Settlement
from pokereval._showdown.showdown import Showdown
from pokereval._showdown.stakes import chips_by_seat, read_stakes
from pokereval._support.hints import pe


def cashier_for(rules: Rules) -> _core.Cashier:
    """Returns the compiled object that pays this game's showdowns."""
    # The core pays only pots, so None tells it to leave every showdown with other payments to Python.
    check_counts = None if rules.pot.has_payments else partial(has_showdown_counts, rules)
    is_ordered = bool(rules.scoring.ordered)
    return _core.Cashier(rules.scoring.scorer, check_counts, is_ordered, _showdown_in_python, read_names, Showdown)


def _showdown_in_python(
    game: "pe.Game",
    hands: Iterable[Cards | None],
    board: Cards | None,
    markers: Cards | None,
    exposed: Cards | None,
    wilds: Iterable[Wild | None] | None,
    declared: Iterable[str | None] | None,
    bets: Iterable[int] | None,
    dead_money: int,
    runs: Iterable[Cards] | None,
    antes: int | Iterable[int] | None,
    rake: int,
    stacks: Iterable[int] | None,
    names: Iterable[str] | None,
) -> Showdown:
    """Pays any showdown in Python. The core calls this with the arguments of `Game.showdown`."""
    rules = rules_of(game)
    if runs is None:
        tables = [read_table(rules, hands, board, markers, exposed, wilds)]
    else:
        tables = read_runs(rules, hands, board, runs, markers, exposed, wilds)
    seats = len(tables[0].hands)
    stakes = read_stakes(seats, bets, dead_money, antes, rake)
    if stacks is not None:
        hands_each = 1 if seats % rules.plan.hands else rules.plan.hands
        stakes = stakes._replace(stacks=chips_by_seat("stacks", "the stack", stacks, seats // hands_each))
    settlement = Settlement(rules, tables, declared, stakes)
    return Showdown(game, settlement, None if names is None else read_names(names, seats))
