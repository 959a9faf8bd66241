"""Matches hands against the keys of a pay table that are range patterns. A pattern sees a wild card as printed."""

import re
from math import comb

import numpy as np
from numpy.typing import NDArray

from pokereval import _core
from pokereval._cards.notation import JOKER
from pokereval._equity.holds.hold_table import HandRows
from pokereval._games.game import Game
from pokereval._ranges.hand_index import BINOMIALS, hand_count
from pokereval._ranges.hand_index_arrays import indexes_of_rows
from pokereval._ranges.range import Range
from pokereval._support.errors import RangeError


def has_words(text: str) -> bool:
    """Returns whether the text has letters that a pattern in a pay table may not have.

    A range takes ranks in either case, and most capitals as variables, so it would read "jacks" as J, Ac and Ks.
    """
    return not re.fullmatch(r"(?:\$[0-9a-zA-Z]{1,2}|[AKQJTRONPcdhswxyz]|[\W\d])*+", text)


def matching_hands(game: Game, text: str) -> NDArray[np.bool_]:
    """Returns whether each hand matches the pattern, in the order of `Range.weights`."""
    if has_words(text):
        raise RangeError("it is no category of this game, nor a pattern with its ranks in capitals")
    weights = Range(text, game).weights
    matches = weights > 0
    if not matches.any():
        raise RangeError("no hand matches that pattern")
    if (weights[matches] != 1).any():
        raise RangeError("a hand is paid in full or not at all, so a pattern takes no weights")
    return matches


class PatternCodes:
    """Finds the highest payment code among the patterns that a hand matches.

    A pattern cannot name a joker. A hand with jokers matches if it would do so whichever cards took their places, so
    four deuces and a joker are "2222", but three deuces and a joker are not.
    """

    def __init__(self, size: int, jokers: int) -> None:
        self._size = size
        self._by_jokers = [np.zeros(hand_count(size - count), np.uint8) for count in range(min(jokers, size) + 1)]

    def add(self, matches: NDArray[np.bool_], code: int) -> None:
        """Adds a pattern, given as the result of `matching_hands`, with the code of its payment."""
        found = [matches]
        if len(self._by_jokers) > 1:
            counts = _core.HoldTable(bytes(range(JOKER)), self._size, matches.tobytes(), [0, 1])
            for jokers in range(1, len(self._by_jokers)):
                others = self._size - jokers
                found.append(np.frombuffer(counts.sums(others)) == comb(JOKER - others, jokers))
        for codes, matched in zip(self._by_jokers, found):
            np.maximum(codes, matched * np.uint8(code), out=codes)

    def look_up(self, hands: HandRows) -> NDArray[np.uint8]:
        """Returns the code of each hand. The cards of each row must be in rising order, so that jokers come last."""
        places, has_jokers = indexes_of_rows(hands)
        codes = self._by_jokers[0].take(places)
        if has_jokers.any():
            jokers = (hands == JOKER).sum(axis=1)
            for count, by_place in enumerate(self._by_jokers[1:], 1):
                others = hands[jokers == count, :-count].T
                terms = (np.take(BINOMIALS[number], cards) for number, cards in enumerate(others, 1))
                codes[jokers == count] = by_place[sum(terms, 0)]
        return codes
