"""Writes the classes of Omaha hands in order of their exact equity against a random hand.

With --check, it fails if the committed files differ.
"""

import numpy as np
from omaha_equities import equities
from output import c_array, write_or_check

import pokereval as pe

GAMES = ("omaha", "omaha-hi-lo", "omaha-5")
BANNER = "/* Written by lookup/omaha_orders.py. Do not edit. */\n"
HEADER = f"""{BANNER}#pragma once
#include "base/portable.h"

/* One hand of each class, best first, at six bits a card. */
typedef struct {{
    const char *game;
    int size, count;
    const uint32_t *hands;
}} pe_hand_order;

#define PE_HAND_ORDERS {len(GAMES)}
extern PE_HIDDEN const pe_hand_order pe_hand_orders[PE_HAND_ORDERS];
"""


def files() -> dict[str, str]:
    arrays, entries = [], []
    for game in map(pe.game, GAMES):
        assert isinstance(game.hole, int)
        indexer, name = pe.Indexer([game.hole]), "pe_" + game.name.replace("-", "_") + "_order"
        hands = indexer.cards_many(np.arange(indexer.size))
        best_first = hands[np.argsort(-equities(game, hands), kind="stable")].astype(np.int64)
        arrays.append(c_array("uint32_t", name, (best_first << 6 * np.arange(game.hole)).sum(axis=1).tolist()))
        entries.append(f'    {{"{game.name}", {game.hole}, {indexer.size}, {name}}},\n')
    table = f"\nconst pe_hand_order pe_hand_orders[PE_HAND_ORDERS] = {{\n{''.join(entries)}}};\n"
    return {"omaha_orders.h": HEADER, "omaha_orders.c": f'{BANNER}#include "omaha_orders.h"\n{"".join(arrays)}{table}'}


if __name__ == "__main__":
    write_or_check(files(), "omaha_orders.py")
