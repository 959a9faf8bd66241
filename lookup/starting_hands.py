"""Orders the 169 starting hands by their exact hold'em equity against a random hand. --check only compares."""

import sys
from pathlib import Path

import pokereval as pe

TARGET = Path(__file__).parent / "generated/starting_hands.h"
HEADING = "/* Written by lookup/starting_hands.py. Do not edit. */\n#pragma once\n\n"
RANKS = "AKQJT98765432"


def main() -> None:
    equities = pe.combo_equity("random")
    names = [rank * 2 for rank in RANKS]
    names += [high + low + kind for at, high in enumerate(RANKS) for low in RANKS[at + 1 :] for kind in "so"]
    names.sort(key=lambda name: -equities[pe.Range(name).weights > 0].mean())
    lines = [f'\n    "{" ".join(names[at : at + 13])} "' for at in range(0, len(names), 13)]
    text = f"{HEADING}static const char pe_starting_hands[] ={''.join(lines)};\n"
    if "--check" not in sys.argv:
        TARGET.write_text(text, newline="\n")
    elif TARGET.read_text() != text:
        sys.exit(f"{TARGET.name} is out of date: run python lookup/starting_hands.py")


if __name__ == "__main__":
    main()
