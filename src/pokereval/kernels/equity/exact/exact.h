/* Chooses the quickest exact method for an equity question, and runs it.

   Every method that applies gives the same answer, apart from rounding, so the choice is only one of speed. Each
   method's time is estimated from fixed figures and never measured, so every machine makes the same choice. A method's
   work is cut into numbered steps, and any run of steps can be done on any thread or in any process. */
#pragma once
#include "equity/sweeps/sweep.h"

/* The header that is named beside each method derives it. */
typedef enum {
    PE_ENUMERATION,    /* enumerate.h: any question, one deal at a time */
    PE_RANK_MULTISETS, /* rank_multisets.h: known hold'em or Omaha hands */
    PE_RANK_GROUPS,    /* rank_groups.h: any number of two-card hands and ranges */
    PE_PAIR_SETS,      /* pair_sets.h: known Omaha hands against a range */
    PE_RANDOM_HAND,    /* random_hand.h: known Omaha hands against a random hand */
    PE_TWO_HANDS,      /* two_hands.h: two known hold'em hands */
    PE_ANY_TWO,        /* holdings.h: a known hand against any two cards, on the river */
    PE_MATCHUPS,       /* matchups.h: a few two-card hands against a range */
    PE_PREFLOP_TABLE,  /* matchups.h: the same before the flop in hold'em, from a table */
    PE_SWEEP,          /* sweep.h: two two-card ranges, and any known hands */
    PE_TWO_SEATS,      /* two_seats.h: two seats with up to six unknown cards each */
    PE_THREE_RANGES    /* three_ranges.h: three two-card ranges */
} pe_method;

typedef struct {
    const pe_spot *spot;
    pe_method method;
    double steps, seconds;                /* the method's number of steps, and its estimated time for them all */
    const pe_range *ranges[PE_MAX_SEATS]; /* a range for every seat, in the order that the method takes them */
    pe_range *owned;                      /* the ranges made for the seats that have none in the spot */
    pe_suit_classes suit_classes;
} pe_exact_plan;

/* Chooses the method. Planning takes time too, so it may skip a method that is sure to take more than `budget` seconds.
   Returns false when memory runs out. Call pe_free_exact in either case. */
bool pe_plan_exact(pe_exact_plan *plan, const pe_spot *spot, double budget);
/* Does the same for the equity of each combo in seat 0's range against seat 1. The spot must have `by_combos` set. */
bool pe_plan_combos(pe_exact_plan *plan, const pe_spot *spot);
/* Runs the steps from `first` up to `stop`. A plan from pe_plan_exact adds its results to `tally`, and a plan from
   pe_plan_combos adds them to `totals`, which must start at 0. Pass NULL for the other. Returns false when memory runs
   out. */
bool pe_run_exact(const pe_exact_plan *plan, uint64_t first, uint64_t stop, pe_tally *tally, pe_combo_total *totals);
void pe_free_exact(pe_exact_plan *plan);
/* Writes 1,326 equities from the totals of all the steps. A combo that cannot be dealt gets NaN. A combo gets -1 if it
   blocks so much of the opposing weight that rounding errors could swamp what is left. */
void pe_combo_equities(const pe_exact_plan *plan, const pe_combo_total *totals, double *equities);
