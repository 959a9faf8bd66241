"""The Range class. Ordinary two-card ranges need only the core, so the other modules load when they are first used."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from pokereval import _core
from pokereval._cards.card import Card, as_cards
from pokereval._cards.notation import NAMES, Cards
from pokereval._ranges.combo_weights import ComboWeights, RangeWeights
from pokereval._ranges.range_game import HOLDEM, RangeGame, range_game
from pokereval._support.errors import CardError, RangeError
from pokereval._support.hints import np, npt, pe
from pokereval._support.wording import counted

Source: TypeAlias = "str | Range | Iterable[float] | Iterable[Cards] | Mapping[Any, float] | npt.ArrayLike"
_MAX_REPR_LENGTH = 160
_MAX_WEIGHTS_IN_REPR = 8  # Writing two-card text takes a pass over all the combos for each different weight.
_MAX_BRACKETS_IN_TEXT = 16
_PATTERN_OPERATORS = {"|": ",", "&": ":", "-": "!"}


class Range:
    """An immutable set of starting hands with weights. The manual's page on ranges describes the notation.

    `len` counts the hands, and iteration gives each as a tuple of cards. `in` takes one hand, another range, or the
    text of a range. `str` gives text that reads back as the same range.

    `a | b` gives each hand the larger of its two weights, and `a & b` the smaller. `a - b` is `a` without any hand of
    `b`. `*` scales the weights by a number or a vector.

    Args:
        hands: Text such as "QQ+,AKs:0.5" or "AA$ds", a list of texts or of hands, a mapping from either to weights, or
            a weight for every hand.
        game: A `Game` or its name. It sets the size of a hand, and the order of hands that percentages follow.

    Raises:
        RangeError: The hands cannot be read.

    Examples:
        >>> print(pe.Range("TT+,AQs+") - "QQ")
        KK+,JJ-TT,AQs+
        >>> len(pe.Range("AA$ds", game="omaha"))
        864
    """

    __module__ = "pokereval"
    __slots__ = ("_game", "_text", "_weights")
    __array_ufunc__ = None  # This makes NumPy leave `weights * range` to `__rmul__`.
    if TYPE_CHECKING:
        _game: RangeGame
        _weights: RangeWeights
        _text: str  # the text that a range of three or more cards came from, if it is known

    def __init__(self, hands: Source = "none", game: "pe.Game | str" = "holdem") -> None:
        self._game, self._text = range_game(game), ""
        if isinstance(hands, Range):
            if game != "holdem":
                check_size(hands, self._game)
            self._game, self._weights, self._text = hands._game, hands._weights, hands._text
        elif self._game is HOLDEM and (packed := _core.read_combos(hands)):
            self._weights = ComboWeights(packed)
        else:
            read = read_range(hands, self._game)
            self._weights, self._text = read._weights, read._text

    @classmethod
    def from_hands(
        cls, hands: "npt.ArrayLike", weights: "npt.ArrayLike | None" = None, *, game: "pe.Game | str" = "holdem"
    ) -> "Range":
        """Makes a range from rows of cards. A hand that comes twice keeps its last weight.

        Args:
            hands: An array `(n, cards)`, or a list of hands.
            weights: One weight for each hand, or one for all. The default is 1.
            game: A `Game` or its name. It sets the size of a hand.

        Returns:
            The range.

        Raises:
            PokerError: A row is not a hand of that size, or a weight is negative, too large or NaN.

        Examples:
            >>> pe.Range.from_hands(["As Ks", "Ah Kh"], [1, 0.5])
            Range('AsKs,AhKh:0.5')
        """
        from pokereval._ranges.from_arrays import from_hands

        game_info = range_game(game)
        return range_from_weights(game_info, from_hands(hands, weights, game_info.size))

    @property
    def hand_size(self) -> int:
        """The number of cards in each hand.

        Examples:
            >>> pe.Range("AA", game="omaha").hand_size
            4
        """
        return self._game.size

    @property
    def weights(self) -> "npt.NDArray[np.float64]":
        """A read-only array with a weight for every possible hand, which is 0 for a hand outside the range.

        The hand with the cards c1 < c2 < ... has the index C(c1, 1) + C(c2, 2) + ...

        Examples:
            >>> weights = pe.Range("AA,AKs:0.5").weights
            >>> weights.shape, float(weights.sum())
            ((1326,), 8.0)
        """
        return self._weights.vector()

    def hands(self) -> "npt.NDArray[np.uint8]":
        """Returns a row of ascending cards for each hand in the range, in the order of `weights`.

        Examples:
            >>> pe.Range("AKs").hands().tolist()
            [[44, 48], [45, 49], [46, 50], [47, 51]]
        """
        return self._weights.hands()

    def weight(self, cards: Cards) -> float:
        """Returns the weight of one hand.

        Args:
            cards: The hand, in any order.

        Returns:
            The weight, which is 0 if the hand is not in the range.

        Raises:
            CardError: The cards are not a hand of this range's size.

        Examples:
            >>> pe.Range("QQ+,AKs:0.5").weight("Ah Kh")
            0.5
        """
        hand, size = _core.read_cards(cards), self._game.size
        if (index := _core.hand_index(hand, size)) is None:
            from pokereval._ranges.hand_index import not_a_hand

            raise not_a_hand(hand, size)
        return self._weights.weight_at(index)

    def without(self, cards: Cards) -> "Range":
        """Returns the range without the hands that some cards block.

        Args:
            cards: The blockers, such as your own hand and the board.

        Returns:
            The range of the hands that hold none of those cards.

        Raises:
            CardError: A card cannot be read.

        Examples:
            >>> len(pe.Range("AA").without("As"))
            3
        """
        blockers = _core.read_cards(cards).replace(bytes([_core.JOKER]), b"")
        text = f"({self._text})" + "".join(f"!{NAMES[card]}" for card in blockers) if self._has_reusable_text() else ""
        return range_from_weights(self._game, self._weights.without(blockers), text)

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
            PokerError: The board or the dead cards are invalid, or the range's hands have more than two cards.

        Examples:
            >>> found = pe.Range("99+,AQ+").breakdown("Kh 9h 4c")
            >>> found["set"], found["top-pair"], found["flush-draw"]
            (6.0, 12.0, 1.0)
            >>> round(pe.Range("7s7d").breakdown()["set"], 3)
            0.108
        """
        from pokereval._ranges.labels import weigh_labels

        return weigh_labels(self._weights, board, dead)

    def where(self, board: Cards, labels: str, *, dead: Cards | None = None) -> "Range":
        """Returns the part of the range that has certain labels on a board. The labels are those of `breakdown`.

        Args:
            board: Three to five cards.
            labels: Text such as "top-pair+,flush-draw". After a made label, `+` includes the better ones. `,` means
                "or", `:` means "and", `!` means "but not", and brackets group.
            dead: Cards that are in no hand, such as your own.

        Returns:
            The range of those hands, which keep their weights.

        Raises:
            PokerError: The labels or the cards are invalid, or the range's hands have more than two cards.

        Examples:
            >>> print(pe.Range("99+,AQ+").where("Kh 9h 4c", "set+,flush-draw"))
            AhQh,KsKd,KsKc,KdKc,9s9d,9s9c,9d9c
        """
        from pokereval._ranges.labels import with_labels

        return range_from_weights(self._game, with_labels(self._weights, board, labels, dead))

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        return map(as_cards, self._weights.iter_hands())

    def __contains__(self, hand: "Cards | Range") -> bool:
        """Returns whether this range has a hand, or all the hands of another range or of its text."""
        if isinstance(hand, str):
            hand = _cards_or_text(hand, self._game.size)
        return not self._as_range(hand) - self if isinstance(hand, (str, Range)) else self.weight(hand) > 0

    def _as_range(self, other: "Range | str") -> "Range":
        return check_size(other, self._game) if isinstance(other, Range) else read_range(other, self._game)

    def _has_reusable_text(self) -> bool:
        """Returns whether the range has text that new text can be built on, which must be short and unweighted."""
        if not 0 < len(self._text) < 4 * _MAX_REPR_LENGTH or self._text.count("(") >= _MAX_BRACKETS_IN_TEXT:
            return False
        return not set(self._text) & set('@"{') and not self._text.rstrip().endswith(tuple(",;"))

    def _combined(self, given: object, operator: str) -> "Range":
        if type(given) is Range and given._game is self._game and not self._text:  # Most calls need no check or text.
            return range_from_weights(self._game, self._weights.combined(given._weights, operator))  # type: ignore[arg-type]
        if not isinstance(given, (Range, str)):
            return NotImplemented  # type: ignore[no-any-return]
        other: Any = self._as_range(given)
        keeps_text = self._has_reusable_text() and other._has_reusable_text() and other._game == self._game
        text = f"({self._text}){_PATTERN_OPERATORS[operator]}({other._text})" if keeps_text else ""
        return range_from_weights(self._game, self._weights.combined(other._weights, operator), text)

    def __or__(self, other: "Range | str") -> "Range":
        """Returns the range that gives each hand the larger of its two weights."""
        return self._combined(other, "|")

    def __and__(self, other: "Range | str") -> "Range":
        """Returns the range that gives each hand the smaller of its two weights."""
        return self._combined(other, "&")

    def __sub__(self, other: "Range | str") -> "Range":
        """Returns this range without any hand that the other holds."""
        return self._combined(other, "-")

    def __mul__(self, weights: "npt.ArrayLike | Range") -> "Range":
        """Returns the range with each weight multiplied by one number, or by its own entry of `weights`."""
        other = self._as_range(weights) if isinstance(weights, (Range, str)) else None
        if isinstance(self._weights, ComboWeights):
            product = self._weights.scaled(weights if other is None else other._weights)
            if product is not None:
                return range_from_weights(self._game, product)
        from pokereval._ranges.from_arrays import scaled

        return range_from_weights(self._game, scaled(self._weights, weights if other is None else other.weights))

    __rmul__ = __mul__

    def __eq__(self, other: object) -> bool:
        return self._weights.key == other._weights.key if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._weights.key)

    def __str__(self) -> str:
        """Returns text that reads back as this range, or a summary if that text would be over the parser's limits."""
        if isinstance(self._weights, ComboWeights):
            from pokereval._ranges import combo_writing

            return combo_writing.write(self._weights.as_list())
        from pokereval._ranges.pattern_writing import write

        return self._text or write(self._weights) or self._summary()

    def _summary(self) -> str:
        return f"<Range: {len(self):,} of the {self.hand_size}-card hands>"

    def _short_text(self) -> str:
        """Returns the range's text, or "" if that would be long or slow to write."""
        if isinstance(self._weights, ComboWeights):
            is_quick = len(set(self._weights.as_list())) <= _MAX_WEIGHTS_IN_REPR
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
        if isinstance(self._weights, ComboWeights):
            return grid_html(text, self._weights.as_list())
        return hands_html(text, self, len(self), self.hand_size)

    def __reduce__(self) -> tuple[Any, ...]:
        if isinstance(self._weights, ComboWeights):
            return Range, (str(self),)
        import zlib

        packed = [zlib.compress(part, 1) for part in self._weights.key[1:]]
        return Range, (), (tuple(self._game), self._text, *packed)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        import zlib

        from pokereval._ranges.hand_weights import HandWeights

        game = RangeGame(*state[0])
        self._weights = HandWeights(_core.HandSet(game.size, *map(zlib.decompress, state[2:])))
        self._game, self._text = game, state[1]


def _cards_or_text(text: str, size: int) -> bytes | str:
    """Returns the cards that the text names, or the text itself if it is meant as a range."""
    try:
        cards = _core.read_cards(text)
    except CardError:
        return text
    if len(cards) == size:
        return cards
    from pokereval._ranges.sources import is_meant_as_range

    return text if is_meant_as_range(text, cards, size) else cards


def range_from_weights(game: RangeGame, weights: RangeWeights, text: str = "") -> Range:
    """Returns a Range around weights that are already checked."""
    made = Range.__new__(Range)
    made._game, made._weights, made._text = game, weights, text
    return made


def read_range(source: object, game: RangeGame) -> Range:
    """Reads a range from any source but a Range. It warns about text that probably means something else."""
    if game is HOLDEM and (packed := _core.read_combos(source)):
        return range_from_weights(game, ComboWeights(packed))
    from pokereval._ranges.sources import read_source
    from pokereval._support.warn import warn_caller

    weights, warnings = read_source(source, game)
    warn_caller(warnings)
    return range_from_weights(
        game, cast("RangeWeights", weights), source if isinstance(source, str) and game.size > 2 else ""
    )


def check_size(hands: Range, game: RangeGame) -> Range:
    """Returns the range, or raises RangeError if its hands are not of the game's size."""
    if hands.hand_size != game.size:
        raise RangeError(
            f"the range has hands of {counted(hands.hand_size, 'card')}, where {game.size} are needed: "
            f"make it with game={game.name!r}"
        )
    return hands


def core_weights(hands: Range) -> bytes | _core.HandSet:
    """Returns the weights in the form that the core reads. As a method, this would be a public name of Range."""
    return hands._weights.core


EVERY_COMBO = Range("random")
