/* Values the hands that one lookup cannot settle: flushes, bugs, badugis and hands of more than seven cards. */
#include "ranking/value.h"

static void fill_digit_tables(pe_ranking *ranking, bool bug) {
    for (int digit = 1; digit <= PE_WILD_DIGIT; digit++) {
        uint32_t key = pe_rank_keys[digit == PE_BUG_DIGIT ? PE_ACE : digit == PE_WILD_DIGIT ? PE_WILD : digit - 1];
        for (int byte = 0; byte < 3; byte++, key >>= 8) {
            ranking->low_key_bits[byte][digit] = key % (1 << PE_LOW_KEY_BITS);
            ranking->high_key_bits[byte][digit] = (uint8_t)key >> PE_LOW_KEY_BITS;
        }
        ranking->low_key_bits[3][digit] = (uint8_t)key;
    }
    for (int rank = 0; rank < PE_RANKS; rank++) ranking->wild_suits[rank + 1] = ranking->wild >> 4 * rank & 15;
    ranking->wild_suits[PE_BUG_DIGIT] = !bug;
}

void pe_make_ranking(pe_ranking *ranking, const pe_tables *tables, uint64_t absent, int jokers, bool bug,
                     uint64_t wild) {
    memset(ranking, 0, sizeof *ranking);
    ranking->tables = *tables;
    const int lowest = 4 * tables->lowest_rank, highest = jokers ? PE_JOKER : PE_JOKER - 1;
    const uint64_t cards = (pe_bit(highest + 1) - pe_bit(lowest)) & ~absent;
    ranking->deck = (pe_deck){lowest, highest, tables->copies, jokers, cards, absent != 0};
    ranking->wild = wild;
    ranking->has_simple_flushes = tables->suit_rule == PE_FLUSH_HELPS && tables->size == PE_HAND_SIZE &&
                                  tables->copies == 1 && !tables->four_flush && !bug;
    for (int card = 0; card < 256; card++) ranking->bits[card] = pe_bit(pe_min(card, PE_JOKER + 1));
    ranking->standard = tables->plain == pe_high_plain && !wild && !jokers && !absent;
    for (int card = ranking->deck.lowest; card <= ranking->deck.highest; card++) {
        pe_hand joker = bug ? pe_bug_card() : pe_wild_card();
        pe_hand hand = card == PE_JOKER ? joker : pe_card_under(ranking, card, wild);
        ranking->sums[card] = hand.sum;
        ranking->suits[card] = hand.suits;
    }
    fill_digit_tables(ranking, bug);
}

/* Returns the number of cards in a hand. A wild card or a bug is in all four suit counters, which is three too many. */
static int hand_size(pe_hand hand) {
    int size = -3 * (pe_wilds(hand) + pe_bugs(hand));
    for (int suit = 0; suit < 4; suit++) size += pe_suit_count(hand, suit);
    return size;
}

static int rank_at(const pe_tables *tables, int bit) {
    return tables->copies == 1 ? bit : tables->lowest_rank + bit / 2;
}

/* Writes each card of a hand to `cards`, and returns how many there are. */
static int split_into_cards(const pe_tables *tables, pe_hand hand, pe_hand *cards) {
    int count = 0;
    for (int i = 0; i < pe_wilds(hand); i++) cards[count++] = pe_wild_card();
    for (int i = 0; i < pe_bugs(hand); i++) cards[count++] = pe_bug_card();
    for (int suit = 0; suit < 4; suit++) {
        for (int mask = pe_rank_mask(hand, suit); mask;) {
            int rank = rank_at(tables, pe_lowest_bit((uint32_t)mask));
            cards[count++] = pe_natural_card(tables, rank, suit);
            mask -= pe_rank_unit(tables, rank);
        }
    }
    return count;
}

/* Returns the table's best entry for `key` plus any `wanted` of the `keys`. Equal keys must be next to each other. */
static int best_multiset(const uint16_t *table, const uint32_t *keys, int count, int wanted, uint32_t key) {
    int best = 0;
    for (int i = 0; i + wanted <= count; i++) {
        if (i && keys[i] == keys[i - 1]) continue;
        uint32_t longer = key + keys[i];
        best = pe_max(best, wanted == 1 ? table[pe_slot(longer)]
                                        : best_multiset(table, keys + i + 1, count - i - 1, wanted - 1, longer));
    }
    return best;
}

/* Returns the table's best entry for a hand of any length, ignoring suits. Each bug counts as `bug_symbol`. */
static int best_by_ranks(const pe_tables *tables, const uint16_t *table, pe_hand hand, int bug_symbol) {
    int counts[PE_WILD + 1] = {0}, count = 0;
    uint32_t keys[PE_MAX_CARDS], whole = 0;
    counts[PE_WILD] = pe_wilds(hand);
    counts[bug_symbol] += pe_bugs(hand);
    for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++)
        for (int suit = 0; suit < 4; suit++) counts[rank] += pe_copies_in_mask(tables, pe_rank_mask(hand, suit), rank);
    for (int symbol = 0; symbol <= PE_WILD; symbol++)
        for (int i = 0; i < counts[symbol]; i++) whole += keys[count++] = pe_rank_keys[symbol];
    if (count <= PE_HASHED_CARDS) return table[pe_slot(whole)];
    /* Subsets of seven cards and of a whole hand give the same answer, so this tries whichever are fewer. */
    return best_multiset(table, keys, count, count < 12 ? PE_HASHED_CARDS : tables->size, 0);
}

static int four_flush_entry(const pe_tables *tables, int odd, int mask, int bugs) {
    if (pe_copies_in_mask(tables, mask, PE_ACE) + bugs > tables->copies) return 0;
    return tables->four_flush[odd * PE_RANK_MASKS + mask + bugs * pe_rank_unit(tables, PE_ACE)];
}

/* Returns the value of exactly five cards as a four-flush, or 0 if they make none. */
static int four_flush_of_five(const pe_tables *tables, pe_hand hand) {
    if (!pe_suits_matter(tables, hand.sum)) return 0;
    int best = 0, bugs = pe_bugs(hand);
    for (int suit = 0; suit < 4; suit++) {
        int mask = pe_rank_mask(hand, suit);
        if (pe_suit_count(hand, suit) == 4) {
            int odd = pe_rank_mask(hand, suit ^ 1) | pe_rank_mask(hand, suit ^ 2) | pe_rank_mask(hand, suit ^ 3);
            best = pe_max(best, four_flush_entry(tables, rank_at(tables, pe_lowest_bit((uint32_t)odd)), mask, bugs));
        } else if (pe_suit_count(hand, suit) == 5) {
            if (pe_wilds(hand)) best = pe_max(best, four_flush_entry(tables, PE_WILD, mask, bugs));
            if (bugs) best = pe_max(best, four_flush_entry(tables, PE_ACE, mask, bugs - 1));
        }
    }
    return best;
}

/* Returns the value of exactly five cards in a low where a flush hurts. A wild card can always avoid the flush. */
static int low_of_five(const pe_tables *tables, pe_hand hand) {
    if (pe_suits_matter(tables, hand.sum) && !pe_wilds(hand))
        return tables
            ->suited[pe_rank_mask(hand, 0) | pe_rank_mask(hand, 1) | pe_rank_mask(hand, 2) | pe_rank_mask(hand, 3)];
    return tables->plain[pe_slot(pe_key(hand))];
}

/* Tries every way to add `wanted` of the cards to `held`, and returns the best value. It stops early on reaching
   `ceiling`, which no hand can beat. */
static int best_five(const pe_tables *tables, const pe_hand *cards, int count, int wanted, pe_hand held, int ceiling) {
    int best = 0;
    for (int i = 0; i + wanted <= count && best < ceiling; i++) {
        pe_hand longer = pe_add(held, cards[i]);
        if (wanted > 1)
            best = pe_max(best, best_five(tables, cards + i + 1, count - i - 1, wanted - 1, longer, ceiling));
        else best = pe_max(best, tables->four_flush ? four_flush_of_five(tables, longer) : low_of_five(tables, longer));
    }
    return best;
}

static int search_fives(const pe_tables *tables, pe_hand hand, int ceiling) {
    pe_hand cards[PE_MAX_CARDS];
    int count = split_into_cards(tables, hand, cards);
    return best_five(tables, cards, count, PE_HAND_SIZE, (pe_hand){0, 0}, ceiling);
}

/* Returns the best badugi, by taking from each suit in turn either a card whose rank is not yet `taken`, or none. */
static int best_badugi(const pe_tables *tables, const uint16_t *plane, uint64_t suits, int taken) {
    if (!suits) return plane[taken];
    uint32_t mask = suits & (PE_RANK_MASKS - 1);
    if (tables->copies == 2) mask = (mask | mask >> 1) & 0x555;
    int best = best_badugi(tables, plane, suits >> 16, taken);
    for (mask &= ~(uint32_t)taken; mask; mask &= mask - 1)
        best = pe_max(best, best_badugi(tables, plane, suits >> 16, taken | 1 << pe_lowest_bit(mask)));
    return best;
}

int pe_with_suits(const pe_tables *tables, pe_hand hand, int by_ranks) {
    const uint16_t *plane = tables->suited + pe_min(pe_wilds(hand) + pe_bugs(hand), PE_HAND_SIZE) * PE_RANK_MASKS;
    if (tables->suit_rule == PE_BADUGI) return best_badugi(tables, plane, hand.suits, 0);
    if (tables->suit_rule == PE_FLUSH_HURTS) return search_fives(tables, hand, by_ranks);
    int best = by_ranks;
    for (int suit = 0; suit < 4; suit++) best = pe_max(best, plane[pe_rank_mask(hand, suit)]);
    if (pe_bugs(hand)) best = pe_max(best, best_by_ranks(tables, tables->completed, hand, PE_WILD));
    if (best < tables->best_four_flush) best = pe_max(best, search_fives(tables, hand, tables->best_four_flush));
    return best;
}

int pe_long_value(const pe_tables *tables, pe_hand hand) {
    if (hand_size(hand) <= PE_HASHED_CARDS) return pe_value(tables, hand);
    int by_ranks = tables->suit_rule == PE_BADUGI ? 0 : best_by_ranks(tables, tables->plain, hand, PE_ACE);
    return pe_suits_matter(tables, hand.sum) ? pe_with_suits(tables, hand, by_ranks) : by_ranks;
}

pe_hand pe_sum(const pe_hand *cards, int count) {
    pe_hand hand = {0, 0};
    for (int i = 0; i < count; i++) {
        /* A sixth wild or bug cannot play, and enough of them would overflow their counter. */
        if (i >= PE_HAND_SIZE && !cards[i].suits &&
            (pe_bugs(cards[i]) ? pe_bugs(hand) : pe_wilds(hand)) >= PE_HAND_SIZE)
            continue;
        hand = pe_add(hand, cards[i]);
    }
    return hand;
}

int pe_best_of(const pe_tables *tables, const pe_hand *cards, int count) {
    if (count > PE_HASHED_CARDS + 1) return pe_long_value(tables, pe_sum(cards, count));
    pe_hand hand = {0, 0};
    for (int i = 0; i < count; i++) hand = pe_add(hand, cards[i]);
    if (count <= PE_HASHED_CARDS) return pe_value(tables, hand);
    /* Eight cards are common in home games, so they have a quick path, which leaves out each card in turn. */
    int best = 0;
    PE_REPEAT(i, 8, best = pe_max(best, tables->plain[pe_slot(pe_key(hand) - pe_key(cards[i]))]));
    return pe_suits_matter(tables, hand.sum) ? pe_with_suits(tables, hand, best) : best;
}

int pe_best_of_numbers(const pe_ranking *ranking, const uint8_t *cards, int count) {
    pe_hand held[PE_MAX_CARDS];
    int present = 0;
    for (int i = 0; i < count; i++)
        if (cards[i] != PE_MISSING) held[present++] = pe_card(ranking, cards[i]);
    return present ? pe_best_of(&ranking->tables, held, present) : 0;
}
