# The types of the compiled module, in the order of _core.pyx. The docstrings are in the files named below.

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final, Literal, Self, TypeVar, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import disjoint_base

from pokereval import Choice, Event
from pokereval._cards.card import Card
from pokereval._cards.card_sets import Wild
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity.equity_result import Equity
from pokereval._support.literals import MethodUsed

_Lazy = TypeVar("_Lazy")
_Choice = TypeVar("_Choice", bound=ChoiceBase)
_Seats = tuple[int, ...]
_Claim = tuple[int | None, _Seats, int]  # (side, seats, part)

# Cython adds these to the module.
__pyx_capi__: dict[str, object]
__test__: dict[str, str]

# bindings/limits.pxi
JOKER: int
UNKNOWN: int
MAX_CARDS: int
MAX_LISTED_CARDS: int
MAX_JOKERS: int
MAX_HOLE: int
MAX_BOARD: int
MAX_GROUPS: int
MAX_SIDES: int
MAX_EQUITY_SEATS: int
WATCH_PAIRS: int

# bindings/fallbacks.pxi
def set_fallbacks(notation_loader: Callable[[], object], reject: Callable[[bytes], object]) -> None: ...

# bindings/backend.pxi
def supported_backends() -> list[str]: ...
def backend() -> Literal["avx512", "avx2", "neon", "scalar"]: ...
def choose_backend() -> str | None: ...

# bindings/lazy.pxi
def lazy_instance(cls: type[_Lazy], value: int, recipe: tuple[Any, ...]) -> _Lazy: ...
def all_fields(instance: object) -> dict[str, Any]: ...

@final
class LazyField:
    def __new__(cls, owner: type, name: str, /) -> Self: ...
    def __get__(self, instance: object, owner: type | None = None, /) -> Any: ...

# bindings/cards.pxi
def is_missing(value: object) -> bool: ...
def resume_after(items: list[Any], rest: Iterator[Any]) -> Iterator[Any]: ...
def fail_after(items: list[Any], error: Exception) -> Iterator[Any]: ...
def read_cards(source: CardsOrBlanks | None, unknown: bool = False) -> bytes: ...
def read_in_place(source: object) -> bytes | None: ...
def read_card_list(source: CardsOrBlanks, unknown: bool = False) -> bytes: ...
def set_card_objects(cards: tuple[Card, ...], fallback: Callable[..., Card]) -> None: ...
def as_cards(numbers: Iterable[int]) -> tuple[Card, ...]: ...

# bindings/shuffle.pxi
@final
class DeckGenerator:
    state: Sequence[int]
    def __new__(cls, seed: Sequence[int]) -> Self: ...
    def shuffled(self, numbers: bytes) -> bytes: ...
    def fill(self, numbers: bytes, hands: Any) -> None: ...

# bindings/ranking_tables.pxi
@final
class RankingTables:
    @staticmethod
    def fill(
        suit_rule: str,
        size: int,
        lowest_rank: int,
        copies: int,
        ace_low: bool,
        plain: tuple[bytes, bytes],
        suited: tuple[bytes, bytes],
        completed: tuple[bytes, bytes] | None,
        four_flush: tuple[bytes, bytes] | None,
    ) -> RankingTables: ...

def standard_tables() -> RankingTables: ...
def standard_value(ranks: bytes, suited: bool) -> int: ...

# bindings/ranking.pxi
@disjoint_base
class EvaluatorBase:
    def __init__(
        self, tables: RankingTables, absent: int, jokers: int, bug: bool, wild: int, reject: Callable[[bytes], object]
    ) -> None: ...
    def value(self, cards: Cards, board: Cards | None = None) -> int: ...
    def value_under(self, numbers: bytes, wild: int) -> int: ...
    def read_hand(self, cards: Cards | None, board: Cards | None) -> tuple[int, bytes]: ...
    def find_cards(
        self, value: int, ranks: bytes, suited: int, hole: bytes, board: bytes, wild: int, use: tuple[int, int]
    ) -> bytes | None: ...
    def count_hands(self, size: int, parts: int, report: Callable[[int, int], object]) -> dict[int, int]: ...

@disjoint_base
class RankingBase:
    def __init__(self, evaluator: EvaluatorBase) -> None: ...
    @property
    def _evaluator(self) -> Any: ...
    def evaluate(self, cards: Cards, board: Cards | None = None) -> int: ...
    def category(self, value: int) -> str | None: ...

# bindings/evaluate.pxi
def evaluate(cards: Cards, board: Cards | None = None) -> int: ...

# bindings/cython_api.pxi
def strided_evaluator(ranking: object) -> tuple[int, int]: ...

# bindings/scorer.pxi
@final
class Scorer:
    def __new__(
        cls,
        deck: EvaluatorBase,
        sides: tuple[Any, ...],
        counts: Any,
        effects: Any,
        streets: Any,
        plan: Any,
        pot: Any,
        plain: bool,
    ) -> Self: ...
    def own_wilds(self, down: bytes, killed: int, card_count: int) -> int: ...
    def misplaced_card(self, hand: bytes, exposed: bytes) -> int | None: ...
    def plays_all(self, side: int, boards: int) -> bool: ...
    def deck_holds(self, cards: bytes) -> bool: ...
    def values(self, cards: tuple[Any, ...]) -> tuple[list[list[int]], bool]: ...
    def effects(self, cards: tuple[Any, ...]) -> tuple[int, int, int, bool]: ...
    def details(self, cards: tuple[Any, ...], side: int, seat: int) -> tuple[int, int, int, int]: ...

# bindings/game.pxi
@disjoint_base
class GameBase:
    def __init__(self, scorer: Scorer, ordered: frozenset[str], fallback: Callable[..., object]) -> None: ...
    def _score(
        self, hole: object, board: object, side: object, markers: object, exposed: object, wilds: object
    ) -> tuple[int, int, tuple[Any, ...]]: ...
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

# bindings/pots.pxi
SAT_OUT: int

def share_evenly(amount: int, ways: int) -> list[int]: ...
def best_seats(values: Sequence[int]) -> _Seats: ...
def build_pots(
    scorer: Scorer,
    bets: tuple[int, ...],
    live: Sequence[int],
    dead_money: int,
    rake: int = 0,
    departures: Sequence[int] | None = None,
    limits: Sequence[int | None] | None = None,
) -> tuple[list[int], list[tuple[int, _Seats, bool]]]: ...
def list_claims(scorer: Scorer, winners: Sequence[_Seats], seats: Sequence[int], is_void: bool) -> list[_Claim]: ...

@final
class Contest:
    def __new__(cls, scorer: Scorer, cards: tuple[Any, ...], declared: tuple[str | None, ...] | None) -> Self: ...
    @property
    def hands(self) -> tuple[bytes | None, ...]: ...
    @property
    def live(self) -> _Seats: ...
    @property
    def declared(self) -> tuple[str | None, ...] | None: ...
    @property
    def is_void(self) -> bool: ...
    @property
    def values(self) -> list[list[int]]: ...
    def claims(self, seats: _Seats) -> list[_Claim]: ...
    def divide(self, amount: int, seats: _Seats) -> tuple[list[_Claim], list[list[int]]]: ...

# bindings/showdown.pxi
@final
class ShowdownTotals:
    payouts: Final[tuple[int, ...]]
    bets: Final[tuple[int, ...]]
    antes: Final[tuple[int, ...]]
    dead_money: Final[int]
    rake: Final[int]
    @property
    def net(self) -> tuple[int, ...]: ...
    @property
    def carried(self) -> int: ...
    @property
    def cards(self) -> tuple[tuple[bytes | None, ...], bytes, bytes, bytes | None]: ...

@disjoint_base
class ShowdownBase:
    _game: Any
    _totals: Any
    _names: tuple[str, ...] | None
    def __init__(self, game: Any, totals: Any, names: tuple[str, ...] | None = None) -> None: ...

@final
class Cashier:
    def __new__(
        cls,
        scorer: Scorer,
        has_showdown_counts: Callable[[tuple[Any, ...]], bool] | None,
        is_ordered: bool,
        fallback: Callable[..., Any],
        read_names: Callable[[Any, int], tuple[str, ...]],
        result_type: type[ShowdownBase],
    ) -> Self: ...
    def showdown(
        self,
        game: object,
        hands: object,
        board: object,
        markers: object,
        exposed: object,
        wilds: object,
        declared: object,
        bets: object,
        dead_money: object,
        runs: object,
        antes: object,
        rake: object,
        stacks: object,
        names: object,
    ) -> Any: ...

# bindings/log.pxi
COMMON_CARD: str

def set_event_type(event: type[Event], card_set_text: Callable[[int], str]) -> None: ...

# bindings/stakes.pxi
@final
class TableStakes:
    def __new__(
        cls,
        structure: Any,
        hands: int,
        early_rounds: int,
        *,
        antes_are_bets: bool,
        has_old_rules: bool,
        short_bets_stand: bool,
        limits: tuple[int | None, ...] = (),
    ) -> Self: ...
    @property
    def limits(self) -> tuple[int | None, ...]: ...
    @property
    def structure(self) -> Any: ...
    @property
    def hands(self) -> int: ...
    @property
    def antes_are_bets(self) -> bool: ...
    @property
    def has_old_rules(self) -> bool: ...

def quick_stacks(stacks: object) -> tuple[int, ...] | None: ...
def stakes_key(players: int, arguments: tuple[Any, ...]) -> tuple[Any, ...] | None: ...

# bindings/betting.pxi
@disjoint_base
class Betting:
    stakes: Final[TableStakes]
    stacks: Final[tuple[int, ...]]
    bets: Final[tuple[int, ...]]
    paid: Final[tuple[int, ...]]
    wagers: Final[tuple[int, ...]]
    pot: Final[int]
    current_bet: Final[int]
    last_full_bet: Final[int]
    min_bet: Final[int]
    min_raise: Final[int]
    full_raise: Final[int]
    acted: Final[tuple[int, ...]]
    raiser: Final[int | None]
    nobody_checks: Final[bool]
    awaits_bring_in: Final[bool]
    awaits_completion: Final[bool]
    is_capped: Final[bool]
    def stack_of(self, seat: int) -> int: ...
    def all_in_total(self, seat: int) -> int: ...
    def pot_raise(self, seat: int) -> int: ...
    def opponent_can_exceed(self, seat: int, total: int) -> bool: ...
    def offer(self, seat: int, always_open: bool = False) -> tuple[tuple[str, ...], int, range]: ...

class SteppedBetting(Betting):
    def __init__(self, stakes: TableStakes, stacks: Sequence[int]) -> None: ...
    def put_in(self, seat: int, amount: int, as_bet: bool) -> int: ...
    def collect_antes(self, live: Sequence[int]) -> None: ...
    def settle(self, stacks: Sequence[int], carried: int) -> None: ...
    def open_round(
        self, live: Sequence[int], opener_must_bet: bool, nobody_checks: bool, has_open_pair: bool
    ) -> None: ...
    def post_blinds(self) -> tuple[int, list[Event]]: ...
    def require_bring_in(self) -> None: ...
    def allow_big_bet(self) -> None: ...
    def declare_all_in(self, seat: int) -> None: ...
    def first_turn(self, seat: int) -> list[Event]: ...
    def find_turn(self, volunteers: Sequence[int] = ()) -> int | None: ...
    def take_turn(self, seat: int, action: str, total: int) -> list[Event]: ...
    def close_round(self) -> list[Event]: ...

# bindings/program.pxi
MAX_PROGRAM_STEPS: int
MAX_HELD: int

@final
class Program:
    def __new__(
        cls,
        scorer: Scorer,
        showing: EvaluatorBase,
        showing_low: EvaluatorBase | None,
        deck: bytes,
        instructions: Sequence[Any],
        *,
        showing_is_low: bool,
        board_shows: bool,
        blinds_step: int | None,
        bring_in_step: int | None,
        common_card_step: int | None,
        wild: int,
        wild_joker: int,
        choice_type: type[ChoiceBase],
    ) -> Self: ...

# bindings/plain_hand.pxi
@disjoint_base
class PlainHandBase(Betting):
    game: Final[Any]
    seed: Final[int | None]
    shuffle: Final[Callable[[bytes], bytes] | None]
    first_stacks: Final[tuple[int, ...]]
    events: Final[list[Event]]
    turn: Final[int | None]
    usual_draw: Final[int]
    held: Final[list[tuple[bytes, int]]]
    board: Final[tuple[bytes, int]]
    exposed: Final[bytes]
    departures: Final[tuple[int, ...]]
    chosen_cards: Final[bytes | None]
    generator: Final[bytes]
    log: Final[bytes]
    @classmethod
    def from_log(
        cls,
        game: object,
        program: Program,
        stakes: TableStakes,
        stacks: tuple[int, ...],
        chosen_rows: bytes | None,
        log: bytes,
        generator: bytes,
    ) -> Self | None: ...
    @classmethod
    def start(
        cls,
        game: object,
        program: Program,
        stakes: TableStakes,
        stacks: tuple[int, ...],
        seed: int | None,
        shuffle: Callable[[bytes], bytes] | None,
        chosen_rows: bytes | None,
    ) -> Self: ...
    @classmethod
    def from_events(
        cls,
        game: object,
        program: Program,
        stakes: TableStakes,
        stacks: tuple[int, ...],
        events: Sequence[tuple[str, int | None, bytes, object, object]],
        viewer: int | None,
        known_hands: Sequence[tuple[bytes, int] | None],
        seed: int,
    ) -> Self | None: ...
    def after(self, answer: object, amount: object) -> Self: ...
    def choice(self) -> Choice | None: ...
    def events_seen_by(self, seat: int | None) -> tuple[Event, ...]: ...
    def decisions(self) -> tuple[list[bytes], list[Any]]: ...
    def with_generator(self, state: bytes) -> Self: ...
    def quick_redeal(self, viewer: object, seed: object) -> Self | None: ...
    def first_down_cards(self, seat: int) -> int: ...
    def redealt(self, viewer: int, ranges: dict[int, bytes | HandSet] | None, seed: int) -> Self: ...

# bindings/choice.pxi
@disjoint_base
class ChoiceBase: ...

def new_choice(choice_type: type[_Choice], source: dict[str, Any]) -> _Choice: ...

@final
class ChoiceField:
    def __new__(cls, name: str, *default: object) -> Self: ...
    def __get__(self, instance: object, owner: type | None = None, /) -> Any: ...

# bindings/arrays.pxi
@disjoint_base
class BatchArray:
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def array(self) -> NDArray[Any]: ...
    @property
    def is_boolean(self) -> bool: ...

@final
class NumberArray(BatchArray):
    def __init__(self, array: NDArray[Any], given: NDArray[Any] | None = None) -> None: ...
    def are_zeros_and_ones(self) -> bool: ...

@final
class CardArray(BatchArray):
    def __init__(self, array: NDArray[Any], pad: int | None) -> None: ...
    @property
    def width(self) -> int: ...
    @property
    def pad(self) -> int | None: ...
    def usual_count(self) -> int: ...
    def listed(self) -> CardArray: ...
    def places(self, row: list[int]) -> list[int | None]: ...
    def present(self, row: list[int]) -> list[int]: ...

# bindings/array_readers.pxi
def quick_cards(source: object, pad: int | None, takes_masks: bool) -> CardArray | None: ...
def quick_numbers(source: object, booleans: bool = False) -> NumberArray | None: ...

# bindings/rows.pxi
@disjoint_base
class RowsBase:
    def __new__(cls, **leading: tuple[int, ...]) -> Self: ...
    @property
    def shape(self) -> tuple[int, ...]: ...
    @property
    def count(self) -> int: ...

# bindings/evaluate_many.pxi
@final
class EvaluationBatch:
    def __new__(
        cls,
        rules: EvaluatorBase | Scorer,
        side: int,
        rows: RowsBase,
        values: NDArray[np.uint16],
        hole: CardArray,
        board: CardArray,
        markers: CardArray,
        exposed: bytes | None,
        wild: int | None,
    ) -> Self: ...
    def run(self, run: slice) -> int | None: ...

def evaluate_small_batch(
    rules: EvaluatorBase | Scorer,
    side: int,
    lookups: int,
    cards: object,
    board: object,
    pad: object,
    takes_masks: bool = True,
) -> NDArray[np.uint16] | None: ...

# bindings/row_lookups.pxi
def find_hand_indices(rows: RowsBase, hands: CardArray, places: NDArray[np.int64], run: slice) -> int | None: ...
def find_codes(
    rows: RowsBase, values: NumberArray, table: bytes, no_code: int, codes: NDArray[np.int8], run: slice
) -> int | None: ...

# bindings/showdown_many.pxi
MAX_BATCH_CHIPS: int

@final
class TablePayer:
    def __new__(cls, scorer: Scorer, has_common_card: bool, holes: int, boards: int, markers: int) -> Self: ...
    def pay(
        self,
        rows: RowsBase,
        seats: int,
        holes: CardArray,
        boards: CardArray,
        markers: CardArray,
        live: NumberArray,
        bets: NumberArray,
        dead_money: NumberArray,
        payouts: NDArray[np.int64],
        run: slice,
    ) -> int | None: ...

def quick_live(live: object) -> NumberArray | None: ...
def showdown_small_batch(
    payers: dict[tuple[int, int, int], TablePayer],
    max_hands: int,
    holes: object,
    boards: object,
    markers: object,
    live: object,
    bets: object,
    dead_money: object,
    takes_masks: bool,
) -> NDArray[np.int64] | None: ...

# bindings/combo_weights.pxi
MAX_WEIGHT: float

def combine_combos(first: bytes, second: bytes, operation: str) -> bytes: ...
def multiply_combos(weights: bytes, factors: bytes) -> bytes | None: ...
def scale_combos(weights: bytes, factor: float) -> bytes | None: ...
def block_combos(weights: bytes, cards: bytes) -> bytes: ...
def count_combos(weights: bytes) -> int: ...
def pack_weights(source: object) -> bytes | None: ...

# bindings/hand_sets.pxi
MAX_RANGE_HAND: int
ORDERED_GAMES: tuple[str, ...]

def hand_set_words(size: int) -> int: ...
def quick_hand_index(source: object, size: int) -> int | None: ...
def hand_index(cards: bytes, size: int) -> int | None: ...
def add_matches(members: NDArray[np.uint64], slots: tuple[int, ...]) -> int: ...
def add_strongest(members: NDArray[np.uint64], game: str, part: float) -> None: ...

@final
class HandSet:
    def __new__(cls, size: int, members: bytes, weights: bytes, codes: bytes) -> Self: ...
    @property
    def size(self) -> int: ...
    @property
    def members(self) -> bytes: ...
    @property
    def weights(self) -> bytes: ...
    @property
    def codes(self) -> bytes: ...
    def __len__(self) -> int: ...
    def weight_at(self, index: int) -> float: ...

# bindings/combo_sources.pxi
MAX_COMBO_CHARACTERS: int

def read_combo_text(weights: object, text: bytes, factor: float) -> tuple[tuple[int, str, str], ...]: ...
def read_combos(source: object) -> bytes | None: ...

# bindings/spot.pxi
@disjoint_base
class EquityRules:
    def __init__(
        self,
        scorer: Scorer,
        kinds: tuple[bytes, bytes, bytes],
        distinct_markers: int,
        seat_nanoseconds: int,
        by_combos: bool,
        simple_hole: int,
        reserved_cards: int,
        takes_short_hands: bool,
        is_ordered: bool,
        read_code: Callable[[int, int], Any],
        result_type: type[Equity],
        sides: tuple[str, ...],
        assumptions: tuple[str, str],
        folded_odds: tuple[Any, ...],
    ) -> None: ...
    @property
    def takes_short_hands(self) -> bool: ...
    def quick_pots(
        self, seats: int, live: _Seats, bets: object, dead_money: object
    ) -> tuple[list[int], list[tuple[int, _Seats, bool]]] | None: ...
    def read_spot(
        self,
        fallback: Callable[..., Spot],
        game: object,
        seats: object,
        board: object,
        dead: object,
        markers: object,
        exposed: object,
    ) -> Spot: ...

@final
class Spot:
    def __new__(
        cls,
        rules: EquityRules,
        hands: tuple[bytes, ...],
        ranges: tuple[tuple[int, bytes | HandSet], ...],
        board: bytes,
        markers: bytes,
        exposed: bytes | None,
        gone: bytes,
        common: bytes,
        bystanders: int = 0,
        draws: tuple[Any, ...] | None = None,
    ) -> Self: ...
    def model(self) -> str: ...
    @property
    def draws(self) -> tuple[Any, ...] | None: ...
    @property
    def later_draws(self) -> LaterDraws | None: ...
    @property
    def rules(self) -> EquityRules: ...
    @property
    def hands(self) -> tuple[bytes, ...]: ...
    @property
    def ranges(self) -> tuple[tuple[int, bytes | HandSet], ...]: ...
    @property
    def board(self) -> bytes: ...
    @property
    def markers(self) -> bytes: ...
    @property
    def exposed(self) -> bytes | None: ...
    @property
    def gone(self) -> bytes: ...
    @property
    def common(self) -> bytes: ...
    @property
    def fits(self) -> bool: ...
    @property
    def by_combos(self) -> bool: ...
    @property
    def has_two_seat_method(self) -> bool: ...
    @property
    def deal_seconds(self) -> float: ...
    @property
    def has_few_codes(self) -> bool: ...
    @property
    def arguments(self) -> tuple[Any, ...]: ...
    @property
    def range_hand_size(self) -> int: ...
    @property
    def range_sizes(self) -> list[int]: ...

# bindings/later_draws.pxi
MAX_DRAW_HAND: int
HOLDING_SHIFT: int

@final
class LaterDraws:
    @property
    def cards_needed(self) -> int: ...
    @property
    def can_be_exact(self) -> bool: ...

# bindings/equity_result.pxi
@final
class EquityNumbers:
    @property
    def equity(self) -> tuple[float, ...]: ...
    def fields(self) -> dict[str, Any]: ...

def mean_shares(odds: tuple[Any, ...], worth: Callable[[Any], float] | None = None) -> tuple[float, ...]: ...
def live_seats(seats: tuple[Any, ...]) -> tuple[tuple[int, ...], tuple[Any, ...]]: ...
def add_chips(
    rules: EquityRules,
    results: dict[tuple[int, ...], Equity],
    live: tuple[int, ...],
    returned: Sequence[int],
    pots: Sequence[tuple[int, tuple[int, ...], bool]],
) -> None: ...

# bindings/tally.pxi
@final
class Tally:
    def __new__(cls, spot: Spot) -> Self: ...
    @property
    def weight(self) -> float: ...
    def effective_samples(self) -> float: ...
    def add(self, cells: list[tuple[int, int, float, float]]) -> None: ...
    def result(self, method: MethodUsed, samples: int) -> Equity | None: ...
    def largest_error(self) -> float: ...

# bindings/methods.pxi
def answer_within(spot: Spot, seconds: float, time_limit: float | None) -> Equity | None: ...

@disjoint_base
class SpotMethod:
    @property
    def arguments(self) -> tuple[Any, ...]: ...
    @property
    def spot(self) -> Spot: ...

@disjoint_base
class ExactMethod(SpotMethod):
    @property
    def steps(self) -> int: ...
    @property
    def seconds(self) -> float: ...

@final
class ExactEquity(ExactMethod):
    def __new__(cls, spot: Spot, budget: float = ...) -> Self: ...
    @property
    def name(self) -> MethodUsed: ...
    def run(self, first: int, stop: int) -> list[tuple[int, int, float, float]]: ...
    def answer(self) -> Equity | None: ...

@final
class EachCombo(ExactMethod):
    def __new__(cls, spot: Spot) -> Self: ...
    def run(self, first: int, stop: int) -> bytes: ...
    def equities(self, totals: bytes) -> tuple[bytearray, list[int]]: ...

@final
class Sampler(SpotMethod):
    def __new__(cls, spot: Spot, seed: int, may_cluster: bool) -> Self: ...
    def answer(self, deals: int) -> Equity | None: ...
    @property
    def seconds_each(self) -> float: ...
    @property
    def stream_deals(self) -> int: ...
    def new_tally(self) -> Tally: ...
    def run(self, first: int, stop: int) -> list[tuple[int, int, float, float]]: ...

# bindings/odds.pxi
@final
class ValueCounts:
    def __new__(cls, spot: Spot, side: int, merges_draws: bool = False, leaves_table: bool = False) -> Self: ...
    @property
    def steps(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    def enumerate(self, first: int, stop: int) -> None: ...
    def start_sampling(self) -> tuple[float, int]: ...
    def sample(self, first: int, stop: int) -> None: ...
    def weights(self) -> dict[int, float]: ...
    def has_beaten(self, value: int) -> bool: ...

# bindings/holds.pxi
MAX_HOLD_CARDS: int

@final
class HoldTable:
    def __new__(cls, deck: bytes, size: int, codes: bytes, payments: Sequence[float]) -> Self: ...
    def sums(self, cards: int) -> bytes: ...
    def values(self, hand: bytes, dead: bytes, usual_draw: int, draw_with_ace: int) -> list[float]: ...
    def value_rows(
        self,
        rows: RowsBase,
        hands: CardArray,
        usual_draw: int,
        draw_with_ace: int,
        values: NDArray[np.float64],
        run: slice,
    ) -> int | None: ...

# bindings/icm.pxi
MAX_ICM_PLAYERS: int

def icm_rows(
    rows: RowsBase,
    stacks: NDArray[np.float64],
    players: int,
    prizes: NDArray[np.float64],
    prize_count: int,
    equities: NDArray[np.float64],
    run: slice,
) -> None: ...

# bindings/board.pxi
MAX_BINS: int
WEIGHT_SCALE: float

def renamed_combos(classes: tuple[int, ...]) -> list[list[int]]: ...

@final
class BoardSweep:
    def __new__(cls, spot: Spot, max_weight: float, new_array: Callable[[int], Any]) -> Self: ...
    @property
    def spot(self) -> Spot: ...
    @property
    def run_outs(self) -> int: ...
    @property
    def is_sorted(self) -> bool: ...
    @property
    def has_net_rows(self) -> bool: ...
    @property
    def live(self) -> list[int]: ...
    def suit_classes(self, reach: NDArray[np.float64]) -> tuple[int, ...]: ...
    def ask(
        self,
        question: object,
        reach: NDArray[np.floating],
        sums: NDArray[np.float64],
        counts: NDArray[np.float64],
        first: int,
        stop: int,
        classes: tuple[int, ...] = ...,
    ) -> int | None: ...
    def quick_mass(self, reach: object, out: object) -> NDArray[np.float64] | None: ...
    def quick_showdown(self, reach: object, out: object) -> NDArray[np.float64] | None: ...
    def net_row(self, hand: int, row: NDArray[np.float64]) -> None: ...

# bindings/each_hand.pxi
@final
class EachHand(SpotMethod):
    def __new__(cls, spot: Spot) -> Self: ...
    @property
    def steps(self) -> int: ...
    @property
    def seconds(self) -> float: ...
    def run(self, first: int, stop: int) -> bytearray: ...

@final
class HandSweep:
    def __new__(cls, spot: Spot, max_weight: float) -> Self: ...
    @property
    def spot(self) -> Spot: ...
    @property
    def run_outs(self) -> int: ...
    @property
    def run_outs_for_two(self) -> int: ...
    @property
    def live(self) -> memoryview: ...
    def add(
        self,
        reach: NDArray[np.floating],
        met: NDArray[np.float64] | None,
        net: NDArray[np.float64] | None,
        first: int,
        stop: int,
    ) -> bool: ...

# bindings/equity_rows.pxi
@final
class EquityRun:
    def __new__(
        cls,
        scorer: Scorer,
        rows: RowsBase,
        holes: CardArray,
        others: CardArray | None,
        boards: CardArray,
        dead: CardArray,
        opponents: NumberArray,
        run: slice,
    ) -> Self: ...
    @property
    def layouts(self) -> dict[bytes, list[int]]: ...
    @property
    def first_bad(self) -> int | None: ...

@final
class EquityRowSolver:
    def __new__(cls, spot: Spot, samples: int) -> Self: ...
    def answer(
        self, rows: RowsBase, run: EquityRun, numbers: list[int], seed: Sequence[int], equities: NDArray[np.float64]
    ) -> int | None: ...

def equity_small_batch(
    scorer: Scorer,
    layouts: dict[bytes, Any],
    max_seconds: float,
    holes: object,
    boards: object,
    dead: object,
    opponents: object,
    others: object,
    pad: int | None,
    takes_masks: bool,
    seed: Sequence[int],
) -> NDArray[np.float64] | None: ...

# bindings/features.pxi
def features_apply(scorer: Scorer) -> bool: ...

@final
class FeatureFinder:
    def __new__(
        cls, scorer: Scorer, meanings: bytes, min_straight_value: int, min_flush_value: int, low_ace: bool
    ) -> Self: ...
    def find(self, hole: bytes, board: bytes) -> tuple[int, int, int, bool, int] | None: ...
    def find_rows(
        self, rows: RowsBase, holes: CardArray, boards: CardArray, found: NDArray[Any], run: slice
    ) -> int | None: ...
    def label_combos(self, board: bytes, dead: bytes) -> bytes: ...
    def weigh_labels(self, weights: bytes, board: bytes, dead: bytes) -> list[float]: ...

# bindings/indexer.pxi
MAX_INDEXED: int

@final
class SuitIndexer:
    def __new__(cls, rounds: tuple[int, ...], lowest_rank: int) -> Self: ...
    @property
    def size(self) -> int: ...
    def index(self, cards: bytes) -> int | None: ...
    def cards(self, index: int) -> bytes: ...
    def index_rows(self, rows: RowsBase, deals: CardArray, indices: NDArray[np.int64], run: slice) -> int | None: ...
    def unindex_rows(
        self, rows: RowsBase, indices: NumberArray, wants_cards: bool, found: NDArray[Any], run: slice
    ) -> int | None: ...

# bindings/many_tables.pxi
MAX_RAISE_SIZES: int
MAX_TABLES_CHIPS: int

@final
class TablesPlan:
    program: Final[Program]
    stakes: Final[TableStakes]
    seats: Final[int]
    board_width: Final[int]
    max_dealt: Final[int]
    chosen_width: Final[int]
    discard_actions: Final[int]
    observation_size: Final[int]
    observation_layout: Final[dict[str, slice]]
    def __new__(cls, program: Program, stakes: TableStakes, sizes: Sequence[Any], board_kinds: bytes) -> Self: ...

@final
class TablesRows:
    generator: bytes
    @staticmethod
    def without_hands(plan: TablesPlan, count: int, seed: int) -> TablesRows: ...
    def __len__(self) -> int: ...
    def copies(self, numbers: NDArray[np.int64]) -> TablesRows: ...
    def deal(
        self,
        where: NDArray[np.bool_] | None,
        stacks: NDArray[np.int64],
        chosen: NDArray[np.uint8] | None,
        only_check: bool = False,
    ) -> int | None: ...
    def act(
        self, actions: NDArray[np.int64], amounts: NDArray[np.int64] | None, only_check: bool, run: slice
    ) -> int | None: ...
    def redeal(self, viewers: NDArray[np.int64] | None, run: slice) -> int | None: ...
    def array(self, name: str) -> NDArray[Any]: ...
    def observe(self, viewers: NDArray[np.int64] | None, out: NDArray[np.float32]) -> None: ...
    def keys(self, viewers: NDArray[np.int64] | None) -> NDArray[np.uint64]: ...
    def new_generator(self) -> bytes: ...
    def save(self, row: int) -> tuple[tuple[int, ...], bytes | None, bytes, bytes, bytes]: ...
    def load(
        self, row: int, stacks: tuple[int, ...], chosen: bytes | None, log: bytes, shuffles: bytes, stream: bytes
    ) -> bool: ...
