/* Draws random numbers and deals with SIMD. scalar_deals.h gives the same results in plain C.

   A number below n is the high half of 16 random bits times n. That is Lemire's method: it is exactly even once the
   few products whose low half is under 65536 % n are thrown away.

   To deal, column i draws a place among the cards that the columns before it leave. Working back from the last, each
   place then steps over every earlier pick at or below it, which makes it a place in the whole stub. So no lane needs
   a deck of its own. */

#define ROTATE32(a, bits) bit_or(SHIFT_LEFT32(a, bits), SHIFT_RIGHT32(a, 32 - (bits)))

typedef struct {
    vector a, b, c, d;
} generators;

/* Loads one vector of the generators in a set. `at` is the vector's offset in bytes, within each word of state. */
OPERATION generators load_generators(const pe_lane_random *random, int set, int at) {
    const uint32_t (*s)[PE_GENERATORS] = random->s[set];
    return (generators){load((const uint8_t *)s[0] + at), load((const uint8_t *)s[1] + at),
                        load((const uint8_t *)s[2] + at), load((const uint8_t *)s[3] + at)};
}

OPERATION void store_generators(pe_lane_random *random, int set, int at, generators g) {
    uint32_t (*s)[PE_GENERATORS] = random->s[set];
    store((uint8_t *)s[0] + at, g.a), store((uint8_t *)s[1] + at, g.b);
    store((uint8_t *)s[2] + at, g.c), store((uint8_t *)s[3] + at, g.d);
}

OPERATION vector next_bits(generators *g) {
    vector sum = add32(g->a, g->d), bits = add32(ROTATE32(sum, 7), g->a);
    vector c = bit_xor(g->c, g->a), d = bit_xor(g->d, g->b);
    *g = (generators){bit_xor(g->a, d), bit_xor(g->b, c), bit_xor(c, SHIFT_LEFT32(g->b, 9)), ROTATE32(d, 11)};
    return bits;
}

KERNEL void draw_below(pe_lane_random *random, int bound, int lanes, uint16_t *numbers) {
    const vector bounds = splat16(bound), threshold = splat16(bound ? 65536 % bound : 0), one = splat16(1);
    for (int set = 0; set < 2; set++) {
        for (int at = 0; at < PE_LANE_STEP; at += VECTOR_BYTES) {
            generators g = load_generators(random, set, at);
            for (int first = 2 * PE_GENERATORS * set; first < lanes; first += PE_LANE_STEP) {
                vector bits = next_bits(&g),
                       biased = min16(subtract_saturated16(threshold, low_product16(bits, bounds)), one);
                vector number = min16(add32(high_product16(bits, bounds), low_product16(biased, bounds)), bounds);
                store((uint8_t *)(numbers + first) + at, bound ? number : bits);
            }
            store_generators(random, set, at, g);
        }
    }
}

/* The first set of generators fills the even lanes, and the second the odd ones. */
OPERATION void draw_places(generators *even, generators *odd, uint64_t key, int bound, int threshold, int column,
                           int lane, uint8_t *places) {
    vector bounds = splat16(bound), thresholds = splat16(threshold), a = next_bits(even), b = next_bits(odd);
    store(places, bit_or(high_product16(a, bounds), SHIFT_LEFT32(high_product16(b, bounds), 8)));
    vector biased = bit_or(subtract_saturated16(thresholds, low_product16(a, bounds)),
                           SHIFT_LEFT32(subtract_saturated16(thresholds, low_product16(b, bounds)), 8));
    if (!PE_UNLIKELY(!all_true(equal(biased, splat(0))))) return;
    uint8_t flags[VECTOR_BYTES];
    store(flags, biased);
    for (int i = 0; i < VECTOR_BYTES; i++)
        if (flags[i]) places[i] = pe_draw_again(key, column, lane + i, bound);
}

/* Adds 1 to each place that is at or past an earlier pick. `below` is one less than that pick. */
OPERATION vector step_over(vector places, vector below) { return count_if(greater(places, below), places); }

OPERATION vector cards_at(const uint8_t *stub, vector places) {
    vector cards = look_up_low(load_table(stub), places);
    PE_REPEAT(i, PE_MAX_CARDS / 16 - 1, {
        int part = 16 * (i + 1);
        cards = blend(greater(places, splat(part - 1)), look_up_low(load_table(stub + part), places), cards);
    });
    return cards;
}

OPERATION void places_to_cards(const uint8_t *stub, uint8_t *const *columns, int taken, int width, int lane) {
    vector below[PE_MAX_CARDS];
    for (int i = 0; i < width; i++) {
        vector places = load(columns[i] + lane), own = subtract(places, splat(1));
        if (i < taken) {
            /* The taken places are in the whole stub already. They are kept sorted, to be stepped over in order. */
            for (int j = 0; j < i; j++) {
                mask is_higher = greater(below[j], own);
                vector higher = blend(is_higher, below[j], own);
                below[j] = blend(is_higher, own, below[j]), own = higher;
            }
        } else {
            for (int j = i - 1; j >= taken; j--) places = step_over(places, below[j]);
            for (int j = 0; j < taken; j++) places = step_over(places, below[j]);
        }
        below[i] = own;
        store(columns[i] + lane, cards_at(stub, places));
    }
}

KERNEL void deal(pe_lane_random *random, const uint8_t *stub, int stub_size, uint8_t *const *columns, int taken,
                 int drawn, int lanes) {
    const int width = taken + drawn;
    const uint64_t key = pe_random_bits(&random->scalar);
    int thresholds[PE_MAX_CARDS];
    for (int i = taken; i < width; i++) thresholds[i] = 65536 % (stub_size - i);
    for (int at = 0; at < PE_LANE_STEP; at += VECTOR_BYTES) {
        generators even = load_generators(random, 0, at), odd = load_generators(random, 1, at);
        for (int i = taken; i < width; i++)
            for (int lane = at; lane < lanes; lane += PE_LANE_STEP)
                draw_places(&even, &odd, key, stub_size - i, thresholds[i], i, lane, columns[i] + lane);
        store_generators(random, 0, at, even), store_generators(random, 1, at, odd);
    }
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) places_to_cards(stub, columns, taken, width, lane);
}
