"""The ways to give ranks and suits to a pattern's variables, and different ranks to its cards in braces.

Each way leaves a plain set of cards for every slot, which is what the core matches hands against.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations, product
from math import comb, perm, prod
from operator import and_
from random import Random
from typing import NamedTuple

from pokereval._cards.notation import RANKS, SUITS
from pokereval._ranges.patterns import ANY_CARD, BITS, RANK_VARIABLES, SUIT_VARIABLES, Pattern, Slot

CardSets = tuple[int, ...]  # for each slot, a bit for each card that it takes
_RANK_VARIABLES, _SUIT_VARIABLES, _SUITS = frozenset(RANK_VARIABLES), frozenset(SUIT_VARIABLES), frozenset(SUITS)


class _Alike(NamedTuple):
    """Things that each take a rank, and that can trade their ranks without changing the pattern, as R and O in RROO."""

    places: list[list[int]]  # the slots of each
    ranks: list[int]  # that they may take, as sets of cards


def _open_ranks(pattern: Pattern) -> dict[tuple[Slot, ...], list[list[int]]]:
    """The places of each rank variable, and of each other card in braces, by what the pattern asks of them."""
    variables: dict[str, list[int]] = {}
    alike: dict[tuple[Slot, ...], list[list[int]]] = {}
    for place, slot in enumerate(pattern):
        if slot.rank in _RANK_VARIABLES:
            variables.setdefault(slot.rank, []).append(place)
        elif slot.braces and not slot.rank:
            alike.setdefault((slot,), []).append([place])
    for places in variables.values():
        alike.setdefault(tuple(sorted([Slot("R", *pattern[place][1:]) for place in places])), []).append(places)
    return alike


def _rank_choices(pattern: Pattern) -> list[_Alike]:
    choices = []
    for slots, places in _open_ranks(pattern).items():
        named = {slot.rank for slot in pattern} if slots[0].rank else set()  # which a variable cannot stand for
        choices.append(
            _Alike(places, [BITS[rank] for rank in RANKS if rank not in named and BITS[rank] & slots[0].listed])
        )
    return choices


def _suit_choices(pattern: Pattern) -> tuple[list[str], list[int]]:
    """The suit variables, and the suits that they may stand for: those that the pattern does not name."""
    letters = {slot.suit for slot in pattern}
    return sorted(letters & _SUIT_VARIABLES), [BITS[suit] for suit in SUITS if suit not in letters]


def _by_rank(pattern: Pattern, choices: list[_Alike], chosen: Iterable[Sequence[int]]) -> list[int]:
    cards = [BITS.get(slot.rank, ANY_CARD) for slot in pattern]
    for alike, ranks in zip(choices, chosen):
        for places, rank in zip(alike.places, ranks):
            for place in places:
                cards[place] = rank
    return cards


def _by_suit(pattern: Pattern, names: list[str], chosen: Sequence[int]) -> list[int]:
    values = dict(zip(names, chosen))
    return [(values.get(slot.suit) or BITS[slot.suit]) & slot.listed for slot in pattern]


def _all_by_rank(pattern: Pattern) -> Iterator[list[int]]:
    choices = _rank_choices(pattern)
    variables = {slot.rank: place for place, slot in enumerate(pattern) if slot.rank in _RANK_VARIABLES}
    braces = {slot.braces for slot in pattern} - {0}
    all_different = [[place for place, slot in enumerate(pattern) if slot.braces == pair] for pair in braces]
    all_different.append(list(variables.values()))
    for chosen in product(*[combinations(alike.ranks, len(alike.places)) for alike in choices]):
        cards = _by_rank(pattern, choices, chosen)
        if all(len({cards[place] for place in places}) == len(places) for places in all_different):
            yield cards


def card_sets(pattern: Pattern) -> set[CardSets]:
    """For each assignment, the cards that each slot then takes."""
    names, suits = _suit_choices(pattern)
    by_suits = [_by_suit(pattern, names, chosen) for chosen in permutations(suits, len(names))]
    return {tuple(sorted(map(and_, by_rank, by_suit))) for by_rank in _all_by_rank(pattern) for by_suit in by_suits}


def count_assignments(pattern: Pattern) -> int:
    """How many assignments `card_sets` tries."""
    ranks, suits, _, braces = zip(*pattern)
    count = perm(len(_SUITS.difference(suits)), len(_SUIT_VARIABLES.intersection(suits)))
    if not any(braces) and _RANK_VARIABLES.isdisjoint(ranks):
        return count
    return max(count, 1) * prod([comb(len(alike.ranks), len(alike.places)) for alike in _rank_choices(pattern)])


def random_card_sets(pattern: Pattern, rng: Random) -> CardSets | None:
    """The cards for one of the assignments that `card_sets` tries, or None if the pattern has too many variables."""
    choices, (names, suits) = _rank_choices(pattern), _suit_choices(pattern)
    if len(names) > len(suits) or any(len(alike.places) > len(alike.ranks) for alike in choices):
        return None
    by_rank = _by_rank(pattern, choices, [rng.sample(alike.ranks, len(alike.places)) for alike in choices])
    return tuple(map(and_, by_rank, _by_suit(pattern, names, rng.sample(suits, len(names)))))


def count_repeats(pattern: Pattern) -> int:
    """How many assignments give the same cards, because suit variables can trade places, as x and y in xxyy."""
    names, _ = _suit_choices(pattern)
    shapes = []
    for order in permutations(names):
        new = dict(zip(names, order))
        renamed = tuple(slot._replace(suit=new.get(slot.suit, slot.suit)) for slot in pattern)
        fixed = sorted(slot for slot in renamed if slot.rank not in _RANK_VARIABLES)
        shapes.append((fixed, {slots: len(places) for slots, places in _open_ranks(renamed).items()}))
    return shapes.count(shapes[0])
