"""The names of the labels, and the parser of text that combines them, such as "top-pair+,flush-draw!gutshot"."""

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
_MAX_CHARACTERS = 10_000
_MAX_DEPTH = 50
_PUNCTUATION = (",", ":", "!", "(", ")")


def select(text: str, hands: set[int]) -> set[int]:
    """Returns those of the `hands` that the text asks for. Each hand is given as the bits of its labels."""
    if len(check_text("labels", text)) > _MAX_CHARACTERS:
        raise RangeError(f"the labels {quoted(text)} are longer than the limit of {_MAX_CHARACTERS:,} characters")
    parser = _LabelParser(text, hands)
    selected = parser.alternatives(depth=0)
    if parser.tokens:
        raise parser.expected("a comma, a colon or !")
    return selected


def _label_bits(word: str) -> int:
    """Returns the bit of a label. After a +, it returns the bits of all the better made hands too."""
    name = re.sub(r"[\s_]+", "-", word.removesuffix("+").strip().lower())
    if name not in LABELS:
        raise RangeError(f"unknown label {quoted(word)}; choose from {', '.join(LABELS)}")
    bit = 1 << LABELS.index(name)
    if not word.endswith("+"):
        return bit
    if name in DRAW_LABELS:
        raise RangeError(f"{quoted(word)} has a +, but draws have no order: + may follow {', '.join(MADE_LABELS)}")
    return 2 * bit - 1


class _LabelParser:
    """Parses and evaluates label text. As in patterns, ":" and "!" go from left to right, and bind tighter than ","."""

    def __init__(self, text: str, hands: set[int]) -> None:
        self.text, self.hands = text, hands
        # The tokens are in reverse, so that the next one is popped from the end.
        self.tokens = [word for piece in reversed(re.split(r"([,:!()])", text)) if (word := piece.strip())]

    def take(self, token: str) -> bool:
        """Moves past the next token if it is this one, and returns whether it was."""
        is_next = self.tokens[-1:] == [token]
        if is_next:
            self.tokens.pop()
        return is_next

    def expected(self, what: str) -> RangeError:
        where = f"before {quoted(self.tokens[-1])}" if self.tokens else "at the end"
        return RangeError(f"cannot read the labels {quoted(self.text)}: expected {what} {where}")

    def alternatives(self, depth: int) -> set[int]:
        selected = self.conditions(depth)
        while self.take(","):
            selected = selected | self.conditions(depth)
        return selected

    def conditions(self, depth: int) -> set[int]:
        selected = self.hands if self.tokens[-1:] == ["!"] else self.term(depth)
        while True:
            if self.take(":"):
                selected = selected & self.term(depth)
            elif self.take("!"):
                selected = selected - self.term(depth)
            else:
                return selected

    def term(self, depth: int) -> set[int]:
        if self.take("("):
            if depth == _MAX_DEPTH:
                raise RangeError(f"the labels {quoted(self.text)} nest more than the limit of {_MAX_DEPTH} brackets")
            selected = self.alternatives(depth + 1)
            if not self.take(")"):
                raise self.expected("a closing bracket")
            return selected
        if not self.tokens or self.tokens[-1] in _PUNCTUATION:
            raise RangeError(f"{self.expected('a label')}; choose from {', '.join(LABELS)}")
        bits = _label_bits(self.tokens.pop())
        return {hand for hand in self.hands if hand & bits}
