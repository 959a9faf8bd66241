"""A fast poker hand evaluator: high, low, wild cards, any variant, pots and equity."""

from pokereval._core import backend, evaluate

__version__ = "0.1.0"

# Everything else loads on first use, so that ranking a hand pays for nothing more.
_HOMES = {
    "_errors": "PokerError CardError RangeError RuleError",
    "_cards": "Card cards",
    "_deck": "Deck",
    "_rankings.hand": "Hand",
    "_rankings.evaluator": "Ranking ranking best_hand evaluate_many",
    "_variants.variant": "Game",
    "_variants.files": "game games load_game",
    "_variants.showdown": "Showdown Pot Award",
    "_dealing.records": "Choice Deal Event",
    "_dealing.match": "Match",
    "_dealing.simulation": "Simulation",
    "_odds.ranges": "Range",
    "_odds.result": "Equity",
    "_odds.questions": "equity combo_equity outs Out",
    "_odds.grid": "plot_grid",
}

__all__ = [
    "Award",
    "Card",
    "CardError",
    "Choice",
    "Deal",
    "Deck",
    "Equity",
    "Event",
    "Game",
    "Hand",
    "Match",
    "Out",
    "PokerError",
    "Pot",
    "Range",
    "RangeError",
    "Ranking",
    "RuleError",
    "Showdown",
    "Simulation",
    "backend",
    "best_hand",
    "cards",
    "combo_equity",
    "equity",
    "evaluate",
    "evaluate_many",
    "game",
    "games",
    "interop",
    "load_game",
    "outs",
    "plot_grid",
    "ranking",
]

TYPE_CHECKING = False  # Importing `typing` for this would take longer than the rest of start-up.
if TYPE_CHECKING:
    from pokereval import interop
    from pokereval._cards import Card, cards
    from pokereval._dealing.match import Match
    from pokereval._dealing.records import Choice, Deal, Event
    from pokereval._dealing.simulation import Simulation
    from pokereval._deck import Deck
    from pokereval._errors import CardError, PokerError, RangeError, RuleError
    from pokereval._odds.grid import plot_grid
    from pokereval._odds.questions import Out, combo_equity, equity, outs
    from pokereval._odds.ranges import Range
    from pokereval._odds.result import Equity
    from pokereval._rankings.evaluator import Ranking, best_hand, evaluate_many, ranking
    from pokereval._rankings.hand import Hand
    from pokereval._variants.files import game, games, load_game
    from pokereval._variants.showdown import Award, Pot, Showdown
    from pokereval._variants.variant import Game
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name == "interop":
            return import_module("pokereval.interop")
        for home, names in _HOMES.items():
            if name in names.split():
                found = globals()[name] = getattr(import_module(f"pokereval.{home}"), name)
                return found
        raise AttributeError(f"module 'pokereval' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]


del TYPE_CHECKING
