/* One hand against each combo of a range, over every board. The counts are whole numbers, so no weight is subtracted.

   Flushes aside, a combo's result on a board depends only on its two ranks, and so does the number of ways to deal a
   multiset of ranks around it. So each multiset of ranks to come is played once against each pair of ranks. Then, for
   each suit, the boards that hold three or more of it are moved to their true result. There a combo matters only by
   its ranks and by which of them are in that suit, and only where it or the hand makes a flush. */
#pragma once
#include "equity/spot.h"

/* For each combo of a range, the boards on which the hand beats it and ties with it. */
typedef struct {
    int wins[PE_COMBOS], ties[PE_COMBOS];
} pe_matchups;

/* The room that pe_count_matchups works in, which is too large for the stack. */
typedef struct pe_matchup_counter pe_matchup_counter;

/* NULL when memory runs out. The caller frees it. */
pe_matchup_counter *pe_new_matchup_counter(void);
/* Counts the hand of cards `high` and `low` against each combo of `range` that does not clash with it. Boards come
   from the stub, less the four cards. It needs pe_ranks_decide, and a game with one side on which all hands qualify. */
void pe_count_matchups(pe_matchup_counter *counter, const pe_spot *spot, int high, int low, const pe_range *range,
                       pe_matchups *found);
/* Whether the spot is hold'em with standard high, no dead cards and no board yet. */
bool pe_preflop_table_applies(const pe_spot *spot);
/* For such a spot, the same counts from the generated table. */
void pe_look_up_matchups(int high, int low, const pe_range *range, pe_matchups *found);
