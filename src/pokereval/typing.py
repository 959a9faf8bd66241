"""Names for annotating your own code. They are also the types that the API reference speaks of."""

from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._dealing.choice import Strategy
from pokereval._equity.seats import Seat
from pokereval._rankings.goals import Goal
from pokereval._support.literals import ChoiceKind, EventKind, Limit, Method, MethodUsed
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

__all__ = [
    "Cards",
    "CardsOrBlanks",
    "ChoiceKind",
    "EventKind",
    "Goal",
    "Limit",
    "Method",
    "MethodUsed",
    "Progress",
    "Seat",
    "Seed",
    "Strategy",
    "Wild",
]
