/* Every board for known hands, in hold'em and Omaha shapes.

   Flushes aside, a board matters only by its ranks, so each multiset of ranks is valued once and counts for all the
   boards that have it. With at most two hole cards playing, a flush needs three of the five board cards, so only one
   suit can matter. The boards that give some seat a flush are then moved, suit by suit, to their true outcome. */
#pragma once
#include "equity/tally.h"
#include "ranking/pairs.h"

typedef struct pe_rank_multisets pe_rank_multisets;

/* Whether one side's values follow from ranks and one suit, for a seat with so many `holes`. */
bool pe_ranks_decide(const pe_spot *spot, const pe_side *side, int holes);
/* Whether that is so for every side and seat, and some of the board is unknown. */
bool pe_rank_multisets_apply(const pe_spot *spot);
/* Room to work in, for the caller to free; NULL when memory runs out. */
pe_rank_multisets *pe_new_rank_multisets(const pe_spot *spot);
/* Counts each board with this `weight`. `cards` is the deal so far, and the set `left` may complete it. */
void pe_tally_rank_multisets(pe_rank_multisets *work, const uint8_t *cards, uint64_t left, double weight,
                             pe_tally *tally);

/* The ways to take so many of the `left` cards of one rank, of which there are at most four. */
PE_INLINE int pe_ways(int left, int taken) {
    static const uint8_t ways[5][PE_HAND_SIZE + 1] = {{1}, {1, 1}, {1, 2, 1}, {1, 3, 3, 1}, {1, 4, 6, 4, 1}};
    return ways[left][taken];
}

/* Writes how many cards of each rank a set holds, leaving out one suit unless that is PE_NONE. */
static inline void pe_count_ranks(uint64_t cards, int without_suit, int *counts) {
    static const uint8_t sizes[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint64_t suits = without_suit == PE_NONE ? 15 : 15 ^ pe_bit(without_suit);
    for (int rank = 0; rank < PE_RANKS; rank++) counts[rank] = sizes[cards >> 4 * rank & suits];
}

/* The ranks that a set of cards holds in one suit. */
static inline uint32_t pe_ranks_in_suit(uint64_t cards, int suit) {
    uint32_t field = 0;
    for (int rank = 0; rank < PE_RANKS; rank++) field |= (uint32_t)(cards >> (4 * rank + suit) & 1) << rank;
    return field;
}

/* The best flush from the ranks that a seat has `held` in a suit and those on the `board`, or 0. */
PE_INLINE int pe_flush_value(const pe_side *side, uint32_t held, uint32_t board) {
    const pe_tables *tables = &side->ranking->tables;
    return !tables->alert ? 0 : side->pairs ? pe_pairs_flush(tables, held, board) : tables->suited[held | board];
}
