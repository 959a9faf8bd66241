/* Kernels in plain C, shaped so that the compiler vectorises them for the backend that includes this file. */
#include "pairs.h"

#define EACH_LANE for (int lane = 0; lane < lanes; lane++)

#define NARROW(type)                                                                       \
    for (int i = 0; i < count; i++) {                                                      \
        type number;                                                                       \
        memcpy(&number, (const char *)numbers + (size_t)i * sizeof number, sizeof number); \
        bytes[i] = (uint8_t)number;                                                        \
        all_##type |= number;                                                              \
    }

/* A negative number has high bits set, so signed and unsigned types narrow alike. */
KERNEL bool narrow(const void *PE_RESTRICT numbers, int item_size, int count, uint8_t *PE_RESTRICT bytes) {
    uint16_t all_uint16_t = 0;
    uint32_t all_uint32_t = 0;
    uint64_t all_uint64_t = 0;
    if (item_size == 2) NARROW(uint16_t)
    else if (item_size == 4) NARROW(uint32_t)
    else NARROW(uint64_t)
    return (all_uint16_t | all_uint32_t | all_uint64_t) < 64;
}

PE_INLINE uint8_t all_ones_if(bool condition) { return condition ? 0xFF : 0; }

/* With a constant width, every card of a lane stays in a register. */
PE_INLINE uint8_t flag_lanes(const pe_deck *deck, pe_column *PE_RESTRICT columns, int width, int lanes,
                             uint8_t *PE_RESTRICT flags) {
    uint8_t lowest = (uint8_t)deck->lowest, highest = (uint8_t)deck->highest, any = 0;
    EACH_LANE {
        uint8_t least = columns[0][lane], most = least, flag = 0;
        PE_UNROLL
        for (int i = 1; i < width; i++) {
            uint8_t card = columns[i][lane];
            least = card < least ? card : least;
            most = card > most ? card : most;
            PE_UNROLL
            for (int j = 0; j < i; j++) flag |= all_ones_if(card == columns[j][lane]);
        }
        any |= flags[lane] = flag | all_ones_if(least < lowest) | all_ones_if(most > highest);
    }
    return any;
}

KERNEL bool find_suspects(const pe_deck *deck, pe_column *PE_RESTRICT columns, int width, bool gaps, int lanes,
                          uint8_t *PE_RESTRICT flags) {
    if (!gaps && width == 5) return flag_lanes(deck, columns, 5, lanes, flags);
    if (!gaps && width == 7) return flag_lanes(deck, columns, 7, lanes, flags);
    if (!gaps && width == 9) return flag_lanes(deck, columns, 9, lanes, flags);
    uint8_t lowest = (uint8_t)deck->lowest, span = (uint8_t)(deck->highest - lowest), strict = all_ones_if(!gaps), any = 0;
    memset(flags, 0, PE_LANES);
    for (int i = 0; i < width; i++) {
        pe_column bad;
        EACH_LANE bad[lane] = all_ones_if((uint8_t)(columns[i][lane] - lowest) > span);
        for (int j = 0; j < i; j++) EACH_LANE bad[lane] |= all_ones_if(columns[i][lane] == columns[j][lane]);
        EACH_LANE flags[lane] |= bad[lane] & (strict | all_ones_if(columns[i][lane] != PE_MISSING));
    }
    EACH_LANE any |= flags[lane];
    return any;
}

PE_INLINE uint8_t pick(uint8_t mask, uint8_t yes, uint8_t no) { return (uint8_t)((yes & mask) | (no & ~mask)); }
PE_INLINE uint8_t fit(uint8_t a, uint8_t b) { return all_ones_if((uint8_t)(a ^ b) > 3) & all_ones_if((uint8_t)((a ^ b) & 3)); }

/* With the cards sorted, the best badugi is the first subset in a fixed order whose cards all fit together. */
KERNEL void badugi(const uint16_t *by_ranks, const uint8_t *const *columns, int lanes, uint16_t *PE_RESTRICT values) {
    enum { ACE_LOW = 4, NO_RANK = 14 };
    static const uint16_t rank_bits[64] = {4096, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048};
    pe_column cards[4], playing[4];
    for (int i = 0; i < 4; i++) {
        const uint8_t *PE_RESTRICT column = columns[i];
        EACH_LANE cards[i][lane] = column[lane] + (column[lane] < 4 * PE_ACE ? ACE_LOW : column[lane] == PE_MISSING ? 0 : -4 * PE_ACE);
    }
    EACH_LANE {
        uint8_t a = cards[0][lane], b = cards[1][lane], c = cards[2][lane], d = cards[3][lane];
        pe_order(&a, &b), pe_order(&c, &d), pe_order(&a, &c), pe_order(&b, &d), pe_order(&b, &c);
        uint8_t has_b = all_ones_if(b != PE_MISSING), has_c = all_ones_if(c != PE_MISSING), has_d = all_ones_if(d != PE_MISSING);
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
    EACH_LANE values[lane] = by_ranks[rank_bits[playing[0][lane]] | rank_bits[playing[1][lane]] |
                                      rank_bits[playing[2][lane]] | rank_bits[playing[3][lane]]];
}

KERNEL void count_suit(const uint8_t *const *columns, int width, const uint8_t *PE_RESTRICT suits, int lanes,
                       uint8_t *PE_RESTRICT counts) {
    memset(counts, 0, PE_LANES);
    for (int i = 0; i < width; i++) {
        const uint8_t *PE_RESTRICT cards = columns[i];
        PE_KEEP_LOOP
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
        int flush = pe_pairs_flush(&ranking->tables, (uint32_t)pe_field(held, suits[lane]), (uint32_t)pe_field(shared, suits[lane]));
        values[lane] = (uint16_t)pe_max(values[lane], flush);
    }
}

enum { PAIRS_AT_ONCE = 6, LOOK_AHEAD = 12 };

PE_INLINE void read_pairs(const uint16_t *PE_RESTRICT table, const uint16_t *PE_RESTRICT rows, pe_column *PE_RESTRICT columns,
                          int count, int lanes, uint16_t *PE_RESTRICT values) {
    EACH_LANE {
        const uint16_t *row = table + rows[lane] * PE_PAIR_COLUMNS, *soon = table + rows[lane + LOOK_AHEAD] * PE_PAIR_COLUMNS;
        PE_PREFETCH(soon + 8), PE_PREFETCH(soon + 40), PE_PREFETCH(soon + 72);
        int best = values[lane];
        PE_UNROLL
        for (int i = 0; i < count; i++) best = pe_max(best, row[columns[i][lane]]);
        values[lane] = (uint16_t)best;
    }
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
            if (waiting == PAIRS_AT_ONCE) read_pairs(table, rows, columns, PAIRS_AT_ONCE, lanes, values), waiting = 0;
        }
    }
    if (waiting > 3) read_pairs(table, rows, columns, 3, lanes, values), memcpy(columns, columns + 3, 2 * PE_LANES), waiting -= 3;
    if (waiting == 3) read_pairs(table, rows, columns, 3, lanes, values);
    else if (waiting) read_pairs(table, rows, columns, 1, lanes, values);
    if (ranking->tables.alert) add_pair_flushes(ranking, hole, holes, board, boards, lanes, values);
}

/* Uniform below `bound`, by Lemire's method on 16 bits a lane. */
KERNEL void draw_below(pe_lane_random *PE_RESTRICT random, uint16_t bound, uint8_t *PE_RESTRICT column) {
    const int lanes = PE_LANES;
    uint16_t bits[PE_LANES], threshold = (uint16_t)(65536 % bound), least = UINT16_MAX;
    uint32_t words[PE_LANES / 2];
    for (int i = 0; i < PE_LANES / 2; i++) {
        uint32_t a = random->s[0][i], b = random->s[1][i], c = random->s[2][i] ^ a, d = random->s[3][i];
        uint32_t result = ((a + d) << 7 | (a + d) >> 25) + a;
        d ^= b;
        random->s[0][i] = a ^ d;
        random->s[1][i] = b ^ c;
        random->s[2][i] = c ^ b << 9;
        random->s[3][i] = d << 11 | d >> 21;
        words[i] = result;
    }
    memcpy(bits, words, sizeof bits);
    EACH_LANE {
        uint16_t low = (uint16_t)(bits[lane] * bound);
        least = low < least ? low : least;
        column[lane] = (uint8_t)(uint16_t)((uint32_t)bits[lane] * bound >> 16);
    }
    if (least >= threshold) return;
    pe_column biased, listed;
    EACH_LANE biased[lane] = (uint16_t)(bits[lane] * bound) < threshold;
    for (int i = pe_list_lanes(biased, lanes, listed); i--;) column[listed[i]] = (uint8_t)pe_below(&random->scalar, bound);
}

/* An index among the cards left after `taken` went, to an index among those before. */
PE_INLINE void step_over(uint8_t *PE_RESTRICT indexes, const uint8_t *PE_RESTRICT taken) {
    for (int lane = 0; lane < PE_LANES; lane++) indexes[lane] += indexes[lane] >= taken[lane];
}

KERNEL void deal(pe_lane_random *random, const uint8_t *stub, int stub_size, uint8_t *const *columns, int taken, int drawn) {
    const int lanes = PE_LANES, width = taken + drawn;
    pe_column sorted[PE_MAX_CARDS], indexes;
    for (int i = taken; i < width; i++) draw_below(random, (uint16_t)(stub_size - i), columns[i]);
    for (int i = width - 2; i >= taken; i--)
        for (int j = i + 1; j < width; j++) step_over(columns[j], columns[i]);
    for (int i = 0; drawn && i < taken; i++) {
        memcpy(indexes, columns[i], PE_LANES);
        for (int j = 0; j < i; j++) EACH_LANE pe_order(&sorted[j][lane], &indexes[lane]);
        memcpy(sorted[i], indexes, PE_LANES);
    }
    for (int i = 0; i < taken; i++)
        for (int j = taken; j < width; j++) step_over(columns[j], sorted[i]);

    /* The stub is mostly consecutive numbers, so adding its few jumps beats looking cards up. */
    uint8_t starts[PE_MAX_CARDS], jumps[PE_MAX_CARDS];
    int jump_count = 0;
    for (int i = 0; i < stub_size; i++) {
        starts[jump_count] = (uint8_t)i;
        jumps[jump_count] = (uint8_t)(stub[i] - (i ? stub[i - 1] + 1 : 0));
        jump_count += jumps[jump_count] != 0;
    }
    for (int i = 0; i < width; i++) {
        uint8_t *PE_RESTRICT cards = columns[i];
        memcpy(indexes, cards, PE_LANES);
        for (int j = 0; j < jump_count; j++) {
            uint8_t start = starts[j], jump = jumps[j];
            EACH_LANE cards[lane] += all_ones_if(indexes[lane] >= start) & jump;
        }
    }
}

KERNEL void mark_winners(uint16_t (*PE_RESTRICT values)[PE_LANES], int seats, int shift, int lanes,
                         uint32_t *PE_RESTRICT outcomes) {
    uint16_t best[PE_LANES], winners[PE_LANES];
    EACH_LANE best[lane] = 1, winners[lane] = 0;
    for (int seat = 0; seat < seats; seat++) EACH_LANE best[lane] = values[seat][lane] > best[lane] ? values[seat][lane] : best[lane];
    for (int seat = 0; seat < seats; seat++) {
        uint16_t bit = (uint16_t)(1 << seat);
        EACH_LANE winners[lane] |= values[seat][lane] == best[lane] ? bit : 0;
    }
    EACH_LANE outcomes[lane] |= (uint32_t)winners[lane] << shift;
}
