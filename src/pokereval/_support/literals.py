"""The fixed words that public calls take and give, so that a type checker can catch a misspelling."""

from typing import Literal

ChoiceKind = Literal[
    "action", "bet", "bid", "buy", "declare", "discard", "draw", "extra", "face", "flip", "hit", "keep", "open", "pass",
    "peek", "replace", "stack", "stay", "trade", "wager", "wild",
]  # fmt: skip
"""What a seat is asked. [Dealing](../dealing.md#steps) has the options of each."""

EventKind = Literal[
    "ante", "bet", "bid", "blind", "board", "bring-in", "buy", "call", "check", "deal", "declare", "discard", "draw",
    "drop", "flip", "flip-marker", "fold", "hit", "kill", "marker", "offer", "pass", "passed-out", "pay", "peek",
    "raise", "refund", "refuse", "reshuffle", "show", "showdown", "side-pot", "stack", "stand", "stay", "throw-out",
    "void", "wager", "wild",
]  # fmt: skip
"""What happened. [Dealing](../dealing.md#events) has the details of each."""

Limit = Literal["no-limit", "pot-limit", "fixed-limit", "NL", "PL", "FL", "limit"]
"""A betting structure. The last four are short forms."""

Method = Literal["auto", "exact", "sample", "fastest"]
"""How `equity` may be asked to work."""

MethodUsed = Literal["preflop-table", "matchups", "sweep", "rank-multisets", "enumeration", "sample"]
"""How it did work. [Equity](../equity.md#methods) describes each."""
