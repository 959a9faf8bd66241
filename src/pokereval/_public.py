"""The one list of the public names, each with the module that defines it.

Type checkers and the manual read these imports. The package never runs them, since loading every module would slow
each program's start. It looks a name up here when the name is first used, and imports only that name's module.
"""

from pokereval import interop as interop
from pokereval._cards.card import Card as Card
from pokereval._cards.card import cards as cards
from pokereval._cards.deck import Deck as Deck
from pokereval._core import backend as backend
from pokereval._core import evaluate as evaluate
from pokereval._dealing.choice import Choice as Choice
from pokereval._dealing.deal import Deal as Deal
from pokereval._dealing.event import Event as Event
from pokereval._dealing.match import Match as Match
from pokereval._dealing.simulation import Simulation as Simulation
from pokereval._equity.combo_equity import combo_equity as combo_equity
from pokereval._equity.equity import equity as equity
from pokereval._equity.equity_result import Equity as Equity
from pokereval._equity.grid import plot_grid as plot_grid
from pokereval._equity.holds.holds import Hold as Hold
from pokereval._equity.holds.holds import holds as holds
from pokereval._equity.holds.holds import holds_many as holds_many
from pokereval._equity.icm import icm as icm
from pokereval._equity.odds import Odds as Odds
from pokereval._equity.odds import odds as odds
from pokereval._equity.outs import Out as Out
from pokereval._equity.outs import outs as outs
from pokereval._games.files import game as game
from pokereval._games.files import games as games
from pokereval._games.files import load_game as load_game
from pokereval._games.game import Game as Game
from pokereval._ranges.range import Range as Range
from pokereval._rankings.hand import Hand as Hand
from pokereval._rankings.ranking import Ranking as Ranking
from pokereval._rankings.ranking import best_hand as best_hand
from pokereval._rankings.ranking import evaluate_many as evaluate_many
from pokereval._rankings.ranking import ranking as ranking
from pokereval._showdown.showdown import Award as Award
from pokereval._showdown.showdown import Pot as Pot
from pokereval._showdown.showdown import Showdown as Showdown
from pokereval._support.errors import CardError as CardError
from pokereval._support.errors import PokerError as PokerError
from pokereval._support.errors import RangeError as RangeError
from pokereval._support.errors import RuleError as RuleError
from pokereval._table.session import Session as Session
from pokereval._table.table import Table as Table
from pokereval._training.board import Board as Board
from pokereval._training.combos import COMBOS as COMBOS
from pokereval._training.combos import combo_index as combo_index
from pokereval._training.combos import starting_hand as starting_hand
from pokereval._training.equity_many import equity_many as equity_many
from pokereval._training.features import Features as Features
from pokereval._training.features import features as features
from pokereval._training.features import features_many as features_many
from pokereval._training.indexer import Indexer as Indexer
from pokereval._training.tables import Tables as Tables
