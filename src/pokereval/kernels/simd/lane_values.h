/* Lane kernels for badugi and for "exactly two hole cards". */
#include "ranking/pairs.h"

PE_INLINE uint8_t pick(uint8_t mask, uint8_t yes, uint8_t no) { return (uint8_t)((yes & mask) | (no & ~mask)); }
PE_INLINE uint8_t fit(uint8_t a, uint8_t b) {
    return all_ones_if((uint8_t)(a ^ b) > 3) & all_ones_if((uint8_t)((a ^ b) & 3));
}

/* With the cards sorted, the best badugi is the first subset in a fixed order whose cards all fit together. */
KERNEL void badugi(const uint16_t *by_ranks, const uint8_t *const *columns, int lanes, uint16_t *PE_RESTRICT values) {
    enum { ACE_LOW = 4, NO_RANK = 14 };
    static const uint16_t rank_bits[64] = {4096, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048};
    pe_column cards[4], playing[4];
    for (int i = 0; i < 4; i++) {
        const uint8_t *PE_RESTRICT column = columns[i];
        EACH_LANE
            cards[i][lane] = column[lane] + (column[lane] < 4 * PE_ACE    ? ACE_LOW
                                             : column[lane] == PE_MISSING ? 0
                                                                          : -4 * PE_ACE);
    }
    EACH_LANE {
        uint8_t a = cards[0][lane], b = cards[1][lane], c = cards[2][lane], d = cards[3][lane];
        pe_order(&a, &b), pe_order(&c, &d), pe_order(&a, &c), pe_order(&b, &d), pe_order(&b, &c);
        uint8_t has_b = all_ones_if(b != PE_MISSING), has_c = all_ones_if(c != PE_MISSING),
                has_d = all_ones_if(d != PE_MISSING);
        uint8_t ab = fit(a, b) & has_b, ac = fit(a, c) & has_c, bc = fit(b, c) & has_c;
        uint8_t ad = fit(a, d) & has_d, bd = fit(b, d) & has_d, cd = fit(c, d) & has_d;
        /* Bits for the cards left out, from the worst subset to the best. */
        uint8_t out = pick(ad, 0x6, pick(bd, 0x5, pick(cd, 0x3, 0xE)));
        out = pick(ab, 0xC, pick(ac, 0xA, pick(bc, 0x9, out)));
        out = pick(ac & ad & cd, 0x2, pick(bc & bd & cd, 0x1, out));
        out = pick(ab & ac & bc, pick(ad & bd & cd, 0, 0x8), pick(ab & ad & bd, 0x4, out));
        const uint8_t sorted[4] = {a, b, c, d};
        PE_UNROLL
        for (int i = 0; i < 4; i++) playing[i][lane] = pick(all_ones_if(out & 1 << i), NO_RANK, sorted[i] >> 2);
    }
    EACH_LANE
        values[lane] = by_ranks[rank_bits[playing[0][lane]] | rank_bits[playing[1][lane]] |
                                rank_bits[playing[2][lane]] | rank_bits[playing[3][lane]]];
}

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
