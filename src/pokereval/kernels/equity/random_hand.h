/* Known Omaha hands against a hand whose unknown cards may be any, as known_hands.h sets the question.

   No hand is listed. On a run-out, a card matters only by its kind: its rank, and whether it is in the one suit that
   can make a flush. Two kinds conflict if a pair of them does better than some result, and the hands that do no better
   are the sets of cards without a conflict. Those are counted for every size at once. A set either has no card of the
   first kind, or has some, and takes the rest from the kinds that do not conflict with it. Few different sets of kinds
   come up in that recursion, so their counts are remembered.

   The cards to come also matter only by their kinds, so run-outs with the same kinds are counted once. */
#pragma once
#include "equity/known_hands.h"

/* These are for a spot with a pe_lone_unknown_seat that has no range. The work is one step. */
pe_cost pe_estimate_random_hand(const pe_spot *spot);
/* Returns false when memory runs out. */
bool pe_tally_random_hand(const pe_spot *spot, pe_tally *tally);
