/* "Exactly two hole cards" by table: a row for each multiset of board ranks, a column for each pair of hole ranks. */
#pragma once
#include "ranking/value.h"

enum {
    PE_PAIR_ROWS = 8568, /* multisets of five out of the 13 ranks and PE_NO_RANK */
    PE_PAIR_COLUMNS = 91,
    PE_NO_RANK = 13
};

bool pe_pairs_apply(const pe_ranking *ranking);
/* A table for the caller to free, or NULL when memory runs out. */
uint16_t *pe_fill_pairs(const pe_tables *tables);
/* The best flush of two ranks from one suit field and three from another, or 0. */
int pe_pairs_flush(const pe_tables *tables, uint32_t hole, uint32_t board);
/* For two or more hole cards and three to five on the board. */
int pe_pairs_value(const pe_ranking *ranking, const uint16_t *pairs, const uint8_t *hole, int holes,
                   const uint8_t *board, int boards);

/* These keep to narrow types and have no branches, so that loops over them vectorise. */
PE_INLINE uint8_t pe_pair_column(uint8_t a, uint8_t b) {
    uint8_t high = a > b ? a : b, low = a > b ? b : a;
    return (uint8_t)((uint8_t)(high * (high + 1)) / 2 + low);
}

PE_INLINE int pe_best_pair(const uint16_t *row, const uint8_t *hole, int holes) {
    int best = 0;
    for (int i = 1; i < holes; i++)
        for (int j = 0; j < i; j++) best = pe_max(best, row[pe_pair_column(hole[i] >> 2, hole[j] >> 2)]);
    return best;
}

PE_INLINE void pe_order(uint8_t *a, uint8_t *b) {
    uint8_t low = *a < *b ? *a : *b, high = *a < *b ? *b : *a;
    *a = low;
    *b = high;
}

/* How many multisets of `size` ranks lie wholly below `rank`. */
PE_INLINE uint16_t pe_multisets_below(uint16_t rank, int size) {
    uint16_t count = (uint16_t)(rank * (rank + 1)) / 2;
    if (size > 2) count = (uint16_t)(count * (rank + 2)) / 3;
    if (size > 3) count = (uint16_t)(count * (rank + 3)) / 4;
    if (size > 4) count = (uint16_t)(count * (rank + 4)) / 5;
    return count;
}

PE_INLINE uint16_t pe_pair_row(uint8_t a, uint8_t b, uint8_t c, uint8_t d, uint8_t e) {
    pe_order(&a, &d), pe_order(&b, &e), pe_order(&a, &c), pe_order(&b, &d), pe_order(&a, &b);
    pe_order(&c, &e), pe_order(&b, &c), pe_order(&d, &e), pe_order(&c, &d);
    return (uint16_t)(a + pe_multisets_below(b, 2) + pe_multisets_below(c, 3) + pe_multisets_below(d, 4) +
                      pe_multisets_below(e, 5));
}
