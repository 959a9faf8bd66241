/* Plain enumeration, which answers any question. */
#pragma once
#include "equity/tally.h"

/* How many steps pe_enumerate takes. It may be far more than an integer holds. */
double pe_enumeration_steps(const pe_spot *spot, bool by_ranks);
/* How long so many deals take, as a fixed estimate. It is infinite for later draws that must be sampled. */
double pe_enumeration_seconds(const pe_spot *spot, double steps);
/* Steps `first` up to `stop`, each one deal. With `by_ranks`, the last draw is the board, and all of it is one step.
   Returns false when memory runs out. */
bool pe_enumerate(const pe_spot *spot, bool by_ranks, uint64_t first, uint64_t stop, pe_tally *tally);
