/* Values hands that must use exactly two hole cards, as in Omaha. The table has a row for each multiset of board
   ranks, and a column for each pair of hole ranks.

   Flushes aside, the best three board cards to go with two hole cards depend only on ranks. A three-card board's row
   comes from the plain table, and a longer board's is the best of the rows that lack one of its cards. So an Omaha hand
   takes six reads of one row, instead of sixty lookups. A flush needs three board cards of a suit, which only one suit
   can have, and is tried afterwards. */
#pragma once
#include "ranking/value.h"

enum {
    PE_PAIR_ROWS = 8568, /* multisets of five out of the 13 ranks and PE_NO_RANK */
    PE_PAIR_COLUMNS = 91,
    PE_NO_RANK = 13
};

/* Returns whether the table can serve a ranking. That needs five-card hands, no wild cards, one copy of each card, and
   flushes that either help or do not count. */
bool pe_pairs_apply(const pe_ranking *ranking);
/* Returns a new table for the caller to free, or NULL when memory runs out. */
uint16_t *pe_fill_pairs(const pe_tables *tables);
/* Returns the best flush of two ranks from the rank mask `hole` and three from the rank mask `board`, or 0. */
int pe_pairs_flush(const pe_tables *tables, uint32_t hole, uint32_t board);
/* Returns the value of two or more `hole` cards with three to five on the `board`. `pairs` is the ranking's table. */
int pe_pairs_value(const pe_ranking *ranking, const uint16_t *pairs, const uint8_t *hole, int holes,
                   const uint8_t *board, int boards);

/* Returns the column of two ranks, in either order. Like pe_pair_row, it keeps to narrow types and has no branches, so
   that loops over it vectorise. */
PE_INLINE uint8_t pe_pair_column(uint8_t a, uint8_t b) {
    uint8_t high = a > b ? a : b, low = a > b ? b : a;
    return (uint8_t)((uint8_t)(high * (high + 1)) / 2 + low);
}

/* Returns the best entry of a row among all pairs of the hole cards. */
PE_INLINE int pe_best_pair(const uint16_t *row, const uint8_t *hole, int holes) {
    int best = 0;
    for (int i = 1; i < holes; i++)
        for (int j = 0; j < i; j++) best = pe_max(best, row[pe_pair_column(hole[i] >> 2, hole[j] >> 2)]);
    return best;
}

/* Sorts two ranks, leaving the smaller in `a`. */
PE_INLINE void pe_sort_two(uint8_t *a, uint8_t *b) {
    uint8_t low = *a < *b ? *a : *b, high = *a < *b ? *b : *a;
    *a = low;
    *b = high;
}

/* Returns how many multisets of `size` ranks lie wholly below `rank`. */
PE_INLINE uint16_t pe_multisets_below(uint16_t rank, int size) {
    uint16_t count = (uint16_t)(rank * (rank + 1)) / 2;
    if (size > 2) count = (uint16_t)(count * (rank + 2)) / 3;
    if (size > 3) count = (uint16_t)(count * (rank + 3)) / 4;
    if (size > 4) count = (uint16_t)(count * (rank + 4)) / 5;
    return count;
}

/* Returns the row of five ranks in any order, with PE_NO_RANK for each card that the board lacks. A sorting network
   orders them, and the row is their position in the colexicographic order of multisets. */
PE_INLINE uint16_t pe_pair_row(uint8_t a, uint8_t b, uint8_t c, uint8_t d, uint8_t e) {
    pe_sort_two(&a, &d), pe_sort_two(&b, &e), pe_sort_two(&a, &c), pe_sort_two(&b, &d), pe_sort_two(&a, &b);
    pe_sort_two(&c, &e), pe_sort_two(&b, &c), pe_sort_two(&d, &e), pe_sort_two(&c, &d);
    return (uint16_t)(a + pe_multisets_below(b, 2) + pe_multisets_below(c, 3) + pe_multisets_below(d, 4) +
                      pe_multisets_below(e, 5));
}
