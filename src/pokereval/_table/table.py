"""The Table type, which plays one hand for chips."""

from collections.abc import Mapping
from operator import sub
from typing import Any

from pokereval._betting.plain_hand import PlainHand
from pokereval._betting.start import HandInProgress
from pokereval._betting.views import view_of
from pokereval._cards.shuffler import SupportsShuffle
from pokereval._dealing.choice import Choice
from pokereval._dealing.event import Event
from pokereval._games.game import Game
from pokereval._showdown.showdown import Showdown
from pokereval._support.checks import check_int
from pokereval._support.seeds import Seed
from pokereval._table.redealing import hand_from_view, redeal_hand
from pokereval._table.saving import load, save


class Table:
    """One hand played for chips, a decision at a time. `Game.start` makes one.

    Read `choice`, and answer it with `act`, until it is None. `sum(stacks) + pot` never changes. A Table is mutable, so
    threads that share one need a lock. A notebook shows it as the player to act sees it.

    Examples:
        >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1)
        >>> while table.choice:
        ...     table.act()
        >>> table.net
        (2, -2)
        >>> table.names, table.stacks, table.pot
        (None, (102, 98), 0)
        >>> table.events[0].kind, table.showdowns[0].payouts
        ('deal', (4, 0))
    """

    __module__ = "pokereval"
    __slots__ = ("_choice", "_hand")

    def __init__(self, hand: HandInProgress) -> None:
        if type(hand) is not PlainHand and not isinstance(hand, HandInProgress):  # The first test is a shortcut.
            raise TypeError(
                "do not call Table directly: a Table comes from game.start(stacks), or from Table.from_dict(data)"
            )
        self._hand = hand
        self._choice: Choice | None = None  # This is built on first use.

    @property
    def choice(self) -> Choice | None:
        """The next decision, with only what its seat may see, or None when the hand is over."""
        if self._choice is None:
            self._choice = self._hand.choice()
        return self._choice

    def act(self, answer: Any = None, amount: int | None = None) -> None:
        """Answers the choice, and plays on to the next.

        Args:
            answer: One of `choice.options`, or some of its cards. None takes the default, which checks or calls
                where it may. "all-in" makes the largest legal bet or raise, or calls if there is none. "call" also
                checks, and "bet" and "raise" stand for each other. A bid is any of `choice.amounts`, or 0 to pass.
            amount: For "bet" and "raise", the seat's total for this round. It must be one of `choice.amounts`, and
                defaults to the minimum.

        Raises:
            RuleError: The answer is illegal, or the hand is over. The message says what is legal and why, and
                nothing changes.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2))
            >>> table.act("raise", 6)
            >>> table.act("fold")
            >>> table.net
            (-2, 2)
        """
        try:
            self._hand, self._choice = self._hand.after(answer, amount), None
        except BaseException:
            self._hand = self._hand.restored()
            raise

    @property
    def game(self) -> Game:
        """The game that was dealt. It stays the same if the hand turns into that game's fallback."""
        game: Game = self._hand.game
        return game

    @property
    def names(self) -> tuple[str, ...] | None:
        """Each player's name, if they were given."""
        return self._hand.structure.names

    @property
    def stacks(self) -> tuple[int, ...]:
        """The chips that each player has not put in."""
        return self._hand.betting.stacks

    @property
    def pot(self) -> int:
        """The chips in the pot, with this round's bets. Any that are left at the end are the next `dead_money`."""
        return self._hand.betting.pot

    @property
    def net(self) -> tuple[int, ...]:
        """Each player's gain or loss so far."""
        return tuple(map(sub, self._hand.betting.stacks, self._hand.first_stacks))

    @property
    def expected_net(self) -> tuple[float, ...]:
        """Each player's `net`, averaged over the cards that were dealt after the last choice.

        This takes the luck out of a hand that ends all in. Folded cards count as unseen. The average is exact where
        `equity` would be, and otherwise comes from a sample that is the same each time. It equals `net` until the hand
        is over, and for a history that does not name the cards of a player who was still in. The manual's page on
        search has the details.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2), hands=["As Ad", "Ks Kd"], seed=1)
            >>> table.act("all-in")
            >>> table.act("call")
            >>> table.net, [round(chips, 1) for chips in table.expected_net]
            ((100, -100), [65.3, -65.3])
        """
        # This import loads the equity code, which playing a hand does not need.
        from pokereval._table.run_outs.expected_net import expected_net

        return tuple(map(float, expected_net(self._hand) or self.net))

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened, including the hidden cards. Send players a `view` instead."""
        return tuple(self._hand.events)

    @property
    def showdowns(self) -> tuple[Showdown, ...]:
        """The result of each time that the pot was paid, even to a seat that won without showing its cards."""
        return self._hand.showdowns

    def view(self, seat: int | None) -> dict[str, Any]:
        """Returns all that one player may know, ready to send to them.

        Args:
            seat: The player, or None for a spectator.

        Returns:
            JSON types, with None for each hidden card. The manual's page on tables lists the keys.

        Raises:
            RuleError: There is no such player.

        Examples:
            >>> pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1).view(0)["hands"]
            [['Td', '5c'], [None, None]]
        """
        last = len(self._hand.first_stacks) - 1
        return view_of(self._hand, None if seat is None else check_int("seat", seat, 0, last))

    def copy(self) -> "Table":
        """Returns an independent table at the same point, with the same cards to come. The two share any `rng`.

        A copy takes constant time in a game with plain steps, such as hold'em, stud or draw. Other games play the hand
        again. A search that must not know the hidden cards needs `redeal` instead.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2))
            >>> table.copy().act("fold")
            >>> table.choice.options
            ('fold', 'call', 'raise')
        """
        return Table(self._hand.copy())

    def redeal(self, seat: int, ranges: Mapping[int, Any] | None = None, *, seed: Seed = None) -> "Table":
        """Returns a copy that looks the same to one seat, with every card that the seat has not seen dealt afresh.

        Args:
            seat: The seat whose knowledge is kept.
            ranges: Maps up to ten other seats to anything that `Range` takes. A range is for the hole cards that the
                seat holds now, or held when it folded; in stud, for its first down cards. The hands are drawn
                together by their weights, from the cards that `seat` has not seen.
            seed: The same seed gives the same copy, whatever this table's hidden cards are.

        Returns:
            A table with the same `view` for that seat.

        Raises:
            RuleError: There is no such seat, or the game's steps are not plain.
            RangeError: A range cannot be read, or the ranges cannot be dealt together.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1)
            >>> other = table.redeal(0, seed=2)
            >>> other.view(0) == table.view(0), other.view(1) == table.view(1)
            (True, False)
            >>> pe.starting_hand(table.redeal(0, {1: "AA"}).view(1)["hands"][1])
            'AA'
        """
        hand = self._hand
        if ranges is None and type(hand) is PlainHand and (fresh := hand.quick_redeal(seat, seed)):
            return Table(fresh)
        return Table(redeal_hand(hand, seat, ranges, seed))

    @classmethod
    def from_view(cls, view: Mapping[str, Any], *, game: Game | str | None = None, seed: Seed = None) -> "Table":
        """Builds a table that has this view, so that a bot which is sent only views can search.

        Args:
            view: A dict that `Table.view` returned.
            game: The game, if it is not the catalogue's game of the name in the view.
            seed: The same seed gives the same hidden cards.

        Returns:
            A table whose hidden cards are dealt at random.

        Raises:
            RuleError: No table could give this view, or the game's steps are not plain.

        Examples:
            >>> view = pe.game("holdem").start([100, 100], blinds=(1, 2)).view(1)
            >>> pe.Table.from_view(view).view(1) == view
            True
        """
        return cls(hand_from_view(view, game, seed))

    def to_dict(self) -> dict[str, Any]:
        """Returns the table as JSON types, which `from_dict` can open in this or any later release.

        The result holds the order of the deck, so keep it secret from the players.

        Examples:
            >>> pe.game("holdem").start([100, 100], blinds=(1, 2)).to_dict()["format"]
            1
        """
        return save(self._hand)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], *, rng: SupportsShuffle | None = None) -> "Table":
        """Opens a saved hand.

        Args:
            data: A dict that `to_dict` returned.
            rng: The source of any later shuffle. If the saved table had an `rng` and none is given here, the operating
                system's secure one is used.

        Returns:
            A table at the same point.

        Raises:
            RuleError: The data is damaged, or describes a hand that could not have happened.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2))
            >>> pe.Table.from_dict(table.to_dict()).choice == table.choice
            True
        """
        return cls(load(data, rng))

    def __copy__(self) -> "Table":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Table":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return Table.from_dict, (self.to_dict(),)

    def _repr_html_(self) -> str:
        from pokereval._table.notebook import table_html

        return table_html(self._hand)

    def __repr__(self) -> str:
        prompt = self._hand.prompt
        state = (
            f"seat {prompt.seat} to choose" if prompt else "waiting for cards" if self._hand.awaits_cards else "over"
        )
        return f"<Table of {self.game.name}: stacks={self.stacks}, pot={self.pot}, {state}>"


def hand_of(table: Table) -> HandInProgress:
    """Returns a table's hand, for the other layers. This is a function so that Table has no public name for it."""
    return table._hand  # noqa: SLF001
