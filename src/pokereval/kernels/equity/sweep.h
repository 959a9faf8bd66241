/* Two ranges, and any known hands, board by board.

   The second range's weight is added up by level, in all and for each card, and the sums are run upward. The weight
   that a combo of the first range beats is then that of the levels below, less the sums of its own two cards. That
   takes its own combo off twice, so where the second range holds it too, it is put back once.
   subset_sweep.h is the same idea for hands of any size. Two cards have so few levels and sums that they need no sort.
 */
#pragma once
#include "equity/boards.h"
#include "equity/levels.h"
#include "equity/tally.h"

/* The other range's weight that a combo beats, ties with, and meets. Arrays of these go by pe_combo. */
typedef struct {
    double beats, ties, meets;
} pe_combo_total;

/* `ranges` has one for each seat, and all but the first two are single hands. The game is as pe_new_leveller needs
   it. These return false when memory runs out. */
bool pe_sweep(pe_boards *boards, const pe_range *const *ranges, pe_tally *tally);
/* For two seats, fills the totals of the first range's combos, which start at 0, all times one factor that the suit
 * classes set. */
bool pe_sweep_combos(pe_boards *boards, const pe_range *const *ranges, pe_combo_total *totals);

/* The weight that a combo meets: below its level, up to it, and in all. */
typedef struct {
    double below, up_to, all;
} pe_met;

/* Where a combo leaves less than this part of the weight, what pe_meet finds is too coarse to divide by. */
#define PE_MIN_UNBLOCKED 1e-6

/* Fills `rows` up to `top` with the running sums of `weights`, which like `levels` go with the combos of `range`. */
void pe_add_up_levels(const pe_range *range, const double *weights, const uint16_t *levels, int top,
                      pe_card_sums *rows);

PE_INLINE double pe_unblocked(const double *row, int low, int high) {
    return row[PE_ALL_COMBOS] - row[low] - row[high];
}

/* For the combo of two cards at a `level`. `own` is the weight that the rows have on that very combo. */
PE_INLINE pe_met pe_meet(const pe_card_sums *rows, int top, int low, int high, int level, double own) {
    return (pe_met){pe_unblocked(rows[level - 1], low, high), pe_unblocked(rows[level], low, high) + own,
                    pe_unblocked(rows[top], low, high) + own};
}

/* Subtracting blocked weight leaves rounding errors where there should be nothing. */
PE_INLINE double pe_without_dust(double weight, double total) { return weight > 1e-13 * total ? weight : 0; }
