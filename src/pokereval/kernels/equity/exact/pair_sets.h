/* Exact equity for known Omaha hands against a range. known_hands.h describes the question and the idea.

   For each side, each pair of cards has two sets of run-outs, with a bit for each run-out: those on which the pair
   beats the best known hand, and those on which it at least ties. A hand's sets are the unions of its pairs' sets, so a
   few ORs and bit counts give its results on every run-out at once.

   A pair's sets also include the run-outs that its cards block. So the run-outs outside a hand's union are exactly
   those on which the hand can be dealt and does no better than a tie, for the first set, or a loss, for the second.
   With two sides, the union of a set from each side gives the joint results.

   What a result means for the other seats depends on which known hands lead, and on whether any of them qualifies. So
   the run-outs are split into parts that have the same leaders, and each part has its own sets. */
#pragma once
#include "equity/exact/known_hands.h"

/* Returns the method's estimated cost. The spot must have a pe_lone_unknown_seat with a range. A step is one hand of
   the range. */
pe_cost pe_estimate_pair_sets(const pe_spot *spot);
/* Adds the steps from `first` up to `stop` to the tally. Returns false when memory runs out. */
bool pe_tally_pair_sets(const pe_spot *spot, uint64_t first, uint64_t stop, pe_tally *tally);
