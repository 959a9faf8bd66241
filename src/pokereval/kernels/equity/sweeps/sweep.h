/* Exact equity for two ranges of two-card hands, and any number of known hands, one board at a time.

   Comparing every combo with every other would take up to a million comparisons on each board. A sweep takes one pass
   over each range:
   1. Each combo gets a level, which is the position of its value among those on the board (levels.h).
   2. The second range's weight is added up for each level, both in total and for each card that its combos hold. These
      become running sums, so that a level's row covers all the combos up to that level.
   3. A combo of the first range beats the weight in the row below its level, apart from the combos that share a card
      with it. So it takes that row's total, less the sums for its own two cards. The row of its own level adds the
      ties, and the top row adds the losses.

   In those last two rows, the very same combo of the second range is in the sums of both cards. It is taken off twice,
   so it is added back once.

   subset_sweep.h is the same idea for hands of any size. Two cards have so few levels and sums that they need no
   sort. */
#pragma once
#include "equity/sweeps/boards.h"
#include "equity/sweeps/levels.h"
#include "equity/tally.h"

/* The opposing weight that a combo beats, that it ties with, and that it faces in all. Arrays of these are indexed by
   pe_combo. */
typedef struct {
    double beats, ties, meets;
} pe_combo_total;

/* Adds the `boards` to the tally. `ranges` has a range for each seat, and all but the first two are single hands. The
   game must be one that pe_new_level_finder accepts. Returns false when memory runs out. */
bool pe_sweep(pe_board_iterator *boards, const pe_range *const *ranges, pe_tally *tally);
/* Fills the `totals` of the first range's combos against the second range, in a spot of two seats. The totals must
   start at 0, and all come out multiplied by one factor that depends on the suit classes. Returns false when memory
   runs out. */
bool pe_sweep_combos(pe_board_iterator *boards, const pe_range *const *ranges, pe_combo_total *totals);

/* The opposing weight that a combo does not block: below its level, up to and including its level, and in all. */
typedef struct {
    double below, up_to, all;
} pe_opposing_weight;

/* If a combo leaves less than this fraction of the weight unblocked, that weight is too inexact to divide by. */
#define PE_MIN_UNBLOCKED 1e-6

/* Fills `rows` up to level `top` with the running sums of step 2. `weights` and `levels` have an entry for each combo
   of `range`. */
void pe_add_up_levels(const pe_range *range, const double *weights, const uint16_t *levels, int top,
                      pe_card_sums *rows);

/* Returns a row's total, less the sums for two cards. */
PE_INLINE double pe_unblocked_weight(const double *row, int low, int high) {
    return row[PE_ALL_COMBOS] - row[low] - row[high];
}

/* Does step 3 for the combo of `low` and `high`, at a `level`. `own` is the weight that the rows have on that very
   combo. */
PE_INLINE pe_opposing_weight pe_find_opposing_weight(const pe_card_sums *rows, int top, int low, int high, int level,
                                                     double own) {
    return (pe_opposing_weight){pe_unblocked_weight(rows[level - 1], low, high),
                                pe_unblocked_weight(rows[level], low, high) + own,
                                pe_unblocked_weight(rows[top], low, high) + own};
}
