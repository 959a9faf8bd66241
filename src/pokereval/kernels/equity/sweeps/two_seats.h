/* Exact equity for two seats of a plain game, each with up to six unknown cards: Omaha ranges, stud, and a single draw.

   A completion is one way to fill a seat's unknown cards. A deal is a run-out of the board and a completion for each
   seat, with no card used twice, and it weighs the product of the two completions' weights. So on each run-out, both
   seats' completions are sorted by value (completions.h), and one seat's are swept against the other's
   (subset_sweep.h). A game without a board has one run-out, which is empty.

   A very long list is cut into parts, and each part of one seat is swept against each part of the other. That repeats
   some work, but bounds the memory and the length of a step. A step is one pair of parts on a few run-outs, which share
   the cost of listing the parts. */
#pragma once
#include "equity/tally.h"

typedef struct {
    const pe_spot *spot;
    int seats[2]; /* the seat whose completions are the sweep's hands, and then its opponent */
    int parts[2]; /* how many parts the list of each of those is cut into */
    double run_outs, run_outs_per_step;
    double steps, nanoseconds;
} pe_two_seats_plan;

/* One hand's totals. `met` is the opposing weight that it does not block, and `won` is the sum of that weight times the
   hand's share of the pot. */
typedef struct {
    double won, met;
} pe_hand_total;

/* Returns whether this method can answer a spot. */
bool pe_two_seats_apply(const pe_spot *spot);
/* Plans the work for pe_tally_two_seats, or with `for_each_hand` for pe_total_each_hand. Planning lists no hands, so it
   is quick for a question of any size. */
pe_two_seats_plan pe_plan_two_seats(const pe_spot *spot, bool for_each_hand);
/* Adds the steps from `first` up to `stop` to the tally. Returns false when memory runs out. */
bool pe_tally_two_seats(const pe_spot *spot, uint64_t first, uint64_t stop, pe_tally *tally);
/* Adds those steps to the `totals` of seat 0's completions, which are indexed by pe_hand_index. All the totals come out
   multiplied by one factor. `shares` has seat 0's share of the pot for each outcome of tally.h. Returns false when
   memory runs out. */
bool pe_total_each_hand(const pe_spot *spot, uint64_t first, uint64_t stop, const double *shares,
                        pe_hand_total *totals);
