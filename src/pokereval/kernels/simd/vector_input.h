/* The SIMD kernels that read and check cards. */

/* Each halving keeps every other byte, which is all of a number that can be a card. `all` gathers the bits seen. */
OPERATION vector from_two_bytes(const uint8_t *from, vector *all) {
    vector first = load(from), second = load(from + VECTOR_BYTES);
    *all = bit_or(*all, bit_or(first, second));
    return even_bytes(first, second);
}

OPERATION vector from_four_bytes(const uint8_t *from, vector *all) {
    vector first = from_two_bytes(from, all);
    return even_bytes(first, from_two_bytes(from + 2 * VECTOR_BYTES, all));
}

OPERATION vector from_eight_bytes(const uint8_t *from, vector *all) {
    vector first = from_four_bytes(from, all);
    return even_bytes(first, from_four_bytes(from + 4 * VECTOR_BYTES, all));
}

/* A negative number has high bits set, so signed and unsigned types narrow alike. */
KERNEL bool narrow(const void *numbers, int item_size, int count, uint8_t *bytes) {
    const uint8_t *from = numbers;
    vector all = splat(0);
    int done = 0;
    for (; done + VECTOR_BYTES <= count; done += VECTOR_BYTES, from += item_size * VECTOR_BYTES) {
        prefetch_ahead(from, item_size * VECTOR_BYTES);
        if (item_size == 2) store(bytes + done, from_two_bytes(from, &all));
        else if (item_size == 4) store(bytes + done, from_four_bytes(from, &all));
        else store(bytes + done, from_eight_bytes(from, &all));
    }
    uint8_t card_bits[16] = {0};
    for (int i = 0; i < 16; i += item_size) card_bits[i] = 63;
    bool fits = all_true(equal(bit_and(all, load_table(card_bits)), all));
    for (; done < count; done++, from += item_size) {
        uint64_t number = pe_read_number(from, item_size);
        bytes[done] = (uint8_t)number;
        fits &= number < 64;
    }
    return fits;
}

/* Loads a vector of cards, and raises `highest` to each card's place in the deck. That place wraps round for a card
   below `lowest`. With `gaps`, a missing card becomes `stand_in`, which is no card, so that two missing cards do not
   look like a repeat. */
OPERATION vector next_card(const uint8_t *from, bool gaps, int stand_in, vector lowest, vector *highest) {
    vector card = load(from), place = subtract(card, lowest);
    mask is_missing = equal(card, splat(PE_MISSING));
    *highest = max8(*highest, gaps ? drop(is_missing, place) : place);
    return gaps ? blend(is_missing, splat(stand_in), card) : card;
}

/* Four cards at a time stay in registers, and meet each earlier column once. */
OPERATION bool flag_lanes(const pe_deck *deck, pe_column *columns, int width, bool gaps, int lanes, uint8_t *flags) {
    const vector zero = splat(0), lowest = splat(deck->lowest), span = splat(deck->highest - deck->lowest);
    vector any = zero;
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector highest = zero;
        mask bad = not_equal(zero, zero);
        int i = 0;
        for (; i < width % 4; i++) {
            vector a = next_card(columns[i] + lane, gaps, 64, lowest, &highest);
            for (int j = 0; j < i; j++) bad = mask_or(bad, equal(a, load(columns[j] + lane)));
        }
        for (; i < width; i += 4) {
            vector a = next_card(columns[i] + lane, gaps, 64, lowest, &highest);
            vector b = next_card(columns[i + 1] + lane, gaps, 65, lowest, &highest);
            vector c = next_card(columns[i + 2] + lane, gaps, 66, lowest, &highest);
            vector d = next_card(columns[i + 3] + lane, gaps, 67, lowest, &highest);
            bad = mask_or(bad, mask_or(equal(a, b), mask_or(equal(a, c), equal(a, d))));
            bad = mask_or(bad, mask_or(equal(b, c), mask_or(equal(b, d), equal(c, d))));
            for (int j = 0; j < i; j++) {
                vector earlier = load(columns[j] + lane);
                bad = mask_or(bad, mask_or(mask_or(equal(a, earlier), equal(b, earlier)),
                                           mask_or(equal(c, earlier), equal(d, earlier))));
            }
        }
        vector flag = keep(mask_or(bad, not_equal(min8(highest, span), highest)), splat(0xFF));
        store(flags + lane, flag);
        any = bit_or(any, flag);
    }
    return !all_true(equal(any, zero));
}

KERNEL bool find_suspects(const pe_deck *deck, pe_column *columns, int width, bool gaps, int lanes, uint8_t *flags) {
    if (gaps) return flag_lanes(deck, columns, width, true, lanes, flags);
    return flag_lanes(deck, columns, width, false, lanes, flags);
}
