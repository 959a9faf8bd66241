"""The grammar of dealing steps: a verb, then numbers and words, as in "deal 2 down"."""

from typing import NamedTuple

from pokereval._support.checks import alternatives, check_int, check_text, quoted, resolve
from pokereval._support.errors import RuleError

MOST_STEPS = 200
_LARGEST_NUMBER = 1000


class Step(NamedTuple):
    verb: str
    numbers: tuple[int, ...] = ()
    words: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join(map(str, (self.verb, *self.numbers, *self.words)))


class Form(NamedTuple):
    numbers: range = range(1)  # how many it takes
    words: tuple[tuple[str, ...], ...] | None = ()  # at most one of each set; None for ranks or cards


_ONE, _ONE_OR_TWO = range(1, 2), range(1, 3)
STEPS = {
    "hands": Form(_ONE),
    "deal": Form(_ONE, (("down", "up", "blind"), ("or-up", "or-down", "passable"))),
    "board": Form(_ONE, (("down",),)),
    "marker": Form(_ONE, (("down",),)),
    "flip": Form(range(1, 33), (("marker",), ("any", "distinct"))),
    "watch": Form(words=None),
    "drop": Form(),
    "pile": Form(),
    "bet": Form(words=(("blinds", "high", "low", "bring-in"),)),
    "open": Form(),
    "discard": Form(_ONE, (("optional",),)),
    "draw": Form(_ONE_OR_TWO),
    "pass": Form(_ONE_OR_TWO, (("left", "right"),)),
    "stack": Form(),
    "roll": Form(),
    "buy": Form(range(3, 4), (("replace",),)),
    "auction": Form(_ONE),
    "hit": Form(),
    "beat": Form(words=None),
    "trade": Form(words=None),
    "wager": Form(),
    "declare": Form(),
    "stay": Form(),
    "ante": Form(),
    "showdown": Form(),
}
ENDINGS = {"alone": Form(), "wins": Form(_ONE), "stacks": Form(_ONE, (("grace",),)), "empty-pot": Form()}


def read_step(phrase: object, forms: dict[str, Form] = STEPS, what: str = "step") -> Step:
    first, *rest = check_text(f"a {what}", phrase).lower().split() or [""]
    verb = resolve(what, first, forms)
    form = forms[verb]
    if form.words is None:
        return Step(verb, (), tuple(rest))
    digits = [word for word in rest if word.isascii() and word.isdigit()]
    if len(digits) not in form.numbers:
        raise RuleError(f"the count of numbers in {quoted(phrase)} must be {alternatives(form.numbers)}")
    least = 0 if verb in ("flip", "buy") else 1
    numbers = tuple(
        check_int(f"a number in {quoted(phrase)}", int(word[:9]), least, _LARGEST_NUMBER) for word in digits
    )
    known = [word for options in form.words for word in options]
    others = [word for word in rest if word not in digits]
    if others and not known:
        raise RuleError(f"{verb!r} takes no words, but {quoted(phrase)} has {quoted(others[0])}")
    words = tuple(resolve(f"word for {verb!r}:", word, known) for word in others)
    if any(sum(word in options for word in words) > 1 for options in form.words):
        raise RuleError(f"the words in {quoted(phrase)} contradict each other")
    return Step(verb, numbers, words)


def default_steps(hole: int, board: int, markers: int) -> list[str]:
    """Hold'em's streets, as nearly as the counts allow."""
    streets = [3, 1, 1] if board == 5 else [board] * bool(board)
    opening = [f"deal {hole} down", *[f"marker {markers}"] * bool(markers), "bet"]
    return opening + [step for count in streets for step in (f"board {count}", "bet")]


def with_table_steps(steps: tuple[Step, ...], defaults: tuple[Step, ...], changed: set[str]) -> list[str]:
    """The steps, with those that lay out a changed board or markers swapped for the default ones."""

    def part(step: Step) -> str:
        if step.verb in ("marker", "watch", "pile") or "marker" in step.words:
            return "markers"
        return "board" if step.verb in ("board", "flip", "drop") else "other"

    kept = [str(step) for step in steps[:-1] if part(step) not in changed and step.verb != "declare"]
    markers = [str(step) for step in defaults if part(step) == "markers" and "markers" in changed]
    streets = [new for step in defaults if part(step) == "board" and "board" in changed for new in (str(step), "bet")]
    merged = markers + kept + streets
    return [step for before, step in zip(["", *merged], merged) if not (before.startswith("bet") and step == "bet")]
