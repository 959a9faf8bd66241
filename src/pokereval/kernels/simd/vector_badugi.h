/* Finds the best badugi among up to PE_MAX_BADUGI_CARDS natural cards, some of which may be missing.

   A badugi pairs ranks off with suits. The sets of ranks that can be paired off form a matroid, so the best comes from
   taking each rank, lowest first, if it still fits. Which suit a rank should take is not known until later, so a lane
   keeps every set of suits that its ranks so far could use. Those sets are all of one size, so whether one holds spades
   follows from its other three suits. That leaves eight sets, one for each bit of a byte. */

/* Returns the sets that `sets` become when a rank takes one of its `suits`. `lacking_spades` has a bit for each set
   that holds no spade. */
OPERATION vector with_rank(vector sets, vector suits, vector lacking_spades) {
    static const uint8_t clubs[16] = {0, 0x55, 0, 0x55, 0, 0x55, 0, 0x55, 0, 0x55, 0, 0x55, 0, 0x55, 0, 0x55};
    static const uint8_t diamonds[16] = {0, 0, 0x33, 0x33, 0, 0, 0x33, 0x33, 0, 0, 0x33, 0x33, 0, 0, 0x33, 0x33};
    static const uint8_t hearts[16] = {0, 0, 0, 0, 15, 15, 15, 15, 0, 0, 0, 0, 15, 15, 15, 15};
    vector by_clubs = SHIFT_LEFT32(bit_and(sets, look_up(load_table(clubs), suits)), 1);
    vector by_diamonds = SHIFT_LEFT32(bit_and(sets, look_up(load_table(diamonds), suits)), 2);
    vector by_hearts = SHIFT_LEFT32(bit_and(sets, look_up(load_table(hearts), suits)), 4);
    vector by_spades = keep(greater(suits, splat(7)), bit_and(sets, lacking_spades));
    return bit_or(bit_or(by_clubs, by_diamonds), bit_or(by_hearts, by_spades));
}

/* Writes the ranks that play, as bits. The `cards` are in rising order, with the aces first if they are low. */
OPERATION void play_badugi(const vector *cards, int width, const uint8_t (*rank_bytes)[16], uint16_t *ranks) {
    const vector zero = splat(0);
    vector sets = splat(1), lacking_spades = splat(0x69), waiting = zero, low = zero, high = zero;
    vector rank = bit_and(SHIFT_RIGHT32(cards[0], 2), splat(15));
    PE_REPEAT(i, width, {
        vector suits = bit_or(waiting, suit_of(cards[i]));
        vector next_rank = i + 1 < width ? bit_and(SHIFT_RIGHT32(cards[i + 1], 2), splat(15)) : splat(16);
        /* A rank's suits wait for its last card. */
        waiting = keep(equal(rank, next_rank), suits);
        vector grown = with_rank(sets, bit_xor(suits, waiting), lacking_spades);
        mask is_left_out = equal(grown, zero);
        sets = blend(is_left_out, sets, grown);
        lacking_spades = bit_xor(lacking_spades, drop(is_left_out, splat(0xFF)));
        low = bit_or(low, drop(is_left_out, look_up(load_table(rank_bytes[0]), rank)));
        high = bit_or(high, drop(is_left_out, look_up(load_table(rank_bytes[1]), rank)));
        rank = next_rank;
    });
    store_pairs(ranks, low, high);
}

OPERATION void find_badugis(bool ace_low, const uint8_t *const *columns, int width, int lanes, uint16_t *ranks) {
    /* These are the two bytes of each rank's bit, first with aces high and then with aces low. */
    static const uint8_t rank_bytes[2][2][16] = {
        {{1, 2, 4, 8, 16, 32, 64, 128}, {0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16}},
        {{0, 1, 2, 4, 8, 16, 32, 64, 128}, {16, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8}}};
    for (int lane = 0; lane < lanes; lane += VECTOR_BYTES) {
        vector cards[PE_MAX_BADUGI_CARDS];
        PE_REPEAT(i, width, {
            vector card = load(columns[i] + lane), raised = add(card, splat(4));
            /* A missing card is negative, and stays as it is. */
            vector turned = blend(greater(card, splat(4 * PE_ACE - 1)), subtract(card, splat(4 * PE_ACE)), raised);
            cards[i] = ace_low ? blend(greater(splat(0), card), card, turned) : card;
            PE_REPEAT(j, i, order(cards, i, j));
        });
        play_badugi(cards, width, rank_bytes[ace_low], ranks + lane);
    }
}

KERNEL void badugi(const pe_tables *tables, const uint8_t *const *columns, int width, int lanes, uint16_t *values) {
    const uint8_t *padded[PE_MAX_BADUGI_CARDS];
    for (int i = 0; i < PE_MAX_BADUGI_CARDS; i++) padded[i] = i < width ? columns[i] : pe_missing_column;
    /* With a constant width, every card stays in a register. */
    if (width <= 4) find_badugis(tables->ace_low, padded, 4, lanes, values);
    else if (width == 5) find_badugis(tables->ace_low, padded, 5, lanes, values);
    else if (width <= 7) find_badugis(tables->ace_low, padded, 7, lanes, values);
    else find_badugis(tables->ace_low, padded, PE_MAX_BADUGI_CARDS, lanes, values);
    const uint16_t *by_ranks = tables->suited;
    for (uint16_t *at = values; at < values + lanes; at += 8) PE_REPEAT(i, 8, at[i] = by_ranks[at[i]]);
}
