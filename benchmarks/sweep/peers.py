"""Puts an equity question to the other libraries. Each call returns the first seat's equity."""

from collections.abc import Callable
from functools import cache

import poker_equity
from pokerfast import equity as ompeval

from benchmarks import xiapl_calls
from benchmarks.sweep.questions import Question

Call = Callable[[], float | None]
# Each peer enumerates roughly this many deals in a second. None can refuse a long question, so we avoid asking one.
DEALS_A_SECOND = {"OMPEval": 3e8, "xiapl": 3e7, "poker-equity": 3e6}
_POKER_EQUITY_GAMES = {"deuce-to-seven": "deuce_seven"}


def _ompeval(question: Question, samples: int | None) -> Call | None:
    """OMPEval cannot be asked for a number of samples, so it answers only the exact questions."""
    seats, board = question.seats, question.board
    if question.variant.game != "holdem" or samples:
        return None
    return lambda: ompeval.equity(seats, board, exact=True, threads=1)[0]


@cache
def _xiapl_range(text: str, game: str):
    """xiapl's Omaha patterns have a star for each card that may be anything."""
    if game == "omaha" and text != "random":
        text = ",".join(part.ljust(4, "*") for part in text.split(","))
    return xiapl_calls.read_range(text, game)


def _xiapl(question: Question, samples: int | None) -> Call | None:
    game, seats = question.variant.game, question.seats
    if game not in xiapl_calls.GAMES:
        return None
    if question.kind == "hands":
        # Asked for more samples than there are deals, it enumerates them, and the exact cell already compares that.
        is_enumerated = samples and question.deals() <= samples
        return None if is_enumerated else xiapl_calls.hand_equity(seats, question.board, game, samples)
    if len(seats) > 2:
        return None
    ranges = [_xiapl_range(seat, game) for seat in seats]
    return xiapl_calls.range_equity(*ranges, question.board, samples)


def _poker_equity(question: Question, samples: int | None) -> Call | None:
    variant, board = question.variant, question.board
    # It has ranges only in hold'em, and with many of them it can spend seconds on deals that clash, and then give up.
    ranges = sum(holding in variant.ranges for holding in question.holdings)
    if ranges > (3 if variant.game == "holdem" else 0):
        return None
    game = _POKER_EQUITY_GAMES.get(variant.game, variant.game)
    # Its stud seats must all show as many cards. In a draw, unknown cards that are kept are as good as drawn ones.
    seats = ["*" * variant.streets[question.street][0] if seat == "random" else seat for seat in question.seats]

    def call() -> float | None:
        if samples:
            found = poker_equity.chunk_from_text(game, seats, board, samples=samples, threads=1)
        else:
            found = poker_equity.exact_from_text(game, seats, board)
        return found and found["players"][0]["equity"]  # It gives None where it will not enumerate.

    return call


def peer_calls(question: Question, samples: int | None, max_seconds: float) -> dict[str, Call]:
    """Returns the peers that should answer this question within about that time, exactly if `samples` is None."""
    deals = samples or question.deals()
    makers = {"OMPEval": _ompeval, "xiapl": _xiapl, "poker-equity": _poker_equity}
    calls = {
        name: make(question, samples) for name, make in makers.items() if deals <= max_seconds * DEALS_A_SECOND[name]
    }
    return {name: call for name, call in calls.items() if call}
