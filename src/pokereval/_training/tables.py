"""The `Tables` class, which plays many hands of one game side by side."""

import copyreg
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Lock
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pokereval import _core
from pokereval._betting.plain_hand import PlainHand
from pokereval._betting.structure import Structure, read_structure, table_stakes
from pokereval._cards.notation import BLANK
from pokereval._dealing.dealer import out_of_cards_error
from pokereval._games.game import Game
from pokereval._rules.fields import check_table
from pokereval._rules.rules import rules_of
from pokereval._support.checks import check_int
from pokereval._support.errors import CardError, PokerError, RuleError
from pokereval._support.outputs import check_out
from pokereval._support.parallel import on_threads, thread_count
from pokereval._support.seeds import Seed, seed_number
from pokereval._support.wording import alternatives, quoted, with_context
from pokereval._table.table import Table, hand_of
from pokereval._training import table_arguments as arguments
from pokereval._training.table_pickles import read_state, state_of
from pokereval._training.table_setup import TablesSetup, set_up

_MIN_ROWS_PER_THREAD = 2048  # Starting a thread takes about as long as stepping this many rows.
_ROWS_PER_REDEAL = 256  # A row can take a millisecond to redeal, and Ctrl-C is noticed only after this many.
_FIRST_RAISE_ACTION = 2  # The actions before it are fold and call.


class Tables:
    """Many hands of one game, played side by side, with their state given as arrays.

    `Game.tables` is the usual way to make one. There are `n` rows, each of `S` seats. The arrays cannot be written to,
    and show the state at the time that they were asked for. Every call releases the GIL, and threads that share a
    Tables take turns.

    Args:
        game: A game with plain steps, such as hold'em, stud or draw.
        n: The number of rows.
        stacks: As in `Game.tables`.
        sizes: As in `Game.tables`.
        seed: As in `Game.tables`.
        **stakes: As in `Game.tables`.

    Raises:
        RuleError: As in `Game.tables`.

    Examples:
        >>> tables = pe.game("holdem").tables(3, [100, 100], blinds=(1, 2), seed=1)
        >>> tables.actions
        ('fold', 'call', 'raise 0.5', 'raise 1', 'all-in')
        >>> tables.step([0, 1, 4])
        >>> tables.terminated, tables.to_call
        (array([ True, False, False]), array([ 0,  0, 98]))
        >>> tables.current_player, tables.rewards[0]
        (array([-1,  0,  0], dtype=int8), array([ 1, -1]))
        >>> int(tables.pot[2]), tables.wagers[2], tables.stacks[2]
        (102, array([  2, 100]), array([98,  0]))
        >>> tables.legal_action_mask[2]
        array([ True,  True, False, False, False])
        >>> tables.hands.shape, tables.boards.shape, tables.observation_layout["board"]
        ((3, 2, 2), (3, 5), slice(52, 104, None))
    """

    __module__ = "pokereval"
    __slots__ = ("_first_stacks", "_lock", "_rows", "_setup")

    def __init__(
        self,
        game: Game,
        n: int,
        stacks: ArrayLike,
        *,
        sizes: Iterable[float] = (0.5, 1),
        seed: Seed = None,
        **stakes: Any,
    ) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"game must be a Game, such as pe.game('holdem'), not {quoted(game)}")
        count = check_int("n", n, 0, arguments.MAX_ROWS)
        chips = arguments.read_stacks(stacks, count)
        keys = [key for key in Structure._fields if key not in ("stacks", "carry_over")]
        structure = read_structure(rules_of(game), [1] * chips.shape[1], **check_table(stakes, keys))
        setup = set_up(game, table_stakes(rules_of(game), structure), arguments.read_sizes(sizes))
        self._initialize(setup, _core.TablesRows.without_hands(setup.plan, count, seed_number(seed)), chips)
        self.reset()

    def _initialize(self, setup: TablesSetup, rows: _core.TablesRows, first_stacks: NDArray[np.int64]) -> "Tables":
        """Sets the fields and returns self. `first_stacks` has either one row for all the tables, or one for each."""
        self._setup, self._rows, self._first_stacks, self._lock = setup, rows, first_stacks, Lock()
        return self

    @classmethod
    def from_table(cls, table: Table, n: int, *, sizes: Iterable[float] = (0.5, 1), seed: Seed = None) -> "Tables":
        """Makes `n` copies of one table. The copies keep the table's deck, so call `redeal` before a fair rollout.

        Args:
            table: A table of a game with plain steps.
            n: The number of rows.
            sizes: As in `Game.tables`.
            seed: The same seed gives the same resets and redeals.

        Returns:
            Tables whose rows are all at the same point of the hand as `table`.

        Raises:
            RuleError: The game's steps are not plain, the chips are too many, the table has no deck, or a seat began
                with a claim in place of chips.

        Examples:
            >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2))
            >>> pe.Tables.from_table(table, 4).pot
            array([3, 3, 3, 3])
        """
        if not isinstance(table, Table):
            raise TypeError(f"table must be a Table, not {quoted(table)}")
        count, hand = check_int("n", n, 0, arguments.MAX_ROWS), hand_of(table)
        setup = set_up(table.game, hand.stakes, arguments.read_sizes(sizes))
        if not isinstance(hand, PlainHand):
            raise RuleError("a table from a hand history has no deck: pass table.redeal(seat) instead")
        if max(hand.first_stacks) > _core.MAX_TABLES_CHIPS:
            raise arguments.too_many_chips("a stack")
        row = _core.TablesRows.without_hands(setup.plan, 1, seed_number(seed))
        width = setup.plan.chosen_width
        chosen = hand.chosen and b"".join(cards.ljust(width, BLANK)[:width] for cards in hand.chosen.rows)
        shuffles = hand.generator if hand.shuffle is None else row.new_generator()
        if not row.load(0, hand.first_stacks, chosen, hand.log, shuffles, row.new_generator()):
            raise AssertionError("the engine refuses a hand that it has played")
        stacks = np.array([hand.first_stacks], np.int64)
        return cls.__new__(cls)._initialize(setup, row.copies(np.zeros(count, np.int64)), stacks)

    @property
    def actions(self) -> tuple[str, ...]:
        """The name of each action. The manual's page on many tables says what each does."""
        return self._setup.actions

    @property
    def observation_layout(self) -> dict[str, slice]:
        """The columns of each part of an observation. A part that the game has no use for is left out."""
        return self._setup.plan.observation_layout

    def _array(self, name: str) -> NDArray[Any]:
        with self._lock:
            return self._rows.array(name)

    @property
    def current_player(self) -> NDArray[np.int8]:
        """The seat to act in each row, or -1 where the hand is over, with the shape `(n,)`."""
        return self._array("current_player")

    @property
    def legal_action_mask(self) -> NDArray[np.bool_]:
        """Which of `actions` are legal in each row, with the shape `(n, len(actions))`. A finished row has none."""
        return self._array("legal_action_mask")

    @property
    def terminated(self) -> NDArray[np.bool_]:
        """Whether each row's hand is over, with the shape `(n,)`."""
        return self._array("terminated")

    @property
    def rewards(self) -> NDArray[np.int64]:
        """Each seat's gain or loss where the hand is over, and otherwise 0, with the shape `(n, S)`."""
        return self._array("rewards")

    @property
    def hands(self) -> NDArray[np.uint8]:
        """Each seat's cards in the order dealt, padded with 255, with the shape `(n, S, k)`.

        Hidden cards are included, and so are the cards of a seat that has folded.
        """
        return self._array("hands")

    @property
    def boards(self) -> NDArray[np.uint8]:
        """The common cards that have been dealt, face up or not, padded with 255, with the shape `(n, b)`."""
        return self._array("boards")

    @property
    def stacks(self) -> NDArray[np.int64]:
        """The chips that each seat has not put in, with the shape `(n, S)`."""
        return self._array("stacks")

    @property
    def wagers(self) -> NDArray[np.int64]:
        """Each seat's total bet in the current betting round, with the shape `(n, S)`."""
        return self._array("wagers")

    @property
    def pot(self) -> NDArray[np.int64]:
        """All the chips that are in no stack, including this round's wagers, with the shape `(n,)`."""
        return self._array("pot")

    @property
    def to_call(self) -> NDArray[np.int64]:
        """What a call costs the seat to act, with the shape `(n,)`."""
        return self._array("to_call")

    def step(self, actions: ArrayLike, amounts: ArrayLike | None = None, *, threads: int = 1) -> None:
        """Takes one action in each row, and plays on to the next choice. A row that is over ignores its action.

        Args:
            actions: An index into `Tables.actions` for each row, or one index for all the rows.
            amounts: Where an entry is positive, that row's raise is to this total, whichever raise its action names.
            threads: How many threads to use. The number makes no difference to the result.

        Raises:
            RuleError: An action is illegal. The message names the first such row, and no row changes.

        Examples:
            >>> tables = pe.game("holdem").tables(2, [100, 100], blinds=(1, 2))
            >>> tables.step([2, 2], amounts=[0, 11])
            >>> tables.wagers.tolist()
            [[2, 4], [2, 11]]
        """
        count = len(self)
        taken = arguments.one_per_row("actions", arguments.whole_numbers("actions", actions), count)
        totals = None
        if amounts is not None:
            totals = arguments.one_per_row("amounts", arguments.whole_numbers("amounts", amounts), count)
        parts = max(1, min(thread_count(threads), count // _MIN_ROWS_PER_THREAD))
        if parts == 1:
            self._step(taken, totals, parts)
            return
        # Another thread holds the lock, since Ctrl-C would make this one release it while the rows were still changing.
        with ThreadPoolExecutor(1, "pokereval") as pool:
            pool.submit(self._step, taken, totals, parts).result()

    def _step(self, taken: NDArray[np.int64], totals: NDArray[np.int64] | None, parts: int) -> None:
        """Checks every row's action, and then plays the rows on `parts` threads."""
        count = len(taken)
        runs = [slice(count * part // parts, count * (part + 1) // parts) for part in range(parts)]
        with self._lock:
            if (bad := self._rows.act(taken, totals, True, slice(0, count))) is not None:
                self._refuse_action(bad, int(taken[bad]), 0 if totals is None else int(totals[bad]))
            failures = list(on_threads(partial(self._rows.act, taken, totals, False), runs, parts))
        for run, bad in zip(runs, failures):
            if bad is not None:
                raise with_context(out_of_cards_error(rules_of(self._setup.game)), f"row {run.start + bad}")

    def _refuse_action(self, row: int, action: int, amount: int) -> NoReturn:
        """Raises the error that says why this action is illegal in this row. The caller must hold the lock."""
        names, table = self.actions, self._table(row)
        if not 0 <= action < len(names):
            raise RuleError(f"row {row}: the action must be from 0 to {len(names) - 1}, not {action}")
        if amount > 0 and action >= _FIRST_RAISE_ACTION and not names[action].startswith("discard"):
            try:
                table.act("raise", amount)
            except PokerError as error:
                raise with_context(error, f"row {row}") from None
        legal = np.flatnonzero(self._rows.array("legal_action_mask")[row]).tolist()
        choices = " or ".join(f"{one} ({names[one]})" for one in legal) if len(legal) < 9 else alternatives(legal)
        raise RuleError(f"row {row}: action {action} ({names[action]}) is illegal there; the legal ones are {choices}")

    def reset(
        self,
        where: ArrayLike | None = None,
        *,
        stacks: ArrayLike | None = None,
        hands: Any = None,
        boards: Any = None,
    ) -> None:
        """Deals new hands.

        Each array has one entry for all the rows, or one for each row. Entries for rows that are not dealt are ignored.

        Args:
            where: Booleans `(n,)` that mark the rows to deal. By default, every row is dealt.
            stacks: The starting stacks, `(S,)` or `(n, S)`. The default is the stacks that the rows were made with.
            hands: The cards to deal to each seat in order, `(n, S, k)`. A card of 255 or -1 is dealt at random.
            boards: The common cards to deal, `(n, b)`. Both this and `hands` may instead be as `Game.start` takes them.

        Raises:
            RuleError: A stack is empty or too large, or an array has the wrong shape.
            CardError: The deck cannot supply a row's chosen cards. No row changes.

        Examples:
            >>> tables = pe.game("holdem").tables(2, [100, 100], blinds=(1, 2))
            >>> tables.step([0, 1])
            >>> tables.reset(tables.terminated, hands=["As Ah", None])
            >>> tables.pot, tables.hands[0, 0]
            (array([3, 4]), array([51, 50], dtype=uint8))
        """
        count, plan, rules = len(self), self._setup.plan, rules_of(self._setup.game)
        mask = arguments.read_where(where, count)
        chips = self._first_stacks if stacks is None else arguments.read_stacks(stacks, count, plan.seats, mask)
        chosen = arguments.read_chosen_cards(rules, plan, count, hands, boards)
        with self._lock:
            if chosen is not None and (bad := self._rows.deal(mask, chips, chosen, only_check=True)) is not None:
                self._refuse_cards(bad, chosen[bad % len(chosen)])
            if (bad := self._rows.deal(mask, chips, chosen)) is not None:
                raise with_context(out_of_cards_error(rules), f"row {bad}")

    def _refuse_cards(self, row: int, chosen: NDArray[np.uint8]) -> NoReturn:
        """Raises the error that says why the deck cannot supply the cards chosen for this row."""
        *hands, board = map(bytes, chosen)
        try:
            if arguments.INVALID_CARD in chosen:
                raise CardError("a chosen card must be a card's number, or 255 or -1 to leave it to the shuffle")
            places = {f"seat {seat}": hand for seat, hand in enumerate(hands)} | {"board": board}
            rules_of(self._setup.game).scoring.deck_type.check(places)
        except PokerError as error:
            raise with_context(error, f"row {row}") from None
        raise AssertionError("the engine refuses cards that the deck can supply")

    def _seats(self, seat: ArrayLike | None) -> NDArray[np.int64] | None:
        return arguments.read_seats(seat, len(self), self._setup.plan.seats)

    def observe(self, seat: ArrayLike | None = None, *, out: NDArray[np.float32] | None = None) -> NDArray[np.float32]:
        """Returns what one seat of each row can see, as numbers for a model. `observation_layout` names the columns.

        Args:
            seat: One seat for all the rows, or one for each. The default is the seat to act, or a spectator in a row
                whose hand is over.
            out: A `float32` array to fill, in place of a new one.

        Returns:
            An array of the shape `(n, F)`.

        Raises:
            RuleError: There is no such seat, or `out` does not fit.

        Examples:
            >>> tables = pe.game("holdem").tables(1, [100, 50], blinds=(1, 2))
            >>> tables.observe()[0, tables.observation_layout["stacks"]]
            array([24.5, 49. ], dtype=float32)
        """
        seats, shape = self._seats(seat), (len(self), self._setup.plan.observation_size)
        if out is not None:
            check_out(out, np.float32, shape)
        seen = out if out is not None and out.flags.c_contiguous and out.flags.aligned else np.empty(shape, np.float32)
        with self._lock:
            self._rows.observe(seats, seen)
        if out is None or seen is out:
            return seen
        out[...] = seen
        return out

    def info_keys(self, seat: ArrayLike | None = None) -> NDArray[np.uint64]:
        """Returns a key for all that one seat of each row has seen in its hand, for tabular methods such as CFR.

        Args:
            seat: As in `observe`.

        Returns:
            A hash of 64 bits for each row. Two keys are equal where the seat has seen the same.

        Raises:
            RuleError: There is no such seat.

        Examples:
            >>> tables = pe.game("holdem").tables(2, [100, 100], blinds=(1, 2))
            >>> tables.reset(hands=[[[51, 50], [0, 1]], [[50, 51], [2, 3]]])
            >>> len(set(tables.info_keys(0))), len(set(tables.info_keys(1)))
            (1, 2)
        """
        seats = self._seats(seat)
        with self._lock:
            return self._rows.keys(seats)

    def redeal(self, seat: ArrayLike | None = None) -> None:
        """Deals afresh, in each row, every card that one seat has not seen, as `Table.redeal` does.

        Args:
            seat: One seat for all the rows, or one for each. The default is the seat to act, and skips finished rows.

        Raises:
            RuleError: There is no such seat, or no deal was found for a row. Only the rows before it are dealt afresh.

        Examples:
            >>> tables = pe.game("holdem").tables(100, [100, 100], blinds=(1, 2))
            >>> keys = tables.info_keys()
            >>> tables.redeal()
            >>> bool((tables.info_keys() == keys).all())
            True
        """
        seats, count = self._seats(seat), len(self)
        with self._lock:
            for first in range(0, count, _ROWS_PER_REDEAL):
                if (bad := self._rows.redeal(seats, slice(first, min(first + _ROWS_PER_REDEAL, count)))) is not None:
                    raise RuleError(f"row {first + bad}: no deal was found that fits all that the seat has seen")

    def table(self, row: int) -> Table:
        """Returns one row as a separate `Table`, to look at, to play on or to save.

        Args:
            row: The row's number. A negative number counts from the end.

        Returns:
            A table at the same point, with the same cards to come.

        Raises:
            RuleError: There is no such row.

        Examples:
            >>> pe.game("holdem").tables(2, [100, 100], blinds=(1, 2)).table(0)
            <Table of holdem: stacks=(98, 99), pot=3, seat 1 to choose>
        """
        (number,) = arguments.read_row_numbers([check_int("row", row, None)], len(self))
        with self._lock:
            return self._table(int(number))

    def _table(self, row: int) -> Table:
        """Builds a `Table` by replaying the row's log. The caller must hold the lock."""
        game, _, plan, _ = self._setup
        stacks, chosen, log, generator, _ = self._rows.save(row)
        hand = PlainHand.from_log(game, plan.program, plan.stakes, stacks, chosen, log, generator)
        if hand is None:
            raise RuleError(f"row {row} was cut short by an earlier error: reset it first")
        return Table(hand)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, rows: ArrayLike | slice) -> "Tables":
        """Copies some rows, which may repeat.

        Each copy keeps its deck, and gets a new random stream for later deals.
        """
        numbers, first_stacks = arguments.read_row_numbers(rows, len(self)), self._first_stacks
        with self._lock:
            copies = self._rows.copies(numbers)
        stacks = first_stacks if len(first_stacks) == 1 else first_stacks[numbers]
        return Tables.__new__(Tables)._initialize(self._setup, copies, stacks)

    def __repr__(self) -> str:
        return f"<Tables of {self._setup.game.name}: {len(self):,} rows of {self._setup.plan.seats} seats>"

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            state = state_of(self._setup, self._rows, self._first_stacks)
        return copyreg.__newobj__, (Tables,), state  # type: ignore[attr-defined]

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._initialize(*read_state(state))
