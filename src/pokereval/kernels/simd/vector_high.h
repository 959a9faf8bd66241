/* Values seven vectors of cards under standard high, with no table in memory. Some cards may be missing.

   Once the ranks are sorted, equal ranks are neighbours, so comparing places a fixed distance apart finds pairs, trips
   and quads, and the gaps between neighbours find straights. Each category's two bytes are worked out for every hand,
   worst category first, and each overwrites the last where it applies. */

/* Returns a card's suit as one bit, or 0 for a missing card. */
OPERATION vector suit_of(vector cards) {
    static const uint8_t suit_bits[16] = {1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8, 1, 2, 4, 8};
    return look_up_low(load_table(suit_bits), cards);
}

/* Returns a card's digit, which is its rank + 1. A missing card gives 64, which look_up reads as index 0. x86 cannot
   shift bytes, so (card + 4) / 4 is made of two averages, which round up. */
OPERATION vector digit_of(vector cards) { return average(average(cards, splat(1)), splat(0)); }

/* Returns the suits that come five times or more, as bits. Full adders count all four suits at once. */
OPERATION vector find_flush(const vector *s) {
    vector first = parity(s[0], s[1], s[2]), second = parity(s[3], s[4], s[5]), ones = parity(first, second, s[6]);
    vector a = majority(s[0], s[1], s[2]), b = majority(s[3], s[4], s[5]), c = majority(first, second, s[6]);
    return bit_and(majority(a, b, c), bit_or(parity(a, b, c), ones));
}

/* Turns cards into digits (rank + 1, or 0 for no card). Seven cards with a flush hold nothing better in other suits,
   so those cards are dropped, and the hand is then ranked as if suits did not exist. */
OPERATION vector keep_any_flush(const vector *cards, vector *digits) {
    static const uint8_t suits_that_play[16] = {[0] = 15, [1] = 1, [2] = 2, [4] = 4, [8] = 8};
    vector suits[7];
    PE_REPEAT(i, 7, suits[i] = suit_of(cards[i]));
    vector flush = find_flush(suits), playing = look_up(load_table(suits_that_play), flush);
    PE_REPEAT(i, 7, digits[i] = keep_if_overlap(suits[i], playing, digit_of(cards[i])));
    return flush;
}

OPERATION void order(vector *r, int i, int j) {
    vector first = max8(r[i], r[j]);
    r[j] = min8(r[i], r[j]);
    r[i] = first;
}

OPERATION void sort_falling(vector *r) {
    order(r, 0, 6), order(r, 2, 3), order(r, 4, 5), order(r, 0, 2), order(r, 1, 4), order(r, 3, 6);
    order(r, 0, 1), order(r, 2, 5), order(r, 3, 4), order(r, 1, 2), order(r, 4, 6), order(r, 2, 3);
    order(r, 4, 5), order(r, 1, 2), order(r, 3, 4), order(r, 5, 6);
}

/* Marks the lanes that have no `size` cards of one rank starting at place i or at place i + 1. */
OPERATION mask no_group(const vector *r, int size, int i) {
    return and_not_equal(not_equal(r[i], r[i + size - 1]), r[i + 1], r[i + size]);
}

/* Finds the two highest ranks that are held twice or more. Every pair has a card at place 1, 3 or 5. */
OPERATION vector find_pairs(const vector *r, vector *second) {
    vector last = drop(no_group(r, 2, 4), r[5]), later = blend(no_group(r, 2, 2), last, r[3]);
    vector first = blend(no_group(r, 2, 0), later, r[1]);
    *second = blend(greater(first, later), later, keep(greater(first, last), last));
    return first;
}

OPERATION vector find_trips(const vector *r) {
    return blend(and_not_equal(no_group(r, 3, 0), r[2], r[4]), drop(no_group(r, 3, 3), r[4]), r[2]);
}

OPERATION vector find_quads(const vector *r) {
    return drop(and_not_equal(and_not_equal(no_group(r, 4, 0), r[2], r[5]), r[3], r[6]), r[3]);
}

OPERATION mask gap_after(const vector *r, int i) { return greater(subtract(r[i], r[i + 1]), splat(1)); }

/* Any run of four ranks or more passes through the middle card. */
OPERATION mask find_straight(const vector *r, vector *top) {
    *top = blend(gap_after(r, 2), r[3], blend(gap_after(r, 1), r[2], blend(gap_after(r, 0), r[1], r[0])));
    vector bottom = blend(gap_after(r, 3), r[3], blend(gap_after(r, 4), r[4], blend(gap_after(r, 5), r[5], r[6])));
    /* A run down to the deuce goes one further with an ace, and no further for a missing card. */
    static const uint8_t unless_ace[16] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0};
    bottom = blend(greater(bottom, splat(1)), bottom, look_up(load_table(unless_ace), r[0]));
    return greater(subtract(*top, bottom), splat(3));
}

/* Stores the values. A value's high byte is its page and its low byte its line, as docs/lookup.md lays them out. */
OPERATION void store_high(const vector *cards, uint16_t *values) {
    const vector lead_of_two = load_table(pe_lead_of_two), lead_of_three = load_table(pe_lead_of_three);
    const vector zero = splat(0);
    vector r[7], second, top;
    vector flush_suit = keep_any_flush(cards, r);
    sort_falling(r);

    /* No pair and one pair both end in three single cards. */
    vector pair = find_pairs(r, &second);
    mask no_pair = equal(pair, zero), flush = greater(flush_suit, zero);
    vector skipped = blend(no_pair, r[0], pair);
    vector c = blend(greater(r[0], skipped), r[0], r[2]);
    vector d = blend(greater(r[1], skipped), r[1], r[3]);
    vector e = blend(greater(r[2], skipped), r[2], r[4]);
    vector line = add(add(look_up(lead_of_three, c), look_up(lead_of_two, d)), e);
    vector page = count_if(greater(c, splat(PE_ACE - 1)), add(add(pair, pair), splat(PE_PAGE_PAIR)));
    page = blend(no_pair, add(look_up(lead_of_two, r[0]), r[1]), page);
    page = add(page, keep(flush, splat(PE_PAGE_FLUSH)));

    /* Two pair, trips, full houses and quads end in two digits, x and y. */
    mask two_pair = greater(second, zero);
    vector x = second, y = blend(greater(r[0], pair), r[0], blend(greater(r[2], second), r[2], r[4]));
    page = blend(two_pair, add(pair, splat(PE_PAGE_TWO_PAIR)), page);

    vector trips = find_trips(r);
    mask has_trips = greater(trips, zero);
    vector beside_trips = blend(greater(pair, trips), pair, second);
    x = blend(has_trips, blend(two_pair, trips, blend(greater(r[0], trips), r[0], r[3])), x);
    y = blend(has_trips, blend(two_pair, beside_trips, blend(greater(r[1], trips), r[1], r[4])), y);
    page = blend(has_trips, blend(two_pair, splat(PE_PAGE_FULL_HOUSE), add(trips, splat(PE_PAGE_TRIPS))), page);

    mask has_quads = greater(find_quads(r), zero);
    x = blend(has_quads, r[3], x);
    y = blend(has_quads, blend(greater(r[0], r[3]), r[0], r[4]), y);
    page = blend(has_quads, splat(PE_PAGE_QUADS), page);
    line = blend(mask_or(has_trips, two_pair), add(times_sixteen(x), y), line);

    mask straight = find_straight(r, &top);
    page = blend(straight, blend(flush, splat(PE_PAGE_STRAIGHT_FLUSH), splat(PE_PAGE_STRAIGHT)), page);
    store_pairs(values, blend(straight, top, line), page);
}

KERNEL void high(const uint8_t *const *columns, int lanes, uint16_t *values) {
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector cards[7];
        PE_REPEAT(i, 7, cards[i] = load(columns[i] + lane));
        store_high(cards, values + lane);
    }
}
