"""Cards, values and hands to and from other poker libraries, each imported only by the functions that need it."""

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


def _looked_up(keys: Iterable[Any], known: Mapping[Any, Any], library: str) -> tuple[Card, ...]:
    def find(key: Any) -> Any:
        if key not in known:
            raise CardError(f"{quoted(key)} is not a card of {library}")
        return known[key]

    found = tuple(map(find, islice(keys, _core.MAX_LISTED_CARDS + 1)))
    if len(found) > _core.MAX_LISTED_CARDS:
        raise CardError(f"there are more than the limit of {_core.MAX_LISTED_CARDS:,} cards")
    return found


def to_treys(hand: Cards) -> list[int]:
    """Converts cards for treys.

    Args:
        hand: Our cards.

    Returns:
        Its integers.

    Raises:
        CardError: One is no card, or a joker.

    Examples:
        >>> pe.interop.to_treys("As Kd")
        [268442665, 134236965]
    """
    return [_TREYS[card] for card in _without_jokers(hand, "treys")]


def from_treys(hand: Iterable[SupportsIndex]) -> tuple[Card, ...]:
    """Converts cards from treys.

    Args:
        hand: Its integers.

    Returns:
        Our cards.

    Raises:
        CardError: One is no card of treys.

    Examples:
        >>> pe.interop.from_treys([268442665, 134236965])
        (Card('As'), Card('Kd'))
    """
    refuse_labels("cards", hand)
    return _looked_up((check_int("a treys card", card, None) for card in hand), _FROM_TREYS, "treys")


def to_eval7(hand: Cards) -> list[Any]:
    """Converts cards for eval7, which must be installed.

    Args:
        hand: Our cards.

    Returns:
        Its Card objects.

    Raises:
        CardError: One is no card, or a joker.

    Examples:
        >>> pe.interop.to_eval7("As Kd")
        [Card("As"), Card("Kd")]
    """
    import eval7

    return [eval7.Card(str(card)) for card in _without_jokers(hand, "eval7")]


def from_eval7(hand: Iterable[Any]) -> tuple[Card, ...]:
    """Converts cards from eval7.

    Args:
        hand: Its Card objects.

    Returns:
        Our cards.

    Raises:
        CardError: One is no card of eval7.

    Examples:
        >>> import eval7
        >>> pe.interop.from_eval7([eval7.Card("As")])
        (Card('As'),)
    """
    refuse_labels("cards", hand)
    return _looked_up(map(str, hand), _FROM_NAME, "eval7")


def to_pokerkit(hand: CardsOrBlanks) -> "tuple[pokerkit.Card, ...]":
    """Converts cards for PokerKit, which must be installed.

    Args:
        hand: Our cards. `??` or None becomes its unknown card.

    Returns:
        Its Card objects.

    Raises:
        CardError: One is no card, or a joker.

    Examples:
        >>> pe.interop.to_pokerkit("As ??")
        (As, ??)
    """
    import pokerkit

    numbers = _core.read_listed(hand, True)
    _without_jokers(numbers.replace(BLANK, b""), "PokerKit")
    return tuple(pokerkit.Card.parse("".join("??" if card == UNKNOWN else NAMES[card] for card in numbers)))


def from_pokerkit(hand: "Iterable[pokerkit.Card]") -> tuple[Card | MaybeNone, ...]:
    """Converts cards from PokerKit.

    Args:
        hand: Its Card objects.

    Returns:
        Our cards, with None for each unknown one, as `equity` takes them.

    Raises:
        CardError: One is no card of PokerKit, or has only its rank or only its suit.

    Examples:
        >>> import pokerkit
        >>> pe.interop.from_pokerkit(pokerkit.Card.parse("As??"))
        (Card('As'), None)
    """
    refuse_labels("cards", hand)
    return _looked_up(map(repr, hand), _FROM_NAME | {"??": None}, "PokerKit")


def to_rlcard(hand: Cards) -> list[str]:
    """Converts cards for RLCard.

    Args:
        hand: Our cards.

    Returns:
        Its indexes, with "BJ" for the joker.

    Raises:
        CardError: One is no card.

    Examples:
        >>> pe.interop.to_rlcard("As Td")
        ['SA', 'DT']
    """
    return ["BJ" if card == JOKER else NAMES[card][::-1].upper() for card in cards(hand)]


def from_rlcard(hand: Iterable[Any]) -> tuple[Card, ...]:
    """Converts cards from RLCard.

    Args:
        hand: Its indexes or its Card objects.

    Returns:
        Our cards.

    Raises:
        CardError: One is no card of RLCard.

    Examples:
        >>> pe.interop.from_rlcard(["SA", "DT"])
        (Card('As'), Card('Td'))
    """
    refuse_labels("cards", hand)
    return _looked_up(
        (card.get_index() if hasattr(card, "get_index") else card for card in hand), _FROM_RLCARD, "RLCard"
    )


def from_rlcard_mask(masks: "npt.ArrayLike") -> "npt.NDArray[np.bool_]":
    """Reorders RLCard's observations. They go suit by suit, so as our masks they would silently be other cards.

    Args:
        masks: Zeros and ones `(..., 52)`, such as `observations[..., :52]`.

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
    return np.take(held, _RLCARD_PLACES, axis=-1)


def numba_evaluator(ranking: "pe.Ranking | None" = None) -> "Callable[[npt.NDArray[np.uint8]], int]":
    """Makes a function to call inside Numba's `@njit` code.

    The ranking's tables are then kept for good, and Numba cannot cache the caller on disk.

    Args:
        ranking: By default, standard high.

    Returns:
        A function from a 1-D `uint8` array of cards to their value, or to -1 if they are bad.

    Raises:
        ImportError: Numba is missing.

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
def _cactus_kev() -> "npt.NDArray[np.uint16]":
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
    """Renumbers a value as treys and phevaluator do.

    Args:
        value: The standard high value of five natural cards or more, or an array of them.

    Returns:
        1 for a royal flush, down to 7462 for the worst hand.

    Raises:
        RuleError: It is no such value.

    Examples:
        >>> pe.interop.to_cactus_kev(pe.evaluate("As Ks Qs Js Ts"))
        1
    """
    import numpy as np

    values = np.asarray(max(-1, min(value, 1 << 16)) if type(value) is int else value)
    if values.size and values.dtype.kind not in "iu":
        raise TypeError(f"values must be whole numbers, not {quoted(value)}")
    numbers = _cactus_kev()[values.astype(np.int64).clip(0, (1 << 16) - 1)]
    if not numbers.all():
        culprit = values[numbers == 0][0].item() if values.ndim else value
        raise RuleError(f"{quoted(culprit)} is not the standard high value of five natural cards")
    return numbers if values.ndim else int(numbers)


def pokerkit_hand_type(game: "pe.Game | str", side: str | None = None) -> "type[pokerkit.Hand]":
    """Makes a class for the `hand_types` of a PokerKit state, to keep its betting with our games.

    Args:
        game: One without markers, jokers or rules about up cards, since PokerKit passes only the hole and the board.
        side: The side that it ranks, by default the first. Make one class for each.

    Returns:
        The class. Categories that PokerKit has no label for carry its high-card label, but their order is right.

    Raises:
        RuleError: The game does not fit, or the side is unknown.

    Examples:
        >>> tahoe = pe.interop.pokerkit_hand_type("tahoe")
        >>> tahoe.from_game("AsAdKc", "2c7d9hJs3s") > tahoe.from_game("QsQdKh", "2c7d9hJs3s")
        True
    """
    import copyreg

    from pokereval._games.files import as_game
    from pokereval._pokerkit import HandType, hand_type
    from pokereval._rules.rules import rules_of

    copyreg.pickle(HandType, _as_call)
    game = as_game(game)
    return hand_type(game, game.sides[rules_of(game).side_number(side)])


def _as_call(kind: Any) -> Any:
    return pokerkit_hand_type, (kind.game, kind.side)


def from_acpc(state: str, stacks: Iterable[int], *, game: "pe.Game | str" = "holdem", **stakes: Any) -> "pe.Table":
    """Plays a `MATCHSTATE` line from the dealer of the Annual Computer Poker Competition.

    Args:
        state: The line, of up to 100,000 characters. Its positions are our seats.
        stacks: Each position's chips at the start of the hand.
        game: A game that deals down cards and then a board, as hold'em does.
        **stakes: As `Game.start` takes them. A limit game needs `limit="fixed-limit"`.

    Returns:
        A table at that point. The cards that the line hides are dealt at random.

    Raises:
        RuleError: The line is no state, or its betting is illegal at these stakes. The message names the action.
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
        seat: Whose view it is.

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
        scale: Multiplies every amount, so 100 reads dollars as cents.
        on_error: Is called with the error of each hand that is refused, and reading goes on with the next.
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

    The agents are `player_0` and on, from the left of the button. Each observes a dict of the `observation` and the
    `action_mask` that `Tables` gives, and its reward is its gain or loss in chips.

    Args:
        game: One with plain steps, or its name.
        stacks: Each player's chips at the start of every hand.
        seed: Gives the same hands, as a seed for `reset` does.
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
