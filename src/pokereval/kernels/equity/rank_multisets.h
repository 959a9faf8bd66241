/* Exact equity for known hands over every board, in games shaped like hold'em and Omaha.

   Flushes aside, a board matters only by its multiset of ranks, such as K-K-7-7-2. Before the flop there are about
   6,000 of those, against 1.7 million boards. So the method has two stages:
   1. Each multiset is valued once, as if there were no flushes, and counts for all the boards that have those ranks.
   2. For each suit, the boards on which some seat has a flush are taken out of those counts, and moved to their true
      outcome. Such a board is a set of ranks in the suit, and at most two cards of other suits.

   At most two hole cards play, so a flush needs three of the five board cards. Only one suit can have that many, so no
   board is moved twice. */
#pragma once
#include "equity/tally.h"
#include "ranking/pairs.h"

typedef struct pe_rank_multisets pe_rank_multisets;

/* Returns whether a side's values follow from the ranks and one suit, for a seat with so many `holes`. */
bool pe_ranks_decide(const pe_spot *spot, const pe_side *side, int holes);
/* Returns whether pe_ranks_decide holds for every side and seat, all the seats contend, and some of the board is
   unknown. */
bool pe_rank_multisets_apply(const pe_spot *spot);
/* Returns scratch space for the caller to free, or NULL when memory runs out. */
pe_rank_multisets *pe_new_rank_multisets(const pe_spot *spot);
/* Adds every board to the tally, each with this `weight`. `cards` is the deal so far, and `left` is the set of cards
   that may complete the board. */
void pe_tally_rank_multisets(pe_rank_multisets *work, const uint8_t *cards, uint64_t left, double weight,
                             pe_tally *tally);

/* Returns the number of ways to take so many of the `left` cards of one rank, of which there are at most four. */
PE_INLINE int pe_choose_of_rank(int left, int taken) {
    static const uint8_t ways[5][PE_HAND_SIZE + 1] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    return ways[left][taken];
}

/* Writes how many cards of each rank a set holds, leaving out one suit unless that is PE_NONE. */
static inline void pe_count_ranks(uint64_t cards, int without_suit, int *counts) {
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint64_t suits = without_suit == PE_NONE ? 15 : 15 ^ pe_bit(without_suit);
    for (int rank = 0; rank < PE_RANKS; rank++) counts[rank] = sizes[cards >> 4 * rank & suits];
}

/* Returns the ranks that a set of cards holds in one suit, as bits. */
static inline uint32_t pe_ranks_in_suit(uint64_t cards, int suit) {
    uint32_t ranks = 0;
    for (int rank = 0; rank < PE_RANKS; rank++) ranks |= (uint32_t)(cards >> (4 * rank + suit) & 1) << rank;
    return ranks;
}

/* Returns the value of the best flush from the ranks that a seat has `held` in a suit and those on the `board`, or
   0. */
PE_INLINE int pe_flush_value(const pe_side *side, uint32_t held, uint32_t board) {
    const pe_tables *tables = &side->ranking->tables;
    return !tables->alert ? 0 : side->pairs ? pe_pairs_flush(tables, held, board) : tables->suited[held | board];
}
