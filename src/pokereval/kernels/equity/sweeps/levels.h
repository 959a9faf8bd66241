/* Puts the combos of some ranges in order of strength on one board after another, without sorting them.

   A combo's level is the position of its value among the different values that occur on the board. So levels compare as
   values do, but are small enough to index a table. Each value that occurs is marked in a bitmap, and the number of
   bits below a value gives its level.

   Where pe_ranks_decide holds, combos need not be valued one by one. Whatever the ranges, there are at most 91 values
   by ranks and 92 flushes. A combo takes the higher of the level of its ranks and the level of its flush. */
#pragma once
#include "equity/spot.h"

/* A combo that the board blocks has level 0. Level 1 is left empty, so that every real level has one below it. */
enum { PE_BLOCKED = 0, PE_FIRST_LEVEL = 2, PE_MAX_LEVELS = PE_COMBOS + PE_FIRST_LEVEL };

typedef struct pe_level_finder pe_level_finder;
typedef uint16_t pe_levels[PE_COMBOS];

/* Returns scratch space for `count` ranges, for the caller to free, or NULL when memory runs out. The game must be
   plain, with one side on which every hand qualifies. */
pe_level_finder *pe_new_level_finder(const pe_spot *spot, const pe_range *const *ranges, int count);
/* Writes the level of each combo of each range on a complete `board`. Returns one more than the highest level. */
int pe_find_levels(pe_level_finder *finder, const uint8_t *board, pe_levels *levels);
