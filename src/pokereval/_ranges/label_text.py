"""The names of the labels, and text that combines them, such as "top-pair+,flush-draw!gutshot"."""

import re

from pokereval._support.checks import check_text
from pokereval._support.errors import RangeError
from pokereval._support.wording import quoted

# A hand's labels are the bits of a number, in this order. kernels/training/labels.h has the same order.
MADE_LABELS = (
    *("straight-flush", "four-of-a-kind", "full-house", "flush", "straight", "set", "trips", "two-pair", "overpair"),
    *("top-pair", "pocket-pair", "middle-pair", "bottom-pair", "underpair", "ace-high", "nothing"),
)
DRAW_LABELS = ("flush-draw", "nut-flush-draw", "open-ended", "gutshot", "backdoor-flush", "overcards")
LABELS = MADE_LABELS + DRAW_LABELS
_MAX_LETTERS = 10_000
_MAX_DEPTH = 50
_MARKS = (",", ":", "!", "(", ")")


def select(text: str, hands: set[int]) -> set[int]:
    """Those of the `hands`, each given by the bits of its labels, that the text asks for."""
    if len(check_text("labels", text)) > _MAX_LETTERS:
        raise RangeError(f"the labels {quoted(text)} are longer than the limit of {_MAX_LETTERS:,} characters")
    reader = _Reader(text, hands)
    found = reader.alternatives(depth=0)
    if reader.words:
        raise reader.expected("a comma, a colon or !")
    return found


def _bits(word: str) -> int:
    name = re.sub(r"[\s_]+", "-", word.removesuffix("+").strip().lower())
    if name not in LABELS:
        raise RangeError(f"unknown label {quoted(word)}; choose from {', '.join(LABELS)}")
    bit = 1 << LABELS.index(name)
    if not word.endswith("+"):
        return bit
    if name in DRAW_LABELS:
        raise RangeError(f"{quoted(word)} has a +, but draws have no order: + may follow {', '.join(MADE_LABELS)}")
    return 2 * bit - 1


class _Reader:
    """As in Omaha's patterns, `:` and `!` go from left to right, and bind more tightly than a comma."""

    def __init__(self, text: str, hands: set[int]) -> None:
        self.text, self.hands = text, hands
        self.words = [word for piece in reversed(re.split(r"([,:!()])", text)) if (word := piece.strip())]

    def take(self, mark: str) -> bool:
        is_next = self.words[-1:] == [mark]
        if is_next:
            self.words.pop()
        return is_next

    def expected(self, what: str) -> RangeError:
        where = f"before {quoted(self.words[-1])}" if self.words else "at the end"
        return RangeError(f"cannot read the labels {quoted(self.text)}: expected {what} {where}")

    def alternatives(self, depth: int) -> set[int]:
        found = self.conditions(depth)
        while self.take(","):
            found = found | self.conditions(depth)
        return found

    def conditions(self, depth: int) -> set[int]:
        found = self.hands if self.words[-1:] == ["!"] else self.term(depth)
        while True:
            if self.take(":"):
                found = found & self.term(depth)
            elif self.take("!"):
                found = found - self.term(depth)
            else:
                return found

    def term(self, depth: int) -> set[int]:
        if self.take("("):
            if depth == _MAX_DEPTH:
                raise RangeError(f"the labels {quoted(self.text)} nest more than the limit of {_MAX_DEPTH} brackets")
            found = self.alternatives(depth + 1)
            if not self.take(")"):
                raise self.expected("a closing bracket")
            return found
        if not self.words or self.words[-1] in _MARKS:
            raise RangeError(f"{self.expected('a label')}; choose from {', '.join(LABELS)}")
        bits = _bits(self.words.pop())
        return {hand for hand in self.hands if hand & bits}
