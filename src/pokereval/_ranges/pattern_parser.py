"""Parses the text of a range of three to six cards into weighted parts. patterns.py reads each pattern in it.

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
from pokereval._ranges.hand_index import BARE_PATTERN
from pokereval._ranges.hand_lists import count_other_parts, read_hand_list
from pokereval._ranges.patterns import PatternError, read_span
from pokereval._ranges.range_game import RangeGame
from pokereval._ranges.syntax_tree import ChainNode, Node, PatternNode, RangePart, TopHandsNode
from pokereval._ranges.weights import EMPTY_RANGE, MAX_WEIGHT, NUMBER, SPLIT_ADVICE, from_percent
from pokereval._support.errors import CardError, RangeError
from pokereval._support.wording import quoted

MAX_CHARACTERS, MAX_OPERANDS, MAX_DEPTH = 10_000_000, 300_000, 32
# Patterns take far more work than whole hands, so they have lower limits of their own.
MAX_PATTERNS, MAX_PATTERN_CHARACTERS = 110_000, 1_500_000
_MAX_OPERAND_LENGTH = 200
_ERROR_CONTEXT = 20  # how many characters an error quotes on each side of the mistake
_SPACE = re.compile(r"\s*")
_OPERAND = re.compile(
    rf"(?:\[[^\[\]]{{0,{_MAX_OPERAND_LENGTH}}}\]|[^,;:!()@$\r\n]|{macros.CARD_MACRO.pattern}){{0,{_MAX_OPERAND_LENGTH}}}"
)
_HOLDEM_WEIGHT = re.compile(r"[0-9]{0,3}\.[0-9]{1,9}|[01]|[2-9]0|100")


def _any_of(parts: list[RangePart]) -> Node:
    """Returns a node for the hands that these parts leave with a weight above 0."""
    if len(parts) == 1 and parts[0].weight != 0:
        return parts[0].node
    return ChainNode([("-" if weight == 0 else ",", node) for node, weight in parts])


def _too_many_parts() -> RangeError:
    return RangeError(f"the range has more than the limit of {MAX_OPERANDS:,} parts: {SPLIT_ADVICE}")


def _too_many_patterns() -> RangeError:
    return RangeError(
        f"the range has more than the limit of {MAX_PATTERNS:,} patterns, or of "
        f"{MAX_PATTERN_CHARACTERS:,} characters in them: {SPLIT_ADVICE}"
    )


class RangeParser:
    """A recursive-descent parser. It counts all that it reads, so that the limits hold for several texts together."""

    def __init__(self, game: RangeGame) -> None:
        self.game, self.text = game, ""
        # the position and the value of the next character that is not white space; "" at the end
        self.at, self.next = 0, ""
        self.space_start = 0  # where the white space before that character starts
        self.operands = self.patterns = self.pattern_characters = 0
        self.cache: dict[str, Node] = {}  # the nodes that were already parsed, by their text
        self.warnings: dict[str, None] = {}  # an ordered set

    def check_length(self, texts: Iterable[str]) -> None:
        """Refuses at once texts that have far too many parts, since parsing up to the limit would take seconds."""
        patterns = self.patterns
        for text in texts:
            if "[" not in text and sum(map(text.rstrip(", ;\t\r\n").count, ",;(")) > MAX_OPERANDS:
                raise _too_many_parts()
            patterns += count_other_parts(text, self.game.size, MAX_PATTERNS)
            if patterns > MAX_PATTERNS:
                raise _too_many_patterns()

    def read(self, text: str) -> list[RangePart]:
        """Returns the parts of one text in order. A later part's weight replaces an earlier one's."""
        self.text = text.rstrip(", ;\t\r\n")
        if not self.text:
            raise RangeError(EMPTY_RANGE)
        self._move_to(0)
        parts = self._range(0)
        if self.next:
            self._fail(f"{quoted(self.next)} is out of place", self.space_start)
        return parts

    def _fail(self, problem: str, at: int) -> NoReturn:
        """Raises a RangeError that quotes the text around position `at`."""
        line, line_start = self.text.count("\n", 0, at) + 1, self.text.rfind("\n", 0, at) + 1
        near = self.text[max(line_start, at - _ERROR_CONTEXT) : at + _ERROR_CONTEXT].partition("\n")[0]
        where = f"line {line}, " * ("\n" in self.text) + f"character {at - line_start + 1}"
        raise RangeError(f"{quoted(near)}, at {where}: {problem}") from None

    def _move_to(self, at: int) -> None:
        """Moves to a position, and past any white space there."""
        self.space_start = self.at = at
        self.next = self.text[at : at + 1]
        if self.next.isspace() and (space := _SPACE.match(self.text, at)):
            self.at = space.end()
            self.next = self.text[self.at : self.at + 1]

    def _take(self, operators: str) -> str:
        """Moves past the next character and returns it, if it is one of these operators. Otherwise returns ""."""
        operator = self.next
        if not operator or operator not in operators:
            return ""
        self._move_to(self.at + 1)
        return operator

    def _starts_new_line(self) -> bool:
        if self.next in ")":
            return False
        space = self.text[self.space_start : self.at]
        return "\n" in space or "\r" in space

    def _count(self, operands: int, patterns: int) -> None:
        """Counts what was read, and raises RangeError once a limit is passed."""
        self.operands += operands
        self.patterns += patterns
        if self.operands > MAX_OPERANDS:
            raise _too_many_parts()
        if self.patterns > MAX_PATTERNS or self.pattern_characters > MAX_PATTERN_CHARACTERS:
            raise _too_many_patterns()

    def _range(self, depth: int) -> list[RangePart]:
        parts = []
        while True:
            while hand_list := read_hand_list(self.text, self.at, self.game.size, with_weights=depth == 0):
                self._count(len(hand_list[0].indexes), 0)
                parts.append(RangePart(hand_list[0], None))
                self._move_to(hand_list[1])
            parts += self._term(depth)
            if not (self._take(",;") or self._starts_new_line()):
                return parts

    def _term(self, depth: int) -> list[RangePart]:
        steps = self._steps(depth)
        if self._take("@"):
            return [RangePart(self._chain(steps), self._weight())]
        if len(steps) == 1 and len(steps[0][1]) == 1:
            return steps[0][1]
        weighted = [step for step in steps if step[0] != "!" and any(part.weight is not None for part in step[1])]
        if len(steps) == 1 or not weighted:
            return weighted[0][1] if weighted else [RangePart(self._chain(steps), None)]
        # The weights come from the last operand that has any, among those that a hand must be in.
        within, (operator, parts) = self._chain(steps), weighted[-1]
        self._count(0, len(parts))
        return [
            RangePart(ChainNode([(",", within), ("&" if operator == "," else ":", node)]), weight)
            for node, weight in parts
        ]

    def _chain(self, steps: list[tuple[str, list[RangePart]]]) -> Node:
        return (
            ChainNode([(operator, _any_of(parts)) for operator, parts in steps])
            if len(steps) > 1
            else _any_of(steps[0][1])
        )

    def _steps(self, depth: int) -> list[tuple[str, list[RangePart]]]:
        """Reads the operands of one term, each with the operator before it. The first counts as following a comma."""
        steps = [(",", self._operand(depth, ","))]
        while True:
            if self.next == "$" and not self._starts_new_line():
                start, name = self.at, self._macro_name()
                if name in macros.RUNDOWNS:
                    self._fail(f"${name} is a range of its own; to combine it with another, write :${name}", start)
                operator, node = self._condition(name, start)
                steps.append((operator, [RangePart(node, None)]))
            elif operator := self._take(":!"):
                steps.append((operator, self._operand(depth, operator)))
            else:
                return steps

    def _weight(self) -> float:
        """Reads the percentage that follows an @."""
        match = NUMBER.match(self.text, self.at)
        weight = from_percent(match["digits"], match["exponent"]) if match else None
        if not match or weight is None or weight > MAX_WEIGHT:
            self._fail("a weight is a number in per cent, 0 or more, as in AA@50", self.at)
        self._move_to(match.end())
        return weight

    def _macro_name(self) -> str:
        """Reads a macro such as $ds or $0g, and returns its name in lower case."""
        self._count(1, 1)
        match = macros.OTHER_MACRO.match(self.text, self.at)
        if macros.CARD_MACRO.match(self.text, self.at):
            self._fail("this macro is one card of a pattern; write ':' or ',' to start a new pattern", self.at)
        if not match:
            self._fail(f"this is not a macro; the macros are {macros.ALL_NAMES}", self.at)
        if macros.PRESET.fullmatch(match[1]):
            self._fail(f"{match[0]}, a preset range of ProPokerTools, is not supported; write out its hands", self.at)
        self._move_to(match.end())
        return match[1].lower()

    def _macro_patterns(self, name: str, spans: tuple[str, ...], start: int) -> Node:
        if len(spans[0].rstrip("-")) > self.game.size:
            self._fail(f"${name} needs 4 cards, and a hand here has {self.game.size}", start)
        if (text := f"${name}") not in self.cache:
            patterns = tuple(pattern for span in spans for pattern in read_span(span, self.game.size).patterns)
            self.cache[text] = PatternNode(patterns, text)
        return self.cache[text]

    def _condition(self, name: str, start: int) -> tuple[str, Node]:
        """Returns the operator and the node that a macro such as $ds stands for."""
        operator, pattern = macros.CONDITIONS[name]
        return operator, self._macro_patterns(name, (pattern,), start)

    def _operand(self, depth: int, after: str) -> list[RangePart]:
        """Reads the operand that follows the operator `after`."""
        start = self.at
        if self.next == "$" and not macros.CARD_MACRO.match(self.text, start):
            name = self._macro_name()
            if name in macros.RUNDOWNS:
                return [RangePart(self._macro_patterns(name, macros.RUNDOWNS[name], start), None)]
            return [RangePart(ChainNode([(",", self._node("*", start)), self._condition(name, start)]), None)]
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
        node = self._node(text, start)
        if not isinstance(node, int):
            self.pattern_characters += len(text)
            self._count(0, 1)
        return [RangePart(node, None)]

    def _node(self, text: str, start: int) -> Node:
        if text not in self.cache:
            self.cache[text] = self._new_node(text, start)
        return self.cache[text]

    def _new_node(self, text: str, start: int) -> Node:
        word = text.lower()
        if word == "none":
            return ChainNode([])
        if "%" in text:
            return self._percentages(text, start)
        if word in ("*", "random", "any"):
            expanded = "*" * self.game.size
        elif cards := _whole_cards(text):
            if (index := _core.hand_index(cards, self.game.size)) is not None:
                return index
            expanded = "".join([NAMES[card] for card in cards])
        else:
            expanded = macros.expand_card_macros(text)
        try:
            patterns, suffix, warning = read_span(expanded, self.game.size)
        except PatternError as error:
            self._fail(error.args[0], start + (error.args[1] if expanded == text else 0))
        self._count(0, len(patterns) - 1)
        if warning:
            self.warnings[warning] = None
        node = PatternNode(patterns, text)
        return ChainNode([(",", node), self._condition(suffix, start)]) if suffix else node

    def _percentages(self, text: str, start: int) -> Node:
        """Returns the node for text such as 15% or 5%-15%."""
        if text.lower().endswith("%6h"):
            problem = "6h, the six-handed order of ProPokerTools, is not supported; leave it out to use our order"
            self._fail(problem, start + len(text) - 2)
        ends = [end.strip().removesuffix("%") for end in re.split("% *-", text)]
        # An end that is not a number counts as 200%, which is then refused.
        fractions = sorted(float(end) / 100 if NUMBER.fullmatch(end) and "%" not in end else 2 for end in ends)
        if len(fractions) > 2 or fractions[-1] > 1 or not text.endswith("%"):
            self._fail("a percentage is from 0% to 100%, as in 15% or 5%-15%", start)
        if not self.game.has_hand_order:
            self._fail(
                f"{self.game.name} has no table that orders its hands by strength; "
                f"percentages are for {', '.join(_core.ORDERED_GAMES)} and games of two cards",
                start,
            )
        return ChainNode([(operator, TopHandsNode(fraction)) for operator, fraction in zip(",!", reversed(fractions))])


def _whole_cards(text: str) -> bytes:
    """Returns the cards if the text is nothing but cards, and otherwise b"".

    Text that starts with a suit and has no spaces is a pattern, in which that suit stands for a card of its own.
    """
    if "[" not in text and (" " in text or text[0].lower() not in "cdhs") and not BARE_PATTERN.fullmatch(text):
        with suppress(CardError):
            cards = _core.read_cards(text)
            return b"" if JOKER in cards else cards
    return b""
