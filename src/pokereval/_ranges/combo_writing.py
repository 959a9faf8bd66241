"""Writes a two-card range as text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pokereval._cards.notation import ACE, NAMES
from pokereval._ranges.combos import COMBOS, class_name, classes


def write(weights: Sequence[float]) -> str:
    """Returns text such as "QQ+,AKs:0.5" for the 1,326 weights, with the largest weights first."""
    by_weight: dict[float, set[int]] = {}
    for index, weight in enumerate(weights):
        if weight:
            by_weight.setdefault(weight, set()).add(index)
    tokens = [
        token + ("" if weight == 1 else f":{weight!r}")
        for weight in sorted(by_weight, reverse=True)
        for token in _tokens(by_weight[weight])
    ]
    return ",".join(tokens) or "none"


def _tokens(indexes: set[int]) -> Iterator[str]:
    """Yields the words that name these combos: first spans of whole classes, and then the single combos that remain."""
    if len(indexes) == len(COMBOS):
        yield "random"
        return
    sequences = [[class_name(rank, rank, "") for rank in range(ACE, -1, -1)]]
    for kind in "so":
        sequences += [[class_name(high, low, kind) for low in range(high - 1, -1, -1)] for high in range(ACE, 0, -1)]
    remaining = set(indexes)
    for sequence in sequences:
        for is_complete, run in groupby(sequence, lambda name: indexes.issuperset(classes()[name])):
            if is_complete:
                names = list(run)
                remaining.difference_update(*(classes()[name] for name in names))
                top, bottom = names[0], names[-1]
                yield top if top == bottom else bottom + "+" if top == sequence[0] else f"{top}-{bottom}"
    for index in sorted(remaining, reverse=True):
        yield "".join(NAMES[card] for card in COMBOS[index])
