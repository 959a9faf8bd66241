/* Exact equity for known hands over every board, in games shaped like hold'em and Omaha.

   Flushes aside, a board matters only by its multiset of ranks, such as K-K-7-7-2. Before the flop there are about
   6,000 of those, against 1.7 million boards. So the method has two stages:
   1. Each multiset is valued once, as if there were no flushes, and counts for all the boards that have those ranks.
   2. For each suit, the boards on which some seat has a flush are taken out of those counts, and moved to their true
      outcome. Such a board is a set of ranks in the suit, and at most two cards of other suits.

   Only one suit can make a flush on a board (ranks_and_flushes.h), so no board is moved twice. */
#pragma once
#include "equity/ranks_and_flushes.h"
#include "equity/tally.h"

typedef struct pe_rank_multisets pe_rank_multisets;

/* Returns whether pe_ranks_decide holds for every side and seat, all the seats contend, and some of the board is
   unknown. */
bool pe_rank_multisets_apply(const pe_spot *spot);
/* Returns scratch space for the caller to free, or NULL when memory runs out. */
pe_rank_multisets *pe_new_rank_multisets(const pe_spot *spot);
/* Adds every board to the tally, each with this `weight`. `cards` is the deal so far, and `left` is the set of cards
   that may complete the board. */
void pe_tally_rank_multisets(pe_rank_multisets *work, const uint8_t *cards, uint64_t left, double weight,
                             pe_tally *tally);
