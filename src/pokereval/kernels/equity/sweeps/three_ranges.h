/* Exact equity for three ranges of two-card hands, one board at a time. It extends sweep.h to a third seat.

   The levels (levels.h) are visited from the lowest up. Each range has a set, which its combos join when their level is
   reached. Before a combo joins, the two other sets hold just the combos that it beats. It wins against any two of
   those, one from each set, that share no card with it or with each other.

   Leaving out the combos that it blocks, the weight of such pairs is

       the product of the two sets' totals
       - for each card, the product of the two sets' weights on that card
       + for each combo, the product of the two sets' weights on that combo.

   The second line takes off the pairs that share a card. A pair of identical combos shares two cards and is taken off
   twice, so the third line adds it back once. Ties come from asking the same question again after another range's
   combos of the level have joined, and taking the difference. */
#pragma once
#include "equity/sweeps/boards.h"
#include "equity/tally.h"

/* Adds the `boards` to the tally. The game must be one that pe_new_level_finder accepts. The sweep is quickest with the
   narrowest range last. Returns false when memory runs out. */
bool pe_sweep_three(pe_board_iterator *boards, const pe_range *const *ranges, pe_tally *tally);
