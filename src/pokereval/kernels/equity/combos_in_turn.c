#include "equity/combos_in_turn.h"

enum { TRIAL_DEALS = 256 };
/* A combo that is lighter than this could matter and yet not come up in the trial. */
static const double least_weight = 0.1;
/* The trial's deals must be worth this part of as many deals of equal weight. */
static const double least_worth = 0.2;

/* The weight of the combos that miss the cards `used`: all, less those with each card, plus those with two. */
static double open_weight(const pe_picker *picker, uint64_t used) {
    double left = picker->range->total;
    for (uint64_t highs = used; highs; highs &= highs - 1) {
        int high = pe_lowest_bit(highs);
        if (picker->by_card[high] == 0) continue;
        left -= picker->by_card[high];
        for (uint64_t lows = used & (pe_bit(high) - 1); lows; lows &= lows - 1)
            left += picker->by_combo[pe_combo(high, pe_lowest_bit(lows))];
    }
    return left;
}

/* Writes a hand that misses the cards `used`, and returns its weight over its chance. */
static double draw_open(const pe_picker *picker, uint64_t used, pe_random *random, uint64_t *hand) {
    const pe_range *range = picker->range;
    double left = open_weight(picker, used), total = 0, bar = 0, own = 0;
    if (left >= range->total / 16) {
        do *hand = range->bits[pe_pick_one(picker, random)];
        while (*hand & used);
        return left;
    }
    /* So few are open that one pass is quicker. The hand that is held stays until the total passes a random bar. */
    for (int i = 0; i < range->count; i++) {
        total += !(range->bits[i] & used) * range->weights[i];
        if (PE_UNLIKELY(total > bar))
            *hand = range->bits[i], own = range->weights[i], bar = total / (1 - pe_uniform(random));
    }
    return total > 0 ? own / (own / total) : 0;
}

double pe_draw_combos_in_turn(const pe_picker *pickers, int count, pe_random *random, uint64_t *hands) {
    uint64_t used = 0;
    double weight = 1;
    for (int seat = 0; seat < count && weight > 0; used |= hands[seat++])
        weight *= draw_open(&pickers[seat], used, random, &hands[seat]) / pickers[seat].range->total;
    return weight;
}

bool pe_combos_in_turn_apply(const pe_picker *pickers, int count) {
    static const uint64_t fixed_seed[4] = {0};
    for (int seat = 0; seat < count; seat++)
        if (pickers[seat].range->size != 2 || pickers[seat].range->lightest < least_weight) return false;
    uint64_t hands[PE_MAX_SEATS] = {0};
    double total = 0, squares = 0;
    pe_random random;
    pe_seed(&random, fixed_seed, 0);
    for (int deal = 0; deal < TRIAL_DEALS; deal++) {
        double weight = pe_draw_combos_in_turn(pickers, count, &random, hands);
        total += weight, squares += weight * weight;
    }
    return total * total > least_worth * TRIAL_DEALS * squares;
}
