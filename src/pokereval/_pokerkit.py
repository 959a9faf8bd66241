"""Our games as PokerKit hand types."""

from abc import ABCMeta
from typing import Any, ClassVar, Self, cast
from weakref import WeakValueDictionary

import pokerkit

from pokereval import _core
from pokereval._games.game import Game
from pokereval._rankings.hand import Hand
from pokereval._rules.rules import rules_of
from pokereval._support.errors import CardError, RuleError

_LABELS = {"pair": "One pair"}


def _ours(cards: Any) -> bytes:
    return _core.read(list(map(repr, pokerkit.Card.clean(cards))))


class HandType(ABCMeta):
    """Classes made at run time have no importable name, so they pickle as the call that makes them."""


class _GameHand(pokerkit.Hand, metaclass=HandType):
    low = False  # Our values rise with strength in low games too.
    game: ClassVar[Game]
    side: ClassVar[str]

    def __init__(self, cards: Any, hand: Hand | None = None) -> None:
        rules = rules_of(self.game)
        evaluator = rules.scoring.sides[rules.side_number(self.side)].evaluator
        if hand is None and evaluator is not None:
            hand = evaluator.best_hand(_ours(cards))
        if hand is None:
            raise ValueError(f"these cards make no hand for the {self.side} side of {self.game.name}")
        self._hand = hand

    @classmethod
    def from_game(cls, hole_cards: Any, board_cards: Any = ()) -> Self:
        """Raises ValueError, as PokerKit expects, when the cards make no hand."""
        hole, board = list(_ours(hole_cards)), list(_ours(board_cards))
        hand = cls.game.best_hand(hole, board, side=cls.side)
        if hand is None:
            raise CardError(f"these cards make no hand for the {cls.side} side of {cls.game.name}")
        return cls((), hand)

    @property
    def cards(self) -> tuple[pokerkit.Card, ...]:
        return tuple(pokerkit.Card.parse("".join(map(str, self._hand.cards))))

    @property
    def entry(self) -> pokerkit.Entry:
        name = _LABELS.get(self._hand.category) or self._hand.category.replace("-", " ").capitalize()
        labels = {label.value: label for label in pokerkit.Label}
        return pokerkit.Entry(self._hand.value, labels.get(name, pokerkit.Label.HIGH_CARD))

    def __str__(self) -> str:
        return f"{self._hand} ({self!r})"


# PokerKit compares only hands of one class, so a class is reused for as long as anything holds it.
_made: WeakValueDictionary[tuple[Game, str], type[pokerkit.Hand]] = WeakValueDictionary()


def hand_type(game: Game, side: str) -> type[pokerkit.Hand]:
    made = _made.get((game, side)) or _make(game, side)
    _made[game, side] = made
    return made


def _make(game: Game, side: str) -> type[pokerkit.Hand]:
    rules = rules_of(game)
    scoring = rules.scoring
    if (
        scoring.counts.markers.most
        or scoring.cares_what_shows
        or scoring.deck_type.jokers
        or not rules.pot.payout.is_ordinary
    ):
        raise RuleError(f"PokerKit gives a hand type only hole cards and a board, which do not settle {game.name}")
    return cast("type[pokerkit.Hand]", HandType(f"{game.name} {side}", (_GameHand,), {"game": game, "side": side}))
