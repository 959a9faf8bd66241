/* Any number of seats with two cards each, hands or ranges, on any street.

   This is the method of rank_multisets.h, applied to many deals at once. Flushes aside, a deal of hole cards matters
   only by its ranks: they give each seat's value on a multiset of ranks to come, and the number of boards that have
   that multiset. So each pair of ranks is valued once on every multiset, as a row. A step gives each seat one group,
   which is its combos with the same two ranks, and compares their rows once for the weight of all the deals from those
   groups.

   Only one suit can make a flush on a board, and there a deal matters only by which of its cards are in that suit: its
   pattern. So the weight of a step's deals is also added up by suit and pattern. For each of those, and each set of
   ranks that may come in the suit, the boards on which the best flush beats every value by ranks go to its holders.
   Every other board stays with the winners by ranks.

   Twins, which are seats with the same range, take their groups in rising order only. The step then counts for each
   order of those groups, and the twins share their results equally. */
#pragma once
#include "equity/tally.h"

/* For a spot that goes `by_combos`. */
bool pe_rank_groups_apply(const pe_spot *spot);
/* `ranges` has one for each seat. `success` is the part of their deals that has no clash, or 1 if that is not known. */
pe_cost pe_estimate_rank_groups(const pe_spot *spot, const pe_range *const *ranges, double success);
/* Adds steps `first` up to `stop` to the tally. Returns false when memory runs out. */
bool pe_tally_rank_groups(const pe_spot *spot, const pe_range *const *ranges, uint64_t first, uint64_t stop,
                          pe_tally *tally);
