"""Writes the perfect hash and the tables of standard high. With --check, it fails if the committed files differ."""

from functools import cache

import high_scale
import perfect_hash
from output import c_array, write_or_check
from perfect_hash import WILD

BANNER = "/* Written by lookup/generate.py. Do not edit. */\n"
HAND_SIZE = 5


@cache
def plain_value(multiset: tuple[int, ...]) -> int:
    """Returns the best value of a sorted multiset of ranks and wild cards, when there is no flush."""
    if len(multiset) > HAND_SIZE:
        return max(plain_value(multiset[:i] + multiset[i + 1 :]) for i in range(len(multiset)))
    if WILD in multiset:
        return max(plain_value(tuple(sorted((*multiset[:-1], rank)))) for rank in range(WILD))
    return high_scale.value(multiset, suited=False) if multiset else 0


@cache
def suited_value(wilds: int, mask: int) -> int:
    """Returns the best flush that one suit's mask of ranks makes with some wild cards, or 0."""
    held = tuple(rank for rank in range(WILD) if mask >> rank & 1)
    if len(held) + wilds < HAND_SIZE:
        return 0
    if len(held) + wilds > HAND_SIZE:
        fewer_wilds = suited_value(wilds - 1, mask) if wilds else 0
        return max(fewer_wilds, *(suited_value(wilds, mask ^ 1 << rank) for rank in held))
    if wilds:
        return max(suited_value(wilds - 1, mask | 1 << rank) for rank in range(WILD) if rank not in held)
    return high_scale.value(held, suited=True)


def files() -> dict[str, str]:
    """Returns the text of each generated file, by name."""
    found = perfect_hash.find()
    plain = [0] * perfect_hash.SLOTS
    for multiset in perfect_hash.multisets():
        plain[found.slot(multiset)] = plain_value(multiset)
    suited = [suited_value(wilds, mask) for wilds in range(HAND_SIZE + 1) for mask in range(1 << WILD)]
    arrays = {
        "hash_tables.c": [("uint32_t", "pe_rank_keys", found.keys), ("uint16_t", "pe_row_shifts", found.shifts)],
        "high_tables.c": [
            ("uint8_t", "pe_lead_of_two", [*high_scale.LEAD_OF_TWO, 0, 0]),
            ("uint8_t", "pe_lead_of_three", [*high_scale.LEAD_OF_THREE, 0, 0]),
            ("uint16_t", "pe_high_plain", plain),
            ("uint16_t", "pe_high_suited", suited),
        ],
    }
    constants = {"SLOT_BITS": perfect_hash.SLOT_BITS, "ROW_BITS": perfect_hash.ROW_BITS}
    constants |= {f"PAGE_{name}": page for name, page in high_scale.PAGES.items()}
    header = [BANNER, '#pragma once\n#include "base/portable.h"\n\n']
    header += [f"#define PE_{name} {number}\n" for name, number in constants.items()]
    header += [
        f"extern PE_HIDDEN const {kind} {name}[{len(numbers)}];\n"
        for part in arrays.values()
        for kind, name, numbers in part
    ]
    sources = {
        file: BANNER + '#include "lookup.h"\n' + "".join(c_array(*array) for array in part)
        for file, part in arrays.items()
    }
    return {"lookup.h": "".join(header), **sources}


if __name__ == "__main__":
    write_or_check(files(), "generate.py")
