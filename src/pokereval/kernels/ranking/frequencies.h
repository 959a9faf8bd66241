/* Counts all the hands of one size by their value. Of hands that differ only by renaming suits, it values just one.

   A hand is four holdings, one in each suit, and some wild cards. Its value does not depend on which suit has which
   holding, so only holdings in decreasing order are valued, and each such hand is weighted by the number of ways in
   which the suits can supply it. */
#pragma once
#include "ranking/value.h"

/* What a hand holds in one suit. */
typedef struct {
    int size, mask;
    uint32_t key;
    uint64_t ways[4]; /* the number of ways in which each suit's natural cards can supply the holding */
} pe_holding;

typedef struct {
    const pe_ranking *ranking;
    int size, holding_count, wilds, bugs;
    bool suits_alike;         /* Every suit has the same natural cards. */
    int starts[PE_RANKS + 2]; /* the index of the first holding of each size */
    pe_holding holdings[PE_RANK_MASKS];
} pe_frequencies;

/* Lists the holdings for hands of `size` cards, at most PE_RANKS. */
void pe_start_frequencies(pe_frequencies *counter, const pe_ranking *ranking, int size);
/* Counts the hands whose longest suit is holding number `lead`, adding each to counts[value], which has 65,536 entries.
   The work is cut into `parts`, and a call does only the one numbered `part`. */
void pe_count_hands(const pe_frequencies *counter, int lead, int part, int parts, uint64_t *counts);
