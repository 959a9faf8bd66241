/* Exact equity for known Omaha hands against a seat whose unknown cards are random. known_hands.h describes the
   question and the idea.

   The hands are counted without being listed. On a given run-out, a card matters only by its kind: its rank, and
   whether it is in the one suit that can make a flush. Say that two kinds conflict if a pair of such cards does better
   than some result. The hands that do no better than that result are then the sets of cards with no conflict among
   them.

   Those sets are counted by a recursion over the kinds, for every size of set at once. A set either has no card of the
   first kind, or has some and takes its other cards from the kinds that do not conflict with that one. Few different
   sets of kinds come up in the recursion, so their counts are cached.

   The cards to come also matter only by their kinds, so the run-outs with the same kinds are worked out once. */
#pragma once
#include "equity/exact/known_hands.h"

/* Returns the method's estimated cost. The spot must have a pe_lone_unknown_seat with no range. All the work is one
   step. */
pe_cost pe_estimate_random_hand(const pe_spot *spot);
/* Adds every deal to the tally. Returns false when memory runs out. */
bool pe_tally_random_hand(const pe_spot *spot, pe_tally *tally);
