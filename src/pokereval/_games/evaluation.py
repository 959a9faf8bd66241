"""Defines the methods of Game that value hands and pay pots. Those that deal are in game.py."""

from collections.abc import Iterable
from typing import Any

from pokereval import _core
from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import UNKNOWN, Cards, CardsOrBlanks
from pokereval._dealing.steps.betting import meets_openers
from pokereval._rankings.hand import Hand, lazy_hand
from pokereval._rules.rules import Rules
from pokereval._rules.scoring import Scoring
from pokereval._showdown.hands import hand_of_seat
from pokereval._showdown.reading import read_named_cards, read_seat
from pokereval._showdown.table_cards import TableCards, seat_score
from pokereval._support.hints import np, npt, pe
from pokereval._support.lazy import Fields, lazy_property
from pokereval._support.parallel import thread_count

_LOOKUPS_PER_TASK = 1 << 16


class EvaluationMixin(_core.GameBase):
    """The methods of Game that value hands and pay pots. `evaluate` itself is compiled, in bindings/game.pxi."""

    _rules: Rules

    @lazy_property
    def _cashier(self) -> _core.Cashier:
        from pokereval._showdown.cashier import cashier_for

        return cashier_for(self._rules)

    @lazy_property
    def _payers(self) -> dict[tuple[int, int, int], _core.TablePayer]:
        """The payers that `showdown_many` has made, by the numbers of cards in a hand, on the board and as markers."""
        return {}

    def best_hand(
        self,
        hole: Cards,
        board: CardsOrBlanks | None = None,
        *,
        side: str | None = None,
        markers: CardsOrBlanks | None = None,
        exposed: Cards | None = None,
        wilds: Wild | None = None,
    ) -> Hand | None:
        """Finds the cards that play for one seat, on any street.

        Args:
            hole: The seat's cards. Stud cards go in the order dealt.
            board: The common cards, with `??` for any that are face down.
            side: One of `sides`, by default the first.
            markers: Table cards that nobody plays.
            exposed: Every seat's up cards in the order dealt, where those matter.
            wilds: This seat's wild cards, in place of the game's.

        Returns:
            The hand, or None if the seat cannot win that side.

        Raises:
            CardError: A card is unknown or repeated, or the game has no street with that many cards.
            RuleError: The side is unknown.

        Examples:
            >>> print(pe.game("omaha-hi-lo").best_hand("As 2d Kh Kd", "3c 7d 8h Ks 9c", side="low"))
            Eight-seven low
        """
        value, number, cards = self._score(hole, board, side, markers, exposed, wilds)
        scoring = self._rules.scoring
        if not value or (not cards[0][0] and scoring.counts.hole.min):
            return None
        return lazy_hand(value, (_hand_fields, scoring, number, value, cards))

    def evaluate_many(
        self,
        holes: "npt.ArrayLike",
        boards: "npt.ArrayLike | None" = None,
        *,
        side: str | None = None,
        markers: "npt.ArrayLike | None" = None,
        exposed: Cards | None = None,
        wilds: Wild | None = None,
        out: "npt.NDArray[np.uint16] | None" = None,
        threads: int = 1,
        pad: int | None = None,
    ) -> "npt.NDArray[np.uint16]":
        """Values many seats at once, in C and without the GIL. The arrays' leading dimensions broadcast.

        Args:
            holes: A row of cards for each seat, in any form that `pokereval.evaluate_many` takes.
            boards: The common cards for each seat.
            side: One of `sides`, by default the first.
            markers: The markers for each seat.
            exposed: As in `evaluate`, for all rows.
            wilds: As in `evaluate`, for all rows.
            out: A `uint16` array to fill, in place of a new one.
            threads: How many threads to use.
            pad: The number that marks a missing card, such as -1.

        Returns:
            What `evaluate` gives for each row.

        Raises:
            CardError: A row has bad cards. The message names the first such row.
            RuleError: The side is unknown, or `out` does not fit.

        Examples:
            >>> cards = pe.Deck().deal_many(1000, 9)
            >>> pe.game("omaha").evaluate_many(cards[:, :4], cards[:, 4:]).shape
            (1000,)
        """
        if out is markers is exposed is wilds is None and type(threads) is int and threads == 1:
            scoring, number = self._rules.scoring, 0 if side is None else self._rules.side_number(side)
            values = _core.evaluate_small_batch(
                scoring.scorer, number, scoring.lookups, holes, boards, pad, not scoring.ordered
            )
            if values is not None:
                return values
        from pokereval._games.evaluate_many import evaluate_seats

        return evaluate_seats(self._rules, holes, boards, markers, side, exposed, wilds, out, threads, pad)

    def showdown(
        self,
        hands: Iterable[Cards | None],
        board: Cards | None = None,
        *,
        markers: Cards | None = None,
        exposed: Cards | None = None,
        wilds: Iterable[Wild | None] | None = None,
        declared: Iterable[str | None] | None = None,
        bets: Iterable[int] | None = None,
        dead_money: int = 0,
        runs: Iterable[Cards] | None = None,
        antes: int | Iterable[int] | None = None,
        rake: int = 0,
        stacks: Iterable[int] | None = None,
        names: Iterable[str] | None = None,
    ) -> "pe.Showdown":
        """Pays the pots. The manual's page on pots has the rules.

        Args:
            hands: Each seat's cards, from the left of the button, or None if it folded. Stud cards go in the order
                dealt.
            board: The common cards.
            markers: Table cards that nobody plays.
            exposed: Every up card in the order dealt, folded seats' too. By default they are read from `hands`, street
                by street. List a seat's last card too if it was dealt face up.
            wilds: For each seat, the wild cards that replace the game's, jokers aside. "" is none, and None is the
                usual ones.
            declared: For each seat, "high", "low" or "both", or None if it folded. By default, cards speak.
            bets: Each seat's total chips.
            dead_money: Chips already in the main pot.
            runs: Two or more whole boards in place of `board`, to run it twice. They may share cards.
            antes: Chips that go to the main pot whatever the bets, and never return: one number for all, or one each. A
                big-blind ante is `[0, 200, 0]`.
            rake: Chips for the house, which come out of the pots.
            stacks: The chips that each player has left. No royalty or penalty takes more than that and its winnings.
            names: What to call each seat in the result's text.

        Returns:
            The result, which says who gets what.

        Raises:
            CardError: A card is unknown or repeated, or some are missing.
            RuleError: The chips or declarations do not fit the seats or the game.

        Examples:
            >>> hands = ["As Ad", "Ks Kd", None]
            >>> pe.game("holdem").showdown(hands, "2c 7d 9h Js 3s", bets=[10, 30, 5]).payouts
            (25, 20, 0)
        """
        result: pe.Showdown = self._cashier.showdown(
            self, hands, board, markers, exposed, wilds, declared, bets, dead_money, runs, antes, rake, stacks, names
        )
        return result

    def showdown_many(
        self,
        holes: "npt.ArrayLike",
        boards: "npt.ArrayLike | None" = None,
        *,
        bets: "npt.ArrayLike",
        live: "npt.ArrayLike | None" = None,
        dead_money: "npt.ArrayLike" = 0,
        markers: "npt.ArrayLike | None" = None,
        threads: int = 1,
    ) -> "npt.NDArray[np.int64]":
        """Pays many tables at once, in C and without the GIL. The game needs an ordinary pot, and cards speak.

        Args:
            holes: Cards of the shape `(..., seats, cards)`. A folded seat's cards are ignored, and may be any numbers.
            boards: Each table's whole board, even where one seat is left.
            bets: Each seat's total, `(..., seats)`, of at most 10**17 chips.
            live: Booleans `(..., seats)`, which are false for a seat that folded.
            dead_money: Chips already in each main pot.
            markers: Each table's markers.
            threads: How many threads to use.

        Returns:
            What `showdown(...).payouts` gives for each table, as `(..., seats)`.

        Raises:
            CardError: A table has bad cards. The message names the first such table.
            RuleError: A table has bad chips, or the game pays in another way.

        Examples:
            >>> cards = pe.Deck(seed=1).deal_many(3, 9)
            >>> holes, boards = cards[:, :4].reshape(3, 2, 2), cards[:, 4:]
            >>> pe.game("holdem").showdown_many(holes, boards, bets=[10, 10]).tolist()
            [[0, 20], [0, 20], [20, 0]]
        """
        scoring, payers, threads = self._rules.scoring, self._payers, thread_count(threads)
        hands_per_task = _LOOKUPS_PER_TASK // scoring.seat_cost
        if payers:  # The core pays a small batch by itself, once it has a payer for tables of that shape.
            payouts = _core.showdown_small_batch(
                payers, hands_per_task, holes, boards, markers, live, bets, dead_money, not scoring.ordered
            )
            if payouts is not None:
                return payouts
        from pokereval._games.showdown_many import pay_tables

        return pay_tables(self._rules, payers, holes, boards, bets, live, dead_money, markers, threads, hands_per_task)

    def can_open(self, hand: Cards) -> bool:
        """Checks a hand against the game's `openers`.

        Args:
            hand: The seat's cards.

        Returns:
            Whether the seat may open. Any hand may, if the game has no openers.

        Raises:
            CardError: A card is unknown or repeated.

        Examples:
            >>> jacks = pe.game("five-card-draw").replace(openers="J J")
            >>> jacks.can_open("Js Jd 2c 5h 9d"), jacks.can_open("Ts Td 2c 5h 9d")
            (True, False)
        """
        return meets_openers(self._rules, read_named_cards("hand", hand))


def _hand_fields(scoring: Scoring, number: int, value: int, cards: tuple[Any, ...]) -> Fields | None:
    """Returns the fields of the Hand that `_score` valued."""
    side, ((hole,), board, _, _, wilds) = scoring.sides[number], cards
    # In most games, the table changes no card and the whole board plays, so the evaluator can describe the hand.
    if (
        side.evaluator
        and wilds is None
        and UNKNOWN not in hole + board
        and scoring.scorer.plays_all(number, len(board))
    ):
        return side.evaluator.hand_fields(value, hole, board, side.evaluator.wild, side.use)
    return vars(hand_of_seat(scoring, TableCards(*cards), number, 0))


def score_in_python(
    rules: Rules,
    hole: Cards,
    board: CardsOrBlanks | None,
    side: str | None,
    markers: CardsOrBlanks | None,
    exposed: Cards | None,
    wilds: Wild | None,
) -> tuple[int, int, TableCards]:
    """Does the work of `_score` for rarer input and for every error, which the core leaves to Python."""
    number = rules.side_number(side)
    table = read_seat(rules, number, hole, board, markers, exposed, wilds)
    return seat_score(rules.scoring, table, number, 0).value, number, table
