"""The Range type. Ordinary two-card ranges need only the core, so the other modules load when they are first used."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import NAMES, Cards
from pokereval._ranges.combo_weights import ComboWeights, Held
from pokereval._ranges.games import HOLDEM, RangeGame, range_game
from pokereval._support.errors import CardError, RangeError
from pokereval._support.hints import np, npt, pe
from pokereval._support.wording import counted

Source: TypeAlias = "str | Range | Iterable[float] | Iterable[Cards] | Mapping[Any, float] | npt.ArrayLike"
_MAX_REPR_LENGTH = 160
_MAX_WEIGHTS_IN_REPR = 8  # Writing two-card text takes a pass over all the combos for each different weight.
_MAX_BRACKETS_KEPT = 16
_PATTERN_OPERATORS = {"|": ",", "&": ":", "-": "!"}


class Range:
    """A set of starting hands with weights, which cannot change. The manual's page on ranges has the notation.

    `len` counts its hands, and iteration gives each as a tuple of cards. `in` takes one hand, a range or its text. `a |
    b` has each hand's larger weight, `a & b` the smaller, and `a - b` is `a` without any hand of `b`. `*` scales the
    weights by a number or a vector. `str` gives text that reads back as the same range.

    Args:
        hands: Text such as "QQ+,AKs:0.5" or "AA$ds", a list of texts or of hands, a mapping from either to weights, or
            a weight for every hand.
        game: Gives the size of a hand, and the order behind percentages.

    Raises:
        RangeError: The hands cannot be read.

    Examples:
        >>> print(pe.Range("TT+,AQs+") - "QQ")
        KK+,JJ-TT,AQs+
        >>> len(pe.Range("AA$ds", game="omaha"))
        864
    """

    __module__ = "pokereval"
    __slots__ = ("_game", "_held", "_text")
    __array_ufunc__ = None  # so that NumPy leaves `weights * range` to us
    if TYPE_CHECKING:
        _game: RangeGame
        _held: Held
        _text: str  # that reads as this range, if larger hands came from some

    def __init__(self, hands: Source = "none", game: "pe.Game | str" = "holdem") -> None:
        self._game, self._text = range_game(game), ""
        if isinstance(hands, Range):
            if game != "holdem":
                check_size(hands, self._game)
            self._game, self._held, self._text = hands._game, hands._held, hands._text
        elif self._game is HOLDEM and (packed := _core.read_combos(hands)):
            self._held = ComboWeights(packed)
        else:
            read = read_range(hands, self._game)
            self._held, self._text = read._held, read._text

    @classmethod
    def from_hands(
        cls, hands: "npt.ArrayLike", weights: "npt.ArrayLike | None" = None, *, game: "pe.Game | str" = "holdem"
    ) -> "Range":
        """Makes a range from rows of cards. A hand that comes twice keeps its last weight.

        Args:
            hands: An array `(n, cards)`, or a list of hands.
            weights: One for each hand, or one for all. By default, 1.
            game: Gives the size of a hand.

        Returns:
            The range.

        Raises:
            PokerError: A row is no hand of that size, or a weight is bad.

        Examples:
            >>> pe.Range.from_hands(["As Ks", "Ah Kh"], [1, 0.5])
            Range('AsKs,AhKh:0.5')
        """
        from pokereval._ranges.vectors import from_hands

        rules = range_game(game)
        return made_range(rules, from_hands(hands, weights, rules.size))

    @property
    def hand_size(self) -> int:
        """How many cards each hand has."""
        return self._game.size

    @property
    def weights(self) -> "npt.NDArray[np.float64]":
        """Read-only, with one for every hand. Rising cards c1 < c2 < ... are at C(c1, 1) + C(c2, 2) + ..."""
        return self._held.vector()

    def hands(self) -> "npt.NDArray[np.uint8]":
        """Gives a row of rising cards for each hand that it holds, in the order of `weights`.

        Examples:
            >>> pe.Range("AKs").hands().tolist()
            [[44, 48], [45, 49], [46, 50], [47, 51]]
        """
        return self._held.hands()

    def weight(self, cards: Cards) -> float:
        """Looks one hand up.

        Args:
            cards: The hand, in any order.

        Returns:
            Its weight, which is 0 if the range lacks it.

        Raises:
            CardError: It is no hand of this size.

        Examples:
            >>> pe.Range("QQ+,AKs:0.5").weight("Ah Kh")
            0.5
        """
        hand, size = _core.read(cards), self._game.size
        if (place := _core.hand_place(hand, size)) is None:
            from pokereval._ranges.places import not_a_hand

            raise not_a_hand(hand, size)
        return self._held.weight_at(place)

    def without(self, cards: Cards) -> "Range":
        """Takes out the hands that some cards block.

        Args:
            cards: Such as your own hand and the board.

        Returns:
            The hands that hold none of them.

        Raises:
            CardError: Some of it is no card.

        Examples:
            >>> len(pe.Range("AA").without("As"))
            3
        """
        gone = _core.read(cards).replace(bytes([_core.JOKER]), b"")
        text = f"({self._text})" + "".join(f"!{NAMES[card]}" for card in gone) if self._has_plain_text() else ""
        return made_range(self._game, self._held.without(gone), text)

    def breakdown(self, board: Cards | None = None, *, dead: Cards | None = None) -> dict[str, float]:
        """Finds how a two-card range hits a board in hold'em, by what the hole cards add to it.

        Each hand has one made label, from "straight-flush" down to "nothing", and may have draws too. The manual's page
        on ranges defines them.

        Args:
            board: Three to five cards. Without one, the result is the mean over each hand's flops.
            dead: Cards that are in no hand and on no flop, such as your own.

        Returns:
            For every label, the weight of the hands that have it. Hands that the board or `dead` block count nowhere.

        Raises:
            PokerError: The cards are bad, or the range's hands have more than two cards.

        Examples:
            >>> found = pe.Range("99+,AQ+").breakdown("Kh 9h 4c")
            >>> found["set"], found["top-pair"], found["flush-draw"]
            (6.0, 12.0, 1.0)
            >>> round(pe.Range("7s7d").breakdown()["set"], 3)
            0.108
        """
        from pokereval._ranges.labels import weigh_labels

        return weigh_labels(self._held, board, dead)

    def where(self, board: Cards, labels: str, *, dead: Cards | None = None) -> "Range":
        """Keeps the hands that have some of the labels of `breakdown`.

        Args:
            board: Three to five cards.
            labels: Such as "top-pair+,flush-draw". After a made label, `+` takes in the better ones. `,` means or, `:`
                means and, `!` means but not, and brackets group.
            dead: Cards that are in no hand, such as your own.

        Returns:
            Those hands, with their weights.

        Raises:
            PokerError: The labels or cards are bad, or the range's hands have more than two cards.

        Examples:
            >>> print(pe.Range("99+,AQ+").where("Kh 9h 4c", "set+,flush-draw"))
            AhQh,KsKd,KsKc,KdKc,9s9d,9s9c,9d9c
        """
        from pokereval._ranges.labels import with_labels

        return made_range(self._game, with_labels(self._held, board, labels, dead))

    def __len__(self) -> int:
        return len(self._held)

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        return map(as_cards, self._held.falling_hands())

    def __contains__(self, hand: "Cards | Range") -> bool:
        """For one hand, or for a range or its text, all of whose hands must be in this one."""
        if isinstance(hand, str):
            hand = _cards_or_text(hand, self._game.size)
        return not self._operand(hand) - self if isinstance(hand, (str, Range)) else self.weight(hand) > 0

    def _operand(self, other: "Range | str") -> "Range":
        return check_size(other, self._game) if isinstance(other, Range) else read_range(other, self._game)

    def _has_plain_text(self) -> bool:
        """Text without weights, which is short enough to build on."""
        if not 0 < len(self._text) < 4 * _MAX_REPR_LENGTH or self._text.count("(") >= _MAX_BRACKETS_KEPT:
            return False
        return not set(self._text) & set('@"{') and not self._text.rstrip().endswith(tuple(",;"))

    def _combined(self, given: object, operator: str) -> "Range":
        if type(given) is Range and given._game is self._game and not self._text:  # Most calls need no check or text.
            return made_range(self._game, self._held.combined(given._held, operator))  # type: ignore[arg-type]
        if not isinstance(given, (Range, str)):
            return NotImplemented  # type: ignore[no-any-return]
        other: Any = self._operand(given)
        keeps_text = self._has_plain_text() and other._has_plain_text() and other._game == self._game
        text = f"({self._text}){_PATTERN_OPERATORS[operator]}({other._text})" if keeps_text else ""
        return made_range(self._game, self._held.combined(other._held, operator), text)

    def __or__(self, other: "Range | str") -> "Range":
        """The larger weight of each hand."""
        return self._combined(other, "|")

    def __and__(self, other: "Range | str") -> "Range":
        """The smaller weight of each hand."""
        return self._combined(other, "&")

    def __sub__(self, other: "Range | str") -> "Range":
        """Without any hand that the other holds."""
        return self._combined(other, "-")

    def __mul__(self, weights: "npt.ArrayLike | Range") -> "Range":
        """Each weight times one number, or times its own among `weights`."""
        other = self._operand(weights) if isinstance(weights, (Range, str)) else None
        if isinstance(self._held, ComboWeights):
            held = self._held.scaled(weights if other is None else other._held)
            if held is not None:
                return made_range(self._game, held)
        from pokereval._ranges.vectors import scaled

        return made_range(self._game, scaled(self._held, weights if other is None else other.weights))

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        return self._held.key == other._held.key if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._held.key)

    def __str__(self) -> str:
        """Text that reads back as this range, or a summary if that would be over the limits."""
        if isinstance(self._held, ComboWeights):
            from pokereval._ranges import combo_writing

            return combo_writing.write(self._held.as_list())
        from pokereval._ranges.pattern_writing import write

        return self._text or write(self._held) or self._summary()

    def _summary(self) -> str:
        return f"<Range: {len(self):,} of the {self.hand_size}-card hands>"

    def _short_text(self) -> str:
        """Empty if it would be long, or slow to write."""
        if isinstance(self._held, ComboWeights):
            is_quick = len(set(self._held.as_list())) <= _MAX_WEIGHTS_IN_REPR
        else:
            is_quick = bool(self._text) or len(self) < _MAX_REPR_LENGTH
        text = str(self) if is_quick else ""
        return text if len(text) <= _MAX_REPR_LENGTH else ""

    def __repr__(self) -> str:
        text, game = self._short_text(), "" if self.hand_size == 2 else f", game={self._game.name!r}"
        call = f"Range({text!r}{game})"
        return call if text and len(call) <= _MAX_REPR_LENGTH else self._summary()

    def _repr_html_(self) -> str:
        from pokereval._ranges.notebook import grid_html, hands_html

        text = self._short_text() or "This range"
        if isinstance(self._held, ComboWeights):
            return grid_html(text, self._held.as_list())
        return hands_html(text, self, len(self), self.hand_size)

    def __reduce__(self) -> tuple[Any, ...]:
        if isinstance(self._held, ComboWeights):
            return Range, (str(self),)
        import zlib

        packed = [zlib.compress(part, 1) for part in self._held.key[1:]]
        return Range, (), (tuple(self._game), self._text, *packed)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        import zlib

        from pokereval._ranges.hand_weights import HandWeights

        game = RangeGame(*state[0])
        self._held = HandWeights(_core.HandSet(game.size, *map(zlib.decompress, state[2:])))
        self._game, self._text = game, state[1]


def _cards_or_text(text: str, size: int) -> bytes | str:
    """The cards, unless the text is meant as a range."""
    try:
        cards = _core.read(text)
    except CardError:
        return text
    if len(cards) == size:
        return cards
    from pokereval._ranges.sources import is_meant_as_range

    return text if is_meant_as_range(text, cards, size) else cards


def made_range(game: RangeGame, held: Held, text: str = "") -> Range:
    made = Range.__new__(Range)
    made._game, made._held, made._text = game, held, text
    return made


def read_range(source: object, game: RangeGame) -> Range:
    """From anything but a Range. It warns of text that is likely meant otherwise."""
    if game is HOLDEM and (packed := _core.read_combos(source)):
        return made_range(game, ComboWeights(packed))
    from pokereval._ranges.sources import read_source
    from pokereval._support.warn import warn_caller

    held, doubts = read_source(source, game)
    warn_caller(doubts)
    return made_range(game, cast("Held", held), source if isinstance(source, str) and game.size > 2 else "")


def check_size(hands: Range, game: RangeGame) -> Range:
    if hands.hand_size != game.size:
        raise RangeError(
            f"the range has hands of {counted(hands.hand_size, 'card')}, where {game.size} are needed: "
            f"make it with game={game.name!r}"
        )
    return hands


def for_core(hands: Range) -> bytes | _core.HandSet:
    """This is a function so that Range needs no public name for it."""
    return hands._held.core


EVERY_COMBO = Range("random")
