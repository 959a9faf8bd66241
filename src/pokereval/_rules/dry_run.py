"""Follows a game's steps without cards, to check them and to learn what they imply."""

from collections import Counter

from pokereval._cards.deck_type import DeckType
from pokereval._core import MAX_BOARD, MAX_HOLE
from pokereval._rules.counts import MAX_MARKERS, Bounds, Counts
from pokereval._rules.pot_rules import PotRules
from pokereval._support.bits import bits_of
from pokereval._support.errors import RuleError
from pokereval._support.wording import alternatives


class CountMismatchError(RuleError):
    """The steps as a whole do not deal the numbers of cards that the game's fields give."""


def require(condition: object, message: str) -> None:
    """Raises a RuleError with this message unless the condition holds."""
    if not condition:
        raise RuleError(message)


class DryRun:
    """A table that holds counts in place of cards. Where choices can make hands differ, it keeps the extremes."""

    def __init__(self, counts: Counts, totals: Bounds, deck_type: DeckType, pot: PotRules, can_open: bool) -> None:
        self.counts, self.totals, self.deck_type, self.pot = counts, totals, deck_type, pot
        self.can_open = can_open  # The game says who may open, and what happens if nobody does.

        self.hands = 1  # how many hands each player holds
        self.min_cards = self.max_cards = 0  # the fewest and the most cards in a hand
        self.locked_cards = 0  # the most cards in a hand that are up or blind, which a seat cannot give up
        self.up = 0  # bits for the hole places that are dealt up
        self.maybe_up = 0  # bits for the up places that a seat may take down instead
        self.always_up = 0  # bits for the places whose card, whenever they have one, is up
        self.ever_up = 0  # bits for the places that may hold an up card at some moment
        self.max_held = 0  # the most cards that a hand has held
        self.even_hands = True  # All hands are of one size after every step.
        self.is_stacked = False  # The seats have put their cards in the order in which they will show them.
        self.deals = 0  # how many steps have dealt to all seats
        self.draws: list[int] = []  # the usual limit of each draw

        # These lists say whether each card on the table is still face down.
        self.face_down: dict[str, list[bool]] = {"board": [], "markers": []}
        self.free_flips: Counter[str] = Counter()  # how often each step has let the dealer pick a card to turn
        self.turned_freely = 0  # how many board cards the dealer has picked and turned
        self.distinct_markers = 0  # bits for the markers that are replaced if they pair an earlier one
        self.watch: int | None = None  # the rank, or WATCH_PAIRS, whose showing turns a new marker
        self.has_market = self.has_pile = False
        self.max_board = 0  # the most cards that the board has held

        self.seat_cards = 0  # the cards that the deck must have for each seat
        self.table_cards = 0  # the cards that the deck must have for the table
        self.discards = 0  # how many of a seat's cards are sure to be discarded
        self.showdowns = 0
        self.hand_sizes: set[int] = set()  # every size that a hand has at some time
        self.streets = {0}  # every number of board cards showing

    @property
    def hidden(self) -> int:
        """How many down cards every seat is sure to hold."""
        return self.min_cards - self.locked_cards

    def grow(self, min_gain: int, max_gain: int) -> None:
        """Records that every hand gains at least `min_gain` cards, and at most `max_gain`."""
        self.min_cards += min_gain
        self.max_cards += max_gain

    def grow_showing(self, min_gain: int, max_gain: int) -> None:
        """Does the same as `grow`, for cards that may come face up."""
        self.ever_up |= bits_of(range(self.min_cards, min(self.max_cards + max_gain, MAX_HOLE)))
        self.grow(min_gain, max_gain)

    def turn_any_up(self) -> None:
        """Records that any card in a hand may be turned up."""
        self.ever_up |= bits_of(range(self.max_cards))

    def move_cards(self) -> None:
        """Records that a card may leave a hand, so that the cards after it move forward."""
        self.always_up = 0
        self.ever_up = bits_of(range(self.ever_up.bit_length()))

    def require_cards(self) -> None:
        require(self.min_cards > 0, "nobody has cards yet: put a 'deal' step before this one")

    def give_up(self, count: int) -> None:
        """Records that each seat may part with `count` of its down cards."""
        require(count <= self.hidden, "a hand has too few down cards for this step: deal more before it")
        self.up = 0  # Once cards can move, a place does not say whether its card is up.
        self.move_cards()

    def discard(self, count: int) -> None:
        """Records that each seat discards `count` down cards.

        If the up cards all lie after the down cards, their places are still known, since they just move forward.
        """
        first_up = (self.up & -self.up).bit_length() - 1
        are_last = self.up and self.min_cards == self.max_cards and self.up == bits_of(range(first_up, self.max_cards))
        moved = self.up >> count if are_last and not self.maybe_up else 0
        self.give_up(count)
        self.up = moved

    def end_step(self, ends_street: bool) -> None:
        """Checks the limits on cards after a step, and records the sizes of the hands and the board."""
        board = len(self.face_down["board"])
        if self.max_cards > MAX_HOLE:
            raise RuleError(f"a hand may hold at most {MAX_HOLE} cards, but this step makes it {self.max_cards}")
        if board > MAX_BOARD:
            raise RuleError(f"the board may hold at most {MAX_BOARD} cards, but this step makes it {board}")
        if self.table_cards > MAX_MARKERS:
            raise RuleError(f"the deck is too small to put {self.table_cards} cards on the table")
        self.max_held = max(self.max_held, self.max_cards)
        if self.max_held:
            self.hand_sizes.update(range(self.min_cards, self.max_cards + 1))
        self.max_board = max(self.max_board, board)
        self.even_hands &= self.min_cards == self.max_cards
        if ends_street:
            self.streets.add(self.face_down["board"].count(False) + self.turned_freely)

    def check_showdown(self) -> None:
        """Records a showdown, after checking that the cards dealt so far match the game's counts."""
        board = len(self.face_down["board"])
        comparisons = [
            ("hole cards", Bounds(self.min_cards, self.max_cards), self.counts.hole),
            ("board cards", Bounds(board, board), self.counts.board),
            ("markers", self._marker_bounds(), self.counts.markers),
            ("cards in all", Bounds(self.min_cards + board, self.max_cards + board), self.totals),
        ]
        for what, dealt, wanted in comparisons:
            if not wanted.min <= dealt.min <= dealt.max <= wanted.max:
                got, has = alternatives(dealt.numbers), alternatives(wanted.numbers)
                raise CountMismatchError(f"they lead to a showdown with {got} {what}, but the game has {has}")
        self.streets.add(board)
        self.showdowns += 1

    @property
    def pile_cards(self) -> int:
        """How many cards must be left for the pile."""
        return max(0, self.counts.markers.min - len(self.face_down["markers"])) if self.has_pile else 0

    def _marker_bounds(self) -> Bounds:
        """Returns how many markers can be on the table at a showdown."""
        if not self.has_pile and self.watch is None:
            laid = len(self.face_down["markers"])
            return Bounds(laid, laid)
        if not self.counts.markers.max:
            raise CountMismatchError("the steps turn markers, but the game has none: set `markers`")
        if self.has_pile:
            min_pile, max_pile = self.counts.markers.min, self.deck_type.size - 2 * self.min_cards
            if max_pile < min_pile:
                raise CountMismatchError(
                    f"the deck has only {self.deck_type.size} cards, which leaves too few for the pile"
                )
            return Bounds(min_pile, max_pile)
        return Bounds(0, 1)
