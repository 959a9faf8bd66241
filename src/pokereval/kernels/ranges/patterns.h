/* Finds the hands that match a pattern or a percentage, and adds them to a set of hands. */
#pragma once
#include "ranges/hand_sets.h"

/* Adds the hands whose cards can be given out one to each of `size` slots, which are sets of cards. Returns the number
   of steps that it took, for callers that limit their work, or -1 when memory runs out. */
int64_t pe_add_matches(const uint64_t *slots, int size, uint64_t *members);
/* Adds the best hands, until the set is as near to `wanted` hands as it can come. Hands that differ only in the names
   of their suits are added together. `order` has one hand of each such class, best first, at six bits a card. */
void pe_add_strongest(const uint32_t *order, int count, int size, double wanted, uint64_t *members);
