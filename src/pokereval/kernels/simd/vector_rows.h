/* Kernels that read hands as they lie in an array, one row after another. */

OPERATION vector two_row_pattern(int pitch) {
    uint8_t pattern[16];
    for (int i = 0; i < 16; i++) pattern[i] = (uint8_t)(i / 2 + i % 2 * pitch);
    return load_table(pattern);
}

/* Loads the first eight cards of VECTOR_BYTES rows, as eight vectors. */
OPERATION void load_rows(const uint8_t *rows, int pitch, vector pattern, vector *cards) {
    vector a[8], b[8];
    prefetch_ahead(rows, VECTOR_BYTES * pitch);
    PE_REPEAT(i, 8, a[i] = look_up(load_two_rows(rows, pitch, i), pattern));
    PE_REPEAT(i, 4, {
        b[i] = ZIP_LOW(16, a[2 * i], a[2 * i + 1]);
        b[i + 4] = ZIP_HIGH(16, a[2 * i], a[2 * i + 1]);
    });
    PE_REPEAT(i, 4, {
        a[i + (i & 2)] = ZIP_LOW(32, b[2 * i], b[2 * i + 1]);
        a[i + (i & 2) + 2] = ZIP_HIGH(32, b[2 * i], b[2 * i + 1]);
    });
    PE_REPEAT(i, 8, cards[i] = zip_halves(a[i & ~1], a[i | 1], i % 2));
}

KERNEL void transpose(const uint8_t *rows, int pitch, int width, int lanes, pe_column *columns) {
    const vector pattern = two_row_pattern(pitch);
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector cards[8];
        load_rows(rows + lane * pitch, pitch, pattern, cards);
        PE_REPEAT(i, 8, if (i < width) store(columns[i] + lane, cards[i]));
    }
}

/* Returns whether every card is in the deck, and no row has one twice. */
OPERATION bool all_good(const pe_deck *deck, const vector *cards, int width) {
    vector highest = splat(deck->highest), lowest = splat(deck->lowest), largest = highest, smallest = lowest;
    PE_REPEAT(i, width, largest = max8(largest, cards[i]));
    if (deck->lowest) PE_REPEAT(i, width, smallest = min8(smallest, cards[i]));
    mask good = equal(bit_or(bit_xor(largest, highest), bit_xor(smallest, lowest)), splat(0));
    PE_REPEAT(i, width, PE_REPEAT(j, i, good = and_not_equal(good, cards[i], cards[j])));
    return all_true(good);
}

/* The cards stay in registers from the array to the value, so waiting for memory overlaps the arithmetic. */
OPERATION int64_t high_rows(const uint8_t *rows, int width, int64_t count, uint16_t *values) {
    const vector pattern = two_row_pattern(width);
    int64_t done = 0;
    for (; done + VECTOR_BYTES <= count; done += VECTOR_BYTES) {
        vector cards[8];
        load_rows(rows + done * width, width, pattern, cards);
        if (PE_UNLIKELY(!all_good(&(pe_deck){.highest = PE_JOKER - 1}, cards, width))) break;
        PE_REPEAT(i, 7 - width, cards[width + i] = splat(PE_MISSING));
        store_high(cards, values + done);
    }
    return done;
}

/* Values rows under a ranking other than standard high. An unusual hand is read again from a copy, which no other
   thread can change. */
OPERATION int64_t look_up_rows(const pe_ranking *ranking, const uint8_t *rows, int width, bool has_wilds, int64_t count,
                               uint16_t *values) {
    const vector pattern = two_row_pattern(width);
    pe_column copy[PE_HASHED_CARDS];
    const uint8_t *columns[PE_HASHED_CARDS];
    PE_REPEAT(i, width, columns[i] = copy[i]);
    int64_t done = 0;
    for (; done + PE_LANES <= count; done += PE_LANES) {
        lookups found;
        for (int lane = 0; lane < PE_LANES; lane += VECTOR_BYTES) {
            vector cards[8];
            load_rows(rows + (done + lane) * width, width, pattern, cards);
            if (PE_UNLIKELY(!all_good(&ranking->deck, cards, width))) return done;
            PE_REPEAT(i, width, store(copy[i] + lane, cards[i]));
            find_lookups(ranking, cards, width, has_wilds, lane, &found, values + done);
        }
        finish_lookups(ranking, columns, width, PE_LANES, &found, values + done);
    }
    return done;
}

KERNEL int64_t rank_rows(const pe_ranking *ranking, const uint8_t *rows, int width, int64_t count, uint16_t *values) {
    if (ranking->standard && width == 5) return high_rows(rows, 5, count, values);
    if (ranking->standard && width == 6) return high_rows(rows, 6, count, values);
    if (ranking->standard && width == 7) return high_rows(rows, 7, count, values);
    if (ranking->tables.suit_rule == PE_BADUGI) return 0;
    if (width == 5) return look_up_rows(ranking, rows, 5, any_wilds(ranking), count, values);
    if (width == 7 && any_wilds(ranking)) return look_up_rows(ranking, rows, 7, true, count, values);
    return width == 7 ? look_up_rows(ranking, rows, 7, false, count, values) : 0;
}
