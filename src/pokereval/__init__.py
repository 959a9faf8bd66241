"""A fast poker hand evaluator: high, low, wild cards, any variant, pots and equity.

Start with `evaluate` and `best_hand` for one hand, `game` for a variant's showdowns and tables, `equity` for odds, and
`Board` and the calls that end in `_many` for whole arrays. A bad value raises a `PokerError`, and a wrong type a
`TypeError`. The examples in every docstring assume `import pokereval as pe`.
"""

from pokereval import _core
from pokereval._core import backend, evaluate

__version__ = "0.2.0"

# Everything else loads on first use, so that ranking a hand pays for nothing more.
_HOMES = {
    "_support.errors": "PokerError CardError RangeError RuleError",
    "_cards.card": "Card cards",
    "_cards.deck": "Deck",
    "_rankings.hand": "Hand",
    "_rankings.ranking": "Ranking ranking best_hand evaluate_many",
    "_showdown.showdown": "Showdown Pot Award",
    "_dealing.event": "Event",
    "_dealing.choice": "Choice",
    "_dealing.deal": "Deal",
    "_dealing.match": "Match",
    "_dealing.simulation": "Simulation",
    "_games.game": "Game",
    "_games.files": "game games load_game",
    "_table.table": "Table",
    "_table.session": "Session",
    "_ranges.range": "Range",
    "_equity.result": "Equity",
    "_equity.equity": "equity",
    "_equity.combo_equity": "combo_equity",
    "_equity.odds": "odds",
    "_equity.odds_result": "Odds",
    "_equity.out": "Out",
    "_equity.outs": "outs",
    "_equity.grid": "plot_grid",
    "_equity.holds.holds": "holds holds_many",
    "_equity.holds.result": "Hold",
    "_equity.icm": "icm",
    "_training.combos": "COMBOS combo_index starting_hand",
    "_training.board": "Board",
    "_training.tables": "Tables",
    "_training.indexer": "Indexer",
    "_training.equity_many": "equity_many",
    "_training.features": "Features features features_many",
}

__all__ = [
    "COMBOS",
    "Award",
    "Board",
    "Card",
    "CardError",
    "Choice",
    "Deal",
    "Deck",
    "Equity",
    "Event",
    "Features",
    "Game",
    "Hand",
    "Hold",
    "Indexer",
    "Match",
    "Odds",
    "Out",
    "PokerError",
    "Pot",
    "Range",
    "RangeError",
    "Ranking",
    "RuleError",
    "Session",
    "Showdown",
    "Simulation",
    "Table",
    "Tables",
    "backend",
    "best_hand",
    "cards",
    "combo_equity",
    "combo_index",
    "equity",
    "equity_many",
    "evaluate",
    "evaluate_many",
    "features",
    "features_many",
    "game",
    "games",
    "holds",
    "holds_many",
    "icm",
    "interop",
    "load_game",
    "odds",
    "outs",
    "plot_grid",
    "ranking",
    "starting_hand",
]

TYPE_CHECKING = False  # Importing `typing` for this would take longer than the rest of start-up.
if TYPE_CHECKING:
    from pokereval import interop
    from pokereval import typing as typing  # not in __all__, where it would hide the standard library's
    from pokereval._cards.card import Card, cards
    from pokereval._cards.deck import Deck
    from pokereval._dealing.choice import Choice
    from pokereval._dealing.deal import Deal
    from pokereval._dealing.event import Event
    from pokereval._dealing.match import Match
    from pokereval._dealing.simulation import Simulation
    from pokereval._equity.combo_equity import combo_equity
    from pokereval._equity.equity import equity
    from pokereval._equity.grid import plot_grid
    from pokereval._equity.holds.holds import holds, holds_many
    from pokereval._equity.holds.result import Hold
    from pokereval._equity.icm import icm
    from pokereval._equity.odds import odds
    from pokereval._equity.odds_result import Odds
    from pokereval._equity.out import Out
    from pokereval._equity.outs import outs
    from pokereval._equity.result import Equity
    from pokereval._games.files import game, games, load_game
    from pokereval._games.game import Game
    from pokereval._ranges.range import Range
    from pokereval._rankings.hand import Hand
    from pokereval._rankings.ranking import Ranking, best_hand, evaluate_many, ranking
    from pokereval._showdown.showdown import Award, Pot, Showdown
    from pokereval._support.errors import CardError, PokerError, RangeError, RuleError
    from pokereval._table.session import Session
    from pokereval._table.table import Table
    from pokereval._training.board import Board
    from pokereval._training.combos import COMBOS, combo_index, starting_hand
    from pokereval._training.equity_many import equity_many
    from pokereval._training.features import Features, features, features_many
    from pokereval._training.indexer import Indexer
    from pokereval._training.tables import Tables
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in ("interop", "typing"):
            return import_module(f"pokereval.{name}")
        for home, names in _HOMES.items():
            if name in names.split():
                found = globals()[name] = getattr(import_module(f"pokereval.{home}"), name)
                return found
        raise AttributeError(f"module 'pokereval' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


def _load_notation() -> object:
    import pokereval._cards.notation as notation

    return notation


def _reject_hand(hand: bytes) -> None:
    from pokereval._cards.deck_type import DeckType

    DeckType().reject(hand)


_core.set_fallbacks(_load_notation, _reject_hand)
if _complaint := _core.choose_backend():
    from pokereval._support.start_up import fail_import

    fail_import(_complaint)

del TYPE_CHECKING
