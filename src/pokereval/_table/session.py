"""The Session type, which plays hand after hand for chips."""

from collections.abc import Mapping
from typing import Any

from pokereval._betting.session_state import SessionState
from pokereval._cards.shuffler import SupportsShuffle
from pokereval._support.errors import RuleError
from pokereval._table.session_saving import load_session, save_session
from pokereval._table.table import Table, hand_of


class Session:
    """Hand after hand for chips, with betting. `Game.session` makes one.

    The button moves, a pot is carried, and the game's `ending` is followed. A player with no chips and no claim on the
    pot leaves. `sum(stacks) + pot` never changes. A Session is mutable, so threads that share one need a lock.

    Examples:
        >>> session = pe.game("holdem").session([10, 20, 30], blinds=(1, 2), seed=1)
        >>> while table := session.deal():
        ...     while table.choice:
        ...         table.act("all-in")
        >>> sorted(session.stacks)
        [0, 0, 60]
        >>> session.players, session.pot, session.table.stacks
        ((0, 1, 2), 0, (0, 0, 60))
    """

    __module__ = "pokereval"
    __slots__ = ("_is_settled", "_players", "_state", "_table")

    def __init__(self, state: SessionState) -> None:
        if not isinstance(state, SessionState):
            raise TypeError(
                "do not call Session directly: a Session comes from game.session(stacks), "
                "or from Session.from_dict(data)"
            )
        self._state = state
        self._table: Table | None = None
        self._players: tuple[int, ...] = ()
        self._is_settled = True  # whether the state has the result of the latest hand

    def _current(self) -> SessionState:
        """Returns the state, after settling the latest hand if it has ended. A table cannot tell its session so."""
        if not self._is_settled and self._table and self._table.choice is None:
            self._is_settled = True
            self._state.settle(hand_of(self._table), self._players)
        return self._state

    def deal(self, **stakes: Any) -> Table | None:
        """Starts the next hand.

        Args:
            **stakes: Any stakes that `Game.session` takes, except `dead_money`. They apply from this hand on.

        Returns:
            A table to play to its end, or None when too few players are left.

        Raises:
            RuleError: A hand is under way, or the stakes do not fit together. Nothing changes.

        Examples:
            >>> session = pe.game("holdem").session([100, 100], blinds=(1, 2))
            >>> session.deal().act("fold")
            >>> session.deal(blinds=(5, 10))
            <Table of holdem: stacks=(89, 96), pot=15, seat 1 to choose>
        """
        state = self._current()
        if not self._is_settled:
            raise RuleError("a hand is under way: play `session.table` to its end before dealing another")
        if stakes:
            state.change_stakes(stakes)
        if state.is_over:
            return None
        players = state.seated()
        self._table, self._players, self._is_settled = Table(state.deal(players)), players, False
        return self._table

    @property
    def stacks(self) -> tuple[int, ...]:
        """Each player's chips after the last finished hand, in the order that they were given."""
        return tuple(self._current().stacks)

    @property
    def pot(self) -> int:
        """The chips that the last finished hand left for the next."""
        return self._current().pot

    @property
    def table(self) -> Table | None:
        """The latest hand, or None before the first."""
        return self._table

    @property
    def players(self) -> tuple[int, ...]:
        """The player in each seat of `table`, as an index into `stacks`."""
        return self._players

    def to_dict(self) -> dict[str, Any]:
        """Returns the session as JSON types, which `from_dict` can open in this or any later release.

        The result holds the seed, so keep it secret from the players.

        Examples:
            >>> pe.game("holdem").session([100, 100], blinds=(1, 2)).to_dict()["format"]
            1
        """
        return save_session(self._current(), self._table, self._players)

    @classmethod
    def from_dict(cls, data: Mapping[str, Any], *, rng: SupportsShuffle | None = None) -> "Session":
        """Opens a saved session, with its latest table.

        Args:
            data: A dict that `to_dict` returned.
            rng: The source of any later shuffle. If the saved session had an `rng` and none is given here, the
                operating system's secure one is used.

        Returns:
            A session at the same point.

        Raises:
            RuleError: The data is damaged.

        Examples:
            >>> session = pe.game("holdem").session([100, 100], blinds=(1, 2))
            >>> table = session.deal()
            >>> pe.Session.from_dict(session.to_dict()).table.choice == table.choice
            True
        """
        state, table, players = load_session(data, rng)
        session = cls(state)
        session._table, session._players, session._is_settled = table, players, table is None or table.choice is None
        return session

    def __reduce__(self) -> tuple[Any, ...]:
        return Session.from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"<Session of {self._state.starter.rules.name}: stacks={self.stacks}, pot={self.pot}>"


def state_of(session: Session) -> SessionState:
    """Returns a session's state, for the other layers. This is a function so that Session has no public name for it."""
    return session._current()  # noqa: SLF001
