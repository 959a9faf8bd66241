"""Records a hand's shuffles, so that the hand can be dealt again."""

from collections.abc import Sequence

from pokereval._cards.shuffler import Shuffler, SupportsShuffle
from pokereval._support.errors import RuleError
from pokereval._support.seeds import Seed, seed_number


def check_shuffle(number: int, saved: bytes, cards: bytes, is_seeded: bool) -> None:
    """Raises a RuleError unless a saved shuffle holds these `cards`, and in this order if a seed gave them."""
    if sorted(saved) != sorted(cards):
        raise RuleError(f"shuffle {number} does not hold the cards that were there to shuffle")
    if is_seeded and saved != cards:
        raise RuleError(f"shuffle {number} is not the one that the seed gives")


class RecordingShuffler(Shuffler):
    """Repeats the `earlier` shuffles, then makes new ones, and lists them all in `made`.

    `seed` is None if the shuffles come from an `rng`.
    """

    def __init__(self, seed: Seed, rng: SupportsShuffle | None, earlier: Sequence[bytes] = ()) -> None:
        self.seed = seed_number(seed) if rng is None else None
        super().__init__(self.seed if rng is None else seed, rng)  # Shuffler refuses a seed together with an rng.
        self.earlier = earlier
        self.made: list[bytes] = []

    def shuffled(self, numbers: bytes) -> bytes:
        if len(self.made) >= len(self.earlier):
            order = super().shuffled(numbers)
        else:
            order = self.earlier[len(self.made)]
            is_seeded = self.seed is not None
            check_shuffle(
                len(self.made) + 1, order, self.generator.shuffled(numbers) if is_seeded else numbers, is_seeded
            )
        self.made.append(order)
        return order

    def rewound(self) -> "RecordingShuffler":
        """Returns a new shuffler that starts by repeating this one's shuffles."""
        return RecordingShuffler(self.seed, self.rng, tuple(self.made))
