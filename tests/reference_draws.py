"""Several draws, played by the rule of docs/equity.md on every order of the deck, without the package."""

from collections import Counter
from functools import cache
from itertools import combinations


def without(cards, taken):
    return tuple(sorted((Counter(cards) - Counter(taken)).elements()))


class Drawer:
    """The rule for one target. `score` is larger for a better hand, and `target` is the least score that will do."""

    def __init__(self, deck, size, score, target):
        self.deck, self.size, self.score, self.target = tuple(deck), size, cache(score), target
        self.best, self.keep = cache(self.best), cache(self.keep)

    def best(self, cards):
        rests = set(combinations(without(self.deck, cards), self.size - len(cards)))
        return max(self.score(tuple(sorted(cards + rest))) for rest in rests)

    def keep(self, given, new):
        """The new cards to keep."""
        if self.score(tuple(sorted(given + new))) >= self.target:
            return new
        for count in range(len(new) - 1, 0, -1):
            bests = {some: self.best(tuple(sorted(given + some))) for some in combinations(new, count)}
            if max(bests.values()) >= self.target:
                return min(some for some, best in bests.items() if best == max(bests.values()))
        return ()


def last_hands(drawers, givens, stub, draws):
    """The chance of each set of last hands. Each seat draws in turn, in each round."""
    states = {(((),) * len(givens), tuple(sorted(stub))): 1.0}
    for draw in range(draws):
        for seat, (drawer, given) in enumerate(zip(drawers, givens)):
            after = Counter()
            for (new, left), chance in states.items():
                kept = drawer.keep(given, new[seat]) if draw and new[seat] else ()
                options = list(combinations(left, drawer.size - len(given) - len(kept)))
                for cards in options:
                    hands = (*new[:seat], tuple(sorted(kept + cards)), *new[seat + 1 :])
                    after[hands, without(left, cards)] += chance / len(options)
            states = after
    found = Counter()
    for (new, _), chance in states.items():
        found[tuple(tuple(sorted(given + own)) for given, own in zip(givens, new))] += chance
    return found
