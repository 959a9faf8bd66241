#include "equity/ranges.h"

#include <math.h>

PE_INLINE void put(pe_range *range, int at, int high, int low, double weight) {
    range->low[at] = (uint8_t)low, range->high[at] = (uint8_t)high;
    range->bits[at] = pe_bit(low) | pe_bit(high);
    range->weights[at] = weight;
}

void pe_make_range(pe_range *range, int seat, const double *weights, uint64_t stub) {
    double heaviest = 0, lightest = INFINITY, total = 0;
    int count = 0;
    stub &= pe_bit(PE_JOKER) - 1;
    for (uint64_t highs = stub; highs; highs &= highs - 1) {
        int high = pe_lowest_bit(highs);
        const double *row = weights + pe_combo(high, 0);
        for (uint64_t lows = stub & (pe_bit(high) - 1); lows; lows &= lows - 1) {
            int low = pe_lowest_bit(lows);
            double weight = row[low];
            if (!(weight > 0)) continue;
            put(range, count++, high, low, weight);
            heaviest = weight > heaviest ? weight : heaviest, lightest = weight < lightest ? weight : lightest;
        }
    }
    bool are_all_one = !count || (lightest == 1 && heaviest == 1);
    for (int i = 0; !are_all_one && i < count; i++) total += range->weights[i] /= heaviest;
    range->seat = seat, range->count = count;
    range->total = are_all_one ? count : total, range->lightest = are_all_one ? 1 : lightest / heaviest;
}

void pe_range_of_hand(pe_range *range, int seat, const uint8_t *hand, uint64_t stub) {
    int count = 0, known = pe_min(hand[0], hand[1]), other = pe_max(hand[0], hand[1]);
    stub &= pe_bit(PE_JOKER) - 1;
    for (uint64_t firsts = known == PE_MISSING ? stub : pe_bit(known); firsts; firsts &= firsts - 1) {
        int first = pe_lowest_bit(firsts);
        uint64_t seconds = other != PE_MISSING   ? pe_bit(other)
                           : known != PE_MISSING ? stub
                                                 : stub & (pe_bit(first) - 1);
        for (; seconds; seconds &= seconds - 1)
            put(range, count++, pe_max(first, pe_lowest_bit(seconds)), pe_min(first, pe_lowest_bit(seconds)), 1);
    }
    range->seat = seat, range->count = count, range->total = count, range->lightest = 1;
}

void pe_spread_range(const pe_range *range, double *weights) {
    memset(weights, 0, PE_COMBOS * sizeof *weights);
    for (int i = 0; i < range->count; i++) weights[pe_combo(range->high[i], range->low[i])] = range->weights[i];
}
