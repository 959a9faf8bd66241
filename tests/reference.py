"""Rankings by brute force, straight from docs/rankings.md. It shares nothing with the package.

A card is 4 * rank + suit. `Reference.score` gives a tuple that is larger for a better hand, or NOTHING.
"""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement

JOKER, NOTHING = 52, ()
WILD, BUG = -1, -2
LADDER = [
    "high-card", "pair", "four-straight", "four-flush", "two-pair", "blaze", "three-of-a-kind", "round-the-corner",
    "skip-straight", "straight", "skeet", "little-dog", "big-dog", "little-tiger", "big-tiger", "flush", "full-house",
    "four-of-a-kind", "straight-flush", "skeet-flush", "five-of-a-kind",
]  # fmt: skip
SPECIALS = [
    "four-flush", "blaze", "round-the-corner", "skip-straight", "skeet", "little-dog", "big-dog", "little-tiger",
    "big-tiger",
]  # fmt: skip
LOWEST_FACE = {"standard": 2, "short": 6, "piquet": 7, "royal": 10, "pinochle": 9}
LOWS = ("ace-to-five", "ace-to-six", "deuce-to-seven", "reverse-high", "badugi", "ace-high-badugi")


def trade(ladder, names):
    for place, name in zip(sorted(map(ladder.index, names)), names):
        ladder[place] = name


class Reference:
    def __init__(self, name="high", *, wild="", jokers=0, bug=False, duplicates="five-of-a-kind", specials=(),
                 order=(), deck=None, low_ace=None, qualifier=None):  # fmt: skip
        self.name, self.duplicates, self.qualifier, self.bug = name, duplicates, qualifier, bug
        self.low, self.ace_low = name in LOWS, name in ("ace-to-five", "ace-to-six", "badugi")
        self.name = name = "badugi" if name == "ace-high-badugi" else name
        self.size = {"badugi": 4, "three-card": 3}.get(name, 5)
        deck = deck or {"short-deck": "short", "pinochle": "pinochle"}.get(name, "standard")
        if deck in LOWEST_FACE:
            self.lowest, self.copies = LOWEST_FACE[deck], 1 + (deck == "pinochle")
            cards = list(range(4 * (self.lowest - 2), 52))
        else:
            cards = sorted(named_cards(deck))
            self.lowest, self.copies = min(cards[0] // 4 + 2, 10), len(deck.split()) // len(cards)
        self.cards = cards * self.copies + [JOKER] * jokers
        usual = name == "short-deck" or (self.lowest == 2 and name != "deuce-to-seven")
        self.low_ace = usual if low_ace is None else low_ace
        self.wild = named_cards(wild)
        self.specials = {*specials, *["skeet-flush"] * ("skeet" in specials)}
        self.ladder = list(LADDER)
        if name == "short-deck":
            trade(self.ladder, ["full-house", "flush"])
        elif name == "pinochle":
            trade(self.ladder, ["five-of-a-kind", "straight-flush"])
        elif name == "three-card":
            trade(self.ladder, ["flush", "straight", "three-of-a-kind"])
        trade(self.ladder, order[::-1] if self.low else order)
        self.classify, self.best_with_wilds = cache(self.classify), cache(self.best_with_wilds)

    def face(self, card):
        return 1 if self.ace_low and card >> 2 == 12 else (card >> 2) + 2

    def straight_top(self, faces):
        if faces[0] - faces[-1] == self.size - 1 and (faces[-1] > 1 or self.low_ace):
            return faces[0]
        others = [face for face in faces if face not in (1, 14)]
        bottom_run = list(range(self.lowest + self.size - 2, self.lowest - 1, -1))
        return others[0] if self.low_ace and others == bottom_run else 0

    def fitting(self, faces, longest_suit, lone_aces, odd_face=0):
        """Every category that the cards fit, each with what breaks its ties."""
        counts = Counter(faces[: len(faces) - lone_aces])
        shape = tuple(count for count in sorted(counts.values(), reverse=True) if count > 1)
        grouped = (*sorted(counts.elements(), key=lambda face: (counts[face], face), reverse=True), *[1] * lone_aces)
        names = {(): "high-card", (2,): "pair", (2, 2): "two-pair", (3,): "three-of-a-kind", (3, 2): "full-house"}
        yield (names | {(4,): "four-of-a-kind", (5,): "five-of-a-kind"})[shape], grouped
        if len(faces) < self.size or self.name == "ace-to-five":
            return
        flush, distinct = longest_suit == self.size, len(set(faces)) == self.size
        if flush:
            yield "flush", faces
        if distinct and (top := self.straight_top(faces)):
            yield "straight", (top,)
            yield from [("straight-flush", (top,))] * flush
        if not self.specials:
            return
        corners = [(14, 13, 12, 11, 2), (14, 13, 12, 3, 2), (14, 13, 4, 3, 2)]
        skeet = distinct and faces[::2] == (9, 5, 2)
        low_skip = faces == (14, 9, 7, 5, 3) and self.low_ace
        ladder = [*range(14, self.lowest - 1, -1), *[14] * self.low_ace]
        runs = [run for run in zip(*(ladder[start:] for start in range(4))) if set(run) <= set(faces)]
        suited = (*(Counter(faces) - Counter([odd_face])).elements(), odd_face)
        conditions = {
            "four-straight": (runs, runs and (runs[0][0], *(Counter(faces) - Counter(runs[0])))),
            "four-flush": (longest_suit == 4, suited if "four-straight" in self.specials else (shape, grouped)),
            "blaze": (set(faces) <= {11, 12, 13}, (shape, grouped)),
            "round-the-corner": (faces in corners, (corners.index(faces) if faces in corners else 0,)),
            "skip-straight": (low_skip or faces == tuple(range(faces[0], faces[0] - 9, -2)), (faces[low_skip],)),
            "skeet": (skeet, faces),
            "skeet-flush": (skeet and flush, faces),
            "little-dog": (distinct and (faces[0], faces[4]) == (7, 2), faces),
            "big-dog": (distinct and (faces[0], faces[4]) == (14, 9), faces),
            "little-tiger": (distinct and (faces[0], faces[4]) == (8, 3), faces),
            "big-tiger": (distinct and (faces[0], faces[4]) == (13, 8), faces),
        }
        yield from ((name, ties) for name, (fits, ties) in conditions.items() if fits and name in self.specials)

    def classify(self, faces, longest_suit, lone_aces=0, odd_face=0):
        """A score, whose last item is the category, and the names of all the categories that fit."""
        fitting = self.fitting(faces, longest_suit, lone_aces, odd_face)
        fits = [(self.ladder.index(name), ties, name) for name, ties in fitting]
        place, ties, name = max(fits)
        names = {fit[2] for fit in fits}
        if not self.low:
            qualifies = (place, ties) >= self.least_high()
            return (place, ties, name) if qualifies else NOTHING, names
        qualifies = self.qualifier is None or (len(faces) == 5 and name == "high-card" and faces[0] <= self.qualifier)
        return (len(faces), -place, tuple(-face for face in ties), name) if qualifies else NOTHING, names

    def least_high(self):
        if self.qualifier is None or self.qualifier in self.ladder:
            return (self.ladder.index(self.qualifier) if self.qualifier else 0,)
        faces = sorted(("23456789TJQKA".index(rank) + 2 for rank in self.qualifier.split()), reverse=True)
        return max((self.ladder.index(name), ties) for name, ties in self.fitting(tuple(faces), 1, 0))

    def badugi(self, cards, lone_aces):
        best = NOTHING
        for size in range(1, len(cards) + 1):
            for some in combinations(enumerate(cards), size):
                ranks = [card >> 2 if at < len(cards) - lone_aces else -at - 1 for at, card in some]
                faces = sorted((self.face(card) for _, card in some), reverse=True)
                qualifies = self.qualifier is None or (size == 4 and faces[0] <= self.qualifier)
                if qualifies and len(set(ranks)) == len({card & 3 for _, card in some}) == size:
                    name = ("one", "two", "three", "four")[size - 1] + "-card"
                    best = max(best, (size, tuple(-face for face in faces), name))
        return best

    def natural(self, cards, lone_aces=0):
        if self.name == "badugi":
            return self.badugi(cards, lone_aces), set()
        suits = [card & 3 for card in cards]
        longest = max(map(suits.count, suits))
        odd = [self.face(card) for card in cards if longest == 4 and self.specials and suits.count(card & 3) == 1]
        return self.classify(tuple(sorted(map(self.face, cards), reverse=True)), longest, lone_aces, *odd)

    def stand_ins(self, naturals, count):
        """Cards for the wilds: any rank, either in a suit of the hand or in the first other one that is free."""
        if self.name == "badugi":
            lowest = sorted({card for card in self.cards if card != JOKER}, key=self.face)[:20]
            yield from combinations_with_replacement(lowest, count)
            return
        for lead in {card & 3 for card in naturals} or {0}:
            choices = [(rank, in_lead) for rank in range(self.lowest - 2, 13) for in_lead in (True, False)]
            for picks in combinations_with_replacement(choices, count):
                cards = []
                for rank, in_lead in picks:
                    options = [4 * rank + suit for suit in range(4) if (suit == lead) == in_lead]
                    cards.append(min(options, key=(*naturals, *cards).count))
                yield tuple(cards)

    def allowed(self, cards, names):
        copied = {card for card in cards if cards.count(card) > self.copies}
        if not copied or self.name == "badugi":
            return True
        if "five-of-a-kind" in names:
            return self.duplicates != "never"
        aces_only = all(card >> 2 == 12 and cards.count(card) <= 3 for card in copied)
        return self.duplicates == "double-ace" and "flush" in names and aces_only and not self.low

    def best_with_wilds(self, naturals, wilds, bugs):
        best = NOTHING
        for lone_aces in range(wilds + 1 if self.duplicates == "double-ace" and self.ace_low else 1):
            for extra in self.stand_ins(naturals, wilds + bugs - lone_aces):
                spare = sorted(range(4), key=[card & 3 for card in naturals + extra].count)
                cards = naturals + extra + tuple(48 + spare[n % 4] for n in range(lone_aces))
                score, names = self.natural(cards, lone_aces)
                if score > best and self.allowed(naturals + extra, names):
                    aces = sum(card >> 2 == 12 for card in extra)
                    best = score if aces >= bugs or names & {"straight", "flush"} else best
        # A bug with no ace left to be does not play.
        if bugs and self.duplicates == "never" and len(naturals) + wilds + bugs == 5:
            return max(best, self.best_with_wilds(naturals, wilds, bugs - 1))
        return best

    def roles(self, cards, wild=None):
        wild = self.wild if wild is None else wild
        joker = BUG if self.bug and not self.low else WILD
        return [joker if card == JOKER else WILD if card in wild else card for card in cards]

    def exactly(self, roles):
        naturals = tuple(sorted(card for card in roles if card >= 0))
        if len(naturals) == len(roles):
            return self.natural(naturals)[0] if naturals else NOTHING
        suits = list(dict.fromkeys(card & 3 for card in naturals))  # renamed, so that the cache is of more use
        renamed = tuple(sorted(card & ~3 | suits.index(card & 3) for card in naturals))
        return self.best_with_wilds(renamed, roles.count(WILD), roles.count(BUG))

    def score(self, hole, board=(), use=(0, 5), wild=None):
        hole, board = self.roles(hole, wild), self.roles(board, wild)
        most = min(use[1], len(hole))
        fewest = min(use[0], most)
        size = min(self.size, most + min(len(board), self.size - fewest))
        hands = {
            tuple(sorted(own + shared))
            for count in range(fewest, min(most, size) + 1)
            for own in combinations(hole, count)
            for shared in combinations(board, size - count)
        }
        return max(map(self.exactly, hands))


def named_cards(text):
    cards = set()
    for word in text.replace("one-eyed", "Js Jh Kd").split():
        cards |= {4 * "23456789TJQKA".index(word[0]) + "cdhs".index(suit) for suit in word[1:] or "cdhs"}
    return frozenset(cards)


def assert_same_order(values, scores):
    """Equal scores have equal values, a better score has a larger value, and only NOTHING is 0."""
    value_of = {NOTHING: 0}
    for at, (value, score) in enumerate(zip(values, scores, strict=True)):
        assert value_of.setdefault(score, value) == value, (at, score)
    rising = [value_of[score] for score in sorted(value_of)]
    assert rising == sorted(set(rising))
