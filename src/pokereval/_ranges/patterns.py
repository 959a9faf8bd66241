"""One pattern for hands of three to six cards, such as AxAyxy or [A-T]KK+, and the cards that may fill it."""

import re
from functools import lru_cache
from itertools import permutations, product
from math import perm
from operator import and_, itemgetter
from typing import NamedTuple

from pokereval._cards.card_sets import rank_bits
from pokereval._cards.notation import JOKER, RANKS, SUITS
from pokereval._support.wording import quoted

_ANY_CARD = (1 << JOKER) - 1
_CLUBS = _ANY_CARD // 15
_RANK_VARIABLES, _SUIT_VARIABLES = "RON", "wxyz"
_BITS = {
    "": _ANY_CARD,
    **{letter: rank_bits(rank) for rank, letter in enumerate(RANKS)},
    **{letter: _CLUBS << suit for suit, letter in enumerate(SUITS)},
}
_RANK = "(?:10|[2-9TJQKAtjqka])"
_SLOT = re.compile(rf"\*|(?:(?P<rank>{_RANK}|[RON])|\[(?P<list>[^\[\]]*)\])?(?P<suit>[cdhswxyzCDHSWXYZ])?")
_LIST_ENTRY = re.compile(rf"({_RANK})([cdhs]?)(?:(\+)|(-)(?:({_RANK})\2)?)?|([cdhs])")
_WITH_FILLERS = re.compile(rf"({_RANK}+)([xX]+)")


class PatternError(Exception):
    """Its arguments are what is wrong, and how far into the pattern's text."""


class Slot(NamedTuple):
    """What one card of the hand must be."""

    rank: str = ""  # a rank, a variable, or any
    suit: str = ""  # likewise
    listed: int = _ANY_CARD  # the cards that a list in brackets allows


Pattern = tuple[Slot, ...]


class Span(NamedTuple):
    """The patterns that some text stands for. `suffix` is "ds" or "ss", if it has one as players write them."""

    patterns: tuple[Pattern, ...]
    suffix: str = ""


@lru_cache(256)
def read_span(text: str, size: int) -> Span:
    """A pattern, which + or - may follow, or two with - between them."""
    ends = re.fullmatch(r"((?:\[[^\[\]]*\]|[^-+])+)(?:(\+)|(-) *(.*))?", text)
    if not ends:
        at = max(text.find("+"), 0)
        raise PatternError(f"{quoted(text[at])} is out of place", at)
    first, suffix = _read_pattern(ends[1].rstrip(), size, 0)
    if ends.lastindex == 1:
        return Span((first,), suffix)
    if not ends[4]:
        return Span(_open_span(first, 1 if ends[2] else -1), suffix)
    last, other_suffix = _read_pattern(ends[4], size, ends.start(4))
    for step, together in product((1, -1), (False, True)):
        run = _open_span(first, step, together)
        for at, pattern in enumerate(run):
            if sorted(pattern) == sorted(last) and len({suffix, other_suffix} - {""}) < 2:
                return Span(run[: at + 1], suffix or other_suffix)
    raise PatternError("the ends of a span must have one shape, as in TT-77, AK-AT or AKQJ-T987", ends.start(3))


def _open_span(pattern: Pattern, step: int, together: bool = False) -> tuple[Pattern, ...]:
    """The pattern, and each that its ranks step on to. Of two unpaired ranks, only the lower steps, as in hold'em."""
    ranks = [RANKS.index(slot.rank) for slot in pattern if slot.rank and slot.rank in RANKS]
    if not ranks:
        raise PatternError("a span needs a rank to step from", 0)
    lower_only = len(ranks) == len(set(ranks)) == 2 and not together
    moving, ceiling = ([min(ranks)], max(ranks)) if lower_only else (ranks, len(RANKS))
    shifts = range(ceiling - max(moving)) if step > 0 else range(0, -min(moving) - 1, -1)
    renamings = ({RANKS[rank]: RANKS[rank + shift] for rank in moving} for shift in shifts)
    return tuple(tuple(slot._replace(rank=new.get(slot.rank, slot.rank)) for slot in pattern) for new in renamings)


def _read_pattern(text: str, size: int, start: int) -> tuple[Pattern, str]:
    """Filled to `size` cards. Also returns its suffix."""
    body, suffix = text[:-2], text[-2:].lower()
    if suffix in ("ds", "ss") and body:
        slots = _read_slots(body, size, start)
        if len(slots) == size:
            return slots, suffix
        if body[-1].lower() not in SUITS and (body[-1].lower() not in _SUIT_VARIABLES or _WITH_FILLERS.fullmatch(body)):
            fault = f"{suffix} may follow only a whole hand of {size} cards; write {body.rstrip('xX')}${suffix}"
            raise PatternError(fault, start + len(body))
    slots = _read_slots(text, size, start)
    return slots + (Slot(),) * (size - len(slots)), ""


def _read_slots(text: str, size: int, start: int) -> Pattern:
    filled = _WITH_FILLERS.fullmatch(text)
    if filled and len(filled[0].replace("10", "T")) == size:
        text = filled[1] + "*" * len(filled[2])
    slots: list[Slot] = []
    at = 0
    while at < len(text):
        match = _SLOT.match(text, at)
        if not match or not match[0]:
            raise PatternError(_why_unreadable(text[at]), start + at)
        listed = _ANY_CARD if match["list"] is None else _read_list(match["list"], start + at + 1)
        slot = Slot(_rank_letter(match["rank"] or ""), (match["suit"] or "").lower(), listed)
        if len(slots) == size:
            raise PatternError(f"a hand here has only {size} cards", start + at)
        if slot in slots and slot.rank and slot.rank in RANKS and slot.suit and slot.suit in SUITS:
            raise PatternError(f"{slot.rank}{slot.suit} is there twice", start + at)
        slots.append(slot)
        at = match.end()
    return tuple(slots)


def _why_unreadable(letter: str) -> str:
    if letter.isspace():
        return "a pattern has no spaces, unless it is whole cards; put commas between the parts of a range"
    if letter in "ron":
        return f"{letter!r} is not a rank or a suit; the rank variables R, O and N are capitals, and AxKy is offsuit"
    return f"{quoted(letter)} is not a rank or a suit"


def _rank_letter(text: str) -> str:
    return "T" if text == "10" else text.upper()


def _read_list(text: str, start: int) -> int:
    """The cards that the inside of [A,K], [T-7] or [Q+] allows."""
    cards = 0
    for entry in text.split(","):
        match = _LIST_ENTRY.fullmatch(entry.replace(" ", ""))
        if not match:
            raise PatternError("a list holds ranks, cards or spans, as in [A,K,Q], [T-7] or [Q+]", start)
        rank, suit, up, down, end, suit_alone = match.groups()
        first = RANKS.index(_rank_letter(rank or "2"))
        last = RANKS.index(_rank_letter(end or ("A" if up or suit_alone else "2" if down else rank)))
        cards |= sum(map(rank_bits, range(min(first, last), max(first, last) + 1))) & _BITS[suit or suit_alone or ""]
        start += len(entry) + 1
    return cards


def _choices(letters: set[str], variables: str, values: str) -> tuple[list[str], list[str]]:
    """The variables among some letters, and what they may stand for: anything that the letters do not name."""
    return [letter for letter in variables if letter in letters], [value for value in values if value not in letters]


def _variables(pattern: Pattern) -> list[tuple[list[str], list[str]]]:
    ranks = _choices({slot.rank for slot in pattern}, _RANK_VARIABLES, RANKS)
    return [ranks, _choices({slot.suit for slot in pattern}, _SUIT_VARIABLES, SUITS)]


def count_assignments(pattern: Pattern) -> int:
    """In how many ways its variables can be given values."""
    ranks, suits = (perm(len(values), len(names)) for names, values in _variables(pattern))
    return ranks * suits


def card_sets(pattern: Pattern) -> set[tuple[int, ...]]:
    """For each way to give its variables values, the cards that each slot then takes."""
    ranks, suits = (_by_slot(pattern, part, *variables) for part, variables in enumerate(_variables(pattern)))
    return {tuple(sorted(map(and_, by_rank, by_suit))) for by_rank in ranks for by_suit in suits}


def _by_slot(pattern: Pattern, part: int, names: list[str], values: list[str]) -> list[tuple[int, ...]]:
    """The same for its ranks alone (part 0), or for its suits (part 1)."""
    letters = [(slot.rank, slot.suit)[part] for slot in pattern]
    fixed = tuple(_BITS.get(letter, 0) & slot.listed for letter, slot in zip(letters, pattern))
    pick = itemgetter(*(names.index(x) if x in names else len(names) + at for at, x in enumerate(letters)))
    return [pick(chosen + fixed) for chosen in permutations([_BITS[value] for value in values], len(names))]
