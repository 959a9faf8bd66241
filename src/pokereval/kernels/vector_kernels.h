/* Kernels written once over the byte operations that each SIMD backend defines.

   load_parts takes each 16-byte part of a vector from `step` bytes further on; look_up and the ZIPs work within such
   parts, and look_up gives 0 for PE_MISSING. greater is signed. sixteen_times needs bytes under 16. */

KERNEL void transpose(const uint8_t *rows, int pitch, int width, int lanes, pe_column *columns) {
    uint8_t pattern[16];
    for (int i = 0; i < 16; i++) pattern[i] = (uint8_t)(i / 2 + i % 2 * pitch);
    const vector interleave_two_rows = load_parts(pattern, 0);
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector a[8], b[8];
        PE_UNROLL
        for (int i = 0; i < 8; i++)
            a[i] = look_up(load_parts(rows + (lane + 2 * i) * pitch, 16 * pitch), interleave_two_rows);
        PE_UNROLL
        for (int i = 0; i < 4; i++) {
            b[i] = ZIP_LOW(16, a[2 * i], a[2 * i + 1]);
            b[i + 4] = ZIP_HIGH(16, a[2 * i], a[2 * i + 1]);
        }
        PE_UNROLL
        for (int i = 0; i < 4; i++) {
            a[i + (i & 2)] = ZIP_LOW(32, b[2 * i], b[2 * i + 1]);
            a[i + (i & 2) + 2] = ZIP_HIGH(32, b[2 * i], b[2 * i + 1]);
        }
        PE_UNROLL
        for (int i = 0; i < 8; i++)
            if (i < width) store(columns[i] + lane, i % 2 ? ZIP_HIGH(64, a[i - 1], a[i]) : ZIP_LOW(64, a[i], a[i + 1]));
    }
}

/* Turns cards into digits (rank + 1, or 0 for no card). Seven cards with a flush hold nothing better in other suits,
   so those cards are dropped, and the hand is then ranked as if suits did not exist. */
OPERATION mask keep_any_flush(const uint8_t *const *columns, int lane, vector *digits) {
    /* A suit's two bits, a nibble apart so that they can be summed, and a third that no missing card has. */
    static const uint8_t spread_suit[16] = {0x80, 0x81, 0x90, 0x91};
    const vector spread = load_parts(spread_suit, 0);
    vector suits[7], votes = splat(0), suited = splat(0);
    PE_UNROLL
    for (int i = 0; i < 7; i++) {
        vector cards = load(columns[i] + lane);
        digits[i] = quarter(add(cards, splat(4)));
        suits[i] = look_up(spread, bits_of(cards, 0x83));
        votes = add(votes, suits[i]);
    }
    /* Five of seven outvote the rest on each bit. */
    vector leading_suit = add(bits_of(quarter(votes), 0x11), splat(0x80));
    PE_UNROLL
    for (int i = 0; i < 7; i++) suited = count_if(equal(suits[i], leading_suit), suited);
    mask no_flush = greater(splat(5), suited);
    PE_UNROLL
    for (int i = 0; i < 7; i++) digits[i] = keep(either(no_flush, equal(suits[i], leading_suit)), digits[i]);
    return greater(suited, splat(4));
}

OPERATION void order(vector *r, int i, int j) {
    vector first = larger(r[i], r[j]);
    r[j] = smaller(r[i], r[j]);
    r[i] = first;
}

OPERATION void sort_falling(vector *r) {
    order(r, 0, 6), order(r, 2, 3), order(r, 4, 5), order(r, 0, 2), order(r, 1, 4), order(r, 3, 6);
    order(r, 0, 1), order(r, 2, 5), order(r, 3, 4), order(r, 1, 2), order(r, 4, 6), order(r, 2, 3);
    order(r, 4, 5), order(r, 1, 2), order(r, 3, 4), order(r, 5, 6);
}

OPERATION mask gap_after(const vector *r, int i) { return greater(subtract(r[i], r[i + 1]), splat(1)); }

/* Any run of four ranks or more passes through the middle card. */
OPERATION mask find_straight(const vector *r, vector *top) {
    *top = choose(gap_after(r, 2), r[3], choose(gap_after(r, 1), r[2], choose(gap_after(r, 0), r[1], r[0])));
    vector bottom = choose(gap_after(r, 3), r[3], choose(gap_after(r, 4), r[4], choose(gap_after(r, 5), r[5], r[6])));
    bottom = larger(bottom, splat(1));
    mask low_ace = both(equal(bottom, splat(1)), equal(r[0], splat(PE_ACE + 1)));
    return greater(count_if(low_ace, subtract(*top, bottom)), splat(3));
}

/* lookup/README.md gives the page and line of each category. */
KERNEL void high(const uint8_t *const *columns, int lanes, uint16_t *values) {
    const vector lead_of_two = load_parts(pe_lead_of_two, 0), lead_of_three = load_parts(pe_lead_of_three, 0);
    const vector zero = splat(0);
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector r[7], paired[6], top;
        mask flush = keep_any_flush(columns, lane, r);
        sort_falling(r);

        /* `a` is the rank of the best group, and `b` that of the best pair beside it. */
        vector pair = zero, trips = zero, b = zero;
        PE_UNROLL
        for (int i = 0; i < 6; i++) pair = larger(pair, paired[i] = keep(equal(r[i], r[i + 1]), r[i]));
        PE_UNROLL
        for (int i = 0; i < 5; i++) trips = larger(trips, smaller(paired[i], paired[i + 1]));
        mask four_alike =
            either(either(equal(r[0], r[3]), equal(r[1], r[4])), either(equal(r[2], r[5]), equal(r[3], r[6])));
        mask has_quads = both(four_alike, greater(r[3], zero)), has_trips = greater(trips, zero);
        vector a = choose(has_quads, r[3], choose(has_trips, trips, pair));
        PE_UNROLL
        for (int i = 0; i < 6; i++) b = larger(b, drop(equal(paired[i], a), paired[i]));
        mask has_pair = greater(a, zero), has_second = greater(b, zero);
        mask first_kicks = greater(r[0], a), second_kicks = greater(r[1], a);

        /* No pair and one pair both end in three single cards. */
        vector c = choose(both(has_pair, first_kicks), r[0], r[2]);
        vector d = choose(both(has_pair, second_kicks), r[1], r[3]);
        vector e = choose(both(has_pair, greater(r[2], a)), r[2], r[4]);
        vector line = add(add(look_up(lead_of_three, c), look_up(lead_of_two, d)), e);
        vector page = add(add(look_up(lead_of_two, r[0]), r[1]), keep(flush, splat(PE_PAGE_FLUSH)));
        page = choose(has_pair, count_if(greater(c, splat(PE_ACE - 1)), add(add(a, a), splat(PE_PAGE_PAIR))), page);

        /* The rest end in two digits, x and y. */
        mask full_house = both(has_trips, has_second);
        vector x = choose(either(full_house, has_quads), a, choose(has_trips, choose(first_kicks, r[0], r[3]), b));
        vector y = choose(first_kicks, r[0], choose(greater(r[2], b), r[2], r[4]));
        y = choose(has_trips, choose(has_second, b, choose(second_kicks, r[1], r[4])), y);
        y = choose(has_quads, choose(first_kicks, r[0], r[4]), y);
        mask grouped = either(has_trips, has_second);
        line = choose(grouped, add(sixteen_times(x), y), line);
        page = choose(grouped, add(a, choose(has_trips, splat(PE_PAGE_TRIPS), splat(PE_PAGE_TWO_PAIR))), page);
        page = choose(has_quads, splat(PE_PAGE_QUADS), choose(full_house, splat(PE_PAGE_FULL_HOUSE), page));

        mask straight = find_straight(r, &top);
        page = choose(straight, choose(flush, splat(PE_PAGE_STRAIGHT_FLUSH), splat(PE_PAGE_STRAIGHT)), page);
        store_pairs(values + lane, choose(straight, top, line), page);
    }
}
