/* Values five or seven cards under any ranking but badugi. Some cards may be missing. Vectors add up each hand's key
   and find its flush, which leaves two table reads a hand, and a third for a flush. pe_ranking describes the tables by
   digit. */

typedef struct {
    uint32_t keys[PE_LANES];   /* in the order that store_keys gives */
    uint16_t suited[PE_LANES]; /* a flush's place in that table */
    pe_column is_flush, is_unusual;
} lookups;

OPERATION vector sum_by_digit(const uint8_t *table, const vector *digits, int width) {
    vector entries = load_table(table), sum = look_up(entries, digits[0]);
    PE_REPEAT(i, width - 1, sum = add(sum, look_up(entries, digits[i + 1])));
    return sum;
}

/* Joins four vectors of bytes into four of 32-bit numbers. Vector i has lanes 4 * i to 4 * i + 3 of each part. */
OPERATION void join_bytes(const vector *bytes, vector *numbers) {
    vector a = ZIP_LOW(8, bytes[0], bytes[1]), b = ZIP_LOW(8, bytes[2], bytes[3]);
    vector c = ZIP_HIGH(8, bytes[0], bytes[1]), d = ZIP_HIGH(8, bytes[2], bytes[3]);
    numbers[0] = ZIP_LOW(16, a, b), numbers[1] = ZIP_HIGH(16, a, b);
    numbers[2] = ZIP_LOW(16, c, d), numbers[3] = ZIP_HIGH(16, c, d);
}

OPERATION void store_keys(const pe_ranking *ranking, const vector *digits, int width, uint32_t *keys) {
    vector sums[4], low[4], high[4];
    PE_REPEAT(i, 4, sums[i] = sum_by_digit(ranking->low_key_bits[i], digits, width));
    join_bytes(sums, low);
    PE_REPEAT(i, 3, sums[i] = sum_by_digit(ranking->high_key_bits[i], digits, width));
    sums[3] = splat(0);
    join_bytes(sums, high);
    PE_REPEAT(i, 4, store((uint8_t *)keys + i * VECTOR_BYTES, add32(low[i], SHIFT_LEFT32(high[i], PE_LOW_KEY_BITS))));
}

/* Values one vector of keys by their ranks alone. */
OPERATION void read_plain(const uint16_t *plain, const uint32_t *keys, uint16_t *values) {
    for (const uint32_t *part = keys; part < keys + VECTOR_BYTES / 4; part += 4, values += 16)
        PE_REPEAT(i, 16, values[i] = plain[pe_slot(part[i / 4 * (VECTOR_BYTES / 4) + i % 4])]);
}

/* Finds each lane's flush. If wild cards give a lane a choice of suits, it is marked as unusual, and valued later. */
OPERATION void store_flushes(const vector *digits, const vector *suits, int width, int lane, lookups *found) {
    static const uint8_t low_byte[16] = {0, 1, 2, 4, 8, 16, 32, 64, 128};
    static const uint8_t high_byte[16] = {[9] = 1, 2, 4, 8, 16, [PE_WILD_DIGIT] = PE_RANK_MASKS >> 8};
    static const uint8_t one_suit[16] = {[1] = 1, [2] = 1, [4] = 1, [8] = 1};
    static const uint8_t several_suits[16] = {0, 0, 0, 1, 0, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1};
    vector flush = find_flush(suits), playing[PE_HASHED_CARDS];
    PE_REPEAT(i, width, playing[i] = keep_if_overlap(suits[i], flush, digits[i]));
    store_pairs(found->suited + lane, sum_by_digit(low_byte, playing, width), sum_by_digit(high_byte, playing, width));
    store(found->is_flush + lane, look_up(load_table(one_suit), flush));
    store(found->is_unusual + lane, look_up(load_table(several_suits), flush));
}

/* Flags the lanes that have a bug, or `enough` cards of one suit. Each byte counts two suits. */
OPERATION void flag_suited(const vector *digits, const vector *suits, int enough, int width, uint8_t *flags) {
    static const uint8_t first_two[16] = {[1] = 1, [2] = 16, [15] = 17}, last_two[16] = {[4] = 1, [8] = 16, [15] = 17};
    vector bias = splat((8 - enough) * 17);
    vector counts =
        bit_or(add(sum_by_digit(first_two, suits, width), bias), add(sum_by_digit(last_two, suits, width), bias));
    mask is_unusual = not_equal(bit_and(counts, splat(0x88)), splat(0));
    PE_REPEAT(i, width, is_unusual = mask_or(is_unusual, equal(digits[i], splat(PE_BUG_DIGIT))));
    store(flags, keep(is_unusual, splat(1)));
}

/* Finds the keys and flushes of one vector of hands, which starts at this `lane` of a block. */
OPERATION void find_lookups(const pe_ranking *ranking, const vector *cards, int width, bool has_wilds, int lane,
                            lookups *found, uint16_t *values) {
    const pe_tables *tables = &ranking->tables;
    vector digits[PE_HASHED_CARDS], suits[PE_HASHED_CARDS];
    suits[5] = suits[6] = splat(0);
    PE_REPEAT(i, width, {
        digits[i] = digit_of(cards[i]), suits[i] = suit_of(cards[i]);
        if (has_wilds) {
            /* A wild card's digit is also the bits of all four suits. */
            vector wild_suits = look_up(load_table(ranking->wild_suits), digits[i]);
            vector wild = keep_if_overlap(wild_suits, suits[i], splat(PE_WILD_DIGIT));
            digits[i] = bit_or(digits[i], wild), suits[i] = bit_or(suits[i], wild);
        }
    });
    store_keys(ranking, digits, width, found->keys + lane);
    if (ranking->has_simple_flushes) store_flushes(digits, suits, width, lane, found);
    else if (tables->suit_flags) flag_suited(digits, suits, pe_suited_cards(tables), width, found->is_unusual + lane);
    /* The table is read one vector behind, so that the cache misses overlap the arithmetic. */
    if (lane) read_plain(tables->plain, found->keys + lane - VECTOR_BYTES, values + lane - VECTOR_BYTES);
}

/* Finishes the values, once the whole block has been through find_lookups. */
KERNEL void finish_lookups(const pe_ranking *ranking, const uint8_t *const *columns, int width, int lanes,
                           const lookups *found, uint16_t *values) {
    const pe_tables *tables = &ranking->tables;
    const uint16_t *suited = tables->suited;
    pe_column listed;
    read_plain(tables->plain, found->keys + lanes - VECTOR_BYTES, values + lanes - VECTOR_BYTES);
    if (!tables->suit_flags) return;
    for (int i = ranking->has_simple_flushes ? pe_list_lanes(found->is_flush, lanes, listed) : 0; i--;)
        values[listed[i]] = (uint16_t)pe_max(values[listed[i]], suited[found->suited[listed[i]]]);
    for (int i = pe_list_lanes(found->is_unusual, lanes, listed); i--;) {
        int lane = listed[i];
        pe_hand hand = {0, 0};
        for (int j = 0; j < width; j++) hand = pe_add(hand, pe_card(ranking, columns[j][lane]));
        values[lane] = (uint16_t)pe_with_suits(tables, hand, values[lane]);
    }
}

PE_INLINE bool any_wilds(const pe_ranking *ranking) { return ranking->wild || ranking->deck.jokers; }

OPERATION void look_up_columns(const pe_ranking *ranking, const uint8_t *const *columns, int width, bool has_wilds,
                               int lanes, uint16_t *values) {
    lookups found;
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector cards[PE_HASHED_CARDS];
        PE_REPEAT(i, width, cards[i] = load(columns[i] + lane));
        find_lookups(ranking, cards, width, has_wilds, lane, &found, values);
    }
    finish_lookups(ranking, columns, width, lanes, &found, values);
}

/* With a constant width, every card stays in a register. */
KERNEL void by_tables(const pe_ranking *ranking, const uint8_t *const *columns, int width, int lanes,
                      uint16_t *values) {
    if (width == PE_HAND_SIZE) look_up_columns(ranking, columns, PE_HAND_SIZE, any_wilds(ranking), lanes, values);
    else if (any_wilds(ranking)) look_up_columns(ranking, columns, PE_HASHED_CARDS, true, lanes, values);
    else look_up_columns(ranking, columns, PE_HASHED_CARDS, false, lanes, values);
}
