/* Two ranges, and any known hands, board by board.

   The second range's weight is added up by level, in all and for each card, and the sums are run upward. The weight
   that a combo of the first range beats is then that of the levels below, less the sums of its own two cards. That
   takes its own combo off twice, so where the second range holds it too, it is put back once. */
#pragma once
#include "equity/boards.h"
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

/* Subtracting blocked weight leaves rounding errors where there should be nothing. */
PE_INLINE double pe_without_dust(double weight, double total) { return weight > 1e-13 * total ? weight : 0; }
