/* Orders the combos of some ranges on one board after another, without sorting them.

   A combo's level is the place of its value among the different values on the board. Where ranks decide, there are at
   most 91 values by ranks and 92 flushes, whatever the ranges. Those are marked in a bitmap, where counting the bits
   below one gives its level, and a combo takes the higher of its ranks' level and its flush's. */
#pragma once
#include "equity/spot.h"

/* A combo that the board blocks has level 0. Level 1 is left empty, so that every real level has one below it. */
enum { PE_BLOCKED = 0, PE_FIRST_LEVEL = 2, PE_MAX_LEVELS = PE_COMBOS + PE_FIRST_LEVEL };

typedef struct pe_leveller pe_leveller;
typedef uint16_t pe_levels[PE_COMBOS];

/* For `count` ranges in a plain game with one side, on which every hand qualifies. The caller frees it. NULL when
   memory runs out. */
pe_leveller *pe_new_leveller(const pe_spot *spot, const pe_range *const *ranges, int count);
/* Writes the level of each combo of each range on a whole `board`. Returns one more than the highest level. */
int pe_find_levels(pe_leveller *leveller, const uint8_t *board, pe_levels *levels);
