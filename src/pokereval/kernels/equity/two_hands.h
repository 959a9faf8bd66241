/* Every board for two known hands of two cards, of which any may play. It is the method of rank_multisets.h, in a form
   that needs no memory: two lookups cost less than finding a stored outcome would. */
#pragma once
#include "equity/tally.h"

/* For a game with one side, on which every hand qualifies. */
void pe_tally_two_hands(const pe_spot *spot, pe_tally *tally);
