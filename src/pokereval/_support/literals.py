"""The fixed words that public calls take and give, so that a type checker can catch a misspelling."""

from typing import Literal

ChoiceKind = Literal[
    "action", "bet", "bid", "buy", "declare", "discard", "draw", "extra", "face", "flip", "hit", "keep", "open", "pass",
    "peek", "replace", "stack", "stay", "trade", "wager", "wild",
]  # fmt: skip
"""The kind of choice that a seat is asked to make. [Dealing](../dealing.md#steps) has the options of each."""

EventKind = Literal[
    "ante", "bet", "bid", "blind", "board", "bring-in", "buy", "call", "check", "deal", "declare", "discard", "draw",
    "drop", "flip", "flip-marker", "fold", "hit", "kill", "marker", "offer", "pass", "passed-out", "pay", "peek",
    "raise", "refund", "refuse", "reshuffle", "show", "showdown", "side-pot", "stack", "stand", "stay", "throw-out",
    "void", "wager", "wild",
]  # fmt: skip
"""The kind of an event in a hand. [Dealing](../dealing.md#events) has the details of each."""

Limit = Literal["no-limit", "pot-limit", "fixed-limit", "NL", "PL", "FL", "limit"]
"""A betting structure. The last four are short forms."""

Method = Literal["auto", "exact", "sample", "fastest"]
"""The `method` that a caller may ask `equity` to use."""

MethodUsed = Literal["preflop-table", "matchups", "sweep", "rank-multisets", "enumeration", "sample"]
"""The method that `equity` did use. [Equity](../equity.md#methods) describes each."""
