"""Reads one pattern for hands of three to six cards, such as AxAyxy or [A-T]KK+, into a slot for each card."""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from pokereval._cards.card_sets import rank_bits
from pokereval._cards.notation import ACE, JOKER, NAMES, RANKS, SUITS
from pokereval._support.wording import quoted

ANY_CARD = (1 << JOKER) - 1
_CLUBS = ANY_CARD // 15
RANK_VARIABLES = "RONPBEFGILMUV"  # every capital that is no rank, suit or suit variable
SUIT_VARIABLES = "wxyz"
# The set of cards that each rank or suit stands for.
BITS = {
    "": ANY_CARD,
    **{letter: rank_bits(rank) for rank, letter in enumerate(RANKS)},
    **{letter: _CLUBS << suit for suit, letter in enumerate(SUITS)},
}
_RANK_NUMBERS = {letter: rank for rank, letter in enumerate(RANKS)}
_RANK, _SUIT = "(?:10|[2-9TJQKAtjqka])", "[cdhswxyzCDHSWXYZ]"
_PIECE = re.compile(rf"(?:{_RANK}|[{RANK_VARIABLES}]|\[[^\[\]]*\]){_SUIT}?|.", re.DOTALL)
_SLOT = re.compile(rf"\*|(?:(?P<rank>{_RANK}|[{RANK_VARIABLES}])|\[(?P<list>[^\[\]]*)\])?(?P<suit>{_SUIT})?")
_LIST_ENTRY = re.compile(rf"({_RANK})([cdhs]?)(?:(\+)|(-)(?:({_RANK})\2)?)?|([cdhs])")
_SPAN_IN_BRACKETS = re.compile(rf"\[ *((?:{_RANK}{_SUIT}?){{2,6}} *[-+][^\[\],]*)\]({_SUIT}?)")
_ENDS = re.compile(r"((?:\[[^\[\]]*\]|[^-+])+)(?:(\+)|(-) *(.*))?")
_RANKS_AND_XS = re.compile(rf"({_RANK}+)([xX]+)")  # such as AAxx, in which players mean any card by x


class PatternError(Exception):
    """A mistake in a pattern. Its arguments are the message, and the position of the mistake in the text."""


class Slot(NamedTuple):
    """What one card of the hand must be."""

    rank: str = ""  # a rank, a rank variable, or "" for any rank
    suit: str = ""  # a suit, a suit variable, or "" for any suit
    allowed: int = ANY_CARD  # the cards that a list in brackets allows
    braces: int = 0  # which pair of braces it is in, counting from 1; the cards in one pair differ in rank


Pattern = tuple[Slot, ...]  # A pattern has a slot for each card that is written, so it may be shorter than a hand.


class Span(NamedTuple):
    """The patterns that text such as TT-77 stands for. They are all of one length."""

    patterns: tuple[Pattern, ...]
    suffix: str = ""  # "ds" or "ss", as in JT98ds
    warning: str = ""  # set if other tools read the text in another way


def padded(pattern: Pattern, size: int) -> Pattern:
    """Returns the pattern with slots for any card added, up to a hand of `size` cards."""
    return pattern + (Slot(),) * (size - len(pattern))


@lru_cache(256)
def read_span(text: str, size: int) -> Span:
    """Reads a pattern, which + or - may follow, or two patterns with - between them."""
    ends = _ENDS.fullmatch(text)
    if not ends:
        at = max(text.find("+"), 0)
        raise PatternError(f"{quoted(text[at])} is out of place", at)
    start = _read_pattern(ends[1].rstrip(), size, 0)
    if ends.lastindex == 1:
        return start
    first = _end_of_span(start, ends.end(1))
    if not ends[4]:
        warning = _plus_warning(ends[1].rstrip(), first) if ends[2] else ""
        return Span(_open_span(first, 1 if ends[2] else -1), start.suffix, warning)
    end = _read_pattern(ends[4], size, ends.start(4))
    last = sorted(padded(_end_of_span(end, ends.end(1)), size))
    for step, together in product((1, -1), (False, True)):
        run = _open_span(first, step, together)
        for at, pattern in enumerate(run):
            if sorted(padded(pattern, size)) == last and len({start.suffix, end.suffix} - {""}) < 2:
                return Span(run[: at + 1], start.suffix or end.suffix)
    raise PatternError("the ends of a span must have one shape, as in TT-77, AK-AT or AKQJ-T987", ends.start(3))


def _end_of_span(end: Span, at: int) -> Pattern:
    if len(end.patterns) > 1:
        raise PatternError("a pattern with a span in brackets cannot be part of another span; bracket each span", at)
    return end.patterns[0]


def _named_ranks(pattern: Pattern) -> list[int]:
    return [_RANK_NUMBERS[slot.rank] for slot in pattern if slot.rank in _RANK_NUMBERS]


def _open_span(pattern: Pattern, step: int, together: bool = False) -> tuple[Pattern, ...]:
    """Returns the pattern, and each that it becomes as its ranks step up or down by `step`.

    Of two unpaired ranks, only the lower steps, as in hold'em, unless `together` is set.
    """
    ranks = _named_ranks(pattern)
    if not ranks:
        raise PatternError("a span needs a rank to step from, as in KK+ or 9876-", 0)
    lower_only = len(ranks) == len(set(ranks)) == 2 and not together
    moving, ceiling = ([min(ranks)], max(ranks)) if lower_only else (ranks, len(RANKS))
    shifts = range(ceiling - max(moving)) if step > 0 else range(0, -min(moving) - 1, -1)
    renamings = ({RANKS[rank]: RANKS[rank + shift] for rank in moving} for shift in shifts)
    return tuple(tuple([Slot(new.get(slot.rank, slot.rank), *slot[1:]) for slot in pattern]) for new in renamings)


def _plus_warning(text: str, pattern: Pattern) -> str:
    """Returns the warning for + after a pattern such as T8, in which other tools raise both ranks, or else ""."""
    ranks = _named_ranks(pattern)
    if not len(ranks) == len(set(ranks)) == 2 or ACE in ranks:
        return ""
    pieces = re.split(rf"(\[[^\[\]]*\]|{_RANK})", text)
    numbers = [_RANK_NUMBERS.get(_rank_letter(piece)) for piece in pieces]
    both_raised = ",".join(
        "".join([piece if rank is None else RANKS[rank + shift] for piece, rank in zip(pieces, numbers)])
        for shift in range(len(RANKS) - max(ranks))
    )
    return f"{quoted(text + '+')} raises only its lower rank; other tools raise both, and for that write {both_raised}"


def _read_pattern(text: str, size: int, start: int) -> Span:
    """Reads text that has no + or - outside brackets. `start` is its position, for errors."""
    body, suffix = text[:-2], text[-2:].lower()
    if suffix in ("ds", "ss") and body:
        span = _read_slots(body, size, start)
        if len(span.patterns[0]) == size:
            return span._replace(suffix=suffix)
        if body[-1].lower() not in SUITS and (body[-1].lower() not in SUIT_VARIABLES or _RANKS_AND_XS.fullmatch(body)):
            problem = f"{suffix} may follow only a whole hand of {size} cards; write {body.rstrip('xX')}${suffix}"
            raise PatternError(problem, start + len(body))
    return _read_slots(text, size, start)


def _read_slots(text: str, size: int, start: int) -> Span:
    """Reads the cards of a pattern that has no suffix. Each span in brackets multiplies the number of patterns."""
    ranks_and_xs = _RANKS_AND_XS.fullmatch(text)
    if ranks_and_xs and len(text.replace("10", "T")) == size:
        text = ranks_and_xs[1] + "*" * len(ranks_and_xs[2])
    patterns: list[Pattern] = [()]
    at, braces, opened_at, warning = start, 0, None, ""
    for piece in _PIECE.findall(text):
        if piece == "{" and opened_at is None:
            braces, opened_at = braces + 1, at
        elif piece == "}" and opened_at is not None and at > opened_at + 1:
            opened_at = None
        else:
            try:
                choices, _, piece_warning = _read_piece(piece, size, 0 if opened_at is None else braces)
            except PatternError as error:
                raise PatternError(error.args[0], at + error.args[1]) from None
            if len(patterns[0]) + len(choices[0]) > size:
                raise PatternError(f"a hand here has only {size} cards", at)
            slot = choices[0][0]
            if slot in patterns[0] and len(patterns) == len(choices) == 1 and slot.rank + slot.suit in NAMES:
                raise PatternError(f"{slot.rank}{slot.suit} is there twice", at)
            patterns = [pattern + choice for pattern in patterns for choice in choices]
            warning = warning or piece_warning
        at += len(piece)
    if opened_at is not None:
        raise PatternError("this brace is never closed", opened_at)
    if not patterns[0]:
        raise PatternError("a pattern is missing", start)
    return Span(tuple(patterns), "", warning)


@lru_cache(1024)
def _read_piece(text: str, size: int, braces: int) -> Span:
    """Reads one card of a pattern, or a span of several cards in brackets, such as [KK-TT]."""
    if match := _SPAN_IN_BRACKETS.fullmatch(text):
        if match[2]:
            problem = "a suit cannot follow a span of several cards; write it inside, as in [KxKy-TxTy], or before it"
            raise PatternError(problem, match.start(2))
        try:
            span = read_span(match[1].rstrip(), size)
        except PatternError as error:
            raise PatternError(error.args[0], match.start(1) + error.args[1]) from None
        if span.suffix:
            raise PatternError(f"{span.suffix} cannot stand in brackets; write ${span.suffix} after them", 0)
        patterns = tuple(tuple([Slot(*slot[:3], braces) for slot in pattern]) for pattern in span.patterns)
        return span._replace(patterns=patterns)
    match = _SLOT.fullmatch(text)
    if not match:
        raise PatternError(_bad_letter_message(text[0]), 0)
    allowed = ANY_CARD if match["list"] is None else _read_list(match["list"], 1)
    return Span(((Slot(_rank_letter(match["rank"] or ""), (match["suit"] or "").lower(), allowed, braces),),))


def _bad_letter_message(letter: str) -> str:
    if letter.isspace():
        return "a pattern has no spaces, unless it is whole cards; put commas between the parts of a range"
    if letter in RANK_VARIABLES.lower():
        return f"{letter!r} is not a rank or a suit; rank variables such as R and O are capitals, and AxKy is offsuit"
    if letter in "{}":
        return f"{letter!r} is out of place; braces stand around cards of different ranks, as in A{{$L$L}}"
    if letter == "|":
        return "'|', which divides the streets of a stud hand in ProPokerTools, is not supported; for 'or' write ','"
    return f"{quoted(letter)} is not a rank or a suit"


def _rank_letter(text: str) -> str:
    return "T" if text == "10" else text.upper()


def _read_list(text: str, start: int) -> int:
    """Returns the set of cards that the inside of a list such as [A,K], [T-7] or [Q+] allows."""
    cards = 0
    for entry in text.split(","):
        allowed = _read_list_entry(entry.replace(" ", ""))
        if allowed is None:
            raise PatternError("a list holds ranks, cards or spans, as in [A,K,Q], [T-7], [Q+] or [KK-TT]", start)
        cards |= allowed
        start += len(entry) + 1
    return cards


@lru_cache(1024)
def _read_list_entry(text: str) -> int | None:
    """Returns the set of cards that one entry of a list allows, or None if it cannot be read."""
    match = _LIST_ENTRY.fullmatch(text)
    if not match:
        return None
    rank, suit, up, down, end, suit_alone = match.groups()
    first = RANKS.index(_rank_letter(rank or "2"))
    last = RANKS.index(_rank_letter(end or ("A" if up or suit_alone else "2" if down else rank)))
    return sum(map(rank_bits, range(min(first, last), max(first, last) + 1))) & BITS[suit or suit_alone or ""]
