"""A record of a hand's shuffles, from which it can be dealt again."""

from collections.abc import Sequence

from pokereval._cards.shuffler import Shuffler, Shuffles
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed, seed_number


class RecordingShuffler(Shuffler):
    """Repeats the `earlier` shuffles, then makes its own. `made` has them all. With an `rng`, `seed` is None."""

    def __init__(self, seed: Seed, rng: Shuffles | None, earlier: Sequence[bytes] = ()) -> None:
        self.seed = seed_number(seed) if rng is None else None
        super().__init__(self.seed if rng is None else seed, rng)  # which refuses a seed beside an rng
        self.earlier = earlier
        self.made: list[bytes] = []

    def shuffled(self, numbers: bytes) -> bytes:
        if len(self.made) >= len(self.earlier):
            order = super().shuffled(numbers)
        else:
            order = self.earlier[len(self.made)]
            if sorted(order) != sorted(numbers):
                raise RuleError(f"shuffle {len(self.made) + 1} does not hold the cards that were there to shuffle")
            if self.seed is not None and self.own.shuffled(numbers) != order:
                raise RuleError(f"shuffle {len(self.made) + 1} is not the one that the seed gives")
        self.made.append(order)
        return order

    def rewound(self) -> "RecordingShuffler":
        """Another that will make the same shuffles."""
        return RecordingShuffler(self.seed, self.rng, tuple(self.made))
