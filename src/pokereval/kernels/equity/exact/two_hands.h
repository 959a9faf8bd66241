/* Exact equity for two known hands of two cards over every board, where any of the cards may play, as in hold'em.

   This is the method of rank_multisets.h, tuned for the commonest question. The boards are counted by their ranks, and
   then corrected for flushes, but nothing is stored between the two stages. Looking both hands up again costs less than
   finding a stored outcome would, so the method allocates no memory. */
#pragma once
#include "equity/tally.h"

/* Adds every board to the tally. The game must have one side, on which every hand qualifies. */
void pe_tally_two_hands(const pe_spot *spot, pe_tally *tally);
