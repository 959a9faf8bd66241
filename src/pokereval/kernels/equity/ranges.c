#include "equity/ranges.h"

#include <math.h>

enum { TRIAL_HANDS = 128, MIN_TRIAL_WEIGHT = 4 };

PE_INLINE void store_combo(pe_range *range, int at, int high, int low, double weight) {
    range->low[at] = (uint8_t)low, range->high[at] = (uint8_t)high;
    range->combo_bits[at] = pe_bit(low) | pe_bit(high);
    range->combo_weights[at] = weight;
}

/* Sets the other fields of a two-card range whose `count` combos have been stored. */
static void finish_combos(pe_range *range, int seat, int count, uint64_t stub) {
    range->seat = seat, range->size = 2, range->count = count, range->stub = stub;
    range->bits = range->combo_bits, range->weights = range->combo_weights, range->bits[count] = UINT64_MAX;
    range->total = count, range->lightest = 1, range->set = NULL, range->owns_lists = false;
}

/* Makes the heaviest hand weigh 1. */
static void scale_weights(pe_range *range, double heaviest, double lightest) {
    double total = 0;
    if (!range->count || (lightest == 1 && heaviest == 1)) return;
    for (int i = 0; i < range->count; i++) total += range->weights[i] /= heaviest;
    range->total = total, range->lightest = lightest / heaviest;
}

void pe_make_range(pe_range *range, int seat, const double *weights, uint64_t stub) {
    double heaviest = 0, lightest = INFINITY;
    int count = 0;
    stub &= pe_bit(PE_JOKER) - 1;
    for (uint64_t highs = stub; highs; highs &= highs - 1) {
        int high = pe_lowest_bit(highs);
        const double *row = weights + pe_combo(high, 0);
        for (uint64_t lows = stub & (pe_bit(high) - 1); lows; lows &= lows - 1) {
            int low = pe_lowest_bit(lows);
            double weight = row[low];
            if (!(weight > 0)) continue;
            store_combo(range, count++, high, low, weight);
            heaviest = weight > heaviest ? weight : heaviest, lightest = weight < lightest ? weight : lightest;
        }
    }
    finish_combos(range, seat, count, stub);
    scale_weights(range, heaviest, lightest);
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
            store_combo(range, count++, pe_max(first, pe_lowest_bit(seconds)), pe_min(first, pe_lowest_bit(seconds)),
                        1);
    }
    finish_combos(range, seat, count, stub);
}

/* Estimates the range's count and total from a few random hands of the stub. Returns whether those found enough weight
   for the range to do without a list. */
static bool estimate_size(pe_range *range) {
    pe_random random;
    pe_pool pool;
    double total = 0;
    int hits = 0;
    pe_fill_pool(&pool, range->stub);
    if (pool.count < range->size) return false;
    pe_seed(&random, pe_trial_seed, 0);
    for (int i = 0; i < TRIAL_HANDS; i++) {
        double weight = pe_hand_weight(range, pe_draw_from_pool(&pool, range->size, &random));
        total += weight, hits += weight > 0;
    }
    double hands_per_trial = (double)pe_binomials[pool.count][range->size] / TRIAL_HANDS;
    range->count = (int)(hits * hands_per_trial), range->total = total * hands_per_trial;
    return total >= MIN_TRIAL_WEIGHT;
}

bool pe_range_of_set(pe_range *range, int seat, const pe_hand_set *set, uint64_t stub, double max_listed) {
    range->seat = seat, range->size = set->size, range->set = set, range->stub = stub & (pe_bit(PE_JOKER) - 1);
    range->bits = NULL, range->weights = NULL, range->owns_lists = true;
    range->heaviest = set->heaviest, range->lightest = 1;
    if (set->count > max_listed && estimate_size(range) && range->count > max_listed) return true;

    range->bits = malloc(((size_t)set->count + 1) * sizeof *range->bits);
    range->weights = set->members_before ? malloc((size_t)set->count * sizeof *range->weights) : NULL;
    if (!range->bits || (set->members_before && !range->weights)) return false;
    range->total = range->count = pe_list_hands(set, range->stub, range->bits, range->weights);
    range->bits[range->count] = UINT64_MAX;
    if (!range->weights || !range->count) return true;
    double heaviest = 0, lightest = INFINITY;
    for (int i = 0; i < range->count; i++) {
        double weight = range->weights[i];
        heaviest = weight > heaviest ? weight : heaviest, lightest = weight < lightest ? weight : lightest;
    }
    scale_weights(range, range->heaviest = heaviest, lightest);
    return true;
}

void pe_share_range(pe_range *range, int seat, const pe_range *other) {
    /* The large arrays are not copied, because `bits` and `weights` still point to those of the other range. */
    memcpy(range, other, other->set ? offsetof(pe_range, low) : offsetof(pe_range, combo_bits));
    range->seat = seat, range->owns_lists = false;
}

void pe_free_range(pe_range *range) {
    if (range->owns_lists) free(range->bits), free(range->weights);
}

void pe_expand_range(const pe_range *range, double *weights) {
    memset(weights, 0, PE_COMBOS * sizeof *weights);
    for (int i = 0; i < range->count; i++) weights[pe_combo(range->high[i], range->low[i])] = range->weights[i];
}
