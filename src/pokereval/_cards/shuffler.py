"""The source of every shuffle."""

from collections.abc import Iterable
from importlib import import_module
from itertools import islice
from types import ModuleType
from typing import Any, Protocol

from pokereval import _core
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed, seed_words
from pokereval._support.wording import quoted


class Shuffles(Protocol):
    """What a caller may pass as `rng`."""

    def shuffle(self, cards: list[int], /) -> object: ...


class Shuffler:
    """Shuffles with our own generator, or with the caller's."""

    def __init__(self, seed: Seed, rng: Shuffles | None) -> None:
        if rng is not None and seed is not None:
            raise RuleError("give either seed or rng, not both")
        if rng is not None and not hasattr(rng, "shuffle"):
            raise TypeError(f"rng must have a shuffle method, as random.SystemRandom() has, not {quoted(rng)}")
        self.rng = rng
        self.own = _core.Generator(seed_words(seed))

    def shuffled(self, numbers: bytes) -> bytes:
        if self.rng is None:
            return self.own.shuffled(numbers)
        mixed = list(numbers)
        returned = self.rng.shuffle(mixed)
        if isinstance(returned, Iterable) and list(islice(returned, len(mixed) + 1)) != mixed:
            raise RuleError("rng.shuffle must shuffle the list that it is given, but it returned another")
        if sorted(mixed) != sorted(numbers):
            raise RuleError("rng.shuffle changed the cards, not just their order")
        return bytes(mixed)


class StatelessRng:
    """Pickles an rng that has no state to save, and so refuses: a SystemRandom, or a module such as `random`."""

    def __init__(self, rng: Shuffles) -> None:
        self.rng = rng

    def __reduce__(self) -> tuple[Any, ...]:
        return (import_module, (self.rng.__name__,)) if isinstance(self.rng, ModuleType) else (type(self.rng), ())


def picklable(rng: Shuffles | None) -> Shuffles | StatelessRng | None:
    from random import SystemRandom

    return StatelessRng(rng) if isinstance(rng, SystemRandom | ModuleType) else rng
