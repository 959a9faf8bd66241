"""Reads the text of a range of three to six cards into weighted parts. patterns.py reads each pattern in it.

range   = term, then any number of "," term
term    = operand, then any number of ":" operand, "!" operand or macro, and perhaps "@" and a weight
operand = "(" range ")", a macro, a percentage, whole cards, or a span of patterns
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NoReturn

from pokereval import _core
from pokereval._cards.notation import JOKER, NAMES
from pokereval._ranges import macros
from pokereval._ranges.games import RangeGame
from pokereval._ranges.parts import Chain, Hands, Part, Patterns, Strongest
from pokereval._ranges.patterns import PatternError, read_span
from pokereval._ranges.places import BARE_PATTERN
from pokereval._ranges.weights import HEAVIEST, NUMBER, from_per_cent
from pokereval._ranges.whole_hands import count_other_parts, read_run
from pokereval._support.errors import CardError, RangeError
from pokereval._support.wording import quoted

MAX_CHARACTERS, MAX_OPERANDS, MAX_DEPTH = 10_000_000, 300_000, 32
# Whole hands take far less work than patterns, so those have lower limits of their own.
MAX_PATTERNS, MAX_PATTERN_CHARACTERS = 110_000, 1_500_000
_MAX_OPERAND_LENGTH = 200
_CONTEXT = 20  # characters on each side of a fault, for its message
_SPACE = re.compile(r"\s*")
_OPERAND = re.compile(
    rf"(?:\[[^\[\]]{{0,{_MAX_OPERAND_LENGTH}}}\]|[^,;:!()@$\r\n]|{macros.CARD_MACRO.pattern}){{0,{_MAX_OPERAND_LENGTH}}}"
)
_HOLDEM_WEIGHT = re.compile(r"[0-9]{0,3}\.[0-9]{1,9}|[01]|[2-9]0|100")


def _any_of(parts: list[Part]) -> Hands:
    """The hands to which these parts leave a weight above 0."""
    if len(parts) == 1 and parts[0].weight != 0:
        return parts[0].hands
    return Chain([("-" if weight == 0 else ",", hands) for hands, weight in parts])


def _too_many_parts() -> RangeError:
    return RangeError(f"the range has more than the limit of {MAX_OPERANDS:,} parts")


def _too_many_patterns() -> RangeError:
    return RangeError(
        f"the range has more than the limit of {MAX_PATTERNS:,} patterns, or of "
        f"{MAX_PATTERN_CHARACTERS:,} characters in them: read it in pieces, and join them with |"
    )


class Parser:
    """It counts what it has read, so that the limits hold for several texts together."""

    def __init__(self, game: RangeGame) -> None:
        self.game, self.text = game, ""
        self.at, self.next = 0, ""  # the next character that is not white space, or nothing at the end
        self.passed = 0  # where the white space before it starts
        self.operands = self.patterns = self.pattern_characters = 0
        self.known: dict[str, Hands] = {}  # by their text
        self.doubts: dict[str, None] = {}  # what to warn of, in order

    def check_length(self, texts: Iterable[str]) -> None:
        """Refuses texts with far too many parts at once, since reading up to the limit would take seconds."""
        patterns = self.patterns
        for text in texts:
            if "[" not in text and sum(map(text.rstrip(", ;\t\r\n").count, ",;(")) > MAX_OPERANDS:
                raise _too_many_parts()
            patterns += count_other_parts(text, self.game.size, MAX_PATTERNS)
            if patterns > MAX_PATTERNS:
                raise _too_many_patterns()

    def read(self, text: str) -> list[Part]:
        """A later part's weight replaces an earlier one's."""
        self.text = text.rstrip(", ;\t\r\n")
        if not self.text:
            raise RangeError("the range is empty")
        self._move_to(0)
        parts = self._range(0)
        if self.next:
            self._fail(f"{quoted(self.next)} is out of place", self.passed)
        return parts

    def _fail(self, fault: str, at: int) -> NoReturn:
        line, line_start = self.text.count("\n", 0, at) + 1, self.text.rfind("\n", 0, at) + 1
        near = self.text[max(line_start, at - _CONTEXT) : at + _CONTEXT].partition("\n")[0]
        where = f"line {line}, " * ("\n" in self.text) + f"character {at - line_start + 1}"
        raise RangeError(f"{quoted(near)}, at {where}: {fault}")

    def _move_to(self, at: int) -> None:
        """Also moves past any white space there."""
        self.passed = self.at = at
        self.next = self.text[at : at + 1]
        if self.next.isspace() and (space := _SPACE.match(self.text, at)):
            self.at = space.end()
            self.next = self.text[self.at : self.at + 1]

    def _take(self, marks: str) -> str:
        """Moves past the next character, and returns it, if it is one of these."""
        mark = self.next
        if not mark or mark not in marks:
            return ""
        self._move_to(self.at + 1)
        return mark

    def _starts_new_line(self) -> bool:
        if self.next in ")":
            return False
        space = self.text[self.passed : self.at]
        return "\n" in space or "\r" in space

    def _count(self, operands: int, patterns: int) -> None:
        self.operands += operands
        self.patterns += patterns
        if self.operands > MAX_OPERANDS:
            raise _too_many_parts()
        if self.patterns > MAX_PATTERNS or self.pattern_characters > MAX_PATTERN_CHARACTERS:
            raise _too_many_patterns()

    def _range(self, depth: int) -> list[Part]:
        parts = []
        while True:
            while run := read_run(self.text, self.at, self.game.size, with_weights=depth == 0):
                self._count(len(run[0].places), 0)
                parts.append(Part(run[0], None))
                self._move_to(run[1])
            parts += self._term(depth)
            if not (self._take(",;") or self._starts_new_line()):
                return parts

    def _term(self, depth: int) -> list[Part]:
        steps = self._steps(depth)
        if self._take("@"):
            return [Part(self._chain(steps), self._weight())]
        if len(steps) == 1 and len(steps[0][1]) == 1:
            return steps[0][1]
        weighted = [step for step in steps if step[0] != "!" and any(part.weight is not None for part in step[1])]
        if len(steps) == 1 or not weighted:
            return weighted[0][1] if weighted else [Part(self._chain(steps), None)]
        # Of the operands that a hand must be in, the last that names weights gives them.
        within, (mark, parts) = self._chain(steps), weighted[-1]
        self._count(0, len(parts))
        return [Part(Chain([(",", within), ("&" if mark == "," else ":", hands)]), weight) for hands, weight in parts]

    def _chain(self, steps: list[tuple[str, list[Part]]]) -> Hands:
        return Chain([(mark, _any_of(parts)) for mark, parts in steps]) if len(steps) > 1 else _any_of(steps[0][1])

    def _steps(self, depth: int) -> list[tuple[str, list[Part]]]:
        steps = [(",", self._operand(depth, ","))]
        while True:
            if self.next == "$" and not self._starts_new_line():
                start, name = self.at, self._macro_name()
                if name in macros.RUNDOWNS:
                    self._fail(f"${name} is a range of its own; to combine it with another, write :${name}", start)
                mark, hands = self._condition(name, start)
                steps.append((mark, [Part(hands, None)]))
            elif mark := self._take(":!"):
                steps.append((mark, self._operand(depth, mark)))
            else:
                return steps

    def _weight(self) -> float:
        match = NUMBER.match(self.text, self.at)
        weight = from_per_cent(match["digits"], match["exponent"]) if match else None
        if not match or weight is None or weight > HEAVIEST:
            self._fail("a weight is a number in per cent, 0 or more, as in AA@50", self.at)
        self._move_to(match.end())
        return weight

    def _macro_name(self) -> str:
        """Moves past a macro that is not one for a card."""
        self._count(1, 1)
        match = macros.OTHER_MACRO.match(self.text, self.at)
        if macros.CARD_MACRO.match(self.text, self.at):
            self._fail("this macro is one card of a pattern; write ':' or ',' to start a new pattern", self.at)
        if not match:
            self._fail(f"the macros are {macros.ALL_NAMES}", self.at)
        if macros.PRESET.fullmatch(match[1]):
            self._fail(f"{match[0]}, a preset range of ProPokerTools, is not supported; write out its hands", self.at)
        self._move_to(match.end())
        return match[1].lower()

    def _macro_patterns(self, name: str, spans: tuple[str, ...], start: int) -> Hands:
        if len(spans[0].rstrip("-")) > self.game.size:
            self._fail(f"${name} needs 4 cards, and a hand here has {self.game.size}", start)
        if (text := f"${name}") not in self.known:
            patterns = tuple(pattern for span in spans for pattern in read_span(span, self.game.size).patterns)
            self.known[text] = Patterns(patterns, text)
        return self.known[text]

    def _condition(self, name: str, start: int) -> tuple[str, Hands]:
        mark, pattern = macros.CONDITIONS[name]
        return mark, self._macro_patterns(name, (pattern,), start)

    def _operand(self, depth: int, after: str) -> list[Part]:
        start = self.at
        if self.next == "$" and not macros.CARD_MACRO.match(self.text, start):
            name = self._macro_name()
            if name in macros.RUNDOWNS:
                return [Part(self._macro_patterns(name, macros.RUNDOWNS[name], start), None)]
            return [Part(Chain([(",", self._hands("*", start)), self._condition(name, start)]), None)]
        self._count(1, 0)
        if self._take("("):
            if depth == MAX_DEPTH:
                self._fail(f"brackets may be nested at most {MAX_DEPTH} deep", start)
            parts = self._range(depth + 1)
            if not self._take(")"):
                self._fail("this bracket is never closed", start)
            return parts
        text = (_OPERAND.match(self.text, start) or [""])[0].rstrip()
        if not text:
            self._fail("a pattern is missing", start)
        if after == ":" and _HOLDEM_WEIGHT.fullmatch(text):
            weight = float(text) * (100 if float(text) <= 1 else 1)
            self._fail(f"':' means 'and' here; for a weight write @{weight:g}", start - 1)
        self._move_to(start + len(text))
        hands = self._hands(text, start)
        if not isinstance(hands, int):
            self.pattern_characters += len(text)
            self._count(0, 1)
        return [Part(hands, None)]

    def _hands(self, text: str, start: int) -> Hands:
        if text not in self.known:
            self.known[text] = self._new_hands(text, start)
        return self.known[text]

    def _new_hands(self, text: str, start: int) -> Hands:
        word = text.lower()
        if word == "none":
            return Chain([])
        if "%" in text:
            return self._percentages(text, start)
        if word in ("*", "random", "any"):
            plain = "*" * self.game.size
        elif cards := _whole_cards(text):
            if (place := _core.hand_place(cards, self.game.size)) is not None:
                return place
            plain = "".join([NAMES[card] for card in cards])
        else:
            plain = macros.with_lists(text)
        try:
            patterns, suffix, doubt = read_span(plain, self.game.size)
        except PatternError as error:
            self._fail(error.args[0], start + (error.args[1] if plain == text else 0))
        self._count(0, len(patterns) - 1)
        if doubt:
            self.doubts[doubt] = None
        hands = Patterns(patterns, text)
        return Chain([(",", hands), self._condition(suffix, start)]) if suffix else hands

    def _percentages(self, text: str, start: int) -> Hands:
        if text.lower().endswith("%6h"):
            fault = "6h, the six-handed order of ProPokerTools, is not supported; leave it out to use our order"
            self._fail(fault, start + len(text) - 2)
        ends = [end.strip().removesuffix("%") for end in re.split("% *-", text)]
        parts = sorted(float(end) / 100 if NUMBER.fullmatch(end) and "%" not in end else 2 for end in ends)
        if len(parts) > 2 or parts[-1] > 1 or not text.endswith("%"):
            self._fail("a percentage is from 0% to 100%, as in 15% or 5%-15%", start)
        if not self.game.is_ordered:
            self._fail(
                f"{self.game.name} has no table that orders its hands by strength; "
                f"percentages are for {', '.join(_core.ORDERED_GAMES)} and games of two cards",
                start,
            )
        return Chain([(mark, Strongest(part)) for mark, part in zip(",!", reversed(parts))])


def _whole_cards(text: str) -> bytes:
    """The cards, if that is all that the text holds. Without spaces, a suit that comes first is a card of its own."""
    if "[" not in text and (" " in text or text[0].lower() not in "cdhs") and not BARE_PATTERN.fullmatch(text):
        with suppress(CardError):
            cards = _core.read(text)
            return b"" if JOKER in cards else cards
    return b""
