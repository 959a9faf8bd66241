"""A table without cards, on which a game's steps are followed to check them and to learn what they imply."""

from collections import Counter

from pokereval._cards.deck_type import DeckType
from pokereval._core import MAX_BOARD, MAX_HOLE
from pokereval._rules.counts import MAX_MARKERS, Bounds, Counts
from pokereval._rules.pot_rules import PotRules
from pokereval._support.bits import bits_of
from pokereval._support.errors import RuleError
from pokereval._support.wording import alternatives


class WrongCounts(RuleError):
    """The steps as a whole do not deal what the game's fields say."""


def require(condition: object, fault: str) -> None:
    if not condition:
        raise RuleError(fault)


class Rehearsal:
    """Where players' choices make hands differ, it keeps the extremes."""

    def __init__(self, counts: Counts, totals: Bounds, deck_type: DeckType, pot: PotRules, can_open: bool) -> None:
        self.counts, self.totals, self.deck_type, self.pot = counts, totals, deck_type, pot
        self.can_open = can_open  # The game says who may open, and what happens if nobody does.

        self.hands = 1  # a player holds
        self.fewest = self.most = 0  # cards in a hand
        self.out_of_reach = 0  # the most of them that may be up or blind, and so cannot be given up
        self.up = 0  # bits for the hole places that are dealt up
        self.maybe_up = 0  # and for those whose seat may take them down instead
        self.always_up = 0  # for those that hold an up card at every moment at which they hold any
        self.ever_up = 0  # and for those that may hold one at some moment
        self.longest = 0  # the most cards that a hand has held
        self.even_hands = True  # All hands are of one size after every step.
        self.is_stacked = False
        self.deals = 0  # steps that have dealt to all seats
        self.draws: list[int] = []  # the usual limit of each draw

        self.face_down: dict[str, list[bool]] = {"board": [], "markers": []}
        self.free_flips: Counter[str] = Counter()  # how often each step has let the dealer pick a card to turn
        self.turned_freely = 0  # board cards turned that way
        self.distinct_markers = 0
        self.watch: int | None = None
        self.has_market = self.has_pile = False
        self.longest_board = 0

        self.seat_cards = 0  # The deck must have these for each seat,
        self.table_cards = 0  # and these besides.
        self.discards = 0  # of a seat's cards, those that are sure to come back
        self.showdowns = 0
        self.hand_sizes: set[int] = set()  # every size that a hand has at some time
        self.streets = {0}  # every number of board cards showing

    @property
    def hidden(self) -> int:
        """How many down cards every seat is sure to hold."""
        return self.fewest - self.out_of_reach

    def grow(self, fewest: int, most: int) -> None:
        """Every hand gains at least `fewest` cards, and at most `most`."""
        self.fewest += fewest
        self.most += most

    def grow_showing(self, fewest: int, most: int) -> None:
        """The same, with cards that may come face up."""
        self.ever_up |= bits_of(range(self.fewest, min(self.most + most, MAX_HOLE)))
        self.grow(fewest, most)

    def turn_any(self) -> None:
        """Any card in a hand may be turned up."""
        self.ever_up |= bits_of(range(self.most))

    def move_cards(self) -> None:
        """Some card may leave a hand, so that those after it move forward."""
        self.always_up = 0
        self.ever_up = bits_of(range(self.ever_up.bit_length()))

    def require_cards(self) -> None:
        require(self.fewest > 0, "nobody has cards yet")

    def give_up(self, count: int) -> None:
        """Each seat may move so many of its down cards."""
        require(count <= self.hidden, "a hand has too few down cards")
        self.up = 0  # Places no longer say which cards are up.
        self.move_cards()

    def discard(self, count: int) -> None:
        """Each seat throws so many of its down cards. Up cards that lie behind them all just move forward."""
        first_up = (self.up & -self.up).bit_length() - 1
        are_last = self.up and self.fewest == self.most and self.up == bits_of(range(first_up, self.most))
        moved = self.up >> count if are_last and not self.maybe_up else 0
        self.give_up(count)
        self.up = moved

    def end_step(self, ends_street: bool) -> None:
        require(self.most <= MAX_HOLE, f"a hand may hold at most {MAX_HOLE} cards")
        require(len(self.face_down["board"]) <= MAX_BOARD, f"the board may hold at most {MAX_BOARD} cards")
        require(self.table_cards <= MAX_MARKERS, "the deck is too small")
        self.longest = max(self.longest, self.most)
        if self.longest:
            self.hand_sizes.update(range(self.fewest, self.most + 1))
        self.longest_board = max(self.longest_board, len(self.face_down["board"]))
        self.even_hands &= self.fewest == self.most
        if ends_street:
            self.streets.add(self.face_down["board"].count(False) + self.turned_freely)

    def check_showdown(self) -> None:
        """Compares the cards dealt so far with the game's counts."""
        board = len(self.face_down["board"])
        comparisons = [
            ("hole cards", Bounds(self.fewest, self.most), self.counts.hole),
            ("board cards", Bounds(board, board), self.counts.board),
            ("markers", self._markers(), self.counts.markers),
            ("cards in all", Bounds(self.fewest + board, self.most + board), self.totals),
        ]
        for what, dealt, wanted in comparisons:
            if not wanted.fewest <= dealt.fewest <= dealt.most <= wanted.most:
                got, has = alternatives(dealt.numbers), alternatives(wanted.numbers)
                raise WrongCounts(f"they lead to a showdown with {got} {what}, but the game has {has}")
        self.streets.add(board)
        self.showdowns += 1

    @property
    def pile_cards(self) -> int:
        """How many cards must be left for the pile."""
        return max(0, self.counts.markers.fewest - len(self.face_down["markers"])) if self.has_pile else 0

    def _markers(self) -> Bounds:
        if not self.has_pile and self.watch is None:
            laid = len(self.face_down["markers"])
            return Bounds(laid, laid)
        if not self.counts.markers.most:
            raise WrongCounts("the steps turn markers, but the game has none")
        if self.has_pile:
            fewest, most = self.counts.markers.fewest, self.deck_type.size - 2 * self.fewest
            if most < fewest:
                raise WrongCounts(f"the deck has only {self.deck_type.size} cards, which leaves too few for the pile")
            return Bounds(fewest, most)
        return Bounds(0, 1)
