#include "equity/draws/later_draws.h"

/* The nanoseconds to read one deal, to find a seat's holding, to make one draw, and to consider one new card. */
enum { DEAL_COST = 25, HOLDING_COST = 200, DRAW_COST = 15, CARD_COST = 15 };

int pe_start_later_draws(pe_later_draws *later, const pe_spot *spot) {
    uint64_t unused = UINT64_MAX;
    int needed = 0;
    pe_number_deck(&later->deck, &spot->game->deck);
    later->stub = 0, later->nanoseconds = DEAL_COST;
    for (int i = 0; i < spot->stub_size; i++) later->stub |= pe_take_card(&later->deck, &unused, spot->stub[i]);
    for (int place = 0; place < spot->width; place++) needed += spot->cards[place] == PE_MISSING;
    for (pe_drawing_seat *seat = later->seats; seat < later->seats + later->seat_count; seat++) {
        const uint8_t *cards = spot->cards + spot->seat_at[seat->seat];
        const int size = spot->seats[seat->seat].count;
        seat->known = 0;
        for (int i = 0; i < size; i++)
            if (cards[i] != PE_MISSING) seat->known |= pe_take_card(&later->deck, &unused, cards[i]);
        seat->max_drawn = size - (seat->lengths ? pe_lowest_bit(seat->lengths) : pe_count_bits(seat->known));
        needed += (later->draws - 1) * seat->max_drawn;
        later->nanoseconds +=
            (seat->lengths ? HOLDING_COST : 0) + (later->draws - 1) * (DRAW_COST + CARD_COST * seat->max_drawn);
    }
    return needed;
}

uint64_t pe_read_first_draw(const pe_spot *spot, pe_column *columns, int lane, uint64_t *hands) {
    const pe_later_draws *later = spot->later_draws;
    uint64_t left = later->stub;
    for (int seat = 0; seat < spot->seat_count; seat++) {
        pe_column *own = columns + spot->seat_at[seat];
        hands[seat] = 0;
        for (uint32_t places = spot->seats[seat].undealt; places; places &= places - 1)
            hands[seat] |= pe_take_card(&later->deck, &left, own[pe_lowest_bit(places)][lane]);
    }
    for (int i = 0; i < later->seat_count; i++) hands[later->seats[i].seat] |= later->seats[i].known;
    return left;
}

/* Returns the weight of a holding of `length` cards, or 0 if the seat's range lacks it. The search is binary. */
static double weight_of_holding(const pe_numbered_deck *deck, const pe_drawing_seat *seat, uint64_t holding,
                                int length) {
    uint64_t cards = 0;
    for (; holding; holding &= holding - 1) cards |= pe_bit(deck->cards[pe_lowest_bit(holding)]);
    const uint64_t key = (uint64_t)length << PE_HOLDING_SHIFT | pe_hand_index(cards);
    size_t at = 0;
    for (size_t count = seat->holding_count; count > 1; count -= count / 2)
        at += seat->keys[at + count / 2] <= key ? count / 2 : 0;
    return seat->keys[at] == key ? seat->weights[at] : 0;
}

int pe_list_given_cards(const pe_later_draws *later, const pe_drawing_seat *seat, uint64_t hand,
                        pe_given_cards *found) {
    double total = 0;
    int count = 0;
    /* This entry is the answer for a seat without a range, and for a deal of weight 0, whose hand may not be in the
       range. */
    found[0] = (pe_given_cards){seat->lengths ? hand : seat->known, 1};
    for (uint64_t subset = seat->lengths ? hand : 0; subset; subset = (subset - 1) & hand) {
        const int length = pe_count_bits(subset);
        const double weight = seat->lengths >> length & 1 ? weight_of_holding(&later->deck, seat, subset, length) : 0;
        if (weight > 0) found[count++] = (pe_given_cards){subset, weight}, total += weight;
    }
    for (int i = 0; i < count; i++) found[i].chance /= total;
    return pe_max(count, 1);
}

static uint64_t pick_given_cards(const pe_later_draws *later, const pe_drawing_seat *seat, uint64_t hand,
                                 pe_random *random) {
    pe_given_cards ways[PE_MAX_HOLDINGS];
    int last = pe_list_given_cards(later, seat, hand, ways) - 1, i = 0;
    for (double point = last ? pe_uniform(random) : 0; i < last && point >= ways[i].chance; i++)
        point -= ways[i].chance;
    return ways[i].given;
}

/* Returns which of the `drawn` cards to keep, in a hand that is under its target. At least one is always discarded. */
static uint64_t cards_to_keep(const pe_numbered_deck *deck, const pe_drawing_seat *seat, uint64_t given,
                              uint64_t drawn) {
    uint64_t useful = 0, kept = 0;
    int best = 0;
    if (!(drawn & (drawn - 1))) return 0;
    for (uint64_t left = drawn; left; left &= left - 1) {
        const uint64_t card = left & (0 - left);
        useful |= pe_prospect(deck, seat->prospects, given | card) >= seat->target ? card : 0;
    }
    if (!(useful & (useful - 1))) return useful;
    for (uint64_t subset = useful; subset; subset = (subset - 1) & useful) {
        const int count = pe_count_bits(subset);
        if (subset == drawn || count < best >> 16) continue;
        const int prospect = pe_prospect(deck, seat->prospects, given | subset), merit = count << 16 | prospect;
        const uint64_t differing = subset ^ kept;
        const bool has_lower_card = subset & differing & (0 - differing);
        if (prospect >= seat->target && (merit > best || (merit == best && has_lower_card)))
            kept = subset, best = merit;
    }
    return kept;
}

/* Removes `count` random cards from the set `left`, and returns them. It tries random card numbers until enough are in
   the set. */
static uint64_t take_at_random(uint64_t *left, int count, pe_random *random) {
    const uint64_t before = *left;
    while (count) {
        uint64_t bits = pe_random_bits(random);
        for (int tries = 0; tries < 10 && count; tries++, bits >>= 6) {
            const uint64_t card = *left & pe_bit((int)(bits & 63));
            *left ^= card, count -= card != 0;
        }
    }
    return before ^ *left;
}

/* Plays one seat's later draws from the cards `left`, and returns its final hand. */
static uint64_t draw_to_target(const pe_later_draws *later, const pe_drawing_seat *seat, uint64_t hand, uint64_t *left,
                               pe_random *random) {
    const uint64_t given = pick_given_cards(later, seat, hand, random);
    for (int draw = 1; draw < later->draws && pe_numbered_value(&later->deck, seat->side, hand) < seat->target;
         draw++) {
        const uint64_t drawn = hand ^ given, discards = drawn ^ cards_to_keep(&later->deck, seat, given, drawn);
        hand ^= discards | take_at_random(left, pe_count_bits(discards), random);
    }
    return hand;
}

void pe_play_later_draws(const pe_spot *spot, pe_column *columns, int count, pe_random *random) {
    const pe_later_draws *later = spot->later_draws;
    for (int lane = 0; lane < count; lane++) {
        uint64_t hands[PE_MAX_SEATS], left = pe_read_first_draw(spot, columns, lane, hands);
        for (const pe_drawing_seat *seat = later->seats; seat < later->seats + later->seat_count; seat++) {
            pe_column *own = columns + spot->seat_at[seat->seat];
            uint64_t cards = draw_to_target(later, seat, hands[seat->seat], &left, random) ^ seat->known;
            for (uint32_t places = spot->seats[seat->seat].undealt; places; places &= places - 1, cards &= cards - 1)
                own[pe_lowest_bit(places)][lane] = later->deck.cards[pe_lowest_bit(cards)];
        }
    }
}
