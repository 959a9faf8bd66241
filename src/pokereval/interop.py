"""Cards, values and hands to and from other poker libraries, each imported only by the functions that need it."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, SupportsIndex, overload

from pokereval._cards.card import CARDS, Card, cards
from pokereval._cards.notation import JOKER, NAMES, Cards
from pokereval._support.checks import check_int, refuse_labels
from pokereval._support.errors import CardError, RuleError
from pokereval._support.wording import quoted

if TYPE_CHECKING:
    import numpy as np
    import pokerkit
    from numpy.typing import ArrayLike, NDArray

    from pokereval._games.game import Game
    from pokereval._rankings.ranking import Ranking
    from pokereval._table.table import Table

__all__ = [
    "from_eval7",
    "from_pokerkit",
    "from_rlcard",
    "from_rlcard_mask",
    "from_treys",
    "numba_evaluator",
    "pokerkit_hand_type",
    "read_phh",
    "to_cactus_kev",
    "to_eval7",
    "to_phh",
    "to_pokerkit",
    "to_rlcard",
    "to_treys",
]

_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
_TREYS = [1 << 16 + rank | 8 >> suit << 12 | rank << 8 | _PRIMES[rank] for rank in range(13) for suit in range(4)]
_FROM_TREYS = dict(zip(_TREYS, CARDS))
_FROM_NAME = dict(zip(NAMES[:JOKER], CARDS))
_FROM_RLCARD = {name[::-1].upper(): card for name, card in _FROM_NAME.items()} | dict.fromkeys(
    ("BJ", "RJ"), CARDS[JOKER]
)
_RLCARD_PLACES = [13 * (3 - suit) + (rank + 1) % 13 for rank in range(13) for suit in range(4)]


def _without_jokers(given: Cards, library: str) -> tuple[Card, ...]:
    found = cards(given)
    if JOKER in found:
        raise CardError(f"Jk cannot be converted: {library} has no joker")
    return found


def _looked_up(keys: Iterable[Any], known: dict[Any, Card], library: str) -> tuple[Card, ...]:
    def find(key: Any) -> Card:
        if key not in known:
            raise CardError(f"{quoted(key)} is not a card of {library}")
        return known[key]

    return cards(map(find, keys))


def to_treys(hand: Cards) -> list[int]:
    return [_TREYS[card] for card in _without_jokers(hand, "treys")]


def from_treys(hand: Iterable[SupportsIndex]) -> tuple[Card, ...]:
    refuse_labels("cards", hand)
    return _looked_up((check_int("a treys card", card, None) for card in hand), _FROM_TREYS, "treys")


def to_eval7(hand: Cards) -> list[Any]:
    import eval7

    return [eval7.Card(str(card)) for card in _without_jokers(hand, "eval7")]


def from_eval7(hand: Iterable[Any]) -> tuple[Card, ...]:
    refuse_labels("cards", hand)
    return _looked_up(map(str, hand), _FROM_NAME, "eval7")


def to_pokerkit(hand: Cards) -> "tuple[pokerkit.Card, ...]":
    import pokerkit

    return tuple(pokerkit.Card.parse("".join(map(str, _without_jokers(hand, "PokerKit")))))


def from_pokerkit(hand: "Iterable[pokerkit.Card]") -> tuple[Card, ...]:
    refuse_labels("cards", hand)
    return _looked_up(map(repr, hand), _FROM_NAME, "PokerKit")


def to_rlcard(hand: Cards) -> list[str]:
    """RLCard's indexes, such as "SA"; the joker is "BJ"."""
    return ["BJ" if card == JOKER else NAMES[card][::-1].upper() for card in cards(hand)]


def from_rlcard(hand: Iterable[Any]) -> tuple[Card, ...]:
    """From RLCard's indexes or its Card objects."""
    refuse_labels("cards", hand)
    return _looked_up(
        (card.get_index() if hasattr(card, "get_index") else card for card in hand), _FROM_RLCARD, "RLCard"
    )


def from_rlcard_mask(masks: "ArrayLike") -> "NDArray[np.bool_]":
    """RLCard's observations (..., 52), which go suit by suit from the ace of spades, as masks in our order."""
    import numpy as np

    from pokereval._support.arrays import as_array
    from pokereval._support.rows import Rows

    flags = as_array("masks", masks)
    if flags.dtype.kind not in "biuf":
        raise TypeError(f"masks must be an array of numbers or booleans, not of {flags.dtype}")
    if flags.shape[-1:] != (JOKER,):
        raise CardError(
            f"masks must have the shape (..., 52), not {flags.shape}; an observation's cards are [..., :52]"
        )
    held = flags != 0
    if (is_bad := held != flags).any():
        first = int(is_bad.argmax())
        row = Rows(masks=flags.shape[:-1]).name(first // JOKER)
        raise CardError(f"{row}: a mask holds only 0 and 1, not {flags.flat[first]}")
    return np.take(held, _RLCARD_PLACES, axis=-1)


def numba_evaluator(ranking: "Ranking | None" = None) -> "Callable[[NDArray[np.uint8]], int]":
    """A function for `@njit` code, from a 1-D uint8 array of cards to its value, or to -1 if they are bad."""
    from pokereval._numba import evaluator_for
    from pokereval._rankings.ranking import HIGH, Ranking

    if not isinstance(ranking, Ranking | None):
        raise TypeError(f"ranking must be a Ranking, not {quoted(ranking)}")
    return evaluator_for(ranking or HIGH)


@cache
def _cactus_kev() -> "NDArray[np.uint16]":
    import numpy as np

    from pokereval._rankings.rules import RankingRules
    from pokereval._rankings.scale import scale_for

    scale = scale_for(RankingRules())
    meanings = zip(scale.values, map(scale.meaning, scale.values))
    whole_hands = [
        value for value, meaning in meanings if len(meaning.ranks) == 5 and meaning.category != "five-of-a-kind"
    ]
    numbers = np.zeros(1 << 16, np.uint16)
    numbers[whole_hands] = range(len(whole_hands), 0, -1)
    return numbers


@overload
def to_cactus_kev(value: int) -> int: ...
@overload
def to_cactus_kev(value: "ArrayLike") -> "NDArray[np.uint16]": ...
def to_cactus_kev(value: Any) -> Any:
    """A standard high value as treys and phevaluator number it: 1 for a royal flush, down to 7462."""
    import numpy as np

    values = np.asarray(max(-1, min(value, 1 << 16)) if type(value) is int else value)
    if values.size and values.dtype.kind not in "iu":
        raise TypeError(f"values must be whole numbers, not {quoted(value)}")
    numbers = _cactus_kev()[values.astype(np.int64).clip(0, (1 << 16) - 1)]
    if not numbers.all():
        culprit = values[numbers == 0][0].item() if values.ndim else value
        raise RuleError(f"{quoted(culprit)} is not the standard high value of five natural cards")
    return numbers if values.ndim else int(numbers)


def pokerkit_hand_type(game: "Game | str", side: str | None = None) -> "type[pokerkit.Hand]":
    """A class for PokerKit's `hand_types`, which ranks one side of the game's pot, by default the first."""
    import copyreg

    from pokereval._games.files import as_game
    from pokereval._pokerkit import HandType, hand_type
    from pokereval._rules.rules import rules_of

    copyreg.pickle(HandType, _as_call)
    game = as_game(game)
    return hand_type(game, game.sides[rules_of(game).side_number(side)])


def _as_call(kind: Any) -> Any:
    return pokerkit_hand_type, (kind.game, kind.side)


def read_phh(path: str | os.PathLike[str], *, scale: int = 1) -> Iterator["Table"]:
    """Each hand of a `.phh` or `.phhs` file, played out. Cards that the file leaves unknown are None.

    Amounts are multiplied by `scale`, so 100 reads dollars as cents. A RuleError names the file, hand and action.
    """
    from pokereval._table.phh.reading import read_hands
    from pokereval._table.table import Table

    return map(Table, read_hands(path, scale))


def to_phh(table: "Table") -> str:
    """A finished hand as the text of a `.phh` file, with every card. Its game and limit must be a variant of PHH."""
    from pokereval._table.phh.writing import phh_text
    from pokereval._table.table import Table, hand_of

    if not isinstance(table, Table):
        raise TypeError(f"table must be a Table, not {quoted(table)}")
    return phh_text(hand_of(table))
