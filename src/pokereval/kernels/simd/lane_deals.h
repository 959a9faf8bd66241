/* Lane kernels that deal at random and find the winners. */
#include "ranking/pairs.h"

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
    for (int i = pe_list_lanes(biased, lanes, listed); i--;)
        column[listed[i]] = (uint8_t)pe_below(&random->scalar, bound);
}

/* An index among the cards left after `taken` went, to an index among those before. */
PE_INLINE void step_over(uint8_t *PE_RESTRICT indexes, const uint8_t *PE_RESTRICT taken) {
    for (int lane = 0; lane < PE_LANES; lane++) indexes[lane] += indexes[lane] >= taken[lane];
}

/* Column i draws a place among the cards that the columns before it leave. Working back from the last, each place then
   steps over every earlier pick at or below it, which makes it a place in the whole stub. No lane needs a deck. */
KERNEL void deal(pe_lane_random *random, const uint8_t *stub, int stub_size, uint8_t *const *columns, int taken,
                 int drawn) {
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
            EACH_LANE cards[lane] += indexes[lane] >= start ? jump : 0;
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
