"""Our games as PokerKit hand types."""

import copyreg
from abc import ABCMeta
from functools import lru_cache
from typing import Any, ClassVar, Self, cast

import pokerkit

from pokereval._games.game import Game
from pokereval._rankings.hand import Hand
from pokereval._support.errors import CardError, RuleError
from pokereval.interop import from_pokerkit, pokerkit_hand_type, to_pokerkit

_LABELS = {"pair": "One pair"}


class _Picklable(ABCMeta):
    """Classes made at run time have no importable name, so they pickle as the call that makes them."""


class _GameHand(pokerkit.Hand, metaclass=_Picklable):
    low = False  # Our values rise with strength in low games too.
    game: ClassVar[Game]
    side: ClassVar[str]

    def __init__(self, cards: Any, hand: Hand | None = None) -> None:
        ranking = self.game._rules.sides[self.game.sides.index(self.side)].ranking
        if hand is None and ranking is not None:
            hand = ranking.best_hand(from_pokerkit(pokerkit.Card.clean(cards)))
        if hand is None:
            raise ValueError(f"these cards make no hand for the {self.side} side of {self.game.name}")
        self._hand = hand

    @classmethod
    def from_game(cls, hole_cards: Any, board_cards: Any = ()) -> Self:
        """Raises ValueError, as PokerKit expects, when the cards make no hand."""
        hole, board = (from_pokerkit(pokerkit.Card.clean(cards)) for cards in (hole_cards, board_cards))
        hand = cls.game.best_hand(hole, board, side=cls.side)
        if hand is None:
            raise CardError(f"these cards make no hand for the {cls.side} side of {cls.game.name}")
        return cls((), hand)

    @property
    def cards(self) -> tuple[pokerkit.Card, ...]:
        return to_pokerkit(self._hand.cards)

    @property
    def entry(self) -> pokerkit.Entry:
        name = _LABELS.get(self._hand.category) or self._hand.category.replace("-", " ").capitalize()
        labels = {label.value: label for label in pokerkit.Label}
        return pokerkit.Entry(self._hand.value, labels.get(name, pokerkit.Label.HIGH_CARD))

    def __str__(self) -> str:
        return f"{self._hand} ({self!r})"


def _as_call(kind: Any) -> Any:
    return pokerkit_hand_type, (kind.game, kind.side)


copyreg.pickle(_Picklable, _as_call)


@lru_cache(256)
def hand_type(game: Game, side: str) -> type[pokerkit.Hand]:
    rules = game._rules
    if rules.markers[1] or rules.cares_what_shows or rules.deck_type.jokers or rules.payout != "pot":
        raise RuleError(f"PokerKit gives a hand type only hole cards and a board, which do not settle {game.name}")
    return cast("type[pokerkit.Hand]", _Picklable(f"{game.name} {side}", (_GameHand,), {"game": game, "side": side}))
