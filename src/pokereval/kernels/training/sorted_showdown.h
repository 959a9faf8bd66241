/* Finds the showdown sums from combos that are already sorted. This is the quickest method for a solver that asks about
   one river again and again.

   Walk the combos from worst to best, keeping a running total of the weight, and one for each card. The weight that has
   gone before a combo, less the weight on its two cards, is all that the combo beats and some that it ties with. Walk
   again with each run of ties reversed, and the combo gets the other ties instead. So the two walks add up to twice the
   wins plus the ties, and subtracting all the weight that the combo faces leaves its wins less its losses. Neither walk
   needs to know where a run of ties ends. */
#pragma once
#include "equity/sweeps/levels.h"

typedef struct {
    uint8_t low, high;
    uint16_t combo;
} pe_sorted_combo;

/* The combos that one run-out leaves, from worst to best. The second order reverses each run of ties. */
typedef struct {
    int count;
    pe_sorted_combo orders[2][PE_COMBOS];
} pe_sorted_run_out;

/* Sorts the combos of `range` by their `levels`, of which `top` is the highest. */
void pe_sort_run_out(pe_sorted_run_out *sorted, const pe_range *range, const uint16_t *levels, int top);
/* Adds to each combo's entry in `net` the weight that it beats, less the weight that it loses to. Both arrays are
   indexed by pe_combo. */
void pe_add_sorted_showdown(const pe_sorted_run_out *sorted, const double *PE_RESTRICT weights,
                            double *PE_RESTRICT net);
