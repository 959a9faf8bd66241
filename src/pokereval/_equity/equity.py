"""The equity function, and its checks on the arguments."""

from collections.abc import Iterable
from typing import Any, cast, get_args

from pokereval import _core
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity.answer import NO_LIMITS, answer
from pokereval._equity.chips import answer_for_chips
from pokereval._equity.result import Equity
from pokereval._equity.sampling import MOST_SAMPLES, Limits
from pokereval._equity.seats import Seat
from pokereval._equity.spot import read_spot
from pokereval._equity.tasks import checked_workers
from pokereval._games.files import as_game
from pokereval._games.game import Game
from pokereval._rules.counts import MOST_SEATS
from pokereval._showdown.stakes import read_stakes
from pokereval._support.checks import check_int, check_list, check_positive, resolve
from pokereval._support.hints import futures
from pokereval._support.literals import Method
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

_METHODS = get_args(Method)


def _positive(what: str, number: Any) -> float | None:
    return None if number is None else check_positive(what, number)


def _checked_limits(samples: int | None, stderr: float | None, time_limit: float | None) -> Limits:
    count = None if samples is None else check_int("samples", samples, 1, MOST_SAMPLES)
    return Limits(count, _positive("stderr", stderr), _positive("time_limit", time_limit))


def equity(
    seats: Iterable[Seat | None],
    board: CardsOrBlanks | None = None,
    dead: Cards | None = None,
    game: Game | str = "holdem",
    *,
    markers: CardsOrBlanks | None = None,
    exposed: Cards | None = None,
    bets: Iterable[int] | None = None,
    dead_money: int = 0,
    method: Method = "auto",
    samples: int | None = None,
    stderr: float | None = None,
    time_limit: float | None = None,
    seed: Seed = None,
    threads: int = 1,
    executor: "futures.Executor | None" = None,
    progress: Progress | None = None,
) -> Equity:
    """Finds each seat's expected share of the pot: exactly if that is quick, and otherwise by sampling.

    Sampling stops at the first of `samples`, `stderr` and `time_limit` that it reaches. With none, it takes a million
    deals, or about two seconds' worth in slow games.

    Args:
        seats: Two to ten. Each is cards, with `??` for unknown ones; "random"; or a range as text, a `Range` or a
            vector of weights. Stud and draw hands may be short, and in a game with draws so may a pattern such as
            "8632", which is the cards kept. With `bets`, None has folded.
        board: The common cards so far. `??` holds a place, and missing last places are unknown too.
        dead: Cards that are known to be out of play.
        game: A `Game`, or the name of one.
        markers: Table cards that nobody plays, in the same form as `board`.
        exposed: Every seat's up cards in the order dealt, where those matter. Folded seats' are dead.
        bets: Each seat's total, to find its expected `chips` over the side pots.
        dead_money: Chips already in the main pot, for the same.
        method: "auto" is exact if that takes under half a second, and under `time_limit`.
        samples: The most deals to draw.
        stderr: Stop once every seat's standard error is this small.
        time_limit: The most seconds to take.
        seed: Gives the same samples on any machine and any threads, within one release.
        threads: How many to use, or how many cores the executor has.
        executor: Runs the work in place of our own threads, such as a process pool or Dask's.
        progress: Called with `(done, total)` from time to time. It may raise to stop the work.

    Returns:
        Each seat's equity, with how it was found.

    Raises:
        CardError: A card is unknown or repeated, or there are too many.
        RangeError: A range cannot be read, or the ranges cannot be dealt together.
        RuleError: The game has no equity, or the work would take too long.

    Examples:
        >>> pe.equity(["AhKh", "QQ+"], "2h 7h 9c")
        <Equity 46.99%, 53.01% (exact)>
        >>> rough = pe.equity(["AhKh", "15%", "30%", "random"], stderr=0.01)
        >>> rough.exact, max(rough.stderr) <= 0.01
        (False, True)
    """
    how = method if method in _METHODS else resolve("method", method, _METHODS)
    unlimited = samples is None and stderr is None and time_limit is None
    limits = NO_LIMITS if unlimited else _checked_limits(samples, stderr, time_limit)
    game = as_game(game)
    if bets is not None or type(dead_money) is not int or dead_money:
        given = check_list("seats", seats, MOST_SEATS)
        live = tuple(seat for seat, held in enumerate(given) if not _core.is_missing(held))
        spot = read_spot(game, [cast("Seat", given[seat]) for seat in live], board, dead, markers, exposed, live)
        stakes, workers = read_stakes(len(given), bets, dead_money), checked_workers(threads, executor, progress)
        return answer_for_chips(game, spot, live, stakes, how, limits, seed, workers)
    spot = read_spot(game, cast("Iterable[Seat]", seats), board, dead, markers, exposed)
    return answer(game, spot, how, limits, seed, checked_workers(threads, executor, progress))
