"""Parses steps and endings, which are a verb followed by numbers and words, as in "deal 2 down"."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, TypeVar

from pokereval._support.checks import check_int, check_text, resolve_name
from pokereval._support.errors import RuleError
from pokereval._support.wording import alternatives, quoted

_MAX_NUMBER = 1000


class Phrase:
    """A parsed step or ending. Each subclass is one verb, and its class attributes say what may follow that verb."""

    verb: ClassVar[str]
    number_counts: ClassVar[Sequence[int]] = (0,)  # how many numbers may follow the verb
    min_number: ClassVar[int] = 1
    word_sets: ClassVar[Sequence[Sequence[str]]] = ()  # A phrase may have one word from each set.
    names_cards: ClassVar[bool] = False  # The verb takes ranks or cards, in place of numbers and words.

    def __init__(self, numbers: tuple[int, ...] = (), words: tuple[str, ...] = ()) -> None:
        self.numbers, self.words = numbers, words

    @property
    def count(self) -> int:
        """The first number."""
        return self.numbers[0]

    def __str__(self) -> str:
        return " ".join(map(str, (self.verb, *self.numbers, *self.words)))


AnyPhrase = TypeVar("AnyPhrase", bound=Phrase)


def read_phrase(what: str, text: object, kinds: Iterable[type[AnyPhrase]]) -> AnyPhrase:
    """Parses the text into an instance of the class among `kinds` that has its verb. Errors call it a `what`."""
    first, *rest = check_text(f"a {what}", text).lower().split() or [""]
    by_verb = {kind.verb: kind for kind in kinds}
    kind = by_verb[resolve_name(what, first, by_verb)]
    if kind.names_cards:
        return kind((), tuple(rest))
    digits = [word for word in rest if word.isascii() and word.isdigit()]
    if len(digits) not in kind.number_counts:
        raise RuleError(f"the count of numbers in {quoted(text)} must be {alternatives(kind.number_counts)}")
    where = f"a number in {quoted(text)}"
    numbers = tuple(check_int(where, int(word[:9]), kind.min_number, _MAX_NUMBER) for word in digits)
    return kind(numbers, _read_words(kind, [word for word in rest if word not in digits], text))


def _read_words(kind: type[Phrase], given: list[str], text: object) -> tuple[str, ...]:
    """Returns the words in their standard spelling, after checking that the verb allows them together."""
    known = [word for options in kind.word_sets for word in options]
    if given and not known:
        raise RuleError(f"{kind.verb!r} takes no words, but {quoted(text)} has {quoted(given[0])}")
    words = tuple(resolve_name(f"word for {kind.verb!r}:", word, known) for word in given)
    if any(sum(word in options for word in words) > 1 for options in kind.word_sets):
        raise RuleError(f"the words in {quoted(text)} contradict each other: keep only one of them")
    return words
