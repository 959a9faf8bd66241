/* The quickest showdown, for a solver that asks of one river again and again.

   Walk the combos from worst to best, with a running weight in all and for each card. What has gone before a combo,
   less the weight on its two cards, is all that it beats and some that it ties. Walk again with each run of ties
   reversed, and it gets the other ties instead. So the two walks add up to twice the wins plus the ties, and taking
   away all that it meets leaves wins less losses. Neither walk needs to know where a run of ties ends. */
#pragma once
#include "equity/levels.h"

typedef struct {
    uint8_t low, high;
    uint16_t combo;
} pe_sorted_combo;

/* The combos that one run-out leaves, in both orders. */
typedef struct {
    int count;
    pe_sorted_combo orders[2][PE_COMBOS];
} pe_sorted_run_out;

/* From the `levels` of the combos of `range`, of which `top` is the highest. */
void pe_sort_run_out(pe_sorted_run_out *sorted, const pe_range *range, const uint16_t *levels, int top);
/* Adds to each combo's place in `net` the `weights` that it beats, less those that it loses to. Both go by pe_combo. */
void pe_add_sorted_showdown(const pe_sorted_run_out *sorted, const double *PE_RESTRICT weights,
                            double *PE_RESTRICT net);
