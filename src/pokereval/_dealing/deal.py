"""The Deal type, which holds the cards and events of one deal at its showdown."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pokereval._cards.card import Card, card_names
from pokereval._cards.notation import cards_text
from pokereval._dealing.event import Event
from pokereval._showdown.showdown import Showdown
from pokereval._support.hints import public_name

if TYPE_CHECKING:
    from pokereval import Game
else:
    Game = public_name("Game")


@dataclass(frozen=True, repr=False)
class Deal:
    """The table at a showdown, from `Game.deal`. Hands, board, markers, stock and muck hold the deck between them.

    Attributes:
        game: The game that was played. If nobody opened, this may be the fallback of the game that was dealt.
        hands: Each seat's cards, or None if it folded.
        board: The community cards.
        markers: Table cards that nobody plays.
        stock: The cards that were never dealt.
        muck: The discards and the folded hands.
        exposed: Every card that any seat has had face up, in the order dealt.
        wilds: Each seat's own wild cards, in games where seats buy them.
        declared: Each seat's declaration, in games that have one.
        events: Everything that happened, in order. Printing the Deal lists them.

    Examples:
        >>> pe.game("holdem").deal(2, seed=1)
        <Deal of holdem: hands=['Td 5c', '4d 7s'], board='Ah 8d 6d Ts 3c'>
    """

    __module__ = "pokereval"

    game: Game
    hands: tuple[tuple[Card, ...] | None, ...]
    board: tuple[Card, ...]
    markers: tuple[Card, ...]
    stock: tuple[Card, ...]
    muck: tuple[Card, ...]
    exposed: tuple[Card, ...]
    wilds: tuple[str | None, ...] | None
    declared: tuple[str | None, ...] | None
    events: tuple[Event, ...]

    def showdown(
        self,
        *,
        bets: Iterable[int] | None = None,
        dead_money: int = 0,
        declared: Iterable[str | None] | None = None,
        antes: int | Iterable[int] | None = None,
        rake: int = 0,
        names: Iterable[str] | None = None,
    ) -> Showdown:
        """Pays the pots, as `Game.showdown` does for these cards.

        Args:
            bets: The total that each seat has bet.
            dead_money: Chips already in the main pot.
            declared: Declarations to use instead of those that the seats made during the deal.
            antes: Chips for the main pot: one number for all, or one each.
            rake: Chips for the house.
            names: What to call each seat.

        Returns:
            The winners of each pot, and each seat's chips.

        Raises:
            RuleError: The chips or declarations do not fit the seats.

        Examples:
            >>> pe.game("holdem").deal(2, seed=1).showdown(bets=[10, 10]).net
            (10, -10)
        """
        return self.game.showdown(
            self.hands,
            self.board,
            markers=self.markers,
            exposed=self.exposed,
            wilds=self.wilds,
            declared=self.declared if declared is None else declared,
            bets=bets,
            dead_money=dead_money,
            antes=antes,
            rake=rake,
            names=names,
        )

    def to_dict(self) -> dict[str, Any]:
        """Returns the deal as JSON types, with each card as text. It holds every card, hidden or not.

        Examples:
            >>> pe.game("holdem").deal(2, seed=1).to_dict()["hands"]
            [['Td', '5c'], ['4d', '7s']]
        """
        return {
            "game": self.game.name,
            "hands": [None if hand is None else card_names(hand) for hand in self.hands],
            **{key: card_names(getattr(self, key)) for key in ("board", "markers", "stock", "muck", "exposed")},
            "wilds": self.wilds and list(self.wilds),
            "declared": self.declared and list(self.declared),
            "events": [event.to_dict() for event in self.events],
        }

    def __str__(self) -> str:
        return "\n".join(map(str, self.events))

    def _repr_html_(self) -> str:
        from html import escape

        from pokereval._cards.notebook import cards_html, labelled_cards
        from pokereval._support.notebook import block, table

        rows = [
            [f"Seat {seat}", "folded" if hand is None else cards_html(hand)] for seat, hand in enumerate(self.hands)
        ]
        shared = labelled_cards("Board", self.board), labelled_cards("Markers", self.markers)
        return block(f"<b>{escape(self.game.title)}</b>", *shared, table(["", "Cards"], rows))

    def __repr__(self) -> str:
        hands = [hand and cards_text(hand) for hand in self.hands]
        return f"<Deal of {self.game.name}: hands={hands}, board={cards_text(self.board)!r}>"
