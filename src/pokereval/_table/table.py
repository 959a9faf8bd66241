"""The Table type."""

from collections.abc import Mapping
from operator import sub
from typing import Any

from pokereval._betting.plain_hand import PlainHand
from pokereval._betting.start import HandInProgress
from pokereval._betting.views import view_of
from pokereval._cards.shuffler import Shuffles
from pokereval._dealing.choice import Choice
from pokereval._dealing.event import Event
from pokereval._games.game import Game
from pokereval._showdown.showdown import Showdown
from pokereval._support.checks import check_int
from pokereval._support.seeds import Seed
from pokereval._table.redealing import hand_from_view, redealt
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
    """

    __module__ = "pokereval"
    __slots__ = ("_choice", "_hand")

    def __init__(self, hand: HandInProgress) -> None:
        if type(hand) is not PlainHand and not isinstance(hand, HandInProgress):  # The first test is quicker.
            raise TypeError("a Table comes from game.start(stacks), or from Table.from_dict(data)")
        self._hand = hand
        self._choice: Choice | None = None  # made when it is first asked for

    @property
    def choice(self) -> Choice | None:
        """The decision that waits, with only what its seat may see; None when the hand is over."""
        if self._choice is None:
            self._choice = self._hand.choice()
        return self._choice

    def act(self, answer: Any = None, amount: int | None = None) -> None:
        """Answers the choice, and plays on to the next.

        Args:
            answer: One of `choice.options`, or some of its cards. None takes the default, which checks or calls
                where it may. "all-in" puts in the most that the seat may. "call" also checks, and "bet" and "raise"
                stand for each other. A bid is any of `choice.amounts`, or 0.
            amount: For "bet" and "raise", the seat's total for this round: one of `choice.amounts`, by default the
                least.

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
        """The game that the hand began as."""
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
        """All other chips, this round's bets too. What is left at the end is the next hand's `dead_money`."""
        return self._hand.betting.pot

    @property
    def net(self) -> tuple[int, ...]:
        """Each player's gain or loss so far."""
        return tuple(map(sub, self._hand.betting.stacks, self._hand.first_stacks))

    @property
    def expected_net(self) -> tuple[float, ...]:
        """Each player's `net`, averaged over the cards that were dealt after the last choice.

        It takes the luck out of a hand that ends all in. Folded cards count as unseen. It is exact where `equity` would
        be, and otherwise the same each time. It is just `net` until the hand is over, and for a history that does not
        name the cards of a player who was still in. The manual's page on search has the details.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2), hands=["As Ad", "Ks Kd"], seed=1)
            >>> table.act("all-in")
            >>> table.act("call")
            >>> table.net, [round(chips, 1) for chips in table.expected_net]
            ((100, -100), [65.3, -65.3])
        """
        from pokereval._table.run_outs.expected_net import expected_net  # It loads equity, which play does without.

        return tuple(map(float, expected_net(self._hand) or self.net))

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has happened, hidden cards included. Send players a `view` instead."""
        return tuple(self._hand.events)

    @property
    def showdowns(self) -> tuple[Showdown, ...]:
        """Each time that the pot was paid, even to a seat that won unopposed and need not show its cards."""
        return self._hand.showdowns

    def view(self, seat: int | None) -> dict[str, Any]:
        """Gives all that one player may know, ready to send to them.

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
        """Gives an independent table at the same point, with the same cards to come. It shares any `rng`.

        In a game with plain steps it takes constant time. Other games play the hand again. A search that must not know
        the hidden cards needs `redeal` instead.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2))
            >>> table.copy().act("fold")
            >>> table.choice.options
            ('fold', 'call', 'raise')
        """
        return Table(self._hand.copy())

    def redeal(self, seat: int, ranges: Mapping[int, Any] | None = None, *, seed: Seed = None) -> "Table":
        """Gives a copy that one seat cannot tell from this table, with every card that it has not seen dealt afresh.

        Args:
            seat: The seat whose knowledge is kept.
            ranges: Maps up to ten other seats to anything that `Range` takes. A range is for the hole cards that the
                seat holds now, or held when it folded; in stud, for its first down cards. The hands are drawn
                together by their weights, from the cards that `seat` has not seen.
            seed: Gives the same copy, whatever the hidden cards here are.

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
        return Table(redealt(hand, seat, ranges, seed))

    @classmethod
    def from_view(cls, view: Mapping[str, Any], *, game: Game | str | None = None, seed: Seed = None) -> "Table":
        """Makes some table that gives this view, so that a bot which is sent only views can search.

        Args:
            view: What `Table.view` gave.
            game: The game, if it is not the catalogue's game of the name in the view.
            seed: Gives the same hidden cards.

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
        """Gives JSON types for `from_dict`, in this or any later release. They hold the deck's order: keep them secret.

        Examples:
            >>> pe.game("holdem").start([100, 100], blinds=(1, 2)).to_dict()["format"]
            1
        """
        return save(self._hand)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], *, rng: Shuffles | None = None) -> "Table":
        """Opens a saved hand.

        Args:
            data: What `to_dict` gave.
            rng: Makes any later shuffle. Without it, a table that had one uses the operating system's secure one.

        Returns:
            A table at the same point.

        Raises:
            RuleError: The data is damaged, or could not have happened.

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
    """The way in for the other layers. It is a function so that Table needs no public name for it."""
    return table._hand  # noqa: SLF001
