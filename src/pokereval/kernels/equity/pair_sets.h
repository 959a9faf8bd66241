/* Known Omaha hands against a range, as known_hands.h sets the question.

   For each side, each pair of cards has two sets of run-outs, with a bit for each: those on which it beats the best
   known hand, and those on which it at least ties. A hand's sets are the unions of its pairs', and counting their bits
   gives its results on every run-out at once. A pair's sets also hold the run-outs that its cards block, so the
   run-outs outside a union are just those on which the hand can be dealt and does no better than that. With two sides,
   the unions of a set from each give the joint results.

   What a result means for the other seats depends on which known hands lead, or whether any qualifies. The run-outs are
   parted by that, and each part has its own sets. */
#pragma once
#include "equity/known_hands.h"

/* These are for a spot with a pe_lone_unknown_seat that has a range. A step is one hand of the range. */
pe_cost pe_estimate_pair_sets(const pe_spot *spot);
/* Adds steps `first` up to `stop` to the tally. Returns false when memory runs out. */
bool pe_tally_pair_sets(const pe_spot *spot, uint64_t first, uint64_t stop, pe_tally *tally);
