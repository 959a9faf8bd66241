"""equity, combo_equity and outs."""

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Any

from pokereval._cards.card import CARDS, Card
from pokereval._cards.notation import UNKNOWN, Cards, CardsOrBlanks
from pokereval._equity import exact
from pokereval._equity.result import Equity
from pokereval._equity.sampling import MOST_SAMPLES, Limits, sample
from pokereval._equity.spot import Seat, Spot, checked_calculator, read_spot, traits
from pokereval._equity.tasks import Workers, checked_workers, duration
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._ranges.combos import COMBOS
from pokereval._ranges.range import Range
from pokereval._showdown.pots import best_seats
from pokereval._showdown.table_cards import TableCards
from pokereval._support.checks import check_int, check_list, quoted, resolve
from pokereval._support.errors import PokerError, RangeError, RuleError
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    from concurrent.futures import Executor

    import numpy as np
    from numpy.typing import NDArray

_METHODS = ("auto", "exact", "sample")
_CHEAP_SECONDS = 0.5
_LEAST_UNBLOCKED = 1e-6
_LONGEST_EXACT_SECONDS = 3600


def _positive(what: str, number: Any) -> float | None:
    if number is None:
        return None
    if isinstance(number, bool) or not isinstance(number, Real):
        raise TypeError(f"{what} must be a number, not {quoted(number)}")
    if not 0 < number < 1e100:  # type: ignore[operator]
        raise RuleError(f"{what} must be a finite number above 0, not {quoted(number)}")
    return float(number)


def _refuse_if_long(seconds: float, workers: Workers, time_limit: float | None = None) -> None:
    allowed = min(time_limit or _LONGEST_EXACT_SECONDS, _LONGEST_EXACT_SECONDS)
    if seconds > allowed * workers.threads:
        raise RuleError(
            f"an exact answer would take about {duration(seconds / workers.threads)}, "
            f"and the limit is {duration(allowed)}; sample instead"
        )


def _answer(spot: Spot, method: str, limits: Limits, seed: Seed, workers: Workers) -> Equity:
    calculator = checked_calculator(spot)
    if method != "sample":
        job = exact.cheapest(spot, calculator)
        if method == "exact":
            _refuse_if_long(job.seconds, workers, limits.seconds)
        if method == "exact" or job.seconds <= min(_CHEAP_SECONDS, limits.seconds or _CHEAP_SECONDS):
            tally = exact.run_exact(job, workers)
            if not tally.weight:
                raise RangeError("no deal is possible, or the weights are too far apart to multiply")
            return tally.result(exact.method_name(job))
    tally, samples = sample(spot, calculator, limits, seed, workers)
    return tally.result("sample", samples)


def equity(
    seats: Iterable[Seat],
    board: CardsOrBlanks | None = None,
    dead: Cards | None = None,
    game: Game | str = "holdem",
    *,
    markers: CardsOrBlanks | None = None,
    exposed: Cards | None = None,
    method: str = "auto",
    samples: int | None = None,
    stderr: float | None = None,
    time_limit: float | None = None,
    seed: Seed = None,
    threads: int = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> Equity:
    """Each seat's expected share of the pot. A seat is cards, with ?? for unknown ones, "random", or a range."""
    method = method if method in _METHODS else resolve("method", method, _METHODS)
    count = None if samples is None else check_int("samples", samples, 1, MOST_SAMPLES)
    limits = Limits(count, _positive("stderr", stderr), _positive("time_limit", time_limit))
    spot = read_spot(as_game(game), seats, board, dead, markers, exposed)
    return _answer(spot, method, limits, seed, checked_workers(threads, executor, progress))


def combo_equity(
    villain: Seat,
    board: CardsOrBlanks | None = None,
    game: Game | str = "holdem",
    *,
    dead: Cards | None = None,
    threads: int = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> "NDArray[np.float64]":
    """The exact equity of each of the 1,326 combos against one hand or range; NaN where a combo is blocked."""
    import numpy as np

    game, workers = as_game(game), checked_workers(threads, executor, progress)
    if not traits(game._rules).takes_ranges:
        raise RuleError(f"combo_equity needs a game of two hole cards from a single deck, which {game.name} is not")
    spot = read_spot(game, [Range("random"), villain], board, dead, None, None)
    checked_calculator(spot)
    against = np.frombuffer(dict(spot.ranges).get(1, b""))
    pairs = np.array(COMBOS)
    live = ~np.isin(pairs, list(spot.gone)).any(axis=1) & (pairs[:, 1] >= 4 * game._rules.deck_type.lowest_rank)
    if against.size:  # A combo is also blocked if it leaves the villain nothing.
        held = live & (against > 0)
        live &= held.sum() - np.bincount(pairs[held].ravel(), minlength=52)[pairs].sum(axis=1) + held > 0
    equities = np.full(len(COMBOS), np.nan)
    if exact.can_sweep(spot):
        job = exact.sweep_job(spot)
        _refuse_if_long(job.seconds, workers)
        beats, holds, meets = exact.swept(job, workers).T
        # Subtracting blockers is too coarse for a combo that blocks nearly all the weight; it is done alone, below.
        swept = live & (meets > _LEAST_UNBLOCKED * meets.max())
        equities[swept] = np.clip((beats + holds)[swept] / 2 / meets[swept], 0, 1)
        live &= ~swept

    numbers = np.flatnonzero(live).tolist()
    for done, number in enumerate(numbers, 1):
        hand = bytes(COMBOS[number])
        ranges = tuple(entry for entry in spot.ranges if entry[0])
        one = spot._replace(hands=(hand, spot.hands[1]), ranges=ranges, gone=spot.gone + hand)
        job = exact.cheapest(one, checked_calculator(one))
        _refuse_if_long(job.seconds * len(numbers), workers)
        equities[number] = exact.run_exact(job, workers._replace(progress=None)).result("").equity[0]
        if progress:
            progress(done, len(numbers))
    return equities


@dataclass(frozen=True)
class Out:
    """How things stand once one more card is on the board."""

    __module__ = "pokereval"

    leaders: tuple[int, ...]  # the best hands on the first side; if any hand is not known, the best equities
    equity: tuple[float, ...]
    exact: bool


def outs(
    hands: Iterable[Seat],
    board: CardsOrBlanks | None = None,
    game: Game | str = "holdem",
    *,
    dead: Cards | None = None,
    markers: CardsOrBlanks | None = None,
    seed: Seed = None,
    threads: int = 1,
) -> dict[Card, Out]:
    """For each card that may fill the board's first open place: who leads then, and each seat's equity."""
    game, workers = as_game(game), checked_workers(threads, None, None)
    spot = read_spot(game, check_list("hands", hands, 1000), board, dead, markers, None)
    checked_calculator(spot)
    if UNKNOWN not in spot.board:
        raise RuleError("no board card is still to come")
    found = {}
    for card in sorted(set(game._rules.deck_type.numbers())):
        if spot.gone.count(card) == game._rules.deck_type.copies_of(card):
            continue
        shared = spot.board.replace(bytes([UNKNOWN]), bytes([card]), 1)
        after = spot._replace(board=shared, gone=spot.gone + bytes([card]))
        try:
            checked_calculator(after)
        except PokerError:  # Some range cannot do without this card.
            continue
        result = _answer(after, "auto", Limits(None, None, None), seed, workers)
        if any(UNKNOWN in hand for hand in after.hands):
            leaders = tuple(seat for seat, share in enumerate(result.equity) if share > max(result.equity) - 1e-12)
        else:
            leaders = best_seats(
                game._values(TableCards(after.hands, shared, after.markers))[0][0], range(len(after.hands))
            )
        found[CARDS[card]] = Out(leaders, result.equity, result.exact)
    return found
