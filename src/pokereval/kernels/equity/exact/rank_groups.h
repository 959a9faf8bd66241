/* Exact equity for any number of seats with two cards each, whether known hands or ranges, on any street. This is the
   method of rank_multisets.h, applied to many deals of hole cards at once.

   Flushes aside, a deal of hole cards matters only by its ranks. They give each seat's value on each multiset of ranks
   to come, and the number of boards that have that multiset. So each pair of ranks is valued once on every multiset,
   which makes a row (run_out_ranks.h). A group is those combos of a seat that have the same two ranks, such as all its
   ace-kings. A step gives each seat one group, and compares their rows once for all the deals from those groups.

   Only one suit can make a flush on a board. In that suit, a deal matters only by its pattern, which says which of its
   cards are of the suit. So the weight of a step's deals is also added up by suit and pattern. Then, for each pattern
   and each set of ranks that may come in the suit, the boards on which the best flush beats every value by ranks are
   moved to the seats with that flush. Every other board stays with the winners by ranks.

   Seats with identical ranges take their groups in rising order only (lineup.h). The step then counts once for each
   order of those groups, and those seats share their results equally. */
#pragma once
#include "equity/tally.h"

/* Returns whether this method can answer a spot that has `by_combos` set. */
bool pe_rank_groups_apply(const pe_spot *spot);
/* Returns the method's estimated cost. `ranges` has a range for each seat. `success` is the fraction of their deals
   that have no clash, or 1 if that is not known. */
pe_cost pe_estimate_rank_groups(const pe_spot *spot, const pe_range *const *ranges, double success);
/* Adds the steps from `first` up to `stop` to the tally. Returns false when memory runs out. */
bool pe_tally_rank_groups(const pe_spot *spot, const pe_range *const *ranges, uint64_t first, uint64_t stop,
                          pe_tally *tally);
