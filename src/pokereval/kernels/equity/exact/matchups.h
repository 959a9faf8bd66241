/* Counts the boards on which one two-card hand beats, and ties with, each combo of a range. The counts are integers, so
   unlike a sweep this method never subtracts weights, and stays exact for any of them.

   The method is that of rank_multisets.h, with all the combos played at once:
   1. Flushes aside, a combo's result on a board depends only on its two ranks. So does the number of boards with a
      given multiset of ranks that the combo leaves possible. So the combos are grouped by their ranks, and each
      multiset of ranks to come is played once against each group.
   2. For each suit, the boards with three or more cards of it are moved to their true result. There a combo matters
      only by its ranks and by which of them are in that suit, so the combos are grouped again in that way. A group
      needs correcting only where it or the hand makes a flush.

   A combo's counts are those of its group by ranks, plus the corrections of its group in each suit. */
#pragma once
#include "equity/spot.h"

/* For each combo of a range, the number of boards on which the hand beats it, and on which they tie. */
typedef struct {
    int wins[PE_COMBOS], ties[PE_COMBOS];
} pe_matchups;

/* Scratch space for pe_count_matchups, which is too large for the stack. */
typedef struct pe_matchup_counter pe_matchup_counter;

/* Returns scratch space for the caller to free, or NULL when memory runs out. */
pe_matchup_counter *pe_new_matchup_counter(void);
/* Counts the hand of the cards `high` and `low` against each combo of `range` that does not clash with it. Boards come
   from the stub, less those four cards. pe_ranks_decide must hold, and the game must have one side, on which every hand
   qualifies. */
void pe_count_matchups(pe_matchup_counter *counter, const pe_spot *spot, int high, int low, const pe_range *range,
                       pe_matchups *found);
/* Returns whether the spot is hold'em with the standard high ranking, no dead cards and no board yet. */
bool pe_preflop_table_applies(const pe_spot *spot);
/* Writes the same counts as pe_count_matchups for such a spot, from the generated table. */
void pe_look_up_matchups(int high, int low, const pe_range *range, pe_matchups *found);
