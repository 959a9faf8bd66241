"""Calls xiapl in its fastest way: with its masks and ranges made beforehand, on one thread."""

from collections.abc import Callable, Sequence

from xiapl.card import Card
from xiapl.range import Range
from xiapl.simulation import GameType, RangeEquityMode, SimulationOptions, calculate_equity, calculate_range_equity
from xiapl.utils import cards_to_mask

import pokereval as pe

GAMES = {"holdem": GameType.Holdem, "omaha": GameType.Plo}
_BITS = [cards_to_mask([Card.from_string(str(pe.Card(number)))]) for number in range(52)]


def mask(cards) -> int:
    return sum(_BITS[card] for card in pe.cards(cards))


def strength(value) -> int:
    """Turns one of xiapl's hand values into a number that orders hands."""
    kickers = [*value.kickers, 0, 0, 0, 0][:5]
    return int.from_bytes(bytes([int(value.category), *kickers]))


def read_range(text: str, game: str = "holdem") -> Range:
    return Range.all(game=GAMES[game]) if text == "random" else Range.from_string(text, game=GAMES[game])


def _options(samples: int | None) -> SimulationOptions:
    options = SimulationOptions.mc_seeded(samples, 1) if samples else SimulationOptions.exact()
    options.threads = 1
    return options


def hand_equity(
    hands: Sequence[str], board: str, game: str = "holdem", samples: int | None = None
) -> Callable[[], float]:
    """Returns a call that finds the first hand's equity, exactly unless a number of samples is given."""
    masks, shared, options, kind = list(map(mask, hands)), mask(board), _options(samples), GAMES[game]
    return lambda: calculate_equity(masks, shared, options, game=kind).players[0].equity


def range_equity(first: Range, second: Range, board: str, samples: int | None = None) -> Callable[[], float]:
    """Returns a call that finds the first range's equity. xiapl takes no more than two ranges."""
    shared, options, mode = mask(board), _options(samples), RangeEquityMode.AggregateOnly
    return lambda: calculate_range_equity(first, second, shared, options, mode).hero_aggregate_equity
