"""A plain matcher for Omaha ranges. A random range is made together with its meaning, so nothing here reads text."""

from itertools import pairwise, permutations

RANKS, SUITS = "23456789TJQKA", "cdhs"
MACROS = {"ds": (True, "xxyy"), "ss": (True, "xxyz"), "np": (False, "RR"), "op": (True, "RRON"),
          "tp": (True, "RROO"), "nt": (False, "RRR")}  # fmt: skip


def matches(slots, hand):
    """Returns whether the hand matches a pattern.

    A slot is (ranks, suit): a rank, a variable or a list of ranks, and a suit or a variable. Either may be None.
    """
    named = {letter for slot in slots for letter in slot if isinstance(letter, str) and letter in RANKS + SUITS}
    for cards in permutations(hand, len(slots)):
        values = {}
        if all(
            _takes(wanted, held, values, named)
            for slot, card in zip(slots, cards)
            for wanted, held in zip(slot, (RANKS[card // 4], SUITS[card % 4]))
        ):
            return True
    return False


def _takes(wanted, held, values, named):
    if wanted is None:
        return True
    if isinstance(wanted, list) or wanted in RANKS + SUITS:
        return held in wanted
    if wanted not in values and (held in named or held in values.values()):
        return False
    return values.setdefault(wanted, held) == held


def macro(name, hand):
    wanted, letters = MACROS[name]
    return matches([(letter, None) if letter.isupper() else (None, letter) for letter in letters], hand) == wanted


def random_slot(rng):
    low, high = sorted(rng.sample(range(13), 2))
    some = rng.sample(RANKS, 3)
    lists = [(f"[{RANKS[high]}-{RANKS[low]}]", RANKS[low : high + 1]), (f"[{RANKS[low]}+]", RANKS[low:]),
             (f"[{RANKS[high]}-]", RANKS[: high + 1]), (f"[{','.join(some)}]", some)]  # fmt: skip
    text, ranks = rng.choice(lists)
    text, ranks = rng.choice(
        [(text, list(ranks)), ("", None), *((rank, rank) for rank in rng.sample("AAKKT72RRON", 3))]
    )
    suit = rng.choice([*"sshxxyyzw", *[None] * 10])
    return text + (suit or "") or "*", (ranks, suit)


def random_pattern(rng, size):
    """Returns the text of a pattern, and a function that says whether a hand matches it."""
    while True:
        texts, slots = zip(*(random_slot(rng) for _ in range(rng.randint(1, size))))
        # A lone suit would join the rank before it, and some endings have a meaning of their own.
        joins = any(slot[0] is None and slot[1] and earlier[0] and not earlier[1] for earlier, slot in pairwise(slots))
        cards = [text for text in texts if len(text) == 2 and text[0] in RANKS and text[1] in SUITS]
        if not joins and len(set(cards)) == len(cards) and not "".join(texts).endswith(("ss", "x")):
            return "".join(texts), lambda hand, slots=slots: matches(slots, hand)


def random_range(rng, size, depth=2):
    """Returns text, a function that gives a hand's weight or None if no part names it, and whether it has weights."""
    terms = [_random_term(rng, size, depth) for _ in range(rng.randint(1, 3))]

    def weight(hand):
        return next((found for _, weigh, _ in reversed(terms) if (found := weigh(hand)) is not None), None)

    return rng.choice([",", ", "]).join(term[0] for term in terms), weight, any(term[2] for term in terms)


def _random_operand(rng, size, depth):
    if depth and rng.random() < 0.25:
        text, weigh, has_weight = random_range(rng, size, depth - 1)
        return f"({text})", weigh, has_weight
    text, holds = random_pattern(rng, size)
    return text, lambda hand: 1.0 if holds(hand) else None, False


def _random_term(rng, size, depth):
    text, *first = _random_operand(rng, size, depth)
    steps = [(":", *first)]
    for mark in rng.choices(":!$", k=rng.choice([0, 0, 1, 1, 2])):
        if mark == "$":
            name = rng.choice([name for name, (_, letters) in MACROS.items() if len(letters) <= size])
            operand = name, lambda hand, name=name: macro(name, hand) or None, False
        else:
            operand = _random_operand(rng, size, depth)
        text += mark + operand[0]
        steps.append((mark, *operand[1:]))
    percent = rng.choice([None, None, None, 50, 25, 200, 0])
    weighted = [weigh for mark, weigh, has_weight in steps if has_weight and mark != "!"]

    def weight(hand):
        if len(steps) == 1 and percent is None:
            return steps[0][1](hand)
        if not all(bool(weigh(hand)) == (mark != "!") for mark, weigh, _ in steps):
            return None
        return percent / 100 if percent is not None else weighted[-1](hand) if weighted else 1.0

    return text + ("" if percent is None else f"@{percent}"), weight, percent is not None or bool(weighted)
