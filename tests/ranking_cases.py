"""The rankings and options that tests try, each as a name with its options."""

import pytest
from reference import SPECIALS

NAMES = [
    "high",
    "ace-to-five",
    "ace-to-six",
    "deuce-to-seven",
    "reverse-high",
    "badugi",
    "ace-high-badugi",
    "three-card",
    "short-deck",
    "pinochle",
]
NATURAL = [
    *((name, {}) for name in NAMES),
    *(("high", {"specials": [special]}) for special in SPECIALS),
    *(
        ("high", {"deck": deck, "low_ace": ace})
        for deck in ("short", "piquet", "royal", "pinochle")
        for ace in (None, True)
    ),
    ("high", {"specials": SPECIALS}),
    ("high", {"low_ace": False}),
    ("high", {"qualifier": "two-pair"}),
    ("high", {"specials": SPECIALS, "order": ["flush", "big-tiger", "four-flush", "blaze"]}),
    ("short-deck", {"order": ["straight", "three-of-a-kind"]}),
    ("pinochle", {"specials": ["four-flush", "blaze", "big-dog"]}),
    ("ace-to-five", {"qualifier": 8}),
    ("ace-to-five", {"deck": "pinochle"}),
    ("ace-to-six", {"qualifier": 8}),
    ("ace-to-six", {"deck": "piquet", "low_ace": True}),
    ("deuce-to-seven", {"qualifier": 9, "order": ["straight", "flush"]}),
    ("deuce-to-seven", {"deck": "pinochle"}),
    ("badugi", {"qualifier": 8}),
    ("badugi", {"deck": "pinochle"}),
    ("three-card", {"deck": "pinochle"}),
]
WILD = [
    *((name, {"wild": "J", "jokers": 1}) for name in NAMES),
    *((name, {"jokers": 2, "duplicates": "double-ace"}) for name in NAMES),
    *((name, {"jokers": 2, "bug": True}) for name in ("high", "ace-to-six", "three-card", "short-deck", "pinochle")),
    ("high", {"wild": "one-eyed", "duplicates": "never"}),
    ("high", {"wild": "2c", "jokers": 1, "bug": True, "duplicates": "never"}),
    ("high", {"wild": "Kd", "specials": SPECIALS, "jokers": 1}),
    ("high", {"wild": "2c", "specials": SPECIALS, "jokers": 2, "bug": True}),
    ("high", {"jokers": 2, "specials": ["four-flush"], "order": ["flush", "four-flush"]}),
    ("high", {"wild": "7", "deck": "piquet", "qualifier": "straight"}),
    ("pinochle", {"wild": "9s", "specials": ["four-flush"]}),
    ("ace-to-five", {"wild": "K", "qualifier": 7}),
]


def each(cases):
    return pytest.mark.parametrize(("name", "options"), cases, ids=[f"{n}{list(o.values())}"[:60] for n, o in cases])
