#include "ranking/frequencies.h"

#include "base/combinations.h"

static pe_holding holding_of(const pe_ranking *ranking, int mask) {
    const pe_tables *tables = &ranking->tables;
    const uint64_t naturals = ranking->deck.cards & ~ranking->wild;
    pe_holding holding = {.ways = {1, 1, 1, 1}};
    for (int rank = tables->lowest_rank; rank < PE_RANKS; rank++) {
        int copies = pe_copies_in_mask(tables, mask, rank);
        holding.size += copies;
        holding.mask += copies * pe_rank_unit(tables, rank);
        holding.key += (uint32_t)copies * pe_rank_keys[rank];
        for (int suit = 0; suit < 4; suit++)
            holding.ways[suit] *= pe_choose(pe_has_card(naturals, 4 * rank + suit) ? tables->copies : 0, copies);
    }
    return holding;
}

void pe_start_frequencies(pe_frequencies *counter, const pe_ranking *ranking, int size) {
    counter->ranking = ranking;
    counter->size = size;
    counter->bugs = pe_bugs(pe_card(ranking, PE_JOKER)) * ranking->deck.jokers;
    counter->wilds = pe_count_bits(ranking->wild) * ranking->deck.copies + ranking->deck.jokers - counter->bugs;
    counter->suits_alike = true;
    counter->holding_count = 0;
    for (int cards = 0; cards <= size; cards++) {
        counter->starts[cards] = counter->holding_count;
        for (int mask = 0; mask < PE_RANK_MASKS; mask++) {
            if (ranking->deck.copies == 1 && pe_count_bits((uint64_t)mask) != cards) continue;
            pe_holding holding = holding_of(ranking, mask);
            const uint64_t *ways = holding.ways;
            if (holding.mask != mask || holding.size != cards || !(ways[0] | ways[1] | ways[2] | ways[3])) continue;
            counter->suits_alike &= ways[0] == ways[1] && ways[0] == ways[2] && ways[0] == ways[3];
            counter->holdings[counter->holding_count++] = holding;
        }
    }
    counter->starts[size + 1] = counter->holding_count;
}

/* Returns the number of ways in which the four suits can supply these four holdings, which are in decreasing order. */
static uint64_t arrangements(const pe_frequencies *counter, const pe_holding *a, const pe_holding *b,
                             const pe_holding *c, const pe_holding *d) {
    /* Both tables are indexed by which neighbours are equal. Of the 24 ways to give the holdings to the suits, `orders`
       are different, and each of those comes `repeats` times. */
    static const uint8_t repeats[8] = {1, 2, 2, 6, 2, 4, 6, 24}, orders[8] = {24, 12, 12, 4, 12, 6, 4, 1};
    int ties = (a == b) | (b == c) << 1 | (c == d) << 2;
    if (counter->suits_alike) return orders[ties] * a->ways[0] * b->ways[0] * c->ways[0] * d->ways[0];
    static const uint8_t splits[6][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2},
                                         {1, 2, 0, 3}, {1, 3, 0, 2}, {2, 3, 0, 1}};
    uint64_t ways = 0;
    PE_UNROLL
    for (int i = 0; i < 6; i++) {
        const uint8_t *s = splits[i];
        ways += (a->ways[s[0]] * b->ways[s[1]] + a->ways[s[1]] * b->ways[s[0]]) *
                (c->ways[s[2]] * d->ways[s[3]] + c->ways[s[3]] * d->ways[s[2]]);
    }
    return ties ? ways / repeats[ties] : ways;
}

PE_INLINE pe_hand with_holding(pe_hand hand, const pe_holding *holding, int suit) {
    return pe_add(hand, (pe_hand){(uint64_t)holding->key << 32 | (uint64_t)holding->size << 6 * suit,
                                  (uint64_t)holding->mask << 16 * suit});
}

/* Counts every way to finish `hand` with `left` more natural cards, as the third and fourth holdings after a and b. */
static void count_naturals(const pe_frequencies *counter, const pe_holding *b, int left, pe_hand hand,
                           const pe_holding *a, uint64_t ways, uint64_t *counts) {
    const pe_tables *tables = &counter->ranking->tables;
    const pe_holding *all = counter->holdings;
    if (2 * b->size < left) return;
    for (const pe_holding *c = all; c <= b && c->size <= left; c++) {
        int last = left - c->size;
        pe_hand three = with_holding(hand, c, 2);
        for (const pe_holding *d = all + counter->starts[last]; d <= c && d->size == last; d++) {
            pe_hand whole = with_holding(three, d, 3);
            int value = counter->size > PE_HASHED_CARDS ? pe_long_value(tables, whole) : pe_value(tables, whole);
            counts[value] += ways * arrangements(counter, a, b, c, d);
        }
    }
}

void pe_count_hands(const pe_frequencies *counter, int lead, int part, int parts, uint64_t *counts) {
    const pe_holding *a = &counter->holdings[lead];
    for (int second = part; second <= lead; second += parts) {
        const pe_holding *b = &counter->holdings[second];
        int room = counter->size - a->size - b->size;
        if (room < 0) return;
        pe_hand with_bugs = with_holding(with_holding((pe_hand){0, 0}, a, 0), b, 1);
        for (int bugs = 0; bugs <= pe_min(counter->bugs, room); bugs++, with_bugs = pe_add(with_bugs, pe_bug_card())) {
            pe_hand hand = with_bugs;
            for (int wilds = 0; wilds <= pe_min(counter->wilds, room - bugs);
                 wilds++, hand = pe_add(hand, pe_wild_card())) {
                uint64_t ways = pe_choose(counter->bugs, bugs) * pe_choose(counter->wilds, wilds);
                count_naturals(counter, b, room - bugs - wilds, hand, a, ways, counts);
            }
        }
    }
}
