from collections.abc import Callable, Sequence
from typing import Any, Self, final

from typing_extensions import disjoint_base

from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards, CardsOrBlanks

JOKER: int
UNKNOWN: int
MOST_CARDS: int
MOST_JOKERS: int
MOST_HOLE: int
MOST_BOARD: int
MOST_GROUPS: int
MOST_SIDES: int
MOST_EQUITY_SEATS: int
WATCH_PAIRS: int
STREAM_DEALS: int
STARTING_HANDS: str
__pyx_capi__: dict[str, object]
__test__: dict[str, str]

def set_fallbacks(parse: Callable[[Any, bool, int, int], bytes], reject: Callable[[bytes], object]) -> None: ...
def choose_backend() -> str | None: ...
def supported_backends() -> list[str]: ...
def backend() -> str: ...
def read(source: CardsOrBlanks | None, unknown: bool = False) -> bytes: ...
def evaluate(cards: Cards, board: Cards | None = None) -> int: ...
def standard_tables() -> Tables: ...
def standard_value(ranks: bytes, suited: bool) -> int: ...

@final
class Tables:
    @staticmethod
    def fill(
        suit_rule: str,
        size: int,
        lowest_rank: int,
        copies: int,
        plain: tuple[bytes, bytes],
        suited: tuple[bytes, bytes],
        completed: tuple[bytes, bytes] | None,
        four_flush: tuple[bytes, bytes] | None,
    ) -> Tables: ...

@disjoint_base
class Evaluator:
    def __init__(
        self, tables: Tables, jokers: int, bug: bool, wild: int, reject: Callable[[bytes], object]
    ) -> None: ...
    def value(self, cards: Cards, board: Cards | None = None) -> int: ...
    def value_under(self, numbers: bytes, wild: int) -> int: ...
    def count_hands(self, size: int, parts: int, report: Callable[[int, int], object]) -> dict[int, int]: ...

@disjoint_base
class RankingBase:
    def __init__(self, evaluator: Evaluator) -> None: ...
    @property
    def _evaluator(self) -> Any: ...
    def evaluate(self, cards: Cards, board: Cards | None = None) -> int: ...

@final
class Scorer:
    def __new__(
        cls,
        deck: Evaluator,
        sides: tuple[Any, ...],
        counts: Any,
        effects: Any,
        streets: tuple[int, int, int],
        plan: Any,
        *,
        plain: bool,
    ) -> Self: ...
    def own_wilds(self, down: bytes, killed: int, card_count: int) -> int: ...
    def misplaced_card(self, hand: bytes, exposed: bytes) -> int | None: ...
    def supplies(self, cards: bytes) -> bool: ...
    def values(self, cards: tuple[Any, ...]) -> tuple[list[list[int]], bool]: ...
    def effects(self, cards: tuple[Any, ...]) -> tuple[int, int, int, bool]: ...
    def details(self, cards: tuple[Any, ...], side: int, seat: int) -> tuple[int, int, int, int]: ...

@disjoint_base
class GameBase:
    def __init__(self, scorer: Scorer, in_full: Callable[..., int]) -> None: ...
    def evaluate(
        self,
        hole: Cards,
        board: CardsOrBlanks | None = None,
        *,
        side: str | None = None,
        markers: CardsOrBlanks | None = None,
        exposed: Cards | None = None,
        wilds: Wild | None = None,
    ) -> int: ...

@final
class Batch:
    def __new__(
        cls,
        rules: Evaluator | Scorer,
        side: int,
        out: Any,
        hole: Any,
        board: Any,
        markers: Any,
        exposed: bytes | None,
        wild: int | None,
    ) -> Self: ...
    def run(self, first: int, stop: int) -> int | None: ...

@final
class Generator:
    state: Sequence[int]
    def __new__(cls, seed: Sequence[int]) -> Self: ...
    def shuffled(self, numbers: bytes) -> bytes: ...
    def fill(self, numbers: bytes, hands: Any) -> None: ...

@final
class Calculator:
    def __new__(
        cls,
        game: Scorer,
        kinds: tuple[bytes, bytes, bytes],
        distinct_markers: int,
        hands: tuple[bytes, ...],
        ranges: tuple[tuple[int, bytes], ...],
        board: bytes,
        markers: bytes,
        exposed: bytes | None,
        gone: bytes,
        common: bytes,
    ) -> Self: ...
    @property
    def range_sizes(self) -> tuple[int, ...]: ...
    @property
    def draw_sizes(self) -> tuple[int, ...]: ...
    @property
    def fits(self) -> bool: ...
    @property
    def by_ranks(self) -> bool: ...
    @property
    def stub_size(self) -> int: ...
    def joint_successes(self, attempts: int) -> int: ...
    def enumerate(self, by_ranks: bool, first: int, stop: int) -> list[tuple[int, int, float, float]]: ...
    def sample(
        self, seed: Sequence[int], in_turn: bool, first: int, stop: int
    ) -> list[tuple[int, int, float, float]]: ...
    def sweep(self, suit_classes: bytes, first: int, stop: int) -> bytes: ...
