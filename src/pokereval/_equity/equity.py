"""The equity function, and its checks on the arguments."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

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
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

if TYPE_CHECKING:
    from concurrent.futures import Executor


_METHODS = ("auto", "exact", "sample")


def _positive(what: str, number: Any) -> float | None:
    return None if number is None else check_positive(what, number)


def _checked_limits(samples: int | None, stderr: float | None, time_limit: float | None) -> Limits:
    count = None if samples is None else check_int("samples", samples, 1, MOST_SAMPLES)
    return Limits(count, _positive("stderr", stderr), _positive("time_limit", time_limit))


def equity(
    seats: "Iterable[Seat | None]",
    board: CardsOrBlanks | None = None,
    dead: Cards | None = None,
    game: Game | str = "holdem",
    *,
    markers: CardsOrBlanks | None = None,
    exposed: Cards | None = None,
    bets: Iterable[int] | None = None,
    dead_money: int = 0,
    method: str = "auto",
    samples: int | None = None,
    stderr: float | None = None,
    time_limit: float | None = None,
    seed: Seed = None,
    threads: int = 1,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
) -> Equity:
    """Each seat's expected share of the pot. A seat is cards, with ?? for unknown ones, "random", or a range.

    With `bets` or `dead_money`, a seat may be None for one that has folded, and the result has each seat's `chips`.
    """
    method = method if method in _METHODS else resolve("method", method, _METHODS)
    unlimited = samples is None and stderr is None and time_limit is None
    limits = NO_LIMITS if unlimited else _checked_limits(samples, stderr, time_limit)
    game = as_game(game)
    if bets is not None or type(dead_money) is not int or dead_money:
        given = check_list("seats", seats, MOST_SEATS)
        live = tuple(seat for seat, held in enumerate(given) if not _core.is_missing(held))
        spot = read_spot(game, [cast("Seat", given[seat]) for seat in live], board, dead, markers, exposed, live)
        stakes, workers = read_stakes(len(given), bets, dead_money), checked_workers(threads, executor, progress)
        return answer_for_chips(game, spot, live, stakes, method, limits, seed, workers)
    spot = read_spot(game, cast("Iterable[Seat]", seats), board, dead, markers, exposed)
    return answer(game, spot, method, limits, seed, checked_workers(threads, executor, progress))
