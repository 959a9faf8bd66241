#include "equity/draws/holds.h"

#include <math.h>
#include <stdlib.h>

#include "base/combinations.h"

/* The bound changes nothing, but shows the compiler that no index is too large. */
PE_INLINE int hand_size(const pe_hold_table *table) { return pe_min(table->size, PE_MAX_HOLD_CARDS); }

/* Returns the sum for a set of so many `cards`. For a complete hand, that is its own payment. */
PE_INLINE double sum_at(const pe_hold_table *table, int cards, uint32_t index) {
    return cards < hand_size(table) ? table->sums[cards][index] : table->payments[table->codes[index]];
}

/* Fills the sums of the sets of so many `cards`, from those of the sets with one card more. */
static void sum_smaller_sets(pe_hold_table *table, int cards) {
    double *sums = table->sums[cards];
    uint32_t count = table->binomials[table->deck_size][cards], larger = 0;
    uint8_t upper[PE_MAX_HOLD_CARDS] = {0, 1, 2, 3, 4};
    /* Larger sets that differ only in their lowest card have consecutive indexes, and so do their subsets that keep
       that card. So each such run is handled at once. */
    for (uint32_t index = 0; index < count; index++, pe_next_combination(cards, upper)) {
        int run = cards ? upper[0] : table->deck_size;
        double run_sums[PE_MAX_CARDS], total = 0;
        for (int lowest = 0; lowest < run; lowest++) total += run_sums[lowest] = sum_at(table, cards + 1, larger++);
        sums[index] += total;
        for (int left_out = 0; total > 0 && left_out < cards; left_out++) {
            double *subsets = sums;
            for (int i = 0; i < cards; i++)
                if (i != left_out) subsets += table->binomials[upper[i]][i + 1 + (i < left_out)];
            for (int lowest = 0; lowest < run; lowest++) subsets[lowest] += run_sums[lowest];
        }
    }
    /* Each hand was counted once for each of its cards that is outside the set. */
    for (uint32_t index = 0; index < count; index++) sums[index] /= table->size - cards;
}

bool pe_sum_payments(pe_hold_table *table) {
    for (int n = 0; n <= table->deck_size; n++)
        for (int k = 0; k <= table->size; k++) table->binomials[n][k] = (uint32_t)pe_choose(n, k);
    for (int card = 0, position = 0; card <= PE_JOKER + 1; card++) {
        while (position < table->deck_size && table->deck[position] < card) position++;
        table->first_position[card] = (uint8_t)position;
    }
    table->max_payment = 0;
    for (int code = 0; code < PE_PAYMENT_CODES; code++)
        table->max_payment = fmax(table->max_payment, table->payments[code]);
    for (int cards = table->size - 1; cards >= 0; cards--) {
        table->sums[cards] = calloc(table->binomials[table->deck_size][cards], sizeof(double));
        if (!table->sums[cards]) return false;
        sum_smaller_sets(table, cards);
    }
    return true;
}

void pe_free_hold_table(pe_hold_table *table) {
    for (int cards = 0; cards < PE_MAX_HOLD_CARDS; cards++) free(table->sums[cards]);
}

/* The hand and the dead cards. */
typedef struct {
    uint64_t positions;
    uint8_t place_bits[PE_MAX_CARDS]; /* for each of those positions, the bit of its place in the hand, or 0 if dead */
} seen_cards;

/* Marks one copy of the card as seen. Returns false if the deck has no more copies of it. */
static bool mark_seen(const pe_hold_table *table, seen_cards *seen, int card, int place_bit) {
    if (card > PE_JOKER) return false;
    for (int position = table->first_position[card]; position < table->first_position[card + 1]; position++) {
        if (seen->positions >> position & 1) continue;
        seen->positions |= pe_bit(position);
        seen->place_bits[position] = (uint8_t)place_bit;
        return true;
    }
    return false;
}

/* Visits every set that adds some of the `higher` positions to a set of so many `cards`, whose `index`, `places` in the
   hand and `sign` are given. Each set's sum is added to the total for its places, and each dead card in the set flips
   the sign. */
static void add_larger_sets(const pe_hold_table *table, const seen_cards *seen, uint64_t higher, int cards,
                            uint32_t index, int places, double sign, double *totals) {
    while (higher) {
        int position = pe_lowest_bit(higher), place_bit = seen->place_bits[position];
        uint32_t larger = index + table->binomials[position][cards + 1];
        double new_sign = place_bit ? sign : -sign;
        totals[places | place_bit] += new_sign * sum_at(table, cards + 1, larger);
        higher &= higher - 1;
        if (higher && cards + 1 < hand_size(table))
            add_larger_sets(table, seen, higher, cards + 1, larger, places | place_bit, new_sign, totals);
    }
}

bool pe_value_holds(const pe_hold_table *table, const uint8_t *hand, const uint8_t *dead, int dead_count,
                    int usual_draw, int draw_with_ace, double *values) {
    seen_cards seen = {0};
    int aces = 0, all = (1 << table->size) - 1;
    for (int place = 0; place < table->size; place++) {
        if (!mark_seen(table, &seen, hand[place], 1 << place)) return false;
        aces |= (hand[place] >> 2 == PE_ACE) << place;
    }
    for (int i = 0; i < dead_count; i++)
        if (!mark_seen(table, &seen, dead[i], 0)) return false;

    /* totals[kept] starts as the sum over the hands that have those cards and no dead one. */
    double totals[1 << PE_MAX_HOLD_CARDS] = {table->sums[0][0]};
    add_larger_sets(table, &seen, seen.positions, 0, 0, 0, 1, totals);
    /* Then, one place at a time, the hands that contain a discard are taken out of it. */
    for (int bit = 1; bit <= all; bit *= 2)
        for (int kept = bit; kept <= all; kept = (kept + 1) | bit) totals[kept ^ bit] -= totals[kept];

    const uint32_t *ways_to_draw = table->binomials[table->deck_size - table->size - dead_count];
    for (int kept = 0; kept <= all; kept++) {
        int drawn = pe_count_bits((uint64_t)(all ^ kept));
        if (drawn > (kept & aces ? draw_with_ace : usual_draw) || !ways_to_draw[drawn]) {
            values[all ^ kept] = NAN;
            continue;
        }
        /* With payments that are not whole numbers, rounding could take a mean just past its bounds. */
        double mean = totals[kept] / ways_to_draw[drawn];
        values[all ^ kept] = mean < 0 ? 0 : mean > table->max_payment ? table->max_payment : mean;
    }
    return true;
}
