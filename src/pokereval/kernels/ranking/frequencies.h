/* Counts every hand of one size by value, visiting one hand of each set that differ only by renaming suits.

   A hand is four holdings, one in each suit, and some wilds. Its value does not depend on which suit has which holding,
   so only holdings in falling order are valued, and each counts for the ways in which the suits can supply them. */
#pragma once
#include "ranking/value.h"

/* What a hand holds in one suit. */
typedef struct {
    int size, field;
    uint32_t key;
    uint64_t ways[4]; /* in which each suit can supply it, wild cards aside */
} pe_holding;

typedef struct {
    const pe_ranking *ranking;
    int size, holding_count, wilds, bugs;
    bool suits_alike;
    int starts[PE_RANKS + 2]; /* of each size among the holdings */
    pe_holding holdings[PE_FIELDS];
} pe_frequencies;

/* Lists the holdings for hands of `size` cards, at most PE_RANKS. */
void pe_start_frequencies(pe_frequencies *counter, const pe_ranking *ranking, int size);
/* Adds part number `part`, out of `parts`, of the hands whose longest suit is holding number `lead` to counts[value].
   `counts` has 65,536 entries. */
void pe_count_hands(const pe_frequencies *counter, int lead, int part, int parts, uint64_t *counts);
