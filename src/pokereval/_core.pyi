from collections.abc import Callable, Sequence
from typing import Any, Self, final

from typing_extensions import disjoint_base

from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._rules.rules import Rules
from pokereval._showdown.table_cards import TableCards

STREAM_DEALS: int
STARTING_HANDS: str
__pyx_capi__: dict[str, object]
__test__: dict[str, str]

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
    def evaluate(self, cards: Cards, board: Cards | None = None) -> int: ...
    def _start(self, tables: Tables, jokers: int, bug: bool, wild: int) -> None: ...
    def _value_under(self, numbers: bytes, wild: int) -> int: ...
    def _count_hands(self, size: int, parts: int, report: Callable[[int, int], object]) -> dict[int, int]: ...

@disjoint_base
class Scorer:
    @property
    def _rules(self) -> Rules: ...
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
    def _start(self, rules: Rules) -> None: ...
    def _supplies(self, cards: bytes) -> bool: ...
    def _values(self, cards: TableCards) -> tuple[list[list[int]], bool]: ...
    def _effects(self, cards: TableCards) -> tuple[int, int, int, int, bool]: ...
    def _details(self, cards: TableCards, side: int, seat: int) -> tuple[int, int, int, int, int]: ...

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
        hands: tuple[bytes, ...],
        ranges: tuple[tuple[int, bytes], ...],
        board: bytes,
        markers: bytes,
        exposed: bytes | None,
        gone: bytes,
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
