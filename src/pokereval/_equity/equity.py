"""The `equity` function, and the checks on its arguments."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, get_args

from pokereval import _core
from pokereval._cards.notation import Cards, CardsOrBlanks
from pokereval._equity.answer import NO_LIMITS, SHORT_SECONDS, answer
from pokereval._equity.equity_result import Equity
from pokereval._equity.expected_chips import answer_for_chips, build_pots_in_python
from pokereval._equity.model import game_and_model, named_game_and_model
from pokereval._equity.sampling import MAX_SAMPLES, Limits
from pokereval._equity.tasks import SINGLE_THREAD, checked_workers
from pokereval._games.game import Game
from pokereval._rules.counts import MAX_SEATS
from pokereval._support.checks import check_int, check_list, check_positive, resolve_name
from pokereval._support.hints import futures, pe
from pokereval._support.literals import Method
from pokereval._support.parallel import Progress
from pokereval._support.seeds import Seed

_METHODS = get_args(Method)


def _checked_limits(samples: int | None, stderr: float | None, time_limit: float | None) -> Limits:
    return Limits(
        None if samples is None else check_int("samples", samples, 1, MAX_SAMPLES),
        None if stderr is None else check_positive("stderr", stderr),
        None if time_limit is None else check_positive("time_limit", time_limit),
    )


def _read_spot_in_python(*arguments: Any, **options: Any) -> _core.Spot:
    """Calls `read_spot_in_python`. The import is here so that a question about plain cards never loads the ranges."""
    from pokereval._equity.spot import read_spot_in_python

    return read_spot_in_python(*arguments, **options)


def _read_draws(
    game: Game,
    seats: Iterable[Any],
    live: Sequence[int] | None,
    cards: tuple[Any, Any, Any, Any],
    draws: int,
    targets: object,
    method: str,
) -> _core.Spot:
    """Returns the spot for a question that has draws or targets. If `live` is None, no seat has folded."""
    from pokereval._equity.later_draws import read_spot_with_draws, read_targets, refuse_if_only_sampled

    given = check_list("seats", seats, MAX_SEATS)
    numbers = range(len(given)) if live is None else live
    spot = read_spot_with_draws(game, given, cards, numbers, draws, read_targets(game, targets, len(given)))
    if method == "exact":
        refuse_if_only_sampled(spot)
    return spot


def equity(
    seats: "Iterable[pe.typing.Seat | None]",
    board: CardsOrBlanks | None = None,
    dead: Cards | None = None,
    game: Game | str = "holdem",
    *,
    markers: CardsOrBlanks | None = None,
    exposed: Cards | None = None,
    bets: Iterable[int] | None = None,
    dead_money: int = 0,
    draws: int = 1,
    targets: "pe.typing.Goal | Iterable[pe.typing.Goal | None] | None" = None,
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
        seats: Two to ten seats. Each is cards, with `??` for an unknown card; or "random"; or a range, as text, a
            `Range` or a vector of weights. Stud and draw hands may be short. In a game with draws, a short pattern such
            as "8632" means the cards kept. In stud, a range for the first down cards goes in brackets, as in
            "(QQ+,AKs) Kd 9h". With `bets`, None stands for a seat that has folded.
        board: The common cards so far. `??` is an unknown card, and so is any card that is missing from the end.
        dead: Cards that are known to be out of play.
        game: A `Game`, or the name of one.
        markers: Table cards that nobody plays, in the same form as `board`.
        exposed: Every seat's up cards in the order dealt, where that matters. Folded seats' cards count as dead.
        bets: Each seat's total bet. The result then has each seat's expected `chips` over all the side pots.
        dead_money: Chips that are already in the main pot. They count toward `chips` too.
        draws: How many draws are still to come. With several, each short seat draws until it reaches its target, and
            keeps the cards given and as many new ones as can be part of such a hand.
        targets: The worst hand at which a seat stops drawing: a category, a qualifier such as 8 or "J J", a whole
            hand, or a value. Give one for all the seats, or a list with one each, where a pat seat may have None.
        method: "auto" is exact if that takes under half a second, and under `time_limit`. "fastest" is exact only
            if that is quicker than sampling to the first limit. "exact" and "sample" force that method.
        samples: The maximum number of deals to sample.
        stderr: Sampling stops once every seat's standard error is this small.
        time_limit: The maximum time to take, in seconds.
        seed: The same seed gives the same samples on any machine and any number of threads, within one release.
        threads: How many threads to use, or how many cores the executor has.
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
        >>> pe.equity(["QQ+,AK", "15%", "30%"], "2h 7h 9c", method="fastest", stderr=0.01).method
        'sample'
        >>> pe.equity(["7d5c4h2s", "9c8d6h4s3c"], dead="Js", game="deuce-to-seven-triple-draw", draws=3, targets=9)
        <Equity 64.63%, 35.37% (exact)>
    """
    # A call to a Python function costs a tenth of a small question, so ordinary arguments are checked inline.
    how = method if method in _METHODS else resolve_name("method", method, _METHODS)
    is_plain_time = time_limit is None or (type(time_limit) is float and 0 < time_limit < 1e9)
    needs_check = samples is not None or stderr is not None or not is_plain_time
    limits = _checked_limits(samples, stderr, time_limit) if needs_check else None
    game, model = named_game_and_model(game) if type(game) is str else game_and_model(game)
    is_single_thread = executor is None and progress is None and type(threads) is int and threads == 1
    workers = SINGLE_THREAD if is_single_thread else checked_workers(threads, executor, progress)
    is_one_draw = targets is None and type(draws) is int and draws == 1
    if bets is None and type(dead_money) is int and not dead_money:
        if is_one_draw:
            spot = model.read_spot(_read_spot_in_python, game, seats, board, dead, markers, exposed)
        else:
            spot = _read_draws(game, seats, None, (board, dead, markers, exposed), draws, targets, how)
        short = _core.answer_within(spot, SHORT_SECONDS[how], time_limit) if is_single_thread else None
        return short or answer(game, spot, how, limits or Limits(seconds=time_limit), seed, workers)
    given = check_list("seats", seats, MAX_SEATS)
    live, held = _core.live_seats(given)
    if is_one_draw:
        spot = model.read_spot(partial(_read_spot_in_python, numbers=live), game, held, board, dead, markers, exposed)
    else:
        spot = _read_draws(game, given, live, (board, dead, markers, exposed), draws, targets, how)
    pots = model.quick_pots(len(given), live, bets, dead_money)
    pots = pots or build_pots_in_python(game, len(given), live, bets, dead_money)
    limits = limits or (NO_LIMITS if time_limit is None else Limits(seconds=time_limit))
    return answer_for_chips(game, spot, live, pots, how, limits, seed, workers)
