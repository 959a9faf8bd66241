/* Plain enumeration, which plays every possible deal. It answers any question, and is used where no quicker method
   applies.

   A deal is a series of choices: a hand from each range, and then a combination of the remaining cards for each draw.
   Taking each choice as a digit gives every deal a number, so any run of numbers can be played on its own. A number
   whose ranges' hands clash is skipped. A deal weighs the product of its hands' weights, and deals are scored a block
   at a time (scoring.h). */
#pragma once
#include "equity/tally.h"

/* Returns how many steps pe_enumerate takes, which may be far more than an integer can hold. */
double pe_enumeration_steps(const pe_spot *spot, bool by_ranks);
/* Returns the estimated time for so many deals. It is infinite for later draws that can only be sampled. */
double pe_enumeration_seconds(const pe_spot *spot, double steps);
/* Adds the steps from `first` up to `stop` to the tally. A step is one deal. With `by_ranks`, the last draw must be the
   board's, and a step is one deal of the other cards with every board, which rank_multisets.h counts at once. Returns
   false when memory runs out. */
bool pe_enumerate(const pe_spot *spot, bool by_ranks, uint64_t first, uint64_t stop, pe_tally *tally);
