#include "training/sorted_showdown.h"

void pe_sort_run_out(pe_sorted_run_out *sorted, const pe_range *range, const uint16_t *levels, int top) {
    uint16_t firsts[PE_MAX_LEVELS] = {0}, ends[PE_MAX_LEVELS];
    for (int i = 0; i < range->count; i++) firsts[levels[i]]++;
    sorted->count = 0;
    for (int level = PE_FIRST_LEVEL; level <= top; level++) {
        int size = firsts[level];
        firsts[level] = (uint16_t)sorted->count, ends[level] = (uint16_t)(sorted->count += size);
    }
    for (int i = 0; i < range->count; i++) {
        if (levels[i] == PE_BLOCKED) continue;
        pe_sorted_combo entry = {range->low[i], range->high[i], (uint16_t)pe_combo(range->high[i], range->low[i])};
        sorted->orders[0][firsts[levels[i]]++] = sorted->orders[1][--ends[levels[i]]] = entry;
    }
}

/* Adds to each combo's `net` the running weight before it that it does not block. Returns the final running total. */
PE_INLINE double walk(const pe_sorted_combo *order, int count, const double *weights, bool subtracts_own, double total,
                      double *PE_RESTRICT by_card, double *PE_RESTRICT net) {
    PE_UNROLL
    for (const pe_sorted_combo *c = order; c < order + count; c++) {
        double weight = weights[c->combo], low = by_card[c->low], high = by_card[c->high];
        net[c->combo] += total - ((subtracts_own ? low + weight : low) + high);
        by_card[c->low] = low + weight, by_card[c->high] = high + weight, total += weight;
    }
    return total;
}

void pe_add_sorted_showdown(const pe_sorted_run_out *sorted, const double *PE_RESTRICT weights,
                            double *PE_RESTRICT net) {
    double by_card[PE_JOKER] = {0};
    double total = walk(sorted->orders[0], sorted->count, weights, false, 0, by_card, net);
    /* Starting from the negated totals subtracts all the weight that each combo faces, except for its own weight. */
    for (int card = 0; card < PE_JOKER; card++) by_card[card] = -by_card[card];
    walk(sorted->orders[1], sorted->count, weights, true, -total, by_card, net);
}
