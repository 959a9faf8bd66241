/* Kernels in plain C, shaped so that the compiler vectorises them for the backend that includes this file. */
#include "pairs.h"

#define EACH_LANE for (int lane = 0; lane < lanes; lane++)

/* A negative number has high bits set, so signed and unsigned types narrow alike. */
#define NARROW(type)                                                                   \
    for (int i = 0; i < count; i++) {                                                  \
        type number;                                                                   \
        memcpy(&number, (const char *)numbers + (size_t)i * sizeof number, sizeof number); \
        bytes[i] = (uint8_t)(number >> 6 ? PE_BAD : number);                           \
    }

KERNEL void narrow(const void *PE_RESTRICT numbers, int item_size, int count, uint8_t *PE_RESTRICT bytes) {
    if (item_size == 2) NARROW(uint16_t)
    else if (item_size == 4) NARROW(uint32_t)
    else NARROW(uint64_t)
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

KERNEL void count_suit(const uint8_t *const *columns, int width, const uint8_t *PE_RESTRICT suits, int lanes,
                       uint8_t *PE_RESTRICT counts) {
    memset(counts, 0, PE_LANES);
    for (int i = 0; i < width; i++) {
        const uint8_t *PE_RESTRICT cards = columns[i];
        EACH_LANE counts[lane] += (cards[lane] & 3) == suits[lane];
    }
}

KERNEL void add_pair_flushes(const pe_ranking *ranking, const uint8_t *const *hole, int holes,
                             const uint8_t *const *board, int boards, int lanes, uint16_t *PE_RESTRICT values) {
    /* Three of five cards outvote the rest on each bit of the suit. */
    pe_column low_votes = {0}, high_votes = {0}, suits, in_hole, on_board, flushed;
    for (int i = 0; i < boards; i++) {
        const uint8_t *PE_RESTRICT cards = board[i];
        EACH_LANE low_votes[lane] += cards[lane] & 1, high_votes[lane] += cards[lane] & 2;
    }
    EACH_LANE suits[lane] = (uint8_t)((low_votes[lane] > 2) + 2 * (high_votes[lane] > 4));
    count_suit(hole, holes, suits, lanes, in_hole);
    count_suit(board, boards, suits, lanes, on_board);
    EACH_LANE in_hole[lane] = (in_hole[lane] >= 2) & (on_board[lane] >= 3);
    int count = 0;
    EACH_LANE flushed[count] = (uint8_t)lane, count += in_hole[lane];
    for (int i = 0; i < count; i++) {
        int lane = flushed[i];
        pe_hand held = {0, 0}, shared = {0, 0};
        for (int j = 0; j < holes; j++) held.suits += ranking->suits[hole[j][lane]];
        for (int j = 0; j < boards; j++) shared.suits += ranking->suits[board[j][lane]];
        int flush = pe_pairs_flush(&ranking->tables, (uint32_t)pe_field(held, suits[lane]), (uint32_t)pe_field(shared, suits[lane]));
        values[lane] = (uint16_t)pe_max(values[lane], flush);
    }
}

enum { PAIRS_AT_ONCE = 6 };

PE_INLINE void read_pairs(const uint16_t *PE_RESTRICT table, const uint16_t *PE_RESTRICT rows, pe_column *PE_RESTRICT columns,
                          int count, int lanes, uint16_t *PE_RESTRICT values) {
    EACH_LANE {
        const uint16_t *row = table + rows[lane] * PE_PAIR_COLUMNS;
        int best = values[lane];
        PE_UNROLL
        for (int i = 0; i < count; i++) best = pe_max(best, row[columns[i][lane]]);
        values[lane] = (uint16_t)best;
    }
}

KERNEL void pairs(const pe_ranking *ranking, const uint16_t *table, const uint8_t *const *hole, int holes,
                  const uint8_t *const *board, int boards, int lanes, uint16_t *PE_RESTRICT values) {
    pe_column ranks[PE_HAND_SIZE], columns[PAIRS_AT_ONCE];
    uint16_t rows[PE_LANES];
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
    for (int i = 0; i < PE_LANES / 2; i++) {
        uint32_t a = random->s[0][i], b = random->s[1][i], c = random->s[2][i] ^ a, d = random->s[3][i];
        uint32_t result = ((a + d) << 7 | (a + d) >> 25) + a;
        d ^= b;
        random->s[0][i] = a ^ d;
        random->s[1][i] = b ^ c;
        random->s[2][i] = c ^ b << 9;
        random->s[3][i] = d << 11 | d >> 21;
        memcpy(&bits[2 * i], &result, sizeof result);
    }
    EACH_LANE {
        uint16_t low = (uint16_t)(bits[lane] * bound);
        least = low < least ? low : least;
        column[lane] = (uint8_t)(uint16_t)((uint32_t)bits[lane] * bound >> 16);
    }
    if (least >= threshold) return;
    EACH_LANE if ((uint16_t)(bits[lane] * bound) < threshold) column[lane] = (uint8_t)pe_below(&random->scalar, bound);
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
