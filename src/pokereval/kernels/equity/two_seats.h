/* Two seats of a plain game, each with up to six unknown cards: Omaha ranges, stud, and one draw.

   A deal is a run-out and a completion for each seat, with no card twice, and it weighs the product of the two
   completions' weights. So on each run-out, the completions are put in order (completions.h), and one seat's are swept
   against the other's (subset_sweep.h). A game without a board has one run-out, which is empty.

   A very long list is cut into parts, and each part of one seat meets each part of the other. That repeats some work,
   but bounds the memory and the length of a step. A step is one pair of parts on a few run-outs, which share the cost
   of listing them. */
#pragma once
#include "equity/tally.h"

typedef struct {
    const pe_spot *spot;
    int seats[2]; /* the one whose hands ask, and its opponent */
    int parts[2];
    double run_outs, run_outs_a_step;
    double steps, nanoseconds;
} pe_two_seats;

/* For one hand, the weight that it meets, and the sum of that weight times its share of the pot. */
typedef struct {
    double won, met;
} pe_hand_total;

/* Whether the method can answer a spot. */
bool pe_two_seats_apply(const pe_spot *spot);
/* It lists nothing, so it is quick for a question of any size. With `for_each_hand`, it is for pe_total_each_hand. */
pe_two_seats pe_plan_two_seats(const pe_spot *spot, bool for_each_hand);
/* These two run steps `first` up to `stop`, and return false when memory runs out. */
bool pe_tally_two_seats(const pe_spot *spot, uint64_t first, uint64_t stop, pe_tally *tally);
/* Adds to the `totals` of seat 0's completions, which go by pe_hand_place, all times one factor. `shares` has that
   seat's share of the pot for each outcome of tally.h. */
bool pe_total_each_hand(const pe_spot *spot, uint64_t first, uint64_t stop, const double *shares,
                        pe_hand_total *totals);
