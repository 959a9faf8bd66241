/* Three ranges, board by board.

   The levels are swept upward, and each range's combos are counted into a set as their level is reached. A combo then
   asks for the weight of two hands, one from each of the other sets, that clash with neither it nor each other. That is
   the product of the sets' totals, less for each card the product of their weights on it, plus the weight of their
   holding the same combo, which that took off twice. Asking before and after each range joins a level gives the ties.
 */
#pragma once
#include "equity/boards.h"
#include "equity/tally.h"

/* The game is as pe_new_leveller needs it. It is quickest with the narrowest range last. Returns false when memory
   runs out. */
bool pe_sweep_three(pe_boards *boards, const pe_range *const *ranges, pe_tally *tally);
