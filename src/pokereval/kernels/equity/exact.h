/* Chooses the cheapest exact method for a question, and runs it in numbered steps, so that any part can run anywhere.
   Costs are fixed figures, so every machine chooses alike. */
#pragma once
#include "equity/sweep.h"

typedef enum {
    PE_ENUMERATION,
    PE_RANK_MULTISETS,
    PE_RANK_GROUPS,
    PE_PAIR_SETS,
    PE_RANDOM_HAND,
    PE_TWO_HANDS,
    PE_ANY_TWO,
    PE_MATCHUPS,
    PE_PREFLOP_TABLE,
    PE_SWEEP,
    PE_TWO_SEATS,
    PE_THREE_RANGES
} pe_method;

typedef struct {
    const pe_spot *spot;
    pe_method method;
    double steps, seconds;
    const pe_range *ranges[PE_MAX_SEATS]; /* every seat's, in the order that the method takes them */
    pe_range *owned;                      /* those of the seats that the spot has no range for */
    pe_suit_classes suit_classes;
} pe_exact;

/* These three return false when memory runs out. pe_free_exact must follow either plan.
   Planning takes time too, so it may pass over a method that is sure to take more than `budget` seconds. */
bool pe_plan_exact(pe_exact *plan, const pe_spot *spot, double budget);
/* For the totals of each combo of seat 0, which is a range, against seat 1, in a spot that goes `by_combos`. */
bool pe_plan_combos(pe_exact *plan, const pe_spot *spot);
/* Adds steps `first` up to `stop` to the `tally`, or for a plan of combos to `totals` that start at 0. The other is
 * NULL. */
bool pe_run_exact(const pe_exact *plan, uint64_t first, uint64_t stop, pe_tally *tally, pe_combo_total *totals);
void pe_free_exact(pe_exact *plan);
/* Writes 1,326 equities from the totals of all the steps: NaN for a combo that cannot be dealt, and -1 for one that
   blocks so much of the weight that what is left is too coarse. */
void pe_combo_equities(const pe_exact *plan, const pe_combo_total *totals, double *equities);
