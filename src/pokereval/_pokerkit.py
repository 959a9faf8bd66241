"""Wraps our games as PokerKit hand types, for `interop.pokerkit_hand_type`."""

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


def _read_cards(cards: Any) -> bytes:
    """Returns our card numbers for cards in any form that PokerKit accepts."""
    return _core.read_cards(list(map(repr, pokerkit.Card.clean(cards))))


class HandType(ABCMeta):
    """The metaclass of our hand types.

    A class that is made at run time has no importable name. `interop` registers this metaclass with `copyreg`, so that
    such a class pickles as the call that makes it.
    """


class _GameHand(pokerkit.Hand, metaclass=HandType):
    """The base of our hand types. Each subclass sets the game and the side that it ranks."""

    low = False  # Our values rise with strength in low games too.
    game: ClassVar[Game]
    side: ClassVar[str]

    def __init__(self, cards: Any, hand: Hand | None = None) -> None:
        rules = rules_of(self.game)
        evaluator = rules.scoring.sides[rules.side_number(self.side)].evaluator
        if hand is None and evaluator is not None:
            hand = evaluator.best_hand(_read_cards(cards))
        if hand is None:
            raise ValueError(f"these cards make no hand for the {self.side} side of {self.game.name}")
        self._hand = hand

    @classmethod
    def from_game(cls, hole_cards: Any, board_cards: Any = ()) -> Self:
        """Returns the best hand. If the cards make none, it raises a ValueError, as PokerKit expects."""
        hole, board = list(_read_cards(hole_cards)), list(_read_cards(board_cards))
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
_hand_types: WeakValueDictionary[tuple[Game, str], type[pokerkit.Hand]] = WeakValueDictionary()


def hand_type(game: Game, side: str) -> type[pokerkit.Hand]:
    """Returns the PokerKit hand type for one side of a game."""
    return _hand_types.get((game, side)) or _hand_types.setdefault((game, side), _new_hand_type(game, side))


def _new_hand_type(game: Game, side: str) -> type[pokerkit.Hand]:
    rules = rules_of(game)
    scoring = rules.scoring
    if (
        scoring.counts.markers.max
        or scoring.up_cards_matter
        or scoring.deck_type.jokers
        or not rules.pot.payout.is_ordinary
    ):
        raise RuleError(
            f"PokerKit gives a hand type only hole cards and a board, which do not settle {game.name}: "
            "use the game's own showdown"
        )
    return cast("type[pokerkit.Hand]", HandType(f"{game.name} {side}", (_GameHand,), {"game": game, "side": side}))
