/* Lane kernels for "exactly two hole cards". */
#include "ranking/pairs.h"

KERNEL void count_suit(const uint8_t *const *columns, int width, const uint8_t *PE_RESTRICT suits, int lanes,
                       uint8_t *PE_RESTRICT counts) {
    memset(counts, 0, PE_LANES);
    for (int i = 0; i < width; i++) {
        /* Without the copy, GCC merges two columns into one loop that it cannot vectorise. */
        pe_column cards;
        memcpy(cards, columns[i], PE_LANES);
        EACH_LANE counts[lane] += (uint8_t)(cards[lane] & 3) == suits[lane];
    }
}

KERNEL void add_pair_flushes(const pe_ranking *ranking, const uint8_t *const *hole, int holes,
                             const uint8_t *const *board, int boards, int lanes, uint16_t *PE_RESTRICT values) {
    /* Three of five cards outvote the rest on each bit of the suit. */
    pe_column suits, in_hole, on_board, flushed, padded[PE_HAND_SIZE];
    for (int i = 0; i < boards; i++) memcpy(padded[i], board[i], PE_LANES);
    for (int i = boards; i < PE_HAND_SIZE; i++) memset(padded[i], 0, PE_LANES);
    EACH_LANE {
        uint8_t low_votes = 0, high_votes = 0;
        PE_UNROLL
        for (int i = 0; i < PE_HAND_SIZE; i++) low_votes += padded[i][lane] & 1, high_votes += padded[i][lane] & 2;
        suits[lane] = (all_ones_if(low_votes > 2) & 1) | (all_ones_if(high_votes > 4) & 2);
    }
    count_suit(hole, holes, suits, lanes, in_hole);
    count_suit(board, boards, suits, lanes, on_board);
    EACH_LANE in_hole[lane] = (in_hole[lane] >= 2) & (on_board[lane] >= 3);
    for (int i = pe_list_lanes(in_hole, lanes, flushed); i--;) {
        int lane = flushed[i];
        pe_hand held = {0, 0}, shared = {0, 0};
        for (int j = 0; j < holes; j++) held.suits += ranking->suits[hole[j][lane]];
        for (int j = 0; j < boards; j++) shared.suits += ranking->suits[board[j][lane]];
        int flush = pe_pairs_flush(&ranking->tables, (uint32_t)pe_field(held, suits[lane]),
                                   (uint32_t)pe_field(shared, suits[lane]));
        values[lane] = (uint16_t)pe_max(values[lane], flush);
    }
}

enum { PAIRS_AT_ONCE = 15, LOOK_AHEAD = 12 };

PE_INLINE void read_pairs(const uint16_t *PE_RESTRICT table, const uint16_t *PE_RESTRICT rows,
                          pe_column *PE_RESTRICT columns, int count, int lanes, uint16_t *PE_RESTRICT values) {
    EACH_LANE {
        const uint16_t *row = table + rows[lane] * PE_PAIR_COLUMNS,
                       *soon = table + rows[lane + LOOK_AHEAD] * PE_PAIR_COLUMNS;
        PE_PREFETCH(soon + 8), PE_PREFETCH(soon + 40), PE_PREFETCH(soon + 72);
        int best = values[lane];
        PE_UNROLL_16
        for (int i = 0; i < count; i++) best = pe_max(best, row[columns[i][lane]]);
        values[lane] = (uint16_t)best;
    }
}

/* A block's rows overflow the first-level cache, so a hand of up to six cards takes one pass, with a constant count. */
KERNEL void read_all_pairs(const uint16_t *table, const uint16_t *rows, pe_column *columns, int count, int lanes,
                           uint16_t *values) {
#define READ(pairs)                                                                                                    \
    for (; count >= pairs; count -= pairs, columns += pairs) read_pairs(table, rows, columns, pairs, lanes, values)
    READ(15);
    READ(10);
    READ(6);
    READ(3);
    READ(1);
#undef READ
}

KERNEL void pairs(const pe_ranking *ranking, const uint16_t *table, const uint8_t *const *hole, int holes,
                  const uint8_t *const *board, int boards, int lanes, uint16_t *PE_RESTRICT values) {
    pe_column ranks[PE_HAND_SIZE], columns[PAIRS_AT_ONCE];
    uint16_t rows[PE_LANES + LOOK_AHEAD] = {0};
    for (int i = 0; i < PE_HAND_SIZE; i++) {
        if (i >= boards) memset(ranks[i], PE_NO_RANK, PE_LANES);
        else EACH_LANE ranks[i][lane] = board[i][lane] >> 2;
    }
    EACH_LANE rows[lane] = pe_pair_row(ranks[0][lane], ranks[1][lane], ranks[2][lane], ranks[3][lane], ranks[4][lane]);
    EACH_LANE values[lane] = 0;
    int waiting = 0;
    for (int i = 1; i < holes; i++) {
        for (int j = 0; j < i; j++) {
            const uint8_t *PE_RESTRICT first = hole[i], *PE_RESTRICT second = hole[j];
            uint8_t *PE_RESTRICT column = columns[waiting++];
            EACH_LANE column[lane] = pe_pair_column(first[lane] >> 2, second[lane] >> 2);
            if (waiting == PAIRS_AT_ONCE) read_all_pairs(table, rows, columns, waiting, lanes, values), waiting = 0;
        }
    }
    read_all_pairs(table, rows, columns, waiting, lanes, values);
    if (ranking->tables.alert) add_pair_flushes(ranking, hole, holes, board, boards, lanes, values);
}
