"""Writes the number of boards on which each hold'em hand beats and ties each other hand, before the flop.

With --check, it fails if the committed files differ. docs/lookup.md describes the table.
"""

from functools import cache
from itertools import permutations, product
from math import comb

from output import c_array, write_or_check

import pokereval as pe

BANNER = "/* Written by lookup/preflop.py. Do not edit. */\n"
BOARDS = comb(48, 5)
RANK_PAIRS = [(high, low) for high in range(13) for low in range(high + 1)]
Matchup = tuple[tuple[int, ...], tuple[int, ...]]

# This ranking gives the standard values from tables of its own, so the package computes every answer instead of
# reading it from the table that this script writes.
GAME = pe.game("holdem").replace(high=pe.ranking("high", duplicates="never"))


def pattern_of(suits: tuple[int, ...]) -> tuple[int, ...]:
    """Returns the suits renumbered in order of first appearance."""
    return tuple(map(list(dict.fromkeys(suits)).index, suits))


@cache
def count(matchup: Matchup) -> tuple[int, int]:
    result = pe.equity(matchup, game=GAME, method="exact")
    assert result.method == "rank-multisets"
    return round(result.win[0] * BOARDS), round(result.tie[0] * BOARDS)


def wins_and_ties(cards: list[int]) -> tuple[int, int]:
    """Returns the boards on which the first two cards beat and tie the last two, or zeros if a card is repeated."""
    if len(set(cards)) < 4:
        return 0, 0
    renamings = ([card & ~3 | suits[card & 3] for card in cards] for suits in permutations(range(4)))
    return count(min((tuple(sorted(renamed[:2])), tuple(sorted(renamed[2:]))) for renamed in renamings))


def files() -> dict[str, str]:
    by_suits = [pattern_of(suits) for suits in product(range(4), repeat=4)]
    patterns = sorted(set(by_suits))
    table = [
        number
        for at, first in enumerate(RANK_PAIRS)
        for second in RANK_PAIRS[: at + 1]
        for pattern in patterns
        for number in wins_and_ties([4 * rank + suit for rank, suit in zip(first + second, pattern)])
    ]
    arrays = [("uint8_t", "pe_suit_patterns", list(map(patterns.index, by_suits))), ("uint32_t", "pe_preflop", table)]
    header = [BANNER, '#pragma once\n#include "base/portable.h"\n\n']
    header += [f"#define PE_SUIT_PATTERNS {len(patterns)}\n#define PE_PREFLOP_BOARDS {BOARDS}\n"]
    header += [f"extern PE_HIDDEN const {kind} {name}[{len(numbers)}];\n" for kind, name, numbers in arrays]
    source = BANNER + '#include "preflop.h"\n' + "".join(c_array(*array) for array in arrays)
    return {"preflop.h": "".join(header), "preflop.c": source}


if __name__ == "__main__":
    write_or_check(files(), "preflop.py")
