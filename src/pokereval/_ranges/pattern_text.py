"""Reads the text of a range of three to six cards into weighted parts. patterns.py reads each pattern in it.

range   = term, then any number of "," term
term    = operand, then any number of ":" operand, "!" operand or macro, and perhaps "@" and a weight
operand = "(" range ")", a macro, a percentage, whole cards, or a span of patterns
"""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

from pokereval import _core
from pokereval._cards.notation import JOKER, NAMES
from pokereval._ranges.games import RangeGame
from pokereval._ranges.patterns import Pattern, PatternError, read_span
from pokereval._ranges.places import is_hand, place_of
from pokereval._ranges.weights import HEAVIEST, NUMBER
from pokereval._support.errors import CardError, RangeError
from pokereval._support.wording import quoted

MOST_CHARACTERS, MOST_OPERANDS, DEEPEST = 10_000_000, 300_000, 32
_LONGEST_OPERAND = 200
_CONTEXT = 20  # characters on each side of a fault, for its message
_MACROS = {
    "ds": (":", "xxyy"), "ss": (":", "xxyz"), "np": ("!", "RR"), "op": (":", "RRON"), "tp": (":", "RROO"),
    "nt": ("!", "RRR"),
}  # fmt: skip
_SPACE = re.compile(r"\s+")
_OPERAND = re.compile(rf"(?:\[[^\[\]]{{0,{_LONGEST_OPERAND}}}\]|[^,;:!()@$\r\n]){{0,{_LONGEST_OPERAND}}}")
_HOLDEM_WEIGHT = re.compile(r"[0-9]{0,3}\.[0-9]{1,9}|[01]|[2-9]0|100")


@dataclass(frozen=True)
class Patterns:
    """The hands that match any of them."""

    patterns: tuple[Pattern, ...]


@dataclass(frozen=True)
class Strongest:
    part: float


@dataclass(frozen=True, eq=False)
class Chain:
    """From no hands, each step adds (,) some, keeps only (:) those, or takes them away (!)."""

    steps: "list[tuple[str, Hands]]"


Hands = int | Patterns | Strongest | Chain  # An int is one hand's place.


class Part(NamedTuple):
    hands: Hands
    weight: float | None  # if the text names one


def _any_of(parts: list[Part]) -> Hands:
    """The hands to which these parts leave a weight above 0."""
    if len(parts) == 1 and parts[0].weight != 0:
        return parts[0].hands
    return Chain([("!" if weight == 0 else ",", hands) for hands, weight in parts])


class Parser:
    """It counts what it has read, so that the limits hold for several texts together."""

    def __init__(self, game: RangeGame) -> None:
        self.game, self.text, self.at, self.operands = game, "", 0, 0

    def read(self, text: str) -> list[Part]:
        """A later part's weight replaces an earlier one's."""
        self.text, self.at = text.rstrip(", ;\t\r\n"), 0
        if not self.text:
            raise RangeError("the range is empty")
        parts = self._range(0)
        if self._next():
            self._fail(f"{quoted(self._next())} is out of place")
        return parts

    def _fail(self, fault: str, at: int | None = None) -> NoReturn:
        at = self.at if at is None else at
        line, line_start = self.text.count("\n", 0, at) + 1, self.text.rfind("\n", 0, at) + 1
        near = self.text[max(line_start, at - _CONTEXT) : at + _CONTEXT].partition("\n")[0]
        where = f"line {line}, " * ("\n" in self.text) + f"character {at - line_start + 1}"
        raise RangeError(f"{quoted(near)}, at {where}: {fault}")

    def _after_space(self) -> int:
        space = _SPACE.match(self.text, self.at)
        return space.end() if space else self.at

    def _next(self) -> str:
        """The next character that is not white space, or nothing at the end."""
        at = self._after_space()
        return self.text[at : at + 1]

    def _take(self, marks: str) -> str:
        """Moves past the next character, and returns it, if it is one of these."""
        mark = self._next()
        if not mark or mark not in marks:
            return ""
        self.at = self._after_space() + 1
        return mark

    def _starts_new_line(self) -> bool:
        return self._next() not in ")" and bool(set(self.text[self.at : self._after_space()]) & set("\r\n"))

    def _range(self, depth: int) -> list[Part]:
        parts = self._term(depth)
        while self._take(",;") or self._starts_new_line():
            parts += self._term(depth)
        return parts

    def _term(self, depth: int) -> list[Part]:
        steps = self._steps(depth)
        if self._take("@"):
            return [Part(self._chain(steps), self._weight())]
        weighted = [parts for mark, parts in steps if mark != "!" and any(part.weight is not None for part in parts)]
        if len(steps) == 1 or not weighted:
            return weighted[0] if weighted else [Part(self._chain(steps), None)]
        # Of the operands that a hand must be in, the last that names weights gives them.
        within = self._chain(steps)
        return [Part(Chain([(",", hands), (":", within)]), weight) for hands, weight in weighted[-1]]

    def _chain(self, steps: list[tuple[str, list[Part]]]) -> Hands:
        return Chain([(mark, _any_of(parts)) for mark, parts in steps]) if len(steps) > 1 else _any_of(steps[0][1])

    def _steps(self, depth: int) -> list[tuple[str, list[Part]]]:
        steps = [(",", self._operand(depth, ","))]
        while True:
            if self._next() == "$" and not self._starts_new_line():
                mark, hands = self._macro()
                steps.append((mark, [Part(hands, None)]))
            elif mark := self._take(":!"):
                steps.append((mark, self._operand(depth, mark)))
            else:
                return steps

    def _weight(self) -> float:
        self.at = self._after_space()
        match = NUMBER.match(self.text, self.at)
        # Moving the point, unlike dividing by 100, gives back exactly the weight that was written out.
        weight = float(f"{match['digits']}e{int(match['exponent'] or 0) - 2}") if match else None
        if not match or weight is None or weight > HEAVIEST:
            self._fail("a weight is a number in per cent, 0 or more, as in AA@50")
        self.at = match.end()
        return weight

    def _count_operand(self) -> None:
        self.operands += 1
        if self.operands > MOST_OPERANDS:
            raise RangeError(f"the range has more than the limit of {MOST_OPERANDS:,} parts")

    def _macro(self) -> tuple[str, Hands]:
        self._count_operand()
        start = self._after_space()
        name, self.at = self.text[start + 1 : start + 3].lower(), start + 3
        if name not in _MACROS:
            self._fail(f"the macros are {', '.join('$' + name for name in _MACROS)}", start)
        return self._expanded(name, start)

    def _expanded(self, macro: str, start: int) -> tuple[str, Hands]:
        mark, pattern = _MACROS[macro]
        if len(pattern) > self.game.size:
            self._fail(f"${macro} needs {len(pattern)} cards, and a hand here has {self.game.size}", start)
        return mark, Patterns(read_span(pattern, self.game.size).patterns)

    def _operand(self, depth: int, after: str) -> list[Part]:
        self._count_operand()
        start = self.at = self._after_space()
        if self._take("("):
            if depth == DEEPEST:
                self._fail(f"brackets may be nested at most {DEEPEST} deep", start)
            parts = self._range(depth + 1)
            if not self._take(")"):
                self._fail("this bracket is never closed", start)
            return parts
        if self._next() == "$":
            return [Part(Chain([(",", self._hands("*", start)), self._macro()]), None)]
        text = (_OPERAND.match(self.text, start) or [""])[0].rstrip()
        if not text:
            self._fail("a pattern is missing")
        if after == ":" and _HOLDEM_WEIGHT.fullmatch(text):
            weight = float(text) * (100 if float(text) <= 1 else 1)
            self._fail(f"':' means 'and' here; for a weight write @{weight:g}", start - 1)
        self.at += len(text)
        return [Part(self._hands(text, start), None)]

    def _hands(self, text: str, start: int) -> Hands:
        if text.lower() == "none":
            return Chain([])
        if "%" in text:
            return self._percentages(text, start)
        cards = _whole_cards(text)
        if is_hand(cards, self.game.size):
            return place_of(cards, self.game.size)
        plain = "*" if text.lower() in ("random", "any") else "".join(NAMES[card] for card in cards) or text
        try:
            patterns, suffix = read_span(plain, self.game.size)
        except PatternError as error:
            self._fail(error.args[0], start + (error.args[1] if plain == text else 0))
        return Chain([(",", Patterns(patterns)), self._expanded(suffix, start)]) if suffix else Patterns(patterns)

    def _percentages(self, text: str, start: int) -> Hands:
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
    if "[" not in text and (" " in text or text[0].lower() not in "cdhs"):
        with suppress(CardError):
            cards = _core.read(text)
            return b"" if JOKER in cards else cards
    return b""
