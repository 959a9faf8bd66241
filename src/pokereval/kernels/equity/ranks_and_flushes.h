/* Helpers for the methods that treat ranks and flushes separately.

   In games shaped like hold'em and Omaha, a hand's value is the better of two things: its value by ranks alone, and its
   best flush. At most two hole cards play, so a flush needs three of the five board cards, and only one suit can have
   that many. A method can therefore work on ranks, of which there are far fewer combinations than of cards, and then
   correct for one suit at a time. */
#pragma once
#include "equity/spot.h"
#include "ranking/pairs.h"

/* Returns whether a side's values split in that way, for a seat with so many `holes`. */
bool pe_ranks_decide(const pe_spot *spot, const pe_side *side, int holes);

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
    return !tables->suit_flags ? 0 : side->pairs ? pe_pairs_flush(tables, held, board) : tables->suited[held | board];
}
