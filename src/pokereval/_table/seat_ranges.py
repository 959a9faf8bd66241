"""Reads the argument `ranges` of `Table.redeal`."""

from collections.abc import Mapping
from functools import lru_cache

from pokereval import _core
from pokereval._betting.plain_hand import PlainHand
from pokereval._ranges.range import Range, check_size, core_weights, read_range
from pokereval._ranges.range_game import HOLDEM, RangeGame, range_game
from pokereval._rules.rules import rules_of
from pokereval._support.checks import check_int
from pokereval._support.errors import PokerError, RangeError, RuleError
from pokereval._support.wording import counted, quoted, with_context

# A search asks for the same text again and again. A six-card range takes megabytes, so the cache is small.
_read_text = lru_cache(2 * _core.MAX_EQUITY_SEATS)(read_range)


def read_seat_ranges(hand: PlainHand, viewer: int, ranges: object) -> dict[int, bytes | _core.HandSet]:
    """Returns each seat's range in the form that the core takes. `viewer` is the seat that keeps its cards."""
    if not isinstance(ranges, dict | Mapping):
        raise TypeError(f'ranges must map seats to ranges, as in {{1: "QQ+"}}, not {quoted(ranges)}')
    if len(ranges) > _core.MAX_EQUITY_SEATS:
        raise RuleError(f"a redeal takes at most {_core.MAX_EQUITY_SEATS} ranges, not {len(ranges)}")
    if ranges and rules_of(hand.game).scoring.deck_type.copies > 1:
        raise RangeError(f"a range holds cards from a single deck, so not a hand of {hand.game.name}: leave out ranges")
    found = {}
    for key, given in ranges.items():
        seat = check_int("each seat in ranges", key, 0, len(hand.first_stacks) - 1)
        if seat == viewer:
            raise RuleError(f"seat {seat} keeps its own cards in its redeal: give ranges only for other seats")
        try:
            found[seat] = core_weights(_read(given, _range_game(hand, seat)))
        except (PokerError, TypeError) as error:
            raise with_context(error, f"the range of seat {seat}") from None
    return dict(sorted(found.items()))  # The order in which they were given must not change the deal.


def _read(given: object, game: RangeGame) -> Range:
    if isinstance(given, Range):
        return check_size(given, game)
    return _read_text(given, game) if type(given) is str else read_range(given, game)


def _range_game(hand: PlainHand, seat: int) -> RangeGame:
    """Returns the kind of hand that this seat's range holds."""
    size = hand.first_down_cards(seat)
    if size == HOLDEM.size:
        return HOLDEM
    if not 2 < size <= _core.MAX_RANGE_HAND:
        raise RangeError(
            f"a range holds hands of 2 to {_core.MAX_RANGE_HAND} cards, but the seat's hand starts with "
            f"{counted(size, 'down card')}: leave its range out"
        )
    rules = rules_of(hand.game)
    if rules.scoring.counts.hole != (size, size) or "hole" in rules.scoring.ordered:
        return RangeGame(rules.name, size, has_hand_order=False)
    if RangeGame not in rules.cache:  # The result is cached, since `range_game` compares whole games.
        rules.cache[RangeGame] = range_game(hand.game)
    whole_hands: RangeGame = rules.cache[RangeGame]
    return whole_hands
