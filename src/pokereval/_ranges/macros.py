"""The macros of the notation for three to six cards, such as $ds and $B, as ProPokerTools defines them."""

import re

# Each of these stands for one card of a pattern.
CARDS = {
    "B": "[A-J]", "M": "[T-7]", "Z": "[6-2]", "L": "[A,8-2]", "N": "[K-9]", "F": "[K-J]", "R": "[A-T]", "W": "[A,5-2]",
}  # fmt: skip
# Each of these narrows the hands before it, as if its operator and its pattern were written there.
CONDITIONS = {
    "s": (":", "xx"), "o": (":", "xy"), "ds": (":", "xxyy"), "ss": (":", "xxyz"), "np": ("!", "RR"),
    "op": (":", "RRON"), "tp": (":", "RROO"), "nt": ("!", "RRR"),
}  # fmt: skip
# Each of these is a range of its own: four ranks in a row, or with one gap that leaves out one or two ranks.
RUNDOWNS = {"0g": ("AKQJ-",), "1g": ("AKQT-", "AKJT-", "AQJT-"), "2g": ("AKQ9-", "AKT9-", "AJT9-")}

# These name preset ranges for opening and reraising. They rest on a six-handed order of hands that pokereval lacks, so
# they are recognised only to be refused.
PRESET = re.compile(r"(?i:fi[0-9]{2}|3b[0-9]{1,2}[io]|4b[0-9])")
# A longer name wins, so $NT is "no trips", and not $N beside a ten.
_OTHER_NAME = f"{PRESET.pattern}|(?i:{'|'.join(sorted([*CONDITIONS, *RUNDOWNS], key=len, reverse=True))})"
OTHER_MACRO = re.compile(rf"\$({_OTHER_NAME})")
CARD_MACRO = re.compile(rf"\$(?!{_OTHER_NAME})(?i:[{''.join(CARDS)}])")
ALL_NAMES = ", ".join(f"${name}" for name in (*CONDITIONS, *CARDS, *RUNDOWNS))


def expand_card_macros(pattern: str) -> str:
    """Returns the pattern with each one-card macro replaced by its list of ranks."""
    return CARD_MACRO.sub(lambda match: CARDS[match[0][1].upper()], pattern) if "$" in pattern else pattern
