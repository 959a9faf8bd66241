"""Writes a two-card range as text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pokereval._cards.notation import ACE, NAMES
from pokereval._ranges.combos import COMBOS, class_name, classes


def write(weights: Sequence[float]) -> str:
    by_weight: dict[float, set[int]] = {}
    for number, weight in enumerate(weights):
        if weight:
            by_weight.setdefault(weight, set()).add(number)
    tokens = [
        token + ("" if weight == 1 else f":{weight!r}")
        for weight in sorted(by_weight, reverse=True)
        for token in _tokens(by_weight[weight])
    ]
    return ",".join(tokens) or "none"


def _tokens(numbers: set[int]) -> Iterator[str]:
    if len(numbers) == len(COMBOS):
        yield "random"
        return
    ladders = [[class_name(rank, rank, "") for rank in range(ACE, -1, -1)]]
    for kind in "so":
        ladders += [[class_name(high, low, kind) for low in range(high - 1, -1, -1)] for high in range(ACE, 0, -1)]
    left = set(numbers)
    for ladder in ladders:
        for whole, run in groupby(ladder, lambda name: numbers.issuperset(classes()[name])):
            if whole:
                names = list(run)
                left.difference_update(*(classes()[name] for name in names))
                top, bottom = names[0], names[-1]
                yield top if top == bottom else bottom + "+" if top == ladder[0] else f"{top}-{bottom}"
    for number in sorted(left, reverse=True):
        yield "".join(NAMES[card] for card in COMBOS[number])
