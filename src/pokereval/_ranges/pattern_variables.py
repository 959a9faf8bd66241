"""Assigns ranks and suits to a pattern's variables, and different ranks to its cards in braces.

Each assignment leaves a plain set of cards for every slot of the pattern. The core matches hands against those sets.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, permutations, product
from math import comb, perm, prod
from operator import and_, itemgetter
from random import Random
from typing import NamedTuple

from pokereval._cards.notation import RANKS, SUITS
from pokereval._ranges.patterns import ANY_CARD, BITS, RANK_VARIABLES, SUIT_VARIABLES, Pattern, Slot

CardSets = tuple[int, ...]  # for each slot, a bit for each card that can fill it
_RANK_VARIABLES, _SUIT_VARIABLES, _SUITS = frozenset(RANK_VARIABLES), frozenset(SUIT_VARIABLES), frozenset(SUITS)


class _RankGroup(NamedTuple):
    """Rank variables that can swap their ranks without changing the pattern, as R and O can in RROO."""

    positions: list[list[int]]  # for each variable, the slots in which it appears
    ranks: list[int]  # the ranks that the variables may take, each as a set of cards


def _variable_positions(pattern: Pattern) -> dict[tuple[Slot, ...], list[list[int]]]:
    """Returns the positions of each rank variable, grouped by what the pattern requires of those slots.

    A card in braces that has no rank of its own counts as a variable too.
    """
    variables: dict[str, list[int]] = {}
    by_slots: dict[tuple[Slot, ...], list[list[int]]] = {}
    for position, slot in enumerate(pattern):
        if slot.rank in _RANK_VARIABLES:
            variables.setdefault(slot.rank, []).append(position)
        elif slot.braces and not slot.rank:
            by_slots.setdefault((slot,), []).append([position])
    for positions in variables.values():
        slots = tuple(sorted([Slot("R", *pattern[position][1:]) for position in positions]))
        by_slots.setdefault(slots, []).append(positions)
    return by_slots


def _rank_groups(pattern: Pattern) -> list[_RankGroup]:
    groups = []
    for slots, positions in _variable_positions(pattern).items():
        # A variable never stands for a rank that the pattern names, but a card in braces may.
        named = {slot.rank for slot in pattern} if slots[0].rank else set()
        ranks = [BITS[rank] for rank in RANKS if rank not in named and BITS[rank] & slots[0].allowed]
        groups.append(_RankGroup(positions, ranks))
    return groups


def _suit_choices(pattern: Pattern) -> tuple[list[str], list[int]]:
    """Returns the suit variables, and the suits that they may stand for, which are those not in the pattern."""
    letters = {slot.suit for slot in pattern}
    return sorted(letters & _SUIT_VARIABLES), [BITS[suit] for suit in SUITS if suit not in letters]


def _cards_by_rank(pattern: Pattern, groups: list[_RankGroup]) -> Callable[[tuple[int, ...]], CardSets]:
    """Returns a function that takes a rank for each variable of each group, and gives each slot's cards by rank."""
    fixed = tuple([BITS.get(slot.rank, ANY_CARD) for slot in pattern])
    sources = list(range(len(pattern)))  # for each slot, its index in the fixed ranks followed by the chosen ones
    for index, positions in enumerate(chain.from_iterable(group.positions for group in groups), len(pattern)):
        for position in positions:
            sources[position] = index
    pick = itemgetter(*sources, 0)  # The extra index makes the result a tuple even for a pattern of one slot.
    return lambda chosen: pick(fixed + chosen)[:-1]


def _cards_by_suit(pattern: Pattern, names: list[str], chosen: Sequence[int]) -> list[int]:
    """Returns the cards that each slot allows by suit and by its list, once the variables have the `chosen` suits."""
    values = dict(zip(names, chosen))
    return [(values.get(slot.suit) or BITS[slot.suit]) & slot.allowed for slot in pattern]


def _rank_assignments(pattern: Pattern) -> Iterator[CardSets]:
    """Yields each slot's cards by rank, for every assignment in which the ranks that must differ do."""
    groups = _rank_groups(pattern)
    variables = {slot.rank: position for position, slot in enumerate(pattern) if slot.rank in _RANK_VARIABLES}
    braces = {slot.braces for slot in pattern} - {0}
    all_different = [[position for position, slot in enumerate(pattern) if slot.braces == pair] for pair in braces]
    all_different.append(list(variables.values()))
    checks = [(itemgetter(*positions), len(positions)) for positions in all_different if len(positions) > 1]
    by_rank = _cards_by_rank(pattern, groups)
    for chosen in product(*[combinations(group.ranks, len(group.positions)) for group in groups]):
        cards = by_rank(sum(chosen, ()))
        for pick, count in checks:
            if len(set(pick(cards))) < count:
                break
        else:
            yield cards


def card_sets(pattern: Pattern) -> set[CardSets]:
    """Returns, for each assignment, the cards that can then fill each slot."""
    names, suits = _suit_choices(pattern)
    by_suits = [_cards_by_suit(pattern, names, chosen) for chosen in permutations(suits, len(names))]
    return {
        tuple(sorted(map(and_, by_rank, by_suit))) for by_rank in _rank_assignments(pattern) for by_suit in by_suits
    }


def count_assignments(pattern: Pattern) -> int:
    """Returns how many assignments `card_sets` tries."""
    ranks, suits, _, braces = zip(*pattern)
    count = perm(len(_SUITS.difference(suits)), len(_SUIT_VARIABLES.intersection(suits)))
    if not any(braces) and _RANK_VARIABLES.isdisjoint(ranks):
        return count
    return max(count, 1) * prod([comb(len(group.ranks), len(group.positions)) for group in _rank_groups(pattern)])


def random_card_sets(pattern: Pattern, count: int, rng: Random) -> Iterator[CardSets]:
    """Yields the cards for `count` random assignments, or nothing if the pattern has too many variables to have any."""
    groups, (names, suits) = _rank_groups(pattern), _suit_choices(pattern)
    if len(names) > len(suits) or any(len(group.positions) > len(group.ranks) for group in groups):
        return
    by_rank = _cards_by_rank(pattern, groups)
    for _ in range(count):
        ranks = tuple([rank for group in groups for rank in rng.sample(group.ranks, len(group.positions))])
        yield tuple(map(and_, by_rank(ranks), _cards_by_suit(pattern, names, rng.sample(suits, len(names)))))


def count_repeats(pattern: Pattern) -> int:
    """Returns how many assignments give the same cards because suit variables can swap, as x and y can in xxyy."""
    names, _ = _suit_choices(pattern)
    shapes = []
    for order in permutations(names):
        new = dict(zip(names, order))
        renamed = tuple(slot._replace(suit=new.get(slot.suit, slot.suit)) for slot in pattern)
        fixed = sorted(slot for slot in renamed if slot.rank not in _RANK_VARIABLES)
        shapes.append((fixed, {slots: len(positions) for slots, positions in _variable_positions(renamed).items()}))
    return shapes.count(shapes[0])
