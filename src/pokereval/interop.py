"""Converts cards, values and hands to and from other poker libraries.

Each library is imported only by the functions that need it.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import islice
from typing import Any, SupportsIndex, overload

from pokereval import _core
from pokereval._cards.card import CARDS, Card, cards
from pokereval._cards.notation import BLANK, JOKER, NAMES, UNKNOWN, Cards, CardsOrBlanks
from pokereval._support.checks import check_int, check_list, refuse_labels
from pokereval._support.errors import CardError, RuleError
from pokereval._support.hints import MaybeNone, np, npt, pe, pokerkit
from pokereval._support.seeds import Seed
from pokereval._support.wording import quoted

__all__ = [
    "from_acpc",
    "from_eval7",
    "from_pokerkit",
    "from_rlcard",
    "from_rlcard_mask",
    "from_treys",
    "numba_evaluator",
    "pettingzoo_env",
    "pokerkit_hand_type",
    "read_phh",
    "to_acpc",
    "to_cactus_kev",
    "to_eval7",
    "to_phh",
    "to_pokerkit",
    "to_rlcard",
    "to_treys",
]

_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
# From the top down, a treys card packs a bit for its rank, a bit for its suit, its rank, and its rank's prime.
_TREYS = [1 << 16 + rank | 8 >> suit << 12 | rank << 8 | _PRIMES[rank] for rank in range(13) for suit in range(4)]
_FROM_TREYS = dict(zip(_TREYS, CARDS))
_FROM_NAME = dict(zip(NAMES[:JOKER], CARDS))
_FROM_RLCARD = {name[::-1].upper(): card for name, card in _FROM_NAME.items()}
_FROM_RLCARD |= {"BJ": CARDS[JOKER], "RJ": CARDS[JOKER]}  # the black joker and the red one
# The column of each of our cards in RLCard's masks, which run from the ace to the king of spades, hearts and so on.
_RLCARD_COLUMNS = [13 * (3 - suit) + (rank + 1) % 13 for rank in range(13) for suit in range(4)]


def _without_jokers(given: Cards, library: str) -> tuple[Card, ...]:
    found = cards(given)
    if JOKER in found:
        raise CardError(f"Jk cannot be converted: {library} has no joker")
    return found


def _convert_cards(
    hand: Iterable[Any], key_of: Callable[[Any], object], known: Mapping[Any, Any], library: str
) -> tuple[Card, ...]:
    """Returns our card for each of another library's cards, which `key_of` turns into a key of `known`."""

    def find(card: Any) -> Any:
        if (key := key_of(card)) not in known:
            raise CardError(f"{quoted(key)} is not a card of {library}")
        return known[key]

    refuse_labels("cards", hand)
    found = tuple(map(find, islice(hand, _core.MAX_LISTED_CARDS + 1)))
    if len(found) > _core.MAX_LISTED_CARDS:
        raise CardError(f"there are more than the limit of {_core.MAX_LISTED_CARDS:,} cards")
    return found


def to_treys(hand: Cards) -> list[int]:
    """Converts cards for treys.

    Args:
        hand: Cards in any form that `pokereval.cards` reads.

    Returns:
        The integer that treys uses for each card.

    Raises:
        CardError: An item is not a card, or is a joker.

    Examples:
        >>> pe.interop.to_treys("As Kd")
        [268442665, 134236965]
    """
    return [_TREYS[card] for card in _without_jokers(hand, "treys")]


def from_treys(hand: Iterable[SupportsIndex]) -> tuple[Card, ...]:
    """Converts cards from treys.

    Args:
        hand: The integers that treys uses for cards.

    Returns:
        A `Card` for each, in the same order.

    Raises:
        CardError: An item is not a card of treys.

    Examples:
        >>> pe.interop.from_treys([268442665, 134236965])
        (Card('As'), Card('Kd'))
    """
    return _convert_cards(hand, lambda card: check_int("a treys card", card, None), _FROM_TREYS, "treys")


def to_eval7(hand: Cards) -> list[Any]:
    """Converts cards for eval7, which must be installed.

    Args:
        hand: Cards in any form that `pokereval.cards` reads.

    Returns:
        An `eval7.Card` for each card.

    Raises:
        CardError: An item is not a card, or is a joker.

    Examples:
        >>> pe.interop.to_eval7("As Kd")
        [Card("As"), Card("Kd")]
    """
    import eval7

    return [eval7.Card(str(card)) for card in _without_jokers(hand, "eval7")]


def from_eval7(hand: Iterable[Any]) -> tuple[Card, ...]:
    """Converts cards from eval7.

    Args:
        hand: The `Card` objects of eval7.

    Returns:
        A `Card` for each, in the same order.

    Raises:
        CardError: An item is not a card of eval7.

    Examples:
        >>> import eval7
        >>> pe.interop.from_eval7([eval7.Card("As")])
        (Card('As'),)
    """
    return _convert_cards(hand, str, _FROM_NAME, "eval7")


def to_pokerkit(hand: CardsOrBlanks) -> "tuple[pokerkit.Card, ...]":
    """Converts cards for PokerKit, which must be installed.

    Args:
        hand: Cards in any form that `pokereval.cards` reads. `??` or None becomes PokerKit's unknown card.

    Returns:
        A `pokerkit.Card` for each card.

    Raises:
        CardError: An item is not a card, or is a joker.

    Examples:
        >>> pe.interop.to_pokerkit("As ??")
        (As, ??)
    """
    import pokerkit

    numbers = _core.read_card_list(hand, True)
    _without_jokers(numbers.replace(BLANK, b""), "PokerKit")
    return tuple(pokerkit.Card.parse("".join("??" if card == UNKNOWN else NAMES[card] for card in numbers)))


def from_pokerkit(hand: "Iterable[pokerkit.Card]") -> tuple[Card | MaybeNone, ...]:
    """Converts cards from PokerKit.

    Args:
        hand: PokerKit's `Card` objects.

    Returns:
        A `Card` for each, with None for each unknown one, as `equity` takes them.

    Raises:
        CardError: An item is not a card of PokerKit, or has only its rank or only its suit.

    Examples:
        >>> import pokerkit
        >>> pe.interop.from_pokerkit(pokerkit.Card.parse("As??"))
        (Card('As'), None)
    """
    return _convert_cards(hand, repr, _FROM_NAME | {"??": None}, "PokerKit")


def to_rlcard(hand: Cards) -> list[str]:
    """Converts cards for RLCard.

    Args:
        hand: Cards in any form that `pokereval.cards` reads.

    Returns:
        RLCard's index of each card, with "BJ" for the joker.

    Raises:
        CardError: An item is not a card.

    Examples:
        >>> pe.interop.to_rlcard("As Td")
        ['SA', 'DT']
    """
    return ["BJ" if card == JOKER else NAMES[card][::-1].upper() for card in cards(hand)]


def from_rlcard(hand: Iterable[Any]) -> tuple[Card, ...]:
    """Converts cards from RLCard.

    Args:
        hand: RLCard's indexes, such as "SA", or its `Card` objects.

    Returns:
        A `Card` for each, in the same order.

    Raises:
        CardError: An item is not a card of RLCard.

    Examples:
        >>> pe.interop.from_rlcard(["SA", "DT"])
        (Card('As'), Card('Td'))
    """
    return _convert_cards(
        hand, lambda card: card.get_index() if hasattr(card, "get_index") else card, _FROM_RLCARD, "RLCard"
    )


def from_rlcard_mask(masks: "npt.ArrayLike") -> "npt.NDArray[np.bool_]":
    """Converts the card masks in RLCard's observations to our order.

    RLCard's masks go suit by suit, so if they were passed unconverted they would silently be read as other cards.

    Args:
        masks: Zeros and ones of the shape `(..., 52)`, such as `observations[..., :52]`.

    Returns:
        Boolean masks in our order.

    Raises:
        CardError: The shape is wrong, or an entry is neither 0 nor 1.

    Examples:
        >>> mask = pe.interop.from_rlcard_mask([1] + [0] * 51)
        >>> pe.cards(mask.nonzero()[0])
        (Card('As'),)
    """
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
    return np.take(held, _RLCARD_COLUMNS, axis=-1)


def numba_evaluator(ranking: "pe.Ranking | None" = None) -> "Callable[[npt.NDArray[np.uint8]], int]":
    """Makes a function to call inside Numba's `@njit` code.

    The ranking's tables are then never freed, and Numba cannot cache the caller on disk.

    Args:
        ranking: The ranking that values the hands. The default is standard high.

    Returns:
        A function from a 1-D `uint8` array of cards to their value, or to -1 if they are not a valid hand.

    Raises:
        ImportError: Numba is not installed.

    Examples:
        >>> import numba
        >>> evaluate = pe.interop.numba_evaluator()
        >>> @numba.njit
        ... def first_value(hands):
        ...     return evaluate(hands[0])
        >>> hands = pe.Deck().deal_many(10, 7)
        >>> first_value(hands) == pe.evaluate(hands[0])
        True
    """
    from pokereval._numba import evaluator_for
    from pokereval._rankings.ranking import HIGH, Ranking

    if not isinstance(ranking, Ranking | None):
        raise TypeError(f"ranking must be a Ranking, not {quoted(ranking)}")
    return evaluator_for(ranking or HIGH)


@cache
def _cactus_kev_table() -> "npt.NDArray[np.uint16]":
    """Returns Cactus Kev's number for each of our values, or 0 if the value is not that of five natural cards."""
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
def to_cactus_kev(value: "npt.ArrayLike") -> "npt.NDArray[np.uint16]": ...
def to_cactus_kev(value: Any) -> Any:
    """Converts a value to Cactus Kev's numbering, which treys and phevaluator use.

    Args:
        value: The standard high value of five natural cards or more, or an array of them.

    Returns:
        A number from 1 for a royal flush to 7462 for the worst hand, or an array of them.

    Raises:
        RuleError: No hand of five natural cards has that value.

    Examples:
        >>> pe.interop.to_cactus_kev(pe.evaluate("As Ks Qs Js Ts"))
        1
    """
    import numpy as np

    values = np.asarray(max(-1, min(value, 1 << 16)) if type(value) is int else value)
    if values.size and values.dtype.kind not in "iu":
        raise TypeError(f"values must be whole numbers, not {quoted(value)}")
    numbers = _cactus_kev_table()[values.astype(np.int64).clip(0, (1 << 16) - 1)]
    if not numbers.all():
        bad_value = values[numbers == 0][0].item() if values.ndim else value
        raise RuleError(f"{quoted(bad_value)} is not the standard high value of five natural cards")
    return numbers if values.ndim else int(numbers)


def pokerkit_hand_type(game: "pe.Game | str", side: str | None = None) -> "type[pokerkit.Hand]":
    """Makes a class for the `hand_types` of a PokerKit state, so that PokerKit's betting can use our games.

    Args:
        game: A game or its name. It must have no markers, jokers or rules about up cards, since PokerKit passes only
            the hole cards and the board.
        side: The side that the class ranks, by default the first. Make one class for each side.

    Returns:
        The class. Categories that PokerKit has no label for carry its high-card label, but their order is right.

    Raises:
        RuleError: The game needs more than hole cards and a board, or the side is unknown.

    Examples:
        >>> tahoe = pe.interop.pokerkit_hand_type("tahoe")
        >>> tahoe.from_game("AsAdKc", "2c7d9hJs3s") > tahoe.from_game("QsQdKh", "2c7d9hJs3s")
        True
    """
    import copyreg

    from pokereval._games.files import as_game
    from pokereval._pokerkit import HandType, hand_type
    from pokereval._rules.rules import rules_of

    copyreg.pickle(HandType, _reduce_hand_type)
    game = as_game(game)
    return hand_type(game, game.sides[rules_of(game).side_number(side)])


def _reduce_hand_type(kind: Any) -> Any:
    """Tells pickle to save a hand type as the call that makes it."""
    return pokerkit_hand_type, (kind.game, kind.side)


def from_acpc(state: str, stacks: Iterable[int], *, game: "pe.Game | str" = "holdem", **stakes: Any) -> "pe.Table":
    """Plays a `MATCHSTATE` line from the dealer of the Annual Computer Poker Competition.

    Args:
        state: The line, of up to 100,000 characters. Its positions are our seats.
        stacks: Each position's chips at the start of the hand.
        game: A game that deals down cards and then a board, as hold'em does.
        **stakes: The stakes, as `Game.start` takes them. A limit game needs `limit="fixed-limit"`.

    Returns:
        A table at that point. The cards that the line hides are dealt at random.

    Raises:
        RuleError: The line is not a match state, or its betting is illegal at these stakes. The message names the
            action.
        CardError: A card is unknown, repeated or missing.

    Examples:
        >>> table = pe.interop.from_acpc("MATCHSTATE:0:7:r300:Ac4d|", [20_000, 20_000], blinds=(50, 100))
        >>> table.choice.seat, table.choice.to_call
        (0, 200)
    """
    from pokereval._games.files import as_game
    from pokereval._table.acpc import read_state

    return read_state(state, stacks, as_game(game), stakes)


def to_acpc(table: "pe.Table", seat: int) -> str:
    """Writes what one seat sees of a table as a `MATCHSTATE` line, with no line ending and the hand number 0.

    Args:
        table: A hand of a game that deals down cards and then a board, as hold'em does.
        seat: The seat whose view is written.

    Returns:
        The line. Unless the limit is fixed, each raise has the seat's total for the whole hand.

    Raises:
        RuleError: There is no such seat, or the game is of another kind.

    Examples:
        >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2), seed=1)
        >>> table.act("raise", 6)
        >>> pe.interop.to_acpc(table, 0)
        'MATCHSTATE:0:0:r6:Td5c|'
    """
    from pokereval._table.acpc import write_state

    return write_state(table, seat)


def read_phh(
    path: str | os.PathLike[str],
    *,
    scale: int = 1,
    on_error: Callable[[RuleError], object] | None = None,
    partial: bool = False,
) -> Iterator["pe.Table"]:
    """Reads hand histories, and plays each hand out.

    Args:
        path: A `.phh` or `.phhs` file.
        scale: A factor for every amount, so 100 reads dollars as cents.
        on_error: A function that is called with the error of each refused hand. Reading then goes on with the next.
        partial: Whether a history may stop early. Its table then waits at that point.

    Returns:
        A table for each hand. Cards that the file leaves unknown are None.

    Raises:
        RuleError: The file has no hands; or, without `on_error`, one is invalid or unfinished. The message names the
            file, the hand and the action.
        OSError: The file cannot be opened.

    Examples:
        >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2))
        >>> table.act("fold")
        >>> with open("hand.phh", "w") as file:
        ...     print(pe.interop.to_phh(table), file=file)
        >>> [hand.net for hand in pe.interop.read_phh("hand.phh")]
        [(1, -1)]
    """
    from pokereval._table.phh.reading import read_hands
    from pokereval._table.table import Table

    return map(Table, read_hands(path, scale, on_error, partial))


def pettingzoo_env(
    game: "pe.Game | str", stacks: Iterable[int], *, seed: Seed = None, render_mode: str | None = None, **options: Any
) -> Any:
    """Makes an AEC environment for PettingZoo, which needs the extra `pettingzoo`. An episode is one hand.

    The agents are `player_0`, `player_1` and so on, from the left of the button. Each observes a dict of the
    `observation` and the `action_mask` that `Tables` gives, and its reward is its gain or loss in chips.

    Args:
        game: A game with plain steps, or its name.
        stacks: Each player's chips at the start of every hand.
        seed: A whole number that makes the hands repeatable, as a seed for `reset` does.
        render_mode: With "human" every step is printed. Otherwise `render` returns the text.
        **options: The `sizes` and stakes of `Game.tables`.

    Returns:
        The environment, which also has the `actions` and the `observation_layout` of `Tables`.

    Raises:
        RuleError: The game's steps are not plain, or the stakes do not fit together.
        ImportError: PettingZoo is not installed.

    Examples:
        >>> env = pe.interop.pettingzoo_env("holdem", [100, 100], blinds=(1, 2))
        >>> env.reset(seed=1)
        >>> env.agent_selection
        'player_1'
    """
    from pokereval._games.files import as_game
    from pokereval._pettingzoo import PokerEnvironment
    from pokereval._rules.counts import MAX_SEATS

    variant, chips = as_game(game), check_list("stacks", stacks, MAX_SEATS)
    return PokerEnvironment(partial(_one_table, variant, chips, options), seed, render_mode)


def _one_table(game: "pe.Game", stacks: tuple[int, ...], options: dict[str, Any], seed: Seed) -> "pe.Tables":
    return game.tables(1, stacks, seed=seed, **options)


def to_phh(table: "pe.Table") -> str:
    """Writes a hand history, with every card.

    Args:
        table: A finished hand, or one that `read_phh` gave.

    Returns:
        The text of a `.phh` file.

    Raises:
        RuleError: The hand is unfinished or had dead money, or PHH has no variant for its game and limit.

    Examples:
        >>> table = pe.game("holdem").start([100, 100], blinds=(1, 2))
        >>> table.act("fold")
        >>> print(pe.interop.to_phh(table).splitlines()[0])
        variant = "NT"
    """
    from pokereval._table.phh.writing import phh_text
    from pokereval._table.table import Table, hand_of

    if not isinstance(table, Table):
        raise TypeError(f"table must be a Table, not {quoted(table)}")
    return phh_text(hand_of(table))
