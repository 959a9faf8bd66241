"""Writes the 169 starting hands in order of their exact hold'em equity against a random hand.

With --check, it fails if the committed file differs.
"""

from output import write_or_check

import pokereval as pe

BANNER = "/* Written by lookup/starting_hands.py. Do not edit. */\n#pragma once\n\n"
RANKS = "AKQJT98765432"


def main() -> None:
    equities = pe.combo_equity("random")
    names = [rank * 2 for rank in RANKS]
    names += [high + low + kind for at, high in enumerate(RANKS) for low in RANKS[at + 1 :] for kind in "so"]
    names.sort(key=lambda name: -equities[pe.Range(name).weights > 0].mean())
    lines = [f'\n    "{" ".join(names[at : at + 13])} "' for at in range(0, len(names), 13)]
    text = f"{BANNER}static const char pe_starting_hands[] ={''.join(lines)};\n"
    write_or_check({"starting_hands.h": text}, "starting_hands.py")


if __name__ == "__main__":
    main()
