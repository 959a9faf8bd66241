"""Shuffles cards, for every deck and every deal in the package."""

from collections.abc import Iterable
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import Any, Protocol

from pokereval import _core
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed, seed_words
from pokereval._support.wording import quoted


class SupportsShuffle(Protocol):
    """The type of the argument `rng`: any object with a `shuffle` method that works in place."""

    def shuffle(self, cards: list[int], /) -> object: ...


class Shuffler:
    """Shuffles with our own generator, or with the caller's."""

    def __init__(self, seed: Seed, rng: SupportsShuffle | None) -> None:
        if rng is not None and seed is not None:
            raise RuleError("give either seed or rng, not both")
        if rng is not None and not hasattr(rng, "shuffle"):
            raise TypeError(f"rng must have a shuffle method, as random.SystemRandom() has, not {quoted(rng)}")
        self.rng = rng
        self.generator = _core.DeckGenerator(seed_words(seed))

    def shuffled(self, numbers: bytes) -> bytes:
        """Returns the cards in a new order. A caller's rng is checked, so that it cannot silently spoil a deal."""
        if self.rng is None:
            return self.generator.shuffled(numbers)
        cards = list(numbers)
        returned = self.rng.shuffle(cards)
        if isinstance(returned, Iterable) and list(islice(returned, len(cards) + 1)) != cards:
            raise RuleError("rng.shuffle must shuffle the list that it is given, but it returned another")
        if sorted(cards) != sorted(numbers):
            raise RuleError("rng.shuffle changed the cards, not just their order: it must only reorder the list")
        return bytes(cards)


class StatelessRng:
    """Wraps, for pickling, an rng that pickle would refuse: a SystemRandom, or a module such as `random`.

    Unpickling gives a new SystemRandom or the module itself, with no wrapper.
    """

    def __init__(self, rng: SupportsShuffle) -> None:
        self.rng = rng

    def __reduce__(self) -> tuple[Any, ...]:
        return (import_module, (self.rng.__name__,)) if isinstance(self.rng, ModuleType) else (type(self.rng), ())


def picklable(rng: SupportsShuffle | None) -> SupportsShuffle | StatelessRng | None:
    """Returns the rng, wrapped in a StatelessRng if pickle would refuse it."""
    from random import SystemRandom

    return StatelessRng(rng) if isinstance(rng, SystemRandom | ModuleType) else rng
