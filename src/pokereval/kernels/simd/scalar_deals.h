/* Draws random numbers and deals without SIMD. vector_deals.h explains the method, and gives the same results. */

/* Steps one set of generators, which gives 32 numbers. */
PE_INLINE void next_bits(uint32_t (*PE_RESTRICT s)[PE_GENERATORS], uint16_t *PE_RESTRICT bits) {
    uint32_t words[PE_GENERATORS];
    PE_KEEP_LOOP
    for (int i = 0; i < PE_GENERATORS; i++) {
        uint32_t a = s[0][i], b = s[1][i], c = s[2][i] ^ a, d = s[3][i] ^ b, sum = a + s[3][i];
        words[i] = (sum << 7 | sum >> 25) + a;
        s[0][i] = a ^ d, s[1][i] = b ^ c, s[2][i] = c ^ b << 9, s[3][i] = d << 11 | d >> 21;
    }
    memcpy(bits, words, sizeof words);
}

KERNEL void draw_below(pe_lane_random *random, int bound, int lanes, uint16_t *numbers) {
    for (int first = 0; first < lanes; first += 2 * PE_GENERATORS)
        next_bits(random->s[first / (2 * PE_GENERATORS) % 2], numbers + first);
    if (!bound) return;
    uint16_t factor = (uint16_t)bound, threshold = (uint16_t)(65536 % bound);
    EACH_LANE {
        uint16_t low = (uint16_t)((uint32_t)numbers[lane] * factor),
                 high = (uint16_t)((uint32_t)numbers[lane] * factor >> 16);
        numbers[lane] = low < threshold ? factor : high;
    }
}

static void draw_places(pe_lane_random *random, uint64_t key, int bound, int column, int lanes,
                        uint8_t *PE_RESTRICT places) {
    uint16_t numbers[PE_LANES];
    draw_below(random, bound, lanes, numbers);
    for (int first = 0; first < lanes; first += PE_LANE_STEP) {
        for (int i = 0; i < 2 * PE_GENERATORS; i++) {
            places[first + 2 * i] = (uint8_t)numbers[first + i];
            places[first + 2 * i + 1] = (uint8_t)numbers[first + 2 * PE_GENERATORS + i];
        }
    }
    for (uint8_t *biased; (biased = memchr(places, bound, (size_t)lanes));)
        *biased = pe_draw_again(key, column, (int)(biased - places), bound);
}

PE_INLINE void step_over(uint8_t *PE_RESTRICT places, const uint8_t *PE_RESTRICT earlier, int lanes) {
    EACH_LANE places[lane] += places[lane] >= earlier[lane];
}

KERNEL void deal(pe_lane_random *random, const uint8_t *stub, int stub_size, uint8_t *const *columns, int taken,
                 int drawn, int lanes) {
    const int width = taken + drawn;
    const uint64_t key = pe_random_bits(&random->scalar);
    pe_column sorted[PE_JOKER], places;
    for (int i = taken; i < width; i++) draw_places(random, key, stub_size - i, i, lanes, columns[i]);
    for (int i = width - 2; i >= taken; i--)
        for (int j = i + 1; j < width; j++) step_over(columns[j], columns[i], lanes);
    for (int i = 0; drawn && i < taken; i++) {
        memcpy(places, columns[i], (size_t)lanes);
        for (int j = 0; j < i; j++) EACH_LANE pe_sort_two(&sorted[j][lane], &places[lane]);
        memcpy(sorted[i], places, (size_t)lanes);
    }
    for (int i = 0; i < taken; i++)
        for (int j = taken; j < width; j++) step_over(columns[j], sorted[i], lanes);
    for (int i = 0; i < width; i++) EACH_LANE columns[i][lane] = stub[columns[i][lane]];
}
