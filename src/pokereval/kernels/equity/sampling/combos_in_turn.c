#include "equity/sampling/combos_in_turn.h"

enum { TRIAL_DEALS = 256 };
/* A combo that is lighter than this could matter and yet not come up in the trial. */
static const double min_weight = 0.1;
/* The trial's effective sample size must be at least this fraction of its number of deals. */
static const double min_efficiency = 0.2;

/* Returns the weight of the combos that avoid the cards `used`. That is the total, less the combos with each of those
   cards, plus the combos with two of them, which were taken off twice. */
static double unblocked_weight(const pe_picker *picker, uint64_t used) {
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

/* Writes a hand that avoids the cards `used`, and returns its weight divided by its chance of being drawn. */
static double draw_unblocked(const pe_picker *picker, uint64_t used, pe_random *random, uint64_t *hand) {
    const pe_range *range = picker->range;
    double left = unblocked_weight(picker, used), total = 0, threshold = 0, chosen_weight = 0;
    if (left >= range->total / 16) {
        do *hand = range->bits[pe_pick_one(picker, random)];
        while (*hand & used);
        return left;
    }
    /* So little is unblocked that one pass over the list is quicker than picking again and again. This is reservoir
       sampling: the chosen hand stays until the running total passes a random threshold. */
    for (int i = 0; i < range->count; i++) {
        total += !(range->bits[i] & used) * range->weights[i];
        if (PE_UNLIKELY(total > threshold))
            *hand = range->bits[i], chosen_weight = range->weights[i], threshold = total / (1 - pe_uniform(random));
    }
    return total > 0 ? chosen_weight / (chosen_weight / total) : 0;
}

double pe_draw_combos_in_turn(const pe_picker *pickers, int count, pe_random *random, uint64_t *hands) {
    uint64_t used = 0;
    double weight = 1;
    for (int seat = 0; seat < count && weight > 0; used |= hands[seat++])
        weight *= draw_unblocked(&pickers[seat], used, random, &hands[seat]) / pickers[seat].range->total;
    return weight;
}

bool pe_combos_in_turn_apply(const pe_picker *pickers, int count) {
    for (int seat = 0; seat < count; seat++)
        if (pickers[seat].range->size != 2 || pickers[seat].range->lightest < min_weight) return false;
    uint64_t hands[PE_MAX_SEATS] = {0};
    double total = 0, squares = 0;
    pe_random random;
    pe_seed(&random, pe_trial_seed, 0);
    for (int deal = 0; deal < TRIAL_DEALS; deal++) {
        double weight = pe_draw_combos_in_turn(pickers, count, &random, hands);
        total += weight, squares += weight * weight;
    }
    return total * total > min_efficiency * TRIAL_DEALS * squares;
}
